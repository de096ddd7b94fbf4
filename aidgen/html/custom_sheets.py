"""Record sheets drawn by a user's own HTML template."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import nullcontext
from functools import partial
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import Any

from markupsafe import Markup, escape

from aidgen.aids.binding import Binder
from aidgen.aids.blocks.column import BlockColumn
from aidgen.aids.piece import Job, within_limit
from aidgen.export.pdf import LayeredPage, layered_pdf
from aidgen.files.writing import page_names
from aidgen.fleet.model import Ship
from aidgen.formulas.values import no_such
from aidgen.html.context import TemplateContext
from aidgen.html.conversion import template_function
from aidgen.html.document import for_browser
from aidgen.html.layout import NO_PANGO
from aidgen.html.page_source import Html
from aidgen.html.process import ReusedProcess, template_process
from aidgen.html.render import PdfRenderer
from aidgen.html.runner import NeedsOneShip
from aidgen.html.template_files import TemplateFiles
from aidgen.html.template_tracks import TemplateTracks
from aidgen.html.templates import Templates
from aidgen.problems import refusal

BLOCK_STEPS = 100  # What drawing a block costs of a template's budget.
_NEWER_NAMES = ("picture", "status", "record", "players")
_NOTICE = Markup(
    '<p style="margin:0 0 1mm;padding:1mm;border:0.45mm solid;font-weight:600;font-size:{}pt">{}: {}</p>'
)
SheetFilter = Callable[[Html, Ship | None, TemplateContext], bool]
"""Says whether a document is wanted. The ship is None for a template of all the ships."""


def sheet_template(job: Job) -> TemplateFiles:
    """The files of the template that the job's options name."""
    fleet, settings = job.fleet, job.settings
    name, named_at = settings.template or "", settings.place("template")
    return TemplateFiles.of_sheet(fleet.rules.workspace, name, named_at, fleet.files)


class CustomSheets:
    """The sheets of a job's ships. `templates` are those of `sheet_template`."""

    def __init__(
        self, job: Job, templates: Templates, tracks: TemplateTracks, is_wanted: SheetFilter | None = None
    ) -> None:
        self.tracks, self.is_wanted = tracks, is_wanted
        self.job, self.templates, self.context = job, templates, TemplateContext(job)
        self.place = templates.files.place_of()
        self.name = Path(self.place.file).name
        game = job.fleet.rules.game
        self.title = f"{job.fleet.title or game.name}: ship sheets"
        self.blocks: dict[str, tuple[Binder, str]] = {}  # By the name that `ship.block` takes.
        for aid, prefix, spec in (("sheet", "", game.sheet), ("strip", "strip.", game.strip)):
            if spec:
                binder = Binder(spec.blocks, (aid, "blocks"), job.evaluator)
                self.blocks |= {prefix + key: (binder, key) for key in spec.blocks}

    def pages(self, renderer: PdfRenderer) -> Iterator[LayeredPage]:
        """Every copy's pages, as they are laid out. The first copy has the bookmarks."""
        made = []
        for html, ship in self._wanted(share_a_file=False):
            for index, page in enumerate(renderer.pages(html, self.context, self.place)):
                if ship:
                    page = page._replace(bookmarks=() if index else [(1, f"{ship.tag} {ship.name}")])
                made.append(page)
                yield page
        yield from [page._replace(bookmarks=()) for page in made] * (self.job.settings.copies - 1)

    def for_browser(self, stem: str) -> Iterator[tuple[str, bytes]]:
        """HTML files. Ships share one unless the template gives them different style sheets."""
        styles_of = attrgetter("style_sheets")
        found = sorted((html for html, _ in self._wanted(share_a_file=True)), key=styles_of)
        for number, (styles, group) in enumerate(groupby(found, styles_of), 1):
            alike = list(group)
            bodies = "".join(html.body for html in alike) * self.job.settings.copies
            whole = Html(styles, f"<body>{bodies}</body>", "".join(html.words for html in alike))
            name = f"{stem}-{number}.html" if number > 1 else f"{stem}.html"
            yield name, for_browser(whole, self.context, self.title, self.place)

    def _wanted(self, share_a_file: bool) -> Iterator[tuple[Html, Ship | None]]:
        for html, ship in self._documents(share_a_file):
            if self.is_wanted is None or self.is_wanted(html, ship, self.context):
                yield html, ship

    def _documents(self, share_a_file: bool) -> Iterator[tuple[Html, Ship | None]]:
        """One for each ship if the template speaks of `ship`, and otherwise one for all of `ships`."""
        ships, templates = self.job.ships, self.templates
        within_limit(len(ships) * self.job.settings.copies, self.job.settings.place("copies"))
        self.tracks.expect(ships, self.place)
        names = self.context.names() | {"ships": [self._ship(ship) for ship in ships]}
        templates.begin(names, self.tracks.note_reading)
        try:
            source = templates.render_all_ships(self.name, len(ships))
        except NeedsOneShip:
            for index, ship in enumerate(ships):
                yield self._finished(templates.render_ship(self.name, index), [ship], share_a_file), ship
                self.job.progress(2)
        else:
            yield self._finished(source, ships, share_a_file), None
            self.job.progress(2 * len(ships))

    def _ship(self, ship: Ship) -> dict[str, Any]:
        rules = {name: ship.scope[name] for name in ("tracks", "tables", "rolls", "damage")}
        block = template_function(partial(self._block, ship), BLOCK_STEPS)
        names = {**ship.values, **rules, **self.context.ship(ship), "block": block}
        # A game's own stat or value wins over the names that are newer than it may be.
        return names | {name: ship.scope[name] for name in _NEWER_NAMES if name in ship.values}

    def _block(self, ship: Ship, /, name: str, width: object, height: object = None) -> Markup:
        if name not in self.blocks:
            raise no_such(name, self.blocks)
        binder, key = self.blocks[name]
        self.tracks.note_block(name)
        return self.context.drawer(BlockColumn(binder.named(key, ship.scope)))(width, height)

    def _finished(self, source: str, ships: Sequence[Ship], shares_a_file: bool) -> Html:
        """A ship that breaks the rules says so, whether or not the template does."""
        unsaid = "".join(
            _NOTICE.format(self.job.style.strong.size, f"{ship.tag} {ship.name}", notice)
            for ship in ships
            for notice in self.context.ship(ship)["notices"]
            if escape(notice) not in source
        )
        return self.templates.standing_alone(unsaid + source, len(ships), shares_a_file)


