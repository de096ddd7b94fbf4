"""Blocks side by side."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from typing_extensions import override

from aidgen.aids.blocks.base import Block, Titled, alike
from aidgen.aids.blocks.column import BlockColumn, BlockHolder, kept
from aidgen.aids.blocks.natural_size import keeps_its_height, natural_width
from aidgen.drawing.arranging import even_row
from aidgen.drawing.items import Group, NoRoom, Placed
from aidgen.drawing.style import Style

GUTTER = 3.5
NARROWEST = 30  # Blocks share a row equally down to this width. Below it, they do only if none must wrap.
MOST_UNUSED = 6  # Of the height that it is given. More would be a hole, and is left to the blocks below.
_SPACE = BlockColumn([])  # Keeps a short last row in line with those above.


def hold(blocks: Sequence[Block], *_: object) -> Block | None:
    """The block that a `row` makes of these."""
    return alike(BlockRow, tuple(blocks)) if blocks else None


@dataclass(eq=False)
class BlockRow(BlockHolder):
    """Blocks side by side, or one under another where that is too narrow."""

    @cached_property
    def _column(self) -> BlockColumn:
        return BlockColumn(self.blocks)

    def _shares(self, width: float, style: Style) -> list[tuple[Block, float, float]] | None:
        """Each block with its width and least height, or None if they cannot stand side by side."""
        blocks, scale = kept(self.blocks, style), style.theme.sizes.type_scale
        fixed = [_fixed_width(block, style) for block in blocks]
        left, free = width - sum(fixed) - GUTTER * (len(blocks) - 1), fixed.count(0)
        if left < 0:
            return None
        if left >= NARROWEST * scale * free or len(blocks) == 1:
            shares = _with_heights(blocks, [own or left / free for own in fixed], style)
            if shares is not None:
                return shares
        return _by_need(blocks, width, style) if _each_could_fit(blocks, width, left, style) else None

    def _too_wide(self, width: float, style: Style) -> Block:
        """Many small blocks go on in further rows, and any others stand one under another."""
        blocks = kept(self.blocks, style)
        needs = _needs(blocks, width, style) if len(blocks) > 2 else None
        if needs is None or max(needs) > max(NARROWEST * style.theme.sizes.type_scale, width / 3 - GUTTER):
            return self._column
        most = max(1, int((width + GUTTER) / (max(needs) + GUTTER)))
        across = even_row(len(blocks), most)
        if not 1 < across < len(blocks):
            return self._column
        rows = [blocks[start : start + across] for start in range(0, len(blocks), across)]
        return BlockColumn([BlockRow([*row, *[_SPACE] * (across - len(row))]) for row in rows])

    @override
    def measure(self, width: float, style: Style) -> float:
        if (shares := self._shares(width, style)) is None:
            return self._too_wide(width, style).least(width, style)
        return max((least for _, _, least in shares), default=0)

    @override
    def draw(self, width: float, style: Style, height: float | None) -> Group:
        if (shares := self._shares(width, style)) is None:
            return self._too_wide(width, style).laid(width, style, height)
        least = max((least for _, _, least in shares), default=0)
        height = least and max(height or 0, least)
        items, x = [], 0.0
        for block, own, _ in shares:
            items.append(Placed(block.laid(own, style, height), x))
            x += own + GUTTER
        used = max((item.group.height for item in items), default=0)
        return Group(width, max(least, used) if height - used > MOST_UNUSED else height, items)


def _fixed_width(block: Block, style: Style) -> float:
    return (block.width or 0) * style.theme.sizes.type_scale if isinstance(block, Titled) else 0


def _with_heights(
    blocks: Sequence[Block], widths: Sequence[float], style: Style
) -> list[tuple[Block, float, float]] | None:
    try:
        return [(block, own, block.least(own, style)) for block, own in zip(blocks, widths, strict=True)]
    except NoRoom:
        return None


def _each_could_fit(blocks: Sequence[Block], width: float, left: float, style: Style) -> bool:
    """Whether each block would do with all the room that is left. It spares most rows a search."""
    try:
        return all(_fixed_width(each, style) or keeps_its_height(each, width, style, left) for each in blocks)
    except NoRoom:
        return False


def _needs(blocks: Sequence[Block], width: float, style: Style) -> list[float] | None:
    """The width at which each block is no taller than it would be on a line of its own."""
    try:
        return [_fixed_width(block, style) or natural_width(block, width, style) for block in blocks]
    except NoRoom:
        return None


def _by_need(blocks: Sequence[Block], width: float, style: Style) -> list[tuple[Block, float, float]] | None:
    """Each block has what it needs, and the narrowest share the rest."""
    needs, room = _needs(blocks, width, style), width - GUTTER * (len(blocks) - 1)
    if needs is None or sum(needs) > room + 0.001:
        return None
    free = [index for index, block in enumerate(blocks) if not _fixed_width(block, style)]
    room -= sum(needs) - sum(needs[index] for index in free)
    for done, index in enumerate(sorted(free, key=needs.__getitem__, reverse=True)):
        needs[index] = max(needs[index], room / (len(free) - done))
        room -= needs[index]
    return _with_heights(blocks, needs, style)
