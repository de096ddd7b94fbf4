"""The process in which a user's template runs, kept from one drawing to the next."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from aidgen.html.process import ReusedProcess


class SpareProcess:
    """Two drawings that take turns cannot share a process, so each borrows one until it ends."""

    def __init__(self) -> None:
        self._all: list[ReusedProcess] = []
        self._idle: list[ReusedProcess] = []

    @contextmanager
    def borrowed(self) -> Iterator["ReusedProcess"]:
        """One that no other drawing is using."""
        from aidgen.html.process import ReusedProcess

        if not self._idle:
            self._all.append(ReusedProcess())
            self._idle.append(self._all[-1])
        process = self._idle.pop()
        try:
            yield process
        finally:
            self._idle.append(process)

    def close(self) -> None:
        """Ends them all."""
        for process in self._all:
            process.close()
