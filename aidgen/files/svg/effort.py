"""How much drawing an SVG takes, worked out from the file alone, so that every machine judges it alike.

The unit is a coat: painting the whole picture once in a plain colour. The weights were timed with resvg.
"""

import math
import re
from itertools import pairwise
from typing import NamedTuple
from xml.etree.ElementTree import Element

from aidgen.files.svg.geometry import length_of, numbers_in

COATS = 500
_SHADED = 3  # A gradient or a pattern, against a plain colour.
_LAYERS = {"opacity": 2, "clip-path": 3, "mask": 4, "mix-blend-mode": 3}  # Each is drawn apart, and laid on.
_NO_LAYER = ("", "1", "none", "normal")
_EFFECT, _BLUR, _OCTAVE = 6, 15, 6
_EDGE = 0.025  # An outline as long as the picture is wide.
_LARGEST_REGION = 25  # resvg works out a filter over no more than five times the picture each way.
_COMMAND = re.compile(r"([MLHVCSQTAZ])([^MLHVCSQTAZ]*)", re.IGNORECASE)
_NUMBERS_A_STEP = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2, "a": 7}


class Reach(NamedTuple):
    """The box round what is drawn, in its own units, leaving transforms aside."""

    left: float = math.inf
    top: float = math.inf
    right: float = -math.inf
    bottom: float = -math.inf

    def joined(self, other: "Reach") -> "Reach":
        """The box round both."""
        return Reach(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))

    def share(self, side: float) -> float:
        """How much of a square picture of this side it can cover."""
        width, height = max(0, self.right - self.left), max(0, self.bottom - self.top)
        return min(1, width / side) * min(1, height / side)


def outline_of(shape: Element, canvas: float) -> tuple[Reach, float]:
    """Roughly where a shape or a picture lies, and how long its outline is."""
    points = _points(shape, canvas) or [0j]
    xs, ys = [point.real for point in points], [point.imag for point in points]
    length = sum(abs(after - before) for before, after in pairwise(points))
    return Reach(min(xs), min(ys), max(xs), max(ys)), length


def _points(shape: Element, canvas: float) -> list[complex]:
    def size(*keys: str) -> float:
        return next((length_of(shape.attrib[key], canvas) for key in keys if key in shape.attrib), 0)

    if shape.tag in ("path", "polygon", "polyline"):
        return _path_points(shape.get("d") or "M" + shape.get("points", ""))
    if shape.tag == "line":
        return [complex(size("x1"), size("y1")), complex(size("x2"), size("y2"))]
    if shape.tag in ("circle", "ellipse"):
        middle, radii = complex(size("cx"), size("cy")), complex(size("r", "rx", "ry"), size("r", "ry", "rx"))
        return [middle - radii, middle + radii]
    corner = complex(size("x"), size("y"))
    return [corner, corner + complex(size("width") or canvas, size("height") or canvas)]


def _path_points(path: str) -> list[complex]:
    """Where each step ends. svgelements would take longer to say than resvg takes to draw it."""
    points, here, start = [], 0j, 0j
    for command, text in _COMMAND.findall(path):
        kind, numbers = command.lower(), numbers_in(text)
        count = _NUMBERS_A_STEP.get(kind, 1)
        here = start if kind == "z" else here
        for end in range(count, len(numbers) + 1, count):
            here = _stepped(here, command, numbers[max(0, end - 2) : end])
            start = here if kind == "m" and end == count else start
            points.append(here)
    return points


def _stepped(here: complex, command: str, last: list[float]) -> complex:
    origin = here if command.islower() else 0j
    if command in "Hh":
        return complex(origin.real + last[-1], here.imag)
    if command in "Vv":
        return complex(here.real, origin.imag + last[-1])
    return origin + complex(last[0], last[-1])


def coats_of_paint(paint: dict[str, str], reach: Reach, length: float, side: float) -> float:
    """What filling and stroking one shape takes, in a picture of this side."""
    fill, stroke = paint.get("fill", "black"), paint.get("stroke", "none")
    stroked = min(1, length * length_of(paint.get("stroke-width", "1"), side) / side / side)
    areas = ((fill, reach.share(side)), (stroke, stroked))
    painted = sum(area * (_SHADED if "url(" in each else 1) for each, area in areas if each != "none")
    return painted + _EDGE * min(length / side, length / max(side, reach.right - reach.left))


def coats_of_layers(element: Element, filters: list[Element], reach: Reach, side: float) -> float:
    """What its opacity, clip, mask and filters take."""
    style = element.get("style", "")
    layers = (cost for key, cost in _LAYERS.items() if element.get(key, "") not in _NO_LAYER or key in style)
    effects = (_region(each, reach, side) * sum(map(_effect, each)) for each in filters)
    functions = len(re.findall(r"(?<!url)\(", element.get("filter", "")))  # Such as `blur(2px)`.
    return (sum(layers) + functions * _BLUR) * reach.share(side) + sum(effects)


def _region(effects: Element, reach: Reach, side: float) -> float:
    width, height = (effects.get(key, "120%") for key in ("width", "height"))
    if effects.get("filterUnits") == "userSpaceOnUse":
        share = length_of(width, side) * length_of(height, side) / side / side
    else:
        share = length_of(width, 1) * length_of(height, 1) * reach.share(side)
    return min(abs(share), _LARGEST_REGION)


def _effect(primitive: Element) -> float:
    if primitive.tag == "feTurbulence":
        return _EFFECT + _OCTAVE * max(1, length_of(primitive.get("numOctaves", "1")))
    return _BLUR if primitive.tag in ("feGaussianBlur", "feDropShadow") else _EFFECT
