"""Which files a drawing read, and whether any has been saved since.

Comparing stamps, rather than listening to folders, misses no save that lands during a drawing, and
treats alike a save in place, a save by rename, a linked file and a network drive.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any

Stamp = tuple[int, int, int, int] | None
_CODE = (".py", ".pyc", ".so", ".pyd")


def stamp(file: Path) -> Stamp:
    try:
        found = file.stat()
    except (OSError, ValueError):
        return None
    return found.st_mtime_ns, found.st_ctime_ns, found.st_size, found.st_ino


class Stamps(dict[Path, Stamp]):
    """Files, each as it stood just before it was first read."""

    def note(self, *files: Path) -> None:
        for file in files:
            self.setdefault(file.absolute(), stamp(file))

    def now(self) -> dict[Path, Stamp]:
        return {file: stamp(file) for file in self}

    def changed(self) -> bool:
        return self.now() != self


_noting: ContextVar[tuple[Stamps, ...]] = ContextVar("noting", default=())


def _opened(event: str, details: tuple[Any, ...]) -> None:
    if event == "open" and (takers := _noting.get()):
        name, _, flags = details
        if not isinstance(name, int) and not flags & (os.O_WRONLY | os.O_RDWR):
            file = Path(os.fsdecode(name))
            for stamps in takers if file.suffix not in _CODE and os.path.isfile(file) else ():  # noqa: PTH113
                stamps.note(file)


@cache
def _listen() -> None:
    sys.addaudithook(_opened)


@contextmanager
def noting(stamps: Stamps) -> Iterator[Stamps]:
    """Notes every file that this thread opens to read, whichever stage or library opens it."""
    _listen()
    before = _noting.set((*_noting.get(), stamps))
    try:
        yield stamps
    finally:
        _noting.reset(before)
