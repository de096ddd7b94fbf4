"""The mean number of steps until a track is in some state."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from math import sqrt
from statistics import pstdev
from typing import NamedTuple

from aidgen import limits
from aidgen.formulas.formula import Names
from aidgen.odds.attempts import Moment, Stepper
from aidgen.odds.chains import Spread, certain, counted
from aidgen.odds.exact import Exact
from aidgen.odds.following import in_play, own_state, state_in_words, track_asked
from aidgen.odds.methods import CONFIDENCE, Method
from aidgen.odds.model import Answer, AnswerColumn, Line
from aidgen.rules.damage_flow import Call, Play, State
from aidgen.rules.damage_taken import Damage
from aidgen.rules.rules import RuleScope
from aidgen.rules.schema.questions import MeanQuestion


class _Mean(NamedTuple):
    steps: Fraction | None  # None if it may never end.
    margin: Fraction = Fraction(0)
    start: str = ""


def means(
    question: MeanQuestion, outer: RuleScope, lines: Sequence[tuple[str, Names]], method: Method
) -> Answer | None:
    """None if the ship has no such track."""
    asked = [(label, turn, track_asked(question.track, outer, turn)) for label, turn in lines]
    found = [
        (label, in_play(outer, track, partial(_mean, question, turn, method)))
        for label, turn, track in asked
        if track
    ]
    if asked and not found:
        return None
    return _answer(found, method)


def _answer(found: list[tuple[str, _Mean]], method: Method) -> Answer:
    lines = tuple(Line(label, (mean.steps,)) for label, mean in found)
    starts, margin = (
        {mean.start for _, mean in found},
        max((mean.margin for _, mean in found), default=Fraction(0)),
    )
    return Answer(
        (AnswerColumn("mean", "Mean"),),
        lines,
        starts.pop() if len(starts) == 1 else "",
        method.trials,
        margin,
    )


def _mean(question: MeanQuestion, scope: Names, method: Method, play: Play) -> _Mean:
    stepper = Stepper(question.attempt, play, scope, method)

    def is_done(state: State) -> bool:
        return bool(question.until(stepper.at(Moment(state))))

    own = play.state({}) if question.start else own_state(play)
    start = own
    if question.start:
        crossed = question.start.count(scope, "boxes", limits.BOXES)
        start = play.with_damage(own, Damage(min(crossed, play.track.furthest)))
    starts = method.start(start)
    if question.given:
        call = Call(question.given)
        rolled = stepper.rolls.settled(starts.mapped(lambda state: (state, (call,))))
        starts = counted((state, ways) for state, ways in rolled.ways.items() if not is_done(state))
    mean = (
        _exactly(stepper, starts, is_done, method)
        if isinstance(method, Exact)
        else _by_trials(stepper, starts, is_done)
    )
    return mean._replace(start=state_in_words(play, own))


def _exactly(
    stepper: Stepper, starts: Spread[State], is_done: Callable[[State], bool], exact: Exact
) -> _Mean:
    chain = exact.chain(lambda state: stepper.step(certain(state)).reduced(), is_done)
    endings = [(chance, chain.ending(state)) for state, chance in starts.chances().items()]
    if not all(ending.sure for _, ending in endings):
        return _Mean(None)
    return _Mean(sum((chance * ending.steps for chance, ending in endings), Fraction(0)))


def _by_trials(stepper: Stepper, states: Spread[State], is_done: Callable[[State], bool]) -> _Mean:
    """Goes on until every trial is done, or one is seen to be stuck for good, or the budget is spent."""
    lengths: list[int] = []
    steps = 0
    while states.ways:
        parts = states.parted(is_done)
        lengths += [steps] * sum(parts[True].ways.values()) if True in parts else []
        if False not in parts:
            break
        states, steps = stepper.step(parts[False]), steps + 1
        stepper.method.budget.spend(1000)
        if states.ways == parts[False].ways and _is_stuck(stepper, next(iter(states.ways))):
            return _Mean(None)
    return _mean_of(lengths)


def _is_stuck(stepper: Stepper, state: State) -> bool:
    exact = Stepper(stepper.attempt, stepper.play, stepper.scope, Exact())
    return list(exact.step(certain(state)).ways) == [state]


def _mean_of(lengths: list[int]) -> _Mean:
    if not lengths:
        return _Mean(Fraction(0))
    return _Mean(
        Fraction(sum(lengths), len(lengths)), Fraction(CONFIDENCE * pstdev(lengths) / sqrt(len(lengths)))
    )
