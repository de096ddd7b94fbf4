"""Finding files in an output folder, and unused names there, whether or not the disk heeds letter case."""

import unicodedata
from collections.abc import Collection
from itertools import count
from os.path import lexists
from pathlib import Path, PurePosixPath

from aidgen.files.output.record import stays_inside

OUTDATED = "outdated"


def _folded(name: str) -> str:
    """The one spelling of the names that Windows or macOS takes for the same."""
    return unicodedata.normalize("NFC", name).casefold()


class FolderNames:
    """The names in a folder and under it, as they are now and as the plan gives them out."""

    def __init__(self, folder: Path, promised: Collection[str]) -> None:
        self.folder, self.promised = folder, set(map(_folded, promised))
        self.listings: dict[PurePosixPath, dict[str, list[str]]] = {}

    def _alike(self, name: str) -> list[str]:
        path = PurePosixPath(name)
        if path.parent not in self.listings:
            inner = self.folder / path.parent
            listing = self.listings[path.parent] = {}
            for entry in inner.iterdir() if inner.is_dir() else ():
                listing.setdefault(_folded(entry.name), []).append(str(path.parent / entry.name))
        return self.listings[path.parent].get(_folded(path.name), [])

    def on_disk(self, name: str) -> str | None:
        """How the disk spells the file that this name opens, if there is one."""
        if not lexists(self.folder / name):
            return None
        alike = self._alike(name)
        return name if name in alike or not alike else alike[0]

    def unused(self, name: str, label: str = "") -> str:
        """`cards (label).pdf`, with a number after the label if that is taken."""
        path = PurePosixPath(name)
        labels = (label if number == 1 else f"{label} {number}".strip() for number in count(1))
        tries = (str(path.with_stem(f"{path.stem} ({each})")) if each else name for each in labels)
        found = next(each for each in tries if _folded(each) not in self.promised and not self._alike(each))
        self.promised.add(_folded(found))
        return found

    def in_outdated(self, name: str) -> str:
        """An unused name in `outdated/`, or in `outdated-2/` if a file or a link is in the way of that."""
        tries = (f"{OUTDATED}/{name}" if each == 1 else f"{OUTDATED}-{each}/{name}" for each in count(1))
        return self.unused(next(each for each in tries if can_hold(self.folder, each)))


def can_hold(folder: Path, name: str) -> bool:
    """Whether the way to this name leads through real folders, or through those that can be made."""
    parents = (folder / parent for parent in PurePosixPath(name).parents[:-1])
    return stays_inside(folder, name) and all(each.is_dir() or not lexists(each) for each in parents)
