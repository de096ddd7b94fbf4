"""Measuring and wrapping text, with its bold and its inline icons."""

import re
import unicodedata
from collections.abc import Iterator

from aidgen import markup
from aidgen.drawing.caches import drawing_cache
from aidgen.drawing.fonts import Face
from aidgen.drawing.items import EMPTY, Group, Item, NoRoom, Placed, TextRun
from aidgen.drawing.paint import rule
from aidgen.drawing.shaping import Run, runs
from aidgen.drawing.style import Pen

LONGEST_WORD = 18  # Anything longer is no word, and may be broken anywhere.
_SHIFT = {"left": 0, "centre": 0.5, "right": 1}
_MARKUP = re.compile(
    f"({markup.BOLD}|{markup.WRITE_IN}|{markup.ICON_OPEN}[^{markup.ICON_CLOSE}]*{markup.ICON_CLOSE})"
)
_WORDS = re.compile(r"[^ ]+ *")
_HYPHEN = re.compile(r"(?<=[^\W\d]{2})-(?=[^\W\d]{2})")
_SLACK = 0.005


def _runs(text: str, pen: Pen) -> tuple[Run, ...]:
    ems = _plain_ems(text, pen.face)
    return runs(text, pen.face) if ems is None else (Run(text, ems, None),)


def _bolder(pen: Pen) -> Pen:
    return pen._replace(face=pen.theme.faces["heavy" if pen.face.bold else "bold"])


def _set(line: str, pen: Pen, x: float = 0, y: float = 0) -> tuple[list[Item], float]:
    """One line's items from a point on its baseline, and where it ends."""
    items: list[Item] = []
    now, em = pen, pen.em
    for piece in _MARKUP.split(line):
        if piece == markup.BOLD:
            now = _bolder(pen) if now is pen else pen
        elif piece.startswith(markup.ICON_OPEN):
            items.append(
                Placed(pen.theme.icon(piece[1:-1], pen.colour), x + 0.04 * em, y - 0.9 * em, 0, 1.12 * em)
            )
            x += 1.2 * em
        elif piece == markup.WRITE_IN:
            items.append(rule(x + 0.1 * em, y + 0.1 * em, x + 1.9 * em, pen.theme.rule))
            x += 2 * em
        elif piece:
            for text, ems, glyphs in _runs(piece, now):
                tracking = 0 if glyphs else pen.tracking
                width = ems * em + tracking * len(text)
                items.append(
                    TextRun(x, y, text, now.face, pen.size, pen.colour, width, pen.floor, tracking, glyphs)
                )
                x += width
    return items, x


@drawing_cache(65536)
def _plain_ems(text: str, face: Face) -> float | None:
    try:
        return sum(map(face.widths.__getitem__, text))
    except KeyError:
        return None


def _plain_width(text: str, pen: Pen) -> float | None:
    """The width of one line that has no markup and needs no shaping, as most do. None for any other text."""
    ems = _plain_ems(text, pen.face)
    return None if ems is None else ems * pen.em + pen.tracking * len(text)


@drawing_cache(65536)
def measure(text: str, pen: Pen) -> float:
    """The width of the text's longest line."""
    width = _plain_width(text, pen)
    return max(_set(line, pen)[1] for line in text.split("\n")) if width is None else width


@drawing_cache(16384)
def longest_word(text: str, pen: Pen) -> float:
    """The least width in which the text wraps with no word broken."""
    words = (part for line in text.split("\n") for word in _words(line) for part in _unbreakable(word))
    return max((measure(word.rstrip(), pen) for word in words), default=0)


def _words(line: str) -> Iterator[str]:
    """Each word with its spaces, opening and closing its own bold."""
    bold = False
    for word in _WORDS.findall(line):
        if bold or markup.BOLD in word:
            stem = word.rstrip(" ")
            opening = markup.BOLD if bold else ""
            if word.count(markup.BOLD) % 2:
                bold = not bold
            closing = markup.BOLD if bold else ""
            word = opening + stem + closing + word[len(stem) :]
        yield word


def _unbreakable(word: str) -> list[str]:
    spaceless = not word.isascii() and any(unicodedata.east_asian_width(letter) == "W" for letter in word)
    if spaceless:
        return _letters(word)
    if len(markup.plain(word)) <= LONGEST_WORD:
        return [word]
    parts = _at_hyphens(word)
    return _letters(word) if len(parts) == 1 else [piece for part in parts for piece in _unbreakable(part)]


def _at_hyphens(word: str) -> list[str]:
    """The word cut after each hyphen that joins two others."""
    if "-" not in word or markup.ICON_OPEN in word:
        return [word]
    *first, last = _words(_HYPHEN.sub("- ", word))
    return [*(part.rstrip(" ") for part in first), last]


