"""Reading the short texts in which a family's shapes are written, such as "0,0 ~9,4 12,30 0,90"."""

import re
from typing import NamedTuple

from aidgen.files.mismatch_words import Mismatch

LENGTH = 100  # A ship is written this long, with its bow at 0.
HALF_WIDTH = 60
MOST_POINTS = 120  # In one text.
_NUMBER = r"([0-9]{1,4}(?:\.[0-9]{1,4})?)"
_POINT = re.compile(rf"(~?){_NUMBER},{_NUMBER}(?:r{_NUMBER})?")
_RANGE = re.compile(rf"{_NUMBER}-{_NUMBER}")


class WrittenPoint(NamedTuple):
    """A place on the starboard half of a ship."""

    x: float
    y: float
    pulls: bool = False  # Written `~9,4`: the line curves towards it, and does not pass through it.
    radius: float = 0  # Written `9,20r5`: it is the middle of a circle.


def runs_in(text: str) -> list[list[WrittenPoint]]:
    """The runs of points, which `|` separates. Raises `Mismatch` if any is wrongly written."""
    if text.count(",") > MOST_POINTS:
        raise Mismatch(f"this has more than {MOST_POINTS} points", "share them between two parts")
    return [[_point(word) for word in run.split()] for run in text.split("|") if run.strip()]


def _point(word: str) -> WrittenPoint:
    match = _POINT.fullmatch(word)
    if not match:
        hint = "write each as ACROSS,ALONG with no space or minus sign, as in `0,0 12,40 0,90`"
        raise Mismatch(f"{word!r} is not a point", hint)
    x, y, radius = float(match[2]), float(match[3]), float(match[4] or 0)
    if x + radius > HALF_WIDTH or not radius <= y <= LENGTH - radius:
        raise Mismatch(f"{word!r} is off the ship", f"keep within {HALF_WIDTH} across and {LENGTH} along")
    return WrittenPoint(x, y, bool(match[1]), radius)


def ranges_in(text: str) -> list[tuple[float, float]]:
    """The starts and ends in a text such as "10-14 80-83". Raises `Mismatch` if any is wrongly written."""
    ranges = []
    for word in text.split():
        match = _RANGE.fullmatch(word)
        if not match or not float(match[1]) < float(match[2]) <= LENGTH:
            raise Mismatch(f"{word!r} is not a stripe", f"write START-END from 0 to {LENGTH}, as in `10-14`")
        ranges.append((float(match[1]), float(match[2])))
    return ranges
