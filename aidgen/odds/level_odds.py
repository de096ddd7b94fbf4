"""The chance of each level of a track after some steps: exactly for each line that allows it."""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from aidgen.formulas.formula import Names
from aidgen.formulas.values import exact_forms
from aidgen.odds.budget import TooMuchWork
from aidgen.odds.effort import Effort
from aidgen.odds.exact import Exact
from aidgen.odds.following import Subject, common_start, subjects
from aidgen.odds.level_columns import merged_columns
from aidgen.odds.level_runs import Followed, followed
from aidgen.odds.model import Answer, AnswerColumn, Line
from aidgen.odds.plans import StepPlan
from aidgen.odds.simulated import margin
from aidgen.problems import InputError
from aidgen.rules.references import formulas
from aidgen.rules.rules import outer_scope
from aidgen.rules.schema.questions import ATTACKER, Stepped
from aidgen.rules.scope import Scope
from aidgen.rules.sharing import Shared
from aidgen.rules.views import View

_MOST_SHARES = 8  # Each line may use its share of the exact work, and at least one part in this many.
_MOST_SIMULATIONS = 4  # Lines that are simulated one by one share the work of this many.
_WIDEST = 0.5  # The standard deviation of an even chance, which is the largest that a chance has.
_ALLOWED = (
    "(work allowed)"  # A name in a line's scope, so that only lines with the same allowance are shared.
)


class _Tried(NamedTuple):
    """What came of following one line exactly."""

    run: Followed | None  # None if it took more work than it was allowed.
    work: int


class LevelOdds:
    """Answers one question, for one ship after another."""

    def __init__(self, question: Stepped, effort: Effort) -> None:
        self.question, self.effort, self.plan = question, effort, StepPlan(question.attempt)
        self._variables = question.each.variables if question.each else ()
        own = (*question.settings, *question.values, *self._variables)
        read = self._read_by("track", "start", "steps", "attempt")
        self._own_names = [name for name in own if name in read]
        self._shared = Shared(self._tried)

    def _read_by(self, *keys: str) -> set[str]:
        written = (each for path, each, _ in formulas(self.question) if path[0] in keys)
        return {reference[0] for each in written for reference in each.references}

    def answer(self, asked: Sequence[Subject]) -> Answer:
        """A line for each step or, with `each`, for each turn of that."""
        found = self._exactly(asked)
        rest = {
            index: line for index, line in enumerate(asked) if not (index in found and found[index].is_whole)
        }
        for index, run in self._simulated(rest).items():
            found[index] = _continued(found[index], run) if index in found else run
        labels = [line.label for line in asked] if self.question.each else None
        return _answer(
            [found[index] for index in range(len(asked))], labels, self.effort.trials if rest else 0
        )

    def _exactly(self, asked: Sequence[Subject]) -> dict[int, Followed]:
        """Those lines that the work allows, by their places.

        A line that was followed for an earlier ship costs what it cost then, so other ships change nothing.
        """
        left, share = self.effort.exact, self.effort.exact // min(len(asked), _MOST_SHARES)
        found: dict[int, Followed] = {}
        by_figures: dict[Hashable, Followed | None] = {}
        for index, line in enumerate(asked):
            figures = self._figures_of(line.scope)
            key = index if figures is None else exact_forms(tuple(figures.values()))
            if key not in by_figures and left >= 0:
                by_figures[key], work = self._exact_line(line.scope, figures, share)
                left -= work
            if run := by_figures.get(key):
                found[index] = run
        return found

    def _figures_of(self, scope: Names) -> dict[str, Any] | None:
        """The question's own names that a line reads, worked out. Lines that agree on them share work.

        None if one fails, as it may where no step reads it, or is one of the ship's own tracks or rows.
        """
        try:
            figures = {name: scope[name] for name in self._own_names}
        except InputError:
            return None
        return None if any(map(_belongs_to_a_ship, figures.values())) else figures

    def _exact_line(self, scope: Names, figures: dict[str, Any] | None, allowed: int) -> _Tried:
        if figures is None:
            return self._tried(Scope({_ALLOWED: allowed}, scope))
        ship, variables = outer_scope(scope)
        attacker = {ATTACKER: variables[ATTACKER]} if ATTACKER in variables else {}
        return self._shared(Scope({**attacker, **figures, _ALLOWED: allowed}, ship))

    def _tried(self, scope: Names) -> _Tried:
        line = subjects(self.question.track, outer_scope(scope)[0], [("", scope)])
        exact, run = Exact(scope[_ALLOWED]), None
        with suppress(TooMuchWork):
            (run,) = followed(self.question, self.plan, line, exact)
        return _Tried(run, scope[_ALLOWED] - max(0, exact.budget.left))

    def _simulated(self, lines: dict[int, Subject]) -> dict[int, Followed]:
        """These lines by simulation, under the same places."""
        effort, run = self.effort, partial(followed, self.question, self.plan)
        if len(lines) > 1 and self._differ_only_in_track(list(lines.values())):
            return dict(zip(lines, effort.simulate(partial(run, list(lines.values()))), strict=True))
        found, work = {}, effort.simulated * _MOST_SIMULATIONS // max(len(lines), _MOST_SIMULATIONS)
        share = effort._replace(simulated=work)
        for index, line in lines.items():
            (found[index],) = share.simulate(partial(run, [line]))
        return found

    def _differ_only_in_track(self, asked: Sequence[Subject]) -> bool:
        """Whether the same things happen on every line, so that one simulation serves them all."""
        if self.question.start or not self.plan.step.acts or self.plan.repairs:
            return False
        own_to_a_line = ("level", "crossed", *self._variables)
        if not self._read_by("steps", "values", "attempt").isdisjoint(own_to_a_line):
            return False
        return all(line.track.part is None for line in asked)


def _continued(exact: Followed, simulated: Followed) -> Followed:
    """The steps that were followed exactly, and then the rest as simulated."""
    steps = exact.after_each_step + simulated.after_each_step[exact.exact :]
    return simulated._replace(after_each_step=steps, exact=exact.exact)


def _belongs_to_a_ship(value: Any) -> bool:
    return isinstance(value, View) or (
        isinstance(value, tuple) and any(isinstance(each, View) for each in value)
    )


def _answer(runs: list[Followed], labels: list[str] | None, trials: int) -> Answer:
    columns = merged_columns(each.columns for each in runs)
    if labels:
        lines = [_line(label, each, 0, columns) for label, each in zip(labels, runs, strict=True)]
    else:
        lines = [_line(str(step), runs[0], step, columns) for step in range(1, len(runs[0].after_each_step))]
    start = common_start(each.start for each in runs)
    return Answer(tuple(columns), tuple(lines), start, trials, margin(_WIDEST, trials))


def _line(label: str, run: Followed, step: int, columns: list[AnswerColumn]) -> Line:
    chances = run.after_each_step[step]
    return Line(label, tuple(chances.get(each.key, Fraction(0)) for each in columns), step >= run.exact)
