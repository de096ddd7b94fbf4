"""The messages between aidgen and a limited process: pickles, in which some objects stay behind."""

import io
import pickle
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import IO, Any, Generic, NamedTuple, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")
STOP = b""  # The message that asks the process to give up its call.
_LENGTH_BYTES = 8


class Callback(Generic[P, T]):
    """A function that stays in the caller's process. The limited process can call it there."""

    def __init__(self, function: Callable[P, T]) -> None:
        self.function = function

    def __call__(self, *arguments: P.args, **named: P.kwargs) -> T:
        """Gives what the function gives, and raises what it raises."""
        return self.function(*arguments, **named)


class Kept:
    """Stands for an object that stays in the limited process. As an argument, it arrives as that object."""

    def __init__(self, number: int) -> None:
        self.number = number


class Invocation(NamedTuple):
    """Asks the other side to run a function."""

    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    named: dict[str, Any]
    seconds: float = 0  # How long the caller will wait.
    keep: bool = False  # Whether the result stays there.


class Reply(NamedTuple):
    """What a call gave, or what it raised."""

    result: Any = None
    error: Exception | None = None

    def outcome(self) -> Any:
        """The result. Raises the error if there was one."""
        if self.error is not None:
            raise self.error
        return self.result


def reply_to(call: Invocation) -> Reply:
    """Runs the call. An error that a pickle cannot carry goes as its description."""
    try:
        return Reply(call.function(*call.arguments, **call.named))
    except Exception as error:
        with suppress(Exception):
            return Reply(error=pickle.loads(pickle.dumps(error)))
        return Reply(error=RuntimeError(repr(error)))


def packed(message: Invocation | Reply, reference_to: Callable[[object], object | None]) -> bytes:
    """The message as bytes. An object for which `reference_to` gives something goes as that reference."""

    class Packer(pickle.Pickler):
        def persistent_id(self, value: object) -> object | None:
            return reference_to(value)

    Packer(output := io.BytesIO(), pickle.HIGHEST_PROTOCOL).dump(message)
    return output.getvalue()


def unpacked(data: bytes, referred_to: Callable[[Any], object]) -> Any:
    """The message again, with an object for each reference."""

    class Unpacker(pickle.Unpickler):
        def persistent_load(self, reference: Any) -> object:
            return referred_to(reference)

    return Unpacker(io.BytesIO(data)).load()


def send(pipe: IO[bytes], data: bytes) -> None:
    """Writes one message."""
    pipe.write(len(data).to_bytes(_LENGTH_BYTES) + data)
    pipe.flush()


def received(pipe: IO[bytes]) -> Iterator[bytes]:
    """Each whole message, until the other side closes the pipe or ends."""
    while len(head := pipe.read(_LENGTH_BYTES)) == _LENGTH_BYTES:
        length = int.from_bytes(head)
        data = pipe.read(length)
        if len(data) < length:
            return
        yield data