def _letters(word: str) -> list[str]:
    letters: list[str] = []
    bold = ""
    for piece in _MARKUP.split(word):
        if piece == markup.BOLD:
            bold = "" if bold else piece
        elif piece.startswith(markup.ICON_OPEN):
            letters.append(piece)
        else:
            for letter in piece:
                if letters and (letter == " " or unicodedata.category(letter)[0] == "M"):
                    letters[-1] += letter
                else:
                    letters.append(bold + letter + bold)
    return letters


def wrap(text: str, pen: Pen, width: float) -> list[str]:
    """The text's lines at this width. Raises `NoRoom` if a word cannot be made to fit."""
    lines: list[str] = []
    for given in text.split("\n"):
        lines += [given] if measure(given, pen) <= width + _SLACK else _filled(given, pen, width)
    return [line.rstrip(" ").replace(markup.BOLD * 2, "") for line in lines]


def _filled(text: str, pen: Pen, width: float) -> list[str]:
    """Each line takes as many words as it has room for."""
    lines: list[str] = []
    line, used = "", 0.0
    for word in _words(text):
        fits = measure(word.rstrip(" "), pen) <= width + _SLACK
        for part in [word] if fits else _broken(word, pen, width):
            needs = measure(part.rstrip(" "), pen)
            if needs > width + _SLACK:
                raise NoRoom(markup.plain(word))
            if used + needs > width + _SLACK:
                lines.append(line)
                line, used = "", 0
            line, used = line + part, used + measure(part, pen)
    return [*lines, line]


def _broken(word: str, pen: Pen, width: float) -> list[str]:
    """The parts into which a word that is wider than its line may be cut."""
    if not (pen.breaks or word.count(markup.ICON_OPEN) > 1):
        return _unbreakable(word)
    parts = ((part, measure(part.rstrip(" "), pen) <= width + _SLACK) for part in _at_hyphens(word))
    return [piece for part, fits in parts for piece in ([part] if fits else _letters(part))]


def widest_name(text: str, pen: Pen) -> float:
    """The least width in which the text breaks only at spaces and hyphens, however long its words are."""
    parts = (part for line in text.split("\n") for word in _words(line) for part in _at_hyphens(word))
    return max((measure(part.rstrip(), pen) for part in parts), default=0)


@drawing_cache(65536)
def paragraph(text: str, pen: Pen, width: float, align: str = "left") -> Group:
    """The text wrapped to a width. Raises `NoRoom` if a word is wider than that."""
    if not text:
        return EMPTY
    if (own := _plain_width(text, pen)) is not None and own <= width + _SLACK and text[-1] != " ":
        x, y = (width - own) * _SHIFT[align] if align != "left" else 0, baseline(pen)
        run = TextRun(x, y, text, pen.face, pen.size, pen.colour, own, pen.floor, pen.tracking)
        return Group(width, pen.line, (run,))
    items: list[Item] = []
    lines = wrap(text, pen, width)
    for index, line in enumerate(lines):
        x = (width - measure(line, pen)) * _SHIFT[align] if align != "left" else 0
        items += _set(line, pen, x, index * pen.line + baseline(pen))[0]
    return Group(width, len(lines) * pen.line, items)


def phrase(text: str, pen: Pen) -> Group:
    """The text unwrapped, in a group just as wide as it is."""
    return paragraph(text, pen, measure(text, pen)) if text else EMPTY


def snug_paragraph(text: str, pen: Pen, most: float, align: str = "left") -> Group:
    """A paragraph that is no wider than its text, and wraps at `most`."""
    return paragraph(text, pen, min(most, measure(text, pen)), align)


def baseline(pen: Pen) -> float:
    """How far down its line the baseline lies. Capitals sit in the middle of the line."""
    return (pen.line + 0.69 * pen.em) / 2


def shrunk(text: str, pen: Pen, width: float, least: float = 0) -> Pen:
    """The largest pen, no larger than this nor smaller than `least` and its floor, that needs no wrapping."""
    spacing = pen.tracking * len(text)
    needs = measure(text, pen)
    if needs <= width:
        return pen
    return pen.sized(max(least, int(2 * pen.size * (width - spacing) / (needs - spacing)) / 2))


def fitted(text: str, pen: Pen, width: float, align: str = "left", least: float = 0) -> Group:
    """Shrunk onto one line if `least` allows; or else wrapped, shrinking further only to keep words whole."""
    pen = shrunk(text, pen, width, least)
    if measure(text, pen) > width:
        is_saved = widest_name(text, pen.sized(0)) <= width  # By the least type that the pen allows.
        longest = max(longest_word(text, pen), widest_name(text, pen) if is_saved else 0)
        if longest > width:
            pen = pen.sized(int(2 * pen.size * width / longest) / 2)
    return paragraph(text, pen, width, align)
