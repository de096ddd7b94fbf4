"""The map of a grid of parts, with its lanes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

from typing_extensions import override

from aidgen.aids.blocks.base import Block
from aidgen.aids.blocks.box_addresses import AddressingEvaluator, addressed, addresser_of_track
from aidgen.aids.blocks.box_faces import Boxes
from aidgen.aids.blocks.grid_hull import BOW, LONGEST_BOW, SIDE, STERN, hull_round, row_spans
from aidgen.aids.blocks.grid_tile import ARROW, PartTile, least_height, one_row_width, part_tile, tile
from aidgen.aids.blocks.legend import with_legend
from aidgen.aids.blocks.track_boxes import track_boxes
from aidgen.aids.evaluator import Evaluator
from aidgen.drawing.caches import drawing_cache
from aidgen.drawing.colours import WHITE
from aidgen.drawing.items import EMPTY, DrawnPath, Group, Placed
from aidgen.drawing.shapes import Point, circle, joined, polyline
from aidgen.drawing.style import Style
from aidgen.drawing.typeset import phrase
from aidgen.formulas.formula import Names
from aidgen.formulas.values import show
from aidgen.rules.box_address import BoxKind
from aidgen.rules.rules import outer_scope
from aidgen.rules.schema.blocks import GridBlock
from aidgen.rules.schema.ships import GridStat

GAP = 0.8
LARGEST = 37
FINE, STEP = 19, 3  # Tiles grow by a millimetre up to the first, and then by the second.
ROOMY = 25  # Type is enlarged only on a sheet that leaves tiles this tall.


def bind(spec: GridBlock, scope: Names, evaluator: Evaluator) -> Block | None:
    """The map of the ship's parts. Without a ship, every cell has an empty tile."""
    stat = evaluator.rules.game.stats[spec.grid]
    assert isinstance(stat, GridStat)
    if not evaluator.has_ship:
        lanes = range(stat.lanes[0], stat.lanes[1] + 1)
        blank = PartTile(boxes=_damage(stat.track, 0, evaluator, scope)[0])
        return PartMap({(row, column): blank for row in lanes for column in lanes}, lanes, lanes)
    parts = tuple([part for (part,) in spec.members(scope)])
    made = evaluator.shared(id(spec), partial(_tile, spec, stat.track, evaluator)).for_each(
        "part", parts, scope
    )
    tiles = {(part["row"], part["column"]): each for part, each in zip(parts, made, strict=True)}
    if not tiles:
        return None
    rows, columns = zip(*tiles, strict=True)
    hull = scope["side_colour"] if spec.hull else ""
    return PartMap(tiles, range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1), hull)


def _tile(spec: GridBlock, track: str | None, evaluator: Evaluator, scope: Names) -> PartTile:
    part = scope["part"]
    damage = partial(_damage, track, part["damage"], evaluator)
    boxes, lost = evaluator.once((id(spec), part["damage"]), outer_scope(scope)[0], damage)
    addresser = None
    if track and isinstance(evaluator, AddressingEvaluator):  # Asked first, since listing the tracks is slow.
        addresser = addresser_of_track(scope["tracks"][track], scope, evaluator)
    return part_tile(
        show(part["label"]),
        part["code"],
        evaluator.known_icon(part["icon"], None),
        evaluator.known_colour(part["colour"], None),
        evaluator.say(spec.caption, scope),
        part["rotation"],
        addressed(boxes, addresser),
        lost,
        addresser.box(part["damage"], True, BoxKind.GAP) if addresser and lost else None,
    )


def _damage(key: str | None, crossed: int, evaluator: Evaluator, scope: Names) -> tuple[Boxes, str]:
    """A part's boxes, and the name of its level if that removes it."""
    if key is None:
        return (), ""
    track = scope["tracks"][key]
    level = track.level_at(crossed)
    boxes = track_boxes(track, range(1, crossed + 1), evaluator, asides=False)
    return boxes, level.name if level.spec.removes else ""


class _Rim(NamedTuple):
    """What the hull takes round the tiles."""

    side: float
    bow: float
    stern: float


class _TileLimits(NamedTuple):
    """The sizes that a map's tiles may have, in whole millimetres."""

    widest: int
    least_width: int
    least_height: int


_HULL_RIM, _NO_RIM = _Rim(SIDE, BOW, STERN), _Rim(0, 0, 0)


