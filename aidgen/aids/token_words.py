"""What a token says, and its lines of text."""

from typing import NamedTuple

from aidgen.aids.portrait import Portrait
from aidgen.drawing.items import Group, NoRoom
from aidgen.drawing.style import Pen
from aidgen.drawing.typeset import phrase, wrap


class Token(NamedTuple):
    """What one face of a token says."""

    label: str
    value: str
    text: str
    colour: str
    icon: str
    pips: int
    chip: bool
    variants: str
    picture: Portrait | None = None


def wrapped(text: str, pen: Pen, width: float, most: int) -> list[Group] | None:
    """The text's lines, or None if they would be too many or too wide."""
    try:
        lines = wrap(text, pen, width) if text else []
    except NoRoom:
        return None
    return [phrase(line, pen) for line in lines] if len(lines) <= most else None
