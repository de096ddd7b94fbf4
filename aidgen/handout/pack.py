"""A convention pack: a document for each seat, and one for the game master."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from aidgen.aids.piece import Job, drawing
from aidgen.drawing.items import Group, Placed
from aidgen.export.pdf import pdf_of
from aidgen.fleet.model import Fleet
from aidgen.handout.master import Master
from aidgen.handout.pack_names import stems
from aidgen.handout.reference import reference
from aidgen.handout.seats import Seat, scenario_names, seats
from aidgen.html.assets import Html, Inliner
from aidgen.html.context import TemplateContext
from aidgen.html.custom_sheets import CustomSheets
from aidgen.html.render import NO_PANGO, PdfRenderer, RenderedPage, bound, for_browser
from aidgen.html.templates import BUILT_IN, Templates
from aidgen.paper.documents import document, footer_for
from aidgen.paper.footer import Footer
from aidgen.paper.pages import impose
from aidgen.paper.plan import MARGIN
from aidgen.problems import Place, refusal

SEAT, MASTER = "seat.html.j2", "handout.html.j2"
SIDE, TOP = 14, 17  # Margins, in millimetres.
HEADING = 14  # What a page's heading takes, in type of the usual size.


@dataclass(frozen=True)
class PackFiles:
    files: dict[str, bytes]  # The game master's first.
    notes: list[str]
    readers: dict[str, str]  # Whom each file is for, by its name.


class _Later(Footer):
    """Numbers the pages of sheets that follow others."""

    before = 0

    def drawn(self, length: float, page: str) -> Group:
        return super().drawn(length, "/".join(str(int(number) + self.before) for number in page.split("/")))


class _Packer:
    def __init__(self, job: Job, templates: Templates) -> None:
        self.job, self.templates, self.renderer = job, templates, PdfRenderer.found()
        self.footer, self.title = (
            footer_for(job.fleet, job.style),
            job.fleet.title or job.fleet.rules.game.name,
        )
        width, height = sorted(job.settings.paper)
        self.width, self.bottom = width - 2 * SIDE, MARGIN + self.footer.height(width - 2 * SIDE) + 5
        self.height = height - TOP - self.bottom
        self.area = self.width, self.height - HEADING * job.style.theme.sizes.type_scale
        self.files: dict[str, bytes] = {}
        self.readers: dict[str, str] = {}
        self.to_print: list[Sequence[str]] = []

    def _html(self, name: str, context: TemplateContext, own: dict[str, Any]) -> Html:
        page = {"width": self.width, "height": self.height, "top": TOP, "side": SIDE, "bottom": self.bottom}
        names = {
            **context.names(),
            **scenario_names(context, self.width),
            "page": page | {"browser": self.renderer is None},
            "reference": [
                context.slot(each) for each in reference(self._for_reading(context.job), self.area)
            ],
            **own,
        }
        source = self.templates.render(name, names, context.shown, len(context.job.fleet.ships))
        return Inliner(self.templates, name).inlined(source)

    @staticmethod
    def _for_reading(job: Job) -> Job:
        """One of each piece, on one side of the paper."""
        return replace(
            job, settings=job.settings.model_copy(update={"copies": 1, "blank": 0, "backs": "none"})
        )

    def _numbered(self, leaves: list[RenderedPage], total: int) -> list[RenderedPage]:
        def footed(page: Group, number: int) -> Group:
            foot = self.footer.drawn(max(70, page.width - 2 * SIDE), f"{number}/{total}")
            return Group(
                page.width, page.height, [*page.items, Placed(foot, SIDE, page.height - MARGIN - foot.height)]
            )

        return [leaf._replace(drawing=footed(leaf.drawing, number)) for number, leaf in enumerate(leaves, 1)]

    def _sheets(self, job: Job, renderer: PdfRenderer, before: int) -> list[RenderedPage]:
        if job.settings.template:
            leaves = CustomSheets(job).leaves(renderer)
        else:
            footer = _Later(self.footer.words, job.style)
            footer.before, pieces = before, document("sheets", job).pieces
            pages = impose(pieces, job.settings, footer) if pieces else []
            leaves = [
                RenderedPage(page.drawing, None, [(1, name) for name in page.bookmarks]) for page in pages
            ]
        return [
            leaf._replace(
                bookmarks=[(1, "Your ships")] * (not index) + [(2, name) for _, name in leaf.bookmarks]
            )
            for index, leaf in enumerate(leaves)
        ]

    def seat(self, seat: Seat, stem: str) -> None:
        """Its job holds only the seat's own fleet, so nothing made from it can show another's."""
        job = self._for_reading(replace(self.job, fleet=seat.fleet))
        context, reader, place = TemplateContext(job), seat.name or "the players", self.templates.place(SEAT)
        html, title = (
            self._html(SEAT, context, {"seat": seat.name}),
            f"{self.title}: {seat.name or 'players'}",
        )
        pages = ""
        if self.renderer:
            leaves = self.renderer.leaves(html, context, place)
            sheets = self._sheets(job, self.renderer, len(leaves))
            pages = str(total := len(leaves) + len(sheets))
            files = {
                f"{stem}.pdf": bound(
                    self._numbered(leaves, total) + sheets, title, job, job.settings.fillable
                )
            }
        else:
            files = {f"{stem}.html": for_browser(html, context, title, place)}
            if job.settings.template:
                files.update(CustomSheets(job).for_browser(f"{stem}.sheets"))
            elif (made := document("sheets", job)).pages:
                files[f"{stem}.sheets.pdf"] = pdf_of(made, job)
        self.files |= files
        self.readers |= dict.fromkeys(files, reader)
        for index, name in enumerate(files):
            self.to_print.append(
                (name, f"{'Sheets' if index else 'Pack'} for {reader}", pages, "Paper", "Hand out unread")
            )

    def master(self) -> None:
        context, place, title = (
            TemplateContext(self.job),
            self.templates.place(MASTER),
            f"{self.title}: game master",
        )
        html = self._html(MASTER, context, Master(context, self.area).names(self.to_print))
        if self.renderer:
            leaves = self.renderer.leaves(html, context, place)
            name, data = "handout.pdf", bound(self._numbered(leaves, len(leaves)), title, self.job)
        else:
            name, data = "handout.html", for_browser(html, context, title, place)
        self.files, self.readers = {name: data} | self.files, {name: "the game master"} | self.readers


def _templates(folder: Path | None, fleet: Fleet) -> Templates:
    known = sorted(file.name for file in BUILT_IN.iterdir())
    if folder is not None and not any(fleet.rules.workspace.is_file(folder / name) for name in known):
        hint = f"it needs one of {', '.join(known)}; `aidgen handout --copy-templates DIR` writes them"
        raise refusal(Place(str(folder)), "missing-file", "this is not a folder of templates", hint)
    return Templates(fleet.rules.workspace, [folder] if folder else [])


def pack_files(job: Job, templates: Path | None) -> PackFiles:
    """Every seat's pack and the game master's. Files in `templates` replace the built-in ones."""
    fleet = job.fleet
    with drawing("the handout", fleet.ships[0].data.place._replace(line=None)):
        packer, found = _Packer(job, _templates(templates, fleet)), seats(fleet)
        for seat, stem in zip(found, stems(seat.name or "players" for seat in found), strict=True):
            packer.seat(seat, stem)
        packer.master()
    return PackFiles(packer.files, [] if packer.renderer else [NO_PANGO], packer.readers)
