"""Slots: a line for each box, with the box at its left and then its words, or room to write them."""

import re
from collections.abc import Sequence

from aidgen import markup
from aidgen.aids.blocks.box_faces import EDGE, Box, Boxes, contents, edge, fields, figure_pen, ground
from aidgen.drawing.items import DrawnPath, Group, Item, Placed
from aidgen.drawing.shapes import joined, rectangle
from aidgen.drawing.style import Style
from aidgen.drawing.typeset import longest_word, measure, paragraph

BEFORE, AFTER = 1.0, 0.6  # The room on each side of a slot's words.
ROOM_TO_WRITE = 2.5  # The least for words that are not known, in boxes.
USUAL_WIDTH = 28  # In a row of blocks, slots go on below before they are narrower.
_NUMBERED = re.compile(r"(\d+)[.:)]?(?:\s+|$)")


def are_words(figures: Sequence[str]) -> bool:
    """Whether these need lines. Numbers, single letters and icons stand in boxes, as "4+" and "2d6" do."""
    given = [figure for figure in figures if figure]
    return not given or not all(map(_is_a_sign, given))


def _is_a_sign(figure: str) -> bool:
    plain = markup.plain(figure)
    is_short = " " not in plain and sum(map(str.isalpha, plain)) <= 1
    return is_short and (not plain or any(map(str.isalnum, plain)))


def as_slots(boxes: dict[int, Box]) -> dict[int, Box]:
    """The boxes as slots. If each figure starts with its box's number, that goes in the box."""
    leads = {number: _NUMBERED.match(box.figure) for number, box in boxes.items()}
    is_numbered = all(lead and lead[1] == str(number) for number, lead in leads.items())
    return {
        number: box._replace(is_slot=True, number=str(number) if is_numbered else "")
        for number, box in boxes.items()
    }


def _words(box: Box) -> str:
    lead = _NUMBERED.match(box.figure) if box.number else None
    figure = box.figure[lead.end() :] if lead and lead[1] == box.number else box.figure
    icons = markup.icon(box.icon) * box.icons if box.icon else ""
    return f"{icons} {figure.removesuffix(markup.WRITE_IN)}".strip()


def slot_needs(boxes: Boxes, side: float, style: Style) -> tuple[float, float]:
    """The least width of these slots, and the width at which none of their words wrap."""
    words, pen = "\n".join(map(_words, boxes)), figure_pen(style)
    to_write = any(box.figure.endswith(markup.WRITE_IN) for box in boxes) or not words.strip()
    least = ROOM_TO_WRITE * side if to_write else 0
    fixed = side + BEFORE + AFTER
    return fixed + max(least, longest_word(words, pen)), fixed + max(least, measure(words, pen))


def slot(box: Box, side: float, width: float, style: Style) -> Group:
    """One line. A cross goes in its box, and so leaves the words to be read."""
    theme = style.theme
    pen = figure_pen(style).inked(theme.muted if box.crossed and not box.fill else theme.ink)
    words = paragraph(_words(box), pen, width - side - BEFORE - AFTER)
    height = max(side, words.height + 0.8)
    square = Box(crossed=box.crossed, number=box.number, fill=box.fill, wash=box.wash or box.colour)
    items: list[Item] = ground(square, 0, 0, side if theme.line_only else width, height, style)
    top = (height - side) / 2
    tick = edge(box, 0, top, side, side) if box.is_round else rectangle(0, 0, side, height)
    items += [
        Placed(contents(square, side, side, style), 0, top),
        Placed(words, side + BEFORE, (height - words.height) / 2),
        DrawnPath(joined([rectangle(0, 0, width, height), tick]), None, theme.ink, EDGE),
    ]
    ticked = square._replace(tick=box.tick, is_round=box.is_round)
    return Group(width, height, items + fields(ticked, 0, top, side, side, style))
