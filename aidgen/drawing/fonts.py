"""Font files: their widths, their outlines, and finding one that has a character."""

import os
import unicodedata
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from aidgen.drawing.shapes import Segment
from aidgen.files.machine import font_folders

_FONT_FILES = (".ttf", ".otf", ".ttc")
_NOT_TEXT = ("lastresort", "color", "notdef", "adobeblank")  # Placeholder boxes and bitmaps.


class _Widths(dict[str, float]):
    """Advances in ems, for the characters that can be set one after another with no shaping."""

    def __init__(self, face: "Face") -> None:
        self.face = face

    def __missing__(self, character: str) -> float:
        code = ord(character)
        alphabetic = (code < 0x590 or 0x1E00 <= code < 0x2C00) and unicodedata.category(character)[
            0
        ] not in "MC"
        glyph = self.face.font.get_nominal_glyph(32 if code == 0xA0 else code)
        if not (alphabetic and glyph and self.face.embeddable):
            raise KeyError(character)
        self[character] = self.face.font.get_glyph_h_advance(glyph) / self.face.em
        return self[character]


class Face:
    def __init__(self, path: Path, spares: tuple[Path, ...] = (), bold: bool = False) -> None:
        self.path, self.spares, self.bold = path, spares, bold
        self.source = hb.Face(hb.Blob.from_file_path(str(path)))
        self.font = hb.Font(self.source)
        self.em: int = self.source.upem
        self.widths = _Widths(self)

    @cached_property
    def embeddable(self) -> bool:
        """ReportLab embeds only TrueType outlines, and only where the font's licence bits allow it."""
        licence = int.from_bytes(self.source.reference_table("OS/2").data[8:10])
        return "glyf" in self.source.table_tags and licence != 0x0002 and not licence & 0x0300

    @cached_property
    def family(self) -> str:
        """The font's own full name, by which a drawing program finds it when it is installed."""
        return "".join(
            c for c in self.source.get_name(hb.OTNameIdPredefined.FULL_NAME) or "" if c.isalpha() or c == " "
        )

    def has(self, text: str) -> bool:
        return all(self._draws(character) for character in text)

    def _draws(self, character: str) -> bool:
        if unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f":
            return True  # Joiners and selectors only steer the shaping.
        glyph = self.font.get_nominal_glyph(ord(character))
        return bool(glyph) and (character.isspace() or bool(self.glyph(glyph)))

    def glyph(self, number: int) -> list[Segment]:
        """A glyph's outline in font units, with y up."""
        segments: list[Segment] = []
        self.font.draw_glyph(number, _PEN, segments)
        return segments

    def subset(self, text: str) -> bytes:
        """The font file with only these characters."""
        wanted = hb.SubsetInput()
        wanted.sets(hb.SubsetInputSets.LAYOUT_FEATURE_TAG).clear()  # No ligatures or kerning.
        wanted.unicode_set.update(map(ord, text))
        return bytes(hb.subset(self.source, wanted).blob.data)


def _pen() -> Any:
    pen = hb.DrawFuncs()  # With no function for quadratic curves, HarfBuzz gives cubic ones.
    pen.set_move_to_func(lambda x, y, segments: segments.append(("M", x, y)))
    pen.set_line_to_func(lambda x, y, segments: segments.append(("L", x, y)))
    pen.set_cubic_to_func(lambda *given: given[-1].append(("C", *given[:-1])))
    pen.set_close_path_func(lambda segments: segments.append(("Z",)))
    return pen


_PEN = _pen()
face = cache(Face)


@cache
def machine_fonts(bold: bool) -> list[Path]:
    """Upright sans-serif faces of the right weight first, in an order that is the same on every run."""

    def rank(path: Path) -> tuple[bool, bool, bool, bool, bool, str]:
        name = path.stem.lower()
        odd = any(word in name for word in ("italic", "oblique", "mono", "thin", "light", "black"))
        return (
            odd,
            "sans" not in name,
            ("bold" in name) != bold,
            "noto" not in name,
            "math" in name,
            str(path),
        )

    found = (
        path for folder in font_folders() for path in folder.rglob("*") if path.suffix.lower() in _FONT_FILES
    )
    usable = (path for path in found if not any(word in path.stem.lower() for word in _NOT_TEXT))
    return sorted((path for path in usable if os.access(path, os.R_OK) and path.is_file()), key=rank)


@lru_cache(maxsize=16384)
def face_for(text: str, first: Face) -> Face | None:
    """The first face that has all of the text: this one, then the theme's spares, then the machine's."""
    if first.has(text):
        return first
    return next(
        (found for path in (*first.spares, *machine_fonts(first.bold)) if (found := face(path)).has(text)),
        None,
    )
