"""A folder on this machine."""

import errno
import os
import secrets
from pathlib import Path
from shutil import copymode

from typing_extensions import override

from aidgen.files.workspace import DiskWorkspace, Workspace
from aidgen.studio.folder import Folder


class DiskFolder(Folder):
    """Saves by renaming, so that no reader and no power cut meets half a file."""

    @override
    def workspace(self) -> Workspace:
        return DiskWorkspace()

    @override
    def put(self, path: Path, content: bytes | None) -> None:
        real = path.resolve()  # A link stays a link.
        if real.exists() and not os.access(real, os.W_OK):  # A rename would pay no heed to this.
            raise OSError(errno.EACCES, "the file is read-only")
        if content is None:
            real.unlink()
            return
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
