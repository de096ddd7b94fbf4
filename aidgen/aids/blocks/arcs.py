"""Arcs round a base: a large one to write in, or a small diagram of where a weapon bears."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from typing_extensions import override

from aidgen.aids.blocks.base import Block
from aidgen.aids.blocks.box_faces import EDGE
from aidgen.aids.evaluator import Evaluator
from aidgen.aids.portrait import Portrait, portrait
from aidgen.drawing.colours import WHITE
from aidgen.drawing.items import DrawnPath, Group, Item, Placed
from aidgen.drawing.paint import icon
from aidgen.drawing.shapes import Point, polygon, polyline, towards
from aidgen.drawing.style import Style
from aidgen.drawing.typeset import phrase
from aidgen.formulas.formula import Formula, Names
from aidgen.formulas.values import FormulaError, Unknown, show
from aidgen.rules.schema import blocks as schema
from aidgen.rules.schema.cells import ArcsSpec

MOST_ARCS = 24
LARGEST = 30
HUB = 0.36  # The share of the radius that is left open in the middle.
SHIP_HUB = 0.56  # The same, round a ship's picture.


class Arcs(NamedTuple):
    """How many arcs there are, which are filled, and what they are called."""

    total: int
    on: tuple[int, ...] = ()
    labels: tuple[str, ...] = ()


def read_arcs(spec: ArcsSpec | None, scope: Names) -> Arcs | None:
    """The arcs of this ship or part, or None if it has none."""
    try:
        total = spec.count.count(scope, "arcs", MOST_ARCS) if spec else 0
    except Unknown:
        return None
    if spec is None or not total:
        return None
    return Arcs(total, _listed(spec.on, scope), tuple(map(show, _listed(spec.labels, scope)))[:total])


def _listed(formula: Formula | None, scope: Names) -> tuple[int, ...]:
    try:
        items = (formula(scope) if formula else None) or ()
    except Unknown:
        return ()
    if formula and not isinstance(items, tuple):
        raise formula.failure(FormulaError("this must give a list"))
    return items


def with_arc_names(words: str, arcs: Arcs | None) -> str:
    """Words, and then the names of the filled arcs, which a small diagram has no room for."""
    names = [label for arc, label in enumerate(arcs.labels) if arc in arcs.on] if arcs else []
    return " · ".join(filter(None, (words, " ".join(names))))


def bind(spec: schema.ArcsBlock, scope: Names, evaluator: Evaluator) -> Block | None:
    """The base that an `arcs` block draws for this ship."""
    arcs = read_arcs(spec.arcs, scope)
    picture = portrait(scope, evaluator) if spec.picture and evaluator.has_ship else None
    return Base(arcs, evaluator.icon(spec.icon, scope), picture) if arcs else None


@lru_cache(maxsize=512)
def diagram(arcs: Arcs, width: float, style: Style, centre: str = "", hub: float = HUB) -> Group:
    """A base of this width, with its filled arcs, their labels if it is large, and an icon at its centre."""
    ring, theme, is_large = _Ring(arcs.total, width), style.theme, width > 12
    items: list[Item] = []
    for arc in range(arcs.total):
        shape = polygon(*ring.edge(arc, 1), *reversed(ring.edge(arc, hub)))
        fill = theme.ink if arc in arcs.on else None
        items.append(DrawnPath(shape, fill, theme.ink, EDGE if is_large else 0.12, rounded=True))
        if arc < len(arcs.labels) and is_large:
            pen = style.label.inked(WHITE) if fill else style.label
            items.append(phrase(arcs.labels[arc], pen).centred(*ring.label_at(arc, hub)))
    items += _partings(arcs, ring, hub)
    if centre:
        items.append(icon(centre, width / 2, -ring.top, ring.radius * 0.42, theme))
    return Group(width, ring.bottom - ring.top, items)


def _round_ship(arcs: Arcs, width: float, style: Style, picture: Portrait) -> Group:
    """A base with the ship in its middle. A user's picture may have corners, and so has less room."""
    base, ring = diagram(arcs, width, style, hub=SHIP_HUB), _Ring(arcs.total, width)
    clear = 2 * ring.radius * SHIP_HUB * math.cos(math.radians(ring.step / ring.facets / 2))
    shares = (0.72, 0.92) if picture.is_drawn else (0.68, 0.68)
    scale = min(1, style.scale)
    ship = picture.shrunk(clear * shares[0] / scale, clear * shares[1] / scale, scale)
    return Group(width, base.height, [Placed(base), ship.centred(width / 2, -ring.top)])


class _Ring:
    """Four or more arcs make a polygon with a flat side forward; fewer share a circle."""

    def __init__(self, total: int, width: float) -> None:
        self.width, self.step = width, 360 / total
        self.facets = 1 if total >= 4 else math.ceil(self.step / 10)
        self.corners = [
            towards(0, 0, 1, (n / self.facets - 0.5) * self.step) for n in range(total * self.facets)
        ]
        xs, ys = zip(*self.corners, strict=True)
        self.radius = width / 2 / max(xs)
        self.top, self.bottom = min(ys) * self.radius, max(ys) * self.radius

    def edge(self, arc: int, reach: float) -> list[Point]:
        """The points along one arc, at this share of the way out from the centre."""
        ends = (self.corners[(arc * self.facets + n) % len(self.corners)] for n in range(self.facets + 1))
        return [
            (self.width / 2 + x * self.radius * reach, y * self.radius * reach - self.top) for x, y in ends
        ]

    def label_at(self, arc: int, hub: float) -> Point:
        reach = 0.62 if hub == HUB else (1 + hub) / 2 * math.cos(math.radians(self.step / self.facets / 2))
        return towards(self.width / 2, -self.top, self.radius * reach, arc * self.step)


def _partings(arcs: Arcs, ring: _Ring, hub: float) -> list[Item]:
    """A line between filled neighbours, so that they can be counted."""
    joins = (arc for arc in range(arcs.total) if arc in arcs.on and (arc - 1) % arcs.total in arcs.on)
    return [
        DrawnPath(polyline(ring.edge(arc, hub)[0], ring.edge(arc, 1)[0]), None, WHITE, 0.2) for arc in joins
    ]


@dataclass(eq=False)
class Base(Block):
    """A model's base seen from above, large enough to write in."""

    arcs: Arcs
    icon: str
    picture: Portrait | None = None

    @override
    def draw(self, width: float, style: Style, height: float | None) -> Group:
        across = min(width - 0.4, LARGEST * style.theme.sizes.type_scale) * min(1, style.scale)
        if self.picture:
            drawn = _round_ship(self.arcs, across, style, self.picture)
        else:
            drawn = diagram(self.arcs, across, style, self.icon)
        return Group(width, drawn.height + 0.6, [drawn.centred(width / 2, drawn.height / 2 + 0.4)])
