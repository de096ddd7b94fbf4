"""Blocks side by side."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from typing_extensions import override

from aidgen.aids.blocks.base import Block
from aidgen.aids.blocks.column import BlockColumn, kept
from aidgen.drawing.items import Group, NoRoom, Placed
from aidgen.drawing.style import Style

GUTTER = 3.5
NARROWEST = 30


def hold(blocks: Sequence[Block], *_: object) -> Block | None:
    """The block that a `row` makes of these."""
    return BlockRow(blocks) if blocks else None


@dataclass(eq=False)
class BlockRow(Block):
    """Blocks side by side, or one under another where that is too narrow."""

    blocks: Sequence[Block]

    @property
    @override
    def grows(self) -> bool:
        return any(block.grows for block in self.blocks)

    @cached_property
    def _column(self) -> BlockColumn:
        return BlockColumn(self.blocks)

    @property
    @override
    def first_words(self) -> str:
        return next(filter(None, (block.first_words for block in self.blocks)), "")

    @override
    def narrowest(self, style: Style) -> float:
        return max((block.narrowest(style) for block in self.blocks), default=0)

    @override
    def unwrapped(self) -> Sequence[Block]:
        return self.blocks

    def _shares(self, width: float, style: Style) -> list[tuple[Block, float, float]] | None:
        """Each block with its width and least height, or None if they cannot stand side by side."""
        blocks, scale = kept(self.blocks, style), style.theme.sizes.type_scale
        fixed = [(getattr(block, "width", None) or 0) * scale for block in blocks]
        left, free = width - sum(fixed) - GUTTER * (len(blocks) - 1), fixed.count(0)
        if left < NARROWEST * scale * free and (len(blocks) > 1 or left < 0):
            return None
        widths = [own or left / free for own in fixed]
        try:
            return [(block, own, block.least(own, style)) for block, own in zip(blocks, widths, strict=True)]
        except NoRoom:
            return None

    @override
    def measure(self, width: float, style: Style) -> float:
        if (shares := self._shares(width, style)) is None:
            return self._column.least(width, style)
        return max((least for _, _, least in shares), default=0)

    @override
    def draw(self, width: float, style: Style, height: float | None) -> Group:
        if (shares := self._shares(width, style)) is None:
            return self._column.laid(width, style, height)
        least = max((least for _, _, least in shares), default=0)
        height = least and max(height or 0, least)
        items, x = [], 0.0
        for block, own, _ in shares:
            items.append(Placed(block.laid(own, style, height), x))
            x += own + GUTTER
        return Group(width, height, items)
