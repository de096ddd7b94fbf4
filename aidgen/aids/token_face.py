"""Drawing a token. One that is too small for its word shows its icon and number."""

import math
from collections.abc import Iterator
from functools import lru_cache

from aidgen import markup
from aidgen.aids.token_rectangle import inside_rectangle
from aidgen.aids.token_words import Token, wrapped
from aidgen.drawing.arranging import centred_stack
from aidgen.drawing.colours import WHITE
from aidgen.drawing.items import EMPTY, DrawnPath, Group, Item, NoRoom, Placed, TextRun
from aidgen.drawing.paint import icon, rimmed
from aidgen.drawing.shapes import circle, cut_line, towards
from aidgen.drawing.style import Pen, Style
from aidgen.drawing.typeset import measure, paragraph, phrase, shrunk
from aidgen.files.sizes import Size

SAFE = 1.0
PATTERN_RIM = 1.3


def height_of(shape: str, width: float) -> float:
    """A hexagon stands on a point, so it is taller than it is wide."""
    return width / math.cos(math.pi / 6) if shape == "hex" else width


@lru_cache(maxsize=256)
def _ground(
    shape: str, size: float, height: float, bleed: float, colour: str, style: Style
) -> tuple[Item, ...]:
    whole, clear = cut_line(shape, size, height, bleed), cut_line(shape, size, height, -PATTERN_RIM)
    return tuple(rimmed(whole, clear, colour, style.theme))


def _rim(style: Style) -> float:
    return PATTERN_RIM + 0.2 if style.theme.line_only else SAFE


def pictured_face(token: Token, shape: str, size: Size, bleed: float, style: Style) -> Group:
    """One face of a rectangle, or of any token that has a picture."""
    width, height = size
    room = width - 2 * _rim(style), height - 2 * _rim(style)
    if shape != "square":
        room = (room[0] / math.sqrt(2),) * 2
    if min(room) < 1:
        raise NoRoom(token.value or token.label)
    inside = inside_rectangle(token, room, style).centred(width / 2, height / 2)
    return Group(width, height, [*_ground(shape, width, height, bleed, token.colour, style), inside])


def token_face(token: Token, shape: str, size: float, bleed: float, style: Style) -> Group:
    """One face, with as much of its wording as fits."""
    height, theme = height_of(shape, size), style.theme
    radius = size / 2 - _rim(style)
    ground = _ground(shape, size, height, bleed, token.colour, style)

    def about_the_middle(*items: Item) -> Placed:
        return Placed(Group(0, 0, items), size / 2, height / 2)

    rim = _chip_rim(token, radius, style) if token.chip else None
    if rim is None:
        marker = _marker(token, shape, radius, theme.text_on(token.colour), style)
        return Group(size, height, [*ground, about_the_middle(marker.centred(0, 0))])
    middle = _middle(radius, style)
    words = _centre(token, middle - 0.4, style).centred(0, 0)
    if theme.line_only:
        return Group(size, height, [*ground, about_the_middle(*rim, words)])
    # The white is a path of the face itself, so that the words are checked against it.
    white = DrawnPath(circle(size / 2, height / 2, middle), WHITE)
    return Group(size, height, [*ground, about_the_middle(*rim), white, about_the_middle(words)])


def _within(group: Group, shape: str, radius: float) -> bool:
    """Whether every line of a centred stack lies inside the token."""
    for line in group.items:
        assert isinstance(line, Placed)
        top = line.y - group.height / 2
        x, y = line.group.width / 2, max(abs(top), abs(top + line.group.height)) - 0.1 * line.group.height
        reach = {"square": max(x, y), "hex": max(x, x / 2 + y * 0.866)}.get(shape, math.hypot(x, y))
        if reach > radius:
            return False
    return True


def _marker(token: Token, shape: str, radius: float, ink: str, style: Style) -> Group:
    for lines in _markers(token, radius, ink, style):
        if _within(stack := centred_stack(lines, 0.15), shape, radius):
            return stack
    raise NoRoom(token.value or token.label)


def _markers(token: Token, radius: float, ink: str, style: Style) -> Iterator[list[Group]]:
    """Ever plainer faces: with the small print, with the word alone, and at last with no word."""
    small_print = [f"{token.text}\n{token.variants}".strip(), token.text] if radius > 11 else []
    for extra in (*filter(None, small_print), ""):
        yield from _worded(token, extra, radius, ink, style)
    if not (token.value or token.icon or token.pips):
        token = token._replace(value=markup.plain(token.label)[:2])
    for share in (1.25, 1, 0.8, 0.6):
        yield [_emblem(token, radius * share, radius * min(1, share), ink, style)]
    if token.value:
        yield [_emblem(token._replace(icon=""), radius, radius, ink, style)]


