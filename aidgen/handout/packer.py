"""Making each document of a convention pack from its template, drawings and sheets."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from aidgen.aids.blocks.table import CellTable
from aidgen.aids.piece import Job, drawing
from aidgen.export.pdf import LayeredPage, layered_pdf
from aidgen.fleet.model import Fleet
from aidgen.handout.master import Master, table_slots
from aidgen.handout.own_pieces import own_pieces
from aidgen.handout.pack_names import stems
from aidgen.handout.page_setter import Given, PageSetter, fleet_file
from aidgen.handout.print_list import aids_to_print
from aidgen.handout.reference import reference
from aidgen.handout.seat_sheets import SeatSheets
from aidgen.handout.seats import Seat, scenario_names, seats
from aidgen.html.context import TemplateContext
from aidgen.html.custom_sheets import sheet_template
from aidgen.html.layout import has_pango
from aidgen.html.process import template_process
from aidgen.html.render import PdfRenderer
from aidgen.html.template_files import TemplateFiles
from aidgen.html.template_tracks import TemplateTracks
from aidgen.html.templates import Templates, built_in_names
from aidgen.problems import Place, refusal

SEAT, MASTER, COVER = "seat.html.j2", "handout.html.j2", "cover.html.j2"
# Characters of scenario and notes. Thousands of table cells or short lines take WeasyPrint minutes to lay
# out, so it sets longer texts in the limited process even with the built-in templates.
LONGEST_TRUSTED_TEXT = 8_000


def _for_reading(job: Job, fleet: Fleet) -> Job:
    """One of each piece of this fleet, on one side of the paper. It shares what the job has worked out."""
    plain = {"copies": 1, "blank": 0, "backs": "none", "bleed": (0, 0)}
    made = replace(job, fleet=fleet, settings=job.settings.model_copy(update=plain))
    made.evaluator = job.evaluator
    return made


class SeatFiles(NamedTuple):
    """One seat's pack, then any files of its sheets."""

    files: dict[str, bytes]
    pages: int | None  # How many the pack has, if that is known.


