"""How much of the width a block really needs, and where its ink lies."""

import math
from bisect import bisect_left
from functools import partial

from aidgen.aids.blocks.base import Block
from aidgen.drawing.caches import drawing_cache
from aidgen.drawing.items import EMPTY, DrawnPath, Group, Image, Item, NoRoom, Placed, TextRun
from aidgen.drawing.preflight import text_bounds
from aidgen.drawing.shapes import Bounds, union
from aidgen.drawing.style import Style


def natural_width(block: Block, width: float, style: Style) -> float:
    """The least width, up to this one, at which the block is laid out no differently in height."""
    widths = range(math.ceil(block.narrowest(style)), int(width) + 1)
    index = bisect_left(widths, True, key=partial(keeps_its_height, block, width, style))
    return widths[index] if index < len(widths) else width


def keeps_its_height(block: Block, width: float, style: Style, narrower: float) -> bool:
    """Whether the block is just as tall at the narrower width."""
    height = block.least(width, style)
    try:
        return narrower >= block.narrowest(style) and abs(block.least(narrower, style) - height) < 0.01
    except NoRoom:
        return False


@drawing_cache(4096)
def _ink(group: Group) -> Bounds | None:
    if group.clip:
        return group.clip.bounds
    boxes = [box for box in map(_ink_of, group.items) if box]
    return union(boxes) if boxes else None


def _ink_of(item: Item) -> Bounds | None:
    if isinstance(item, Placed):
        inner = _ink(item.group)
        return inner and item.bounds(inner)
    if isinstance(item, TextRun):
        return text_bounds(item)
    if isinstance(item, Image):
        return item.x, item.y, item.x + item.width, item.y + item.height
    return item.outline.bounds if isinstance(item, DrawnPath) else None


@drawing_cache(4096)
def cropped(group: Group) -> Group:
    """The same drawing, in a group just as large as its ink."""
    ink = _ink(group)
    if ink is None:
        return EMPTY
    left, top, right, bottom = ink
    return Group(right - left, bottom - top, [Placed(group, -left, -top)])
