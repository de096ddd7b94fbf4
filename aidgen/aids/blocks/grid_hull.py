"""The outline of a hull round a map of parts."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from aidgen.drawing.caches import drawing_cache
from aidgen.drawing.items import DrawnPath, Group, Item, Placed
from aidgen.drawing.paint import swatch
from aidgen.drawing.shapes import Point, polygon
from aidgen.drawing.style import Style
from aidgen.drawing.theme import Theme

SIDE, BOW, STERN = 2.4, 8.0, 5.2  # What the hull adds at each side of the cells, over them and under them.
LONGEST_BOW = 22  # Where there is height to spare.
PLATE = 1.5  # Between the outermost cells and the outline.
LINE = 0.5
CAP, NOZZLE = 2.6, 2.8


class RowSpan(NamedTuple):
    """The columns, from 0, of a row's first part and of the cell after its last."""

    start: int
    stop: int


@drawing_cache(1024)
def hull_round(
    spans: tuple[RowSpan, ...], across: float, down: float, bow: float, colour: str, style: Style
) -> Group:
    """The hull for rows of cells of this pitch. The first cell's top left corner is at 0, 0."""
    theme, bottom = style.theme, len(spans) * down + PLATE
    starboard = [(x + PLATE, y) for x, y in _side([span.stop * across for span in spans], down)]
    port = [(-x - PLATE, y) for x, y in _side([-span.start * across for span in spans], down)]
    left, right = port[0][0], starboard[0][0]
    middle, half, tip, top = (left + right) / 2, (right - left) / 2, (right - left) * 0.1, LINE + 0.6 - bow
    stern = [(starboard[-1][0] - PLATE, bottom), (port[-1][0] + PLATE, bottom)]
    shape = polygon((middle - tip, top), (middle + tip, top), *starboard, *stern, *reversed(port))
    reach = tip + (half - tip) * CAP / -top
    cap = polygon(
        (middle - tip, top), (middle + tip, top), (middle + reach, top + CAP), (middle - reach, top + CAP)
    )
    items: list[Item] = [] if theme.line_only else [DrawnPath(shape, theme.tint)]
    items += swatch(cap, colour, theme)
    items.append(Placed(_nozzles(spans[-1], across, theme), 0, bottom))
    return Group(0, 0, [*items, DrawnPath(shape, None, theme.ink, LINE, rounded=True)])


def _side(reaches: Sequence[float], down: float) -> list[Point]:
    """One side from bow to stern, given how far out each row reaches. Slopes lie in the empty cells."""
    points, slope = [(reaches[0], 0.0)], down * 0.42
    for row, (upper, lower) in enumerate(pairwise(reaches), 1):
        y = row * down
        if upper < lower:
            points += [(upper, y - slope - PLATE), (lower, y - PLATE * 0.6)]
        elif upper > lower:
            points += [(upper, y + PLATE * 0.6), (lower, y + slope + PLATE)]
    return [*points, (reaches[-1], len(reaches) * down)]


@lru_cache(maxsize=256)
def _nozzles(span: RowSpan, across: float, theme: Theme) -> Group:
    half = across * 0.2
    middles = [(column + 0.5) * across for column in range(span.start, span.stop)]
    shapes = [
        polygon((x - half * 0.7, 0), (x + half * 0.7, 0), (x + half, NOZZLE), (x - half, NOZZLE))
        for x in middles
    ]
    fill = None if theme.line_only else theme.ink
    return Group(0, 0, [DrawnPath(shape, fill, theme.ink) for shape in shapes])


def row_spans(filled: Sequence[Sequence[int]]) -> tuple[RowSpan, ...]:
    """From the filled columns of each row. Each span meets the last, so that the hull is in one piece."""
    spans: list[RowSpan] = []
    for columns in filled:
        own = columns or (range(*spans[-1]) if spans else next(filter(None, filled)))
        start, stop = min(own), max(own) + 1
        if spans:
            start, stop = min(start, spans[-1].stop - 1), max(stop, spans[-1].start + 1)
        spans.append(RowSpan(start, stop))
    return tuple(spans)
