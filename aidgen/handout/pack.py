"""A convention pack: a document for each seat, and one for the game master."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from aidgen.aids.piece import Job
from aidgen.export.pdf import layered_pdf
from aidgen.handout.one_file import ONE_FILE, Section, aid_sections, bound_together
from aidgen.handout.packer import packing
from aidgen.handout.print_list import KEPT_BY_THE_MASTER, SEALED
from aidgen.handout.seat_files import files_of_every_seat
from aidgen.handout.seats import Seat
from aidgen.html.layout import NO_PANGO, PANGO_ADVICE
from aidgen.problems import COMMAND_LINE, InputError, refusal, unknown

_THE_MASTER = "the game master"


@dataclass(frozen=True)
class PackFiles:
    """A whole pack, ready to be written."""

    files: dict[str, bytes]  # The game master's first.
    notes: list[str]
    readers: dict[str, str]  # Whom each file is for, by its name.


def _rows_to_print(seat: Seat, names: Sequence[str], pages: int | None) -> Iterator[Sequence[str]]:
    """The first of a seat's files is its pack, and any others are its sheets."""
    for index, name in enumerate(names):
        holds = f"Sheets for {seat.reader}" if index else f"Pack for {seat.reader}"
        yield name, holds, str(pages or ""), SEALED.stock, SEALED.then


def _sheet_endings(job: Job) -> list[str]:
    """How the name of a seat's sheets ends, beside a pack in HTML."""
    if job.settings.template:
        return [".sheets.html"]
    return [".sheets.pdf"] if job.fleet.rules.game.sheet else []


def pack_files(job: Job, templates: Path | None, html: bool = False) -> PackFiles:
    """Every seat's pack and the game master's. Files in `templates` replace the built-in ones."""
    files: dict[str, bytes] = {}
    readers: dict[str, str] = {}
    rows: list[Sequence[str]] = []
    with packing(job, templates, html) as packer:
        for seat, (made, pages) in zip(packer.seats, files_of_every_seat(packer), strict=True):
            files |= made
            readers |= dict.fromkeys(made, seat.reader)
            rows += _rows_to_print(seat, list(made), pages)
        master = packer.master_file(rows)
    notes = [] if html or packer.renderer else [NO_PANGO]
    notes += packer.sheets.tracks.warnings()
    return PackFiles(master | files, notes, dict.fromkeys(master, _THE_MASTER) | readers)


def one_readers_files(
    job: Job, templates: Path | None, seat: str | None, html: bool = False, lists_pdfs: bool = False
) -> dict[str, bytes]:
    """One seat's files or, for None, the game master's, whose list then gives no pack's length.

    With `lists_pdfs` that list names the packs as PDFs, though these pages are HTML.
    """
    if seat is not None and seat not in job.fleet.seats:
        raise InputError(unknown(COMMAND_LINE, "unknown-choice", "seat", seat, list(job.fleet.seats)))
    with packing(job, templates, html) as packer:
        if seat is not None:
            return packer.seat_files(next(each for each in packer.seats if each.name == seat)).files
        endings = [".pdf"] if packer.renderer or lists_pdfs else [".html", *_sheet_endings(job)]
        rows: list[Sequence[str]] = []
        for each in packer.seats:
            rows += _rows_to_print(each, [packer.stems[each.name] + ending for ending in endings], None)
        return packer.master_file(rows)


def everything_in_one(job: Job, templates: Path | None) -> PackFiles:
    """The game master's pages, every pack and all the other pieces, as one PDF."""
    with packing(job, templates, html=False) as packer:
        renderer = packer.renderer
        if renderer is None:
            hint = f"leave out `--one-file` to get HTML pages, or install Pango:\n{PANGO_ADVICE}"
            raise refusal(
                COMMAND_LINE, "no-pango", "one PDF of everything needs Pango, which was not found", hint
            )
        master = packer.master_pages([], renderer)
        sections = [
            Section("Game master's handout", "Table sign, roster, all orders", master, KEPT_BY_THE_MASTER)
        ]
        for seat in packer.seats:
            pages = packer.seat_pages(seat, renderer)
            sections.append(Section(f"Pack for {seat.reader}", "Orders, rules and sheets", pages, SEALED))
        pages = bound_together(
            [*sections, *aid_sections(job)], lambda table: packer.cover_pages(table, renderer)
        )
    pdf = layered_pdf(pages, f"{packer.title}: everything to print", packer.theme, job.settings.fillable)
    notes = [*job.notes, *packer.sheets.tracks.warnings()]
    return PackFiles({ONE_FILE: pdf}, notes, {ONE_FILE: "the print shop. It holds everyone's secrets"})
