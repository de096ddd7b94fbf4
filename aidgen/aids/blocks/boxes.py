"""Runs of pencil boxes, and patch circles. Every track is drawn through these."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from aidgen import markup
from aidgen.aids.blocks.box_faces import (
    EDGE,
    Box,
    Boxes,
    contents,
    edge,
    fields,
    ground,
    height_for,
    least_width_for,
    width_for,
)
from aidgen.aids.blocks.slots import slot, slot_needs
from aidgen.drawing.arranging import even_row, stacked
from aidgen.drawing.caches import drawing_cache
from aidgen.drawing.colours import WHITE
from aidgen.drawing.items import EMPTY, DrawnPath, Field, Group, Item, NoRoom, Placed
from aidgen.drawing.paint import swatch
from aidgen.drawing.shapes import circle, joined, rectangle
from aidgen.drawing.style import Style
from aidgen.drawing.typeset import longest_word, measure, paragraph, phrase
from aidgen.rules.box_address import ShipBox

RUN = 5  # Long runs of boxes are grouped in fives.
RUN_GAP = 0.9
BAR = 1.0
ROUND_GAP = 0.45
ASIDE_GAP = 1.3
CALLS_A_TABLE = "burst"  # The icon of a level that calls for a roll.


@drawing_cache(8192)
def box_width(boxes: Boxes, side: float, style: Style) -> float:
    """The width of each of these boxes, which is that of the widest figure if a square cannot hold it."""
    return max([side, *[width_for(box, style) for box in boxes if box.figure]])


@drawing_cache(8192)
def least_box_width(boxes: Boxes, side: float, style: Style) -> float:
    """The width of each of these boxes if their figures wrap."""
    return max([side, *[least_width_for(box, style) for box in boxes if box.figure]])


def box_pitch(boxes: Boxes, side: float, style: Style) -> float:
    """From one box to the next in a row."""
    return box_width(boxes, side, style) + _parting(boxes)


def _parting(boxes: Boxes) -> float:
    return ROUND_GAP if boxes and boxes[0].is_round else 0


def _in_fives(boxes: Boxes) -> bool:
    """Boxes that have figures, or rows of a given length, need no help in counting."""
    return not (boxes[0].across or all(box.figure for box in boxes))


def _row_width(boxes: Boxes, count: int, side: float, style: Style) -> float:
    gaps = RUN_GAP * ((count - 1) // RUN) if count > RUN + 1 and _in_fives(boxes) else 0
    return count * box_pitch(boxes, side, style) - _parting(boxes) + gaps


@drawing_cache(8192)
def run_needs(boxes: Boxes, side: float, style: Style, fewest: int = RUN) -> tuple[float, float]:
    """The least width of a run, with `fewest` to a row; and the width at which nothing in it wraps."""
    if not boxes:
        return 0, 0
    runs = _runs(boxes)
    if len(runs) > 1:
        leasts, mosts = zip(*(run_needs(run, side, style, fewest) for run in runs), strict=True)
        return max(leasts), max(mosts)
    word, line = _aside_needs(boxes, style)
    if boxes[0].is_slot:
        least, most = slot_needs(boxes, side, style)
        return least + word, most + line
    count = min(len(boxes), boxes[0].across or len(boxes))
    most = _row_width(boxes, count, side, style)
    saved = box_width(boxes, side, style) - least_box_width(boxes, side, style)  # By wrapping.
    if boxes[0].across:
        return most - count * saved + word, most + line
    if box_width(boxes, side, style) > 2 * side:
        return min(most, box_pitch(boxes, side, style) - saved), most
    return min(most, fewest * box_pitch(boxes, side, style)), most


def _aside_needs(boxes: Boxes, style: Style) -> tuple[float, float]:
    """The width of the longest word beside these boxes, and of the longest line."""
    asides = "\n".join(box.aside for box in boxes if box.aside)
    if not asides:
        return 0, 0
    return ASIDE_GAP + longest_word(asides, style.small), ASIDE_GAP + measure(asides, style.small)


def run_width(boxes: Boxes, side: float, style: Style) -> float:
    """The width of a run in which nothing wraps."""
    return run_needs(boxes, side, style)[1]


def _runs(boxes: Boxes) -> list[Boxes]:
    starts = [index for index, box in enumerate(boxes) if box.starts_run or not index]
    return [boxes[start:stop] for start, stop in zip(starts, [*starts[1:], None], strict=True)]


@drawing_cache(4096)
def box_run(
    boxes: Boxes, side: float, width: float, style: Style, centred: bool = False, fills: bool = False
) -> Group:
    """In rows of the track's own length; or else in one row if they fit, and otherwise in whole fives.

    `centred` boxes make a tight cluster of even rows, as for a place on a picture. With `fills`, slots take
    the whole width.
    """
    if not boxes:
        return EMPTY
    runs = _runs(boxes)
    if len(runs) > 1:
        drawn = [box_run(run, side, width, style, centred, fills) for run in runs]
        return stacked(drawn, max(run.width for run in drawn), 0.6)
    if boxes[0].is_slot:
        return _slots(boxes, side, width, style, fills)
    return _one_run(boxes, side, width, style, centred)


def _slots(boxes: Boxes, side: float, width: float, style: Style, fills: bool) -> Group:
    least, most = slot_needs(boxes, side, style)
    if any(box.aside for box in boxes):
        own = max(least, min(most, width - _aside_needs(boxes, style)[0]))
        return with_asides(boxes, [slot(box, side, own, style) for box in boxes], width, style)
    if width < side + 3:
        raise NoRoom("a box")
    own = width if fills else min(width, most)
    return stacked([slot(box, side, own, style) for box in boxes], own, 0)


def _one_run(boxes: Boxes, side: float, width: float, style: Style, centred: bool) -> Group:
    if any(box.aside for box in boxes):
        faces = [box_grid((box,), side, 1, style, wide=box_width(boxes, side, style)) for box in boxes]
        return with_asides(boxes, faces, width, style)
    across = min(len(boxes), boxes[0].across or 1)
    share = (width + _parting(boxes)) / across - _parting(boxes)
    if least_box_width(boxes, side, style) <= share + 0.001 < box_width(boxes, side, style):
        return box_grid(boxes, side, across, style, wide=share)
    if centred or not _in_fives(boxes):
        return box_grid(boxes, side, _even_row(boxes, side, width, style), style, centred=centred)
    if run_width(boxes, side, style) <= width + 0.01:
        return box_grid(boxes, side, len(boxes), style, grouped=len(boxes) > RUN + 1)
    fives = int((width + RUN_GAP + 0.01) / (RUN * box_pitch(boxes, side, style) + RUN_GAP))
    return box_grid(boxes, side, fives * RUN or _most_in(boxes, side, width, style), style, grouped=True)


def _most_in(boxes: Boxes, side: float, width: float, style: Style) -> int:
    most = int((width + _parting(boxes)) / box_pitch(boxes, side, style) + 0.001)
    if most < 1:
        raise NoRoom(max((markup.plain(box.figure) for box in boxes), key=len) or "a box")
    return most


def _even_row(boxes: Boxes, side: float, width: float, style: Style) -> int:
    """How many boxes make a row. A track's own `across` gives way only as a last resort."""
    most, wanted = _most_in(boxes, side, width, style), min(boxes[0].across, len(boxes))
    if wanted > most and not style.breaks:
        raise NoRoom(f"a row of {wanted} boxes")
    if 0 < wanted <= most:
        return wanted
    return even_row(len(boxes), most)


