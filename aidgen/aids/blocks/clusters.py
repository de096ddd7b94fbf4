"""Blocks as a diagram holds them: each as small as it can be, and centred."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace

from typing_extensions import override

from aidgen.aids.blocks.base import Block, Titled, capitals
from aidgen.aids.blocks.box_faces import EDGE
from aidgen.aids.blocks.column import BlockColumn, kept
from aidgen.aids.blocks.natural_size import cropped, natural_width
from aidgen.aids.blocks.row import BlockRow
from aidgen.aids.blocks.symbols import Symbols
from aidgen.aids.blocks.track_badges import Badges
from aidgen.aids.blocks.track_lists import ListOfTracks
from aidgen.drawing.arranging import centred_stack, in_lines
from aidgen.drawing.caches import drawing_cache
from aidgen.drawing.colours import WHITE
from aidgen.drawing.items import EMPTY, DrawnPath, Group, Item, NoRoom, Placed
from aidgen.drawing.style import Style
from aidgen.drawing.typeset import paragraph

GUTTER = 3.0
LEADING = 1.6


@drawing_cache(2048)
def for_diagram(block: Block) -> Block:
    """The block with its titles small and centred, and its rows and columns gathered to the middle."""
    if isinstance(block, Titled):
        return Captioned(for_diagram(block.body), block.title, block.note, block.optional, block.width)
    if isinstance(block, BlockRow | BlockColumn):
        return Cluster([for_diagram(each) for each in block.blocks], isinstance(block, BlockRow))
    return replace(block, is_centred=True) if isinstance(block, ListOfTracks) else block


def snug(block: Block, width: float, style: Style) -> Group:
    """The block drawn no wider than it needs, nor than this. Raises `NoRoom` if it cannot be."""
    if isinstance(block, Captioned | Cluster):
        drawn = block.laid(width, style)
    elif isinstance(block, Symbols):
        drawn = block.gathered(width, style)
    elif isinstance(block, Badges) and not block.strip.patches[0]:  # It never spreads to fill its width.
        drawn = cropped(block.laid(width, style))
    else:
        drawn = cropped(block.laid(natural_width(block, width, style), style))
    if drawn.width > width + 0.05:
        raise NoRoom(block.first_words or "a block")
    return drawn


@drawing_cache(4096)
def on_white(drawn: Group) -> Group:
    """The same drawing with white behind its boxes, so that no picture or tint shows through them."""
    whites = _whites(drawn)
    return Group(drawn.width, drawn.height, [Placed(whites), Placed(drawn)]) if whites.items else drawn


@drawing_cache(8192)
def _whites(drawn: Group) -> Group:
    """A white shape for each box. What drawings share, their whites share too."""
    items: list[Item] = []
    for item in drawn.items:
        if type(item) is Placed and (inner := _whites(item.group)).items:
            items.append(Placed(inner, *item[1:]))
        elif type(item) is DrawnPath and item.weight == EDGE and not item.fill:
            items.append(DrawnPath(item.outline, WHITE))
    return Group(0, 0, items) if items else EMPTY


@dataclass(eq=False)
class Captioned(Titled):
    """A block between its title and its note."""

    @override
    def measure(self, width: float, style: Style) -> float:
        return self.laid(width, style).height

    @override
    def draw(self, width: float, style: Style, height: float | None) -> Group:
        own = min(width, self.width * style.theme.sizes.type_scale) if self.width else 0
        width = own or width
        parts = [
            cropped(paragraph(capitals(self.title), style.caption.inked(style.theme.ink), width, "centre")),
            snug(self.body, width, style),
            cropped(paragraph(self.note, style.label, width, "centre")),
        ]
        return centred_stack(parts, 0.7, own or None)


@dataclass(eq=False)
class Cluster(Block):
    """Blocks one under another, or side by side in as many even lines as they need."""

    blocks: Sequence[Block]
    is_row: bool

    @property
    @override
    def first_words(self) -> str:
        return self.blocks[0].first_words

    def lines(self, width: float, style: Style) -> list[Group]:
        """Each line of blocks, as wide as it needs."""
        drawn = [group for block in kept(self.blocks, style) if (group := snug(block, width, style)).height]
        if not (self.is_row and drawn):
            return drawn
        count = len(in_lines(drawn, width, GUTTER))
        if count == 1:
            return [_side_by_side(drawn)]
        rooms = range(math.ceil(width) + 1)
        narrowest = bisect_left(rooms, True, key=lambda room: len(in_lines(drawn, room, GUTTER)) <= count)
        return [_side_by_side(line) for line in in_lines(drawn, min(narrowest, width), GUTTER)]

    @override
    def draw(self, width: float, style: Style, height: float | None) -> Group:
        return centred_stack(self.lines(width, style), LEADING if self.is_row else LEADING * 0.7)


def _side_by_side(groups: Sequence[Group]) -> Group:
    height, x, items = max(group.height for group in groups), 0.0, []
    for group in groups:
        items.append(Placed(group, x, (height - group.height) / 2))
        x += group.width + GUTTER
    return Group(x - GUTTER, height, items)
