"""Tiles as symbols, in centred lines with some kept to the left or the right."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import NamedTuple

from typing_extensions import override

from aidgen.aids.blocks.base import Block
from aidgen.aids.blocks.legend import with_legend
from aidgen.aids.blocks.symbol_faces import Symbol, drawn_symbol
from aidgen.aids.blocks.tile_looks import Tile
from aidgen.aids.evaluator import Evaluator
from aidgen.drawing.arranging import centred_stack
from aidgen.drawing.caches import drawing_cache
from aidgen.drawing.items import DrawnPath, Group, Item, NoRoom, Placed
from aidgen.drawing.shapes import rectangle
from aidgen.drawing.style import Style
from aidgen.formulas.formula import Names
from aidgen.formulas.values import Unknown
from aidgen.problems import InputError, unknown
from aidgen.rules.schema.cells import TileSpec
from aidgen.rules.schema.displays import SymbolSpec
from aidgen.rules.scope import named

GAP = 0.8
APART = 2.2  # Between the symbols at a side and those in the centre.
PLATE = 0.6  # How far a colour stands out round its symbols.
PLACES = ("left", "centre", "right")
_LEFT, _CENTRE, _RIGHT = range(3)
TAPER = 22  # How much wider each line of a bow may be than the one before.


def symbol_of(tile: Tile, spec: TileSpec, scope: Names, evaluator: Evaluator) -> Symbol:
    """The symbol that a tile makes. Raises `InputError` for a place that is none."""
    look = spec.symbol or SymbolSpec()
    place = named(look.place, scope) or "centre"
    if look.place and place not in PLACES:
        raise InputError(unknown(look.place.place, "unknown-choice", "place", place, PLACES))
    try:
        turn = look.turn.count(scope, "degrees", 360) if look.turn else 0
    except Unknown:
        turn = 0
    return Symbol(tile, evaluator.icon(spec.icon, scope), look.shape, place, turn, has_track=bool(spec.track))


class _Drawn(NamedTuple):
    group: Group
    width: float
    colour: str
    above: float  # How much of it is over the line on which its neighbours' middles lie.


_Run = tuple[_Drawn, ...]


class _Line(NamedTuple):
    left: _Run
    centre: _Run
    right: _Run

    @property
    def width(self) -> float:
        return _span(max(_width(self.left), _width(self.right)), _width(self.centre))


def _span(side: float, centre: float) -> float:
    """The width of a line. Both sides have the same room, so that the centre is in the middle."""
    return 2 * side + (centre + 2 * APART if centre else APART) if side else centre


def _width(run: Sequence[_Drawn]) -> float:
    return sum([each.width for each in run]) + GAP * (len(run) - 1) if run else 0


@dataclass(eq=False)
class Symbols(Block):
    """Symbols in as few lines as hold them."""

    symbols: Sequence[Symbol]
    least_width: float = 0
    _lines: dict[tuple[float, Style, bool], list[Group]] = field(init=False, default_factory=dict)

    @property
    @override
    def first_words(self) -> str:
        return self.symbols[0].tile.label or self.symbols[0].icon

    @property
    @override
    def length(self) -> int:
        return len(self.symbols)

    @override
    def part(self, start: int, stop: int) -> Block:
        return replace(self, symbols=self.symbols[start:stop])

    @override
    def draw(self, width: float, style: Style, height: float | None) -> Group:
        return centred_stack(self.lines(width, style), GAP, width)

    def gathered(self, width: float, style: Style) -> Group:
        """Its lines one under another, no wider than they need."""
        return centred_stack(self.lines(width, style), GAP)

    def lines(self, width: float, style: Style, tapers: bool = False) -> list[Group]:
        """Each line, as wide as it needs. Lines that taper start short, as in a bow, and may be more."""
        key = width, style, tapers
        if key not in self._lines:
            self._lines[key] = self._drawn_lines(*key)
        return self._lines[key]

    def _drawn_lines(self, width: float, style: Style, tapers: bool) -> list[Group]:
        whole = _Line(*[self._at(place, width, style) for place in PLACES])
        lines = _tapered(whole, width) if tapers else None
        drawn = [_drawn_line(line, style) for line in lines or _fewest(whole, width, self.first_words)]
        boxes = (box for symbol in self.symbols for box in symbol.tile.boxes)
        legend = with_legend(Group(0, 0), boxes, width, style)
        return [*drawn, legend] if legend.height else drawn

    def _at(self, place: str, width: float, style: Style) -> _Run:
        room = width if place == "centre" else (width - APART) / 2
        symbols = [symbol for symbol in self.symbols if symbol.place == place]
        least = min(room, self.least_width)
        return tuple([_padded(*drawn_symbol(each, room, style), least, each.tile.colour) for each in symbols])


@drawing_cache(4096)
def _padded(group: Group, above: float, least_width: float, colour: str) -> _Drawn:
    """A drawn symbol with the room that its plate and its block's least width add."""
    rim = 2 * PLATE if colour else 0
    width, height = max(group.width, least_width), group.height + rim
    if width > group.width or rim:
        group = Group(width, height, [group.centred(width / 2, height / 2)])
    return _Drawn(group, width, colour, above + rim / 2)


