"""Numbers, switches and names as people type them."""

import re
from fractions import Fraction
from functools import lru_cache

from aidgen import limits

Number = int | Fraction

_DIGITS = rf"\d{{1,{limits.NUMBER_DIGITS}}}"
_NUMBER = re.compile(rf"[+-]?({_DIGITS}(\.\d{{0,20}})?|\.\d{{1,20}}|{_DIGITS}/[1-9]\d{{0,5}})", re.ASCII)
_SWITCHES = dict.fromkeys(("true", "yes", "on", "y"), True) | dict.fromkeys(
    ("false", "no", "off", "n"), False
)


def exact(value: Fraction) -> Number:
    return value.numerator if value.denominator == 1 else value


@lru_cache(maxsize=4096)
def number(text: str) -> Number | None:
    text = text.strip().replace("−", "-")
    return exact(Fraction(text)) if _NUMBER.fullmatch(text) else None


def switch(text: str) -> bool | None:
    return _SWITCHES.get(text.strip().lower())


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """One spelling for a name, whatever its letter case, spaces and hyphens."""
    return "_".join(name.casefold().replace("-", " ").replace("_", " ").split())
