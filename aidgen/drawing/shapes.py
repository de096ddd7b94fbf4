"""Outlines: the geometry of paths, with no colour."""

import math
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from aidgen.drawing.caches import drawing_cache

Bounds = tuple[float, float, float, float]  # Left, top, right, bottom.
Point = tuple[float, float]
Segment = tuple[Any, ...]  # ("M" | "L", x, y), ("C", x1, y1, x2, y2, x, y), ("R", x, y, w, h) or ("Z",).
_ARC = 1 - 0.5523  # How far from a corner the control points of a quarter circle lie.


class Outline(NamedTuple):
    """Lines and curves, with the box that holds them."""

    segments: tuple[Segment, ...]
    bounds: Bounds

    def contains(self, x: float, y: float) -> bool:
        """Whether a point is inside, by the even-odd rule."""
        left, top, right, bottom = self.bounds
        if not (left <= x <= right and top <= y <= bottom):
            return False
        is_inside = False
        for ring in _rings(self.segments, y):
            x1, y1 = ring[-1]
            for x2, y2 in ring:
                if (y1 > y) != (y2 > y) and x1 + (y - y1) * (x2 - x1) / (y2 - y1) > x:
                    is_inside = not is_inside
                x1, y1 = x2, y2
        return is_inside


def _rings(segments: Sequence[Segment], level: float) -> list[list[Point]]:
    """An outline as polygons, which follow its curves only where those reach this level."""
    rings: list[list[Point]] = []
    for kind, *n in segments:
        if kind == "L":
            rings[-1].append((n[0], n[1]))
        elif kind == "M":
            rings.append([(n[0], n[1])])
        elif kind == "R":
            rings.append([(n[0], n[1]), (n[0] + n[2], n[1]), (n[0] + n[2], n[1] + n[3]), (n[0], n[1] + n[3])])
        elif kind == "C":
            rings[-1] += _along_curve(rings[-1][-1], n, level)
    return rings


def _along_curve(start: Point, numbers: Sequence[float], level: float) -> list[Point]:
    xs, ys = (start[0], *numbers[::2]), (start[1], *numbers[1::2])
    if not min(ys) <= level <= max(ys):
        return [(xs[-1], ys[-1])]
    return [(on_curve(xs, step / 8), on_curve(ys, step / 8)) for step in range(1, 9)]


def on_curve(curve: Sequence[float], t: float) -> float:
    """One coordinate of a cubic curve. It takes no powers, whose last digit may differ between platforms."""
    a, b, c, d = curve
    s = 1 - t
    return s * s * (s * a + 3 * t * b) + t * t * (3 * s * c + t * d)


def union(boxes: Iterable[Bounds]) -> Bounds:
    """The least box that holds all of these."""
    left, top, right, bottom = math.inf, math.inf, -math.inf, -math.inf
    for box in boxes:  # Quicker than min() and max() on the few boxes that it usually gets.
        if box[0] < left:
            left = box[0]
        if box[1] < top:
            top = box[1]
        if box[2] > right:
            right = box[2]
        if box[3] > bottom:
            bottom = box[3]
    return left, top, right, bottom


def outline(segments: Sequence[Segment]) -> Outline:
    """An outline whose box is worked out from its points. For any segment but "R"."""
    xs = [x for segment in segments for x in segment[1::2]] or [0]
    ys = [y for segment in segments for y in segment[2::2]] or [0]
    return Outline(tuple(segments), (min(xs), min(ys), max(xs), max(ys)))


def joined(outlines: Sequence[Outline]) -> Outline:
    """Several outlines as one, to be painted in one go."""
    segments = tuple(segment for each in outlines for segment in each.segments)
    return Outline(segments, union(each.bounds for each in outlines))


def polyline(*points: Point) -> Outline:
    """Straight lines through the points, left open."""
    if not points:
        return outline(())
    xs, ys = zip(*points, strict=True)
    segments = ("M", xs[0], ys[0]), *[("L", x, y) for x, y in points[1:]]
    return Outline(segments, (min(xs), min(ys), max(xs), max(ys)))


def polygon(*points: Point) -> Outline:
    """Straight lines through the points, and back to the first."""
    line = polyline(*points)
    return Outline((*line.segments, ("Z",)), line.bounds)


def rectangle(x: float, y: float, width: float, height: float, radius: float = 0) -> Outline:
    """From its top left corner. A radius rounds the corners."""
    right, bottom = x + width, y + height
    if not radius:
        return Outline((("R", x, y, width, height),), (x, y, right, bottom))
    r = min(radius, width / 2, height / 2)
    c = r * _ARC
    segments = (
        ("M", x + r, y),
        ("L", right - r, y),
        ("C", right - c, y, right, y + c, right, y + r),
        ("L", right, bottom - r),
        ("C", right, bottom - c, right - c, bottom, right - r, bottom),
        ("L", x + r, bottom),
        ("C", x + c, bottom, x, bottom - c, x, bottom - r),
        ("L", x, y + r),
        ("C", x, y + c, x + c, y, x + r, y),
        ("Z",),
    )
    return Outline(segments, (x, y, right, bottom))


@drawing_cache(1024)
def circle(x: float, y: float, radius: float) -> Outline:
    """About its middle."""
    square = rectangle(x - radius, y - radius, 2 * radius, 2 * radius, radius)
    return Outline(tuple(segment for segment in square.segments if segment[0] != "L"), square.bounds)


def towards(x: float, y: float, distance: float, degrees: float) -> Point:
    """The point at a distance and a bearing, clockwise from up."""
    return x + distance * math.sin(math.radians(degrees)), y - distance * math.cos(math.radians(degrees))


def cut_line(shape: str, width: float, height: float, grown: float = 0) -> Outline:
    """A piece's edge, or the line that far outside it. A hexagon is narrowest across its flats."""
    if shape == "round":
        return circle(width / 2, height / 2, width / 2 + grown)
    if shape == "hex":
        radius = (min(width, height) / 2 + grown) / math.cos(math.pi / 6)
        corners = range(30 if width > height else 0, 360, 60)
        return polygon(*(towards(width / 2, height / 2, radius, angle) for angle in corners))
    return rectangle(-grown, -grown, width + 2 * grown, height + 2 * grown)
