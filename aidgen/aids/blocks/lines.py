"""Ruled lines to write on, of which the first may be filled in."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from typing_extensions import override

from aidgen.aids.blocks.base import Block, alike
from aidgen.aids.blocks.column import as_one
from aidgen.aids.evaluator import Evaluator
from aidgen.drawing.items import EMPTY, Group, Item, Placed
from aidgen.drawing.paint import rule
from aidgen.drawing.style import Style
from aidgen.drawing.typeset import paragraph
from aidgen.formulas.formula import Names
from aidgen.rules.schema.blocks import LinesBlock
from aidgen.rules.scope import turns

BLANK_LINES = 6
LONGEST_RUN = 8  # More lines than this stand in columns, where there is width for a name in each.
NAME_WIDTH = 15


def bind(spec: LinesBlock, scope: Names, evaluator: Evaluator) -> Block | None:
    """The lines that a `lines` block asks for."""
    written = _written(spec, scope, evaluator)
    empty = 0 if spec.count is None else evaluator.count(spec.count, scope, BLANK_LINES) - len(written)
    blocks: list[Block] = [alike(FilledLines, tuple(written))] if written else []
    blocks += [alike(RuledLines, empty)] if spec.count is None or empty > 0 else []
    return as_one(blocks)


def _written(spec: LinesBlock, scope: Names, evaluator: Evaluator) -> list[str]:
    if spec.text is None or evaluator.blank:
        return []
    texts = (evaluator.say(spec.text, turn) for turn in turns(spec.rows, scope))
    return [line.strip() for text in texts for line in text.split("\n") if line.strip()]


@dataclass(eq=False)
class FilledLines(Block):
    """Ruled lines that have their words."""

    lines: Sequence[str]

    @property
    @override
    def length(self) -> int:
        return len(self.lines)

    @property
    @override
    def first_words(self) -> str:
        return self.lines[0]

    @override
    def part(self, start: int, stop: int) -> Block:
        return FilledLines(self.lines[start:stop])

    @override
    def narrowest(self, style: Style) -> float:
        return 2 * NAME_WIDTH

    @override
    def draw(self, width: float, style: Style, height: float | None) -> Group:
        items: list[Item] = []
        y = 0.0
        for line in self.lines:
            words = paragraph(line, style.body.breaking(), width)
            items += [Placed(words, 0, y), rule(0, y + words.height + 0.3, width, style.theme.rule)]
            y += words.height + 1
        return Group(width, y - 0.5, items)


@dataclass(eq=False)
class RuledLines(Block):
    """Lines to write on."""

    count: int  # 0 fills whatever room is spare.

    @property
    @override
    def grows(self) -> bool:
        return not self.count

    @property
    @override
    def length(self) -> int:
        return self.count

    @override
    def part(self, start: int, stop: int) -> Block:
        return RuledLines(stop - start)

    @override
    def narrowest(self, style: Style) -> float:
        return 2 * NAME_WIDTH

    @override
    def draw(self, width: float, style: Style, height: float | None) -> Group:
        pitch = max(style.box(1.15), style.body.line)
        count = self.count or int(((height or 0) + 0.5) / pitch)
        if not count:
            return EMPTY
        columns = max(1, min(math.ceil(self.count / LONGEST_RUN), int(width / NAME_WIDTH)))
        rows, each = math.ceil(count / columns), (width + 2) / columns
        spots = ((index // rows * each, (index % rows + 1) * pitch - 0.7) for index in range(count))
        return Group(
            width, rows * pitch - 0.5, [rule(x, y, x + each - 2, style.theme.rule) for x, y in spots]
        )
