"""What the command may do because the process is its own, and the Python API may not."""

import atexit
import os
import sys
from collections.abc import Callable

from aidgen.api.roomy_stack import on_a_roomy_stack


def run_and_exit(program: Callable[[], None]) -> None:
    """Runs a Click program. If it succeeds, the system takes its memory back at once.

    Python would free a large build's million objects one by one.
    """
    has_succeeded = False

    def leave() -> None:
        if has_succeeded:
            for stream in filter(None, (sys.stdout, sys.stderr)):  # One that was closed is None.
                stream.flush()
            os._exit(0)

    atexit.register(leave)  # Exit functions run last to first, so the libraries' own still do.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # Or it reads every package's metadata.
    try:
        on_a_roomy_stack(program)
    except SystemExit as ending:
        has_succeeded = not ending.code
        raise
