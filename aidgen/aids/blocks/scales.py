"""Number tracks, for a clip or a cube."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from typing_extensions import override

from aidgen import markup
from aidgen.aids.blocks.base import Block, capitals
from aidgen.aids.blocks.box_faces import EDGE, Box, Boxes, edge, ground, rim_room, rubbed_out
from aidgen.aids.blocks.boxes import RUN, with_asides
from aidgen.aids.blocks.legend import with_legend
from aidgen.aids.blocks.long_tracks import in_rows
from aidgen.drawing.arranging import equal_share, flowed, stacked
from aidgen.drawing.caches import drawing_cache
from aidgen.drawing.items import DrawnPath, Field, Group, Item, NoRoom, Placed
from aidgen.drawing.paint import tinted
from aidgen.drawing.shapes import Outline, circle, joined, rectangle
from aidgen.drawing.style import Pen, Style
from aidgen.drawing.typeset import longest_word, measure, paragraph, phrase, snug_paragraph

GAP = 0.8
WIDEST, TALLEST = 11, 7.5
LONGEST_COLUMN = 22
_UPRIGHT = ("levels", "columns")  # The styles in which scales may stand upright.


class Scale(NamedTuple):
    """One number track. The box that counts as crossed is the number that it starts at, and is ringed."""

    name: str
    caption: str
    boxes: Boxes
    starts: bool = True  # False for the part of one that goes on from another column.


@dataclass(eq=False)
class Scales(Block):
    """By default several stand upright, side by side, and one alone or a very long one runs across."""

    scales: Sequence[Scale]
    look: str = "levels"  # The `style` of their block.

    @property
    @override
    def grows(self) -> bool:
        return len(self.scales) > 1 and self.look in _UPRIGHT

    @override
    def unwrapped(self) -> Sequence[Block]:
        if len(self.scales) > 1 or self.look == "columns":
            return [
                Scales([scale], "levels" if self.look in _UPRIGHT else self.look) for scale in self.scales
            ]
        boxes = self.scales[0].boxes
        return in_rows(self._cut, len(boxes), boxes[0].across or RUN)

    def _cut(self, start: int, stop: int) -> Block:
        scale = self.scales[0]
        return Scales([scale._replace(boxes=scale.boxes[start:stop], starts=not start)], self.look)

    def _several_to_a_line(self, width: float, style: Style) -> Group:
        drawn = flowed((_gathered(scale, self.look, width, style) for scale in self.scales), width, 3, 1.5)
        return with_legend(drawn, (box for scale in self.scales for box in scale.boxes), width, style)

    def _across(self, width: float, style: Style) -> Group:
        """The scales lying down, as the block's style has them."""
        if self.look in ("compact", "groups"):
            return self._several_to_a_line(width, style)
        lead = max(measure(scale.name, style.strong) for scale in self.scales)
        if self.look == "lines" and 0 < lead <= width / 3:
            return stacked((_after_name(scale, lead + 2, width, style) for scale in self.scales), width, 1)
        lying = _under_name if self.look == "rows" else _lying
        return stacked((lying(scale, width, style) for scale in self.scales), width, 1)

    @property
    @override
    def first_words(self) -> str:
        return self.scales[0].name

    @override
    def draw(self, width: float, style: Style, height: float | None) -> Group:
        pen = style.pen(6.8, "bold", label=True)
        own = self._column_width(pen, width, style) if self.look in _UPRIGHT else 0
        if not own:
            return self._across(width, style)
        heads = ("\n".join(filter(None, (scale.name, scale.caption))) for scale in self.scales)
        names = [paragraph(head, pen, own, "centre") for head in heads]
        top, rows = max(name.height for name in names) + 0.5, max(len(scale.boxes) for scale in self.scales)
        tall = max(
            style.box(), style.strong.line, min(TALLEST, int(((height or 0) - top) / max(1, rows) * 2) / 2)
        )
        drawn = _upright(tuple(self.scales), tuple(names), own, tall, style)
        return with_legend(drawn, (box for scale in self.scales for box in scale.boxes), width, style)

    def _column_width(self, pen: Pen, width: float, style: Style) -> float:
        """The width of each scale if they stand upright, and otherwise 0."""
        own = equal_share(width, len(self.scales), GAP)
        least = max(_narrowest_column(scale, pen, style) for scale in self.scales)
        if own < least or any(scale.boxes[0].across for scale in self.scales):
            return 0
        if self.look == "columns":
            return min(own, max(least, WIDEST))
        is_short = max(len(scale.boxes) for scale in self.scales) <= LONGEST_COLUMN
        return own if len(self.scales) > 1 and own <= 2 * WIDEST and is_short else 0


@drawing_cache(1024)
def _narrowest_column(scale: Scale, pen: Pen, style: Style) -> float:
    return max(style.box(), longest_word(f"{scale.name} {scale.caption}", pen), _widest_figure(scale, style))


def _widest_figure(scale: Scale, style: Style) -> float:
    return max(measure(box.words, style.strong) + 1.6 * rim_room(box, style) for box in scale.boxes) + 1


