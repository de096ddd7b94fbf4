"""The shades of a ship's picture."""

from functools import lru_cache
from typing import NamedTuple

from aidgen.drawing.colours import as_hex, as_rgb, contrast

_LEAST_ACCENT_CONTRAST = 1.8


class Inks(NamedTuple):
    """A colour for each tone that a family may name, and for the lines over them."""

    dark: str
    mid: str
    light: str
    side: str
    dark_line: str
    pale_line: str  # For seams on the dark tone.
    spot: str  # For windows and gun barrels.
    line_only: bool


@lru_cache(maxsize=256)
def inks_of(ink: str, paper: str, side: str, line_only: bool) -> Inks:
    """A side's colour that would be lost on the hull, such as black, is made paler."""
    if line_only:
        return Inks(paper, paper, paper, paper, ink, ink, ink, line_only)
    if contrast(side, ink) < _LEAST_ACCENT_CONTRAST:
        side = _mixed(side, paper, 0.55)
    mid, light = _mixed(ink, paper, 0.27), _mixed(ink, paper, 0.88)
    return Inks(ink, mid, light, side, ink, _mixed(ink, paper, 0.5), light, line_only)


def _mixed(one: str, other: str, share: float) -> str:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(as_rgb(one), as_rgb(other), strict=True))
    return as_hex((red, green, blue))
