"""A way round CPython's issue 142183, which costs an everyday build a twentieth of its time.

Where that is not mended, a call that passes the end of the stack's 16 KB maps more memory, and unmaps it as
it returns. Nested imports do that thousands of times.
"""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")
_SLOTS = 17_000  # Just over 128 KB, for which CPython takes 256 KB and leaves the rest to the calls within.


def on_a_roomy_stack(work: Callable[[], T]) -> T:
    """What the work gives."""

    def call() -> T:
        return work()

    call.__code__ = call.__code__.replace(co_stacksize=_SLOTS)
    return call()
