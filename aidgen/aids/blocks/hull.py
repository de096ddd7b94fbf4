"""A diagram of centred rows, with the outline of a hull drawn round them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from typing_extensions import override

from aidgen.aids.blocks.base import Block
from aidgen.aids.blocks.clusters import Cluster, on_white, snug
from aidgen.aids.blocks.column import kept
from aidgen.aids.blocks.symbols import Symbols
from aidgen.drawing.items import EMPTY, DrawnPath, Group, Item, NoRoom, Placed
from aidgen.drawing.paint import swatch
from aidgen.drawing.shapes import Outline, Point, polygon
from aidgen.drawing.style import Style

MARGIN = 2.6  # Between a row and the outline at its side.
PADDING = 1.6  # Over and under each row.
LINE = 0.5
NARROWEST = 7  # Half the width of the narrowest part.
WAIST = 5  # How far the sides may draw in between two wider rows.
STERN = 0.65  # Its least width, as a share of the greatest.
LEAST_STEP = 2.5  # A smaller step in the side would look like a slip.
TIGHT = 0.55  # A hull that grows starts with this share of the padding.
MOST_AIR = 3.5  # What spare height may add over and under each row.
ENLARGEMENTS = (1.4, 1.25, 1.12, 1)
CAP, NOZZLE = 2.6, 3.2
# The width of the tip and the length of the bow, as shares of the first row's half width; the longest bow.
_BOWS = {"pointed": (0.22, 0.9, 16), "blunt": (0.6, 0.4, 7), "flat": (0.9, 0.1, CAP)}


class _Deck(NamedTuple):
    """The part of the hull that holds one row."""

    top: float
    bottom: float
    half: float


@dataclass(eq=False)
class Hull(Block):
    """Rows of blocks from bow to stern. Where it continues elsewhere, each part has an outline."""

    rows: Sequence[Block]
    bow: str
    engines: int
    colour: str
    takes_spare: bool = False

    @property
    @override
    def grows(self) -> bool:
        return self.takes_spare

    @property
    @override
    def length(self) -> int:
        return len(self.rows)

    @property
    @override
    def first_words(self) -> str:
        return self.rows[0].first_words

    @override
    def part(self, start: int, stop: int) -> Block:
        bow, engines = "flat" if start else self.bow, self.engines if stop == self.length else 0
        return replace(self, rows=self.rows[start:stop], bow=bow, engines=engines)

    @override
    def draw(self, width: float, style: Style, height: float | None) -> Group:
        if height:
            return self._grown(width, style, height)
        padding = PADDING * TIGHT if self.grows else PADDING
        return self._round(self._lines(width, style), width, padding, style)

    def _grown(self, width: float, style: Style, height: float) -> Group:
        """The largest drawing that the height holds, with what is then left shared among its rows."""
        for scale in ENLARGEMENTS:
            try:
                lines = self._lines(width / scale, style, tapers=True)
            except NoRoom:
                continue
            if lines and self._round(lines, width / scale, PADDING * TIGHT, style).height * scale <= height:
                break
        else:
            scale, lines = 1, self._lines(width, style)
        spare = height / scale - self._round(lines, width / scale, PADDING * TIGHT, style).height
        air = min(MOST_AIR, max(0, spare) / 2 / max(1, len(lines)))
        drawn = self._round(lines, width / scale, PADDING * TIGHT + air, style)
        return Group(width, drawn.height * scale, [Placed(drawn, scale=scale)])

    def _round(self, lines: Sequence[Group], width: float, padding: float, style: Style) -> Group:
        """The hull round these lines."""
        if not lines:
            return EMPTY
        halves = _faired([min(width / 2 - LINE / 2, max(NARROWEST, n.width / 2 + MARGIN)) for n in lines])
        tip, share, longest = _BOWS[self.bow]
        y, decks, contents = LINE + max(CAP, min(longest, halves[0] * share)), [], []
        for line, half in zip(lines, halves, strict=True):
            contents.append(Placed(on_white(line), (width - line.width) / 2, y + padding))
            decks.append(_Deck(y, y + line.height + 2 * padding, half))
            y = decks[-1].bottom
        side = [(halves[0] * tip, LINE), *_side(decks), (halves[-1] - 2, y + 2)]
        items = [
            *self._nozzles(side[-1], width / 2, style),
            *self._plating(side, width / 2, style),
            *contents,
        ]
        return Group(width, y + 2 + (NOZZLE if self.engines else LINE), items)

    def _lines(self, width: float, style: Style, tapers: bool = False) -> list[Group]:
        """A row that wraps counts as several, so that the outline follows each."""
        lines: list[Group] = []
        width -= 2 * MARGIN + LINE
        for row in kept(self.rows, style):
            if isinstance(row, Symbols):
                lines += row.lines(width, style, tapers and not lines)
            elif isinstance(row, Cluster) and row.is_row:
                lines += row.lines(width, style)
            else:
                lines.append(snug(row, width, style))
        return [line for line in lines if line.height]

    def _plating(self, side: list[Point], middle: float, style: Style) -> list[Item]:
        """The hull, with the tip of its bow in colour."""
        theme, shape = style.theme, _mirrored(side, middle)
        items: list[Item] = [] if theme.line_only else [DrawnPath(shape, theme.tint)]
        if self.colour:
            (tip, top), (half, bottom) = side[:2]
            cap = [side[0], (tip + (half - tip) * CAP / (bottom - top), top + CAP)]
            items += swatch(_mirrored(cap, middle), self.colour, theme)
        return [*items, DrawnPath(shape, None, theme.ink, LINE, rounded=True)]

    def _nozzles(self, stern: Point, middle: float, style: Style) -> list[Item]:
        (half, y), theme = stern, style.theme
        pitch = min(16, 2 * half / max(1, self.engines))
        reach = min(4, pitch * 0.36)
        shapes = (
            _mirrored([(reach * 0.7, y), (reach, y + NOZZLE)], middle + (n - (self.engines - 1) / 2) * pitch)
            for n in range(self.engines)
        )
        return [DrawnPath(shape, None if theme.line_only else theme.ink, theme.ink) for shape in shapes]


def _mirrored(side: Sequence[Point], middle: float) -> Outline:
    """A shape from its starboard side, given from the top down."""
    return polygon(*((middle + x, y) for x, y in side), *((middle - x, y) for x, y in reversed(side)))


def _faired(halves: list[float]) -> list[float]:
    """Half widths with a broad stern, and without deep waists or tiny steps. None is made narrower."""
    halves = [*halves[:-1], max(halves[-1], max(halves) * STERN)]
    faired = [
        max(half, min(max(halves[: index + 1]), max(halves[index:])) - WAIST)
        for index, half in enumerate(halves)
    ]
    for index in sorted(range(len(faired)), key=faired.__getitem__, reverse=True):
        neighbours = faired[max(0, index - 1) : index + 2]
        faired[index] = max(half for half in neighbours if half < faired[index] + LEAST_STEP)
    return faired


def _side(decks: Sequence[_Deck]) -> list[Point]:
    """The starboard side. Each slope lies beside the narrower of two decks, and so cuts into neither."""
    points = [(decks[0].half, decks[0].top)]
    for upper, lower in pairwise(decks):
        narrower = min(upper, lower, key=lambda deck: deck.half)
        run = min(abs(upper.half - lower.half) * 0.7, (narrower.bottom - narrower.top) * 0.5)
        start = upper.bottom - (run if narrower is upper else 0)
        points += [(upper.half, start), (lower.half, start + run)]
    return [*points, (decks[-1].half, decks[-1].bottom)]
