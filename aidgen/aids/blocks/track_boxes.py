"""From a track and its damage to the boxes that show them, wherever those are drawn."""

from collections import Counter
from collections.abc import Collection, Mapping
from functools import partial

from aidgen.aids.blocks.box_addresses import (
    AddressingEvaluator,
    addressed,
    addresser_of_supply,
    addresser_of_track,
)
from aidgen.aids.blocks.box_faces import Box, Boxes
from aidgen.aids.blocks.slots import are_words, as_slots
from aidgen.aids.evaluator import Evaluator
from aidgen.fleet.damage_spent import innermost_part, spent_from
from aidgen.formulas.formula import Formula, Names
from aidgen.formulas.values import Record, Unknown, show
from aidgen.rules.rules import outer_scope
from aidgen.rules.schema.cells import CellSpec
from aidgen.rules.track_marks import Mark
from aidgen.rules.tracks import Track

BLANK_BOXES, MOST_BLANK_BOXES = 4, 30


def boxes_of(track: Track, crossed: Collection[int], evaluator: Evaluator, asides: bool = True) -> Boxes:
    """Each box, or each number of a number track. Without `asides`, all marks' words go in the legend."""
    plain = Box(is_round=track.shape == "round", across=track.across)
    boxes = _coloured(track, plain, evaluator)
    for number in crossed:
        if number in boxes:
            boxes[number] = boxes[number]._replace(crossed=True)
    if track.spec.figures or track.spec.to:
        for number, box in boxes.items():
            figure = track.figure(number) if track.spec.figures else show(number)
            boxes[number] = box._replace(figure=evaluator.with_known_icons(figure, track.spec.figures))
    if _has_slots(track, boxes):
        boxes = as_slots(boxes)
    _mark(boxes, track.marks, asides and plain.across == 1, evaluator)
    return tuple(boxes.values())


def _has_slots(track: Track, boxes: dict[int, Box]) -> bool:
    figures = track.spec.figures
    if not figures or track.spec.to or track.across != 1:
        return False
    return len(figures.holes) > 1 or are_words([box.figure for box in boxes.values()])


def _coloured(track: Track, plain: Box, evaluator: Evaluator) -> dict[int, Box]:
    """Empty boxes by their numbers. A level's colour is a bar, and a whole track's is a pale fill."""
    if track.spec.to:
        wash = evaluator.known_colour(track.colour, track.spec.colour)
        return dict.fromkeys(track.numbers, plain._replace(wash=wash))
    boxes: dict[int, Box] = {}
    for level in track.levels:
        colour = evaluator.known_colour(level.colour, level.spec.colour)
        box = plain._replace(colour=colour) if track.spec.levels else plain._replace(wash=colour)
        boxes |= dict.fromkeys(range(level.first, level.last + 1), box)
    return boxes


def _mark(boxes: dict[int, Box], marks: Mapping[int, Mark], beside: bool, evaluator: Evaluator) -> None:
    """A legend finds a box by its icon if that says enough, and otherwise by its figure or number."""
    meanings = Counter(icon for icon, _ in {(mark.icon, mark.text) for mark in marks.values()})
    for number, mark in marks.items():
        text = evaluator.with_known_icons(mark.text, None)
        box = boxes[number]._replace(fill=evaluator.known_colour(mark.colour, None))
        if mark.icon:
            box = box._replace(icon=evaluator.known_icon(mark.icon, None), icons=mark.icons)
        if beside:
            box = box._replace(aside=text)
        elif text:
            is_told_by_icon = mark.icon and meanings[mark.icon] == 1
            box = box._replace(note=text, figure=box.figure or ("" if is_told_by_icon else show(number)))
        boxes[number] = box


def track_boxes(track: Track, crossed: Collection[int], evaluator: Evaluator, asides: bool = True) -> Boxes:
    """All of a track's boxes in one run. Where each level is one box, they are numbered."""
    boxes = boxes_of(track, crossed, evaluator, asides)
    if 1 < len(boxes) == len(track.levels) and not track.spec.figures:
        return tuple(box._replace(number=str(number)) for number, box in enumerate(boxes, 1))
    return boxes


