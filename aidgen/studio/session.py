"""What lasts from one request to the next: the folder, and the fleets that pages have open in it."""

import secrets
from collections.abc import Callable
from pathlib import Path
from typing import Any, Protocol, TypeVar, runtime_checkable

from aidgen.files.workspace import Workspace
from aidgen.studio.folder import Folder
from aidgen.studio.launch import Launch
from aidgen.studio.open_fleet import OpenFleet

T = TypeVar("T")
MOST_OPEN = 6


@runtime_checkable
class Closable(Protocol):
    """Something that a tab keeps running, such as a process."""

    def close(self) -> None:
        """Ends it."""


class Session:
    """One run of the studio."""

    def __init__(self, folder: Folder, launch: Launch) -> None:
        self.folder, self.launch = folder, launch
        self.workspace = folder.workspace()
        """For reading what belongs to no fleet. It is renewed when any of that changes."""
        self.is_wanted_elsewhere: Callable[[], bool] = lambda: False
        """Whether another request is waiting, which long work should give way to."""
        self.news = secrets.token_hex(4)
        """It changes whenever a file does."""
        self._open: dict[str, OpenFleet] = {}
        self._kept: dict[object, Any] = {}

    @property
    def first_fleet(self) -> str | None:
        """What the page calls the files on the command line."""
        return self.folder.name_of(self.launch.files[0]) if self.launch.files else None

    def opened(self, name: str) -> OpenFleet:
        """The fleet of this name. Raises `InputError` if that is not in the folder."""
        found = self._open.pop(name, None) or OpenFleet(self.folder, self._launch_of(name))
        self._open[name] = found
        if len(self._open) > MOST_OPEN:
            del self._open[next(iter(self._open))]
        return found

    def _launch_of(self, name: str) -> Launch:
        if name == self.first_fleet or not self.launch.editable:
            return self.launch
        return Launch(files=[self.folder.path_of(name)])

    def kept(self, make: Callable[[], T]) -> T:
        """The session's one object of a class, for a tab that must remember something."""
        if make not in self._kept:
            self._kept[make] = make()
        found: T = self._kept[make]
        return found

    def workspaces(self) -> list[Workspace]:
        """All that know what has been read."""
        return [self.workspace, *(each.workspace for each in self._open.values())]

    def follow_files(self) -> None:
        """Catches up with every save, ours or another program's."""
        changed = [each.follow_files() for each in self._open.values()]
        if self.workspace.changed():
            self.workspace = self.folder.workspace()
            changed.append(True)
        if any(changed):
            self.announce()

    def announce(self) -> None:
        """Has every page look again."""
        self.news = secrets.token_hex(4)

    def watched_files(self) -> set[Path]:
        """Every file that has been asked for."""
        return {path for workspace in self.workspaces() for path in workspace.reads}

    def close(self) -> None:
        """Lets go of whatever a tab has kept running."""
        for each in self._kept.values():
            if isinstance(each, Closable):
                each.close()
