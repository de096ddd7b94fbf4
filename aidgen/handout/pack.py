"""A convention pack: a document for each seat, and one for the game master."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from aidgen.aids.piece import Job, drawing
from aidgen.drawing.items import Group, Placed
from aidgen.export.pdf import pdf_of
from aidgen.files.workspace import is_built_in
from aidgen.fleet.model import Fleet
from aidgen.handout.enlarging import enlarged
from aidgen.handout.master import Master
from aidgen.handout.pack_names import stems
from aidgen.handout.reference import reference
from aidgen.handout.seats import Seat, scenario_names, seats
from aidgen.html.context import TemplateContext
from aidgen.html.custom_sheets import CustomSheets, sheet_template
from aidgen.html.document import for_browser
from aidgen.html.layout import NO_PANGO
from aidgen.html.page_source import Html
from aidgen.html.process import template_process
from aidgen.html.render import PdfRenderer, RenderedPage, joined_pdf
from aidgen.html.template_files import BUILT_IN, TemplateFiles
from aidgen.html.templates import Templates
from aidgen.paper.documents import document, footer_for
from aidgen.paper.footer import Footer
from aidgen.paper.pages import impose
from aidgen.paper.plan import MARGIN
from aidgen.problems import Place, refusal

SEAT, MASTER = "seat.html.j2", "handout.html.j2"
SIDE, TOP = 14, 17  # Margins, in millimetres.
HEADING = 14  # What a page's heading takes, in type of the usual size.
MOST_RUN_ONS = 2  # Pages with no title. A document with more is long by nature, and is not set twice.
# Characters of scenario and notes. Thousands of table cells or short lines take minutes to lay out, so
# longer texts get the limited process even with the built-in templates.
LONGEST_TRUSTED_TEXT = 8_000


@dataclass(frozen=True)
class PackFiles:
    """A whole pack, ready to be written."""

    files: dict[str, bytes]  # The game master's first.
    notes: list[str]
    readers: dict[str, str]  # Whom each file is for, by its name.


class _FollowingFooter(Footer):
    """Numbers the pages of sheets that follow other pages."""

    pages_before = 0

    def drawn(self, length: float, page: str) -> Group:
        numbers = (int(number) + self.pages_before for number in page.split("/"))
        return super().drawn(length, "/".join(map(str, numbers)))


def _for_reading(job: Job) -> Job:
    """One of each piece, on one side of the paper."""
    return replace(job, settings=job.settings.model_copy(update={"copies": 1, "blank": 0, "backs": "none"}))


def _fleet_file(fleet: Fleet) -> Place:
    return Place(fleet.ships[0].data.place.file)


class _Packer:
    """Makes each seat's files, and then the game master's, which lists them."""

    def __init__(self, job: Job, templates: Templates, sheet_templates: Templates | None) -> None:
        self.job, self.templates, self.sheet_templates = job, templates, sheet_templates
        self.renderer = PdfRenderer.found(templates.process)
        self.footer = footer_for(job.fleet, job.style)
        self.title = job.fleet.title or job.fleet.rules.game.name
        width, height = sorted(job.settings.paper)
        self.width, self.bottom = width - 2 * SIDE, MARGIN + self.footer.height(width - 2 * SIDE) + 5
        self.height = height - TOP - self.bottom
        self.area = self.width, self.height - HEADING * job.style.theme.sizes.type_scale
        self.files: dict[str, bytes] = {}
        self.readers: dict[str, str] = {}
        self.to_print: list[Sequence[str]] = []

    def add_seat(self, seat: Seat, stem: str) -> None:
        """Its job holds only the seat's own fleet, so nothing made from it can show another's."""
        job = _for_reading(replace(self.job, fleet=seat.fleet))
        context, title = TemplateContext(job), f"{self.title}: {seat.name or 'players'}"
        names = self._names(context, {"seat": seat.name})
        if self.renderer:
            briefing = self._fewest_pages(SEAT, context, names, self.renderer)
            sheets = self._sheet_pages(job, self.renderer, len(briefing))
            pages = self._numbered(briefing, len(briefing) + len(sheets)) + sheets
            files = {f"{stem}.pdf": joined_pdf(pages, title, job, job.settings.fillable)}
            self._note(files, seat, str(len(pages)))
        else:
            html = self._html(SEAT, context, names)
            files = {f"{stem}.html": for_browser(html, context, title, self._place())}
            self._note(files | self._sheet_files(job, f"{stem}.sheets"), seat, "")

    def add_master(self) -> None:
        context, title = TemplateContext(self.job), f"{self.title}: game master"
        names = self._names(context, Master(context, self.area).names(self.to_print))
        if self.renderer:
            pages = self._fewest_pages(MASTER, context, names, self.renderer)
            name, data = "handout.pdf", joined_pdf(self._numbered(pages, len(pages)), title, self.job)
        else:
            html = self._html(MASTER, context, names)
            name, data = "handout.html", for_browser(html, context, title, self._place())
        self.files, self.readers = {name: data} | self.files, {name: "the game master"} | self.readers

    def _fewest_pages(
        self, name: str, context: TemplateContext, names: dict[str, Any], renderer: PdfRenderer
    ) -> list[RenderedPage]:
        """Where a section runs on to another page, the document is set tighter if that saves a page."""
        pages = renderer.pages(self._html(name, context, names), context, self._place())
        run_ons = [page for page in pages if not any(level == 1 for level, _ in page.bookmarks)]
        if not 0 < len(run_ons) <= MOST_RUN_ONS:
            return pages
        tight = names | {"page": names["page"] | {"tight": True}}
        return min(pages, renderer.pages(self._html(name, context, tight), context, self._place()), key=len)

    def _place(self) -> Place:
        """Where a fault in the latest document lies: in the user's template, or else in the fleet file."""
        place = self.templates.files.place_of()
        return _fleet_file(self.job.fleet) if is_built_in(Path(place.file)) else place

    def _note(self, files: dict[str, bytes], seat: Seat, page_count: str) -> None:
        """The first of a seat's files is its pack, and any others are its sheets."""
        reader = seat.name or "the players"
        self.files |= files
        self.readers |= dict.fromkeys(files, reader)
        for index, name in enumerate(files):
            holds = f"Sheets for {reader}" if index else f"Pack for {reader}"
            self.to_print.append((name, holds, page_count, "Paper", "Hand out unread"))

    def _names(self, context: TemplateContext, own: dict[str, Any]) -> dict[str, Any]:
        page = {"width": self.width, "height": self.height, "top": TOP, "side": SIDE, "bottom": self.bottom}
        return {
            **context.names(),
            **scenario_names(context, self.width),
            "page": page | {"browser": self.renderer is None, "tight": False},
            "reference": [context.slot(each) for each in reference(_for_reading(context.job), self.area)],
            **own,
        }

    def _html(self, name: str, context: TemplateContext, names: dict[str, Any]) -> Html:
        ships = len(context.job.fleet.ships)
        self.templates.begin(names)
        return self.templates.standing_alone(self.templates.render(name, ships), ships)

    def _numbered(self, pages: list[RenderedPage], total: int) -> list[RenderedPage]:
        def with_footer(page: Group, number: int) -> Group:
            foot = self.footer.drawn(max(70, page.width - 2 * SIDE), f"{number}/{total}")
            placed = Placed(foot, SIDE, page.height - MARGIN - foot.height)
            return Group(page.width, page.height, [*page.items, placed])

        return [
            page._replace(drawing=with_footer(page.drawing, number)) for number, page in enumerate(pages, 1)
        ]

    def _sheet_pages(self, job: Job, renderer: PdfRenderer, pages_before: int) -> list[RenderedPage]:
        """The seat's sheets, with their bookmarks under one heading."""
        if self.sheet_templates:
            pages = CustomSheets(job, self.sheet_templates).pages(renderer)
        else:
            pages = self._drawn_sheets(job, pages_before)
        marked = []
        for index, page in enumerate(pages):
            heading = [] if index else [(1, "Your ships")]
            marked.append(page._replace(bookmarks=heading + [(2, name) for _, name in page.bookmarks]))
        return marked

    def _drawn_sheets(self, job: Job, pages_before: int) -> list[RenderedPage]:
        footer = _FollowingFooter(self.footer.words, job.style)
        footer.pages_before = pages_before
        pieces = document("sheets", job).pieces
        if not job.settings.sheet_size:  # A size that the user chose never changes.
            pieces = enlarged(pieces, job.settings.paper, footer)
        pages = impose(pieces, job.settings, footer) if pieces else []
        return [RenderedPage(page.drawing, None, [(1, name) for name in page.bookmarks]) for page in pages]

    def _sheet_files(self, job: Job, stem: str) -> dict[str, bytes]:
        """The seat's sheets, to go beside a pack in HTML."""
        if self.sheet_templates:
            return dict(CustomSheets(job, self.sheet_templates).for_browser(stem))
        made = document("sheets", job)
        return {f"{stem}.pdf": pdf_of(made, job)} if made.pages else {}


