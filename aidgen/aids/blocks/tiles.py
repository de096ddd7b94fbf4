"""Tiles: a ship's stats, a table's bands, a row of figures, or parts with their boxes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from typing_extensions import override

from aidgen import markup
from aidgen.aids.blocks.arcs import read_arcs, with_arc_names
from aidgen.aids.blocks.base import Block, alike
from aidgen.aids.blocks.legend import with_legend
from aidgen.aids.blocks.symbol_faces import Symbol
from aidgen.aids.blocks.symbols import Symbols, symbol_of
from aidgen.aids.blocks.tile_looks import Tile, drawn_tile, item_tile, on_tint, tile_needs
from aidgen.aids.blocks.track_boxes import cell_boxes
from aidgen.aids.evaluator import Evaluator
from aidgen.drawing.arranging import equal_share, even_row
from aidgen.drawing.items import Group, Placed
from aidgen.drawing.style import Style
from aidgen.formulas.formula import Names
from aidgen.rules.schema import blocks as schema
from aidgen.rules.schema.cells import TileSpec

GAP = 1.0


def bind(spec: schema.TilesBlock, scope: Names, evaluator: Evaluator) -> Block | None:
    """The tiles that apply to this ship."""
    turns = [(tile, turn) for tile in spec.tiles.values() for turn in evaluator.repeats(tile, scope)]
    if not turns:
        return None
    if spec.style == "symbols":
        symbols = [evaluator.once(id(tile), turn, partial(_symbol, tile, evaluator)) for tile, turn in turns]
        return alike(Symbols, tuple(symbols), spec.least_width or 0)
    tiles = [
        evaluator.once(id(tile), turn, partial(_tile, tile, spec.style, evaluator)) for tile, turn in turns
    ]
    return alike(Tiles, tuple(tiles), spec.style, spec.least_width or 0)


def _symbol(spec: TileSpec, evaluator: Evaluator, scope: Names) -> Symbol:
    """Its icon stands in the symbol, unless it has only plain boxes and so no outline."""
    tile = _tile(spec, "symbols", evaluator, scope, with_icon=bool(spec.boxes))
    return symbol_of(tile, spec, scope, evaluator)


def _tile(spec: TileSpec, look: str, evaluator: Evaluator, scope: Names, with_icon: bool = True) -> Tile:
    changed = not spec.each and any(
        evaluator.marks.differs(text, scope) for text in (spec.label, spec.value) if text
    )
    label = markup.marked(evaluator.say(spec.label, scope), changed)
    icon = evaluator.icon(spec.icon, scope) if with_icon else ""
    boxes = cell_boxes(spec, scope, evaluator, evaluator.count(spec.level, scope) if spec.level else None)
    if look == "items" and boxes and icon:
        boxes, icon = (boxes[0]._replace(icon=icon, icons=1), *boxes[1:]), ""
    arcs = read_arcs(spec.arcs, scope)
    note = evaluator.say(spec.note, scope, mark=not spec.each)
    return Tile(
        f"{markup.icon(icon)}\xa0{label}" if icon else label,
        evaluator.say(spec.value, scope),
        with_arc_names(note, arcs),
        evaluator.colour(spec.colour, scope),
        boxes,
        arcs,
    )


@dataclass(eq=False)
class Tiles(Block):
    """Tiles of one look, in as many rows as they need."""

    tiles: Sequence[Tile]
    look: str
    least_width: float = 0

    @property
    @override
    def first_words(self) -> str:
        return self.tiles[0].label

    @property
    @override
    def length(self) -> int:
        return len(self.tiles)

    @override
    def part(self, start: int, stop: int) -> Block:
        return replace(self, tiles=self.tiles[start:stop])

    @override
    def draw(self, width: float, style: Style, height: float | None) -> Group:
        needs = [tile_needs(tile, self.look, style) for tile in self.tiles]
        if self.look == "items":  # Their words share a line with the box, so larger type needs wider tiles.
            wanted = min(width, self.least_width * style.theme.sizes.type_scale)
            needs = [(max(least, wanted), most) for least, most in needs]
        gap = {"parts": 2, "items": 1.5, "figures": 0.5}.get(self.look, GAP)
        items, y = [], 0.0
        for row in self._rows(needs, width, gap):
            drawn = [drawn_tile(self.tiles[index], self.look, own, style) for index, own in row]
            tallest, x = max(group.height for group in drawn), 0.0
            for (index, own), group in zip(row, drawn, strict=True):
                items.append(Placed(self._as_tall_as(tallest, self.tiles[index], group, own, style), x, y))
                x += own + gap
            y += tallest + GAP
        boxes = (box for tile in self.tiles for box in tile.boxes)
        return with_legend(Group(width, y - GAP, items), boxes, width, style)

    def _as_tall_as(self, height: float, tile: Tile, drawn: Group, width: float, style: Style) -> Group:
        """Tiles that have a tint are all as tall as their row."""
        if self.look == "stats":
            return on_tint(drawn, height, tile.colour, style)
        return (
            item_tile(tile, width, style, height) if self.look == "items" and drawn.height < height else drawn
        )

    def _rows(
        self, needs: list[tuple[float, float]], width: float, gap: float
    ) -> list[list[tuple[int, float]]]:
        """Each row's tiles, by index, with their widths."""
        leasts, mosts = zip(*needs, strict=True)
        if self.look == "stats" and not self.least_width:
            widths = _unequal_widths(leasts, mosts, width, gap)
            if widths:
                return [list(enumerate(widths))]
        across = self._across(leasts, mosts, width, gap)
        own, indices = equal_share(width, across, gap), range(len(needs))
        return [[(index, own) for index in indices[start : start + across]] for start in indices[::across]]

    def _across(self, leasts: Sequence[float], mosts: Sequence[float], width: float, gap: float) -> int:
        """How many equal tiles make a row."""
        widest = max(self.least_width, min(max(mosts), 30) if self.look == "parts" else 0, *leasts)
        across = max(1, int((width + gap + 0.001) / (widest + gap)))
        if self.look in ("parts", "items") or self.least_width:
            return across
        return even_row(len(leasts), across)


def _unequal_widths(leasts: Sequence[float], mosts: Sequence[float], width: float, gap: float) -> list[float]:
    """Widths that keep the tiles on one row where equal ones would wrap their words. Empty if none do."""
    count = len(leasts)
    if equal_share(width, count, gap) >= max(mosts):
        return []
    for widths in (mosts, leasts):
        spare = width + gap - sum(widths) - gap * count
        if spare >= 0:
            return [own + spare / count for own in widths]
    return []
