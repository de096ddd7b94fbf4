"""A font at one weight: its widths, its outlines, and finding another that has a character."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from pathlib import Path

import uharfbuzz as hb

from aidgen.drawing.caches import drawing_cache
from aidgen.drawing.font_files import FontFile, installed_fonts, supplied_font
from aidgen.drawing.shapes import Segment

WEIGHTS = {"regular": 400, "bold": 600, "heavy": 800}  # Of each role, as CSS counts them.
_POSTSCRIPT_NAME = re.compile(r"[A-Za-z0-9 ._+-]+")
_NORMAL_WIDTH = 100
_OPTICAL_SIZE = 12  # Most of our type is small.


class _Widths(dict[str, float]):
    """Advances in ems, for the characters that can be set one after another with no shaping."""

    def __init__(self, face: "Face") -> None:
        self.face = face

    def __missing__(self, character: str) -> float:
        code = ord(character)
        alphabetic = code < 0x590 or 0x1E00 <= code < 0x2C00
        stands_alone = unicodedata.category(character)[0] not in "MC"
        glyph = self.face.font.get_nominal_glyph(32 if code == 0xA0 else code)
        if not (alphabetic and stands_alone and glyph and self.face.embeddable):
            raise KeyError(character)
        self[character] = self.face.font.get_glyph_h_advance(glyph) / self.face.em
        return self[character]


class Face:
    """A font file at a weight. A variable font is set to it, and a collection gives its nearest member.

    Characters that it lacks are looked for in the `spares`, and then in the `folders` of installed fonts.
    """

    def __init__(
        self, file: FontFile, weight: int, spares: tuple[FontFile, ...] = (), folders: tuple[Path, ...] = ()
    ) -> None:
        self.file, self.weight, self.spares, self.folders = file, weight, spares, folders
        self.bold = weight > WEIGHTS["regular"]
        self.source = _nearest_member(file.blob(), weight)
        self.font = hb.Font(self.source)
        self.axes = _axis_settings(self.source, weight)
        self.font.set_variations(self.axes)
        self.em: int = self.source.upem
        self.widths = _Widths(self)
        self.one_of_many = bool(self.axes) or self.source.count > 1
        self.name = f"{file.name}-{weight}" if self.one_of_many else file.name

    @cached_property
    def embeddable(self) -> bool:
        """ReportLab embeds only TrueType fonts with a plain name, and only if the licence bits allow it."""
        licence = int.from_bytes(self.source.reference_table("OS/2").data[8:10])
        allowed = licence != 0x0002 and not licence & 0x0300
        named = _POSTSCRIPT_NAME.fullmatch(self.source.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or "")
        return allowed and bool(named) and {"glyf", "post"}.issubset(self.source.table_tags)

    @cached_property
    def family(self) -> str:
        """The font's own full name, by which a drawing program finds it when it is installed."""
        name = self.source.get_name(hb.OTNameIdPredefined.FULL_NAME) or ""
        return "".join(letter for letter in name if letter.isalpha() or letter == " ")

    def has(self, text: str) -> bool:
        """Whether it can draw every character."""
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

    def whole(self) -> bytes:
        """A file that holds this face alone, with every character."""
        if not self.one_of_many:
            return bytes(self.source.blob.data)
        wanted = hb.SubsetInput()
        wanted.keep_everything()
        wanted.layout_feature_tag_set.clear()
        return self._cut_down(wanted)

    def subset(self, text: str) -> bytes:
        """A file with only these characters, and no ligatures or kerning."""
        wanted = hb.SubsetInput()
        wanted.layout_feature_tag_set.clear()
        wanted.unicode_set.update(map(ord, text))
        return self._cut_down(wanted)

    def shapeable_subset(self, text: str) -> bytes:
        """A file with only these characters, and the tables that join them."""
        wanted = hb.SubsetInput()
        wanted.unicode_set.update(map(ord, text))
        return self._cut_down(wanted)

    def _cut_down(self, wanted: hb.SubsetInput) -> bytes:
        """No viewer is left to choose a weight: the result is never a variable font."""
        for tag, value in self.axes.items():
            wanted.pin_axis_location(self.source, tag, value)
        if "glyf" not in self.source.table_tags:
            # A PDF takes only the older kind of CFF, and may find its glyphs by their first numbers.
            wanted.flags |= hb.SubsetFlags.DOWNGRADE_CFF2 | hb.SubsetFlags.RETAIN_GIDS
        return bytes(hb.subset(self.source, wanted).blob.data)


def _nearest_member(blob: hb.Blob, weight: int) -> hb.Face:
    """Of a collection's faces, an upright one of the usual width and the nearest weight."""

    def distance(member: hb.Face) -> tuple[float, ...]:
        style = hb.Font(member).get_style_value
        return (
            style(hb.StyleTag.ITALIC),
            abs(style(hb.StyleTag.WIDTH) - _NORMAL_WIDTH),
            abs(style(hb.StyleTag.WEIGHT) - weight),
        )

    first = hb.Face(blob)
    if first.count <= 1:
        return first
    return min((hb.Face(blob, index) for index in range(first.count)), key=distance)


def _axis_settings(source: hb.Face, weight: int) -> dict[str, float]:
    """Where each axis of a variable font is set, within its range."""
    wanted = {"wght": weight, "wdth": _NORMAL_WIDTH, "opsz": _OPTICAL_SIZE}
    return {
        axis.tag: min(max(wanted.get(axis.tag, axis.default_value), axis.min_value), axis.max_value)
        for axis in source.axis_infos
    }


def _pen() -> hb.DrawFuncs:
    pen = hb.DrawFuncs()  # With no function for quadratic curves, HarfBuzz gives cubic ones.
    pen.set_move_to_func(lambda x, y, segments: segments.append(("M", x, y)))
    pen.set_line_to_func(lambda x, y, segments: segments.append(("L", x, y)))
    pen.set_cubic_to_func(lambda *given: given[-1].append(("C", *given[:-1])))
    pen.set_close_path_func(lambda segments: segments.append(("Z",)))
    return pen


_PEN = _pen()
face = lru_cache(maxsize=64)(Face)  # Equal faces are one object, and so share their measured text.
_installed_face = cache(Face)


def supplied_face(weight: int = WEIGHTS["regular"]) -> Face:
    """A face that is always there, and can be embedded."""
    return _installed_face(supplied_font(weight), weight)


@drawing_cache(16384)
def face_for(text: str, first: Face) -> Face | None:
    """The first face that has all of the text: this one, a spare, the supplied one or an installed one."""
    return next((candidate for candidate in _candidates(first) if candidate.has(text)), None)


def _candidates(first: Face) -> Iterator[Face]:
    yield first
    for file in first.spares:
        yield face(file, first.weight)
    yield supplied_face(first.weight)
    for file in installed_fonts(first.folders, first.bold):
        yield _installed_face(file, first.weight)
