"""A counter, which stands in for a model: a mark at its bow, its picture, and its words on a band."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from aidgen.aids.token_words import Token, wrapped
from aidgen.drawing.arranging import centred_stack
from aidgen.drawing.items import EMPTY, DrawnPath, Group, Item, Placed
from aidgen.drawing.paint import icon, swatch
from aidgen.drawing.shapes import Outline, polygon
from aidgen.drawing.style import Style
from aidgen.drawing.typeset import phrase, shrunk
from aidgen.files.sizes import Size

SAFE = 1.0
BOW = 0.075  # The depth of the bow's mark, as a share of the counter's height.
MOST_BAND = 0.42  # Of the counter's height, while there is a name that could give way.
LEAST_PICTURE = 2.5
PATTERN_STRIP = 1.3  # In a theme of lines alone, this much of the band has the pattern.
_CURVE_STEPS = 16


class _Edge(NamedTuple):
    """A counter's outline. A hexagon has a flat side forward, so that its sides are the six arcs."""

    shape: str
    width: float
    height: float

    def half(self, y: float, grown: float) -> float:
        """Half its width at this depth, where it is grown all round by so much."""
        reach, off_middle = self.height / 2 + grown, abs(y - self.height / 2)
        if self.shape == "round":
            return math.sqrt(max(0, reach**2 - off_middle**2))
        if self.shape == "hex":
            return (2 * reach - off_middle) / math.sqrt(3)
        return self.width / 2 + grown

    def between(self, top: float, bottom: float, grown: float) -> Outline:
        """The part of it between two depths."""
        steps = _CURVE_STEPS if self.shape == "round" else 1
        depths = {top + (bottom - top) * step / steps for step in range(steps + 1)}
        depths.add(min(bottom, max(top, self.height / 2)))
        side = [(self.half(y, grown), y) for y in sorted(depths)]
        middle = self.width / 2
        return polygon(*((middle + x, y) for x, y in side), *((middle - x, y) for x, y in reversed(side)))


def counter_face(token: Token, shape: str, size: Size, bleed: float, style: Style) -> Group | None:
    """One face, or None if it is too small for even its value."""
    edge = _Edge(shape, *size)
    words = next((each for each in _wordings(token, edge, style) if _fits(each, edge)), None)
    if words is None:
        return None
    top = round(_words_top(words, edge) - 0.4 - (PATTERN_STRIP if style.theme.line_only else 0), 1)
    items = [
        *_ground(edge, top, bleed, token.colour, style),
        *_artwork(token, edge, top, style),
        Placed(words, (edge.width - words.width) / 2, _words_top(words, edge)),
    ]
    return Group(*size, items)


def _words_top(words: Group, edge: _Edge) -> float:
    """The words stand higher on a disc, which has no width at its foot."""
    return edge.height - words.height - (edge.height * 0.075 if edge.shape == "round" else 0.6)


def _wordings(token: Token, edge: _Edge, style: Style) -> Iterator[Group]:
    """The label over the value, ever smaller, and at last the value alone."""
    ink, scale = style.theme.text_on(token.colour), edge.height / 32
    value_pen = style.pen(7, "heavy", ink, label=True).sized(round(9.5 * scale))
    value = token.value or str(token.pips or "")
    figure = [phrase(value, shrunk(value, value_pen, edge.width * 0.42))] if value else []
    for text in dict.fromkeys((f"{token.label}\n{token.text}".strip(), token.label)):
        for size, share, most in ((7.5, 0.62, 1), (6, 0.7, 1), (6, 0.7, 3), (6, 0.55, 3), (6, 0.9, 3)):
            pen = style.pen(6, "bold", ink, label=True).sized(round(size * scale, 1))
            lines = wrapped(text, pen, edge.width * share, most)
            stack = EMPTY if lines is None else centred_stack([*lines, *figure], -0.15)
            if 0 < stack.height <= edge.height * MOST_BAND:
                yield stack
    if figure:
        yield centred_stack(figure)


def _fits(words: Group, edge: _Edge) -> bool:
    top = _words_top(words, edge)
    lines = [line for line in words.items if isinstance(line, Placed)]
    return top > edge.height * 0.4 and all(
        line.group.width / 2 <= edge.half(top + line.y + line.group.height * 0.85, -SAFE) for line in lines
    )


@lru_cache(maxsize=512)
def _ground(edge: _Edge, band_top: float, bleed: float, colour: str, style: Style) -> tuple[Item, ...]:
    """The band, and an arrowhead that points forward."""
    theme, middle, deep = style.theme, edge.width / 2, edge.height * BOW
    foot = band_top + PATTERN_STRIP if theme.line_only else edge.height + bleed
    tip = SAFE * 0.8
    arrow = polygon(
        (middle, tip),
        (middle + deep * 1.5, tip + deep),
        (middle, tip + deep * 0.72),
        (middle - deep * 1.5, tip + deep),
    )
    fill = theme.ink if theme.line_only else theme.colour(colour)
    band = swatch(edge.between(band_top, foot, bleed), colour, theme)
    return *band, DrawnPath(arrow, fill, theme.ink, 0.15, rounded=True)


def _artwork(token: Token, edge: _Edge, band_top: float, style: Style) -> list[Item]:
    """Its picture, or else its icon, or else its value again, which then reads across a table."""
    top = SAFE * 0.8 + edge.height * BOW
    height = round(band_top - top - 0.5, 1)
    width = round(2 * min(edge.half(top, -SAFE), edge.half(band_top, -SAFE)), 1)
    if min(width, height) < LEAST_PICTURE:
        return []
    middle = edge.width / 2, top + height / 2
    if token.picture:
        return [token.picture.within(width, height, to_scale=True).centred(*middle)]
    if token.icon:
        return [icon(token.icon, *middle, min(width, height) * 0.8, style.theme)]
    pen = style.pen(7, "heavy", label=True).sized(round(height * 1.5))
    figure = phrase(token.value, shrunk(token.value, pen, width))
    return [figure.centred(*middle)] if figure.width <= width and figure.height <= height else []
