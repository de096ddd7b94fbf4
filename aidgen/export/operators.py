"""Paths and placings as PDF operators."""

import math
from functools import cache, lru_cache

from aidgen.drawing.colours import channels
from aidgen.drawing.items import DrawnPath
from aidgen.drawing.shapes import Outline

_OPERATORS = {"M": "m", "L": "l", "C": "c", "R": "re", "Z": "h"}
_ESCAPES = {code: f"\\{code:03o}" for code in (*range(32), 40, 41, 92, *range(127, 256))}


@lru_cache(maxsize=65536)
def number(value: float, places: int = 2) -> str:
    """With no needless zeros."""
    return f"{value:.{places}f}".rstrip("0").rstrip(".")


def string(codes: bytes) -> str:
    """A literal string, in ASCII."""
    return f"({codes.decode('latin-1').translate(_ESCAPES)})"


@cache
def colour(name: str) -> str:
    """The three numbers that `rg` and `RG` take."""
    return " ".join(number(channel, 3) for channel in channels(name))


@lru_cache(maxsize=8192)
def outline(shape: Outline) -> str:
    """Builds a path, and does not paint it."""
    places = 4 if shape.bounds[3] - shape.bounds[1] <= 2 else 2  # Icons and glyphs are drawn one unit high.
    words = []
    for kind, *numbers in shape.segments:
        words += [number(each, places) for each in numbers]
        words.append(_OPERATORS[kind])
    return " ".join(words)


def path(item: DrawnPath) -> str:
    """Builds a path, and paints it."""
    state = f"{colour(item.fill)} rg " if item.fill else ""
    if item.stroke:
        state += f"{colour(item.stroke)} RG {number(item.weight, 4)} w "
    drawn = f"{state}{outline(item.outline)} {_painting(item)}"
    if item.stroke and (item.dash or item.rounded):
        dashes = " ".join(number(length, 4) for length in item.dash)
        return f"q [{dashes}] 0 d {item.rounded:d} J {item.rounded:d} j {drawn} Q"
    return drawn


def _painting(item: DrawnPath) -> str:
    if not item.fill:
        return "S" if item.stroke else "n"
    operator = "B" if item.stroke else "f"
    return f"{operator}*" if item.even_odd else operator


@lru_cache(maxsize=32768)
def placing(x: float, y: float, turn: float, scale: float) -> str:
    """Opens a transform, which `Q` closes."""
    if not turn and scale == 1:
        return f"q 1 0 0 1 {number(x, 3)} {number(y, 3)} cm"
    sin, cos = math.sin(math.radians(turn)) * scale, math.cos(math.radians(turn)) * scale
    matrix = " ".join(number(each, 6) for each in (cos, sin, -sin, cos))
    return f"q {matrix} {number(x, 3)} {number(y, 3)} cm"
