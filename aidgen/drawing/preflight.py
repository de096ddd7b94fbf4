"""The check before printing. It reads only the display list, and each shared group only once."""

from collections.abc import Iterator
from typing import NamedTuple

from aidgen.drawing.colours import WHITE, contrast
from aidgen.drawing.items import POINT, Field, Group, Item, Path, Place, Text, leaves
from aidgen.drawing.shapes import Bounds, Outline, union

LEAST_CONTRAST = 3
LEAST_BOX = 3
_SLACK = 0.02


class Fault(NamedTuple):
    code: str
    message: str


class _Extent(NamedTuple):
    ink: Bounds | None
    text: Bounds | None
    faults: tuple[Fault, ...]


def text_bounds(text: Text) -> Bounds:
    em = text.size * POINT
    return text.x, text.y - 0.72 * em, text.x + text.width, text.y + 0.18 * em


def _meet(a: Bounds, b: Bounds) -> bool:
    return a[0] < b[2] - _SLACK and b[0] < a[2] - _SLACK and a[1] < b[3] - _SLACK and b[1] < a[3] - _SLACK


def _texts(item: Item) -> Iterator[tuple[Text, Bounds]]:
    for leaf, at in leaves(Group(0, 0, [item])):
        if isinstance(leaf, Text):
            left, top, right, bottom = box = text_bounds(leaf)
            if at.turn % 90:  # A slanted letter's upright box is too big, so only its core counts.
                x, y, reach = (left + right) / 2, (top + bottom) / 2, min(right - left, bottom - top) / 6
                box = x - reach, y - reach, x + reach, y + reach
            yield leaf, at.bounds(box)


class Preflight:
    def __init__(self) -> None:
        self._extents: dict[Group, _Extent] = {}
        self._faint: dict[tuple[Group, str], tuple[Fault, ...]] = {}

    def faults(self, group: Group, within: Bounds, edge: Outline | None = None) -> list[Fault]:
        """Ink must stay `within`, and text inside the `edge` of a piece that is not a rectangle."""
        ink, _, found = self._extent(group)
        faults = [*found, *self._too_faint(group, WHITE)]
        if ink and union((ink, within)) != within:
            over = max(within[0] - ink[0], within[1] - ink[1], ink[2] - within[2], ink[3] - within[3])
            if over > _SLACK:
                faults.append(Fault("outside-piece", f"something lies {over:.1f} mm outside its edge"))
        for text, (left, top, right, bottom) in _texts(Place(group)) if edge else ():
            if edge and not all(edge.contains(x, y) for x in (left, right) for y in (top, bottom)):
                faults.append(Fault("outside-piece", f"{text.text!r} crosses its edge"))
        return faults

    def _extent(self, group: Group) -> _Extent:
        if known := self._extents.get(group):
            return known
        inks: list[Bounds] = []
        texts: list[tuple[Bounds, Item]] = []
        faults: list[Fault] = []
        for item in group.items:
            if type(item) is Place:
                ink, text, found = self._extents.get(item.group) or self._extent(item.group)
                faults += found
                if ink:
                    inks.append(item.bounds(ink))
                if text:
                    texts.append((item.bounds(text), item))
            elif type(item) is Text:
                inks.append(box := text_bounds(item))
                texts.append((box, item))
                if item.size < item.floor:
                    faults.append(Fault("type-too-small", f"{item.text!r} is under {item.floor:g} pt"))
            elif type(item) is Path:
                inks.append(item.outline.bounds)
            elif isinstance(item, Field):
                if item.side < LEAST_BOX - _SLACK:
                    faults.append(Fault("box-too-small", f"a box is under {LEAST_BOX} mm"))
            elif not isinstance(item, Place | Text | Path):
                inks.append((item.x, item.y, item.x + item.width, item.y + item.height))
        if len(texts) > 1:
            faults += _overlaps(texts)
        ink = group.clip.bounds if group.clip else union(inks) if inks else None
        extent = self._extents[group] = _Extent(
            ink, union(box for box, _ in texts) if texts else None, tuple(faults)
        )
        return extent

    def _too_faint(self, group: Group, ground: str) -> tuple[Fault, ...]:
        """Text stands on the last filled path under its middle, or else on its group's ground."""
        faults: list[Fault] = []
        fills: list[Path] = []
        for item in group.items:
            if type(item) is Text:
                under = _ground(fills, text_bounds(item), ground) if fills else ground
                if contrast(item.colour, under) < LEAST_CONTRAST:
                    faults.append(Fault("text-too-faint", f"{item.text!r} is {item.colour} on {under}"))
            elif type(item) is Place and (text := self._extents[item.group].text):
                key = item.group, _ground(fills, item.bounds(text), ground) if fills else ground
                faults += self._faint[key] if key in self._faint else self._too_faint(*key)
            elif type(item) is Path and item.fill:
                fills.append(item)
        found = self._faint[group, ground] = tuple(faults)
        return found


def _ground(fills: list[Path], box: Bounds, otherwise: str) -> str:
    x, y = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
    return next(
        (path.fill or otherwise for path in reversed(fills) if path.outline.contains(x, y)), otherwise
    )


def _overlaps(texts: list[tuple[Bounds, Item]]) -> Iterator[Fault]:
    """Sweeps down the items, and looks inside two only when their texts' extents meet."""
    texts.sort(key=lambda entry: entry[0][1])
    for index, (box, item) in enumerate(texts, 1):
        for later in range(index, len(texts)):
            other_box, other = texts[later]
            if other_box[1] >= box[3]:
                break
            if _meet(box, other_box):
                theirs = [(text, at) for text, at in _texts(other) if _meet(at, box)]
                for one, at in _texts(item) if theirs else ():
                    for two in (text for text, there in theirs if _meet(at, there)):
                        yield Fault("text-overlaps", f"{one.text!r} overlaps {two.text!r}")
