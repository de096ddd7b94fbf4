"""Maps and lists that remember where each of their values was written."""

from collections.abc import Iterable, Sequence
from typing import Any

from aidgen import limits
from aidgen.problems import InputError, Place, Problem, refusal


class Map(dict[str, Any]):
    """A set of keys as it was read. Its values are text, None, or more of `Map` and `Seq`."""

    __slots__ = ("place", "places")

    def __init__(self, place: Place) -> None:
        self.place = place
        self.places: dict[str, Place] = {}

    def put(self, key: str, value: Any, place: Place) -> None:
        """Sets a value, with where it was written."""
        self[key] = value
        self.places[key] = place

    def at(self, key: str) -> Place:
        """Where a key was written or, if it is missing, where it belongs."""
        return self.places.get(key) or self.place.of_missing(key)

    def copy(self) -> "Map":
        """A shallow copy that keeps the places."""
        copy = Map(self.place)
        copy.update(self)
        copy.places = self.places.copy()
        return copy

    def only(self, keys: Iterable[str]) -> "Map":
        """A shallow copy with those of these keys that are present, in this order."""
        copy = Map(self.place)
        for key in keys:
            if key in self:
                copy.put(key, self[key], self.at(key))
        return copy

    def without(self, *keys: str) -> "Map":
        """A shallow copy that lacks these keys."""
        return self.only(key for key in self if key not in keys)

    def overlaid(self, other: "Map") -> "Map":
        """A copy at the other's place, in which each of the other's entries replaces ours."""
        merged = Map(other.place)
        merged.update(self | other)
        merged.places = other.places | {key: self.at(key) for key in self if key not in other}
        return merged


class Seq(list[Any]):
    """A list as it was read."""

    __slots__ = ("place", "places")

    def __init__(self, place: Place) -> None:
        self.place = place
        self.places: list[Place] = []

    def add(self, value: Any, place: Place) -> None:
        """Appends an item, with where it was written."""
        self.append(value)
        self.places.append(place)

    def placed(self) -> Iterable[tuple[Any, Place]]:
        """Each item with its place."""
        return zip(self, self.places, strict=True)


def located(value: Any, place: Place) -> Any:
    """Ordinary Python data as read data: all of it text, and all of it at one place."""
    if value is None or isinstance(value, (Map, Seq)):
        return value
    if isinstance(value, dict):
        entries = Map(place)
        for key, entry in value.items():
            entries.put(str(key), located(entry, place), place)
        return entries
    if isinstance(value, (list, tuple)):
        items = Seq(place)
        for item in value:
            items.add(located(item, place), place)
        return items
    return str(value).lower() if isinstance(value, bool) else str(value)


def place_of(data: Map, path: Sequence[str | int]) -> Place:
    """The place of the deepest part of this path that the data holds."""
    place = data.place
    node: Any = data
    for step in path:
        if isinstance(node, Map) and isinstance(step, str) and step in node:
            place, node = node.at(step), node[step]
        elif isinstance(node, Seq) and isinstance(step, int) and step < len(node):
            place, node = node.places[step], node[step]
    return place


def too_deep(place: Place) -> InputError:
    """The refusal of data that is nested past the limit."""
    message = f"nested past the limit of {limits.NESTING} levels"
    return refusal(place, "too-deep", message, "look for a bracket or a tag that is never closed")


def too_many_values(place: Place) -> InputError:
    """The refusal of a file that holds too many values."""
    message = f"this file holds more than the limit of {limits.VALUES:,} values"
    return refusal(place, "too-large", message, "split it into several files")


def too_long(items: Seq) -> InputError:
    """The refusal of a list that has too many items."""
    message = f"this list has more than the limit of {limits.LIST_ITEMS:,} items"
    return refusal(items.place, "too-large", message, f"a fleet may have up to {limits.SHIPS:,} ships")


def repeated_key(key: str, place: Place, entries: Map) -> Problem:
    """The problem of a key that `entries` has already."""
    hint = f"it is also on line {entries.at(key).line}; keep one"
    return Problem(place, "repeated-key", f"{key!r} is given twice", hint)


def empty_file(file: str) -> InputError:
    """The refusal of a file with nothing in it."""
    return refusal(Place(file), "empty-file", "this file is empty", "`aidgen new GAME` writes a starter")
