"""The one folder that the studio has opened: which names lie in it, and saving them."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from aidgen.files.workspace import Workspace, is_built_in
from aidgen.problems import COMMAND_LINE, InputError, Place, quoted, refusal

LONGEST_NAME = 200


class FileChange(NamedTuple):
    """One file before and after an edit. None is a file that is not there."""

    path: Path
    before: bytes | None
    after: bytes | None

    def undone(self) -> "FileChange":
        """The change that takes this one back."""
        return FileChange(self.path, self.after, self.before)


class ChangedElsewhere(Exception):
    """A file is no longer what an edit was made on."""


class NotSaved(Exception):
    """The disk or the browser's store would not take a file. It carries the reason, in words."""


class Folder(ABC):
    """Where the user's files are kept."""

    def __init__(self, root: Path) -> None:
        self.root = root

    @abstractmethod
    def workspace(self) -> Workspace:
        """A new workspace over these files, which has read none yet."""

    @abstractmethod
    def put(self, path: Path, content: bytes | None) -> None:
        """Replaces or removes one file, whole or not at all. Raises `OSError` if it cannot."""

    @property
    @abstractmethod
    def described(self) -> str:
        """A sentence that tells the user where their work is kept."""

    def files(self) -> list[Path]:
        """The files in the folder and under it that are not hidden, in order."""
        return list(filter(self.holds, self.workspace().files_in(self.root, deep=True)))

    def holds(self, path: Path) -> bool:
        """Whether a path leads to a file in this folder that is not hidden, with any links followed."""
        workspace = self.workspace()
        real, root = workspace.real(path), workspace.real(self.root)
        if not real.is_relative_to(root) or real == root or is_built_in(real):
            return False
        return not any(part.startswith(".") for part in real.relative_to(root).parts)

    def path_of(self, name: str) -> Path:
        """The file that the page names. Raises `InputError` unless it is in this folder."""
        as_windows = PureWindowsPath(name)
        is_plain = not as_windows.anchor and ".." not in as_windows.parts and ":" not in name
        if not (
            is_plain and name.isprintable() and len(name) <= LONGEST_NAME and self.holds(self.root / name)
        ):
            raise refusal(COMMAND_LINE, "outside-folder", f"{quoted(name)} is not in the studio's folder")
        return self.root / name

    def name_of(self, path: Path) -> str:
        """What the page calls a file."""
        return path.relative_to(self.root).as_posix() if path.is_relative_to(self.root) else str(path)

    def free_path(self, wanted: Path) -> Path:
        """This path if nothing has it, or else the first of `NAME (2)`, `NAME (3)`... that is free."""
        workspace = self.workspace()
        numbered = (wanted if n == 1 else wanted.with_stem(f"{wanted.stem} ({n})") for n in count(1))
        return next(path for path in numbered if not (workspace.is_file(path) or workspace.is_folder(path)))

    def content(self, path: Path) -> bytes | None:
        """A file as it is now, or None if it is not there. Raises `InputError` if it cannot be read."""
        workspace = self.workspace()
        return workspace.read_bytes(path) if workspace.is_file(path) else None

    def save(self, changes: Sequence[FileChange]) -> None:
        """Makes all these changes or none. Raises `ChangedElsewhere`, `NotSaved` or `InputError`."""
        for path, before, _ in changes:
            if not self.holds(path):
                raise outside(path)
            if self.content(path) != before:
                raise ChangedElsewhere
        for done, change in enumerate(changes):
            try:
                self.put(change.path, change.after)
            except OSError as error:
                self._take_back(changes[:done])
                raise NotSaved(f"{self.name_of(change.path)}: {error.strerror or error}") from error

    def _take_back(self, changes: Sequence[FileChange]) -> None:
        for change in reversed(changes):
            with suppress(OSError):
                self.put(change.path, change.before)


def outside(path: Path) -> InputError:
    """The refusal to write a file that is not the studio's."""
    message = f"{path.name} is not in the studio's folder, so it is not changed from here"
    return refusal(Place(str(path)), "outside-folder", message)
