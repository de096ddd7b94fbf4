"""Places within an item of a list, which stay true when edits elsewhere in the file move that item."""

from typing import Any

from typing_extensions import override

from aidgen.files.located_data import Map, Seq
from aidgen.files.outline import Outlined
from aidgen.problems import DataPath, KeysPlace, Place, TextSpan


class MovingItem:
    """An item of a list under a top-level key. To move it, set its `path` and `line`."""

    def __init__(self, items: Seq, position: int, line: int, alone: Outlined) -> None:
        """Takes over the places of an item that starts at `line`. `alone` has it under its key's line."""
        self.path: DataPath = (*items.place.path, position)
        self.line, self._alone = line, alone
        self.value, self.place = items[position], self._moving(items.places[position])
        self._take_over(self.value)

    def span(self, path: DataPath, of_key: bool) -> TextSpan | None:
        """Where a value of this item or its key is now written."""
        return self._lowered(self._alone.span((path[0], 0, *path[2:]), of_key))

    def line_span(self, line: int) -> TextSpan | None:
        """What is written on one of its lines."""
        return self._lowered(self._alone.line_span(line - self.line + 2))

    def _lowered(self, span: TextSpan | None) -> TextSpan | None:
        lines = self.line - 2
        return span and span._replace(line=span.line + lines, end_line=span.end_line + lines)

    def _take_over(self, value: object) -> None:
        if isinstance(value, Map):
            value.places = {key: self._moving(place) for key, place in value.places.items()}
        elif isinstance(value, Seq):
            value.places = list(map(self._moving, value.places))
        else:
            return
        value.place = self._moving(value.place)
        for inner in value.values() if isinstance(value, Map) else value:
            if not isinstance(inner, str):
                self._take_over(inner)

    def _moving(self, place: Place) -> Place:
        if place.path[:2] != self.path:  # An alias repeats it from elsewhere.
            return place
        below = (place.line or self.line) - self.line
        return MovingPlace(place.file, self, below, place.path[2:], isinstance(place, KeysPlace))


class MovingPlace(Place):
    """A place that is so many lines and steps into an item."""

    __slots__ = ("_below", "_holds_keys", "_steps")
    finder: MovingItem

    def __init__(self, file: str, item: MovingItem, below: int, steps: DataPath, holds_keys: bool) -> None:
        self.file, self.within, self.finder = file, "", item
        self._below, self._steps, self._holds_keys = below, steps, holds_keys

    @property
    def line(self) -> int:  # type: ignore[override]
        """The line that it is on now."""
        return self.finder.line + self._below

    @property
    def path(self) -> DataPath:  # type: ignore[override]
        """The path that it has now."""
        return self.finder.path + self._steps

    @override
    def of_missing(self, key: str) -> Place:
        if not self._holds_keys:
            return self
        return MovingPlace(self.file, self.finder, self._below, (*self._steps, key), holds_keys=False)

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy, as another process gets, stays where it is."""
        return KeysPlace if self._holds_keys else Place, (self.file, self.line, "", self.path)
