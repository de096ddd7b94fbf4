"""A log: numbered columns of cells to write in, such as the orders of each turn."""

import math
from dataclasses import dataclass

from typing_extensions import override

from aidgen.aids.blocks.base import Block
from aidgen.aids.evaluator import Evaluator
from aidgen.drawing.arranging import stacked
from aidgen.drawing.items import DrawnPath, Group, Item, NoRoom, Placed
from aidgen.drawing.shapes import joined, rectangle
from aidgen.drawing.style import Style
from aidgen.drawing.typeset import measure, phrase
from aidgen.formulas.formula import Names
from aidgen.rules.schema.blocks import LogBlock

USUAL_COUNT = 4
CELL = 1.75  # A cell's least width, as a multiple of a pencil box's.
TALLEST = 1.45  # And its greatest height.
ENOUGH = 16  # Spare room adds bands until there are this many columns.
GAP = 0.8


def bind(spec: LogBlock, scope: Names, evaluator: Evaluator) -> Block | None:
    """The log that a `log` block asks for."""
    count = evaluator.count(spec.count, scope, USUAL_COUNT) if spec.count else USUAL_COUNT
    labels = tuple(evaluator.say(label, scope) for label in spec.entries.values())
    return WrittenLog(evaluator.say(spec.heading, scope), labels, count) if count else None


@dataclass(eq=False)
class WrittenLog(Block):
    """Bands of columns, each band as wide as its room."""

    heading: str
    labels: tuple[str, ...]
    count: int

    @property
    @override
    def first_words(self) -> str:
        return self.heading or self.labels[0]

    @property
    @override
    def grows(self) -> bool:
        return True

    @override
    def draw(self, width: float, style: Style, height: float | None) -> Group:
        lead = max(measure(words, style.label) for words in (self.heading, *self.labels)) + 1
        across = int((width - lead) / (style.box() * CELL))
        if across < 1:
            raise NoRoom(self.first_words)
        bands, tall = math.ceil(self.count / across), style.box()
        if height:
            fitting = int((height + GAP) / (style.label.line + tall * len(self.labels) + GAP))
            bands = max(bands, min(fitting, math.ceil(ENOUGH / across)))
            room = ((height + GAP) / bands - GAP - style.label.line) / len(self.labels)
            tall = max(tall, min(room, style.theme.sizes.box * TALLEST))
        cell = (width - lead) / across, tall
        drawn = (self._band(band * across + 1, across, lead, cell, style) for band in range(bands))
        return stacked(drawn, width, GAP)

    def _band(self, first: int, across: int, lead: float, cell: tuple[float, float], style: Style) -> Group:
        (wide, tall), top = cell, style.label.line
        items: list[Item] = [Placed(phrase(self.heading, style.label))]
        for column in range(across):
            number = phrase(str(first + column), style.caption)
            items.append(number.centred(lead + (column + 0.5) * wide, top / 2))
        cells = []
        for row, label in enumerate(self.labels):
            words = phrase(label, style.label)
            items.append(Placed(words, 0, top + (row + 0.5) * tall - words.height / 2))
            cells += [
                rectangle(lead + column * wide, top + row * tall, wide, tall) for column in range(across)
            ]
        items.append(DrawnPath(joined(cells), None, style.theme.rule, 0.2))
        return Group(lead + across * wide, top + len(self.labels) * tall, items)
