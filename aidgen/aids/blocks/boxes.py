"""Pencil boxes and patch circles."""

import math
from functools import lru_cache, partial
from typing import NamedTuple

from aidgen.aids.evaluator import Evaluator
from aidgen.drawing.items import EMPTY, DrawnPath, Field, Group, Item, NoRoom, Placed
from aidgen.drawing.paint import icon, swatch
from aidgen.drawing.shapes import circle, joined, polyline, rectangle
from aidgen.drawing.style import Style
from aidgen.drawing.typeset import phrase
from aidgen.formulas.formula import Names
from aidgen.formulas.values import Record
from aidgen.rules.rules import outer_scope
from aidgen.rules.schema.blocks import CellSpec
from aidgen.rules.tracks import Level, Track

RUN = 5  # Long runs of boxes are grouped in fives.
RUN_GAP = 0.9
BAR = 1.0
BLANK_BOXES = 4
CALLS_A_TABLE = "burst"  # The icon of a level that calls for a roll.


class Box(NamedTuple):
    """One pencil box, and what is printed in it."""

    colour: str = ""
    crossed: bool = False
    number: str = ""
    icon: str = ""
    icons: int = 1


Boxes = tuple[Box, ...]


def marks_of(track: Track, evaluator: Evaluator) -> dict[int, tuple[str, int]]:
    """The track's marks, once the theme is known to have their icons."""
    marks = {box: (mark.icon, mark.icons) for box, mark in track.marks.items() if mark.icon}
    for name, _ in marks.values():
        evaluator.known_icon(name, None)
    return marks


def level_boxes(level: Level, crossed: int, evaluator: Evaluator, marks: dict[int, tuple[str, int]]) -> Boxes:
    """One level's boxes, on a track of which this many are crossed."""
    colour = evaluator.known_colour(level.colour, level.spec.colour)
    first, count = level.first, level.boxes
    done = min(count, max(0, crossed - first + 1))
    boxes = [Box(colour, True)] * done + [Box(colour)] * (count - done)
    for number, (name, icons) in marks.items():
        if first <= number < first + count:
            boxes[number - first] = Box(colour, number <= crossed, "", name, icons)
    return tuple(boxes)


def track_boxes(track: Track, crossed: int, evaluator: Evaluator) -> Boxes:
    """All of a track's boxes in one run. Where each level is one box, they are numbered."""
    marks = marks_of(track, evaluator)
    boxes = [box for level in track.levels for box in level_boxes(level, crossed, evaluator, marks)]
    if 1 < len(boxes) == len(track.levels):
        return tuple(box._replace(number=str(number)) for number, box in enumerate(boxes, 1))
    return tuple(boxes)


def _keyed(key: str, crossed: int, evaluator: Evaluator, scope: Names) -> Boxes:
    track = scope["tracks"].get(key)
    return track_boxes(track, crossed, evaluator) if track else ()


def _taken(track: str | None, scope: Names, evaluator: Evaluator) -> int:
    """The damage on a track: the ship's or, for a part's track, that of the part that the loop is at."""
    if not track or evaluator.blank:
        return 0
    if track not in evaluator.rules.part_tracks:
        return int(evaluator.damage(scope).get(track, {}).get("worst", 0))
    innermost_first = reversed(outer_scope(scope)[1].values())
    return next(
        (part["damage"] for part in innermost_first if isinstance(part, Record) and "damage" in part), 0
    )


def cell_boxes(spec: CellSpec, scope: Names, evaluator: Evaluator) -> Boxes:
    """The boxes of a tile or a table's cell: a track's, or plain ones."""
    if not (spec.track or spec.boxes):
        return ()
    crossed = evaluator.count(spec.crossed, scope) if spec.crossed else _taken(spec.track, scope, evaluator)
    if spec.track:
        return evaluator.once(
            (spec.track, crossed), outer_scope(scope)[0], partial(_keyed, spec.track, crossed, evaluator)
        )
    return tuple(
        Box(crossed=index < crossed) for index in range(evaluator.count(spec.boxes, scope, BLANK_BOXES))
    )


