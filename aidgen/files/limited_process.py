"""Running work that a swapped file controls in a process that is ended if it takes too much time or memory.

    with limited_process() as process:
        result = process.call(Allowance(seconds=5, memory=2**30), function, argument)

The function must be importable by name, and its arguments and result are pickled. A `Callback` among the
arguments runs in the caller. The process is a fresh Python, neither forked nor given the caller's `__main__`.
"""

import errno
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from operator import methodcaller
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, Any, Literal, NamedTuple, TypeVar, cast

from aidgen.files import process_channel as channel
from aidgen.files.process_channel import Callback, Invocation, Kept, Reply

T = TypeVar("T")
Resource = Literal["time", "memory"]

_PROGRAM = "import sys; sys.path[:] = sys.argv[1:]; from aidgen.files.process_worker import main; main()"
_LOOK_SECONDS = 0.01  # Between looks at the clock and the memory.
_START_SECONDS = 60
# Once it is told to stop, a call has this much more in which to say where it had got to.
_GRACE_SECONDS, _GRACE_MEMORY = 1, 2**30


class Allowance(NamedTuple):
    """What one call may take: seconds by the clock, and bytes beyond those that the process had before."""

    seconds: float
    memory: int


class OverLimit(Exception):
    """A call passed its allowance. `last_error` is what it raised on being stopped, if it had the time."""

    def __init__(self, resource: Resource, last_error: Exception | None = None) -> None:
        super().__init__(resource, last_error)
        self.resource, self.last_error = resource, last_error


class ProcessEnded(Exception):
    """The process ended with no answer, as when a library aborts."""


class ThisProcess:
    """Runs calls directly, with no limit. It is for trusted work, and for where no process can start."""

    def call(self, allowance: Allowance, function: Callable[..., T], *arguments: object) -> T:
        """What the function gives, or raises."""
        return function(*arguments)

    def keep(self, allowance: Allowance, function: Callable[..., object], *arguments: object) -> object:
        """Like `call`, but the result stays in the process. It is good only as an argument of later calls."""
        return function(*arguments)

    def forget(self) -> None:
        """Lets go of all that was kept, and of every callback. Raises `ProcessEnded` if it has ended."""

    def close(self) -> None:
        """Ends the process, if it is not this one."""


