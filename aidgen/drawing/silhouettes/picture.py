"""A ship's picture, fitted to a box."""

import math
from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from aidgen.drawing.caches import drawing_cache
from aidgen.drawing.colours import WHITE
from aidgen.drawing.items import DrawnPath, Group, Placed
from aidgen.drawing.shapes import Bounds, Outline, union
from aidgen.drawing.silhouettes import fittings
from aidgen.drawing.silhouettes.design import design_of
from aidgen.drawing.silhouettes.family_file import ShipFamily
from aidgen.drawing.silhouettes.inks import Inks, inks_of
from aidgen.drawing.silhouettes.notation import LENGTH
from aidgen.drawing.silhouettes.pieces import Figure, HullPiece
from aidgen.drawing.theme import Theme

THINNEST_LINE = 0.13  # Millimetres, like all that follow.
_THICKEST_LINE = 0.4
_DECKS_FROM, _TURRETS_FROM, _SEAMS_FROM, _LIGHTS_FROM = 12, 16, 22, 34  # The picture's length.
_DETAILS_FROM = 0, _DECKS_FROM, _TURRETS_FROM, _SEAMS_FROM
_LEAST_SIZE_WITH_LIGHTS = 0.3
_SMALLEST_SHARE = 0.65  # Of the box, for a ship of size 0 that is drawn to scale.
_BROADEST = 0.8  # Ships drawn to scale leave room for one this broad, as a share of its length.


class ShipLook(NamedTuple):
    """All that decides a ship's shape. Numbers outside their ranges count as the nearest within."""

    family: ShipFamily
    seed: str  # Such as the class's name. Capitals and spacing make no difference.
    size: float = 0.5  # From 0 for the smallest craft to 1 for the largest.
    guns: int = 0
    engines: int = 2


class _Pen(NamedTuple):
    """How one picture is drawn."""

    inks: Inks
    grain: int  # Steps to each unit in which the family is written.
    weight: float  # In those steps.
    length: float  # The greatest of the `_DETAILS_FROM` that the picture reaches, so that hulls are shared.
    lit: bool


def ship_picture(
    look: ShipLook,
    colour: str,
    theme: Theme,
    width: float,
    height: float,
    *,
    to_scale: bool = False,
    bow_right: bool = False,
    paper: str = WHITE,
) -> Group:
    """A group `width` by `height` millimetres, with the ship in its middle, bow up unless `bow_right`.

    `colour` is the side's, as the theme knows it. The ship fills the box, or with `to_scale` takes a share
    that grows with its size. Line-only shapes are filled with `paper`. Equal inputs share one group.
    """
    if min(width, height) <= 4 * THINNEST_LINE:
        return Group(width, height)
    inks = inks_of(theme.ink, paper, theme.colour(colour), theme.line_only)
    tidy = ShipLook(
        look.family,
        " ".join(look.seed.casefold().split()),
        min(1, max(0, look.size)),
        min(fittings.MOST_GUNS, max(0, look.guns)),
        min(fittings.MOST_ENGINES, max(0, look.engines)),
    )
    return _picture(tidy, inks, width, height, to_scale, bow_right)


class _Hull:
    """What the ships of one class and size share, whatever their guns and engines."""

    def __init__(self, family: ShipFamily, seed: str, size: float) -> None:
        self.design = design_of(family, seed, size)
        self.pieces = [piece for piece in self.design.pieces if piece.extremes]
        self.boxes = [self.design.stretch.bounds(piece) for piece in self.pieces]
        self._outlines: dict[tuple[int, int], Outline] = {}

    def outline(self, figure: Figure, box: Bounds, grain: int) -> Outline:
        """A figure of one of its pieces, stretched."""
        key = id(figure), grain  # Its pieces keep their figures alive.
        if key not in self._outlines:
            bounds = box[0] * grain, box[1] * grain, box[2] * grain, box[3] * grain
            self._outlines[key] = Outline(self.design.stretch.figure(figure, grain), bounds)
        return self._outlines[key]


_hull_of = drawing_cache(2048)(_Hull)


class _Plan:
    """What all the pictures of one ship share, whatever their size."""

    def __init__(self, look: ShipLook) -> None:
        self.hull = _hull_of(look.family, look.seed, look.size)
        self.guns = fittings.guns_of(self.hull.design, look.guns)
        self.engines = fittings.engines_of(self.hull.design, look.engines)
        self.extent = union(self.hull.boxes + fittings.reach_of(self.guns, self.engines))


_plan_of = drawing_cache(4096)(_Plan)


