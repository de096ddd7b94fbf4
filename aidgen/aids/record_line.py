"""A ship's campaign `record`, as a line of small tiles on its sheet."""

from dataclasses import dataclass

from typing_extensions import override

from aidgen.aids.blocks.base import Block
from aidgen.drawing.arranging import flowed
from aidgen.drawing.items import Group, Placed
from aidgen.drawing.paint import tinted
from aidgen.drawing.shapes import rectangle
from aidgen.drawing.style import Style
from aidgen.drawing.typeset import baseline, measure, paragraph, phrase
from aidgen.fleet.model import Ship

_PADDING, _GAP, _WRITE_IN = 1.4, 1.2, 8  # In millimetres.


def record_blocks(ship: Ship) -> list[Block]:
    """None for a ship that has no record."""
    return [RecordLine(tuple(ship.record.items()))] if ship.record else []


@dataclass(eq=False)
class RecordLine(Block):
    """Each column's name and entry. A blank entry leaves room for a pencil."""

    entries: tuple[tuple[str, str], ...]

    @property
    @override
    def first_words(self) -> str:
        return self.entries[0][0]

    @override
    def draw(self, width: float, style: Style, height: float | None) -> Group:
        tiles = flowed((_tile(name, text, width, style) for name, text in self.entries), width, _GAP, _GAP)
        return Group(width, tiles.height, tiles.items)


def _tile(name: str, text: str, most: float, style: Style) -> Group:
    label, entry = style.small.inked(style.theme.muted), style.strong
    indent = measure(name, label) + _PADDING
    inner, room = indent + (measure(text, entry) if text else _WRITE_IN), most - 2 * _PADDING
    if inner <= room:
        parts = [
            Placed(phrase(name, label), 0, baseline(entry) - baseline(label)),
            Placed(phrase(text, entry), indent),
        ]
        words = Group(inner, entry.line, parts)
    else:
        above, below = paragraph(name, label, room), paragraph(text, entry, room)
        words = Group(room, above.height + below.height, [Placed(above), Placed(below, 0, above.height)])
    width, height = words.width + 2 * _PADDING, words.height + 1
    ground = tinted(rectangle(0, 0, width, height, 1), style.theme)
    return Group(width, height, [ground, Placed(words, _PADDING, 0.5)])
