"""One box of a track: its edge, its colour, and what is printed in it."""

import math
from typing import NamedTuple

from aidgen import markup
from aidgen.drawing.caches import drawing_cache
from aidgen.drawing.colours import WHITE, as_hex, as_rgb
from aidgen.drawing.items import DrawnPath, Field, Group, Item
from aidgen.drawing.paint import icon, swatch
from aidgen.drawing.shapes import Outline, circle, joined, polyline, rectangle
from aidgen.drawing.style import Pen, Style
from aidgen.drawing.typeset import longest_word, measure, paragraph, phrase
from aidgen.rules.box_address import ShipBox

EDGE = 0.22  # The weight of the line round anything that a pencil marks.
WASH, MARKED = 0.2, 0.55  # How much of its colour fills a track's box, and a marked one. A pencil must show.
_PATTERN_RIM = 0.75
_CROSS_OVER_WORDS = 0.16
_WRAPPED_ROOM = 0.8  # Beside a figure that wraps.


class Box(NamedTuple):
    """One pencil box, and what is printed in it."""

    colour: str = ""  # A bar under it.
    crossed: bool = False
    number: str = ""  # Only a help in counting, so a cross or an icon takes its place.
    icon: str = ""
    icons: int = 1
    figure: str = ""  # Always printed. The box widens to hold it.
    wash: str = ""  # Its track's colour, as a pale fill.
    fill: str = ""  # Its mark's colour.
    aside: str = ""  # Its mark's words, if they stand beside it,
    note: str = ""  # or else in the legend.
    is_round: bool = False
    across: int = 0  # How many of its track's boxes make a row; 0 for as many as fit.
    starts_run: bool = False  # It is the first of a further track, where several are drawn as one.
    is_slot: bool = False  # Its figure is words, which stand on a line beside it.
    tick: ShipBox | None = None  # Whose it is, on paper that is to be ticked or clicked.

    @property
    def words(self) -> str:
        """Its figure, after any icons."""
        return markup.icon(self.icon) * self.icons + self.figure if self.icon and self.figure else self.figure


Boxes = tuple[Box, ...]


def figure_pen(style: Style) -> Pen:
    """For what is printed in a box."""
    return style.pen(6.6, "bold", label=True)


def width_for(box: Box, style: Style) -> float:
    """The width that a box needs for its figure."""
    if not box.figure:
        return 0
    if box.figure == markup.WRITE_IN and box.across == 1:  # A blank sheet's slot, for a word.
        return 3.5 * style.box()
    width = measure(box.words, figure_pen(style))
    return width + (0.8 if width < style.box() else 2) + rim_room(box, style)


def least_width_for(box: Box, style: Style) -> float:
    """The width that a box needs if its figure wraps."""
    whole = width_for(box, style)
    if " " not in box.figure:
        return whole
    return min(whole, longest_word(box.words, figure_pen(style)) + _WRAPPED_ROOM + rim_room(box, style))


def height_for(box: Box, width: float, style: Style) -> float:
    """The height that a box of this width needs because its figure wraps, or else 0."""
    if width_for(box, style) <= width + 0.01:
        return 0
    return _figure(box, width, style).height + 0.8 + rim_room(box, style)


def _figure(box: Box, width: float, style: Style) -> Group:
    words, pen = box.words.removesuffix(markup.WRITE_IN), figure_pen(style)
    if width_for(box, style) <= width + 0.01:
        return phrase(words, pen)
    return paragraph(words, pen, width - _WRAPPED_ROOM - rim_room(box, style), "centre")


def rim_room(box: Box, style: Style) -> float:
    """What a patterned rim takes of a box's width."""
    return 2 * _PATTERN_RIM if box.fill and style.theme.line_only else 0


def edge(box: Box, x: float, y: float, width: float, height: float) -> Outline:
    """A square or a circle, drawn out sideways if it is wider than it is tall."""
    if box.is_round and width == height:
        return circle(x + width / 2, y + height / 2, height / 2)
    return rectangle(x, y, width, height, height / 2 if box.is_round else 0)


