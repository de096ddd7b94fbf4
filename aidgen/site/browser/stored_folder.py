"""The user's files, as the browser's store last gave them."""

from functools import lru_cache
from pathlib import Path

from typing_extensions import override

from aidgen.files.workspace import MemoryWorkspace, Stamp, Workspace
from aidgen.studio.folder import Folder

ROOT = Path("/fleets")


class _StoredFiles(MemoryWorkspace):
    """It sees the folder's later saves. The built-in files never change here, so each is asked for once."""

    def __init__(self, files: dict[Path, bytes]) -> None:
        super().__init__({})
        self._files = files

    @override
    def real(self, path: Path) -> Path:
        return _real(path)

    @override
    def stamp(self, path: Path) -> Stamp | None:
        return _built_in_stamp(path) or super().stamp(path)


_NO_FILES = MemoryWorkspace({})
_real = lru_cache(maxsize=4096)(_NO_FILES.real)
_built_in_stamp = lru_cache(maxsize=4096)(_NO_FILES.stamp)


class StoredFolder(Folder):
    """A save changes only memory. The worker then stores it, or has it taken back."""

    def __init__(self) -> None:
        super().__init__(ROOT)
        self._files: dict[Path, bytes] = {}
        self._as_stored: dict[Path, bytes | None] = {}

    @property
    @override
    def described(self) -> str:
        return "Your fleets are kept in this browser, on this device, and are sent nowhere."

    @override
    def workspace(self) -> Workspace:
        return _StoredFiles(self._files)

    @override
    def put(self, path: Path, content: bytes | None) -> None:
        self._as_stored.setdefault(_real(path), self._files.get(_real(path)))
        self._set(_real(path), content)

    def receive(self, name: str, content: bytes | None) -> None:
        """Takes in a file as the store has it."""
        self._set(self.root / name, content)

    def unstored(self) -> dict[str, bytes | None]:
        """What has been saved since the last `settle`, by name."""
        return {self.name_of(path): self._files.get(path) for path in self._as_stored}

    def settle(self, was_stored: bool) -> None:
        """Keeps those saves, or takes them back."""
        if not was_stored:
            for path, content in self._as_stored.items():
                self._set(path, content)
        self._as_stored.clear()

    def _set(self, path: Path, content: bytes | None) -> None:
        if content is None:
            self._files.pop(path, None)
        else:
            self._files[path] = content
