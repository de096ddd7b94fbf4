"""Deciding what becomes of the files that an output folder holds, when a run brings new ones."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from enum import Enum, auto
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from aidgen.files.output.names import FolderNames, can_hold
from aidgen.files.output.record import (
    OLD_RECORD,
    PACK_NAME,
    PACKS,
    RECORD,
    REPRINT,
    UNKNOWN,
    UNKNOWN_ORIGIN,
    BuildRecord,
    FileSet,
    MadeFrom,
    OutputRecord,
    digest_at,
    listed_packs,
    read_record,
    stays_inside,
)
from aidgen.files.output.swapping import WORK, Move
from aidgen.files.output.unrecorded import looks_like_ours, printed_files
from aidgen.problems import InputError, Place, refusal


class Fate(Enum):
    """What becomes of a file that is in the folder."""

    STAYS = auto()
    REMOVED = auto()  # It is recorded and unchanged, or the same as the file that replaces it.
    SET_ASIDE = auto()  # It may hold someone's work, so it stays in the folder under another name.
    OUTDATED = auto()


class StagedFile(NamedTuple):
    """A new file that waits in the work folder."""

    kind: str
    move: Move


class FolderPlan(NamedTuple):
    """All that must be done before the new files can move in."""

    moves: list[Move]
    record: OutputRecord  # As it will be afterwards.


class FolderPlanner:
    """Applies the rules of output folders to one run's files."""

    def __init__(
        self,
        folder: Path,
        staged: Sequence[StagedFile],
        made_from: MadeFrom,
        renews: Collection[str],
        is_input: Callable[[Path], bool],
    ) -> None:
        self.folder, self.staged, self.now, self.is_input = folder, staged, made_from, is_input
        self.renews = {*renews, *(file.kind for file in staged)}
        self.names = FolderNames(folder, [file.move.target for file in staged])
        self.moves: list[Move] = []
        self.record = read_record(folder)

    def plan(self, build: BuildRecord | None = None) -> FolderPlan:
        """Raises `InputError` if a new file would take the place of an input or a folder."""
        replaced = dict(self._replaced())
        sets, seen = [], set[str]()
        for earlier in self._earlier_sets():
            present = {name: was for name, was in self._present(earlier) if name not in seen}
            seen.update(present)
            sets.append(self._plan_for(replace(earlier, digests=present), replaced))
        for name, new in replaced.items():
            if name not in seen:
                self._clear_unrecorded(name, new)
        for name in (RECORD, OLD_RECORD):
            self._clear(name, Fate.REMOVED)
        kept = (each for each in sets if each.digests)
        builds = build.after(self.record.builds) if build else self.record.builds
        return FolderPlan(self.moves, OutputRecord(1, (*kept, *self._new_sets()), builds))

    def _earlier_sets(self) -> list[FileSet]:
        """What the record has, and then what aidgen wrote here without one."""
        recorded = self.record.sets
        names = [*listed_packs(self.folder), *([] if recorded else printed_files(self.folder))]
        origin = self.now if names and self._repeats_last_build() else UNKNOWN_ORIGIN
        packs = {name: UNKNOWN for name in names if PACK_NAME.fullmatch(name)}
        others = {name: UNKNOWN for name in names if name not in packs}
        return [*recorded, FileSet(PACKS, origin, packs), FileSet("unrecorded", origin, others)]

    def _repeats_last_build(self) -> bool:
        """Whether the new files are here already. Only the sheets among them show both ships and rules."""
        has_sheets = any(file.kind.startswith("sheets/") for file in self.staged)
        return has_sheets and all(digest_at(self.folder / name) == new for _, (_, name, new) in self.staged)

    def _replaced(self) -> Iterator[tuple[str, str]]:
        """The name of each file that is in a new one's place, with the new one's digest."""
        for _, (_, name, new) in self.staged:
            path = self.folder / name
            if not can_hold(self.folder, name):
                raise _in_the_way(path.parent, "this is a link or a file, where aidgen needs a folder")
            if self.is_input(path):
                message = "this is one of the files that were read, so nothing was written over it"
                raise refusal(Place(str(path)), "is-input", message, "choose another place with -o")
            if found := self.names.on_disk(name):
                if not _is_file_or_link(path):
                    raise _in_the_way(path, "this is not a file")
                yield found, new

    def _present(self, earlier: FileSet) -> Iterator[tuple[str, str]]:
        """Those of a set's files that are still here and may be moved, with their recorded digests."""
        for name, was in earlier.digests.items():
            hidden = any(part.startswith(".") for part in name.split("/"))
            found = None if hidden or not stays_inside(self.folder, name) else self.names.on_disk(name)
            if found and _is_file_or_link(self.folder / found) and not self.is_input(self.folder / found):
                yield found, was

    def _plan_for(self, earlier: FileSet, replaced: Mapping[str, str]) -> FileSet:
        """Plans for one recorded set, and gives what stays of it."""
        staying = {}
        for name, was in earlier.digests.items():
            fate = self._fate_if_unchanged(earlier, name in replaced)
            if fate is Fate.STAYS:
                staying[name] = was
            elif was == UNKNOWN:
                self._clear_unrecorded(name, replaced.get(name))
            else:
                unchanged = digest_at(self.folder / name) in (was, replaced.get(name))
                self._clear(name, fate if unchanged else Fate.SET_ASIDE)
        return replace(earlier, digests=staying)

    def _fate_if_unchanged(self, earlier: FileSet, is_replaced: bool) -> Fate:
        if REPRINT in self.renews:  # It takes the place of the last one, and leaves all else as it is.
            return Fate.REMOVED if is_replaced or earlier.kind == REPRINT else Fate.STAYS
        if earlier.made_from.is_another_fleet(self.now):
            return Fate.OUTDATED
        renewed = earlier.kind in self.renews
        if is_replaced or (renewed and earlier.kind == PACKS):  # A dropped seat's pack is of use to nobody.
            return Fate.REMOVED
        if earlier.disagrees_with(self.now):
            return Fate.OUTDATED
        return Fate.REMOVED if renewed else Fate.STAYS

    def _clear_unrecorded(self, name: str, new: str | None) -> None:
        path = self.folder / name
        if digest_at(path) == new:
            self._clear(name, Fate.REMOVED)
        else:
            self._clear(name, Fate.OUTDATED if looks_like_ours(path) else Fate.SET_ASIDE)

    def _clear(self, name: str, fate: Fate) -> None:
        found = digest_at(self.folder / name)
        if found is None:
            return
        if fate is Fate.SET_ASIDE:
            target = self.names.unused(name, "kept")
        elif fate is Fate.OUTDATED:
            target = self.names.in_outdated(name)
        else:
            target = f"{WORK}/old-{len(self.moves)}"
        self.moves.append(Move(name, target, found))

    def _new_sets(self) -> list[FileSet]:
        by_kind: dict[str, dict[str, str]] = {}
        for kind, move in self.staged:
            by_kind.setdefault(kind, {})[move.target] = move.digest
        return [FileSet(kind, self.now, digests) for kind, digests in by_kind.items()]


def fate_of(move: Move) -> Fate:
    """What a planned move does to the file that it takes out of the way."""
    if move.target.startswith(f"{WORK}/"):
        return Fate.REMOVED
    beside = PurePosixPath(move.source).parent == PurePosixPath(move.target).parent
    return Fate.SET_ASIDE if beside else Fate.OUTDATED


def _is_file_or_link(path: Path) -> bool:
    return path.is_symlink() or path.is_file()


def _in_the_way(path: Path, why: str) -> InputError:
    hint = "move it, or choose another folder with -o"
    return refusal(Place(str(path)), "cannot-write", f"cannot write here: {why}", hint)
