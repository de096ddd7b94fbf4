"""Plain number tracks, for a clip or a cube."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from typing_extensions import override

from aidgen.aids.blocks.base import Block
from aidgen.drawing.items import DrawnPath, Group, Item, NoRoom, Placed, flowed, stacked
from aidgen.drawing.paint import tinted
from aidgen.drawing.shapes import circle, joined, rectangle
from aidgen.drawing.style import Pen, Style
from aidgen.drawing.typeset import longest_word, measure, paragraph, phrase
from aidgen.formulas.values import show

GAP = 0.8
WIDEST, TALLEST = 11, 7.5
LONGEST_COLUMN = 22


class Scale(NamedTuple):
    """One number track, and the number that it starts at."""

    name: str
    numbers: range
    now: int | None


@dataclass(eq=False)
class Scales(Block):
    """Several stand upright, side by side. One alone, or a very long one, runs across."""

    scales: Sequence[Scale]

    @property
    @override
    def grows(self) -> bool:
        return len(self.scales) > 1

    @override
    def unwrapped(self) -> Sequence[Block]:
        return [Scales([scale]) for scale in self.scales] if len(self.scales) > 1 else ()

    @override
    def draw(self, width: float, style: Style, height: float | None) -> Group:
        pen, count = style.pen(6.8, "bold", label=True), len(self.scales)
        own = (width + GAP) / count - GAP
        rows = max(len(scale.numbers) for scale in self.scales)
        if count == 1 or not self._narrowest(pen, style) <= own <= 2 * WIDEST or rows > LONGEST_COLUMN:
            return stacked((self._across(scale, width, style) for scale in self.scales), width, 1)
        names = [paragraph(scale.name, pen, own, "centre") for scale in self.scales]
        top = max(name.height for name in names) + 0.5
        tall = max(
            style.box(), style.strong.line, min(TALLEST, int(((height or 0) - top) / max(1, rows) * 2) / 2)
        )
        return _upright(tuple(self.scales), tuple(names), own, tall, style)

    def _narrowest(self, pen: Pen, style: Style) -> float:
        return max(style.box(), *(longest_word(scale.name, pen) for scale in self.scales))

    def _across(self, scale: Scale, width: float, style: Style) -> Group:
        ends = scale.numbers[0], scale.numbers[-1]
        own = max(style.box(1.15), *(measure(show(number), style.strong) + 1 for number in ends))
        if own > width:
            raise NoRoom(scale.name)
        name = paragraph(scale.name.upper(), style.caption, width)
        cells = _cells(scale, own, max(style.box(1.15), style.strong.line), int(width / own), style)
        return flowed([name, cells], width, 1, 0.3)


@lru_cache(maxsize=2048)
def _upright(
    scales: tuple[Scale, ...], names: tuple[Group, ...], own: float, tall: float, style: Style
) -> Group:
    top = max(name.height for name in names) + 0.5
    items = []
    for index, (scale, name) in enumerate(zip(scales, names, strict=True)):
        x = index * (own + GAP)
        items += [
            Placed(name, x, top - 0.5 - name.height),
            Placed(_cells(scale, own, tall, 1, style), x, top),
        ]
    return Group(
        len(scales) * (own + GAP) - GAP, top + max(len(scale.numbers) for scale in scales) * tall, items
    )


scales_of = lru_cache(maxsize=1024)(Scales)  # Ships that differ only on other tracks share these.


@lru_cache(maxsize=2048)
def _cells(scale: Scale, width: float, height: float, across: int, style: Style) -> Group:
    theme, pen = style.theme, style.strong.inked(style.theme.muted)
    shapes = [
        rectangle(n % across * width, n // across * height, width, height) for n in range(len(scale.numbers))
    ]
    items: list[Item] = [tinted(shapes[0], theme)]
    for number, shape in zip(scale.numbers, shapes, strict=True):
        x, y = shape.bounds[0] + width / 2, shape.bounds[1] + height / 2
        items.append(phrase(show(number), pen).centred(x, y))
        if number == scale.now:
            items.append(DrawnPath(circle(x, y, min(width, height) / 2 - 0.3), None, theme.ink, 0.45))
    frame = joined(shapes)
    return Group(*frame.bounds[2:], [*items, DrawnPath(frame, None, theme.ink, 0.22)])
