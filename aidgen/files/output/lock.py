"""One writer at a time in a folder. The system drops the lock when its holder dies, and it leaves no file."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from aidgen.problems import Place, refusal

WAIT_SECONDS = 300
_RETRY_SECONDS = 0.05


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Waits for any other thread or process that is writing in the folder."""
    give_up = time.monotonic() + WAIT_SECONDS
    while (descriptor := _try_lock(folder)) is None:
        if time.monotonic() > give_up:
            message = f"another aidgen has been writing here for over {WAIT_SECONDS} seconds"
            raise refusal(Place(str(folder)), "folder-busy", message, "stop it, or choose another folder")
        time.sleep(_RETRY_SECONDS)
    try:
        yield
    finally:
        os.close(descriptor)


def _try_lock(folder: Path) -> int | None:
    """A descriptor that holds the lock until it is closed, or None if someone else has it."""
    if sys.platform == "win32":
        try:
            return os.open(folder / ".aidgen-lock", os.O_CREAT | os.O_EXCL | os.O_TEMPORARY)
        except FileExistsError:
            return None
    else:
        import fcntl

        descriptor = os.open(folder, os.O_RDONLY)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            os.close(descriptor)
            return None
        except OSError:
            pass  # Some network drives have no locks, which is no reason to write nothing on them.
        return descriptor