def custom_sheets(job: Job, reused: ReusedProcess | None = None) -> tuple[list[tuple[str, bytes]], list[str]]:
    """What `gradual_sheets` ends with, for a caller that need not pause."""
    steps = gradual_sheets(job, reused)
    try:
        while True:
            next(steps)
    except StopIteration as end:
        files, notes = end.value
        return files, notes


def gradual_sheets(
    job: Job, reused: ReusedProcess | None = None, is_wanted: SheetFilter | None = None
) -> Generator[None, None, tuple[list[tuple[str, bytes]], list[str]]]:
    """Pauses after each page, and ends with the files and what the user must be told of them.

    Without `reused`, they get a new process.
    """
    settings, template = job.settings, sheet_template(job)
    if settings.blank:
        hint = "print the blank sheets without the template"
        raise refusal(settings.place("blank"), "wrong-value", "a template draws only real ships", hint)
    tracks = TemplateTracks(job.fleet.rules.game)
    with nullcontext(reused.ready()) if reused else template_process(template.are_built_in) as process:
        sheets = CustomSheets(job, Templates(template, process), tracks, is_wanted)
        renderer = PdfRenderer.found(process)
        if renderer is None:
            return list(sheets.for_browser("sheets")), [NO_PANGO, *tracks.warnings()]
        pages = []
        for page in sheets.pages(renderer):
            pages.append(page)
            yield
    if not pages:
        return [], []
    pdf = layered_pdf(pages, sheets.title, job.style.theme, settings.fillable)
    files = [("sheets.pdf", pdf)] if set(settings.format) != {"png"} else []
    if "png" in settings.format:
        files += _png_files(pdf, settings.dpi)
    notes = ["Sheets from a template come as PDF or PNG, and not as SVG."] if "svg" in settings.format else []
    return files, notes + tracks.warnings()


def _png_files(pdf: bytes, dpi: int) -> Iterator[tuple[str, bytes]]:
    from aidgen.export.raster import page_pngs

    pngs = list(page_pngs(pdf, dpi))
    for name, png in zip(page_names("sheets", len(pngs)), pngs, strict=True):
        yield f"{name}.png", png
