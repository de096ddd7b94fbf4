"""A game's look-up data: maps and lists of any depth, which formulas read by key."""

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from typing import Any, Self

from aidgen.files.scalars import Number, number
from aidgen.formulas.values import LIST_NUMBER, FormulaError, PrintsAsName, Record, show
from aidgen.problems import suggestion

NO_ENTRY = "no-entry"  # The code for a number that some data does not list.


class Data(tuple[Any, ...], PrintsAsName):
    """A map, whose values a loop runs through in order. Each knows its own `key` and `name`."""

    key: str
    entries: Mapping[str, Any]

    def __new__(cls, key: str, entries: Mapping[str, Any]) -> Self:
        """The map that stands under this key."""
        data = super().__new__(cls, entries.values())
        data.key, data.entries = key, entries
        return data

    def __getitem__(self, wanted: Any) -> Any:
        name = key_text(wanted)
        if name in self.entries:
            return self.entries[name]
        if name == "key":
            return key_value(self.key)
        if name == "name":
            return self.key[:1].upper() + self.key[1:].replace("_", " ").replace("-", " ")
        shown, code = (repr(name), "unknown-name") if number(name) is None else (name, NO_ENTRY)
        raise FormulaError(f"{self.key} has no entry for {shown}", suggestion(name, self.entries), code)

    def __contains__(self, wanted: object) -> bool:
        return key_text(wanted) in self.entries

    def at_most(self, figure: Number) -> Any:
        """The entry with the greatest key that is not above this figure."""
        keys = [key for key in self._by_number if key <= figure]
        if not keys:
            message = f"{self.key} has no entry for {show(figure)} or less"
            raise FormulaError(message, "add one, or limit the stat", NO_ENTRY)
        return self._by_number[max(keys)]

    def at_least(self, figure: Number) -> Any:
        """The entry with the least key that is not below this figure, or None."""
        keys = [key for key in self._by_number if key >= figure]
        return self._by_number[min(keys)] if keys else None

    @cached_property
    def _by_number(self) -> dict[Number, Any]:
        entries = {number(key): entry for key, entry in self.entries.items()}
        return {key: entry for key, entry in entries.items() if key is not None}

    def __eq__(self, other: object) -> bool:
        """It equals its key, and so a choice that was made of it. However deep it is, this costs nothing."""
        return self is other or (isinstance(other, str) and other == self.key)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = object.__hash__  # So that no cache takes it for its key, which prints differently.


class DataList(tuple[Any, ...]):
    """A list in the data. Unlike one that a formula makes, it may stand within another."""


def keys_within(values: Iterable[Any]) -> Iterator[str]:
    """The keys of every map among these values of the data, at any depth."""
    for value in values:
        if isinstance(value, Data):
            yield from value.entries
        if isinstance(value, tuple):
            yield from keys_within(value)


def key_value(key: str) -> Number | str:
    """A key as formulas see it: a number if it is written as one."""
    value = number(key)
    return key if value is None else value


def key_text(value: Any) -> str:
    """What a value is as a key: a choice or an entry of the data is its own key, and a number its digits."""
    if isinstance(value, Data):
        return value.key
    if isinstance(value, Record) and LIST_NUMBER in value:
        return str(value[LIST_NUMBER])
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, Fraction):
        return f"{float(value):.12g}"
    if isinstance(value, str | int):
        return str(value)
    raise FormulaError("a key is a word or a number", "use an attribute of it, such as its `key` or `type`")
