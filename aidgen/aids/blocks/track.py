"""Binding tracks to a ship: their boxes, labels and damage."""

from aidgen.aids.blocks.base import Block
from aidgen.aids.blocks.boxes import level_boxes, marks_of
from aidgen.aids.blocks.column import BlockColumn
from aidgen.aids.blocks.scales import Scale, scales_of
from aidgen.aids.blocks.track_groups import Groups
from aidgen.aids.blocks.track_looks import Compact, Levels, Lines, Rows, Stage, Strip
from aidgen.aids.evaluator import Evaluator
from aidgen.formulas.formula import Names
from aidgen.formulas.values import Unknown
from aidgen.rules.schema.blocks import TrackBlock
from aidgen.rules.scope import Scope
from aidgen.rules.tracks import Level, Track

LOOKS = {"levels": Levels, "lines": Lines, "groups": Groups, "rows": Rows}


def bind(spec: TrackBlock, scope: Names, evaluator: Evaluator) -> Block | None:
    """The ship's tracks of levels, and under them its number tracks."""
    tracks: list[Track] = spec.tracks(scope)
    taken = evaluator.damage(scope)
    scales = [
        Scale(each.label, each.numbers, taken.get(each.key, {}).get("now")) for each in tracks if each.spec.to
    ]
    blocks = _in_style(spec, _strips(tracks, spec, scope, evaluator))
    if scales:
        blocks.append(scales_of(tuple(scales)))
    return BlockColumn(blocks, closer=True) if len(blocks) > 1 else next(iter(blocks), None)


def _strips(tracks: list[Track], spec: TrackBlock, scope: Names, evaluator: Evaluator) -> list[Strip]:
    try:
        return [strip(each, spec, scope, evaluator) for each in tracks if not each.spec.to and each.boxes]
    except Unknown:
        raise evaluator.not_assumed(tracks[0].name) from None


def _in_style(spec: TrackBlock, strips: list[Strip]) -> list[Block]:
    if spec.style == "compact":
        return [Compact(strips)] if strips else []
    beside = tuple(each.name for each in strips), tuple(each.caption for each in strips)
    return [LOOKS[spec.style](each, beside) for each in strips]


def strip(track: Track, spec: TrackBlock, scope: Names, evaluator: Evaluator) -> Strip:
    """One track's boxes and words for this ship."""
    damage = evaluator.damage(scope).get(track.key, {})
    marks = marks_of(track, evaluator)

    def stage(level: Level) -> Stage:
        turn = Scope(spec.member_names((track, level)), scope)
        boxes = level_boxes(level, damage.get("worst", 0), evaluator, marks)
        label = evaluator.say(spec.label, turn) if spec.label else level.label
        caption = evaluator.say(spec.caption, turn) if spec.style != "lines" else ""
        rolls = level.roll.name if level.roll else ""
        effects = level.brief if spec.style in ("levels", "lines") else ""
        return Stage(boxes, label, caption, effects, rolls, level.changed)

    stages = tuple(stage(level) for level in track.levels if level.boxes)
    caption = (
        evaluator.say(spec.caption, Scope(spec.member_names((track,)), scope))
        if spec.style == "lines"
        else ""
    )
    return Strip(
        track.label, caption, stages, (track.patches or 0, damage.get("patched", 0), track.spec.repair.word)
    )
