"""Making blocks fit: ever tighter styles first, and then running on into further columns."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from aidgen import limits
from aidgen.aids.blocks.base import Block
from aidgen.aids.blocks.column import BlockColumn, kept
from aidgen.drawing.items import NoRoom
from aidgen.drawing.style import Style

SHRINKING = (1, 0.92, 0.84)
_SLACK = 0.001
_UNNAMED = "its contents"

_Splits = Literal["never", "if tall", "to fill"]  # When a block goes on in the next column.


@lru_cache(maxsize=256)
def attempts(style: Style, optional: int, scales: tuple[float, ...] = SHRINKING) -> tuple[Style, ...]:
    """Shrinks the type, and lets each optional block give way in turn. Boxes keep their usual size."""
    usual = style.theme.sizes.box
    return tuple(
        style.tighter(scale, dropped, 100 if scale > 0.9 else usual)
        for dropped in range(optional + 1)
        for scale in scales
    )


@lru_cache(maxsize=256)
def last_resorts(style: Style, optional: int) -> tuple[Style, ...]:
    """Smaller boxes, down to the theme's floor, and words may break."""
    sizes = style.theme.sizes
    sides = (sizes.box, (sizes.box + sizes.least_box) / 2, sizes.least_box)
    return tuple(style.tighter(SHRINKING[-1], optional, side, breaks=True) for side in sides)


def fits(block: Block, width: float, height: float, style: Style) -> bool:
    """Whether the block can be set within this size."""
    try:
        return block.least(width, style) <= height + _SLACK
    except NoRoom:
        return False


def run_on(
    blocks: Sequence[Block],
    width: float,
    heights: Sequence[float],
    style: Style,
    most: int = limits.PARTS,
    may_split: bool = True,
) -> list[BlockColumn]:
    """The blocks in columns of these heights, the last height repeating. Raises `NoRoom` past `most`.

    A block that fits a column is split only if that saves a column.
    """
    if not may_split:
        return _columns(blocks, [_OpenColumn(width, each, style, "never") for each in heights], most)
    split = _columns(blocks, [_OpenColumn(width, each, style, "to fill") for each in heights], most)
    try:
        return _columns(blocks, [_OpenColumn(width, each, style, "if tall") for each in heights], len(split))
    except NoRoom:
        return split


def _columns(blocks: Sequence[Block], empty: Sequence["_OpenColumn"], most: int) -> list[BlockColumn]:
    waiting = list(reversed(kept(blocks, empty[0].style)))
    columns: list[BlockColumn] = []
    while waiting:
        if len(columns) == most:
            raise NoRoom(waiting[-1].first_words or _UNNAMED)
        columns.append(BlockColumn(_filled(waiting, empty[min(len(columns), len(empty) - 1)].another())))
    return columns


def _filled(waiting: list[Block], column: "_OpenColumn") -> list[Block]:
    """Takes from the end of `waiting` as much as one column holds."""
    width, style = column.width, column.style
    while waiting:
        block = waiting.pop()
        if column.add(block):
            continue
        count = column.parts_to_take(block)
        if count:
            waiting.append(block.part(count, block.length))
            return [*column.blocks, block.part(0, count)]
        smaller = column.smaller_blocks(block)
        if smaller:
            waiting += reversed(kept(smaller, style))
        elif column.started:
            waiting.append(block)
            break
        else:
            block.least(width, style)  # If a word is too wide, this names it.
            raise NoRoom(block.first_words or _UNNAMED)
    return column.blocks


class _OpenColumn:
    """A column that is being filled."""

    def __init__(self, width: float, height: float, style: Style, splits: _Splits) -> None:
        self.width, self.height, self.room, self.style = width, height, height, style
        self.splits = splits
        self.blocks: list[Block] = []

    def another(self) -> "_OpenColumn":
        return _OpenColumn(self.width, self.height, self.style, self.splits)

    @property
    def started(self) -> bool:
        return self.room < self.height

    def fits(self, block: Block, height: float) -> bool:
        """Whether the block can be set within this size."""
        return fits(block, self.width, height, self.style)

    def add(self, block: Block) -> bool:
        """Takes the block whole, if there is room."""
        if not self.fits(block, max(0, self.room)):
            return False
        self.blocks.append(block)
        used = block.least(self.width, self.style)
        self.room -= used + self.style.gap if used else 0
        return True

    def fits_the_next(self, block: Block) -> bool:
        return self.started and self.fits(block, self.height)

    def is_better_in_the_next(self, block: Block) -> bool:
        """Whether it stays in one piece. Even to fill a column, it does if little is lost by that."""
        if self.splits == "never":
            return True
        return self.fits_the_next(block) and (self.splits == "if tall" or self.room < self.height / 4)

    def parts_to_take(self, block: Block) -> int:
        """How many of its rows to end this column with. A short block that fits the next is not split."""
        if self.is_better_in_the_next(block) or (block.length <= 3 and self.fits_the_next(block)):
            return 0
        counts = range(1, block.length)
        return bisect_left(counts, True, key=lambda count: not self.fits(block.part(0, count), self.room))

    def smaller_blocks(self, block: Block) -> Sequence[Block]:
        """The blocks to break it into, unless it can start the next column as it is."""
        if self.is_better_in_the_next(block):
            return ()
        is_loose = isinstance(block, BlockColumn) or not self.fits_the_next(block.part(0, 1))
        return block.unwrapped() if is_loose else ()
