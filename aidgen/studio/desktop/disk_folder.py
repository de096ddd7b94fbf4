"""A folder on this machine."""

import errno
import os
import secrets
from collections import deque
from contextlib import suppress
from pathlib import Path
from shutil import copymode

from typing_extensions import override

from aidgen.files.workspace import DiskWorkspace, Workspace
from aidgen.studio.folder import Folder

MOST_FOLDERS = 200
DEEPEST = 3


def _entries(folder: Path) -> tuple[list[Path], list[Path]]:
    """A folder's folders and files, without those that are hidden or that aidgen has printed into."""
    _, folders, files = next(os.walk(folder), ("", [], []))
    folders = [name for name in folders if name != "output" and not (folder / name).is_symlink()]
    return _not_hidden(folder, folders), _not_hidden(folder, files)


def _not_hidden(folder: Path, names: list[str]) -> list[Path]:
    return [folder / name for name in sorted(names) if name[0] != "."]


class DiskFolder(Folder):
    """Saves by renaming, so that no reader and no power cut meets half a file."""

    def __init__(self, root: Path) -> None:
        super().__init__(root)
        self._made: set[Path] = set()  # The folders that were made to hold a file go with their last one.

    @override
    def workspace(self) -> Workspace:
        return DiskWorkspace()

    @property
    @override
    def described(self) -> str:
        return f"Your work is saved in {self.root}."

    @override
    def files(self) -> list[Path]:
        """It may be a home folder, so only the first folders of the first levels are looked into."""
        found: list[Path] = []
        waiting = deque([self.root])
        for _ in range(MOST_FOLDERS):
            if waiting:
                folders, files = _entries(waiting.popleft())
                found += files
                waiting += (each for each in folders if len(each.parts) - len(self.root.parts) <= DEEPEST)
        return [file for file in found if not file.is_symlink() or self.holds(file)]

    @override
    def put(self, path: Path, content: bytes | None) -> None:
        real = path.resolve()  # A link stays a link.
        if real.exists() and not os.access(real, os.W_OK):  # A rename would pay no heed to this.
            raise OSError(errno.EACCES, "the file is read-only")
        if content is None:
            real.unlink()
            self._remove_empty_folders(real.parent)
            return
        self._made.update(each for each in real.parents if not each.exists())
        real.parent.mkdir(parents=True, exist_ok=True)
        waiting = real.with_name(f".aidgen-{secrets.token_hex(4)}")
        try:
            with waiting.open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if real.exists():
                copymode(real, waiting)
            waiting.replace(real)
        finally:
            waiting.unlink(missing_ok=True)

    def _remove_empty_folders(self, folder: Path) -> None:
        with suppress(OSError):  # It holds something else.
            while folder in self._made:
                folder.rmdir()
                self._made.remove(folder)
                folder = folder.parent
