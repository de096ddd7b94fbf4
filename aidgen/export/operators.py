"""Paths and placings as PDF operators."""

import math
from functools import cache

from aidgen.drawing.caches import drawing_cache
from aidgen.drawing.colours import channels
from aidgen.drawing.items import DrawnPath
from aidgen.drawing.shapes import Outline

_OPERATORS = {"M": "m", "L": "l", "C": "c", "R": "re", "Z": "h"}
_ESCAPED = (*range(32), 40, 41, 92, *range(127, 256))
_ESCAPES = [f"\\{code:03o}" if code in _ESCAPED else chr(code) for code in range(256)]


@drawing_cache(65536)
def number(value: float, places: int = 2) -> str:
    """With no needless zeros."""
    return f"{value:.{places}f}".rstrip("0").rstrip(".")


def string(codes: bytes) -> str:
    """A literal string, in ASCII."""
    return f"({codes.decode('latin-1').translate(_ESCAPES)})"


def text(words: str) -> str:
    """A string for a viewer to show. It has one byte a character where that will do: a PDF's "—" is 0x84."""
    if words.replace("—", "").isascii():
        return string(words.replace("—", "\x84").encode("latin-1"))
    return f"<FEFF{words.encode('utf-16-be', errors='replace').hex()}>"


@cache
def colour(name: str) -> str:
    """The three numbers that `rg` and `RG` take."""
    return " ".join(number(channel, 3) for channel in channels(name))


@drawing_cache(8192)
def outline(shape: Outline) -> str:
    """Builds a path, and does not paint it."""
    words: list[float | str] = []
    for segment in shape.segments:
        words += segment[1:]
        words.append(segment[0])
    is_tiny = shape.bounds[3] - shape.bounds[1] <= 2  # Icons and glyphs are drawn one unit high.
    return " ".join(map(_fine_word if is_tiny else _word, words))


@drawing_cache(65536)
def _word(word: float | str) -> str:
    return _OPERATORS[word] if isinstance(word, str) else number(word)


def _fine_word(word: float | str) -> str:
    return _OPERATORS[word] if isinstance(word, str) else number(word, 4)


def path(item: DrawnPath) -> str:
    """Builds a path, and paints it."""
    before, after = _round_path(*item[1:7])
    return f"{before}{outline(item.outline)}{after}"


@drawing_cache(4096)
def _round_path(
    fill: str | None,
    stroke: str | None,
    weight: float,
    dash: tuple[float, ...],
    rounded: bool,
    even_odd: bool,
) -> tuple[str, str]:
    """What comes before a path's outline, and what comes after."""
    state = f"{colour(fill)} rg " if fill else ""
    if stroke:
        state += f"{colour(stroke)} RG {number(weight, 4)} w "
    painting = _painting(fill, stroke, even_odd)
    if stroke and (dash or rounded):
        dashes = " ".join(number(length, 4) for length in dash)
        return f"q [{dashes}] 0 d {rounded:d} J {rounded:d} j {state}", f" {painting} Q"
    return state, f" {painting}"


def _painting(fill: str | None, stroke: str | None, even_odd: bool) -> str:
    if not fill:
        return "S" if stroke else "n"
    operator = "B" if stroke else "f"
    return f"{operator}*" if even_odd else operator


@drawing_cache(32768)
def placing(x: float, y: float, turn: float, scale: float) -> str:
    """Opens a transform, which `Q` closes."""
    if not turn and scale == 1:
        return f"q 1 0 0 1 {number(x, 3)} {number(y, 3)} cm"
    sin, cos = math.sin(math.radians(turn)) * scale, math.cos(math.radians(turn)) * scale
    matrix = " ".join(number(each, 6) for each in (cos, sin, -sin, cos))
    return f"q {matrix} {number(x, 3)} {number(y, 3)} cm"