class Packer:
    """Makes the documents of one fleet: as PDFs with a `renderer`, and otherwise as HTML."""

    def __init__(
        self, setter: PageSetter, sheets: SeatSheets, renderer: PdfRenderer | None, is_trusted: bool
    ) -> None:
        """Unless it `is_trusted`, templates run in a limited process."""
        self.is_trusted = is_trusted
        self.job, self.setter, self.sheets, self.renderer = setter.job, setter, sheets, renderer
        self.title = self.job.fleet.title or self.job.fleet.rules.game.name
        self.theme = self.job.style.theme
        self.seats = seats(self.job.fleet)
        names = stems(seat.name or "players" for seat in self.seats)
        self.stems = {seat.name: stem for seat, stem in zip(self.seats, names, strict=True)}

    def seat_files(self, seat: Seat) -> SeatFiles:
        """As PDF or as HTML."""
        stem, title = self.stems[seat.name], f"{self.title}: {seat.name or 'players'}"
        if self.renderer:
            pages = self.seat_pages(seat, self.renderer)
            pdf = layered_pdf(pages, title, self.theme, self.job.settings.fillable)
            return SeatFiles({f"{stem}.pdf": pdf}, len(pages))
        context, given = self._for_seat(seat)
        html = self.setter.for_browser(SEAT, context, given, title)
        return SeatFiles({f"{stem}.html": html} | self.sheets.files(context.job, f"{stem}.sheets"), None)

    def seat_pages(self, seat: Seat, renderer: PdfRenderer) -> list[LayeredPage]:
        """Its briefing and the rules, and then its sheets."""
        context, given = self._for_seat(seat)
        briefing = self.setter.pages(SEAT, context, given, renderer)
        sheets = self.sheets.pages(context.job, renderer, len(briefing))
        return self.setter.numbered(briefing, len(briefing) + len(sheets)) + sheets

    def master_file(self, packs: Sequence[Sequence[str]]) -> dict[str, bytes]:
        """`packs` are the seats' rows in the list of things to print."""
        to_print, title = [*packs, *aids_to_print(self.job)], f"{self.title}: game master"
        if self.renderer:
            return {"handout.pdf": layered_pdf(self.master_pages(to_print, self.renderer), title, self.theme)}
        return {"handout.html": self.setter.for_browser(MASTER, *self._for_master(to_print), title)}

    def master_pages(self, to_print: Sequence[Sequence[str]], renderer: PdfRenderer) -> list[LayeredPage]:
        """`to_print` are the rows of the list of things to print, if there is to be one."""
        pages = self.setter.pages(MASTER, *self._for_master(to_print), renderer)
        return self.setter.numbered(pages, len(pages))

    def cover_pages(self, contents: CellTable, renderer: PdfRenderer) -> list[LayeredPage]:
        """It lies on top, and so is given nobody's orders, ships or notes."""
        context, scenario = TemplateContext(self.job), self.job.fleet.scenario
        given = {
            "contents": table_slots(contents, context, self.setter.area),
            "scenario": {"event": scenario.story.event if scenario else ""},
        }
        pages = self.setter.pages(COVER, context, given, renderer)
        return self.setter.numbered(pages, len(pages))

    def _for_seat(self, seat: Seat) -> tuple[TemplateContext, Given]:
        """Its job holds only the seat's own fleet, so nothing made from it can show another's."""
        context = TemplateContext(_for_reading(self.job, seat.fleet))
        pieces = [
            {"drawing": context.slot(each), "width": each.width}
            for each in own_pieces(context.job, seat.name)
        ]
        return context, {**self._for_anyone(context, seat.name), "seat": seat.name, "pieces": pieces}

    def _for_master(self, to_print: Sequence[Sequence[str]]) -> tuple[TemplateContext, Given]:
        context = TemplateContext(self.job)
        return context, {**self._for_anyone(context), **Master(context, self.setter.area).names(to_print)}

    def _for_anyone(self, context: TemplateContext, seat: str | None = None) -> Given:
        pages = reference(_for_reading(self.job, context.job.fleet), self.setter.area)
        return {
            **scenario_names(context, self.setter.width, seat),
            "reference": list(map(context.slot, pages)),
        }


def _pack_templates(folder: Path | None, fleet: Fleet) -> TemplateFiles:
    known = built_in_names()
    if folder is not None and not any(fleet.rules.workspace.is_file(folder / name) for name in known):
        hint = f"it needs one of {', '.join(known)}; `aidgen handout --copy-templates DIR` writes them"
        raise refusal(Place(str(folder)), "missing-file", "this is not a folder of templates", hint)
    return TemplateFiles(fleet.rules.workspace, folder)


def _text_length(fleet: Fleet) -> int:
    story = fleet.scenario.story.model_dump_json(exclude_defaults=True) if fleet.scenario else ""
    return len(story) + sum(len(ship.scope["notes"]) + len(ship.gm_notes) for ship in fleet.roster)


@contextmanager
def packing(job: Job, templates: Path | None, html: bool) -> Iterator[Packer]:
    """A packer, with a limited process unless its templates and texts can be trusted to end soon."""
    fleet = job.fleet
    own = _pack_templates(templates, fleet)
    sheet = sheet_template(job) if job.settings.template else None
    built_in = own.are_built_in and (sheet is None or sheet.are_built_in)
    trusted = built_in and (html or _text_length(fleet) <= LONGEST_TRUSTED_TEXT or not has_pango())
    with drawing("the handout", fleet_file(fleet)), template_process(trusted) as process:
        setter = PageSetter(job, Templates(own, process))
        tracks = TemplateTracks(fleet.rules.game)
        sheets = SeatSheets(setter.footer, Templates(sheet, process) if sheet else None, tracks)
        yield Packer(setter, sheets, None if html else PdfRenderer.found(process), trusted)
