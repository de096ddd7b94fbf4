"""The program that a limited process runs. It answers calls until its caller goes."""

import faulthandler
import os
import signal
from _thread import interrupt_main
from functools import cache, partial
from queue import SimpleQueue
from threading import Thread
from typing import Any

from aidgen.files import process_channel as channel
from aidgen.files.process_channel import Callback, Invocation, Reply

_LAST_SECONDS = 10  # Past a call's limit. It then ends itself, in case no caller is left to end it.


class Stopped(Exception):
    """Raised inside a call that has passed a limit, so that the call can say where it had got to."""


def _stop(*_: object) -> None:
    raise Stopped


class _Worker:
    def __init__(self) -> None:
        # The pipes move off standard input and output, so that no library can read or print into them.
        self.incoming, self.outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        nowhere = os.open(os.devnull, os.O_RDWR)
        os.dup2(nowhere, 0)
        os.dup2(nowhere, 1)
        self.inbox: SimpleQueue[bytes] = SimpleQueue()
        self.kept: list[object] = [self]  # So that the caller can reach `forget`.
        self.callback = cache(self._callback)

    def forget(self) -> None:
        del self.kept[1:]
        self.callback.cache_clear()

    def listen(self) -> None:
        for data in channel.received(self.incoming):
            if data == channel.STOP:
                interrupt_main(signal.SIGABRT)  # Runs the handler and sends no signal, so Windows has it too.
            else:
                self.inbox.put(data)
        os._exit(0)

    def serve(self) -> None:
        self._send(Reply(os.getpid()))
        while True:
            call: Invocation = self._receive()
            faulthandler.dump_traceback_later(max(0, call.seconds) + _LAST_SECONDS, exit=True)
            reply = channel.reply_to(call)
            faulthandler.cancel_dump_traceback_later()
            if call.keep and reply.error is None:
                self.kept.append(reply.result)
                reply = Reply(len(self.kept) - 1)
            self._send(reply)

    def _send(self, message: Invocation | Reply) -> None:
        channel.send(self.outgoing, channel.packed(message, _reference_to))

    def _receive(self) -> Any:
        return channel.unpacked(self.inbox.get(), self._referred_to)

    def _referred_to(self, reference: tuple[str, int]) -> object:
        kind, number = reference
        return self.kept[number] if kind == "kept" else self.callback(number)

    def _callback(self, number: int) -> Callback[..., Any]:
        return Callback(partial(self._call_back, _CallersFunction(number)))

    def _call_back(self, function: Any, /, *arguments: object, **named: object) -> Any:
        self._send(Invocation(function, arguments, named))
        return self._receive().outcome()


class _CallersFunction(int):
    """The number by which the caller knows one of its callbacks."""


def _reference_to(value: object) -> int | None:
    return int(value) if type(value) is _CallersFunction else None


def main() -> None:
    """Serves the caller at the other end of standard input and output."""
    worker = _Worker()
    signal.signal(signal.SIGABRT, _stop)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the caller's to act on.
    Thread(target=worker.listen, daemon=True).start()
    try:
        worker.serve()
    finally:
        os._exit(1)  # The listening thread holds the pipe, so Python cannot shut down in the usual way.
