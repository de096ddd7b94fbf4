"""The kinds of value that an option can take. Each reads what was typed, and describes itself to editors.

`--help` is made from these, so they import the libraries that they need only when they read a value.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

T = TypeVar("T", covariant=True)
Typed = str | list[object] | dict[str, object]
"""A value as a file or the command line gives it. Numbers and switches are still text."""
_ANY_TEXT = ["string", "number", "boolean"]


def mismatch(message: str, hint: str = "", code: str = "wrong-value") -> ValueError:
    """The error for a value that cannot be read."""
    from aidgen.files.mismatch_words import Mismatch

    return Mismatch(message, hint, code)


def _wrong_type(expected: str, value: object) -> ValueError:
    from aidgen.problems import quoted

    return mismatch(f"it must be {expected}, not {quoted(value)}", code="wrong-type")


class ValueKind(ABC, Generic[T]):
    """What an option takes. A form can choose its control by the subclass."""

    @abstractmethod
    def read(self, value: Typed) -> T:
        """The value that this means. Raises `Mismatch` if it means none."""

    @abstractmethod
    def schema(self) -> dict[str, object]:
        """The JSON Schema of what may be written."""


class OnOrOff(ValueKind[bool]):
    """A switch."""

    def read(self, value: Typed) -> bool:
        """Takes `true`, `yes`, `on` or `1`, and their opposites."""
        from aidgen.files.scalars import switch

        text = str(value)
        on = {"1": True, "t": True, "0": False, "f": False}.get(text.lower(), switch(text))
        if on is None:
            raise _wrong_type("true or false", value)
        return on

    def schema(self) -> dict[str, object]:
        """A boolean."""
        return {"type": "boolean"}


class WholeNumber(ValueKind[int]):
    """A whole number within bounds."""

    def __init__(self, least: int, most: int) -> None:
        self.least, self.most = least, most

    def read(self, value: Typed) -> int:
        """Refuses a fraction, and a number out of bounds."""
        from aidgen.files.scalars import number

        found = number(str(value))
        if not isinstance(found, int):
            raise _wrong_type("a whole number", value)
        if not self.least <= found <= self.most:
            raise mismatch(f"{found} is out of range", f"give a number from {self.least} to {self.most}")
        return found

    def schema(self) -> dict[str, object]:
        """An integer, with its bounds."""
        return {"type": "integer", "minimum": self.least, "maximum": self.most}


class Length(ValueKind[float]):
    """A length within bounds, in millimetres."""

    def __init__(self, least: float, most: float) -> None:
        self.least, self.most = least, most

    def read(self, value: Typed) -> float:
        """Takes any unit of length, or none for millimetres."""
        from aidgen.files import sizes

        length = sizes.length(str(value))
        if not self.least <= length <= self.most:
            hint = f"give a length from {self.least:g} to {self.most:g} mm"
            raise mismatch(f"{value!r} is out of range", hint)
        return length

    def schema(self) -> dict[str, object]:
        """A number, or text with a unit."""
        return {"type": ["string", "number"]}


class OneOf(ValueKind[str]):
    """One word from a list."""

    def __init__(self, *choices: str) -> None:
        self.choices = choices

    def read(self, value: Typed) -> str:
        """Takes the word in any letter case, with spaces or underscores for its hyphens."""
        from aidgen.files.scalars import fold
        from aidgen.problems import quoted, suggestion

        by_spelling = {fold(choice): choice for choice in self.choices}
        if fold(str(value)) not in by_spelling:
            hint = suggestion(str(value), self.choices)
            raise mismatch(f"{quoted(value)} is unknown", hint, "unknown-choice")
        return by_spelling[fold(str(value))]

    def schema(self) -> dict[str, object]:
        """The list of words."""
        return {"type": "string", "enum": list(self.choices)}


class SomeOf(ValueKind[tuple[str, ...]]):
    """One or more words from a list."""

    def __init__(self, *choices: str) -> None:
        self.choices = choices

    def read(self, value: Typed) -> tuple[str, ...]:
        """Takes a list, or words with commas between them. A repeated word counts once."""
        words = value.split(",") if isinstance(value, str) else value
        if not isinstance(words, list):
            raise _wrong_type("a list", value)
        if not words:
            raise mismatch("this list is empty", f"choose from {', '.join(self.choices)}")
        one = OneOf(*self.choices)
        return tuple(dict.fromkeys(one.read(str(word)) for word in words))

    def schema(self) -> dict[str, object]:
        """Text or a list, with the words offered."""
        return {"type": ["string", "array"], "examples": list(self.choices)}


class NameOrPath(ValueKind[str]):
    """A file's path, or the name of something built in."""

    def __init__(self, *names: str) -> None:
        self.names = names

    def read(self, value: Typed) -> str:
        """Takes any text. Whoever opens the file says if it is missing."""
        if not isinstance(value, str):
            raise _wrong_type("text", value)
        return value

    def schema(self) -> dict[str, object]:
        """Text, with the built-in names offered."""
        return _offering(_ANY_TEXT, self.names)


class Parsed(ValueKind[T]):
    """Text in a form of its own, such as a size, which a function reads."""

    def __init__(self, parse: Callable[[Typed], T], *examples: str) -> None:
        self.parse, self.examples = parse, examples

    def read(self, value: Typed) -> T:
        """Whatever the function makes of it."""
        return self.parse(value)

    def schema(self) -> dict[str, object]:
        """Text or a list, with the examples offered."""
        return _offering([*_ANY_TEXT, "array"], self.examples)


def _offering(types: list[str], examples: Sequence[str]) -> dict[str, object]:
    return {"type": types, "examples": list(examples)} if examples else {"type": types}
