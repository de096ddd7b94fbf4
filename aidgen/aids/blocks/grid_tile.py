"""One part's tile on a grid: its colour, name, icon and damage boxes."""

import math
from dataclasses import dataclass

from aidgen.aids.blocks.box_faces import Boxes
from aidgen.aids.blocks.boxes import box_grid, box_pitch
from aidgen.drawing.arranging import even_row, stacked
from aidgen.drawing.caches import drawing_cache
from aidgen.drawing.colours import WHITE
from aidgen.drawing.items import EMPTY, DrawnPath, Field, Group, Item, NoRoom, Placed
from aidgen.drawing.paint import icon, swatch
from aidgen.drawing.shapes import Outline, polygon, rectangle, towards
from aidgen.drawing.style import Style
from aidgen.drawing.typeset import fitted, longest_word, paragraph, phrase
from aidgen.rules.box_address import ShipBox

PADDING = 1.1
ARROW = 0.5  # How far the mark of a turned part stands out from its tile.
LEAST_ICON, LARGEST_ICON = 3.6, 12


@dataclass(frozen=True, eq=False)
class PartTile:
    """What one part's tile shows."""

    name: str = ""
    code: str = ""
    icon: str = ""
    colour: str = ""
    caption: str = ""
    rotation: int = 0
    boxes: Boxes = ()
    lost: str = ""  # The name of the level that has removed it.
    gap: ShipBox | None = None  # What a click on the gap means.


part_tile = drawing_cache(8192)(PartTile)  # Equal tiles are one object, which is quick to look up.


def one_row_width(boxes: int, style: Style) -> float:
    """The width of a tile whose boxes make one row, and that holds an ordinary name."""
    return max(min(boxes, 6) * style.box(), 7.2 * style.strong.em) + 2 * PADDING


def _head(part: PartTile, width: float, style: Style) -> Group:
    return _named(part.name, part.code, part.colour, part.caption, width, style)


@drawing_cache(4096)
def _named(name: str, code: str, colour: str, caption: str, width: float, style: Style) -> Group:
    """The colour bar with the caption at its end, over the name, or the code if the name cannot fit."""
    room, theme = width - 2 * PADDING, style.theme
    aside = phrase(caption, style.caption.inked(theme.ink)._replace(tracking=0))
    if aside.width > room - 2.5:
        return stacked(
            [_named(name, code, colour, "", width, style), paragraph(caption, style.label, room)], room
        )
    pen = style.pen(min(10.5, max(7, width * 0.33)) / max(1, style.scale), "bold", label=True)
    name = name if longest_word(name, pen.sized(0)) <= room else code
    words = fitted(name, pen, room, least=pen.size * 0.85) if name else Group(room, pen.line)
    bar = rectangle(0, 0, room - (aside.width and aside.width + 0.7), 1.4)
    top = max(1.7, aside.height - 0.7)
    items = [Placed(aside, room - aside.width, -0.6), Placed(words, 0, top)]
    return Group(room, top + words.height, [*(swatch(bar, colour, theme) if colour else ()), *items])


@drawing_cache(1024)
def _edge(width: int, height: int, style: Style) -> Group:
    return Group(
        width, height, [DrawnPath(rectangle(0, 0, width, height, 1.5), WHITE, style.theme.ink, 0.35)]
    )


@drawing_cache(1024)
def _arranged(boxes: Boxes, width: float, style: Style) -> tuple[int, float]:
    """How many boxes make a row, and their side, which grows in a large tile."""
    room, count, pitch = width - 2 * PADDING, len(boxes), box_pitch(boxes, style.box(), style)
    if (most := int(room / pitch + 0.001)) < 1:
        raise NoRoom("a part's boxes")
    if boxes[0].across or pitch > style.box():
        return min(most, count, boxes[0].across or count), style.box()
    roomy = min(style.box(1.4), int(room / max(count, 5) * 4) / 4)
    return even_row(count, most), max(style.box(), roomy)


@drawing_cache(4096)
def _boxes(boxes: Boxes, width: float, style: Style) -> Group:
    if not boxes:
        return EMPTY
    across, side = _arranged(boxes, width, style)
    return box_grid(boxes, side, across, style)


def _gone(part: PartTile, width: float, style: Style) -> Group:
    room, pen = width - 2 * PADDING, style.pen(7.8, "bold", label=True)
    name = part.name if longest_word(part.name, style.label) <= room else part.code
    return stacked(
        [paragraph(name, style.label, room, "centre"), fitted(part.lost, pen, room, "centre")], room
    )


@drawing_cache(32768)
def least_height(part: PartTile, width: int, style: Style) -> int:
    """The height that a tile of this width needs, in whole millimetres."""
    if part.lost:
        return math.ceil(_gone(part, width, style).height + 2 * PADDING)
    boxes = _boxes(part.boxes, width, style)
    height = _head(part, width, style).height + boxes.height + 2 * PADDING + 0.2
    return math.ceil(height + (LEAST_ICON if part.icon and not _corner(part, width, style) else 0))


def _corner(part: PartTile, width: float, style: Style) -> float:
    """The width that is free for the icon beside the last row of boxes, if it is enough."""
    if not part.boxes:
        return 0
    across, side = _arranged(part.boxes, width, style)
    free = width - 2 * PADDING - ((len(part.boxes) - 1) % across + 1) * box_pitch(part.boxes, side, style)
    return free if free > LEAST_ICON + 0.5 else 0


@drawing_cache(32768)
def tile(part: PartTile, width: int, height: int, style: Style) -> Group:
    """A part's tile at this size. A lost part is a dashed gap."""
    theme = style.theme
    if part.lost:
        edge = DrawnPath(rectangle(0, 0, width, height, 1.5), None, theme.muted, 0.25, dash=(1.2, 0.9))
        gap = min(width, height)
        field = [Field((width - gap) / 2, (height - gap) / 2, gap, part.gap)] if part.gap else []
        return Group(width, height, [edge, _gone(part, width, style).centred(width / 2, height / 2), *field])
    head, boxes = _head(part, width, style), _boxes(part.boxes, width, style)
    top, bottom = PADDING + head.height, height - PADDING - boxes.height
    roomy = bottom - top >= style.box() / 0.78 or not _corner(part, width, style)
    left = (width - boxes.width) / 2 if roomy else PADDING
    items: list[Item] = [
        Placed(_edge(width, height, style)),
        Placed(head, PADDING, PADDING),
        Placed(boxes, left, bottom),
    ]
    if roomy:
        x, y = width / 2, (top + bottom) / 2 - 0.1
        side = min(LARGEST_ICON, max(LEAST_ICON - 0.4, (bottom - top) * 0.78))
    else:
        free = _corner(part, width, style)
        x, y = width - PADDING - free / 2 + 0.2, height - PADDING - style.box() / 2 - 0.2
        side = min(free - 0.7, style.box())
    if part.icon:
        items.append(icon(part.icon, x, y, side, theme, theme.muted, part.rotation))
    if part.rotation:
        items.append(DrawnPath(_facing(part.rotation, width, height), theme.ink))
    return Group(width, height, items)


def _facing(rotation: int, width: float, height: float) -> Outline:
    """A small arrowhead on the side that a turned part faces."""
    x, y = towards(width / 2, height / 2, (width if rotation % 180 else height) / 2, rotation)
    back = towards(x, y, -0.8, rotation)
    return polygon(
        towards(x, y, ARROW, rotation), towards(*back, 1.3, rotation + 90), towards(*back, 1.3, rotation - 90)
    )
