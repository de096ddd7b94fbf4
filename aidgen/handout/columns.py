"""Setting blocks in columns, on one page if any style allows it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from aidgen.aids.blocks.base import Block
from aidgen.aids.flow import fits, run_on
from aidgen.drawing.arranging import equal_share, stacked
from aidgen.drawing.items import Group, NoRoom, Placed
from aidgen.drawing.style import Style
from aidgen.files.sizes import Size

GUTTER = 6


def parts(block: Block, area: Size, style: Style) -> list[Group]:
    """The block whole if it fits the area, and otherwise in as many parts as it needs."""
    width, height = area
    pieces = [block] if fits(block, width, height, style) else run_on([block], width, [height], style)
    return [piece.laid(width, style) for piece in pieces]


def _filled(groups: Sequence[Group], height: float, gap: float) -> list[list[Group]]:
    columns: list[list[Group]] = []
    used = 0.0
    for group in groups:
        if not columns or used + group.height > height + 0.01:
            columns.append([])
            used = 0
        columns[-1].append(group)
        used += group.height + gap
    return columns


def _evened(groups: Sequence[Group], height: float, across: int, gap: float) -> list[list[Group]]:
    """The columns, which on a single page are as even as they can be."""
    columns = _filled(groups, height, gap)
    if len(columns) > across:
        return columns
    heights = (height * fortieths / 40 for fortieths in range(4, 41))  # From a tenth of the page to all.
    tries = (_filled(groups, each, gap) for each in heights)
    return next(each for each in tries if len(each) <= across)


def _pages(blocks: Sequence[Block], area: Size, across: int, style: Style, air: float) -> Iterator[Group]:
    width, gap = equal_share(area[0], across, GUTTER), style.gap * air
    groups = [part for block in blocks for part in parts(block, (width, area[1]), style)]
    columns = _evened(groups, area[1], across, gap)
    for start in range(0, len(columns), across):
        drawn = [stacked(column, width, gap) for column in columns[start : start + across]]
        places = [Placed(column, index * (width + GUTTER)) for index, column in enumerate(drawn)]
        yield Group(area[0], max(column.height for column in drawn), places)


def in_columns(
    blocks: Sequence[Block], area: Size, ways: Sequence[tuple[int, Style]], air: float = 2.2
) -> list[Group]:
    """The first way, of a number of columns and a style, that takes the fewest pages.

    If a word is too long for every one, there is a single column in which words may break. `air` is the
    space between blocks, as a multiple of the style's gap.
    """
    found: list[list[Group]] = []
    for across, style in ways:
        with suppress(NoRoom):
            found.append(list(_pages(blocks, area, across, style, air)))
            if len(found[-1]) <= 1:
                break
    if found:
        return min(found, key=len)
    _, tightest = ways[-1]
    return list(_pages(blocks, area, 1, tightest.tighter(1, 0, breaks=True), air))
