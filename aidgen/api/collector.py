"""Python's garbage collector, which a large build would otherwise keep busy for a third of its time.

No other module touches it.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

from aidgen.drawing.caches import forget_drawings

_SELDOM = 2_000_000  # New objects between collections, in a process that is ours alone.
_MANY = 500_000  # New objects that would make each later collection a long one.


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
        elif was_on and gc.get_count()[0] > _MANY:
            forget_drawings()  # The calling program would keep them, and scan them at each collection.
        if was_on:
            gc.enable()


def collect_seldom() -> None:
    """For a command that has the process to itself and soon ends."""
    gc.set_threshold(_SELDOM)
