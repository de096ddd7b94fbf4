"""Paragraphs, lists and notices."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from typing_extensions import override

from aidgen import markup
from aidgen.aids.blocks.base import Block, alike
from aidgen.aids.evaluator import Evaluator
from aidgen.drawing.arranging import stacked
from aidgen.drawing.items import DrawnPath, Group, Item, Placed
from aidgen.drawing.paint import tinted
from aidgen.drawing.shapes import circle, rectangle
from aidgen.drawing.style import Style
from aidgen.drawing.typeset import fitted, measure, paragraph, phrase
from aidgen.formulas.formula import Names
from aidgen.rules.schema.blocks import TextBlock

_PADDING = 1.4


def bind(spec: TextBlock, scope: Names, evaluator: Evaluator) -> Block | None:
    """The text's lines for this ship, or None if it has none."""
    words = evaluator.say(spec.text, scope, mark=True)
    lines = [line.strip() for line in words.split("\n") if line.strip() not in ("", markup.WRITE_IN)]
    return alike(Paragraphs, tuple(lines), spec.style, spec.align) if lines else None


@dataclass(eq=False)
class Paragraphs(Block):
    """Lines of text, as paragraphs, a list or a panel."""

    lines: Sequence[str]
    look: str = "body"  # A text block's `style`, or `notice`.
    align: str = "left"
    first: int = 1  # The number of the first step; 0 where this carries on in the middle of one.

    @property
    @override
    def first_words(self) -> str:
        return "".join(self.lines[:1])

    @property
    @override
    def length(self) -> int:
        return len(self.lines) if len(self.lines) > 1 else len(self._words)

    @property
    def _words(self) -> Sequence[str]:
        words = self.lines[0].split(" ")
        return words if len(words) > 1 or markup.ICON_OPEN in words[0] else self.lines[0]

    @override
    def part(self, start: int, stop: int) -> Block:
        if len(self.lines) > 1:
            return replace(self, lines=self.lines[start:stop], first=self.first + start)
        between = "" if isinstance(self._words, str) else " "
        in_bold = "".join(self._words[:start]).count(markup.BOLD) % 2
        line = markup.BOLD * in_bold + between.join(self._words[start:stop])
        return replace(self, lines=[line], first=0 if start else self.first)

    @override
    def unwrapped(self) -> Sequence[Block]:
        return (
            [self.part(index, index + 1) for index in range(len(self.lines))] if len(self.lines) > 1 else ()
        )

    @override
    def draw(self, width: float, style: Style, height: float | None) -> Group:
        if self.look in ("panel", "notice"):
            return self._panel(width, style)
        if self.look in ("bullets", "steps"):
            items = (
                self._item(line, self.first and self.first + n, width, style)
                for n, line in enumerate(self.lines)
            )
            return stacked(items, width, style.body.em * (0.45 if self.look == "steps" else 0.3))
        pen = {"small": style.small, "heading": style.pen(10.5, "heavy")}.get(self.look, style.body)
        lines = (fitted(line, pen, width, self.align, least=pen.size) for line in self.lines)
        return stacked(lines, width, pen.em * 0.3)

    def _item(self, line: str, number: int, width: float, style: Style) -> Group:
        pen = style.body
        if self.look == "steps":
            figures = pen._replace(face=style.theme.faces["heavy"])
            indent = measure("0" * len(str(self.first + len(self.lines))), figures) + pen.em * 0.6
            mark: Item = Placed(phrase(str(number), figures))
        else:
            indent = pen.em * 0.95
            mark = DrawnPath(circle(pen.em * 0.25, pen.line * 0.55, pen.em * 0.16), pen.colour)
        words = paragraph(line, pen, width - indent)
        marks = [mark] if number else []
        item = Group(width, words.height, [*marks, Placed(words, indent)])
        if self.align == "left":
            return item
        spare = max(0, width - indent - max(measure(each, pen) for each in self.lines))
        return Group(width, item.height, [Placed(item, spare / 2 if self.align == "centre" else spare)])

    def _panel(self, width: float, style: Style) -> Group:
        pen = style.strong if self.look == "notice" else style.body
        words = paragraph("\n".join(self.lines), pen, width - 2 * _PADDING, self.align)
        height = words.height + 1.4 * _PADDING
        shape = rectangle(0, 0, width, height, 1)
        frame = (
            DrawnPath(shape, None, style.theme.ink, 0.45)
            if self.look == "notice"
            else tinted(shape, style.theme)
        )
        return Group(width, height, [frame, Placed(words, _PADDING, 0.7 * _PADDING)])
