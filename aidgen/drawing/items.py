"""The kinds of item that a display list holds. Exporters replay these and nothing else."""

import math
from collections.abc import Callable, Iterable, Iterator
from typing import Literal, NamedTuple

from aidgen.drawing.fonts import Face
from aidgen.drawing.shapes import Bounds, Outline, Point
from aidgen.files.pictures import Picture
from aidgen.problems import UnplacedError
from aidgen.rules.box_address import ShipBox

POINT = 25.4 / 72
HAIRLINE = 0.25 * POINT


class DrawnPath(NamedTuple):
    """An outline that is filled, stroked or both."""

    outline: Outline
    fill: str | None = None  # Colours are "#RRGGBB".
    stroke: str | None = None
    weight: float = 0.2
    dash: tuple[float, ...] = ()
    rounded: bool = False  # Round caps and joins.
    even_odd: bool = False
    opacity: float = 1


class TextRun(NamedTuple):
    """One run in one face, from the left end of its baseline."""

    x: float
    y: float
    text: str
    face: Face
    size: float
    colour: str
    width: float
    floor: float  # The least size that this kind of text may have.
    tracking: float = 0
    glyphs: Outline | None = None  # Shaped text, as outlines one em high; otherwise the face sets it.


class Image(NamedTuple):
    """A picture, stretched over a rectangle."""

    x: float
    y: float
    width: float
    height: float
    picture: Picture


class Field(NamedTuple):
    """A pencil box, which a fillable PDF lets a reader tick. Its edge is drawn by a path."""

    x: float
    y: float
    side: float
    box: ShipBox | None = None  # Whose it is. Without that, only an empty box is a field.
    mark: Literal["cross", "ring", "spot"] = "cross"
    cleared: "Group | None" = None  # If it is printed as marked: what hides that, laid over its middle.


class Placed(NamedTuple):
    """A group with its top left corner at a point, turned clockwise about that corner."""

    group: "Group"
    x: float = 0
    y: float = 0
    turn: float = 0
    scale: float = 1

    def point(self, x: float, y: float) -> Point:
        """Where a point of the group comes to lie."""
        if self.turn:
            sin, cos = _sin_cos(self.turn)
            x, y = x * cos - y * sin, x * sin + y * cos
        return self.x + x * self.scale, self.y + y * self.scale

    def bounds(self, inner: Bounds) -> Bounds:
        """The upright box round the place where a box of the group comes to lie."""
        left, top, right, bottom = inner
        _, x, y, turn, scale = self
        if not turn:
            return x + left * scale, y + top * scale, x + right * scale, y + bottom * scale
        sin, cos = _sin_cos(turn)
        corners = (left, top), (left, bottom), (right, top), (right, bottom)
        xs, ys = [a * cos - b * sin for a, b in corners], [a * sin + b * cos for a, b in corners]
        return x + min(xs) * scale, y + min(ys) * scale, x + max(xs) * scale, y + max(ys) * scale


def _sin_cos(degrees: float) -> tuple[float, float]:
    angle = math.radians(degrees)
    return math.sin(angle), math.cos(angle)


Item = DrawnPath | TextRun | Image | Field | Placed


class Group:
    """Items that are laid out once and may be placed many times. Never changed once made."""

    __slots__ = ("__weakref__", "clip", "height", "items", "width")

    def __init__(self, width: float, height: float, items: Iterable[Item] = (), clip: Outline | None = None):
        self.width, self.height, self.items, self.clip = width, height, tuple(items), clip

    def centred(self, x: float, y: float, turn: float = 0, scale: float = 1) -> Placed:
        """Placed with its middle at a point."""
        if not turn:
            return Placed(self, x - self.width / 2 * scale, y - self.height / 2 * scale, 0, scale)
        middle = Placed(self, 0, 0, turn, scale).point(self.width / 2, self.height / 2)
        return Placed(self, x - middle[0], y - middle[1], turn, scale)


EMPTY = Group(0, 0)


def leaves(
    group: Group, at: Placed | None = None, only_in: Callable[[Group], bool] = bool
) -> Iterator[tuple[DrawnPath | TextRun | Image | Field, Placed]]:
    """Every item that is not a group, with the placing that takes it to the outermost coordinates.

    It looks `only_in` the inner groups that pass this test.
    """
    at = at or Placed(group)
    for item in group.items:
        if not isinstance(item, Placed):
            yield item, at
        elif only_in(item.group):
            inner = Placed(item.group, *at.point(item.x, item.y), at.turn + item.turn, at.scale * item.scale)
            yield from leaves(item.group, inner, only_in)


class NoRoom(Exception):
    """Something cannot be set in the width that it was given. It carries the words, if words are at fault."""


class Undrawable(UnplacedError):
    """A colour, icon or character that the theme does not have. Whoever knows the place reports it."""
