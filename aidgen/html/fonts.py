"""The theme's fonts as CSS, cut down in advance, which is far quicker than leaving it to WeasyPrint."""

import hashlib
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from aidgen.drawing.fonts import Face, face_for
from aidgen.drawing.shaping import runs
from aidgen.drawing.theme import Theme
from aidgen.files.bitmaps import data_url

# Every document carries these. It has other letters only if it uses them, so no secret shows in a font.
COMMON = "".join(map(chr, (*range(0x20, 0x7F), *range(0xA0, 0x100)))) + "–—‘’“”•…−Δ"
_BETWEEN_WORDS = " \xa0-"  # Pango takes these from the font of the word before.


def uncommon_words(text: str) -> list[str]:
    """Each different stretch of letters that are not `COMMON`."""
    found = groupby(text, lambda letter: letter in COMMON or letter in "\t\n\r\f")
    return sorted({"".join(letters) for common, letters in found if not common})


def check_letters(text: str, theme: Theme) -> None:
    """Raises `Undrawable` if any would print as an empty box."""
    for word in uncommon_words(text):
        runs(word, theme.faces["regular"])


def font_styles(text: str, theme: Theme) -> str:
    """Rules that set a document of this text in the theme's fonts, and in others for what those lack."""
    check_letters(text, theme)
    words = uncommon_words(text)
    words += [word.upper() for word in words if word.upper() != word]
    # The first family has the common letters in every weight, and each later one some of the others.
    families: dict[int, dict[str, bytes]] = {}
    for look, face in _faces(theme):
        common, lacking = _common(face)
        for index, data in enumerate([common, *_further([*words, *lacking], face)]):
            families.setdefault(index, {})[look] = data
    named = {_family_name(files): files for files in families.values()}
    rules = "".join(_font_faces(name, files) for name, files in named.items())
    stack = ",".join([*named, "sans-serif"])
    plain = f"font-family:{stack};font-variant-ligatures:none"
    return f"{rules}html{{--font:{stack};{plain}}}@page{{{plain}}}"


def _faces(theme: Theme) -> Iterator[tuple[str, Face]]:
    """Each face, after the CSS that chooses it."""
    for face in theme.faces.values():
        yield f"font-weight:{face.weight}", face
    if theme.italic:
        yield f"font-weight:{theme.italic.weight};font-style:italic", theme.italic


@lru_cache(maxsize=32)
def _common(face: Face) -> tuple[bytes, list[str]]:
    """The face cut down to the common letters, and those of them that it lacks."""
    return face.subset(COMMON), [letter for letter in COMMON if not face.has(letter)]


def _further(words: list[str], first: Face) -> list[bytes]:
    """Font files that hold these words between them."""
    letters: dict[Face, str] = {}
    for word in words:
        for part in [word] if face_for(word, first) else word:
            if found := face_for(part, first):
                letters[found] = letters.get(found, "") + part
    return [face.shapeable_subset(text + _BETWEEN_WORDS) for face, text in letters.items()]


def _family_name(files: dict[str, bytes]) -> str:
    """Named for its content, since WeasyPrint keeps the first font that it is given under each name."""
    content = b"".join(look.encode() + data for look, data in files.items())
    return f"aidgen-{hashlib.sha256(content).hexdigest()[:12]}"


def _font_faces(family: str, files: dict[str, bytes]) -> str:
    return "".join(
        f"@font-face{{font-family:{family};{look};src:url({data_url('font/ttf', data)})}}"
        for look, data in files.items()
    )