def crossed_on(track: Track, scope: Names, evaluator: Evaluator) -> Collection[int]:
    """The boxes that the ship starts with crossed; on a number track, the number that it starts at."""
    if track.part is None and track.key in evaluator.rules.part_tracks:
        return range(1, _of_the_part(scope, evaluator) + 1)
    return track.crossed_by(evaluator.damage(track.key, scope))


def _of_the_part(scope: Names, evaluator: Evaluator) -> int:
    """The damage of the part that the innermost loop is at."""
    if evaluator.blank:
        return 0
    variables = reversed(outer_scope(scope)[1].values())
    return next((part["damage"] for part in variables if isinstance(part, Record) and "damage" in part), 0)


def cell_boxes(spec: CellSpec, scope: Names, evaluator: Evaluator, level: int | None = None) -> Boxes:
    """The boxes of a tile or a table's cell: those of its tracks, or of one level of them, or plain ones."""
    if not (spec.track or spec.boxes):
        return ()
    given = evaluator.count(spec.crossed, scope) if spec.crossed else None
    if not spec.track:
        return _plain_boxes(spec.boxes, given, scope, evaluator)
    if spec.track in evaluator.rules.sized_by_part or isinstance(evaluator, AddressingEvaluator):
        return _named_boxes(spec, given, level, evaluator, scope)
    if spec.track in evaluator.rules.part_tracks:  # Alike for all the parts that have as much damage.
        crossed = _of_the_part(scope, evaluator) if given is None else given
        make = partial(_named_boxes, spec, crossed, level, evaluator)
        return evaluator.once((spec.track, crossed, level), outer_scope(scope)[0], make)
    return _named_boxes(spec, given, level, evaluator, scope)


def _plain_boxes(formula: Formula | None, given: int | None, scope: Names, evaluator: Evaluator) -> Boxes:
    """Boxes of no track. In a loop over parts, they are what the part spends."""
    if formula is None:
        return ()
    count = evaluator.count(formula, scope, _most_of_any_part(formula, evaluator))
    if not count:
        return ()
    spent = max(given or 0, spent_from(innermost_part(scope), formula))
    boxes = tuple(Box(crossed=index < spent) for index in range(count))
    return addressed(boxes, addresser_of_supply(formula, scope, evaluator))


def _most_of_any_part(boxes: Formula | None, evaluator: Evaluator) -> int:
    """For a blank sheet: where the boxes are a part's value, as in `gun.shots`, the most that a type has."""
    if not (evaluator.blank and boxes):
        return BLANK_BOXES
    name = boxes.source.partition(".")[2]
    kinds = evaluator.rules.game.parts.values()
    holders = [kind.values for kind in kinds] + [
        each.values for kind in kinds for each in kind.types.values()
    ]
    given = (values[name].source for values in holders if name in values)
    counts = [int(source) for source in given if source.isdecimal()]
    return min(MOST_BLANK_BOXES, max([BLANK_BOXES, *counts]))


def _named_boxes(
    spec: CellSpec, given: int | None, level: int | None, evaluator: Evaluator, scope: Names
) -> Boxes:
    """Each track starts a line. A `given` number of crosses fills them in order."""
    try:
        tracks = scope["tracks"].in_cell(spec.track, scope)
    except Unknown:  # A blank sheet cannot tell which repeat it is.
        return (Box(),) * BLANK_BOXES
    boxes: list[Box] = []
    for track in tracks:
        crossed = crossed_on(track, scope, evaluator) if given is None else range(1, given + 1)
        run = addressed(track_boxes(track, crossed, evaluator), addresser_of_track(track, scope, evaluator))
        given = given and max(0, given - len(run))
        run = run if level is None else _of_level(run, track, level)
        boxes += [run[0]._replace(starts_run=True), *run[1:]] if boxes and run else run
    return tuple(boxes)


def _of_level(boxes: Boxes, track: Track, level: int) -> Boxes:
    return boxes[track.ends[level - 1] : track.ends[level]] if 0 < level < len(track.ends) else ()
