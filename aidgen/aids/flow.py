"""Making blocks fit: ever tighter styles first, and then running on into further columns."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache

from aidgen import limits
from aidgen.aids.blocks.base import Block
from aidgen.aids.blocks.column import BlockColumn, kept
from aidgen.drawing.items import NoRoom
from aidgen.drawing.style import Style

SHRINKING = (1, 0.92, 0.84)
_SLACK = 0.001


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
    try:
        return block.least(width, style) <= height + _SLACK
    except NoRoom:
        return False


def run_on(
    blocks: Sequence[Block], width: float, heights: Sequence[float], style: Style, most: int = limits.PARTS
) -> list[BlockColumn]:
    """The blocks in columns of these heights, the last height repeating. Raises `NoRoom` past `most`."""
    waiting = list(reversed(kept(blocks, style)))
    columns: list[BlockColumn] = []
    while waiting:
        if len(columns) == most:
            raise NoRoom(first_words(waiting[-1]))
        columns.append(
            BlockColumn(_filled(waiting, width, heights[min(len(columns), len(heights) - 1)], style))
        )
    return columns


def _filled(waiting: list[Block], width: float, height: float, style: Style) -> list[Block]:
    """Takes from the end of `waiting` as much as one column holds."""
    taken: list[Block] = []
    room = height
    while waiting:
        block = waiting.pop()
        if fits(block, width, room, style) or fits(block, width, 0, style):
            taken.append(block)
            room -= (used := block.least(width, style)) and used + style.gap
            continue
        started, whole = room < height, fits(block, width, height, style)
        if started and whole and room < height / 4:
            waiting.append(block)  # Little is lost by keeping it in one piece.
            break
        count = _parts_that_fit(block, width, room, style)
        if count and (block.length > 3 or not (started and whole)):
            taken.append(block.part(0, count))
            waiting.append(block.part(count, block.length))
            break
        loose = isinstance(block, BlockColumn) or not (
            started and fits(block.part(0, 1), width, height, style)
        )
        if loose and (smaller := block.unwrapped()):
            waiting += reversed(kept(smaller, style))
        elif started:
            waiting.append(block)
            break
        else:
            block.least(width, style)
            raise NoRoom(first_words(block))
    return taken


def _parts_that_fit(block: Block, width: float, room: float, style: Style) -> int:
    return bisect_left(
        range(1, block.length), True, key=lambda n: not fits(block.part(0, n), width, room, style)
    )


def first_words(block: Block) -> str:
    """Something by which a user will know the block."""
    inner = getattr(block, "body", None)
    words = (
        getattr(block, "title", "") or getattr(block, "name", "") or "".join(getattr(block, "lines", ())[:1])
    )
    return words or (first_words(inner) if inner else "its contents")