@drawing_cache(8192)
def _picture(look: ShipLook, inks: Inks, width: float, height: float, to_scale: bool, turned: bool) -> Group:
    plan = _plan_of(look)
    across, along = (height, width) if turned else (width, height)
    unit = _unit(plan.extent, across, along, look.size if to_scale else None)
    pen = _pen(inks, unit, look.size)

    items = [_engine(each, pen) for each in plan.engines]
    items.append(Placed(_painted_hull(plan.hull, pen)))
    items += [_turret(each, look.family.turret, pen) for each in plan.guns]

    ship, middle = Group(0, 0, items), (plan.extent[1] + plan.extent[3]) / 2 * unit
    if turned:
        return Group(width, height, [Placed(ship, width / 2 + middle, height / 2, 90, unit / pen.grain)])
    return Group(width, height, [Placed(ship, width / 2, height / 2 - middle, 0, unit / pen.grain)])


def _unit(extent: Bounds, across: float, along: float, size: float | None) -> float:
    """Millimetres to each written unit. With a size, the ship is drawn to scale."""
    left, top, right, bottom = extent
    breadth, length = right - left + 1, bottom - top + 1  # With room for rounding.
    edge = _line_weight(along)
    filling = min((across - edge) / breadth, (along - edge) / length)
    if size is None:
        return filling
    longest = min(along - edge, (across - edge) / _BROADEST)
    return min(filling, longest * (_SMALLEST_SHARE + (1 - _SMALLEST_SHARE) * size) / length)


def _line_weight(length: float) -> float:
    return min(_THICKEST_LINE, THINNEST_LINE + length * 0.0025)


def _pen(inks: Inks, unit: float, size: float) -> _Pen:
    length = unit * LENGTH
    grain = 2 if length < 40 else 8
    weight = math.ceil(_line_weight(length) * grain / unit * 20) / 20  # In steps, so fittings are shared.
    detail = _DETAILS_FROM[bisect_right(_DETAILS_FROM, length) - 1]
    return _Pen(inks, grain, weight, detail, length >= _LIGHTS_FROM and size >= _LEAST_SIZE_WITH_LIGHTS)


def _engine(at: fittings.Fitting, pen: _Pen) -> Placed:
    drawn = fittings.engine(round(at.radius * pen.grain), pen.grain, pen.inks, pen.weight)
    return Placed(drawn, round(at.x * pen.grain), round(at.y * pen.grain))


def _turret(at: fittings.Fitting, shape: str, pen: _Pen) -> Placed:
    detailed = pen.length >= _TURRETS_FROM
    drawn = fittings.turret(shape, round(at.radius * pen.grain), pen.inks, pen.weight, detailed)
    return Placed(drawn, round(at.x * pen.grain), round(at.y * pen.grain))


@drawing_cache(4096)
def _painted_hull(hull: _Hull, pen: _Pen) -> Group:
    pieces = zip(hull.pieces, hull.boxes, strict=True)
    return Group(0, 0, [path for piece, box in pieces for path in _painted(piece, box, hull, pen)])


def _painted(piece: HullPiece, box: Bounds, hull: _Hull, pen: _Pen) -> list[DrawnPath]:
    """A piece's paths, from the lowest up."""
    inks, grain, weight = pen.inks, pen.grain, pen.weight
    layers = [(shape, getattr(inks, piece.tone), inks.dark_line) for shape in piece.hull]
    paths = [
        DrawnPath(hull.outline(figure, box, grain), fill, line, weight, rounded=True)
        for figure, fill, line in [*layers, *_details(piece, pen)]
        if figure
    ]
    if pen.lit and piece.lights:
        lights = hull.outline(piece.lights, box, grain)
        paths.append(DrawnPath(lights, None, inks.spot, weight, (grain * 0.5, grain * 2), rounded=True))
    return paths


def _details(piece: HullPiece, pen: _Pen) -> Iterator[tuple[Figure, str | None, str | None]]:
    """What lies on the hull, with its fill and its line, less whatever is too fine for the picture."""
    inks, length = pen.inks, pen.length
    on_dark = piece.tone == "dark"
    accent_edge = inks.dark_line if length >= _TURRETS_FROM else None  # It would swallow a small accent.
    accents = accent_edge or not inks.line_only
    if accents:
        yield piece.stripes, inks.side, accent_edge
    if length >= (_SEAMS_FROM if inks.line_only else _DECKS_FROM):
        yield piece.deck, inks.mid if on_dark else inks.dark, inks.dark_line
    if length >= _SEAMS_FROM:
        yield piece.lines, None, inks.pale_line if on_dark else inks.dark_line
    if accents:
        yield piece.marks, inks.side, accent_edge
