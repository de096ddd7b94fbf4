"""An attempt, step by step: from a spread of the tracks' states to the spread that follows."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from functools import cache, partial
from operator import itemgetter
from typing import Any, Generic

from aidgen.formulas.formula import Names
from aidgen.odds.budget import HIT, PASS, RUN
from aidgen.odds.methods import Method
from aidgen.odds.moments import (
    Moments,
    added,
    changed,
    finished,
    forgetting,
    with_running_total,
    with_variables,
    without_last,
)
from aidgen.odds.names_in_play import InPlay
from aidgen.odds.plans import StepPlan
from aidgen.odds.spreads import K, Spread, merged, paired, repeated
from aidgen.odds.step_totals import Drawn, applies, drawn
from aidgen.odds.table_rolls import TableRolls
from aidgen.rules.damage_flow import Play, State
from aidgen.rules.row_steps import Inputs
from aidgen.rules.visible_names import STEP_NUMBER


class Stepper(ABC, Generic[K]):
    """Makes one question's attempt on one ship. `K` is the form in which it carries the tracks' states."""

    def __init__(self, plan: StepPlan, play: Play, scope: Names, method: Method) -> None:
        self.plan, self.play, self.scope, self.method = plan, play, scope, method
        self.budget, self.rolls = method.budget, TableRolls(play, method)
        self._alike = cache(self._likeness)

    @abstractmethod
    def _packed(self, states: Spread[State]) -> Spread[K]:
        """The states in the form in which they are carried."""

    @abstractmethod
    def _unpacked(self, carried: Spread[K]) -> Spread[State]:
        """The states themselves."""

    @abstractmethod
    def _state(self, carried: K) -> State:
        """The state that a step's formulas see."""

    @abstractmethod
    def _crossed(self, totals: Spread[tuple[K, Drawn]]) -> Spread[K]:
        """The states once these totals are crossed, and any rolls that this calls for are made."""

    @abstractmethod
    def _read(self, key: str, totals: Spread[tuple[K, Drawn]], inputs: Inputs) -> Spread[K]:
        """The states once these totals' numbers are read on a table."""

    def _ready_for(self, plan: StepPlan, moments: Moments[K]) -> Moments[K]:
        """The moments in a form that this step's formulas can be asked about."""
        return moments

    def _view_of(self, plan: StepPlan) -> Callable[[State], Hashable]:
        """What gives all that a step which reads the tracks can tell of a state."""
        return lambda state: state

    def step(self, states: Spread[State], number: int = 1) -> Spread[State]:
        """The states after the attempt, as the question's step of this number."""
        after = self._run(self.plan, paired(self._packed(states), self._first_variables(number)))
        return self._unpacked(after.mapped(itemgetter(0)))

    def at_start(self, state: State) -> Names:
        """What a formula sees before any step."""
        return InPlay(self._first_variables(1), self.scope, self.play, state)

    def _first_variables(self, number: int) -> Inputs:
        return ((STEP_NUMBER, number),) if STEP_NUMBER in self.plan.reads else ()

    def _at(self, moment: tuple[K, Inputs]) -> Names:
        return InPlay(moment[1], self.scope, self.play, self._state(moment[0]))

    def _likeness(self, plan: StepPlan) -> Callable[[tuple[K, Inputs]], Hashable]:
        """A function that gives the same for two moments if a step's own formulas cannot tell them apart."""
        seen = cache(lambda variables: tuple(each for each in variables if each[0] in plan.own_reads))
        if plan.track_reads:
            view = self._view_of(plan)
            return lambda moment: (self, plan, seen(moment[1]), view(self._state(moment[0])))
        return lambda moment: (self, plan, seen(moment[1]))

    def _parted(
        self, plan: StepPlan, moments: Moments[K], ask: Callable[[Names], Any]
    ) -> dict[Any, Moments[K]]:
        """The moments by their answers to a question that rolls no dice."""
        answers: dict[Hashable, Any] = {}
        alike = self._alike(plan)

        def answer(moment: tuple[K, Inputs]) -> Any:
            key = alike(moment)
            if key not in answers:
                self.budget.spend(RUN)
                answers[key] = ask(self._at(moment))
            return answers[key]

        self.budget.spend(PASS + len(moments.ways) * 3)
        return moments.parted(answer)

    def _run(self, plan: StepPlan, moments: Moments[K]) -> Moments[K]:
        """One step, for each turn of its loop."""
        each = plan.step.each
        if each is None:
            return self._once(plan, moments)
        moments = self._ready_for(plan, moments)
        parts = self._parted(plan, moments, lambda scope: tuple(tuple(turn.items()) for turn in each(scope)))
        return merged(self._through(plan, part, turns) for turns, part in parts.items())

    def _through(self, plan: StepPlan, moments: Moments[K], turns: tuple[Inputs, ...]) -> Moments[K]:
        for turn in turns:
            moments = without_last(self._once(plan, with_variables(moments, turn)), len(turn))
        return moments

    def _once(self, plan: StepPlan, moments: Moments[K]) -> Moments[K]:
        moments = self._ready_for(plan, moments)
        if not (plan.step.when or plan.step.possible):
            return self._made(plan, moments)
        parts = self._parted(plan, moments, partial(applies, plan.step))
        return merged(self._made(plan, part) if holds else part for holds, part in parts.items())

    def _made(self, plan: StepPlan, moments: Moments[K]) -> Moments[K]:
        """A step whose conditions hold: its dice are rolled, and its totals counted or acted on."""
        totals = self.method.drawn(
            moments,
            lambda moment: drawn(plan.step, self._at(moment), self.play, plan.only_counts),
            self._alike(plan),
        )
        self.budget.spend(PASS + HIT * len(totals.ways))
        if plan.only_counts:
            add = cache(partial(added, plan))
            return totals.mapped(lambda each: (each[0][0], add(each[0][1], each[1].total)))
        kept = cache(partial(forgetting, plan.spent))
        if plan.within:
            counts = totals.mapped(lambda each: ((each[0][0], kept(each[0][1])), each[1].total))
            return repeated(counts, partial(self._in_order, plan.within), self.budget)
        parts = totals.parted(lambda each: (kept(each[0][1]), each[1].inputs))
        return merged(
            paired(self._acted(plan, part.mapped(lambda each: (each[0][0], each[1])), inputs), variables)
            for (variables, inputs), part in parts.items()
        )

    def _acted(self, plan: StepPlan, totals: Spread[tuple[K, Drawn]], inputs: Inputs) -> Spread[K]:
        """What the totals do to the tracks, where they share the table's inputs."""
        step, key = plan.step, plan.step.table
        if step.repairs:
            return self._as_often_as(totals, lambda states: states.mapped(self.play.repaired))
        if key is None:
            return self._crossed(totals)
        if step.result or not self.rolls.tables[key].die:
            return self._read(key, totals, inputs)
        return self._as_often_as(totals, partial(self.rolls.rolled, key, inputs))

    def _as_often_as(
        self, totals: Spread[tuple[K, Drawn]], once: Callable[[Spread[State]], Spread[State]]
    ) -> Spread[K]:
        def again(carried: Spread[K]) -> Spread[K]:
            states = self._unpacked(carried)
            self.budget.spend(max(0, len(states.ways) - len(carried.ways)))  # `repeated` pays for the rest.
            return self._packed(once(states))

        return repeated(totals.mapped(lambda each: (each[0], each[1].total)), again, self.budget)

    def _in_order(self, plans: Sequence[StepPlan], moments: Moments[K]) -> Moments[K]:
        """One step after another. A total that no later step reads is forgotten, so that moments merge."""
        for plan in plans:
            if plan.only_counts:
                moments = with_running_total(moments)
            moments = changed(self._run(plan, moments), partial(finished, plan))
        return moments
