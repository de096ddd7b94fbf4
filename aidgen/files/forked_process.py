"""Doing work on a second core, in a copy of this process, while this one goes on.

    with forked(work) as answer:
        other_work()
        result = answer()

The copy starts with all that this process holds, so only the result is pickled.
"""

import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import IO, TypeVar

T = TypeVar("T")


def can_fork() -> bool:
    """Whether there is a second core, and a copy would be safe: on Linux, in a process with one thread."""
    if sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2:
        return False
    try:
        return len(list(Path("/proc/self/task").iterdir())) == 1  # Libraries' own threads count too.
    except OSError:
        return False


@contextmanager
def forked(work: Callable[[], T]) -> Iterator[Callable[[], T | None]]:
    """Gives a function that waits for the result. That is None if the work failed, or could not start."""
    reading, writing = os.pipe()
    with os.fdopen(reading, "rb") as incoming:
        with os.fdopen(writing, "wb") as outgoing:
            child = _started(work, incoming, outgoing)
        try:
            yield partial(_answer, incoming)
        finally:
            if child:
                with suppress(ProcessLookupError, ChildProcessError):  # The calling program may reap it.
                    os.kill(child, signal.SIGKILL)
                    os.waitpid(child, 0)


def _started(work: Callable[[], object], incoming: IO[bytes], outgoing: IO[bytes]) -> int | None:
    """The copy's process number. The copy itself never returns, and runs none of our exit functions."""
    try:
        child = os.fork()
    except OSError:
        return None
    if child:
        return child
    try:
        incoming.close()  # Or, if the first process were killed, this one would wait for ever to write.
        outgoing.write(pickle.dumps(work()))
        outgoing.close()
    finally:
        os._exit(0)


def _answer(incoming: IO[bytes]) -> T | None:
    try:
        return pickle.load(incoming)  # type: ignore[no-any-return]
    except (EOFError, pickle.UnpicklingError):
        return None