@dataclass(eq=False)
class PartMap(Block):
    """The tiles of a grid's parts, by row and column."""

    tiles: dict[tuple[int, int], PartTile]
    rows: Sequence[int]
    columns: Sequence[int]
    hull: str = ""  # The colour of its tip, if it has a hull.
    _measured: dict[tuple[float, Style], _TileLimits] = field(default_factory=dict, init=False)

    @property
    @override
    def grows(self) -> bool:
        return True

    @property
    @override
    def length(self) -> int:
        return len(self.rows)

    @override
    def part(self, start: int, stop: int) -> Block:
        rows = self.rows[start:stop]
        tiles = {at: each for at, each in self.tiles.items() if at[0] in rows}
        return replace(self, tiles=tiles, rows=rows, hull=self.hull if len(rows) == self.length else "")

    @property
    def _rim(self) -> _Rim:
        return _HULL_RIM if self.hull else _NO_RIM

    def _around(self, style: Style) -> float:
        """The height of all but the tiles and the legend."""
        return _lane(style) + (self._rim.bow + self._rim.stern)

    def _hull(self, across: float, down: float, bow: float, style: Style) -> Group:
        if not self.hull:
            return EMPTY
        filled = [[n for n, each in enumerate(row) if each] for row in self._cells]
        return hull_round(row_spans(filled), across, down, bow, self.hull, style)

    @cached_property
    def _cells(self) -> list[list[PartTile | None]]:
        return [[self.tiles.get((row, column)) for column in self.columns] for row in self.rows]

    @cached_property
    def _kinds(self) -> set[PartTile]:
        return set(self.tiles.values())

    def _limits(self, width: float, style: Style) -> _TileLimits:
        if (found := self._measured.get((width, style))) is None:
            scale = style.theme.sizes.type_scale
            room = width - _lane(style) - 2 * max(ARROW, self._rim.side)
            widest = _step(min(LARGEST * scale, room / len(self.columns) - GAP))
            boxes = max((len(each.boxes) for each in self._kinds), default=0)
            wide = min(widest, _step(one_row_width(boxes, style) + STEP - 0.001))
            least = max([least_height(each, wide, style) for each in self._kinds], default=1)
            least = max(least, ROOMY) if style.scale > 1 else least
            found = self._measured[width, style] = _TileLimits(widest, wide, least)
        return found

    def _cell(self, width: float, style: Style, height: float | None) -> tuple[int, int]:
        """A tile's width and height: square, if there is room."""
        widest, wide, least = self._limits(width, style)
        tallest = _step(((height or 0) - self._around(style)) / len(self.rows) - GAP + 0.001)
        wider = min(widest, tallest)
        if wider > wide and all(least_height(each, wider, style) <= tallest for each in self._kinds):
            wide = wider
        return wide, max(least, min(tallest, max(wide, ROOMY)))

    @override
    def measure(self, width: float, style: Style) -> float:
        rows = len(self.rows) * (self._limits(width, style).least_height + GAP)
        return self._around(style) + rows + self._legend_height(width, style)

    @cached_property
    def _noted(self) -> Boxes:
        return tuple([box for each in dict.fromkeys(self.tiles.values()) for box in each.boxes if box.note])

    def _legend_height(self, width: float, style: Style) -> float:
        return with_legend(EMPTY, self._noted, width, style).height if self._noted else 0

    @override
    def draw(self, width: float, style: Style, height: float | None) -> Group:
        room = height and height - self._legend_height(width, style)
        wide, tall = self._cell(width, style, room)
        lane, across, down = _lane(style), wide + GAP, tall + GAP
        left = (width - lane - len(self.columns) * across) / 2 + lane + GAP
        least = self._around(style) + len(self.rows) * down
        longer = int(min(LONGEST_BOW - BOW, max(0, (room or 0) - least))) if self.hull else 0
        side, bow = self._rim.side, self._rim.bow + longer
        left -= GAP / 2 if self.hull else 0
        top = lane + GAP + bow
        items = [
            Placed(self._hull(across, down, bow, style), left - GAP / 2, top - GAP / 2),
            Placed(_lanes(self.columns, across, False, style), left - GAP / 2),
            Placed(_lanes(self.rows, down, True, style), left - lane - (side or GAP), top - GAP / 2),
        ]
        items += self._rows_of_tiles((left, top), wide, tall, style)
        return with_legend(Group(width, least + longer, items), self._noted, width, style)

    def _rows_of_tiles(self, corner: Point, wide: int, tall: int, style: Style) -> Iterator[Placed]:
        (left, top), across, down = corner, wide + GAP, tall + GAP
        drawn = {each: tile(each, wide, tall, style) for each in self._kinds}
        for index, tiles in enumerate(self._cells):
            y = top + index * down
            yield from [Placed(drawn[each], left + n * across, y) for n, each in enumerate(tiles) if each]
            if None in tiles:
                yield Placed(_gaps(tuple([not each for each in tiles]), across, style), left, y + tall / 2)


def _step(length: float) -> int:
    """Tiles come in few sizes, so that ships share them. Small ones cannot spare the difference."""
    return int(length if length < FINE else FINE + (length - FINE) // STEP * STEP)


@lru_cache(maxsize=256)
def _lane(style: Style) -> float:
    """The room for the lanes' numbers."""
    return round(style.strong.em * 1.9 + 0.5, 1)


@drawing_cache(2048)
def _lanes(numbers: Sequence[int], pitch: float, upright: bool, style: Style) -> Group:
    items = []
    for index, number in enumerate(numbers):
        disc = _disc(number, style)
        along = (index + 0.5) * pitch - disc.width / 2
        items.append(Placed(disc, 0, along) if upright else Placed(disc, along))
    return Group(0, 0, items)


@lru_cache(maxsize=256)
def _disc(number: int, style: Style) -> Group:
    theme, radius = style.theme, (_lane(style) - 0.5) / 2
    shape = circle(radius, radius, radius)
    ring = DrawnPath(shape, None, theme.ink) if theme.line_only else DrawnPath(shape, theme.ink)
    figure = phrase(show(number), style.strong.inked(theme.ink if theme.line_only else WHITE))
    return Group(2 * radius, 2 * radius, [ring, figure.centred(radius, radius)])


@drawing_cache(4096)
def _gaps(empty: tuple[bool, ...], pitch: float, style: Style) -> Group:
    """A faint cross in each empty cell of a row, for the eye to follow a lane by."""
    middles = [(index + 0.5) * pitch - GAP / 2 for index, gap in enumerate(empty) if gap]
    strokes = [
        line for x in middles for line in (polyline((x - 1, 0), (x + 1, 0)), polyline((x, -1), (x, 1)))
    ]
    return Group(0, 0, [DrawnPath(joined(strokes), None, style.theme.rule, 0.15)])
