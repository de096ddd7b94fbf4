"""Ruled lines to write on."""

import math
from dataclasses import dataclass

from typing_extensions import override

from aidgen.aids.blocks.base import Block
from aidgen.aids.evaluator import Evaluator
from aidgen.drawing.items import EMPTY, Group
from aidgen.drawing.paint import rule
from aidgen.drawing.style import Style
from aidgen.formulas.formula import Names
from aidgen.rules.schema.blocks import LinesBlock

BLANK_LINES = 6
LONGEST_RUN = 8  # More lines than this stand in columns, where there is width for a name in each.
NAME_WIDTH = 15


def bind(spec: LinesBlock, scope: Names, evaluator: Evaluator) -> Block | None:
    """The lines that a `lines` block asks for."""
    if spec.count is None:
        return RuledLines(0)
    count = evaluator.count(spec.count, scope, BLANK_LINES)
    return RuledLines(count) if count else None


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
