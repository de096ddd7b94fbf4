"""Making a convention pack: in memory, or written alone or with the fleet's aids."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import chain
from os import PathLike
from pathlib import Path

from aidgen.aids.piece import Job
from aidgen.api.building import Built, folder_for, write_for
from aidgen.api.collector import uncollected
from aidgen.api.rendering import Rendering
from aidgen.files.output.record import PACKS
from aidgen.files.writing import FolderChanges, OutputFile
from aidgen.fleet.importers.sheet_owners import SHEETS_OR_SIDES
from aidgen.fleet.model import Fleet
from aidgen.handout.pack import PackFiles, everything_in_one, one_readers_files, pack_files
from aidgen.paper.documents import job_for
from aidgen.print_options import PrintOptions
from aidgen.problems import stop_on_errors

Folder = str | PathLike[str]
_ONE_FILE_KIND = f"{PACKS}/one-file"  # A kind of its own, so that it and the packs can lie side by side.


@dataclass(frozen=True)
class Pack:
    """What `write_pack` wrote."""

    folder: Path
    files: list[Path]  # The game master's first.
    notes: list[str]
    readers: dict[str, str]  # Whom each file is for, by its name.
    changes: FolderChanges  # What became of the files that the folder held.


def render_packs(
    fleet: Fleet,
    *,
    html: bool = False,
    one_file: bool = False,
    templates: Folder | None = None,
    **print_options: object,
) -> dict[str, bytes]:
    """The files that `write_pack` would write, by name, with the game master's first.

    With `html`, as where Pango is missing, the pages are HTML and each seat's sheets are a PDF beside them.
    """
    if html and one_file:
        raise ValueError("`one_file` is always a PDF, so it cannot be had as `html`")
    return _made(fleet, templates, print_options, html, one_file).files


def render_pack(
    fleet: Fleet,
    seat: str | None,
    *,
    html: bool = False,
    templates: Folder | None = None,
    **print_options: object,
) -> dict[str, bytes]:
    """The same for just one of `fleet.seats` or, with None, for the game master. The pages come first."""
    return one_readers_files(_job(fleet, print_options), Path(templates) if templates else None, seat, html)


def quick_look(fleet: Fleet, seat: str | None, of_pdfs: bool, options: Mapping[str, object]) -> bytes:
    """One reader's pages as HTML. With `of_pdfs` they stand for a pack that will be PDFs, and name those."""
    files = one_readers_files(_job(fleet, options), None, seat, html=True, lists_pdfs=of_pdfs)
    return next(iter(files.values()))


def write_pack(
    fleet: Fleet,
    folder: Folder | None = None,
    *,
    one_file: bool = False,
    templates: Folder | None = None,
    **print_options: object,
) -> Pack:
    """Writes the packs, and removes a dropped seat's. Files in `templates` replace the built-in ones.

    With `one_file` it writes one PDF that holds them and all the other pieces, for a print shop.
    """
    made, target = _made(fleet, templates, print_options, False, one_file), folder_for(fleet, folder)
    changes = write_for(fleet, target, _files(made, _ONE_FILE_KIND if one_file else PACKS))
    return Pack(target, changes.files, made.notes, made.readers, changes)


@uncollected()
def _made(
    fleet: Fleet, templates: Folder | None, options: Mapping[str, object], html: bool, one_file: bool
) -> PackFiles:
    job, folder = _job(fleet, options), Path(templates) if templates else None
    return everything_in_one(job, folder) if one_file else pack_files(job, folder, html)


def _job(fleet: Fleet, options: Mapping[str, object]) -> Job:
    _refuse_unclear_sides(fleet)
    return job_for(fleet, PrintOptions.of(fleet.print, options))


def build_with_pack(fleet: Fleet, folder: Path, options: Mapping[str, object]) -> tuple[Built, Pack]:
    """`build` and `write_pack` as one step, so that the folder never holds the files of only one."""
    _refuse_unclear_sides(fleet)
    aids = Rendering(fleet, options).draw_all()
    made = pack_files(job_for(fleet, aids.settings), None)
    files = chain(aids.files(), _files(made))
    changes = write_for(fleet, folder, files, aids.kinds, printed=aids.printed_pieces())
    first_pack = len(changes.files) - len(made.files)
    return (
        Built(folder, changes.files[:first_pack], aids.documents, aids.settings, aids.notes, changes),
        Pack(folder, changes.files[first_pack:], made.notes, made.readers, changes),
    )


def _refuse_unclear_sides(fleet: Fleet) -> None:
    """Sheets that may be two fleets give the right aids either way, but must not share a pack."""
    unclear = [problem for problem in fleet.problems if problem.code == SHEETS_OR_SIDES]
    stop_on_errors([replace(problem, severity="error") for problem in unclear])


def _files(made: PackFiles, kind: str = PACKS) -> list[OutputFile]:
    return [OutputFile(name, content, kind) for name, content in made.files.items()]
