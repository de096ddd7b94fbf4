"""Ctrl+C and a request to end, while files are being written. The handlers are put back afterwards."""

import signal
import threading
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager

_SIGNALS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]


def cleaning_up_first() -> AbstractContextManager[None]:
    """A signal that would end the process at once lets the block's `finally` clauses run, and then does."""
    return _caught([each for each in _SIGNALS if signal.getsignal(each) is signal.SIG_DFL], unwind=True)


def uninterrupted() -> AbstractContextManager[None]:
    """A signal takes effect only when the block has ended."""
    return _caught([each for each in _SIGNALS if signal.getsignal(each) is not None], unwind=False)


@contextmanager
def _caught(signals: Sequence[int], unwind: bool) -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():  # No other may set a handler.
        yield
        return
    received: list[int] = []

    def note(number: int, _: object) -> None:
        received.append(number)
        if unwind:
            raise SystemExit(128 + number)

    handlers = {number: signal.signal(number, note) for number in signals}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        for number in dict.fromkeys(received):
            signal.raise_signal(number)
