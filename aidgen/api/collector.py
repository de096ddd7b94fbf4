"""Python's garbage collector, which a large build would otherwise keep busy for a third of its time.

No other module touches it.
"""

import atexit
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from types import ModuleType

_SELDOM = 2_000_000  # New objects between collections, in a process that is ours alone.
_MANY = 500_000  # New objects that would make each later collection a long one.
_CACHED = type(lru_cache(print))
_LARGE_CACHE = 1024  # Entries. Smaller caches hold what every build needs, such as fonts and styles.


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
            forget_drawings()
        if was_on:
            gc.enable()


def _our_modules() -> list[ModuleType]:
    return [module for name, module in sys.modules.copy().items() if name.startswith("aidgen.")]


def forget_drawings() -> None:
    """Empties our large caches, so that the calling program neither keeps their layouts nor scans them."""
    for module in _our_modules():
        for value in vars(module).values():
            if isinstance(value, _CACHED) and (value.cache_info().maxsize or 0) >= _LARGE_CACHE:
                value.cache_clear()


def collect_seldom_until_exit() -> None:
    """For a command that has the process to itself and soon ends. It frees nothing at exit."""
    gc.set_threshold(_SELDOM)
    atexit.register(_leave_to_the_system)


def _leave_to_the_system() -> None:
    """Python would free our caches object by object, where the system takes all the memory back at once."""
    kept: list[object] = [vars(module).copy() for module in _our_modules()]
    kept.append(kept)  # Only a collection frees a cycle, and none looks at what is frozen.
    gc.freeze()
