"""A track that no column can hold, which goes on in the next after any of its rows of boxes."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from typing_extensions import override

from aidgen.aids.blocks.base import Block
from aidgen.drawing.items import Group
from aidgen.drawing.style import Style

Cut = Callable[[int, int], Block]  # Gives a track's block with only the boxes from one index up to another.


def in_rows(cut: Cut, boxes: int, across: int) -> Sequence[Block]:
    """The block that may be parted after every `across` boxes. Nothing, if it has only one such row."""
    return [LongTrack(cut, across, range(math.ceil(boxes / across)))] if boxes > across else ()


@dataclass(eq=False)
class LongTrack(Block):
    """Some of the rows of a track's boxes."""

    cut: Cut
    across: int
    rows: range

    @cached_property
    def _block(self) -> Block:
        return self.cut(self.rows.start * self.across, self.rows.stop * self.across)

    @property
    @override
    def first_words(self) -> str:
        return self._block.first_words

    @property
    @override
    def length(self) -> int:
        return len(self.rows)

    @override
    def part(self, start: int, stop: int) -> Block:
        return replace(self, rows=self.rows[start:stop])

    @override
    def draw(self, width: float, style: Style, height: float | None) -> Group:
        return self._block.laid(width, style)
