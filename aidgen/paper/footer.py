"""The foot of every page: what it is, which rules are in force, and a ruler to check the print by."""

from functools import cache

from aidgen.drawing.items import DrawnPath, Group, Item, Placed
from aidgen.drawing.shapes import joined, polyline
from aidgen.drawing.style import Style
from aidgen.drawing.typeset import measure, paragraph, phrase

RULER = 50
CLEARANCE = 1.6  # Between the pieces and the footer.


class Footer:
    """The same words and ruler for each page of a document, drawn once for each length."""

    def __init__(self, words: str, style: Style) -> None:
        self.words, self.theme = words, style.theme
        self.pen = style.pen(6, colour=style.theme.muted, label=True).breaking()
        self.fixed = cache(self._fixed)

    def height(self, length: float) -> float:
        """The room to leave for it, with the gap above."""
        return self.fixed(length)[0].height + CLEARANCE

    def drawn(self, length: float, page: str) -> Group:
        """`page` is its number, as in "3/12"."""
        fixed, right = self.fixed(length)
        number = phrase(page, self.pen)
        return Group(
            length,
            fixed.height,
            [Placed(fixed), Placed(number, right - number.width, fixed.height - number.height)],
        )

    def _fixed(self, length: float) -> tuple[Group, float]:
        """All but the page number, and where that ends. On narrow paper the words stand over the ruler."""
        pen, label = self.pen, phrase("50 mm", self.pen)
        start = length - RULER - 0.1
        right = start - label.width - 4
        room = right - measure("8888/8888", pen) - 1
        beside = room > 28 * pen.em or measure(self.words, pen) <= room
        words = paragraph(self.words, pen, room if beside else length)
        height = words.height + (0 if beside else pen.line)
        base = height - pen.line * 0.25
        ticks = [
            polyline((start + mm, base - (1 if mm % RULER else 1.6)), (start + mm, base))
            for mm in range(0, RULER + 1, 10)
        ]
        ruler = DrawnPath(
            joined([polyline((start, base), (start + RULER, base)), *ticks]), None, self.theme.ink, 0.15
        )
        items: list[Item] = [
            Placed(words),
            Placed(label, start - label.width - 1, height - label.height),
            ruler,
        ]
        return Group(length, height, items), right