def _worded(token: Token, extra: str, radius: float, ink: str, style: Style) -> Iterator[list[Group]]:
    label, small = style.pen(6, "bold", ink, label=True), style.pen(7, colour=ink)
    for share in (1, 0.86, 0.72):
        pen = shrunk(token.label, label.sized(min(12, radius * 0.95 * share)), radius * 1.7 * share)
        words = wrapped(token.label, pen, radius * 1.9 * share**0.5, 2)
        more = wrapped(extra, small, radius * 1.6, 5)
        if words is not None and more is not None:
            yield [_emblem(token, radius * 0.98 * share, radius, ink, style), *words, *more]


def _emblem(token: Token, side: float, radius: float, ink: str, style: Style) -> Group:
    """The icon beside the number. Pips stand for a number that is not given."""
    value, theme = token.value or str(token.pips or ""), style.theme
    side *= 0.78 if theme.line_only else 1  # Solid shapes are most of such a theme's ink.
    if not value:
        side *= 0.86
        return (
            Group(side * 0.7, side, [icon(token.icon, side * 0.35, side / 2, side, theme, ink)])
            if token.icon
            else EMPTY
        )
    mark = side * 0.8 if token.icon else 0
    pen = style.pen(7, "heavy", ink, label=True).sized(round(side * 2.4))
    figure = phrase(value, shrunk(value, pen, radius * 1.45 - mark))
    height, gap = max(mark, figure.height * 0.86), mark * 0.1
    items = [figure.centred(mark + gap + figure.width / 2, height / 2)]
    items += [icon(token.icon, mark / 2, height / 2, mark, theme, ink)] if token.icon else []
    return Group(mark + gap + figure.width, height, items)


def _rim_pen(radius: float, style: Style) -> Pen:
    return style.pen(7, "heavy", label=True).sized(round(radius * 0.6))


def _middle(radius: float, style: Style) -> float:
    return radius - _rim_pen(radius, style).em * 1.55


def _chip_rim(token: Token, radius: float, style: Style) -> list[Item] | None:
    """The word and the pips, in a ring about 0, 0. None if the rim is too short."""
    theme = style.theme
    pen, word = _rim_pen(radius, style).inked(theme.text_on(token.colour)), markup.plain(token.label).upper()
    ring, pip = radius - pen.em * 0.68, pen.em * 0.62
    inner = ring - pen.em * 0.36  # Letters are spaced at their feet, so that they cannot touch there.
    has_loose_letters = all(isinstance(item, TextRun) and not item.glyphs for item in phrase(word, pen).items)
    if inner < 5 or not has_loose_letters:
        return None
    times = min(4, int(2 * math.pi * inner / (measure(word, pen) + token.pips * pip + pen.em * 1.5)))
    if not times:
        return None
    items: list[Item] = []
    for turn in range(times):
        along = -measure(word, pen) / 2
        for letter in word:
            angle = turn * 360 / times + math.degrees((along + measure(letter, pen) / 2) / inner)
            items.append(phrase(letter, pen).centred(*towards(0, 0, ring, angle), angle))
            along += measure(letter, pen)
        for index in range(token.pips):
            angle = (turn + 0.5) * 360 / times + math.degrees((index - (token.pips - 1) / 2) * pip / inner)
            dot = circle(*towards(0, 0, ring, angle), pip * (0.34 if theme.line_only else 0.43))
            items.append(DrawnPath(dot, pen.colour))
    return items


def _centre(token: Token, radius: float, style: Style) -> Group:
    title = token.value or token.label  # The rim has the label already.
    name = phrase(title, shrunk(title, style.pen(14 if token.value else 10, "heavy"), radius * 1.4))
    effects = [phrase(line, style.pen(7.8, "bold")) for line in token.text.splitlines()]
    small = wrapped(token.text, style.small, radius * 1.7, 5) or []
    variants = wrapped(token.variants, style.label.sized(0), radius * 1.4, 2) or []
    number = paragraph(str(token.pips), style.strong, radius * 2, "centre") if token.pips else EMPTY
    for lines in (
        [name, *effects, *variants],
        [name, *small, *variants],
        [name, *effects],
        [name, *small],
        small,
        [name],
        [number],
    ):
        if lines and _within(stack := centred_stack(lines, 0.2), "round", radius):
            return stack
    return EMPTY
