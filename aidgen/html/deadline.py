"""A limit on layout time. WeasyPrint has none, and a few lines of CSS can take hours."""

import ctypes
import threading
from collections.abc import Iterator
from contextlib import contextmanager


class TooSlow(BaseException):
    """Not an `Exception`, so that no library on the way catches it and carries on."""


@contextmanager
def deadline(seconds: float) -> Iterator[None]:
    """Raises `TooSlow` in this thread. Unlike a signal, that works on Windows and in any thread."""
    thread, error = ctypes.c_ulong(threading.get_ident()), ctypes.py_object(TooSlow)
    timer = threading.Timer(seconds, ctypes.pythonapi.PyThreadState_SetAsyncExc, (thread, error))
    timer.daemon = True
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
