"""Where fonts come from: the package that is supplied, a file that a theme names, or the machine."""

import hashlib
import io
import os
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import fontpkg_fira_sans_condensed as fira
import uharfbuzz as hb

from aidgen.files.workspace import DiskWorkspace, Workspace
from aidgen.problems import InputError, Place, refusal

FONT_BYTES = 200 * 2**20  # A whole family with Chinese, Japanese and Korean in one file is about 120 MB.
_SUPPLIED: Path = fira.ROOT / "files"
_SUPPLIED_BY_WEIGHT = {400: "Regular", 600: "SemiBold", 800: "ExtraBold"}
_WEB_FONTS = (b"wOFF", b"wOF2")
_OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}
_FONT_FILES = (".ttf", ".otf", ".ttc")
_NOT_TEXT = ("lastresort", "color", "notdef", "adobeblank")  # Placeholder boxes and bitmaps.
_ITALIC_NAMES = {
    "Regular": "Italic",
    "Upright": "Italic",
    "normal": "italic",
    "-VariableFont": "-Italic-VariableFont",
    "[": "-Italic[",
}
_ODD_STYLES = ("italic", "oblique", "mono", "thin", "light", "black")


class FontFile(NamedTuple):
    """A font. A user's is held as its content, so that no cache can take it for another of the same path."""

    name: str
    content: Path | bytes

    def blob(self) -> hb.Blob:
        """The file, as HarfBuzz takes it."""
        if isinstance(self.content, bytes):
            return hb.Blob(self.content)
        return hb.Blob.from_file_path(str(self.content))


def supplied_font(weight: int) -> FontFile:
    """Fira Sans Condensed, which is always there."""
    name = f"FiraSansCondensed-{_SUPPLIED_BY_WEIGHT[weight]}"
    return FontFile(name, _SUPPLIED / f"{name}.ttf")


def named_font(workspace: Workspace, name: str, named_at: Place) -> FontFile:
    """The font that a theme names: one that is supplied, or a file. Raises `InputError`."""
    if name in _supplied_names():
        return FontFile(Path(name).stem, _SUPPLIED / name)
    path = workspace.locate(name, named_at, is_font=True)
    found = _checked(workspace.read_bytes(path, named_at, most=FONT_BYTES))
    if found is None:
        hint = "name a .ttf, .otf, .ttc, .woff or .woff2 file whose letters are outlines"
        raise refusal(named_at, "bad-font", f"{name} is not a font that can be read", hint)
    return found


@cache
def _supplied_names() -> frozenset[str]:
    return frozenset(file.name for file in _SUPPLIED.glob("*.ttf"))


@lru_cache(maxsize=16)
def _checked(data: bytes) -> FontFile | None:
    """None if it is no font, or has only bitmaps."""
    if data.startswith(_WEB_FONTS):
        data = _unpacked(data)
    first = hb.Face(hb.Blob(data))
    if not first.glyph_count or _OUTLINE_TABLES.isdisjoint(first.table_tags):
        return None
    if not data.startswith(b"ttcf") and _end_of_tables(data) > len(data):
        return None  # Its download was cut short.
    return FontFile(f"font-{hashlib.sha256(data).hexdigest()[:12]}", data)


def _end_of_tables(data: bytes) -> int:
    """How long the file should be. Each entry of its directory ends with an offset and a length."""
    entries = range(12, 12 + 16 * int.from_bytes(data[4:6]), 16)
    return max(
        int.from_bytes(data[at + 8 : at + 12]) + int.from_bytes(data[at + 12 : at + 16]) for at in entries
    )


def italic_beside(workspace: Workspace, name: str, named_at: Place) -> FontFile | None:
    """The italic that lies beside this upright font, if it is named as font makers name them."""
    for upright, italic in _ITALIC_NAMES.items():
        before, found, after = name.rpartition(upright)
        if found and "/" not in after:
            with suppress(InputError):  # Nobody asked for this file.
                return named_font(workspace, before + italic + after, named_at)
    return None


def _unpacked(data: bytes) -> bytes:
    """A web font as a plain one, or nothing if it is damaged."""
    from fontTools.ttLib import TTFont  # type: ignore[import-untyped, unused-ignore]

    unpacked_size = int.from_bytes(data[16:20])
    if unpacked_size > FONT_BYTES:
        return b""
    plain = io.BytesIO()
    try:
        font = TTFont(io.BytesIO(data), recalcBBoxes=False, recalcTimestamp=False)
        font.flavor = None
        font.save(plain)
    except Exception:  # Damage shows as any of fontTools', zlib's, brotli's or struct's errors.
        return b""
    return plain.getvalue()


@cache
def installed_fonts(folders: tuple[Path, ...], bold: bool) -> list[FontFile]:
    """Upright sans-serif faces of the right weight first, in an order that is the same on every run."""

    def rank(path: Path) -> tuple[bool, bool, bool, bool, bool, str]:
        name = path.stem.lower()
        odd = any(word in name for word in _ODD_STYLES)
        return (
            odd,
            "sans" not in name,
            ("bold" in name) != bold,
            "noto" not in name,
            "math" in name,
            str(path),
        )

    found: list[Path] = []
    for folder in folders:
        found += filter(_is_text_font, DiskWorkspace().files_in(folder, deep=True))
    return [FontFile(path.stem, path) for path in sorted(found, key=rank)]


def _is_text_font(path: Path) -> bool:
    if path.suffix.lower() not in _FONT_FILES or any(word in path.stem.lower() for word in _NOT_TEXT):
        return False
    return os.access(path, os.R_OK)
