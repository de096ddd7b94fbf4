"""The mean number of steps until a track is in some state."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cache, partial
from statistics import pstdev
from typing import Any, NamedTuple

from aidgen.formulas.formula import Names
from aidgen.odds.attempts import Stepper
from aidgen.odds.budget import WORK, TooMuchWork
from aidgen.odds.chains import Chain
from aidgen.odds.effort import Effort
from aidgen.odds.exact import Exact
from aidgen.odds.following import Subject, common_start, first_state, in_play, state_in_words
from aidgen.odds.methods import Method
from aidgen.odds.model import Answer, AnswerColumn, Line
from aidgen.odds.plans import StepPlan
from aidgen.odds.simulated import margin
from aidgen.odds.spreads import Spread, certain, counted
from aidgen.odds.steppers import stepper_for
from aidgen.rules.damage_flow import Play, State
from aidgen.rules.rules import RuleScope
from aidgen.rules.schema.questions import MeanQuestion

IsDone = Callable[[State], bool]
_A_STEP = 1000  # What a simulation's step costs beside its trials, in the budget's terms.


class _Mean(NamedTuple):
    steps: Fraction | None  # None if it may never end.
    margin: Fraction = Fraction(0)
    start: str = ""


def means(question: MeanQuestion, outer: RuleScope, asked: Sequence[Subject], effort: Effort) -> Answer:
    """A line for each turn of the question's loop."""
    plan = StepPlan(question.attempt)

    def by(method: Method) -> Answer:
        found = [
            in_play(outer, [line.track], partial(_mean, question, plan, line.scope, method)) for line in asked
        ]
        return _answer([line.label for line in asked], found, method.trials)

    with suppress(TooMuchWork):
        return by(Exact(effort.exact))
    return effort.simulate(by)


def _answer(labels: list[str], found: list[_Mean], trials: int) -> Answer:
    lines = (Line(label, (mean.steps,), bool(trials)) for label, mean in zip(labels, found, strict=True))
    start = common_start(mean.start for mean in found)
    widest = max((mean.margin for mean in found), default=Fraction(0))
    return Answer((AnswerColumn("mean", "Mean"),), tuple(lines), start, trials, widest)


def _mean(question: MeanQuestion, plan: StepPlan, scope: Names, method: Method, play: Play) -> _Mean:
    stepper = stepper_for(plan, play, scope, method)

    @cache
    def is_done(state: State) -> bool:
        return bool(question.until(stepper.at_start(state)))

    start = first_state(play, question.start, scope)
    starts = method.start(start)
    if question.given:
        rolled = stepper.rolls.rolled(question.given, (), starts)
        starts = counted((state, ways) for state, ways in rolled.ways.items() if not is_done(state))
    mean = (
        _by_trials(stepper, starts, is_done) if method.trials else _Mean(_exactly(stepper, starts, is_done))
    )
    return mean._replace(start="" if question.start else state_in_words(play, start))


def _exactly(stepper: Stepper[Any], starts: Spread[State], is_done: IsDone) -> Fraction | None:
    def step(state: State) -> Spread[State] | None:
        return None if is_done(state) else stepper.step(certain(state)).reduced()

    return Chain(step, stepper.budget).mean_steps(starts)


def _by_trials(stepper: Stepper[Any], states: Spread[State], is_done: IsDone) -> _Mean:
    """Goes on until every trial is done, or one is seen to be stuck for good, or the budget is spent."""
    lengths: list[int] = []
    steps = 0
    while states.ways:
        parts = states.parted(is_done)
        if True in parts:
            lengths += [steps] * sum(parts[True].ways.values())
        if False not in parts:
            break
        states, steps = stepper.step(parts[False]), steps + 1
        stepper.budget.spend(_A_STEP)
        is_overdue = steps >= 16 and steps.bit_count() == 1  # After 16 steps, 32, 64 and so on.
        if is_overdue and _may_never_end(stepper, max(states.ways, key=states.ways.__getitem__), is_done):
            return _Mean(None)
    if not lengths:
        return _Mean(Fraction(0))
    return _Mean(Fraction(sum(lengths), len(lengths)), margin(pstdev(lengths), len(lengths)))


def _may_never_end(stepper: Stepper[Any], state: State, is_done: IsDone) -> bool:
    """A trial that is stuck has few states left, so a little exact work can show it."""
    exact = Exact(WORK // 100)
    with suppress(TooMuchWork):
        from_there = stepper_for(stepper.plan, stepper.play, stepper.scope, exact)
        return _exactly(from_there, certain(state), is_done) is None
    return False
