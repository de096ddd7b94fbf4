"""What the command may do because the process is its own, and the Python API may not."""

import atexit
import os
import sys
from collections.abc import Callable

_STACK_SLOTS = 17_000  # Just over 128 KB, for which CPython takes 256 KB and leaves the rest to later calls.


def run_and_exit(program: Callable[[], None]) -> None:
    """Runs a Click program. If it succeeds, the system takes its memory back at once.

    Python would free a large build's objects one by one, for a tenth of the build's time.
    """
    has_succeeded = False

    def leave() -> None:
        if has_succeeded:
            sys.stdout.flush()
            sys.stderr.flush()
            os._exit(0)

    atexit.register(leave)  # Exit functions run last to first, so the libraries' own still do.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # Or it reads every package's metadata.
    try:
        _on_a_roomy_stack(program)
    except SystemExit as ending:
        has_succeeded = not ending.code
        raise


def _on_a_roomy_stack(program: Callable[[], None]) -> None:
    """Saves a twentieth of an everyday build, where CPython lacks the mend for its issue 142183.

    There, a call that passes the end of the stack's 16 KB maps more memory, and unmaps it as it returns.
    Nested imports do that thousands of times.
    """

    def call() -> None:
        program()

    call.__code__ = call.__code__.replace(co_stacksize=_STACK_SLOTS)
    call()
