"""A long track as a block of boxes for each level, over its label."""

import math
from typing import NamedTuple

from typing_extensions import override

from aidgen.aids.blocks.boxes import box_grid, box_pitch, box_width, least_box_width
from aidgen.aids.blocks.track_looks import GAP, Look
from aidgen.aids.blocks.track_parts import Stage
from aidgen.drawing.arranging import flowed, stacked
from aidgen.drawing.caches import drawing_cache
from aidgen.drawing.items import Group, Item, NoRoom, Placed
from aidgen.drawing.paint import tinted
from aidgen.drawing.shapes import rectangle
from aidgen.drawing.style import Style
from aidgen.drawing.typeset import baseline, measure, paragraph, phrase

MOST_ROWS = 40
WIDEST_GAP = 6
LABEL_HEIGHT = 6  # With the gap under it; only for comparing plans.


class _Need(NamedTuple):
    """What one level has to show."""

    boxes: int
    label: float  # Its width.
    across: int  # The length of its track's rows, if that is given.
    extra: float  # How much wider than a square each of its boxes stands.


Needs = tuple[_Need, ...]


class _Block(NamedTuple):
    level: int
    boxes: int
    across: int
    width: float
    span: int = 1  # How many of the narrowest blocks it stands for, so that the columns line up.


_GroupLines = list[list[_Block]]


class Groups(Look):
    """A block of boxes for each level."""

    @override
    def stages(self, width: float, style: Style) -> Group:
        stages = self.strip.stages
        needs = tuple(_need(stage, width, style) for stage in stages)
        lines, side, gap = _plan(needs, width, style)
        blocks = ([_drawn(stages[block.level], block, side, gap, style) for block in line] for line in lines)
        return self.named(stacked((flowed(line, width + 1, gap, 0) for line in blocks), width, GAP), style)


@drawing_cache(4096)
def _need(stage: Stage, width: float, style: Style) -> _Need:
    extra = box_pitch(stage.boxes, style.box(), style) - style.box()
    if least_box_width(stage.boxes, style.box(), style) < width - 1 < style.box() + extra:
        extra = width - 0.01 - style.box()  # Its figures wrap.
    label = _label_width(stage.title, stage.caption, style)
    return _Need(len(stage.boxes), label, stage.boxes[0].across, extra)


@drawing_cache(1024)
def _plan(needs: Needs, width: float, style: Style) -> tuple[_GroupLines, float, float]:
    """The lines of blocks, a box's side, and the gap between blocks. Damage changes none of them."""
    side = style.box()
    widest = width - max(need.extra for need in needs)
    if side > widest:
        raise NoRoom("a box")
    depths = range(1, min(MOST_ROWS, max(min(need.boxes for need in needs), 2)) + 1)
    rows = min(
        depths, key=lambda rows: _cost(_in_lines(_blocks(needs, rows, side, width), width), side, style)
    )
    count = len(_in_lines(_blocks(needs, rows, side, width), width))
    if style.scale > 1:  # On a roomy sheet the boxes grow towards the full width.
        grown = _larger_sides(widest, style)
        side = next(
            (s for s in grown if len(_in_lines(_blocks(needs, rows, s, width), width)) == count), side
        )
    lines = _evened(_blocks(needs, rows, side, width), width)
    spare = ((width - _length(line)) / max(1, sum(block.span for block in line) - 1) for line in lines)
    return lines, side, GAP + min(WIDEST_GAP, *spare)


def _larger_sides(widest: float, style: Style) -> list[float]:
    sides = (style.box(1 + step / 25) for step in range(8, 0, -1))
    return [side for side in sides if side <= widest]


def _blocks(needs: Needs, rows: int, side: float, width: float) -> list[_Block]:
    """Blocks this many boxes tall."""
    blocks = []
    for level, (boxes, label, given, extra) in enumerate(needs):
        across = min(min(given, boxes) or math.ceil(boxes / rows), int(width / (side + extra)))
        blocks.append(_Block(level, boxes, across, min(width, max(across * (side + extra), label))))
    unit = min(block.width for block in blocks)
    spanning = [_Block(*block[:4], round(block.width / unit)) for block in blocks]
    even = all(
        abs(block.width - block.span * unit) < 0.01 and _length([block]) <= width for block in spanning
    )
    return spanning if even else blocks


def _length(line: list[_Block]) -> float:
    return sum([block.width + GAP * block.span for block in line]) - GAP


def _in_lines(blocks: list[_Block], width: float) -> _GroupLines:
    lines: _GroupLines = []
    used = math.inf
    for block in blocks:
        used += block.width + GAP * block.span
        if used > width + 1e-6:
            lines.append([])
            used = _length([block])
        lines[-1].append(block)
    return lines


def _evened(blocks: list[_Block], width: float) -> _GroupLines:
    """As few lines as will do, and those as even as they can be."""
    lines = _in_lines(blocks, width)
    while (
        len(shorter := _in_lines(blocks, max(map(_length, lines)) - 0.01)) == len(lines) and shorter != lines
    ):
        lines = shorter
    return lines


def _cost(lines: _GroupLines, side: float, style: Style) -> float:
    """Height, made dearer for blocks that are not full rectangles as wide as their labels."""
    rows = sum(max(math.ceil(block.boxes / block.across) for block in line) for line in lines)
    ragged = any(b.boxes % b.across or b.width > b.across * side + 0.01 for line in lines for b in line)
    return (rows * side + len(lines) * LABEL_HEIGHT) * ((1.6 if style.scale >= 1 else 1.15) if ragged else 1)


@drawing_cache(1024)
def _label_width(title: str, caption: str, style: Style) -> float:
    return measure(title, style.strong) + (1.4 + measure(caption, style.label) if caption else 0) + 2


@drawing_cache(4096)
def _label(title: str, caption: str, width: float, style: Style) -> Group:
    name = paragraph(title, style.strong, width - 2)
    words: list[Item] = [Placed(name, 1, 0.3)]
    height = name.height + 0.6
    if _label_width(title, caption, style) <= width + 0.01:
        aside = phrase(caption, style.label)
        words.append(
            Placed(aside, width - 1 - aside.width, 0.3 + baseline(style.strong) - baseline(style.label))
        )
    else:
        words.append(Placed(under := paragraph(caption, style.label, width - 2), 1, height - 0.3))
        height += under.height
    return Group(width, height, [tinted(rectangle(0, 0, width, height, 0.8), style.theme), *words])


@drawing_cache(8192)
def _drawn(stage: Stage, block: _Block, side: float, gap: float, style: Style) -> Group:
    width = block.width + gap * (block.span - 1)
    label = _label(stage.title, stage.caption, width, style)
    wide = min(width, box_width(stage.boxes, side, style))
    return stacked([box_grid(stage.boxes, side, block.across, style, wide=wide), label], width, 0.4)
