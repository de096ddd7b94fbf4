"""Drawing a token. One that is too small for its word shows its icon and number."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from aidgen import markup
from aidgen.drawing.colours import WHITE
from aidgen.drawing.items import EMPTY, DrawnPath, Group, Item, NoRoom, Placed, TextRun, stacked
from aidgen.drawing.paint import icon, rimmed
from aidgen.drawing.shapes import circle, cut_line, towards
from aidgen.drawing.style import Pen, Style
from aidgen.drawing.typeset import measure, paragraph, phrase, shrunk, wrap

SAFE = 1.0
PATTERN_RIM = 1.3


class Token(NamedTuple):
    """What one face of a token says."""

    label: str
    value: str
    text: str
    colour: str
    icon: str
    pips: int
    chip: bool
    variants: str


def height_of(shape: str, width: float) -> float:
    """A hexagon stands on a point, so it is taller than it is wide."""
    return width / math.cos(math.pi / 6) if shape == "hex" else width


@lru_cache(maxsize=256)
def _ground(shape: str, size: float, bleed: float, colour: str, style: Style) -> tuple[Item, ...]:
    height = height_of(shape, size)
    whole, clear = cut_line(shape, size, height, bleed), cut_line(shape, size, height, -PATTERN_RIM)
    return tuple(rimmed(whole, clear, colour, style.theme))


def token_face(token: Token, shape: str, size: float, bleed: float, style: Style) -> Group:
    """One face, with as much of its wording as fits."""
    height, theme = height_of(shape, size), style.theme
    radius = size / 2 - (PATTERN_RIM + 0.2 if theme.line_only else SAFE)
    face = _chip(token, radius, style) if token.chip else None
    items = face or [_marker(token, shape, radius, theme.text_on(token.colour), style).centred(0, 0)]
    at_centre = Placed(Group(0, 0, items), size / 2, height / 2)
    if face and not theme.line_only:
        # The white middle is a path of the face itself, so that its text is checked against it.
        middle = DrawnPath(circle(size / 2, height / 2, _middle(radius, style)), WHITE)
        rim, centre = (Placed(Group(0, 0, part), size / 2, height / 2) for part in (face[:-1], face[-1:]))
        return Group(size, height, [*_ground(shape, size, bleed, token.colour, style), rim, middle, centre])
    return Group(size, height, [*_ground(shape, size, bleed, token.colour, style), at_centre])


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


def _stack(lines: list[Group], gap: float = 0) -> Group:
    width = max((line.width for line in lines), default=0)
    plain = stacked(lines, width, gap)
    centred = (
        line._replace(x=(width - line.group.width) / 2) for line in plain.items if isinstance(line, Placed)
    )
    return Group(width, plain.height, centred)


def _wrapped(text: str, pen: Pen, width: float, most: int) -> list[Group] | None:
    try:
        lines = wrap(text, pen, width) if text else []
    except NoRoom:
        return None
    return [phrase(line, pen) for line in lines] if len(lines) <= most else None


def _marker(token: Token, shape: str, radius: float, ink: str, style: Style) -> Group:
    for lines in _markers(token, radius, ink, style):
        if _within(stack := _stack(lines, 0.15), shape, radius):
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
        words = _wrapped(token.label, pen, radius * 1.9 * share**0.5, 2)
        more = _wrapped(extra, small, radius * 1.6, 5)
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


def _chip(token: Token, radius: float, style: Style) -> list[Item] | None:
    """The word and pips round the rim and, last, the effects in the middle. None if the rim is too short."""
    theme = style.theme
    pen, word = _rim_pen(radius, style).inked(theme.text_on(token.colour)), markup.plain(token.label).upper()
    ring, pip = radius - pen.em * 0.68, pen.em * 0.62
    inner = ring - pen.em * 0.36  # Letters are spaced at their feet, so that they cannot touch there.
    if inner < 5 or not all(
        isinstance(item, TextRun) and not item.glyphs for item in phrase(word, pen).items
    ):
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
            items.append(
                DrawnPath(
                    circle(*towards(0, 0, ring, angle), pip * (0.34 if theme.line_only else 0.43)), pen.colour
                )
            )
    middle = _middle(radius, style)
    return [*items, _centre(token, middle - 0.4, style).centred(0, 0)]


def _centre(token: Token, radius: float, style: Style) -> Group:
    name = phrase(token.label, shrunk(token.label, style.pen(10, "heavy"), radius * 1.4))
    effects = [phrase(line, style.pen(7.8, "bold")) for line in token.text.splitlines()]
    small = _wrapped(token.text, style.small, radius * 1.7, 5) or []
    variants = _wrapped(token.variants, style.label.sized(0), radius * 1.4, 2) or []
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
        if lines and _within(stack := _stack(lines, 0.2), "round", radius):
            return stack
    return EMPTY
