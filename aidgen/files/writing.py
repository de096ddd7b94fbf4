"""Putting finished files in an output folder. Every command that writes does it through `write_output`."""

import errno
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from os.path import lexists
from pathlib import Path
from typing import NamedTuple

from aidgen.files.output.interrupts import cleaning_up_first
from aidgen.files.output.lock import locked
from aidgen.files.output.plan import Fate, FolderPlanner, StagedFile, fate_of
from aidgen.files.output.record import OLD_RECORD, RECORD, BuildRecord, MadeFrom, digest
from aidgen.files.output.swapping import WORK, Move, finish_killed_swap, swap, work_folder
from aidgen.files.workspace import DiskWorkspace, Workspace
from aidgen.problems import InputError, Place, Problem, some_of

_RESERVED = re.compile(r"con|prn|aux|nul|com\d|lpt\d")  # Windows has no files of these names.
_DISK_FULL = (errno.ENOSPC, errno.EDQUOT)
_NAMED = 4  # How many files a line of the summary names.


class OutputFile(NamedTuple):
    """One finished file."""

    name: str  # Its path from the folder, with `/`.
    content: bytes
    kind: str  # The `FileSet` that it belongs to.


@dataclass(frozen=True)
class FolderChanges:
    """What a run did to a folder."""

    folder: Path
    files: list[Path]  # Those that it wrote.
    set_aside: dict[Path, Path]  # Each file that someone had changed or made, with its new name.
    outdated: dict[Path, Path]  # Each that no longer agrees with the rest, with where it now lies.
    removed: list[Path]  # Unchanged files of an earlier run that this one has no use for.

    def summary(self) -> list[str]:
        """Lines that tell the user what became of the files that were there."""
        lines = [
            f"Kept {old} as {new.name!r}, since it may hold changes of yours."
            for old, new in self.set_aside.items()
        ]
        if self.outdated:
            first = next(iter(self.outdated.values()))
            into = self.folder / first.relative_to(self.folder).parts[0]
            lines.append(f"Moved into {into}, as out of date: {_names_of(self.outdated)}.")
        if self.removed:
            lines.append(f"Removed, as no longer needed: {_names_of(self.removed)}.")
        return lines


def _names_of(files: Collection[Path]) -> str:
    return some_of([file.name for file in files], _NAMED)


def default_folder(files: Sequence[Path]) -> Path:
    """Where the output of these files goes, if the user does not say."""
    return Path("output") / files[0].stem


def file_name(text: str) -> str:
    """A user's text as part of a file name that is safe on any system."""
    name = re.sub(r"[\W_]+", "-", text.casefold())[:50].strip("-") or "unnamed"
    return f"{name}-file" if _RESERVED.fullmatch(name) else name


def page_names(stem: str, pages: int) -> list[str]:
    """Numbered with as many digits as keep them in order."""
    return [f"{stem}-{number:0{len(str(pages))}}" for number in range(1, pages + 1)]


def loose_files(files: Iterable[tuple[str, bytes]]) -> Iterator[OutputFile]:
    """Files that each stand alone, so that a later run replaces one only by writing the same name."""
    return (OutputFile(name, content, name) for name, content in files)


def write_files(folder: Path, files: Iterable[tuple[str, bytes]]) -> list[Path]:
    """`write_output`, for files that come from no file of the user's."""
    return write_output(folder, loose_files(files)).files


def write_output(
    folder: Path,
    files: Iterable[OutputFile],
    workspace: Workspace | None = None,
    *,
    made_from: Callable[[], MadeFrom] = MadeFrom,
    renews: Collection[str] = (),
    if_taken: str | None = None,
    build: BuildRecord | None = None,
) -> FolderChanges:
    """Writes all the files or none, and loses nothing that was there. Raises `InputError` if it cannot.

    No file that `workspace` has read is touched. `made_from` is asked once the last file has been made.
    `renews` names further kinds of file that the run replaces, though it may have none of them.
    With `if_taken`, a name that is in use is an error, and that is its hint.
    `build` is what the folder is to remember of the pieces that were printed.
    """
    try:
        with cleaning_up_first(), _made(folder), locked(folder):
            completed = finish_killed_swap(folder, _input_test(workspace))
            with work_folder(folder):
                staged = [_staged(folder, file, number) for number, file in enumerate(files)]
                planner = FolderPlanner(folder, staged, made_from(), renews, _input_test(workspace))
                plan = planner.plan(build)
                if if_taken:
                    _refuse_taken([folder / file.move.target for file in staged], if_taken)
                record = _staged(folder, OutputFile(RECORD, plan.record.as_bytes(), RECORD), len(staged))
                swap(folder, [*plan.moves, *(file.move for file in staged), record.move])
    except OSError as error:
        raise InputError(_cannot_write(error, folder)) from error
    return _changes(folder, [file.move.target for file in staged], [*completed, *plan.moves])


@contextmanager
def _made(folder: Path) -> Iterator[None]:
    """Makes the folder, and takes it away again if nothing comes of the run."""
    missing = [each for each in (folder, *folder.parents) if not lexists(each)]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    except BaseException:
        for each in missing:
            with suppress(OSError):
                each.rmdir()
        raise


def _input_test(workspace: Workspace | None) -> Callable[[Path], bool]:
    """Knows a file that was read by what the disk says of it, and so under any name or through any link."""
    reads = dict(workspace.reads) if workspace else {}
    stamps = {*reads.values(), *(workspace.stamp(path) for path in reads if workspace)} - {None}
    disk = DiskWorkspace()
    return lambda path: disk.stamp(path) in stamps


def _staged(folder: Path, file: OutputFile, number: int) -> StagedFile:
    waiting = f"{WORK}/new-{number}"
    (folder / waiting).write_bytes(file.content)
    return StagedFile(file.kind, Move(waiting, file.name, digest(file.content)))


def _refuse_taken(paths: Iterable[Path], hint: str) -> None:
    message = "this file is already there, so nothing was written"
    problems = [Problem(Place(str(path)), "file-exists", message, hint) for path in paths if lexists(path)]
    if problems:
        raise InputError(*problems)


def _changes(folder: Path, written: Sequence[str], moves: Iterable[Move]) -> FolderChanges:
    changes = FolderChanges(folder, [folder / name for name in written], {}, {}, [])
    for move in moves:
        if move.source.startswith(f"{WORK}/") or move.source in (RECORD, OLD_RECORD):
            continue
        old, new, fate = folder / move.source, folder / move.target, fate_of(move)
        if fate is Fate.SET_ASIDE:
            changes.set_aside[old] = new
        elif fate is Fate.OUTDATED:
            changes.outdated[old] = new
        elif not lexists(old):
            changes.removed.append(old)
    return changes


def disk_full(error: OSError, place: Place) -> Problem | None:
    """The problem to report, if this error means that a disk has no room."""
    if error.errno not in _DISK_FULL:
        return None
    return Problem(place, "disk-full", "the disk is full", "free some space, or use another disk with -o")


def _cannot_write(error: OSError, folder: Path) -> Problem:
    names = (str(name) for name in (error.filename, error.filename2) if name)
    place = Place(next((name for name in names if WORK not in name), str(folder)))
    hint = "close it in any viewer, or choose another folder with -o"
    other = Problem(place, "cannot-write", f"cannot write here: {error.strerror}", hint)
    return disk_full(error, Place(str(folder))) or other
