"""Choosing one class's parts and proportions.

Campaigns keep their pictures, so chance comes only from BLAKE2, and geometry only from + - * and /. Those
give the same answers on every platform.
"""

from hashlib import blake2b
from typing import NamedTuple

from aidgen.drawing.shapes import Bounds, Point, Segment
from aidgen.drawing.silhouettes.family_file import PartChoice, ShipFamily
from aidgen.drawing.silhouettes.notation import LENGTH
from aidgen.drawing.silhouettes.pieces import Figure, HullPiece, piece_of

_MOST_TAPER = 0.2
_MOST_BROADENING = 0.11


class Stretch(NamedTuple):
    """A class's proportions. It is a perspective, so lines stay straight and what touched still touches."""

    beam: float
    taper: float  # Above 0 the bow grows and the stern shrinks.

    def point(self, x: float, y: float) -> Point:
        """Where a written point comes to lie."""
        depth = 1 + self.taper * (2 * y / LENGTH - 1)
        return x * self.beam / depth, y * (1 + self.taper) / depth

    def bounds(self, piece: HullPiece) -> Bounds:
        """The box round a piece and its mirror image."""
        xs, ys = zip(*[self.point(x, y) for x, y in piece.extremes], strict=True)
        right = max(xs)
        return -right, ys[0], right, ys[-1]

    def figure(self, figure: Figure, grain: int) -> Figure:
        """`point`, unrolled for speed. It gives whole steps, `grain` to the unit, to keep files small."""
        base, slope = 1 - self.taper, 2 * self.taper / LENGTH
        across, along = self.beam * grain, (1 + self.taper) * grain
        moved: list[Segment] = []
        for segment in figure:
            if len(segment) == 3:
                kind, x, y = segment
                depth = base + slope * y
                moved.append((kind, round(x * across / depth), round(y * along / depth)))
            elif len(segment) == 7:
                _, x1, y1, x2, y2, x, y = segment
                depth1, depth2, depth = base + slope * y1, base + slope * y2, base + slope * y
                moved.append((
                    "C",
                    round(x1 * across / depth1), round(y1 * along / depth1),
                    round(x2 * across / depth2), round(y2 * along / depth2),
                    round(x * across / depth), round(y * along / depth),
                ))  # fmt: skip
            else:
                moved.append(segment)
        return tuple(moved)


class ClassDesign(NamedTuple):
    """What the ships of one class and size share."""

    pieces: list[HullPiece]
    stretch: Stretch
    broadside: float  # From 0 to 1: how much it prefers pairs of guns to guns on the centre line.


def design_of(family: ShipFamily, seed: str, size: float) -> ClassDesign:
    """Each part has its own roll, so that adding a part to a family leaves the others as they were."""
    pieces = []
    for name, choices in family.parts.items():
        allowed = [choice for choice in choices if choice.least_size <= size <= choice.most_size]
        if allowed:
            which, extra, _ = _rolls(seed, name)
            choice = allowed[int(which * len(allowed))]
            pieces.append(piece_of(choice, _copies(choice, size, extra), family.sweep))
    broad, taper, broadside = _rolls(seed, "")
    least, most = family.beam
    beam = (least + (most - least) * size) * (1 + (2 * broad - 1) * _MOST_BROADENING * family.variety)
    return ClassDesign(pieces, Stretch(beam, (2 * taper - 1) * _MOST_TAPER * family.variety), broadside)


def _rolls(seed: str, purpose: str) -> tuple[float, float, float]:
    """Three numbers from 0 up to 1."""
    first, second, third = blake2b(f"{purpose}\n{seed}".encode(errors="replace"), digest_size=3).digest()
    return first / 256, second / 256, third / 256


def _copies(choice: PartChoice, size: float, roll: float) -> int:
    least, most = choice.repeat
    return int(least + (most - least) * size + roll)
