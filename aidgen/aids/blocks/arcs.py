"""Arcs round a base: a large one to write in, or a small diagram of where a weapon bears."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from aidgen.aids.blocks.base import Block
from aidgen.aids.evaluator import Evaluator
from aidgen.drawing.colours import WHITE
from aidgen.drawing.items import DrawnPath, Group, Item
from aidgen.drawing.paint import icon
from aidgen.drawing.shapes import Point, polygon, polyline, towards
from aidgen.drawing.style import Style
from aidgen.drawing.typeset import phrase
from aidgen.formulas.formula import Formula, Names
from aidgen.formulas.values import FormulaError, Unknown, show
from aidgen.rules.schema import blocks as schema

MOST_ARCS = 24
LARGEST = 30


class Arcs(NamedTuple):
    total: int
    on: tuple[int, ...] = ()
    labels: tuple[str, ...] = ()


def read_arcs(spec: schema.ArcsSpec | None, scope: Names) -> Arcs | None:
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


def bind(spec: schema.ArcsBlock, scope: Names, evaluator: Evaluator) -> Block | None:
    arcs = read_arcs(spec.arcs, scope)
    return Base(arcs, evaluator.icon(spec.icon, scope)) if arcs else None


@lru_cache(maxsize=512)
def diagram(arcs: Arcs, width: float, style: Style, centre: str = "") -> Group:
    """Four or more arcs make a polygon with a flat side forward; fewer share a circle."""
    theme, step = style.theme, 360 / arcs.total
    facets = 1 if arcs.total >= 4 else math.ceil(step / 10)
    corners = [towards(0, 0, 1, (n / facets - 0.5) * step) for n in range(arcs.total * facets)]
    radius = width / 2 / max(x for x, _ in corners)
    top, bottom = min(y for _, y in corners) * radius, max(y for _, y in corners) * radius

    def edge(arc: int, reach: float) -> list[Point]:
        ends = (corners[(arc * facets + n) % len(corners)] for n in range(facets + 1))
        return [(width / 2 + x * radius * reach, y * radius * reach - top) for x, y in ends]

    items: list[Item] = []
    for arc in range(arcs.total):
        shape = polygon(*edge(arc, 1), *reversed(edge(arc, 0.36)))
        lit = arc in arcs.on
        items.append(
            DrawnPath(
                shape, theme.ink if lit else None, theme.ink, 0.22 if width > 12 else 0.12, rounded=True
            )
        )
        if arc < len(arcs.labels) and width > 12:
            x, y = towards(width / 2, -top, radius * 0.62, arc * step)
            items.append(
                phrase(arcs.labels[arc], style.label.inked(WHITE) if lit else style.label).centred(x, y)
            )
    for arc in range(arcs.total):  # A line parts filled neighbours, so that they can be counted.
        if arc in arcs.on and (arc - 1) % arcs.total in arcs.on:
            items.append(DrawnPath(polyline(edge(arc, 0.36)[0], edge(arc, 1)[0]), None, WHITE, 0.2))
    if centre:
        items.append(icon(centre, width / 2, -top, radius * 0.42, theme))
    return Group(width, bottom - top, items)


@dataclass(eq=False)
class Base(Block):
    arcs: Arcs
    icon: str

    def draw(self, width: float, style: Style, height: float | None) -> Group:
        across = min(width - 0.4, LARGEST * style.theme.sizes.type_scale) * min(1, style.scale)
        drawn = diagram(self.arcs, across, style, self.icon)
        return Group(width, drawn.height + 0.6, [drawn.centred(width / 2, drawn.height / 2 + 0.4)])
