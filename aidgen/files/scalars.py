"""Numbers, switches and names as people type them."""

import re
import unicodedata
from fractions import Fraction
from functools import lru_cache

from aidgen import limits

Number = int | Fraction

_DIGITS = rf"\d{{1,{limits.NUMBER_DIGITS}}}"
_NUMBER = re.compile(rf"[+-]?({_DIGITS}(\.\d{{0,20}})?|\.\d{{1,20}}|{_DIGITS}/[1-9]\d{{0,5}})", re.ASCII)
_SAVED = re.compile(rf"[+-]?({_DIGITS},\d\d?|\d([.,]\d{{1,15}})?[eE][+-]?0?\d)", re.ASCII)
_FULL_WIDTH = {code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}
_HYPHENS = dict.fromkeys(map(ord, "‐‑–"), "-")
_INVISIBLE = dict.fromkeys(map(ord, "\xad\u200b\u200e\u200f\u2060\ufeff"), "")
_PLAIN = _FULL_WIDTH | _HYPHENS | _INVISIBLE
_ON, _OFF = ("true", "yes", "on", "y"), ("false", "no", "off", "n")
_SWITCHES = dict.fromkeys(_ON, True) | dict.fromkeys(_OFF, False)


def _plain(text: str) -> str:
    """Without full-width forms, look-alike hyphens or invisible characters."""
    return text if text.isascii() else unicodedata.normalize("NFC", text.translate(_PLAIN))


def exact(value: Fraction) -> Number:
    """A fraction, or a plain `int` if it is whole."""
    return value.numerator if value.denominator == 1 else value


@lru_cache(maxsize=4096)
def number(text: str) -> Number | None:
    """The exact value of `3`, `2.5` or `1/2`. None for any other text."""
    text = _plain(text).strip().replace("−", "-")
    return exact(Fraction(text)) if _NUMBER.fullmatch(text) else None


def typed_number(text: object) -> Number | None:
    """A number as a spreadsheet may also save it: with a decimal comma, or an exponent.

    A comma before three digits could be either kind, so that is not a number.
    """
    if not isinstance(text, str):
        return None
    value = number(text)
    if value is None and _SAVED.fullmatch(text.strip()):
        return exact(Fraction(text.strip().replace(",", ".")))
    return value


def switch(text: str) -> bool | None:
    """True or False for a word such as `yes` or `off`. None for any other."""
    return _SWITCHES.get(fold(text))


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """One spelling for a name, whatever its letter case, spaces and hyphens."""
    return "_".join(_plain(name).casefold().replace("-", " ").replace("_", " ").split())