def _lying(scale: Scale, width: float, style: Style) -> Group:
    """A scale in rows, after or under its name."""
    name = paragraph(capitals(scale.name), style.caption, width)
    parts = [name, _in_rows(scale, width, style), paragraph(scale.caption, style.note, width)]
    drawn = flowed((part for part in parts if part.height), width, 1, 0.3)
    return with_legend(drawn, scale.boxes, width, style)


def _under_name(scale: Scale, width: float, style: Style) -> Group:
    name = paragraph(capitals(scale.name), style.caption, width)
    return stacked([name, _lying(scale._replace(name=""), width, style)], width, 0.3)


def _after_name(scale: Scale, lead: float, width: float, style: Style) -> Group:
    name, numbers = phrase(scale.name, style.strong), _lying(scale._replace(name=""), width - lead, style)
    lower = max(0, (style.box(1.15) - name.height) / 2)
    return Group(width, numbers.height, [Placed(name, 0, lower), Placed(numbers, lead)])


def _gathered(scale: Scale, look: str, width: float, style: Style) -> Group:
    """A scale no wider than it needs: small and under its name, or as a block of fives over it."""
    name = snug_paragraph(capitals(scale.name), style.caption, width)
    caption = snug_paragraph(scale.caption, style.label, width)
    if look == "groups":
        parts = [_in_rows(scale, width, style, longest=RUN), name, caption]
    else:
        parts = [name, _in_rows(scale, width, style, larger=1), caption]
    return stacked(parts, max(part.width for part in parts), 0.3)


def _cell_size(scale: Scale, width: float, side: float, style: Style) -> tuple[float, float]:
    """The width and height of each number's cell. Words wrap if a row of them is wider than there is."""
    rim = max(rim_room(box, style) for box in scale.boxes)
    own = max(side, _widest_figure(scale, style))
    least = max(side, *(longest_word(box.words, style.strong) + 1 + rim for box in scale.boxes))
    share = width / max(1, min(scale.boxes[0].across, len(scale.boxes)))
    if least <= share < own:
        lines = max(_words(box, share, style).height for box in scale.boxes)
        return share, max(side, lines + 1 + rim)
    return own, max(side, style.strong.line + 1.8 * rim)


def _words(box: Box, width: float, style: Style) -> Group:
    theme = style.theme
    pen = style.strong.inked(theme.ink if box.fill or box.wash else theme.muted)
    room = width - rim_room(box, style)
    if measure(box.words, pen) <= room - 0.99:
        return phrase(box.words, pen)
    return paragraph(box.words, pen, room - 0.99, "centre")


def _in_rows(scale: Scale, width: float, style: Style, larger: float = 1.15, longest: int = 0) -> Group:
    own, tall = _cell_size(scale, width, style.box(larger), style)
    most, wanted = int(width / own + 1e-9), min(scale.boxes[0].across, len(scale.boxes))
    if not most or (wanted > most and not style.breaks):
        raise NoRoom(scale.name or markup.plain(scale.boxes[-1].figure))
    if any(box.aside for box in scale.boxes):
        return with_asides(scale.boxes, _each_cell(scale, own, tall, style), width, style)
    return _cells(scale, own, tall, min(most, wanted or longest or most), style)


def _each_cell(scale: Scale, width: float, height: float, style: Style) -> list[Group]:
    singles = (scale._replace(boxes=(box,)) for box in scale.boxes)
    return [_cells(single, width, height, 1, style, not index) for index, single in enumerate(singles)]


@drawing_cache(2048)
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
        len(scales) * (own + GAP) - GAP, top + max(len(scale.boxes) for scale in scales) * tall, items
    )


@drawing_cache(2048)
def _cells(
    scale: Scale, width: float, height: float, across: int, style: Style, starts: bool = True
) -> Group:
    """The numbers in rows. Where they `start` the scale, the first is tinted."""
    theme, boxes = style.theme, scale.boxes
    corners = [(n % across * width, n // across * height) for n in range(len(boxes))]
    shapes = [edge(box, x, y, width, height) for box, (x, y) in zip(boxes, corners, strict=True)]
    items: list[Item] = [tinted(shapes[0], theme)] if starts and scale.starts else []
    for box, (left, top) in zip(boxes, corners, strict=True):
        x, y = left + width / 2, top + height / 2
        words = _words(box, width, style)
        items += [*ground(box, left, top, width, height, style), words.centred(x, y)]
        side = min(width, height)
        if box.crossed:
            items.append(DrawnPath(_ring(x, y, words.width, side, width), None, theme.ink, 0.45))
        if box.tick:
            cleared = (
                rubbed_out(box._replace(tick=None), words, width, height, style) if box.crossed else None
            )
            items.append(Field(x - side / 2, y - side / 2, side, box.tick, "ring", cleared))
    frame = joined(shapes)
    return Group(*frame.bounds[2:], [*items, DrawnPath(frame, None, theme.ink, EDGE)])


def _ring(x: float, y: float, words: float, side: float, widest: float) -> Outline:
    """A circle round a number, drawn out if the number is too wide for one."""
    radius = side / 2 - 0.3
    if words < 2 * radius:
        return circle(x, y, radius)
    return rectangle(x - widest / 2 + 0.3, y - radius, widest - 0.6, 2 * radius, radius)