def _counts(whole: _Line, width: float) -> range:
    """The numbers of lines that are worth trying."""
    return range(math.ceil(sum(map(_width, whole)) / (width + 2 * GAP)) or 1, sum(map(len, whole)) + 1)


def _fewest(whole: _Line, width: float, words: str) -> list[_Line]:
    """The fewest lines that hold the symbols, and those as even as they can be."""
    if whole.width + 2 * PLATE <= width:
        return [whole]
    count = next((count for count in _counts(whole, width) if _shared_out(whole, [width] * count)), None)
    if count is None:
        raise NoRoom(words or "a symbol")
    widths = [*range(int(sum(map(_width, whole)) / count) - 2, int(width) + 1, 2), width]
    narrowest = bisect_left(widths, True, key=lambda each: bool(_shared_out(whole, [each] * count)))
    return _shared_out(whole, [widths[narrowest]] * count)


def _tapered(whole: _Line, width: float) -> list[_Line]:
    """Lines that widen from a tip of one symbol, or of one for each side. Empty if they cannot."""
    tip = _Line((), whole.centre[:1], ()) if whole.centre else _Line(whole.left[:1], (), whole.right[:1])
    first = tip.width + APART

    def widening(count: int, step: int) -> list[_Line]:
        return _shared_out(whole, [min(width, first + step * index) for index in range(count)])

    count = next((count for count in _counts(whole, width) if widening(count, TAPER)), 0)
    gentlest = bisect_left(range(TAPER), True, key=lambda step: bool(widening(count, step)))
    return widening(count, gentlest)


def _shared_out(whole: _Line, widths: Sequence[float]) -> list[_Line]:
    """Lines of at most these widths, filled from the last; or none if they cannot hold everything."""
    waiting = [len(run) for run in whole]
    lines: list[_Line] = []
    for to_come in range(len(widths), 0, -1):
        line = _OpenLine(whole, waiting, widths[to_come - 1]).filled(to_come)
        if any(line):
            lines.insert(0, line)
    return [] if any(waiting) else lines


class _OpenLine:
    """A line that is being filled from the ends of the three runs. `waiting` counts what each has left."""

    def __init__(self, whole: _Line, waiting: list[int], width: float) -> None:
        self.whole, self.waiting, self.room = whole, waiting, width + 0.001
        self.used = [0.0, 0.0, 0.0]

    def filled(self, to_come: int) -> _Line:
        """Takes this line's share of the sides, then what it can of the centre, then more of the sides."""
        (left, centre, right), waiting, ends = self.whole, self.waiting, tuple(self.waiting)
        for _ in range(math.ceil(max(waiting[_LEFT], waiting[_RIGHT]) / to_come)):
            self._take_sides()
        while self._take(_CENTRE):
            pass
        while self._take_sides():
            pass
        return _Line(
            left[waiting[_LEFT] : ends[_LEFT]],
            centre[waiting[_CENTRE] : ends[_CENTRE]],
            right[waiting[_RIGHT] : ends[_RIGHT]],
        )

    def _take_sides(self) -> bool:
        """Tries both, and says whether either had room."""
        return self._take(_LEFT) | self._take(_RIGHT)

    def _take(self, run: int) -> bool:
        """Takes the last that waits in one run, if the line has room."""
        if not self.waiting[run]:
            return False
        symbol, used = self.whole[run][self.waiting[run] - 1], self.used.copy()
        used[run] += symbol.width + GAP if used[run] else symbol.width
        left, centre, right = used
        if _span(max(left, right), centre) + (2 * PLATE if symbol.colour else 0) > self.room:
            return False
        self.used = used
        self.waiting[run] -= 1
        return True


@drawing_cache(8192)
def _drawn_line(line: _Line, style: Style) -> Group:
    """The right is the left's mirror image, so that like symbols stand opposite one another."""
    everything = [*line.left, *line.centre, *line.right]
    rim = PLATE if any(each.colour for each in everything) else 0
    width, middle = line.width + 2 * rim, max(each.above for each in everything)
    height = middle + max(each.group.height - each.above for each in everything)
    items = [
        *_run(line.left, rim, middle, style),
        *_run(line.centre, (width - _width(line.centre)) / 2, middle, style),
        *_run(line.right[::-1], width - rim - _width(line.right), middle, style),
    ]
    return Group(width, height, items)


def _run(run: Sequence[_Drawn], x: float, middle: float, style: Style) -> list[Item]:
    """Symbols side by side. Neighbours of one colour share a plate."""
    items: list[Item] = []
    for colour, neighbours in groupby(run, lambda each: each.colour):
        alike = list(neighbours)
        if colour:
            above, theme = max(each.above for each in alike), style.theme
            tall = above + max(each.group.height - each.above for each in alike)
            plate = rectangle(x - PLATE, middle - above, _width(alike) + 2 * PLATE, tall, 1.5)
            fill, edge = (None, theme.ink) if theme.line_only else (theme.colour(colour), None)
            items.append(DrawnPath(plate, fill, edge, 0.35))
        for each in alike:
            items.append(Placed(each.group, x, middle - each.above))
            x += each.width + GAP
    return items