def ground(box: Box, x: float, y: float, width: float, height: float, style: Style) -> list[Item]:
    """Its fill. In a theme of lines alone, a mark is a patterned rim and a coloured pip has two edges."""
    theme = style.theme
    if not (box.fill or box.wash):
        return []
    shape = edge(box, x, y, width, height)
    if not theme.line_only:
        return [DrawnPath(shape, _paler(theme.colour(box.fill or box.wash), MARKED if box.fill else WASH))]
    rim = min(_PATTERN_RIM, height / 7)
    clear = edge(box, x + rim, y + rim, width - 2 * rim, height - 2 * rim)
    inner = DrawnPath(clear, WHITE, theme.ink, 0.08)
    if box.fill:
        return [*swatch(shape, box.fill, theme), inner]
    return [inner] if box.is_round else []


def _paler(colour: str, share: float) -> str:
    red, green, blue = (round(255 - (255 - part) * share) for part in as_rgb(colour))
    return as_hex((red, green, blue))


@drawing_cache(2048)
def contents(box: Box, width: float, side: float, style: Style) -> Group:
    """What is printed in a box: its figure, icons or number, and any cross."""
    if box.tick:
        return contents(box._replace(tick=None), width, side, style)
    items: list[Item] = []
    if box.figure:
        items.append(_figure(box, width, style).centred(width / 2, side / 2))
    elif box.icon:
        items += _icons(box, width / 2, side, style)
    elif box.number and not box.crossed:
        number = phrase(box.number, style.label)
        items += [number.centred(width / 2, side / 2)] if max(number.width, number.height) < side else ()
    if box.crossed:
        items.append(_cross(box, width, side, style))
    return Group(width, side, items)


def fields(box: Box, x: float, y: float, width: float, height: float, style: Style) -> list[Item]:
    """The tick box of a box at this place. A crossed box has one only if it knows whose it is."""
    if box.crossed and not box.tick:
        return []
    side, cleared = min(width, height), None
    if box.crossed:
        clear = box._replace(crossed=False, tick=None)
        cleared = rubbed_out(clear, contents(clear, width, height, style), width, height, style)
    return [Field(x + (width - side) / 2, y + (height - side) / 2, side, box.tick, "cross", cleared)]


@drawing_cache(1024)
def rubbed_out(box: Box, within: Group, width: float, height: float, style: Style) -> Group:
    """An empty box on white, to lay over one that is printed as marked."""
    shape = edge(box, 0, 0, width, height)
    under = [DrawnPath(shape, WHITE), *ground(box, 0, 0, width, height, style)]
    over: list[Item] = [within.centred(width / 2, height / 2), DrawnPath(shape, None, style.theme.ink, EDGE)]
    return Group(width, height, [*under, *over])


def _icons(box: Box, middle: float, side: float, style: Style) -> list[Item]:
    theme, across = style.theme, math.ceil(math.sqrt(box.icons))
    each, rows = side * (0.62 if across == 1 else 0.86 / across), math.ceil(box.icons / across)
    each *= 0.8 if box.is_round and across > 1 else 1
    colour = theme.ink if box.fill else theme.muted
    items: list[Item] = []
    for row, column in (divmod(n, across) for n in range(box.icons)):
        x, y = middle + (column - (across - 1) / 2) * each, side / 2 + (row - (rows - 1) / 2) * each
        items.append(icon(box.icon, x, y, each, theme, theme.rule if box.crossed else colour))
    return items


def _cross(box: Box, width: float, side: float, style: Style) -> DrawnPath:
    """Over a figure it is finer, and over words it is also pale, so that they can still be read."""
    inset = 0.24 if box.is_round else 0.17
    near, low = side * inset, side * (1 - inset)
    far = low + (width - side)
    strokes = joined([polyline((near, near), (far, low)), polyline((far, near), (near, low))])
    if box.figure and width > 1.5 * side:
        return DrawnPath(strokes, None, style.theme.muted, _CROSS_OVER_WORDS, rounded=True)
    return DrawnPath(
        strokes, None, style.theme.ink, min(side, width) * (0.075 if box.figure else 0.11), rounded=True
    )
