"""A build: a fleet's aids, rendered and written into an output folder."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from os import PathLike
from pathlib import Path

from aidgen.api.collector import uncollected
from aidgen.api.earlier_builds import build_in, last_build
from aidgen.api.origins import fleet_identity, made_from
from aidgen.api.printed_pieces import PrintedPieces
from aidgen.api.rendering import Earlier, Rendering
from aidgen.api.reprint_summary import Reprint
from aidgen.api.second_core import on_one_core, on_two_cores, suits_two_cores
from aidgen.files.output.record import REPRINT, BuildRecord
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
    reprint: Reprint | None = None  # Which pieces were chosen and why, if it is not a whole build.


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
    printed: PrintedPieces | None = None,
    is_reprint: bool = False,
) -> FolderChanges:
    """Writes files that state this fleet's ships or rules, and clears away those that contradict them.

    `is_comparison` says that they only set the fleet's variants beside the core rules.
    `printed` are the pieces of any aids among the files, which the folder then remembers.
    """
    origin = partial(made_from, fleet, folder, is_comparison)
    workspace, record = fleet.rules.workspace, None
    if printed and printed.aids:
        record = BuildRecord(
            fleet_identity(workspace, fleet.files, folder), not is_reprint, dict(printed.aids)
        )
    return write_output(folder, files, workspace, made_from=origin, renews=renews, build=record)


@uncollected()
def build(
    fleet: Fleet,
    folder: str | PathLike[str] | None = None,
    *,
    ships: str | Sequence[str] = (),
    changed: bool | Earlier = False,
    since: str | PathLike[str] | None = None,
    progress: Progress | None = None,
    **options: object,
) -> Built:
    """Writes the aids. `options` are the print options, which win over the fleet file's `print:`.

    `ships` and `changed` make it a reprint, as for `render`. Here `changed=True` compares with the fleet's
    last whole build, and `since` with the one in that folder.
    """
    target = folder_for(fleet, folder)
    rendering = Rendering(fleet, options, progress, ships, _earlier(fleet, target, changed, since))
    made = on_two_cores(rendering) if suits_two_cores(rendering) else on_one_core(rendering)
    if made is None:
        rendering = Rendering(fleet, options)
        made = on_one_core(rendering)
    changes = write_for(
        fleet, target, made.files, rendering.kinds, printed=made.printed, is_reprint=bool(rendering.reprint)
    )
    return Built(
        target / REPRINT if rendering.reprint else target,
        changes.files,
        rendering.documents,
        rendering.settings,
        rendering.notes,
        changes,
        rendering.reprint,
    )


def _earlier(
    fleet: Fleet, folder: Path, changed: bool | Earlier, since: str | PathLike[str] | None
) -> Earlier | None:
    if since is not None:
        return build_in(Path(since))
    if isinstance(changed, bool):
        return last_build(fleet, folder) if changed else None
    return changed