class LimitedProcess(ThisProcess):
    """A process for one thread's calls. After `OverLimit` or `ProcessEnded` it takes no more."""

    def __init__(self, environment: Mapping[str, str]) -> None:
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-c", _PROGRAM, *map(str, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**os.environ, **environment},
        )
        self._outgoing, self._incoming = (
            cast(IO[bytes], self._child.stdin),
            cast(IO[bytes], self._child.stdout),
        )
        self._inbox: SimpleQueue[bytes | None] = SimpleQueue()
        self._callbacks: dict[int, Callback[..., Any]] = {}
        self._gauge: _Gauge | None = None
        self._listener = Thread(target=self._listen, daemon=True)
        self._listener.start()

    def call(self, allowance: Allowance, function: Callable[..., T], *arguments: object) -> T:
        """What the function gives, or raises. Raises `OverLimit` or `ProcessEnded` if it does not finish."""
        return cast(T, self._run(Invocation(function, arguments, {}, allowance.seconds), allowance))

    def keep(self, allowance: Allowance, function: Callable[..., object], *arguments: object) -> object:
        """Like `call`, but the result stays in the process. It is good only as an argument of later calls."""
        return Kept(self._run(Invocation(function, arguments, {}, allowance.seconds, keep=True), allowance))

    def forget(self) -> None:
        """Lets go of all that was kept, and of every callback. Raises `ProcessEnded` if it has ended."""
        self.call(Allowance(_START_SECONDS, _GRACE_MEMORY), methodcaller("forget"), Kept(0))
        self._callbacks.clear()

    def close(self) -> None:
        """Ends the process, and waits until it has gone."""
        if self._gauge:
            self._gauge.kill()
        self._child.kill()
        with suppress(OSError):  # There may be bytes that it never read.
            self._outgoing.close()
        self._child.wait()
        self._listener.join()
        self._incoming.close()

    def _listen(self) -> None:
        try:
            for data in channel.received(self._incoming):
                self._inbox.put(data)
        finally:
            self._inbox.put(None)

    def _started(self) -> "_Gauge":
        """The process first gives its id. In a Windows venv, that of `Popen` is only a launcher's."""
        if self._gauge is None:
            greeting = self._next_message(_START_SECONDS)
            if not isinstance(greeting, Reply):
                raise ProcessEnded
            self._gauge = _Gauge(greeting.result)
        return self._gauge

    def _run(self, call: Invocation, allowance: Allowance) -> Any:
        gauge = self._started()
        self._send(call)
        gauge.reset()
        reply = self._reply(lambda: gauge.passed(allowance))
        if isinstance(reply, Reply):
            return reply.outcome()
        raise OverLimit(reply, self._stop(gauge))

    def _reply(self, passed: Callable[[], Resource | None]) -> Reply | Resource:
        """Answers callbacks until the call is over, or else has passed a limit."""
        while True:
            message = self._next_message(_LOOK_SECONDS)
            if isinstance(message, Reply):
                return message
            if resource := passed():
                return resource
            if message:
                self._send(channel.reply_to(message))

    def _stop(self, gauge: "_Gauge") -> Exception | None:
        """Ends the process, and gives what the call raised on being told to stop."""
        with closing(self), suppress(ProcessEnded):
            gauge.reset()
            self._write(channel.STOP)
            self._send(Reply(error=TimeoutError()))  # Wakes a call that is waiting for a callback.
            reply = self._reply(lambda: gauge.passed(Allowance(_GRACE_SECONDS, _GRACE_MEMORY)))
            return reply.error if isinstance(reply, Reply) else None
        return None

    def _next_message(self, seconds: float) -> Invocation | Reply | None:
        try:
            data = self._inbox.get(timeout=seconds)
        except Empty:
            return None
        if data is None:
            raise ProcessEnded
        return cast(Invocation | Reply, channel.unpacked(data, self._callbacks.__getitem__))

    def _send(self, message: Invocation | Reply) -> None:
        self._write(channel.packed(message, self._reference_to))

    def _write(self, data: bytes) -> None:
        try:
            channel.send(self._outgoing, data)
        except (OSError, ValueError) as error:  # The pipe is broken, or closed.
            raise ProcessEnded from error

    def _reference_to(self, value: object) -> tuple[str, int] | None:
        if type(value) is Callback:
            self._callbacks[id(value)] = value
            return "callback", id(value)
        return ("kept", value.number) if type(value) is Kept else None


class _Gauge:
    """Measures a process from outside, since only Linux lets one bound its own memory."""

    def __init__(self, process_id: int) -> None:
        import psutil

        self._gone = psutil.NoSuchProcess
        self._process = psutil.Process(process_id)
        self.reset()

    def reset(self) -> None:
        self._since, self._before = time.monotonic(), self._memory()

    def passed(self, allowance: Allowance) -> Resource | None:
        if time.monotonic() - self._since > allowance.seconds:
            return "time"
        return "memory" if self._memory() - self._before > allowance.memory else None

    def kill(self) -> None:
        with suppress(self._gone):
            self._process.kill()

    def _memory(self) -> int:
        with suppress(self._gone):
            return int(self._process.memory_info().rss)
        return 0


@contextmanager
def limited_process(environment: Mapping[str, str] | None = None) -> Iterator[ThisProcess]:
    """A process, with these further environment variables, that is gone when the block ends.

    Python in a browser can start none. There the calls run directly, and the page ends a worker that runs on.
    """
    try:
        process: ThisProcess = LimitedProcess(environment or {})
    except OSError as error:
        if error.errno != errno.ENOTSUP:
            raise
        process = ThisProcess()
    with closing(process):
        yield process
