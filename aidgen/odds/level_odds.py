"""The chance of each level of a track after some steps: exactly for each line that allows it."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from typing import Any

from aidgen.formulas.formula import Names
from aidgen.odds.budget import TooMuchWork
from aidgen.odds.effort import Effort
from aidgen.odds.exact import Exact
from aidgen.odds.following import Subject, subjects
from aidgen.odds.level_columns import merged_columns
from aidgen.odds.level_runs import Followed, followed
from aidgen.odds.model import Answer, AnswerColumn, Line
from aidgen.odds.plans import StepPlan
from aidgen.odds.simulated import margin
from aidgen.problems import InputError
from aidgen.rules.references import formulas
from aidgen.rules.rules import outer_scope
from aidgen.rules.schema.questions import Stepped
from aidgen.rules.scope import Scope
from aidgen.rules.sharing import Shared
from aidgen.rules.views import View

_MOST_SHARES = 8  # Each line may use its share of the exact work, and at least one part in this many.
_MOST_SIMULATIONS = 4  # Lines that are simulated one by one share the work of this many.


class LevelOdds:
    """Answers one question, for one ship after another."""

    def __init__(self, question: Stepped, effort: Effort) -> None:
        self.question, self.effort, self.plan = question, effort, StepPlan(question.attempt)
        self._variables = question.each.variables if question.each else ()
        own = (*question.settings, *question.values, *self._variables)
        read = self._read_by("track", "start", "steps", "attempt")
        self._figures = [name for name in own if name in read]
        self._shared = Shared(self._exact_line)
        self._exact = Exact(0)  # For the line in hand.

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
        """Those lines that the work allows, by their places."""
        work = self.effort.exact
        found, share = {}, work // min(len(asked), _MOST_SHARES)
        for index, line in enumerate(asked):
            allowed = min(share, work)
            self._exact, plain = Exact(allowed), self._in_figures(line.scope)
            result = self._exact_line(line.scope) if plain is None else self._shared(plain)
            if result:
                found[index] = result
            work -= allowed - max(0, self._exact.budget.left)
        return found

    def _in_figures(self, scope: Names) -> Names | None:
        """A line's scope with its values worked out, so that lines which come to the same figures share work.

        None if a value fails, as it may where no step reads it, or is one of the ship's own tracks or rows.
        """
        ship, variables = outer_scope(scope)
        try:
            figures = {name: scope[name] for name in self._figures}
        except InputError:
            return None
        if any(map(_is_bound, figures.values())):
            return None
        return Scope(
            {"attacker": variables["attacker"], **figures} if "attacker" in variables else figures, ship
        )

    def _exact_line(self, scope: Names) -> Followed | None:
        line = subjects(self.question.track, outer_scope(scope)[0], [("", scope)])
        try:
            return followed(self.question, self.plan, line, self._exact)[0]
        except TooMuchWork:
            return None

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
        if self.question.start or not self.plan.step.acts or self.plan.any_step("repairs"):
            return False
        own_to_a_line = ("level", "crossed", *self._variables)
        if not self._read_by("steps", "values", "attempt").isdisjoint(own_to_a_line):
            return False
        return all(line.track.part is None for line in asked)


def _continued(exact: Followed, simulated: Followed) -> Followed:
    """The steps that were followed exactly, and then the rest as simulated."""
    steps = exact.after_each_step + simulated.after_each_step[exact.exact :]
    return simulated._replace(after_each_step=steps, exact=exact.exact)


def _is_bound(value: Any) -> bool:
    return isinstance(value, View) or (
        isinstance(value, tuple) and any(isinstance(each, View) for each in value)
    )


def _answer(runs: list[Followed], labels: list[str] | None, trials: int) -> Answer:
    columns = merged_columns(each.columns for each in runs)
    if labels:
        lines = [_line(label, each, 0, columns) for label, each in zip(labels, runs, strict=True)]
    else:
        lines = [_line(str(step), runs[0], step, columns) for step in range(1, len(runs[0].after_each_step))]
    starts = {each.start for each in runs}
    start = starts.pop() if len(starts) == 1 else ""
    return Answer(tuple(columns), tuple(lines), start, trials, margin(0.5, trials))


def _line(label: str, run: Followed, step: int, columns: list[AnswerColumn]) -> Line:
    chances = run.after_each_step[step]
    return Line(label, tuple(chances.get(each.key, Fraction(0)) for each in columns), step >= run.exact)
