"""Waiting for a save to any file that a drawing asked for.

The system's news of a folder only says when to look. The workspace's stamps say whether a file has changed,
so a save in place, a save by rename and a save during a drawing are all alike.
"""

from contextlib import suppress
from pathlib import Path
from threading import Event

from watchfiles import watch

from aidgen.files.workspace import DiskWorkspace, Workspace

SETTLE_MS = 5  # A save is several events. They are over once there has been none for this long.
LONGEST_SAVE_MS = 100
LOOK_ANYWAY_MS = 500  # A network drive sends no news, and none comes before the watch has begun.


class WatchedWorkspace(DiskWorkspace):
    """Also notes what it was asked of folders, since a game is one, and so are its variants."""

    def __init__(self) -> None:
        super().__init__()
        self.were_folders: dict[Path, bool] = {}
        self.listings: dict[tuple[Path, bool], list[Path]] = {}

    def is_folder(self, path: Path) -> bool:
        """Whether the path is a folder."""
        found = super().is_folder(path)
        self.were_folders.setdefault(path, found)
        return found

    def files_in(self, folder: Path, deep: bool = False) -> list[Path]:
        """The files in a folder, in order."""
        found = super().files_in(folder, deep)
        self.listings.setdefault((folder, deep), found)
        return found

    def changed(self) -> bool:
        """Whether a file has changed, a folder has come or gone, or one that was listed has other files."""
        return (
            super().changed()
            or any(self.is_folder(path) != found for path, found in list(self.were_folders.items()))
            or any(self.files_in(*asked) != found for asked, found in list(self.listings.items()))
        )


def wait_for_save(workspace: Workspace, interrupted: Event) -> None:
    """Returns once a file in `workspace.reads` has been saved, made or removed, or the event is set."""
    while not (interrupted.is_set() or workspace.changed()):
        with suppress(OSError):  # A folder has just gone, or the system has no more watches to give.
            _watch_folders(workspace, interrupted)
            continue
        interrupted.wait(LOOK_ANYWAY_MS / 1000)


def _watch_folders(workspace: Workspace, interrupted: Event) -> None:
    """Returns on a save, and also when a missing folder comes, as that must then be watched too."""
    folders = _folders(workspace)
    for news in watch(
        *folders,
        watch_filter=None,
        recursive=False,
        step=SETTLE_MS,
        debounce=LONGEST_SAVE_MS,
        rust_timeout=LOOK_ANYWAY_MS,
        yield_on_timeout=True,
        stop_event=interrupted,
        ignore_permission_denied=True,
    ):
        if workspace.changed() or (news and _folders(workspace) != folders):
            return


def _folders(workspace: Workspace) -> set[Path]:
    """The nearest folder that exists above each file, and above the file that it links to."""
    folders = set()
    for path in list(workspace.reads):
        with suppress(ValueError, OSError):  # No file can have this name, or be reached by it.
            for file in (path.absolute(), workspace.real(path)):
                existing = [folder for folder in file.parents if folder.is_dir()]
                folders.update(existing[:1])
    return folders
