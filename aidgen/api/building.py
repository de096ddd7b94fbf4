"""A build: a fleet's aids, rendered and written into an output folder."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from os import PathLike
from pathlib import Path

from aidgen.api.collector import uncollected
from aidgen.api.fingerprints import made_from
from aidgen.api.rendering import Rendering
from aidgen.files.writing import FolderChanges, OutputFile, default_folder, write_output
from aidgen.fleet.model import Fleet
from aidgen.paper.documents import Document, Progress
from aidgen.print_options import PrintOptions


@dataclass(frozen=True)
class Built:
    """What a build wrote."""

    folder: Path
    files: list[Path]
    documents: list[Document]
    settings: PrintOptions
    notes: Sequence[str]  # What the user must know beyond the files, such as how to print HTML.
    changes: FolderChanges  # What became of the files that the folder held.


def folder_for(fleet: Fleet, folder: str | PathLike[str] | None) -> Path:
    """The folder that the caller named, or else the fleet's usual one."""
    return Path(folder) if folder is not None else default_folder(fleet.files)


def write_for(
    fleet: Fleet,
    folder: Path,
    files: Iterable[OutputFile],
    renews: Collection[str] = (),
    *,
    is_comparison: bool = False,
) -> FolderChanges:
    """Writes files that state this fleet's ships or rules, and clears away those that contradict them.

    `is_comparison` says that they only set the fleet's variants beside the core rules.
    """
    origin = partial(made_from, fleet, folder, is_comparison)
    return write_output(folder, files, fleet.rules.workspace, made_from=origin, renews=renews)


@uncollected()
def build(
    fleet: Fleet,
    folder: str | PathLike[str] | None = None,
    *,
    progress: Progress | None = None,
    **options: object,
) -> Built:
    """Writes the aids. `options` are the print options, which win over the fleet file's `print:`."""
    target, rendering = folder_for(fleet, folder), Rendering(fleet, options, progress)
    changes = write_for(fleet, target, rendering.files(), rendering.kinds)
    return Built(target, changes.files, rendering.documents, rendering.settings, rendering.notes, changes)
