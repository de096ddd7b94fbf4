"""The chance of each level of a track, after some steps."""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from aidgen import limits
from aidgen.formulas.values import FormulaError
from aidgen.odds.attempts import Stepper
from aidgen.odds.budget import TooMuchWork
from aidgen.odds.effort import Effort
from aidgen.odds.exact import Exact
from aidgen.odds.following import Subject, in_play, own_state, state_in_words
from aidgen.odds.level_columns import column_at_each_box, merged_columns
from aidgen.odds.methods import Method
from aidgen.odds.model import Answer, AnswerColumn, Line
from aidgen.odds.plans import StepPlan
from aidgen.odds.simulated import margin
from aidgen.odds.spreads import Spread
from aidgen.odds.step_totals import dice_rolled
from aidgen.rules.damage_flow import Play, State
from aidgen.rules.references import formulas
from aidgen.rules.rules import RuleScope
from aidgen.rules.schema.questions import Stepped
from aidgen.rules.tracks import Track

_MOST_SHARES = 8  # Each line may use its share of the exact work, and at least one part in this many.


class _Followed(NamedTuple):
    columns: list[AnswerColumn]
    after_each_step: list[dict[str, Fraction]]  # The chance of each column, by its key.
    start: str
    simulated: bool


def levels(question: Stepped, outer: RuleScope, asked: Sequence[Subject], effort: Effort) -> Answer:
    """A line for each step or, with `each`, for each turn of that."""
    asking = _Asking(question, outer, StepPlan(question.attempt))
    found = asking.exactly(asked, effort.exact)
    rest = {index: line for index, line in enumerate(asked) if index not in found}
    found |= asking.simulated(rest, effort)
    labels = [line.label for line in asked] if question.each else None
    return _answer([found[index] for index in range(len(asked))], labels, effort.trials if rest else 0)


def _answer(followed: list[_Followed], labels: list[str] | None, trials: int) -> Answer:
    columns = merged_columns(each.columns for each in followed)
    if labels:
        lines = [_line(label, each, -1, columns) for label, each in zip(labels, followed, strict=True)]
    else:
        steps = range(1, len(followed[0].after_each_step))
        lines = [_line(str(step), followed[0], step, columns) for step in steps]
    starts = {each.start for each in followed}
    start = starts.pop() if len(starts) == 1 else ""
    return Answer(tuple(columns), tuple(lines), start, trials, margin(0.5, trials))


def _line(label: str, followed: _Followed, step: int, columns: list[AnswerColumn]) -> Line:
    chances = followed.after_each_step[step]
    return Line(label, tuple(chances.get(each.key, Fraction(0)) for each in columns), followed.simulated)


class _Asking(NamedTuple):
    question: Stepped
    outer: RuleScope
    plan: StepPlan

    def exactly(self, asked: Sequence[Subject], work: int) -> dict[int, _Followed]:
        """Those lines that the work allows, by their places."""
        found, share = {}, work // min(len(asked), _MOST_SHARES)
        for index, line in enumerate(asked):
            exact = Exact(min(share, work))
            with suppress(TooMuchWork):
                (found[index],) = self.followed([line], exact)
            work -= min(share, work) - max(0, exact.budget.left)
        return found

    def simulated(self, lines: dict[int, Subject], effort: Effort) -> dict[int, _Followed]:
        """These lines by simulation, under the same places."""
        if len(lines) > 1 and self.is_same_for_each(list(lines.values())):
            return dict(
                zip(lines, effort.simulate(partial(self.followed, list(lines.values()))), strict=True)
            )
        found = {}
        for index, line in lines.items():
            share = effort._replace(simulated=effort.simulated // min(len(lines), _MOST_SHARES))
            (found[index],) = share.simulate(partial(self.followed, [line]))
        return found

    def is_same_for_each(self, asked: Sequence[Subject]) -> bool:
        """Whether the lines differ only in the track that they report, so that one simulation serves all."""
        question, plan = self.question, self.plan
        if not (question.each and plan.step.acts) or plan.any_step("repairs"):
            return False
        others = (each for path, each, _ in formulas(question) if path[0] in ("steps", "values"))
        read = plan.reads.union(reference[0] for each in others for reference in each.references)
        reads_its_line = not read.isdisjoint(("level", "crossed", *question.each.variables))
        return not reads_its_line and all(line.track.part is None for line in asked)

    def followed(self, lines: Sequence[Subject], method: Method) -> list[_Followed]:
        """These lines, through one run of the attempts."""
        return in_play(self.outer, [line.track for line in lines], partial(self._played, lines, method))

    def _played(self, lines: Sequence[Subject], method: Method, play: Play) -> list[_Followed]:
        question, scope = self.question, lines[0].scope
        start, stepper = own_state(play), Stepper(self.plan, play, scope, method)
        steps = question.steps.count(scope, "steps", limits.DICE_TIMES_STEPS) if question.steps else 1
        dice = dice_rolled(question.attempt, stepper.at_start(start), play)
        if dice * steps > limits.DICE_TIMES_STEPS:
            message = f"{dice:,} dice × {steps:,} steps is over the limit of {limits.DICE_TIMES_STEPS:,}"
            raise FormulaError(message, "ask for fewer dice or steps", "too-large")
        history = [method.start(start)]
        for number in range(1, steps + 1):
            history.append(stepper.step(history[-1], number))
        shown = history[-1:] if question.each else history
        return [self._reported(play, line.track, shown, start, bool(method.trials)) for line in lines]

    def _reported(
        self, play: Play, track: Track, history: list[Spread[State]], start: State, simulated: bool
    ) -> _Followed:
        columns = column_at_each_box(track, self.question.full)

        def column(state: State) -> str:
            return columns[min(play.crossed(state, track), len(columns) - 1)].key

        chances = [states.mapped(column).chances() for states in history]
        return _Followed(list(dict.fromkeys(columns)), chances, state_in_words(play, start), simulated)
