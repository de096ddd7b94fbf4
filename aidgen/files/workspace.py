"""Where files come from. Every read goes through a workspace, which alone decides what a file may name."""

import os
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import replace
from os.path import normpath, realpath
from pathlib import Path
from typing import NamedTuple, Self

from typing_extensions import override

from aidgen import limits
from aidgen.files import machine
from aidgen.files.builtin import TEMPLATES
from aidgen.files.text import decoded
from aidgen.problems import Place, Problem, refusal, suggestion

_NAMES_COMPARED = 50


class Stamp(NamedTuple):
    """A file's size, and something that differs after each save."""

    size: int
    version: object


def beside(place: Place, name: str) -> Path:
    """Where a name points. A path in a file is relative to that file."""
    return Path(place.file).parent / name.replace("\\", "/")


def is_built_in(path: Path) -> bool:
    """Whether a file is one of those that come with aidgen."""
    return path.is_absolute() and Path(realpath(path)).is_relative_to(TEMPLATES)


class Workspace(ABC):
    """The user's files, with the built-in templates beside them."""

    uses_processes = False
    """Whether reading a file that could run away may start a process, to hold it to the limits."""

    def __init__(self) -> None:
        self.reads: dict[Path, Stamp | None] = {}
        """Each file that was asked for, as it stood just before. None is one that was missing."""
        self.warnings: dict[Path, list[Problem]] = {}
        """For each file that was read as text, a warning if its letters are a guess."""
        self.named_folders: tuple[Path, ...] = ()
        self._were_folders: dict[Path, bool] = {}
        self._listings: dict[tuple[Path, bool], list[Path]] = {}
        self._unreadable: set[Path] = set()  # Another program's lock can go with no save.

    @abstractmethod
    def real(self, path: Path) -> Path:
        """The one spelling of a path, with any links followed."""

    @abstractmethod
    def stamp(self, path: Path) -> Stamp | None:
        """None if there is no such file."""

    @abstractmethod
    def _is_folder(self, path: Path) -> bool: ...

    @abstractmethod
    def _files_in(self, folder: Path, deep: bool) -> list[Path]: ...

    @abstractmethod
    def _content(self, path: Path) -> bytes: ...

    def is_folder(self, path: Path) -> bool:
        """Whether the path is a folder."""
        found = self._is_folder(path)
        self._were_folders.setdefault(path, found)
        return found

    def files_in(self, folder: Path, deep: bool = False) -> list[Path]:
        """The files in a folder, in order. With `deep`, also those in the folders under it."""
        found = self._files_in(folder, deep)
        self._listings.setdefault((folder, deep), found)
        return found

    def font_folders(self) -> list[Path]:
        """The folders of installed fonts."""
        return []

    def settings_folder(self) -> Path | None:
        """Where the user's own settings are kept, if anywhere."""
        return None

    def with_named(self, files: Iterable[Path]) -> Self:
        """The same files and the same `reads`, once the user has named these and so opened their folders."""
        opened = copy(self)
        opened.named_folders = (*self.named_folders, *(file.parent for file in files))
        return opened

    def is_within(self, path: Path, folders: Iterable[Path]) -> bool:
        """Whether a path leads into one of these folders, or to a built-in template."""
        allowed = (TEMPLATES, *folders)
        # On Windows, following a path such as //host/share would contact that host.
        drives = {"", *(folder.absolute().drive.casefold() for folder in allowed)}
        if "\0" in str(path) or path.drive.casefold() not in drives:
            return False
        real = self.real(path)
        return any(real.is_relative_to(self.real(folder)) for folder in allowed)

    def allows(self, path: Path, named_at: Place) -> bool:
        """Whether a file may name this path. The user, on the command line, may name any."""
        if named_at.is_command_line:
            return "\0" not in str(path)
        return self.is_within(path, [Path(named_at.file).parent, *self.named_folders])

    def locate(self, name: str, named_at: Place, is_font: bool = False) -> Path:
        """The path of a picture, template, include or font. Raises `InputError` if it is not allowed."""
        path = beside(named_at, name)
        if self.allows(path, named_at) or (is_font and self.is_within(path, self.font_folders())):
            return path
        message = f"{name!r} lies outside the folder of this file"
        raise refusal(named_at, "outside-folder", message, "copy it into that folder, and name it from there")

    def is_file(self, path: Path) -> bool:
        """Whether there is such a file. A missing one counts as read, since its coming changes the result."""
        found = self.stamp(path)
        if found is None:
            self.reads.setdefault(path, None)
        return found is not None

    def read_bytes(self, path: Path, named_at: Place | None = None, most: int = limits.FILE_BYTES) -> bytes:
        """A file's content. A fault is reported where the file was named, or else at the file."""
        place, name = Place(str(path)), "this file"
        if named_at and not named_at.is_command_line:
            place, name = named_at, str(path)
        try:
            found = self.stamp(path)
            self.reads.setdefault(path, found)
            if found is None:
                raise refusal(place, "missing-file", f"cannot find {name}", self._hint_for_missing(path))
            if found.size > most:
                message = f"{name} is over the limit of {most >> 20} MB"
                raise refusal(place, "too-large", message, "use a smaller file, or several")
            return self._content(path)
        except OSError as error:
            self._unreadable.add(path)
            raise refusal(place, "unreadable-file", f"cannot read {name}: {error.strerror}") from error

    def read_text(self, path: Path, named_at: Place | None = None) -> str:
        """A file's text, whatever its encoding and line ends."""
        text, warnings = decoded(self.read_bytes(path, named_at), str(path))
        self.warnings[path] = [replace(each, hint="if that is wrong, save it as UTF-8") for each in warnings]
        return text

    def warnings_besides(self, known: Iterable[Problem]) -> list[Problem]:
        """The warnings about the text read so far, less those for the places of problems that are known."""
        told = {(problem.place, problem.code) for problem in known}
        found = (each for warnings in self.warnings.values() for each in warnings)
        return [each for each in found if (each.place, each.code) not in told]

    def changed(self) -> set[Path]:
        """The files and folders that were asked for, and have been saved, made, removed or freed since."""
        files = {path for path, found in self.reads.items() if self.stamp(path) != found}
        folders = {path for path, found in self._were_folders.items() if self._is_folder(path) != found}
        listed = {asked[0] for asked, found in self._listings.items() if self._files_in(*asked) != found}
        return files | folders | listed | set(filter(self._can_be_read, self._unreadable))

    def _can_be_read(self, path: Path) -> bool:
        try:
            self._content(path)
        except OSError:
            return False
        return True

    def forget(self, path: Path) -> None:
        """Makes the next reading of a file the one that `changed` goes by."""
        self.reads.pop(path, None)
        self.warnings.pop(path, None)
        self._unreadable.discard(path)

    def folders_asked_for(self) -> set[Path]:
        """The folders in which a save could change what this workspace has given."""
        files = [*self.reads, *self._were_folders]
        return {file.parent for file in files} | {folder for folder, _ in self._listings}

    def _hint_for_missing(self, path: Path) -> str:
        if self.is_folder(path):
            return "name a file, not a folder"
        alike = [
            file.name for file in self.files_in(path.parent) if path.suffix and file.suffix == path.suffix
        ]
        return suggestion(path.name, alike[:_NAMES_COMPARED]) if alike else "check the name and the folder"


