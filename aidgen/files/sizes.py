"""Lengths and sizes as people write them, in millimetres."""

import re
from collections.abc import Collection, Mapping

from aidgen.files.mismatch_words import Mismatch
from aidgen.problems import nearest

Size = tuple[float, float]

PAPERS: dict[str, Size] = {
    "a4": (210, 297),
    "letter": (215.9, 279.4),
    "legal": (215.9, 355.6),
    "a3": (297, 420),
    "a5": (148, 210),
}
CARDS: dict[str, Size] = {
    "poker": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "mini": (44.45, 63.5),
    "tarot": (69.85, 120.65),
    "index": (76.2, 127),
}
SHEETS = ("index", "sixth", "quarter", "half", "page")

_UNITS = {"mm": 1, "cm": 10, "in": 25.4, '"': 25.4, "pt": 25.4 / 72}
_LENGTH = rf"\s*([+-]?\d{{1,5}}(?:\.\d+)?|[+-]?\.\d+)\s*({'|'.join(_UNITS)})?\s*"


def length(text: str) -> float:
    """A bare number is in millimetres."""
    match = re.fullmatch(_LENGTH, text.lower())
    if not match:
        raise Mismatch(f"{text!r} is not a length", "write it as 19mm or 0.75in")
    return float(match[1]) * _UNITS[match[2] or "mm"]


def _measured(text: str, names: Collection[str], least: float) -> Size:
    match = re.fullmatch(f"{_LENGTH}[x×]{_LENGTH}", text.lower())
    if not match or not match[4]:
        near = nearest(text, names)
        usual = f"choose from {', '.join(names)}, or give a size with units, such as 100x150mm or 4x6in"
        raise Mismatch(f"{text!r} is not a size", f"did you mean {near!r}?" if near else usual)
    width, height = float(match[1]) * _UNITS[match[2] or match[4]], float(match[3]) * _UNITS[match[4]]
    if min(width, height) < least or max(width, height) > 1200:
        raise Mismatch(f"{text!r} is out of range", f"each side must be from {least:g} to 1200 mm")
    return width, height


def size(text: str, named: Mapping[str, Size], least: float = 30) -> Size:
    """One of the named sizes, or a width and height with units, neither of them under `least` mm."""
    return named.get(text.strip().lower()) or _measured(text, named, least)


def sheet_size(text: str) -> str:
    """Checks a sheet's size. The named ones depend on the paper, so they stay names."""
    if text.lower() not in SHEETS:
        _measured(text, SHEETS, 40)
    return text.lower()
