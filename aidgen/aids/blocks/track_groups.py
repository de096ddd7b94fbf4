"""A long track as a block of boxes for each level, over its label."""

import math
from typing import NamedTuple

from aidgen.aids.blocks.boxes import box_grid
from aidgen.aids.blocks.track_looks import GAP, Look, Stage
from aidgen.drawing.items import Group, Item, NoRoom, Place, flowed, stacked
from aidgen.drawing.paint import tinted
from aidgen.drawing.shapes import rectangle
from aidgen.drawing.style import Style
from aidgen.drawing.typeset import baseline, measure, paragraph, phrase

MOST_ROWS = 40
WIDEST_GAP = 6
LABEL_HEIGHT = 6  # With the gap under it; only for comparing plans.


class _Block(NamedTuple):
    stage: Stage
    across: int
    width: float
    span: int = 1  # How many of the narrowest blocks it stands for, so that the columns line up.


Lines = list[list[_Block]]


def _label_width(stage: Stage, style: Style) -> float:
    caption = stage.caption and 1.4 + measure(stage.caption, style.label)
    return measure(f"{stage.label} {stage.burst}".strip(), style.strong) + (caption or 0) + 2


def _in_lines(blocks: list[_Block], width: float) -> Lines:
    lines: Lines = [[]]
    for block in blocks:
        if lines[-1] and _length([*lines[-1], block]) > width:
            lines.append([])
        lines[-1].append(block)
    return lines


def _length(line: list[_Block]) -> float:
    return sum(block.width + GAP * block.span for block in line) - GAP


def _spanning(blocks: list[_Block], width: float) -> list[_Block]:
    unit = min(block.width for block in blocks)
    spans = [round(block.width / unit) for block in blocks]
    even = all(abs(block.width - span * unit) < 0.01 for block, span in zip(blocks, spans, strict=True))
    spanning = [block._replace(span=span) for block, span in zip(blocks, spans, strict=True)]
    return spanning if even and all(_length([block]) <= width for block in spanning) else blocks


class Groups(Look):
    def stages(self, width: float, style: Style) -> Group:
        side = style.box()
        if side > width:
            raise NoRoom("a box")
        fewest = min(len(stage.boxes) for stage in self.strip.stages)
        depths = range(1, min(MOST_ROWS, max(fewest, 2)) + 1)
        rows = min(depths, key=lambda rows: self._cost(self._lines(rows, side, width, style), side, style))
        lines = self._lines(rows, side, width, style)
        if style.scale > 1:  # On a roomy sheet the boxes grow towards the full width.
            grown = (style.box(1 + step / 25) for step in range(8, 0, -1))
            side = next(
                (each for each in grown if len(self._lines(rows, each, width, style)) == len(lines)), side
            )
            lines = self._lines(rows, side, width, style)
        spare = ((width - _length(line)) / max(1, sum(block.span for block in line) - 1) for line in lines)
        gap = GAP + min(WIDEST_GAP, *spare)
        drawn = [
            flowed((_drawn(block, side, gap, style) for block in line), width + 1, gap, 0) for line in lines
        ]
        return self.named(stacked(drawn, width, GAP), style)

    def _lines(self, rows: int, side: float, width: float, style: Style) -> Lines:
        """Blocks this many boxes tall, in lines as even as they can be."""
        blocks = []
        for stage in self.strip.stages:
            across = min(math.ceil(len(stage.boxes) / rows), int(width / side))
            blocks.append(_Block(stage, across, min(width, max(across * side, _label_width(stage, style)))))
        lines = _in_lines(blocks := _spanning(blocks, width), width)
        while (
            len(shorter := _in_lines(blocks, max(map(_length, lines)) - 0.01)) == len(lines)
            and shorter != lines
        ):
            lines = shorter
        return lines

    def _cost(self, lines: Lines, side: float, style: Style) -> float:
        """Height, made dearer for blocks that are not full rectangles as wide as their labels."""
        rows = sum(max(math.ceil(len(block.stage.boxes) / block.across) for block in line) for line in lines)
        ragged = any(
            len(b.stage.boxes) % b.across or b.width > b.across * side + 0.01 for line in lines for b in line
        )
        return (rows * side + len(lines) * LABEL_HEIGHT) * (
            (1.6 if style.scale >= 1 else 1.15) if ragged else 1
        )


def _drawn(block: _Block, side: float, gap: float, style: Style) -> Group:
    stage, across, width = block.stage, block.across, block.width + gap * (block.span - 1)
    boxes = box_grid(stage.boxes, side, across, style)
    label = paragraph(f"{stage.label} {stage.burst}".strip(), style.strong, width - 2)
    top = boxes.height + 0.4
    words: list[Item] = [Place(label, 1, top + 0.3)]
    tall = label.height + 0.6
    if _label_width(stage, style) <= width + 0.01:
        aside = phrase(stage.caption, style.label)
        words.append(
            Place(aside, width - 1 - aside.width, top + 0.3 + baseline(style.strong) - baseline(style.label))
        )
    else:
        words.append(Place(under := paragraph(stage.caption, style.label, width - 2), 1, top + tall - 0.3))
        tall += under.height
    return Group(
        width, top + tall, [Place(boxes), tinted(rectangle(0, top, width, tall, 0.8), style.theme), *words]
    )