class DiskWorkspace(Workspace):
    """This machine's files."""

    uses_processes = True

    @override
    def real(self, path: Path) -> Path:
        return Path(realpath(path))

    @override
    def stamp(self, path: Path) -> Stamp | None:
        if not os.path.isfile(path):  # noqa: PTH113 - Unlike Path's, it takes a name that is far too long.
            return None
        try:
            found = path.stat()
        except OSError:  # It went in between, as when an editor saves by renaming.
            return None
        return Stamp(found.st_size, (found.st_mtime_ns, found.st_ctime_ns, found.st_ino))

    @override
    def _is_folder(self, path: Path) -> bool:
        return os.path.isdir(path)  # noqa: PTH112

    @override
    def _files_in(self, folder: Path, deep: bool) -> list[Path]:
        found = folder.glob("**/*" if deep else "*") if self._is_folder(folder) else ()
        return sorted(path for path in found if self.stamp(path))

    def _content(self, path: Path) -> bytes:
        return path.read_bytes()

    @override
    def font_folders(self) -> list[Path]:
        return machine.font_folders()

    @override
    def settings_folder(self) -> Path:
        return machine.settings_folder()


class MemoryWorkspace(Workspace):
    """Files held in memory, as `{name: text or bytes}`. Of the disk, it reads only the built-in templates."""

    def __init__(self, files: Mapping[str, str | bytes]) -> None:
        super().__init__()
        self._disk = DiskWorkspace()
        self._files: dict[Path, bytes] = {}
        for name, content in files.items():
            self.write(name, content)

    def write(self, name: str | os.PathLike[str], content: str | bytes) -> None:
        """Adds a file, or replaces one."""
        data = content.encode(errors="surrogatepass") if isinstance(content, str) else bytes(content)
        self._files[self.real(Path(os.fspath(name).replace("\\", "/")))] = data

    @override
    def real(self, path: Path) -> Path:
        return Path(normpath(Path("/") / path))

    @override
    def stamp(self, path: Path) -> Stamp | None:
        if (content := self._files.get(self.real(path))) is not None:
            return Stamp(len(content), content)
        return self._disk.stamp(path) if self._on_disk(path) else None

    @override
    def _is_folder(self, path: Path) -> bool:
        if self._on_disk(path):
            return self._disk._is_folder(path)
        return any(self.real(path) in file.parents for file in self._files)

    @override
    def _files_in(self, folder: Path, deep: bool) -> list[Path]:
        if self._on_disk(folder):
            return self._disk._files_in(folder, deep)
        real = self.real(folder)
        under = (file.relative_to(real) for file in self._files if real in file.parents)
        return sorted(folder / name for name in under if deep or len(name.parts) == 1)

    def _content(self, path: Path) -> bytes:
        return self._files[self.real(path)] if self.real(path) in self._files else self._disk._content(path)

    def _on_disk(self, path: Path) -> bool:
        return path.is_absolute() and self.real(path).is_relative_to(TEMPLATES)
