"""Python's garbage collector, which a large build would otherwise keep busy for a third of its time.

No other module touches it.
"""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager

_SELDOM = 2_000_000  # New objects between collections, in a process that is ours alone.


@contextmanager
def uncollected() -> Iterator[None]:
    """For work that makes millions of objects and keeps nearly all of them. It restores what it found."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if gc.get_threshold()[0] == _SELDOM:
            gc.freeze()  # Or the first collection would go through all that was made, and free nothing.
        if was_on:
            gc.enable()


def collect_seldom_until_exit() -> None:
    """For a command that has the process to itself and soon ends. It also skips the collection at exit."""
    gc.set_threshold(_SELDOM)
    atexit.register(gc.freeze)
