"""The colour of each side. It may be given one, or be named for one, as "Blue Fleet" is."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from aidgen.files.scalars import fold


class SideColour(NamedTuple):
    """What a colour's word in a side's name gives it."""

    colour: str  # A name that every theme has, or "#RRGGBB".
    looks_like: str = ""  # The theme's colour that it could be mistaken for, and so keeps from other sides.


# No word gives a side a colour that stands for damage, nor one that could be mistaken for it.
_BY_WORD = {
    **{name: SideColour(name) for name in ("green", "pink", "grey", "purple")},
    "red": SideColour("cherry"),
    "orange": SideColour("coral"),
    "yellow": SideColour("lemon"),
    "black": SideColour("charcoal"),
    "blue": SideColour("blue", "sky"),
    "gray": SideColour("grey"),
    "amber": SideColour("coral"),
    "azure": SideColour("#1487FF", "blue"),
    "cyan": SideColour("#00C8D7", "sky"),
    "brown": SideColour("#8A5A36"),
    "crimson": SideColour("#B0104E", "cherry"),
    "scarlet": SideColour("#F0202A", "cherry"),
    "gold": SideColour("#C9A94E"),
    "magenta": SideColour("magenta", "pink"),
    "violet": SideColour("#8F5BD6"),
    "silver": SideColour("#C9CDD3", "grey"),
    "teal": SideColour("#007A78", "green"),
    "white": SideColour("#F2F2F2"),
}
# Each of the default theme's `sides` can be written by its name.
_WRITTEN = _BY_WORD | {name: SideColour(name) for name in ("sky", "lime", "tan", "lavender")}
COLOUR_WORDS = tuple(_WRITTEN)
_HEX = re.compile(r"#([0-9A-Fa-f]{3}){1,2}")


def colour_written(text: str) -> SideColour | None:
    """What a side's `colour` means: a colour's word, or "#RRGGBB"."""
    digits = text.strip().upper()
    if _HEX.fullmatch(digits):
        return SideColour(digits if len(digits) == 7 else "#" + "".join(2 * digit for digit in digits[1:]))
    return _WRITTEN.get(fold(text))


def side_colours(sides: Sequence[str], given: Mapping[str, SideColour]) -> dict[str, str]:
    """Each side's colour, as a theme takes it.

    `side-2` is the second of the theme's own, and `side-2 not blue red` the second of those that are neither.
    """
    named = _named_colours([side for side in sides if side not in given], given)
    leaving_out = f" not {' '.join(_taken_by(named.values()))}" if named else ""
    others = [side for side in sides if side not in named]
    colours = {side: f"side-{number}{leaving_out}" for number, side in enumerate(others, 1)}
    return colours | {side: each.colour for side, each in named.items()}


def _taken_by(colours: Iterable[SideColour]) -> list[str]:
    return sorted({name for each in colours for name in (each.colour, each.looks_like) if name})


def _named_colours(sides: Sequence[str], chosen: Mapping[str, SideColour]) -> dict[str, SideColour]:
    """Where several sides name one colour, it goes to the one with the shortest name, or else the first."""
    words_of = {side: re.findall(r"[^\W\d_]+", side.casefold()) for side in sides}
    named = dict(chosen)
    for side in sorted(sides, key=lambda side: len(words_of[side])):
        given = {each.colour for each in named.values()}
        for word in words_of[side]:
            found = _BY_WORD.get(word) or _BY_WORD.get(word.removesuffix("s"))
            if found and found.colour not in given:
                named[side] = found
                break
    return named
