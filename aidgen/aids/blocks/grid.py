"""The map of a grid of parts, with its lanes."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial
from typing import Any

from aidgen.aids.blocks.base import Block
from aidgen.aids.blocks.boxes import track_boxes
from aidgen.aids.blocks.grid_tile import PartTile, least_height, one_row_width, tile
from aidgen.aids.reader import Reader
from aidgen.drawing.colours import WHITE
from aidgen.drawing.items import Group, Item, Path, Place
from aidgen.drawing.shapes import circle, joined, polyline
from aidgen.drawing.style import Style
from aidgen.drawing.typeset import phrase
from aidgen.rules.formula import Names
from aidgen.rules.schema.blocks import GridBlock
from aidgen.rules.scope import Scope
from aidgen.rules.values import Record, show

GAP = 0.8
LARGEST = 36
ROOMY = 25  # Type is enlarged only on a sheet that leaves tiles this tall.


def bind(spec: GridBlock, scope: Names, reader: Reader) -> Block | None:
    stat: Any = reader.rules.game.stats[spec.grid]
    tiler = reader.once(id(spec), scope, partial(_Tiler, spec, stat.track, reader))
    if reader.blank:
        lanes = range(stat.lanes[0], stat.lanes[1] + 1)
        return Map({(row, column): tiler.blank for row in lanes for column in lanes}, lanes, lanes)
    grid = scope[spec.grid]
    tiles = {(part["row"], part["column"]): tiler[part] for part in (*grid, *grid.lost)}
    if not tiles:
        return None
    rows, columns = zip(*tiles, strict=True)
    return Map(tiles, range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1))


class _Tiler(dict[Record, PartTile]):
    """Each part's tile, for all the ships on which the track and the captions read the same."""

    def __init__(self, spec: GridBlock, track: str | None, reader: Reader, scope: Names) -> None:
        self.spec, self.reader, self.scope = spec, reader, scope
        self.track = scope["tracks"].get(track) if track else None
        self.blank = PartTile(boxes=track_boxes(self.track, 0, reader) if self.track else ())
        self.labels = [level.name for level in self.track.states] if self.track else []
        self.per_ship = any(name != "part" for name, *_ in spec.caption.references) if spec.caption else False
        if self.per_ship and not reader.blank:
            scope["tag"]  # Reading the tag gives each ship a tiler of its own.

    def __missing__(self, part: Record) -> PartTile:
        reader, level = self.reader, self.track.level_at(part["damage"]) if self.track else None
        made = PartTile(
            part["name"],
            part["code"],
            reader.known_icon(part["icon"], None),
            reader.known_colour(part["colour"], None),
            reader.say(self.spec.caption, Scope({"part": part}, self.scope)),
            part["rotation"],
            track_boxes(self.track, part["damage"], reader) if self.track else (),
            self.labels[level.number] if level and level.spec.removes else "",
        )
        self[part] = made
        return made


@dataclass(eq=False)
class Map(Block):
    tiles: dict[tuple[int, int], PartTile]
    rows: Sequence[int]
    columns: Sequence[int]

    @property
    def grows(self) -> bool:
        return True

    @property
    def length(self) -> int:
        return len(self.rows)

    def part(self, start: int, stop: int) -> Block:
        rows = self.rows[start:stop]
        return replace(self, tiles={at: each for at, each in self.tiles.items() if at[0] in rows}, rows=rows)

    @cached_property
    def _kinds(self) -> set[PartTile]:
        return set(self.tiles.values())

    def _cell(self, width: float, style: Style, height: float | None) -> tuple[int, int]:
        """Square if there is room; in whole millimetres, so that ships share their tiles."""
        lane, most = _lane(style), LARGEST * style.theme.sizes.type_scale
        widest = int(min(most, (width - lane) / len(self.columns) - GAP))
        tallest = int(((height or 0) - lane) / len(self.rows) - GAP + 0.001)
        boxes = max((len(each.boxes) for each in self._kinds), default=0)
        wide = min(widest, max(tallest, math.ceil(one_row_width(boxes, style))))
        least = max((least_height(each, wide, style) for each in self._kinds), default=1)
        least = max(least, ROOMY) if style.scale > 1 else least
        if height and least > tallest:  # Only the width at which it was measured is sure to fit.
            return self._cell(width, style, None)
        return wide, max(least, min(tallest, max(wide, ROOMY + 1)))

    def least(self, width: float, style: Style) -> float:
        return _lane(style) + len(self.rows) * (self._cell(width, style, None)[1] + GAP)

    def draw(self, width: float, style: Style, height: float | None) -> Group:
        wide, tall = self._cell(width, style, height)
        lane, across, down = _lane(style), wide + GAP, tall + GAP
        left = round((width - lane - len(self.columns) * across) / 2 + lane + GAP, 1) - 0.1
        top = lane + GAP
        items: list[Item] = [Place(_lanes(self.rows, self.columns, across, down, style), left - top)]
        for row_index, row in enumerate(self.rows):
            for column_index, column in enumerate(self.columns):
                found = self.tiles.get((row, column))
                drawn = tile(found, wide, tall, style) if found else _gap(wide, tall, style)
                items.append(Place(drawn, left + column_index * across, top + row_index * down))
        return Group(width, lane + len(self.rows) * down, items)


def _lane(style: Style) -> float:
    """The room for the lanes' numbers."""
    return round(style.strong.em * 1.9 + 0.5, 1)


@lru_cache(maxsize=2048)
def _lanes(rows: Sequence[int], columns: Sequence[int], across: float, down: float, style: Style) -> Group:
    lane = _lane(style)
    along = [
        Place(_disc(n, style), lane + (index + 0.5) * across + GAP / 2 - (lane - 0.5) / 2)
        for index, n in enumerate(columns)
    ]
    beside = [
        Place(_disc(n, style), 0, lane + (index + 0.5) * down + GAP / 2 - (lane - 0.5) / 2)
        for index, n in enumerate(rows)
    ]
    return Group(lane, lane, [*along, *beside])


@lru_cache(maxsize=256)
def _disc(number: int, style: Style) -> Group:
    theme, radius = style.theme, (_lane(style) - 0.5) / 2
    shape = circle(radius, radius, radius)
    ring = Path(shape, None, theme.ink) if theme.line_only else Path(shape, theme.ink)
    figure = phrase(show(number), style.strong.inked(theme.ink if theme.line_only else WHITE))
    return Group(2 * radius, 2 * radius, [ring, figure.centred(radius, radius)])


@lru_cache(maxsize=256)
def _gap(width: int, height: int, style: Style) -> Group:
    x, y = width / 2, height / 2
    cross = joined([polyline((x - 1, y), (x + 1, y)), polyline((x, y - 1), (x, y + 1))])
    return Group(width, height, [Path(cross, None, style.theme.rule, 0.15)])
