"""The chance of each level of a track, after some steps."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from math import sqrt
from typing import NamedTuple

from aidgen import limits, markup
from aidgen.formulas.formula import Names
from aidgen.formulas.values import FormulaError
from aidgen.odds.attempts import Moment, Stepper
from aidgen.odds.following import in_play, own_state, state_in_words, track_asked
from aidgen.odds.methods import CONFIDENCE, Method
from aidgen.odds.model import Answer, AnswerColumn, Line
from aidgen.odds.step_totals import dice_rolled
from aidgen.rules.damage_flow import Play
from aidgen.rules.rules import RuleScope
from aidgen.rules.schema.questions import Stepped
from aidgen.rules.tracks import Track
from aidgen.rules.views import span


class _Followed(NamedTuple):
    columns: list[AnswerColumn]
    after_each_step: list[dict[str, Fraction]]  # The chance of each column, by its key.
    start: str


def levels(
    question: Stepped, outer: RuleScope, lines: Sequence[tuple[str, Names]], method: Method
) -> Answer | None:
    """A line for each step or, with `each`, for each turn of that. None if the ship has no such track."""
    asked = ((label, turn, track_asked(question.track, outer, turn)) for label, turn in lines)
    followed = [
        (label, in_play(outer, track, partial(_follow, question, turn, method)))
        for label, turn, track in asked
        if track
    ]
    if not followed:
        return None
    first = followed[0][1]
    if question.each:
        return _answer(followed, [(label, each.after_each_step[-1]) for label, each in followed], "", method)
    rows = [(str(step), chances) for step, chances in enumerate(first.after_each_step[1:], 1)]
    return _answer(followed, rows, first.start, method)


def _answer(
    followed: list[tuple[str, _Followed]],
    rows: list[tuple[str, dict[str, Fraction]]],
    start: str,
    method: Method,
) -> Answer:
    by_key = {column.key: column for _, each in followed for column in each.columns}
    columns = sorted(by_key.values(), key=lambda column: column.key == "full")
    lines = (
        Line(label, tuple(chances.get(each.key, Fraction(0)) for each in columns)) for label, chances in rows
    )
    margin = Fraction(CONFIDENCE * sqrt(0.25 / method.trials)) if method.trials else Fraction(0)
    return Answer(tuple(columns), tuple(lines), start, method.trials, margin)


def _follow(question: Stepped, scope: Names, method: Method, play: Play) -> _Followed:
    start, stepper = own_state(play), Stepper(question.attempt, play, scope, method)
    steps = question.steps.count(scope, "steps", limits.DICE_TIMES_STEPS) if question.steps else 1
    dice = dice_rolled(question.attempt, stepper.at(Moment(start)), play)
    if dice * steps > limits.DICE_TIMES_STEPS:
        message = f"{dice:,} dice × {steps:,} steps is over the limit of {limits.DICE_TIMES_STEPS:,}"
        raise FormulaError(message, "ask for fewer dice or steps", "too-large")
    at_each_box = _columns(play.track, question.full)
    states, chances = method.start(start), []
    for step in range(steps + 1):
        states = stepper.step(states) if step else states
        reached = states.mapped(lambda state: at_each_box[min(play.crossed(state), len(at_each_box) - 1)].key)
        chances.append(reached.chances())
    return _Followed(list(dict.fromkeys(at_each_box)), chances, state_in_words(play, start))


def _columns(track: Track, full: str | None) -> list[AnswerColumn]:
    """The column for each number of crossed boxes."""
    if track.spec.to:
        columns = _number_columns(track)
    else:
        reached = map(track.level_at, range(track.furthest + 1))
        columns = [
            AnswerColumn(each.key, markup.plain(each.name), each.colour if each.number else "")
            for each in reached
        ]
    return [*columns[:-1], AnswerColumn("full", full, "black")] if full else columns


def _number_columns(track: Track) -> list[AnswerColumn]:
    """A column starts at each marked number or, if there are no marks, at every number."""
    numbers, marks = track.numbers, track.marks
    starts = [index for index, number in enumerate(numbers) if not index or not marks or number in marks]
    columns = []
    for start, stop in zip(starts, [*starts[1:], len(numbers)], strict=True):
        held, mark = numbers[start:stop], marks.get(numbers[start])
        columns += [
            AnswerColumn(str(held[0]), span(min(held), max(held)), mark.colour if mark else "")
        ] * len(held)
    return columns
