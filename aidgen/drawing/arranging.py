"""Putting groups under and beside one another, and sharing a width among them."""

import math
from collections.abc import Iterable, Sequence

from aidgen.drawing.items import Group, Placed


def stacked(groups: Iterable[Group], width: float, gap: float = 0) -> Group:
    """One under another, leaving out any that are empty."""
    items, y = [], 0.0
    for group in groups:
        if group.height:
            items.append(Placed(group, 0, y))
            y += group.height + gap
    return Group(width, max(0, y - gap), items)


def flowed(groups: Iterable[Group], width: float, gap: float, leading: float) -> Group:
    """Side by side, starting a new line where the next would not fit."""
    items, x, y, tallest, widest = [], 0.0, 0.0, 0.0, 0.0
    for group in groups:
        if x and x + group.width > width + 0.01:
            x, y, tallest = 0, y + tallest + leading, 0
        items.append(Placed(group, x, y))
        widest, tallest = max(widest, x + group.width), max(tallest, group.height)
        x += group.width + gap
    return Group(widest, y + tallest, items)


def centred_stack(groups: Sequence[Group], gap: float = 0, width: float | None = None) -> Group:
    """One under another, each in the middle of the width. That is the widest one's, unless it is given."""
    if width is None:
        width = max([group.width for group in groups], default=0)
    items, y = [], 0.0
    for group in groups:
        if group.height:
            items.append(Placed(group, (width - group.width) / 2, y))
            y += group.height + gap
    return Group(width, max(0, y - gap), items)


def in_lines(groups: Iterable[Group], width: float, gap: float) -> list[list[Group]]:
    """The groups of each line, where a line takes as many as it has room for."""
    lines: list[list[Group]] = []
    used = math.inf
    for group in groups:
        used += gap + group.width
        if used > width:
            lines.append([])
            used = group.width
        lines[-1].append(group)
    return lines


def equal_share(width: float, count: int, gap: float) -> float:
    """The width of each of this many columns, with a gap between each two."""
    return (width + gap) / count - gap


def even_row(count: int, most: int) -> int:
    """How many make a row, if the rows are few and even. For 7 things, at most 5 to a row, that is 4."""
    return math.ceil(count / math.ceil(count / most))