def run_width(count: int, side: float) -> float:
    """The width of this many boxes on one line, with the gaps between their fives."""
    return count * side + (RUN_GAP * ((count - 1) // RUN) if count > RUN + 1 else 0)


def box_run(boxes: Boxes, side: float, width: float, style: Style) -> Group:
    """In one row if they fit the width, and otherwise in rows of whole fives."""
    if run_width(len(boxes), side) <= width + 0.01:
        return box_grid(boxes, side, len(boxes), style, grouped=len(boxes) > RUN + 1)
    fives = int((width + RUN_GAP + 0.01) / (RUN * side + RUN_GAP))
    if not (across := fives * RUN or int(width / side + 0.001)):
        raise NoRoom("a box")
    return box_grid(boxes, side, across, style, grouped=True)


@lru_cache(maxsize=4096)
def box_grid(boxes: Boxes, side: float, across: int, style: Style, grouped: bool = False) -> Group:
    """Boxes in rows. A box's colour is a bar under it, which leaves the box white for a pencil."""
    if not boxes:
        return EMPTY
    theme = style.theme
    pitch = side + (BAR if any(box.colour for box in boxes) else 0)
    items: list[Item] = []
    edges = []
    for index, box in enumerate(boxes):
        row, column = divmod(index, across)
        x, y = column * side + (RUN_GAP * (column // RUN) if grouped else 0), row * pitch
        edges.append(rectangle(x, y, side, side))
        items += _box_items(box, x, y, side, style)
    shape = joined(edges)
    items.append(DrawnPath(shape, None, theme.ink, 0.22))
    return Group(shape.bounds[2], math.ceil(len(boxes) / across) * pitch, items)


def _box_items(box: Box, x: float, y: float, side: float, style: Style) -> list[Item]:
    """All of a box but its edge."""
    items = swatch(rectangle(x, y + side, side, BAR), box.colour, style.theme) if box.colour else []
    if box.crossed or box.icon or box.number:
        items.append(Placed(_contents(box, side, style), x, y))
    return items if box.crossed else [*items, Field(x, y, side)]


@lru_cache(maxsize=1024)
def _contents(box: Box, side: float, style: Style) -> Group:
    """What is printed in a box: its icons or its number, and any cross."""
    theme, half = style.theme, side / 2
    items: list[Item] = []
    if box.icon:
        across = math.ceil(math.sqrt(box.icons))
        each, rows = side * (0.62 if across == 1 else 0.86 / across), math.ceil(box.icons / across)
        for row, column in (divmod(n, across) for n in range(box.icons)):
            x, y = half + (column - (across - 1) / 2) * each, half + (row - (rows - 1) / 2) * each
            items.append(icon(box.icon, x, y, each, theme, theme.rule if box.crossed else theme.muted))
    elif box.number and not box.crossed:
        figure = phrase(box.number, style.label)
        items += [figure.centred(half, half)] if max(figure.width, figure.height) < side else ()
    if box.crossed:
        near, far = side * 0.17, side * 0.83
        strokes = joined([polyline((near, near), (far, far)), polyline((far, near), (near, far))])
        items.append(DrawnPath(strokes, None, theme.ink, side * 0.11, rounded=True))
    return Group(side, side, items)


@lru_cache(maxsize=256)
def patches(count: int, filled: int, word: str, style: Style) -> Group:
    """A track's repair circles, over their label."""
    if not count:
        return EMPTY
    side, label, theme = style.box(), phrase(word, style.label), style.theme
    width = max(label.width, count * (side + 0.6) - 0.6)
    items: list[Item] = [label.centred(width / 2, side + 0.1 + label.height / 2)]
    for index in range(count):
        x = width / 2 + (index - (count - 1) / 2) * (side + 0.6)
        items.append(DrawnPath(circle(x, side / 2, side / 2 - 0.1), None, theme.ink, 0.22))
        spot = DrawnPath(circle(x, side / 2, side * 0.33), theme.ink)
        items.append(spot if index < filled else Field(x - side / 2, 0, side))
    return Group(width, side + 0.1 + label.height, items)
