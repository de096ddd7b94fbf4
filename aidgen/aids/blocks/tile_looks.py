"""The ways of drawing one tile."""

from collections.abc import Callable
from typing import NamedTuple

from aidgen.aids.blocks.arcs import Arcs, diagram
from aidgen.aids.blocks.base import capitals
from aidgen.aids.blocks.box_faces import Boxes
from aidgen.aids.blocks.boxes import box_run, run_needs, run_width
from aidgen.drawing.arranging import flowed, stacked
from aidgen.drawing.caches import drawing_cache
from aidgen.drawing.items import EMPTY, Group, Item, Placed
from aidgen.drawing.paint import swatch, tinted
from aidgen.drawing.shapes import rectangle
from aidgen.drawing.style import Pen, Style
from aidgen.drawing.typeset import baseline, fitted, longest_word, measure, paragraph, phrase

PADDING = 1.4
ITEM_BOX = 1.4  # An item's box is this much larger than one in a run, to hold its icon.


class Tile(NamedTuple):
    """What one tile shows."""

    label: str
    value: str
    note: str
    colour: str = ""
    boxes: Boxes = ()
    arcs: Arcs | None = None


def _figure_pen(look: str, style: Style) -> Pen:
    return style.pen({"stats": 14 if style.scale > 1 else 13, "bands": 13}.get(look, 8.2), "heavy")


@drawing_cache(8192)
def tile_needs(tile: Tile, look: str, style: Style) -> tuple[float, float]:
    """The least width of a tile, and the width at which nothing in it wraps."""
    if look == "items":
        return _item_needs(tile, style)
    value = measure(tile.value, _figure_pen(look, style))
    marks = run_width(tile.boxes, style.box(), style) + (style.box() * 1.15 + 1 if tile.arcs else 0)
    pens = {"stats": style.caption, "bands": style.strong, "parts": style.small}
    label, pen = capitals(tile.label) if look == "stats" else tile.label, pens.get(look, style.label)
    note = {"stats": style.label, "parts": style.label, "bands": style.body}.get(look, style.note)
    least = max(value, longest_word(label, pen), longest_word(tile.note, note), min(marks, 6 * style.box()))
    least = max(least, run_needs(tile.boxes, style.box(), style, 1)[0])
    if look == "stats":
        beside = value + (measure(tile.note, note) + 1.2 if tile.note else 0)
        return least + 2 * PADDING, max(least, measure(label, pen), beside) + 2 * PADDING
    return least, max(least, measure(label, pen), measure(tile.note, note), marks)


def _marks(tile: Tile, width: float, style: Style) -> Group:
    arcs = diagram(tile.arcs, style.box() * 1.15, style) if tile.arcs else EMPTY
    boxes = box_run(tile.boxes, style.box(), width, style, fills=True) if tile.boxes else EMPTY
    return flowed((group for group in (boxes, arcs) if group.width), width, 1, 0.6)


def _stat(tile: Tile, width: float, style: Style) -> Group:
    room, pen = width - 2 * PADDING, _figure_pen("stats", style)
    value, note = fitted(tile.value, pen, room), phrase(tile.note, style.label)
    if tile.value and measure(tile.value, pen) + 1.19 + note.width <= room:
        aside = Placed(note, room - note.width, baseline(pen) - baseline(style.label))
        value, note = Group(room, value.height, [Placed(value), aside]), EMPTY
    else:
        note = paragraph(tile.note, style.label, room)
    words = stacked(
        [paragraph(capitals(tile.label), style.caption, room), value, note, _marks(tile, room, style)], room
    )
    return Group(width, words.height + 1.7, [Placed(words, PADDING, 1.1)])


def _bar(tile: Tile, width: float, thickness: float, height: float, style: Style) -> Group:
    if not tile.colour:
        return EMPTY
    return Group(width, height, swatch(rectangle(0, 0, width, thickness), tile.colour, style.theme))


def _band(tile: Tile, width: float, style: Style) -> Group:
    lines = [
        _bar(tile, width, 1.4, 1.8, style),
        fitted(tile.value, _figure_pen("bands", style), width, "centre"),
        paragraph(tile.label, style.strong, width, "centre"),
        paragraph(tile.note, style.body, width, "centre"),
    ]
    return stacked([*lines, _marks(tile, width, style)], width, -0.15)


def _figure(tile: Tile, width: float, style: Style) -> Group:
    lines = [
        _bar(tile, width, 0.9, 1.1, style),
        paragraph(tile.label, style.label, width, "centre"),
        fitted(tile.value, _figure_pen("figures", style), width, "centre"),
        paragraph(tile.note, style.note, width, "centre"),
    ]
    return stacked([*lines, _marks(tile, width, style)], width)


def _part(tile: Tile, width: float, style: Style) -> Group:
    lines = [
        _bar(tile, width, 0.9, 1.1, style),
        paragraph(tile.label, style.small, width),
        paragraph(tile.value, style.strong, width),
    ]
    return stacked([*lines, _marks(tile, width, style), paragraph(tile.note, style.label, width)], width, 0.3)


def _item_lines(tile: Tile, style: Style) -> list[tuple[str, Pen]]:
    return [(tile.label, style.small), (tile.value, style.strong), (tile.note, style.label)]


def _item_ends(tile: Tile, style: Style) -> tuple[Group, Group]:
    side = style.box(ITEM_BOX)
    boxes = box_run(tile.boxes, side, max(3 * side, run_needs(tile.boxes, side, style, 3)[0]), style)
    return boxes, diagram(tile.arcs, side, style) if tile.arcs else EMPTY


def _item_needs(tile: Tile, style: Style) -> tuple[float, float]:
    ends, lines = sum(end.width for end in _item_ends(tile, style)) + 2 * PADDING, _item_lines(tile, style)
    return ends + max(longest_word(*line) for line in lines), ends + max(measure(*line) for line in lines)


@drawing_cache(8192)
def item_tile(tile: Tile, width: float, style: Style, least_height: float = 0) -> Group:
    """A large box, the words and any arcs, on one line."""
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
    "items": item_tile,
}


@drawing_cache(16384)
def drawn_tile(tile: Tile, look: str, width: float, style: Style) -> Group:
    """A tile in one of the looks that a `tiles` block may ask for."""
    return _LOOKS[look](tile, width, style)


@drawing_cache(8192)
def on_tint(tile: Group, height: float, colour: str, style: Style) -> Group:
    """A drawn tile on its tinted ground, with a bar of its colour."""
    items: list[Item] = [tinted(rectangle(0, 0, tile.width, height, 1.1), style.theme), Placed(tile)]
    items += swatch(rectangle(0, 1, 0.8, height - 2), colour, style.theme) if colour else ()
    return Group(tile.width, height, items)
