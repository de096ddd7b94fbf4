"""A diagram of centred rows, with the outline of a hull drawn round them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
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

LINE = 0.5
NARROWEST = 7  # Half the width of the narrowest part.
WAIST = 5  # How far the sides may draw in between two wider rows.
STERN = 0.65  # Its least width, as a share of the greatest.
BROAD_STERN = 0.85  # The same for a hull that grows.
LEAST_STEP = 2.5  # A smaller step in the side would look like a slip.
SMALL = 60  # In less width than this, a hull that grows starts as tight as it can be.
CROWDED = 0.85  # In a style that has shrunk past this, a tight hull's tracks may stand side by side.
MOST_WRAPPING = 1.12  # How much longer a hull may become because its enlarged rows wrap.
MOST_AIR = 3.5  # What spare height may add over and under each row.
ENLARGEMENTS = (1.4, 1.25, 1.12, 1)
CAP, NOZZLE = 2.6, 3.2
# The width of the tip and the length of the bow, as shares of the first row's half width; the longest bow.
_BOWS = {"pointed": (0.22, 0.9, 16), "blunt": (0.6, 0.4, 7), "flat": (0.9, 0.1, CAP)}
_BOAT_BOWS = _BOWS | {"pointed": (0, 1.1, 24), "blunt": (0.35, 0.5, 11)}
TRANSOM = 0.6  # The width of a boat's stern, as a share of its last row's.
BOAT_BOW = 1.4  # How long spare room may make its pointed bow, as a share of the half width.
CURVE_STEPS = 16


class _Spacing(NamedTuple):
    """The room round a hull's rows."""

    margin: float  # Between a row and the outline at its side.
    padding: float  # Over and under each row.
    bow: float  # The greatest length of the bow.