def with_asides(boxes: Boxes, faces: Sequence[Group], width: float, style: Style) -> Group:
    """Drawn boxes one under another, each with its mark's words beside it."""
    left, rows = faces[0].width + ASIDE_GAP, []
    room = min(width - left, max(measure(box.aside, style.small) for box in boxes))
    for index, (box, face) in enumerate(zip(boxes, faces, strict=True)):
        words = paragraph(box.aside, style.small, room)
        is_clear = 0 < index < len(boxes) - 1 and not (boxes[index - 1].aside or boxes[index + 1].aside)
        height = max(face.height, words.height - (face.height if is_clear else 0))  # They may overhang.
        items = [Placed(face), Placed(words, left, (height - words.height) / 2)]
        rows.append(Group(left + room, height, items))
    return stacked(rows, left + room, 0 if boxes[0].is_slot else _parting(boxes))


@drawing_cache(4096)
def box_grid(
    boxes: Boxes,
    side: float,
    across: int,
    style: Style,
    grouped: bool = False,
    centred: bool = False,
    wide: float = 0,
) -> Group:
    """Boxes in rows. A level's colour is a bar under its boxes, which leaves them white for a pencil."""
    if not boxes:
        return EMPTY
    wide, gap = wide or box_width(boxes, side, style), _parting(boxes)
    tall = max([side, *[height_for(box, wide, style) for box in boxes if box.figure]])
    down = tall + gap + _bar(boxes)
    rows = math.ceil(len(boxes) / across)
    short = (rows * across - len(boxes)) * (wide + gap) / 2 if centred and boxes[0].is_round else 0
    items: list[Item] = []
    edges = []
    for index, box in enumerate(boxes):
        row, column = divmod(index, across)
        x, y = column * (wide + gap) + (RUN_GAP * (column // RUN) if grouped else 0), row * down
        x += short if row and row == rows - 1 else 0
        edges.append(edge(box, x, y, wide, tall))
        items += _box_items(box, x, y, wide, tall, style)
    shape = joined(edges)
    items.append(DrawnPath(shape, None, style.theme.ink, EDGE))
    return Group(shape.bounds[2], rows * down - gap, items)


def _bar(boxes: Boxes) -> float:
    return BAR if any(box.colour for box in boxes) else 0


def _box_items(box: Box, x: float, y: float, wide: float, side: float, style: Style) -> list[Item]:
    """All of a box but its edge."""
    clear = 0.3 if box.is_round else 0  # A bar stands a little off a circle.
    items = (
        swatch(rectangle(x, y + side + clear, wide, BAR - clear), box.colour, style.theme)
        if box.colour
        else []
    )
    items += ground(box, x, y, wide, side, style)
    if box.crossed or box.icon or box.number or box.figure:
        items.append(Placed(contents(box, wide, side, style), x, y))
    return items + fields(box, x, y, wide, side, style)


class Circles(NamedTuple):
    """A track's repair circles."""

    total: int = 0
    filled: int = 0
    word: str = ""
    ticks: tuple[ShipBox, ...] = ()  # Whose each is, on paper that is to be ticked or clicked.


@lru_cache(maxsize=256)
def patches(circles: Circles, style: Style) -> Group:
    """A track's repair circles, over their label."""
    count, filled, word, ticks = circles
    if not count:
        return EMPTY
    side, label, theme = style.box(), phrase(word, style.label), style.theme
    width = max(label.width, count * (side + 0.6) - 0.6)
    items: list[Item] = [label.centred(width / 2, side + 0.1 + label.height / 2)]
    for index in range(count):
        x = width / 2 + (index - (count - 1) / 2) * (side + 0.6)
        items.append(DrawnPath(circle(x, side / 2, side / 2 - 0.1), None, theme.ink, EDGE))
        spot = DrawnPath(circle(x, side / 2, side * 0.33), theme.ink)
        items += [spot] if index < filled else []
        if ticks or index >= filled:
            white = [DrawnPath(circle(side / 2, side / 2, side * 0.37), WHITE)]
            cleared = Group(side, side, white) if index < filled else None
            items.append(Field(x - side / 2, 0, side, ticks[index] if ticks else None, "spot", cleared))
    return Group(width, side + 0.1 + label.height, items)
