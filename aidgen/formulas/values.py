"""The values that formulas work on. All are hashable, so equal ships can share their drawings."""

from collections.abc import Hashable, Iterable, Mapping
from fractions import Fraction
from functools import cached_property
from typing import Any, Self

from aidgen.problems import UnplacedError, suggestion

LIST_NUMBER = "list_number"  # What a part that sizes its own track has: the key of its repeat.


class FormulaError(UnplacedError):
    """A formula cannot give a value. Whoever ran it adds the place."""

    def __init__(self, message: str, hint: str = "", code: str = "formula-failed", missing: str = "") -> None:
        super().__init__(message, hint, code)
        self.missing = missing


class NoShip(FormulaError):
    """A formula reads a ship's stat where there is no ship, as on a card."""


class Unknown(Exception):
    """A blank sheet has no value for this name."""


def no_such(name: object, known: Iterable[str]) -> FormulaError:
    """The error for a name that a scope lacks, with the nearest that it has."""
    hint = suggestion(str(name), list(known))
    return FormulaError(f"nothing is called {name!r} here", hint, "unknown-name", str(name))


class Record(dict[str, Any]):
    """Named values that never change, such as one part of a ship. Two are equal if they print alike."""

    def __missing__(self, name: str) -> Any:
        raise no_such(name, self)

    @cached_property
    def _contents(self) -> frozenset[tuple[str, Hashable]]:
        return frozenset(zip(self, exact_forms(tuple(self.values())), strict=True))

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(self._contents)

    def __eq__(self, other: object) -> bool:
        return self._contents == other._contents if isinstance(other, Record) else super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other


class PrintsAsName:
    """A value that holds others, but prints as its `name`."""


class Choice(str):
    """Compares as its key, prints as its name, and has the attributes that the rule file gives it."""

    attributes: Record

    def __new__(cls, key: str, attributes: Mapping[str, Any]) -> Self:
        """The choice with this key."""
        choice = super().__new__(cls, key)
        choice.attributes = Record(attributes)
        return choice

    def __getitem__(self, name: Any) -> Any:
        return self.attributes[name] if isinstance(name, str) else super().__getitem__(name)


class Grid(tuple[Record, ...]):
    """The parts on a grid. Those that damage has removed are only in `lost`."""

    lost: tuple[Record, ...] = ()

    @cached_property
    def cells(self) -> frozenset[tuple[int, int]]:
        """The row and column of each part."""
        return frozenset((part["row"], part["column"]) for part in self)

    def __eq__(self, other: object) -> bool:
        return super().__eq__(other) is True and self.lost == getattr(other, "lost", ())

    def __hash__(self) -> int:
        return super().__hash__()


_INEXACT = frozenset((bool, Choice, tuple))


def exact_form(value: Any) -> Hashable:
    """A key for a cache. Python takes `True` for 1 and a choice for its key, but they print differently."""
    kind = type(value)
    if kind is bool:
        return bool, value
    if kind is Choice:
        return Choice, value, value.attributes
    if kind is tuple:
        return tuple, exact_forms(value)
    return value  # type: ignore[no-any-return]


def exact_forms(values: tuple[Any, ...]) -> tuple[Hashable, ...]:
    """The `exact_form` of each."""
    if _INEXACT.isdisjoint(map(type, values)):
        return values
    return tuple([exact_form(value) if type(value) in _INEXACT else value for value in values])


def show(value: Any) -> str:
    """A value as the paper prints it."""
    if type(value) is str:
        return value
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int):
        return str(value).replace("-", "−")
    if isinstance(value, Fraction):
        return _signed_decimal(value)
    if isinstance(value, tuple | str) and not isinstance(value, PrintsAsName | Choice):
        return str(value) if isinstance(value, str) else ", ".join(map(show, value))
    return "" if value is None else show(value["name"])


def _signed_decimal(value: Fraction) -> str:
    return ("−" if value < 0 else "") + _decimal(abs(value))


def _decimal(size: Fraction) -> str:
    """Exact if three places will do. If not, a fraction under one stays so, and the rest take two."""
    if 1000 % size.denominator:
        if size < 1:
            return str(size)
        size = Fraction(int(size * 100 + Fraction(1, 2)), 100)
    return f"{int(size)}.{int(size % 1 * 1000):03}".rstrip("0").rstrip(".")


def whole(value: Any, what: str, most: int) -> int:
    """A count that a formula gave."""
    if not isinstance(value, int | Fraction) or value != int(value) or value < 0:
        hint = "use ceil(), floor() or max(0, ...)"
        raise FormulaError(f"{what} must be a whole number, 0 or more, not {show(value)!r}", hint)
    if value > most:
        raise FormulaError(f"{int(value):,} {what} is over the limit of {most:,}", code="too-large")
    return int(value)


def plain_data(value: Any) -> Any:
    """A value as JSON holds it. A choice is its key."""
    if isinstance(value, Fraction):
        return float(value)
    if isinstance(value, tuple):
        return [plain_data(item) for item in value]
    if type(value) is dict or isinstance(value, Record):
        return {name: plain_data(item) for name, item in value.items()}
    return str(value) if isinstance(value, str) else value if isinstance(value, int | None) else show(value)