_USUAL, _CLOSE, _TIGHT = _Spacing(2.6, 1.6, 24), _Spacing(2.6, 0.9, 16), _Spacing(1.3, 0.5, 4)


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
    is_boat: bool = False  # With no engines, its bow is curved and its stern draws in.
    has_stern: bool = True
    takes_spare: bool = False

    @property
    @override
    def length(self) -> int:
        return len(self.rows)

    @property
    @override
    def first_words(self) -> str:
        return self.rows[0].first_words

    @property
    @override
    def grows(self) -> bool:
        return self.takes_spare or (self.is_boat and self.bow == "pointed")

    @override
    def part(self, start: int, stop: int) -> Block:
        bow, engines = "flat" if start else self.bow, self.engines if stop == self.length else 0
        has_stern = self.has_stern and stop == self.length
        return replace(self, rows=self.rows[start:stop], bow=bow, engines=engines, has_stern=has_stern)

    @override
    def draw(self, width: float, style: Style, height: float | None) -> Group:
        if height and self.takes_spare:
            return self._grown(width, style, height)
        spacing = self._least_spacing(width)
        spare = height - self.least(width, style) if height else 0
        return self._round(self._lines(width, spacing, style), width, spacing, style, spare)

    @override
    def measure(self, width: float, style: Style) -> float:
        spacing = self._least_spacing(width)
        return self._height(self._lines(width, spacing, style), width, spacing, style)

    def _height(self, lines: Sequence[Group], width: float, spacing: _Spacing, style: Style) -> float:
        return self._length(self._frame(lines, width, spacing, style)[1]) if lines else 0

    def _length(self, side: Sequence[Point]) -> float:
        return side[-1][1] + (NOZZLE if self.engines else LINE)

    def _least_spacing(self, width: float) -> _Spacing:
        if not self.takes_spare:
            return _USUAL
        return _TIGHT if width < SMALL else _CLOSE

    def _grown(self, width: float, style: Style, height: float) -> Group:
        """The largest drawing that the height holds, with what is then left shared among its rows."""
        scale, lines, spacing = self._largest(width, style, height)
        spare = max(0, height / scale - self._height(lines, width / scale, spacing, style))
        longer = min(spare / 2, max(0, _CLOSE.bow - spacing.bow))
        air = min(MOST_AIR, (spare - longer) / 2 / max(1, len(lines)))
        spacing = _Spacing(spacing.margin, spacing.padding + air, spacing.bow + longer)
        drawn = self._round(lines, width / scale, spacing, style)
        return Group(width, drawn.height * scale, [Placed(drawn, scale=scale)])

    def _largest(self, width: float, style: Style, height: float) -> tuple[float, list[Group], _Spacing]:
        """It is not enlarged so far that its rows must wrap much more."""
        least = self._least_spacing(width)
        for spacing in dict.fromkeys((_CLOSE, least)):
            tapered = self._tapered(width, spacing, style)
            tall = self._height(tapered, width, spacing, style)
            for scale in (each for each in ENLARGEMENTS if 0 < tall * each <= height):
                lines = self._tapered(width / scale, spacing, style) if scale > 1 else tapered
                own = self._height(lines, width / scale, spacing, style)
                if 0 < own <= min(height / scale, tall * MOST_WRAPPING):
                    return scale, lines, spacing
        return 1, self._lines(width, least, style), least

    def _tapered(self, width: float, spacing: _Spacing, style: Style) -> list[Group]:
        try:
            return self._lines(width, spacing, style, tapers=True)
        except NoRoom:
            return []

    def _round(
        self, lines: Sequence[Group], width: float, spacing: _Spacing, style: Style, spare: float = 0
    ) -> Group:
        """The hull round these lines."""
        if not lines:
            return EMPTY
        decks, side = self._frame(lines, width, spacing, style, spare)
        items = [*self._nozzles(side[-1], width / 2, style), *self._plating(side, width / 2, style)]
        for line, deck in zip(lines, decks, strict=True):
            items.append(Placed(on_white(line), (width - line.width) / 2, deck.top + spacing.padding))
        return Group(width, self._length(side), items)

    def _frame(
        self, lines: Sequence[Group], width: float, spacing: _Spacing, style: Style, spare: float = 0
    ) -> tuple[list[_Deck], list[Point]]:
        """Each line's deck, and the starboard side. A boat's bow takes what it can of the spare height."""
        margin, padding = spacing.margin, spacing.padding
        needs = [min(width / 2 - LINE / 2, max(NARROWEST, line.width / 2 + margin)) for line in lines]
        halves = _faired(needs, BROAD_STERN if self.takes_spare else STERN)
        tip, share, longest = (_BOAT_BOWS if self.is_boat else _BOWS)[self.bow]
        reach = min(1, style.scale) ** 4 if self.is_boat else 1  # On a crowded sheet its ends are shorter.
        bow = max(CAP, min(longest, spacing.bow, halves[0] * share) * reach)
        bow = max(bow, min(halves[0] * BOAT_BOW, bow + spare))
        y, decks = LINE + bow, []
        for line, half in zip(lines, halves, strict=True):
            decks.append(_Deck(y, y + line.height + 2 * padding, half))
            y = decks[-1].bottom
        return decks, [*self._bow(halves[0] * tip, decks[0]), *_side(decks), *self._stern(decks[-1], reach)]

    def _bow(self, tip: float, deck: _Deck) -> list[Point]:
        """The starboard side, from the tip to just short of the first deck."""
        return _curve((deck.half, deck.top), (tip, LINE))[::-1] if self.is_boat else [(tip, LINE)]

    def _stern(self, deck: _Deck, reach: float) -> list[Point]:
        """The starboard side, from just past the last deck."""
        if self.is_boat and self.has_stern:
            return _curve(
                (deck.half, deck.bottom), (deck.half * TRANSOM, deck.bottom + min(8, deck.half * 0.4) * reach)
            )
        return [(deck.half - 2, deck.bottom + 2)]

    def _lines(self, width: float, spacing: _Spacing, style: Style, tapers: bool = False) -> list[Group]:
        """A row that wraps counts as several, so that the outline follows each."""
        lines: list[Group] = []
        width -= 2 * spacing.margin + LINE
        rows = kept(self.rows, style)
        for row in _abreast(rows) if spacing is _TIGHT and style.scale < CROWDED else rows:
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
            cap = _down_to(side, LINE + CAP * (2 if self.is_boat and self.bow == "pointed" else 1))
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


def _abreast(rows: Sequence[Block]) -> list[Block]:
    """Neighbours that are neither symbols nor rows, such as armour and hull, share a line where they fit."""
    joined: list[Block] = []
    for is_line, run in groupby(rows, _is_in_lines):
        neighbours = list(run)
        joined += neighbours if is_line else [Cluster(neighbours, is_row=True)]
    return joined


def _is_in_lines(row: Block) -> bool:
    return isinstance(row, Symbols) or (isinstance(row, Cluster) and row.is_row)


def _curve(start: Point, end: Point) -> list[Point]:
    """The points after `start` of a curve that leaves it in line with the keel."""
    shares = (step / CURVE_STEPS for step in range(1, CURVE_STEPS + 1))
    return [(start[0] + (end[0] - start[0]) * t**2, start[1] + (end[1] - start[1]) * t) for t in shares]


def _down_to(side: Sequence[Point], y: float) -> list[Point]:
    """The part of a side that lies above this line."""
    count = next((index for index, point in enumerate(side) if point[1] >= y), len(side) - 1)
    (upper, top), (lower, bottom) = side[count - 1], side[count]
    return [*side[:count], (upper + (lower - upper) * (y - top) / (bottom - top), y)]


def _mirrored(side: Sequence[Point], middle: float) -> Outline:
    """A shape from its starboard side, given from the top down."""
    return polygon(*((middle + x, y) for x, y in side), *((middle - x, y) for x, y in reversed(side)))


def _faired(halves: list[float], stern: float) -> list[float]:
    """Half widths with a broad stern, and without deep waists or tiny steps. None is made narrower."""
    halves = [*halves[:-1], max(halves[-1], max(halves) * stern)]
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
