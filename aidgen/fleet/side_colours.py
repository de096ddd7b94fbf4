"""The colour of each side. One that is named for a colour, such as "Blue Fleet", has it."""

import re
from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple


class SideColour(NamedTuple):
    """What a colour's word in a side's name gives it."""

    colour: str  # A name that every theme has, or "#RRGGBB".
    looks_like: str = ""  # The theme's colour that it could be mistaken for, and so keeps from other sides.


_BY_WORD = {
    **{name: SideColour(name) for name in ("red", "orange", "yellow", "green", "pink", "grey", "black")},
    "blue": SideColour("blue", "sky"),
    "gray": SideColour("grey"),
    "amber": SideColour("orange"),
    "azure": SideColour("sky"),
    "cyan": SideColour("sky"),
    "brown": SideColour("#7B4B24"),
    "crimson": SideColour("#B0142F", "red"),
    "scarlet": SideColour("#E0261C", "red"),
    "gold": SideColour("#D4AF37", "orange"),
    "magenta": SideColour("#C2188B", "pink"),
    "purple": SideColour("#6F3A9B"),
    "violet": SideColour("#8F5BD6"),
    "silver": SideColour("#C9CDD3", "grey"),
    "teal": SideColour("#007A78", "green"),
    "white": SideColour("#F2F2F2"),
}
_FOR_OTHER_SIDES = ("blue", "pink", "green", "orange", "sky", "red", "yellow", "black")


def side_colours(sides: Sequence[str]) -> dict[str, str]:
    """Each side's colour, as a theme takes it. `side-2` is the second of the theme's own."""
    named = _named_colours(sides)
    if not named:
        return {side: f"side-{number}" for number, side in enumerate(sides, 1)}
    taken = set().union(*named.values())
    spare = cycle([colour for colour in _FOR_OTHER_SIDES if colour not in taken] or ["muted"])
    return {side: named[side].colour if side in named else next(spare) for side in sides}


def _named_colours(sides: Sequence[str]) -> dict[str, SideColour]:
    """Where several sides name one colour, it goes to the one with the shortest name, or else the first."""
    words_of = {side: re.findall(r"[^\W\d_]+", side.casefold()) for side in sides}
    named: dict[str, SideColour] = {}
    for side in sorted(sides, key=lambda side: len(words_of[side])):
        given = {each.colour for each in named.values()}
        for word in words_of[side]:
            found = _BY_WORD.get(word) or _BY_WORD.get(word.removesuffix("s"))
            if found and found.colour not in given:
                named[side] = found
                break
    return named
