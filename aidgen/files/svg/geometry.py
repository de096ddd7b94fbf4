"""Sizes in an SVG: its canvas, and rough measures of its shapes."""

import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from io import StringIO
from itertools import pairwise
from typing import NamedTuple
from xml.etree.ElementTree import Element, tostring

import svgelements

from aidgen.files.bitmaps import BadPicture

_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "em": 16}
_SIZES = ("width", "height", "r", "rx", "ry", "x1", "y1", "x2", "y2")


def numbers_in(text: str) -> list[float]:
    """Whatever lies between them, units included, is passed over."""
    return [float(number) for number in _NUMBER.findall(text)]


def length_of(text: str, whole: float = 0) -> float:
    """A length in pixels, or 0 if it is none. A percentage is of `whole`."""
    found = _NUMBER.match(text.strip())
    if not found:
        return 0
    unit = text.strip()[found.end() :]
    return float(found[0]) * (whole / 100 if unit == "%" else _PIXELS.get(unit, 0))


class SvgSize(NamedTuple):
    """In a browser's pixels. An SVG that is not `fixed` has only a shape, and fills the room that it gets."""

    width: float
    height: float
    fixed: bool


def set_canvas(root: Element, longest_side: int) -> SvgSize:
    """Gives the picture a `viewBox` and a size in whole pixels, and tells what size it asked for."""
    width, height = length_of(root.get("width", "")), length_of(root.get("height", ""))
    sized = width > 0 and height > 0
    view = numbers_in(root.get("viewBox", ""))
    if len(view) != 4:
        view = [0, 0, width, height] if sized else _box_round_shapes(root)
    if not sized:
        width, height = view[2:]
    if not all(0 < side < 1e9 for side in (width, height, *view[2:])):
        raise BadPicture("has no size", "give it a viewBox with a width and a height")
    scale = longest_side / max(width, height)
    across, down = max(1, round(width * scale)), max(1, round(height * scale))
    root.attrib.update(width=str(across), height=str(down), viewBox=" ".join(map(str, view)))
    return SvgSize(across / scale, down / scale, True) if sized else SvgSize(across, down, False)


def _box_round_shapes(root: Element) -> list[float]:
    """For a file that does not say how large it is."""
    if root.find(".//use") is not None:  # Their cost cannot be judged until there is a canvas.
        return [0, 0, 0, 0]
    bare = Element("svg")
    bare.extend(root)
    with _measuring():
        box = svgelements.SVG.parse(StringIO(tostring(bare, encoding="unicode"))).bbox(with_stroke=True)
    left, top, right, bottom = box or (0, 0, 0, 0)
    return [left, top, right - left, bottom - top]


def smooth_arcs(root: Element) -> None:
    """resvg draws an arc to within a tenth of a unit, which shows on an icon that is 16 units wide."""
    for element in root.iter("path"):
        if re.search("[Aa]", element.get("d", "")):
            with _measuring():
                path = svgelements.Path(element.attrib["d"])
                path.approximate_arcs_with_cubics(1 / 8)
                element.set("d", path.d(relative=False, smooth=False))


def enlargement(transform: str) -> float:
    """How many times longer a transform makes things, at the most."""
    with _measuring():
        matrix = svgelements.Matrix(transform)
        return float(max(math.hypot(matrix.a, matrix.b), math.hypot(matrix.c, matrix.d)))


def extent_of(shape: Element, canvas: float) -> tuple[float, float]:
    """Roughly how far across a shape is, and how far round."""
    if shape.tag not in ("path", "polygon", "polyline"):
        across = 2 * max(abs(length_of(shape.get(key, ""), canvas)) for key in _SIZES)
        return across, 2 * across
    with _measuring():
        path = svgelements.Path(shape.get("d", "") if shape.tag == "path" else "M" + shape.get("points", ""))
        points = [complex(*point) for point in path.as_points() if point is not None] or [0j]
    return max(abs(point - points[0]) for point in points), sum(abs(b - a) for a, b in pairwise(points))


@contextmanager
def _measuring() -> Iterator[None]:
    """svgelements has no error of its own."""
    try:
        yield
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
        raise BadPicture("has a path or a transform that is damaged", "download or save it again") from error
