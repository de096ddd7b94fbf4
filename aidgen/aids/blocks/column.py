"""Blocks one under another."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from typing_extensions import override

from aidgen.aids.blocks.base import Block, alike
from aidgen.drawing.arranging import stacked
from aidgen.drawing.items import Group
from aidgen.drawing.style import Style

MOST_AIR = 1.3  # What spare height may add to each gap, as a multiple of the gap.


def hold(blocks: Sequence[Block], *_: object) -> Block | None:
    """The block that a `column` makes of these."""
    return alike(BlockColumn, tuple(blocks)) if blocks else None


def as_one(parts: Sequence[Block]) -> Block | None:
    """The parts of one block, close under one another."""
    return alike(BlockColumn, tuple(parts), True) if len(parts) > 1 else next(iter(parts), None)


def kept(blocks: Sequence[Block], style: Style) -> Sequence[Block]:
    """The blocks that have not given way in this style."""
    return [block for block in blocks if not 0 < block.rank <= style.dropped] if style.dropped else blocks


@dataclass(eq=False)
class BlockHolder(Block):
    """What a row and a column have in common."""

    blocks: Sequence[Block]

    @property
    @override
    def grows(self) -> bool:
        return any(block.grows for block in self.blocks)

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


@dataclass(eq=False)
class BlockColumn(BlockHolder):
    """Blocks one under another."""

    closer: bool = False  # The parts of one block stand closer than blocks do.
    spreads: bool = True  # Spare height widens its gaps.

    def _gap(self, style: Style) -> float:
        return style.gap / 2 if self.closer else style.gap

    def _most_air(self, style: Style) -> float:
        return self._gap(style) * MOST_AIR if self.spreads else 0

    @override
    def measure(self, width: float, style: Style) -> float:
        heights = [height for block in kept(self.blocks, style) if (height := block.least(width, style))]
        return sum(heights) + self._gap(style) * max(0, len(heights) - 1)

    def draw(self, width: float, style: Style, height: float | None) -> Group:
        """Spare height first airs the gaps a little, and then goes to the blocks that grow, in order."""
        blocks, gap = kept(self.blocks, style), self._gap(style)
        if height is None:
            return stacked((block.laid(width, style) for block in blocks), width, gap)
        leasts = [block.least(width, style) for block in blocks]
        gaps = max(0, len(leasts) - leasts.count(0) - 1)
        spare = max(0, height - sum(leasts) - gap * gaps)
        most_air = self._most_air(style)
        air = min(gap * 0.6, spare / 3 / gaps, most_air) if gaps else 0
        spare -= air * gaps
        groups = []
        for block, least in zip(blocks, leasts, strict=True):
            joins = 0 if least else gap + air  # A block that appears needs a gap of its own.
            room = max(least, math.floor(least + spare - joins))  # Whole millimetres let ships share layouts.
            groups.append(group := block.laid(width, style, room))
            spare -= group.height - least + (joins if group.height else 0)
        gaps = sum(group.height > 0 for group in groups) - 1
        air = min(most_air, air + max(0, spare) / gaps) if gaps > 0 else 0
        return stacked(groups, width, gap + air)
