"""Guns and engines: where a ship's go, and how each is drawn."""

from typing import NamedTuple

from aidgen.drawing.caches import drawing_cache
from aidgen.drawing.items import DrawnPath, Group
from aidgen.drawing.shapes import Bounds, Point, circle, outline
from aidgen.drawing.silhouettes.design import ClassDesign
from aidgen.drawing.silhouettes.inks import Inks
from aidgen.drawing.silhouettes.pieces import EngineRow, closed_through

MOST_GUNS = 8
MOST_ENGINES = 6
_BARREL = 2.5  # From a turret's middle, in its radii.
_HATCH_FROM = 6  # A turret's radius, in line weights.
_WIDEST_NOZZLE = 5.0
_ROOT, _NOZZLE, _FLAME = -2, 4, 8.5  # Along an engine, from the edge that it hangs on.
_TURRETS = {
    "square": ((0, -0.9), (0.55, -0.9), (1, 0), (1, 0.6), (0.6, 1), (0, 1)),
    "thorn": ((0, -_BARREL), (0.45, -0.6), (1, -0.9), (0.9, 0.5), (0, 1)),
}


class Fitting(NamedTuple):
    """A gun or an engine in its place."""

    x: float
    y: float
    radius: float  # Half of its width.


def guns_of(design: ClassDesign, wanted: int) -> list[Fitting]:
    """As many as are wanted, up to the cap and as far as the ship has places for them."""
    places = [place for piece in reversed(design.pieces) for place in piece.guns]
    singles = [place for place in places if not place[0]]
    pairs = [place for place in places if place[0]]
    count = min(wanted, MOST_GUNS)
    needed = (count - len(singles) + 1) // 2
    preferred = int(design.broadside * (count // 2 + 1))
    paired = min(max(needed, preferred), len(pairs), count // 2)
    radius = min(2.6, 1.2 + 1.6 * design.stretch.beam)
    chosen = singles[: count - 2 * paired] + _both_sides(pairs[:paired])
    return [Fitting(*design.stretch.point(x, y), radius) for x, y in chosen]


def _both_sides(places: list[Point]) -> list[Point]:
    return places + [(-x, y) for x, y in places]


def engines_of(design: ClassDesign, wanted: int) -> list[Fitting]:
    """They share the topmost row on the centre line and the topmost pair of rows beside it."""
    centre, flank = _engine_rows(design)
    count = min(wanted, MOST_ENGINES)
    engines = []
    if flank:
        starboard = _along(design, flank, (count + 2) // 4 if centre else count // 2)
        engines = starboard + [Fitting(-x, y, radius) for x, y, radius in starboard]
    if centre:
        engines += _along(design, centre._replace(inner=-centre.outer), count - len(engines))
    return engines


def _engine_rows(design: ClassDesign) -> tuple[EngineRow | None, EngineRow | None]:
    centre = flank = None
    for piece in design.pieces:
        for row in piece.engines:
            if row.inner:
                flank = row
            else:
                centre = row
    return centre, flank


def _along(design: ClassDesign, row: EngineRow, count: int) -> list[Fitting]:
    if not count:
        return []
    left, y = design.stretch.point(row.inner, row.y)
    right, _ = design.stretch.point(row.outer, row.y)
    half_pitch = min((right - left) / count / 2, _WIDEST_NOZZLE * 1.4)
    radius = min(half_pitch * 0.86, _WIDEST_NOZZLE)
    return [Fitting((left + right) / 2 + step * half_pitch, y, radius) for step in range(1 - count, count, 2)]


def reach_of(guns: list[Fitting], engines: list[Fitting]) -> list[Bounds]:
    """The box round each."""
    boxes = [(x - r, y - r * _BARREL, x + r, y + r) for x, y, r in guns]
    return boxes + [(x - r, y + _ROOT, x + r, y + _FLAME) for x, y, r in engines]


@drawing_cache(1024)
def turret(shape: str, radius: int, inks: Inks, weight: float, detailed: bool) -> Group:
    """About its middle. Without detail it is a dot."""
    if not detailed:
        return Group(0, 0, [DrawnPath(circle(0, 0, radius * 0.8), inks.spot)])
    body = circle(0, 0, radius)
    if shape in _TURRETS:
        body = outline(closed_through([(x * radius, y * radius) for x, y in _TURRETS[shape]]))
    items = [DrawnPath(body, inks.light, inks.dark_line, weight, rounded=True)]
    if shape != "thorn":
        items.insert(0, _barrels(radius, inks, weight))
    if radius > _HATCH_FROM * weight:
        items.append(DrawnPath(circle(0, radius * 0.1, radius * 0.42), inks.mid, inks.dark_line, weight))
    return Group(0, 0, items)


def _barrels(radius: int, inks: Inks, weight: float) -> DrawnPath:
    """Two, or one where two would print as a blot."""
    thickness = max(weight, radius * 0.22)
    offsets = (-0.3 * radius, 0.3 * radius) if thickness < radius * 0.33 else (0,)
    lines = [segment for x in offsets for segment in (("M", x, 0), ("L", x, -_BARREL * radius))]
    return DrawnPath(outline(lines), None, inks.spot, thickness if len(offsets) > 1 else thickness * 1.4)


@drawing_cache(1024)
def engine(radius: int, grain: int, inks: Inks, weight: float) -> Group:
    """A nozzle and its flame, about the middle of the edge that it hangs on."""
    root, lip, tip = _ROOT * grain, _NOZZLE * grain, _FLAME * grain
    nozzle = closed_through([(radius * 0.65, root), (radius * 0.65, 0), (radius, lip)])
    flame = closed_through([(radius * 0.7, lip), (0, tip)])
    items = [DrawnPath(outline(nozzle), inks.mid, inks.dark_line, weight, rounded=True)]
    if not inks.line_only:
        items.insert(0, DrawnPath(outline(flame), inks.side))
    return Group(0, 0, items)
