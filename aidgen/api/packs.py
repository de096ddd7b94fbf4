"""Writing a convention pack, alone or with the fleet's aids."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import chain
from os import PathLike
from pathlib import Path

from aidgen.api.building import Built, folder_for, write_for
from aidgen.api.rendering import Rendering
from aidgen.files.output.record import PACKS
from aidgen.files.writing import FolderChanges, OutputFile
from aidgen.fleet.importers.sheet_owners import SHEETS_OR_SIDES
from aidgen.fleet.model import Fleet
from aidgen.handout.pack import PackFiles, pack_files
from aidgen.paper.documents import job_for
from aidgen.print_options import PrintOptions
from aidgen.problems import stop_on_errors


@dataclass(frozen=True)
class Pack:
    """What `write_pack` wrote."""

    folder: Path
    files: list[Path]  # The game master's first.
    notes: list[str]
    readers: dict[str, str]  # Whom each file is for, by its name.
    changes: FolderChanges  # What became of the files that the folder held.


def write_pack(
    fleet: Fleet,
    folder: str | PathLike[str] | None = None,
    *,
    templates: str | PathLike[str] | None = None,
    **print_options: object,
) -> Pack:
    """Writes the packs, and removes a dropped seat's. Files in `templates` replace the built-in ones."""
    _refuse_unclear_sides(fleet)
    target = folder_for(fleet, folder)
    job = job_for(fleet, PrintOptions.of(fleet.print, print_options))
    made = pack_files(job, Path(templates) if templates else None)
    changes = write_for(fleet, target, _files(made))
    return Pack(target, changes.files, made.notes, made.readers, changes)


def build_with_pack(fleet: Fleet, folder: Path, options: Mapping[str, object]) -> tuple[Built, Pack]:
    """`build` and `write_pack` as one step, so that the folder never holds the files of only one."""
    _refuse_unclear_sides(fleet)
    aids = Rendering(fleet, options)
    made = pack_files(job_for(fleet, aids.settings), None)
    changes = write_for(fleet, folder, chain(aids.files(), _files(made)), aids.kinds)
    first_pack = len(changes.files) - len(made.files)
    return (
        Built(folder, changes.files[:first_pack], aids.documents, aids.settings, aids.notes, changes),
        Pack(folder, changes.files[first_pack:], made.notes, made.readers, changes),
    )


def _refuse_unclear_sides(fleet: Fleet) -> None:
    """Sheets that may be two fleets give the right aids either way, but must not share a pack."""
    unclear = [problem for problem in fleet.problems if problem.code == SHEETS_OR_SIDES]
    stop_on_errors([replace(problem, severity="error") for problem in unclear])


def _files(made: PackFiles) -> list[OutputFile]:
    return [OutputFile(name, content, PACKS) for name, content in made.files.items()]
