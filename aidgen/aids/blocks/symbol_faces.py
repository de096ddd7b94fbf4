"""One tile drawn as a symbol: an outline that is itself the box to cross, perhaps in a ring of arcs."""

import math
from functools import lru_cache
from typing import NamedTuple

from aidgen import markup
from aidgen.aids.blocks.arcs import Arcs
from aidgen.aids.blocks.box_faces import EDGE, Box
from aidgen.aids.blocks.boxes import box_run, run_width
from aidgen.aids.blocks.tile_looks import Tile
from aidgen.drawing.arranging import centred_stack
from aidgen.drawing.caches import drawing_cache
from aidgen.drawing.colours import WHITE
from aidgen.drawing.items import EMPTY, DrawnPath, Field, Group, Item
from aidgen.drawing.paint import icon
from aidgen.drawing.shapes import Outline, Segment, circle, joined, polygon, polyline, rectangle, towards
from aidgen.drawing.style import Style
from aidgen.drawing.typeset import longest_word, phrase, snug_paragraph

SIZE = 1.45  # A symbol's side, as a multiple of a pencil box's.
RING = 0.23  # The thickness of a ring, as a share of the symbol within it.
ICON = {"square": 0.76, "round": 0.68, "pointed": 0.55}  # An icon's share of each shape.
WIDEST_WORDS = 2.2  # Words wrap at this multiple of their symbol's width.
STORES_APART = 1.6  # So that two runs of boxes are not read as one.
MOST_IN_A_ROW = 6  # Of the boxes under a symbol.
GAP = 0.25  # Between a symbol, its boxes and its words.
AMPLE = 1000  # A width that squeezes no symbol.


class Symbol(NamedTuple):
    """A tile, and how it is drawn."""

    tile: Tile
    icon: str
    shape: str = "square"
    place: str = "centre"
    turn: int = 0
    has_track: bool = False  # If its track is of one box, the symbol is that box.


def drawn_symbol(symbol: Symbol, width: float, style: Style) -> tuple[Group, float]:
    """The symbol over its words and any further boxes, and how far down it lines up with its neighbours."""
    unsqueezed = _within(symbol, AMPLE, style)  # Nearly every width gives this, and so can share it.
    return unsqueezed if unsqueezed[0].width <= width <= AMPLE else _within(symbol, width, style)


@drawing_cache(4096)
def _within(symbol: Symbol, width: float, style: Style) -> tuple[Group, float]:
    tile = symbol.tile
    if tile.boxes and not symbol.has_track:
        return _store(symbol, width, style), 0
    is_the_box = len(tile.boxes) == 1
    face = _face(symbol, tile.boxes[0] if is_the_box else None, style)
    boxes = EMPTY if is_the_box else _boxes(tile, width, style)
    room = min(width, max(boxes.width, face.width * WIDEST_WORDS))
    words = [_words(each, room, style) for each in (tile.label, tile.note)]
    return centred_stack([face, boxes, *words], GAP), face.height / 2


def _store(symbol: Symbol, width: float, style: Style) -> Group:
    """Plain boxes, such as ammunition, have words over them in place of a symbol."""
    tile, boxes = symbol.tile, _boxes(symbol.tile, width, style)
    room = min(width, max(boxes.width, MOST_IN_A_ROW * style.box()))
    title = " ".join(filter(None, (tile.label, tile.value)))
    drawn = centred_stack([_words(title, room, style), boxes, _words(tile.note, room, style)], GAP)
    return centred_stack([drawn], width=max(drawn.width, min(width, drawn.width + STORES_APART)))


def _boxes(tile: Tile, width: float, style: Style) -> Group:
    if not tile.boxes:
        return EMPTY
    row = max(MOST_IN_A_ROW, math.ceil(math.sqrt(3 * len(tile.boxes))))
    room = max(run_width(tile.boxes[:row], style.box(), style), (tile.boxes[0].across or 0) * 2 * style.box())
    return box_run(tile.boxes, style.box(), min(width, room), style, centred=True)


def _words(words: str, room: float, style: Style) -> Group:
    pen = style.label.inked(style.theme.ink)
    return snug_paragraph(words, pen, max(room, longest_word(words, pen)), "centre")


