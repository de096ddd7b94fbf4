"""Tiles: a ship's stats, a table's bands, a row of figures, or parts with their boxes."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import NamedTuple

from aidgen import markup
from aidgen.aids.blocks.arcs import Arcs, diagram, read_arcs
from aidgen.aids.blocks.base import Block
from aidgen.aids.blocks.boxes import Boxes, box_run, cell_boxes, run_width
from aidgen.aids.evaluator import Evaluator
from aidgen.drawing.items import EMPTY, Group, Item, Placed, flowed, stacked
from aidgen.drawing.paint import swatch, tinted
from aidgen.drawing.shapes import rectangle
from aidgen.drawing.style import Pen, Style
from aidgen.drawing.typeset import baseline, fitted, longest_word, measure, paragraph, phrase
from aidgen.formulas.formula import Names
from aidgen.rules.schema import blocks as schema
from aidgen.rules.scope import repeats

GAP = 1.0
PADDING = 1.4
ITEM_BOX = 1.4  # An item's box is this much larger than one in a run, to hold its icon.


class Tile(NamedTuple):
    label: str
    value: str
    note: str
    colour: str = ""
    boxes: Boxes = ()
    arcs: Arcs | None = None


def bind(spec: schema.TilesBlock, scope: Names, evaluator: Evaluator) -> Block | None:
    tiles = [
        evaluator.once(id(tile), turn, partial(_tile, tile, spec.style, evaluator))
        for tile in spec.tiles.values()
        for turn in repeats(tile, scope)
    ]
    return Tiles(tiles, spec.style, spec.least_width or 0) if tiles else None


def _tile(spec: schema.TileSpec, look: str, evaluator: Evaluator, scope: Names) -> Tile:
    changed = not spec.each and any(
        evaluator.marks.differs(text, scope) for text in (spec.label, spec.value) if text
    )
    label, icon = markup.marked(evaluator.say(spec.label, scope), changed), evaluator.icon(spec.icon, scope)
    boxes = _boxes(spec, scope, evaluator)
    if look == "items" and boxes and icon:
        boxes, icon = (boxes[0]._replace(icon=icon, icons=1), *boxes[1:]), ""
    return Tile(
        f"{markup.icon(icon)}\xa0{label}" if icon else label,
        evaluator.say(spec.value, scope),
        evaluator.say(spec.note, scope, mark=not spec.each),
        evaluator.colour(spec.colour, scope),
        boxes,
        read_arcs(spec.arcs, scope),
    )


def _boxes(spec: schema.TileSpec, scope: Names, evaluator: Evaluator) -> Boxes:
    boxes = cell_boxes(spec, scope, evaluator)
    if not (boxes and spec.track and spec.level):
        return boxes
    ends = scope["tracks"][spec.track].ends
    number = evaluator.count(spec.level, scope)
    return boxes[ends[number - 1] : ends[number]] if 0 < number < len(ends) else ()


def _capitals(label: str) -> str:
    return label if markup.ICON_OPEN in label else label.upper()


def _figure_pen(look: str, style: Style) -> Pen:
    return style.pen({"stats": 14 if style.scale > 1 else 13, "bands": 13}.get(look, 8.2), "heavy")


@lru_cache(maxsize=8192)
def _needs(tile: Tile, look: str, style: Style) -> tuple[float, float]:
    """The least width of a tile, and the width at which nothing in it wraps."""
    if look == "items":
        return _item_needs(tile, style)
    value = measure(tile.value, _figure_pen(look, style))
    marks = run_width(len(tile.boxes), style.box()) + (style.box() * 1.15 + 1 if tile.arcs else 0)
    pens = {"stats": style.caption, "bands": style.strong, "parts": style.small}
    label, pen = _capitals(tile.label) if look == "stats" else tile.label, pens.get(look, style.label)
    note = style.label if look in ("stats", "parts") else style.note
    least = max(value, longest_word(label, pen), longest_word(tile.note, note), min(marks, 6 * style.box()))
    if look == "stats":
        beside = value + (measure(tile.note, note) + 1.2 if tile.note else 0)
        return least + 2 * PADDING, max(least, measure(label, pen), beside) + 2 * PADDING
    return least, max(least, measure(label, pen), measure(tile.note, note), marks)


def _marks(tile: Tile, width: float, style: Style) -> Group:
    arcs = diagram(tile.arcs, style.box() * 1.15, style) if tile.arcs else EMPTY
    boxes = box_run(tile.boxes, style.box(), width, style) if tile.boxes else EMPTY
    return flowed((group for group in (boxes, arcs) if group.width), width, 1, 0.6)


def _stat(tile: Tile, width: float, style: Style) -> Group:
    room, pen = width - 2 * PADDING, _figure_pen("stats", style)
    value, note = fitted(tile.value, pen, room), phrase(tile.note, style.label)
    if measure(tile.value, pen) + 1.19 + note.width <= room:
        aside = Placed(note, room - note.width, baseline(pen) - baseline(style.label))
        value, note = Group(room, value.height, [Placed(value), aside]), EMPTY
    else:
        note = paragraph(tile.note, style.label, room)
    words = stacked(
        [paragraph(_capitals(tile.label), style.caption, room), value, note, _marks(tile, room, style)], room
    )
    return Group(width, words.height + 1.7, [Placed(words, PADDING, 1.1)])


def _band(tile: Tile, width: float, style: Style) -> Group:
    lines = [
        Group(width, 1.8, swatch(rectangle(0, 0, width, 1.4), tile.colour, style.theme))
        if tile.colour
        else EMPTY,
        fitted(tile.value, _figure_pen("bands", style), width, "centre"),
        paragraph(tile.label, style.strong, width, "centre"),
        paragraph(tile.note, style.note, width, "centre"),
    ]
    return stacked([*lines, _marks(tile, width, style)], width, -0.15)


def _figure(tile: Tile, width: float, style: Style) -> Group:
    lines = [
        Group(width, 1.1, swatch(rectangle(0, 0, width, 0.9), tile.colour, style.theme))
        if tile.colour
        else EMPTY,
        paragraph(tile.label, style.label, width, "centre"),
        fitted(tile.value, _figure_pen("figures", style), width, "centre"),
        paragraph(tile.note, style.note, width, "centre"),
    ]
    return stacked([*lines, _marks(tile, width, style)], width)


def _part(tile: Tile, width: float, style: Style) -> Group:
    lines = [paragraph(tile.label, style.small, width), paragraph(tile.value, style.strong, width)]
    return stacked([*lines, _marks(tile, width, style), paragraph(tile.note, style.label, width)], width, 0.3)


def _item_lines(tile: Tile, style: Style) -> list[tuple[str, Pen]]:
    return [(tile.label, style.small), (tile.value, style.strong), (tile.note, style.label)]


def _item_ends(tile: Tile, style: Style) -> tuple[Group, Group]:
    side = style.box(ITEM_BOX)
    boxes = box_run(tile.boxes, side, 3 * side, style) if tile.boxes else EMPTY
    return boxes, diagram(tile.arcs, side, style) if tile.arcs else EMPTY


def _item_needs(tile: Tile, style: Style) -> tuple[float, float]:
    ends, lines = sum(end.width for end in _item_ends(tile, style)) + 2 * PADDING, _item_lines(tile, style)
    return ends + max(longest_word(*line) for line in lines), ends + max(measure(*line) for line in lines)


@lru_cache(maxsize=8192)
def _item(tile: Tile, width: float, style: Style, least_height: float = 0) -> Group:
    boxes, arcs = _item_ends(tile, style)
    room = width - boxes.width - arcs.width - 2 * PADDING + 0.01
    words = stacked([paragraph(*line, room) for line in _item_lines(tile, style)], room, -0.3)
    height = max(least_height, boxes.height, style.box(ITEM_BOX), words.height + 0.4)
    left = boxes.width + (0.4 if boxes.width else 0)
    items: list[Item] = [
        tinted(rectangle(left, 0, width - left, height, 0.8), style.theme),
        Placed(boxes, 0, (height - boxes.height) / 2),
        Placed(words, boxes.width + PADDING, (height - words.height) / 2),
        Placed(arcs, width - arcs.width - 0.6, (height - arcs.height) / 2),
    ]
    items += swatch(rectangle(left, 0, 0.6, height), tile.colour, style.theme) if tile.colour else ()
    return Group(width, height, items)


_LOOKS: dict[str, Callable[[Tile, float, Style], Group]] = {
    "stats": _stat,
    "bands": _band,
    "figures": _figure,
    "parts": _part,
    "items": _item,
}


@lru_cache(maxsize=16384)
def _drawn(tile: Tile, look: str, width: float, style: Style) -> Group:
    return _LOOKS[look](tile, width, style)


@lru_cache(maxsize=8192)
def _on_tint(tile: Group, height: float, colour: str, style: Style) -> Group:
    items: list[Item] = [tinted(rectangle(0, 0, tile.width, height, 1.1), style.theme), Placed(tile)]
    items += swatch(rectangle(0, 1, 0.8, height - 2), colour, style.theme) if colour else ()
    return Group(tile.width, height, items)


@dataclass(eq=False)
class Tiles(Block):
    tiles: Sequence[Tile]
    look: str
    least_width: float = 0

    @property
    def length(self) -> int:
        return len(self.tiles)

    def part(self, start: int, stop: int) -> Block:
        return replace(self, tiles=self.tiles[start:stop])

    def draw(self, width: float, style: Style, height: float | None) -> Group:
        needs = [_needs(tile, self.look, style) for tile in self.tiles]
        if self.look == "items":  # Their words share a line with the box, so larger type needs wider tiles.
            wanted = min(width, self.least_width * style.theme.sizes.type_scale)
            needs = [(max(least, wanted), most) for least, most in needs]
        gap = {"parts": 2, "items": 1.5, "figures": 0.5}.get(self.look, GAP)
        items, y = [], 0.0
        for row in self._rows(needs, width, gap):
            drawn = [_drawn(self.tiles[index], self.look, own, style) for index, own in row]
            tallest, x = max(group.height for group in drawn), 0.0
            for (index, own), group in zip(row, drawn, strict=True):
                if self.look == "stats":
                    group = _on_tint(group, tallest, self.tiles[index].colour, style)
                elif self.look == "items" and group.height < tallest:
                    group = _item(self.tiles[index], own, style, tallest)
                items.append(Placed(group, x, y))
                x += own + gap
            y += tallest + GAP
        return Group(width, y - GAP, items)

    def _rows(
        self, needs: list[tuple[float, float]], width: float, gap: float
    ) -> list[list[tuple[int, float]]]:
        """Each row's tiles, by index, with their widths."""
        count = len(needs)
        equal = (width + gap) / count - gap
        if self.look == "stats" and not self.least_width and equal < max(most for _, most in needs):
            for widths in ([most for _, most in needs], [least for least, _ in needs]):
                if (spare := width + gap - sum(widths) - gap * count) >= 0:
                    return [[(index, own + spare / count) for index, own in enumerate(widths)]]
        widest = max(min(most, 30) if self.look == "parts" else 0 for _, most in needs)
        widest = max(self.least_width, widest, *(least for least, _ in needs))
        across = max(1, int((width + gap + 0.001) / (widest + gap)))
        if self.look not in ("parts", "items") and not self.least_width:
            across = math.ceil(count / math.ceil(count / across))  # Rows of even length.
        own = (width + gap) / across - gap
        return [
            [(index, own) for index in range(count)[start : start + across]]
            for start in range(0, count, across)
        ]