def _pack_templates(folder: Path | None, fleet: Fleet) -> TemplateFiles:
    known = sorted(file.name for file in BUILT_IN.iterdir())
    if folder is not None and not any(fleet.rules.workspace.is_file(folder / name) for name in known):
        hint = f"it needs one of {', '.join(known)}; `aidgen handout --copy-templates DIR` writes them"
        raise refusal(Place(str(folder)), "missing-file", "this is not a folder of templates", hint)
    return TemplateFiles(fleet.rules.workspace, folder)


def _text_length(fleet: Fleet) -> int:
    story = fleet.scenario.story.model_dump_json(exclude_defaults=True) if fleet.scenario else ""
    return len(story) + sum(len(ship.scope["notes"]) for ship in fleet.ships)


def pack_files(job: Job, templates: Path | None) -> PackFiles:
    """Every seat's pack and the game master's. Files in `templates` replace the built-in ones."""
    fleet = job.fleet
    own = _pack_templates(templates, fleet)
    sheet = sheet_template(job) if job.settings.template else None
    built_in = own.are_built_in and (sheet is None or sheet.are_built_in)
    trusted = built_in and _text_length(fleet) <= LONGEST_TRUSTED_TEXT
    with drawing("the handout", _fleet_file(fleet)), template_process(trusted) as process:
        packer = _Packer(job, Templates(own, process), Templates(sheet, process) if sheet else None)
        found = seats(fleet)
        for seat, stem in zip(found, stems(seat.name or "players" for seat in found), strict=True):
            packer.add_seat(seat, stem)
        packer.add_master()
    return PackFiles(packer.files, [] if packer.renderer else [NO_PANGO], packer.readers)