def _face(symbol: Symbol, box: Box | None, style: Style) -> Group:
    """The outline with what is in it. Without a box, it is only to be read."""
    theme, arcs = style.theme, symbol.tile.arcs
    shape = "round" if arcs else symbol.shape
    usual = max(style.box(), theme.sizes.box * SIZE * min(1, style.scale))
    inside = _inside(symbol, usual * ICON[shape], style)
    side = max(usual, inside.width + 0.7, inside.height + 0.3)
    whole = side + 2 * usual * RING if arcs else side
    middle = whole / 2
    items = _ring(arcs, symbol.turn, side / 2, middle, style) if arcs else []
    items.append(DrawnPath(_outline(shape, middle, side / 2), WHITE, theme.ink, EDGE, rounded=True))
    items.append(inside.centred(middle, middle + (side * 0.1 if shape == "pointed" else 0)))
    face = Group(whole, whole, items)
    return _as_a_box(face, box, max(theme.sizes.least_box, side * 0.7), shape, style) if box else face


def _as_a_box(face: Group, box: Box, side: float, shape: str, style: Style) -> Group:
    """The same face with any cross, and a field of this side."""
    middle = face.width / 2
    cross = _cross(middle, middle * (0.72 if shape == "round" else 0.85), style) if box.crossed else []
    items = [*face.items, *cross]
    if box.tick or not box.crossed:
        white_edge = cross[:-1]  # It hides what the cross has left outside the face.
        cleared = Group(face.width, face.height, [*white_edge, *face.items]) if cross else None
        items.append(Field(middle - side / 2, middle - side / 2, side, box.tick, "cross", cleared))
    return Group(face.width, face.height, items)


def _inside(symbol: Symbol, size: float, style: Style) -> Group:
    """Its icon or its value, or the two side by side."""
    value, theme = symbol.tile.value.removesuffix(markup.WRITE_IN), style.theme
    if not symbol.icon:
        return phrase(value, style.pen(11.5 if len(value) < 2 else 9, "heavy", label=True))
    figure = phrase(value, style.pen(8, "heavy", label=True))
    size *= 0.86 if value else 1
    height = max(size, figure.height)
    items: list[Item] = [
        icon(symbol.icon, size / 2, height / 2, size, theme),
        figure.centred(size + figure.width / 2, height / 2),
    ]
    return Group(size + figure.width, height, items)


def _outline(shape: str, middle: float, reach: float) -> Outline:
    near, far = middle - reach, middle + reach
    if shape == "round":
        return circle(middle, middle, reach)
    if shape == "pointed":
        eaves = near + reach * 0.6
        return polygon((middle, near), (far, eaves), (far, far), (near, far), (near, eaves))
    return rectangle(near, near, 2 * reach, 2 * reach, reach * 0.28)


def _ring(arcs: Arcs, turn: int, inner: float, outer: float, style: Style) -> list[Item]:
    """The filled arcs in ink and the others in outline, with the first pointing up."""
    theme, step = style.theme, 360 / arcs.total
    items: list[Item] = [DrawnPath(circle(outer, outer, outer - 0.08), WHITE, theme.rule, 0.15)]
    for arc in sorted({arc for arc in arcs.on if arc in range(arcs.total)}):
        items.append(DrawnPath(_sector(outer, turn + (arc - 0.5) * step, step), theme.ink))
    for arc in range(arcs.total):
        bearing = turn + (arc - 0.5) * step
        parting = polyline(towards(outer, outer, inner, bearing), towards(outer, outer, outer, bearing))
        sides = (arc in arcs.on) + ((arc - 1) % arcs.total in arcs.on)
        if sides != 1 and arcs.total > 1:
            items.append(DrawnPath(parting, None, WHITE if sides else theme.rule, 0.3 if sides else 0.15))
    return items


@lru_cache(maxsize=256)
def _sector(radius: float, start: float, sweep: float) -> Outline:
    """A slice of the circle that fills a square, from this bearing clockwise."""
    count = math.ceil(sweep / 90)
    step = sweep / count
    handle = 4 / 3 * math.tan(math.radians(step) / 4) * radius
    segments: list[Segment] = [("M", radius, radius), ("L", *towards(radius, radius, radius, start))]
    for index in range(count):
        first, last = start + index * step, start + (index + 1) * step
        begin, end = (towards(radius, radius, radius, bearing) for bearing in (first, last))
        segments.append(("C", *towards(*begin, handle, first + 90), *towards(*end, handle, last - 90), *end))
    return Outline((*segments, ("Z",)), (0, 0, 2 * radius, 2 * radius))


def _cross(middle: float, reach: float, style: Style) -> list[Item]:
    """It has a white edge, so that it shows on a ring and over an icon."""
    near, far = middle - reach, middle + reach
    strokes = polyline((near, near), (far, far)), polyline((far, near), (near, far))
    edges: list[Item] = [DrawnPath(stroke, None, WHITE, 1.0, rounded=True) for stroke in strokes]
    return [*edges, DrawnPath(joined(strokes), None, style.theme.ink, 0.55, rounded=True)]
