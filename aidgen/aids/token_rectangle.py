"""The inside of a token that is a rectangle or has a picture: artwork beside or above its words."""

from collections.abc import Iterator
from typing import NamedTuple

from aidgen.aids.token_words import Token, wrapped
from aidgen.drawing.arranging import centred_stack
from aidgen.drawing.colours import WHITE
from aidgen.drawing.items import DrawnPath, Group, Item, NoRoom
from aidgen.drawing.paint import square_icon
from aidgen.drawing.shapes import rectangle
from aidgen.drawing.style import Style
from aidgen.drawing.typeset import shrunk
from aidgen.files.sizes import Size

WIDE = 1.6  # From this many times as wide as it is tall, the artwork stands beside the words.
GAP = 0.6
_PANEL_RIM = 0.4
_LEAST_ART = 2.5


class _Split(NamedTuple):
    """How the room is shared."""

    beside: bool
    words: Size  # The most that the words may take.


def inside_rectangle(token: Token, room: Size, style: Style) -> Group:
    """All of the token that fits this room. Raises `NoRoom` if not even its value does."""
    width, height = room
    has_art = bool(token.picture or token.icon)
    for wording in _wordings(token):
        for split in _splits(room) if has_art else [_Split(False, room)]:
            words = _words(wording, split.words, style)
            if words is not None:
                return _together(token, words, split.beside, room, style) if has_art else _alone(words, room)
    if not token.value:
        raise NoRoom(token.label)
    words = _words(token._replace(label="", text="", variants=""), (width, height), style)
    if words is None or token.picture:
        raise NoRoom(token.value)
    return _alone(words, room)


def _wordings(token: Token) -> Iterator[Token]:
    """Ever fewer words. The label goes only if something else tells the token from others."""
    token = token._replace(value=token.value or str(token.pips or ""))
    if token.text:
        yield token
        yield token._replace(variants="")
    yield token._replace(text="", variants="")
    if token.value or token.picture or token.icon:
        yield token._replace(text="", variants="", label="")


def _splits(room: Size) -> Iterator[_Split]:
    width, height = room
    for share in (0.42, 0.55, 0.7):
        if width >= WIDE * height and width * (1 - share) > _LEAST_ART:
            yield _Split(True, (width * share - GAP, height))
        elif height * (1 - share) > _LEAST_ART:
            yield _Split(False, (width, height * share - GAP))


def _words(token: Token, room: Size, style: Style) -> Group | None:
    """The value over the label over the small print, as large as fits. None if they do not."""
    (width, height), ink = room, style.theme.text_on(token.colour)
    small = wrapped(f"{token.text}\n{token.variants}".strip(), style.pen(7, colour=ink), width, 8)
    for size in (24, 18, 14, 11, 9, 7):
        value_pen = shrunk(token.value, style.pen(7, "heavy", ink, label=True).sized(size), width)
        label_pen = shrunk(
            token.label, style.pen(6, "bold", ink, label=True).sized(min(12, size * 0.6)), width
        )
        value, label = wrapped(token.value, value_pen, width, 1), wrapped(token.label, label_pen, width, 3)
        if value is not None and label is not None and small is not None:
            stack = centred_stack([*value, *label, *small])
            if stack.height <= height:
                return stack
    return None


def _alone(words: Group, room: Size) -> Group:
    return Group(*room, [words.centred(room[0] / 2, room[1] / 2)])


def _together(token: Token, words: Group, beside: bool, room: Size, style: Style) -> Group:
    """The artwork takes all that the words leave. The pair stands in the middle."""
    width, height = room
    gap = GAP if words.height else 0
    if beside:
        gap *= 2
        art = _artwork(token, (width - words.width - gap, height), style)
        left = (width - art.width - gap - words.width) / 2
        places = (left + art.width / 2, height / 2), (width - left - words.width / 2, height / 2)
    else:
        art = _artwork(token, (width, height - words.height - gap), style)
        top = (height - art.height - gap - words.height) / 2
        places = (width / 2, top + art.height / 2), (width / 2, height - top - words.height / 2)
    return Group(width, height, [art.centred(*places[0]), words.centred(*places[1])])


def _artwork(token: Token, room: Size, style: Style) -> Group:
    """A picture stands on white, so that it shows whatever the token's colour is."""
    theme, (width, height) = style.theme, room
    if token.picture is None:
        return square_icon(token.icon, min(room) * 0.9, theme, theme.text_on(token.colour))
    picture = token.picture.within(width - 2 * _PANEL_RIM, height - 2 * _PANEL_RIM)
    items: list[Item] = [picture.centred(width / 2, height / 2)]
    if token.colour != "tint" and not theme.line_only:
        items.insert(0, DrawnPath(rectangle(0, 0, width, height, 0.8), WHITE))
    return Group(width, height, items)
