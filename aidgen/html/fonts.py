"""The theme's fonts as CSS, cut down in advance, which is far quicker than leaving it to WeasyPrint."""

import hashlib
from collections.abc import Iterator
from functools import cache
from itertools import groupby

import uharfbuzz as hb

from aidgen.drawing import fonts
from aidgen.drawing.fonts import Face, face_for
from aidgen.drawing.shaping import runs
from aidgen.drawing.theme import Theme
from aidgen.export.svg import data_url

# Every document carries these. It has other letters only if it uses them, so no secret shows in a font.
COMMON = "".join(map(chr, (*range(0x20, 0x7F), *range(0xA0, 0x100)))) + "–—‘’“”•…−Δ"
_WEIGHTS = {"regular": 400, "bold": 600, "heavy": 800}


def uncommon_words(text: str) -> list[str]:
    found = groupby(text, lambda letter: letter in COMMON or letter in "\t\n\r\f")
    return sorted({"".join(letters) for common, letters in found if not common})


def check_letters(text: str, theme: Theme) -> None:
    """Raises `Undrawable` if any would print as an empty box."""
    for word in uncommon_words(text):
        runs(word, theme.faces["regular"])


def _faces(theme: Theme) -> Iterator[tuple[str, Face]]:
    for name, weight in _WEIGHTS.items():
        yield f"font-weight:{weight}", theme.faces[name]
    path = theme.faces["regular"].path
    if (
        "Regular" in path.name
        and (italic := path.with_name(path.name.replace("Regular", "Italic"))).is_file()
    ):
        yield "font-weight:400;font-style:italic", fonts.face(italic)


@cache
def _common(face: Face) -> bytes:
    return face.subset(COMMON)


def _shapeable(face: Face, text: str) -> bytes:
    """With the tables that join letters. Glyphs keep their numbers, which a PDF needs of a CFF font."""
    wanted = hb.SubsetInput()
    wanted.flags = hb.SubsetFlags.RETAIN_GIDS
    wanted.unicode_set.update(
        map(ord, text + " \xa0-")
    )  # Pango takes these from the font of the word before.
    return bytes(hb.subset(face.source, wanted).blob.data)


def _further(words: list[str], first: Face) -> list[bytes]:
    letters: dict[Face, str] = {}
    for word in words:
        for part in [word] if face_for(word, first) else word:
            if found := face_for(part, first):
                letters[found] = letters.get(found, "") + part
    return [_shapeable(face, text) for face, text in letters.items()]


def font_styles(text: str, theme: Theme) -> str:
    """Rules that set a document of this text in the theme's fonts, and in others for what those lack."""
    check_letters(text, theme)
    words = uncommon_words(text)
    words += [changed for word in words if (changed := word.upper()) != word]
    further = "more-" + hashlib.sha256(" ".join(words).encode()).hexdigest()[:12]
    rules, families = [], {}
    for look, face in _faces(theme):
        lacking = [] if face.has(COMMON) else [letter for letter in COMMON if not face.has(letter)]
        for index, data in enumerate([_common(face), *_further(words + lacking, face)]):
            family = families[index] = f"{further}-{index}" if index else "aidgen"
            rules.append(f"@font-face{{font-family:{family};{look};src:url({data_url('font/ttf', data)})}}")
    stack = ",".join([*families.values(), "sans-serif"])
    plain = f"font-family:{stack};font-variant-ligatures:none"
    return f"{''.join(rules)}html{{--font:{stack};{plain}}}@page{{{plain}}}"
