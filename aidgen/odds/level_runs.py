"""One run through a question's steps, noting where its tracks stand after each."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from aidgen import limits
from aidgen.formulas.values import FormulaError
from aidgen.odds.attempts import Stepper
from aidgen.odds.budget import TooMuchWork
from aidgen.odds.following import Subject, first_state, in_play, state_in_words
from aidgen.odds.level_columns import column_at_each_box
from aidgen.odds.methods import Method
from aidgen.odds.model import AnswerColumn
from aidgen.odds.plans import StepPlan
from aidgen.odds.spreads import Spread
from aidgen.odds.step_totals import dice_rolled
from aidgen.odds.steppers import stepper_for
from aidgen.rules.damage_flow import Play, State
from aidgen.rules.rules import outer_scope
from aidgen.rules.schema.questions import Stepped
from aidgen.rules.tracks import Track


class Followed(NamedTuple):
    """What came of one track."""

    columns: list[AnswerColumn]
    after_each_step: list[dict[str, Fraction]]  # The chance of each column, by its key.
    start: str
    exact: int  # How many of those, from the first, are exact.
    is_whole: bool  # False if the work ran out before the last step.


def followed(question: Stepped, plan: StepPlan, lines: Sequence[Subject], method: Method) -> list[Followed]:
    """These lines' tracks, through one run of the attempts in the first line's scope."""
    ship = outer_scope(lines[0].scope)[0]
    return in_play(ship, [line.track for line in lines], partial(_played, question, plan, lines, method))


def _played(
    question: Stepped, plan: StepPlan, lines: Sequence[Subject], method: Method, play: Play
) -> list[Followed]:
    scope = lines[0].scope
    start, stepper = first_state(play, question.start, scope), stepper_for(plan, play, scope, method)
    steps = question.steps.count(scope, "steps", limits.DICE_TIMES_STEPS) if question.steps else 1
    dice = dice_rolled(question.attempt, stepper.at_start(start), play)
    if dice * steps > limits.DICE_TIMES_STEPS:
        message = f"{dice:,} dice × {steps:,} steps is over the limit of {limits.DICE_TIMES_STEPS:,}"
        raise FormulaError(message, "ask for fewer dice or steps", "too-large")
    history = _history(stepper, start, steps, may_stop=not (method.trials or question.each))
    shown, is_whole = history[-1:] if question.each else history, len(history) > steps
    started, found = state_in_words(play, start), []
    for line in lines:
        columns = column_at_each_box(line.track, question.full)
        chances = [_chances(play, line.track, columns, states) for states in shown]
        exact = 0 if method.trials else len(chances)
        found.append(Followed(list(dict.fromkeys(columns)), chances, started, exact, is_whole))
    return found


def _history(stepper: Stepper[Any], start: State, steps: int, may_stop: bool) -> list[Spread[State]]:
    """The states at the start and after each step. With `may_stop`, only as far as the work allows."""
    history = [stepper.method.start(start)]
    try:
        for number in range(1, steps + 1):
            history.append(stepper.step(history[-1], number))
    except TooMuchWork:
        if not may_stop:
            raise
    return history


def _chances(
    play: Play, track: Track, columns: list[AnswerColumn], states: Spread[State]
) -> dict[str, Fraction]:
    return states.mapped(
        lambda state: columns[min(play.crossed(state, track), len(columns) - 1)].key
    ).chances()
