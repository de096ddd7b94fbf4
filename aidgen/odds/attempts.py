"""An attempt, step by step: from a spread of the tracks' states to the spread that follows."""

from collections.abc import Callable, Hashable
from functools import cache, partial
from operator import itemgetter
from typing import Any

from aidgen.formulas.formula import Names
from aidgen.odds.budget import RUN
from aidgen.odds.methods import Method
from aidgen.odds.moments import Moment, added, changed, finished, forgetting, running_total
from aidgen.odds.names_in_play import InPlay
from aidgen.odds.plans import StepPlan
from aidgen.odds.spreads import K, Spread, certain, merged
from aidgen.odds.step_totals import Drawn, applies, drawn
from aidgen.odds.table_rolls import TableRolls
from aidgen.rules.damage_flow import Call, Pending, Play, State
from aidgen.rules.row_steps import Hit, Inputs
from aidgen.rules.tables import Table
from aidgen.rules.visible_names import STEP_NUMBER

_A_HIT = 4  # What crossing some boxes costs, in the budget's terms.
_A_PASS = 80  # What it costs to start on a spread, however small.
Moments = Spread[Moment]
Totals = Spread[tuple[State, Drawn]]


class Stepper:
    """Makes one question's attempt on one ship."""

    def __init__(self, plan: StepPlan, play: Play, scope: Names, method: Method) -> None:
        self.plan, self.play, self.scope, self.method = plan, play, scope, method
        self.rolls = TableRolls(play, method)
        self._crossed = cache(partial(_crossed, play))
        self._totals: dict[tuple[tuple[StepPlan, ...], Inputs], Moments] = {}

    def step(self, states: Spread[State], number: int = 1) -> Spread[State]:
        """The states after the attempt, as the question's step of this number."""
        variables = self._first_variables(number)
        after: Spread[State] = self._run(self.plan, _moments(states, variables)).mapped(itemgetter(0))
        return after

    def _first_variables(self, number: int) -> Inputs:
        return ((STEP_NUMBER, number),) if STEP_NUMBER in self.plan.reads else ()

    def at_start(self, state: State) -> Names:
        """What a formula sees before any step."""
        return self._at((state, self._first_variables(1)))

    def _at(self, moment: Moment) -> Names:
        return InPlay(moment[1], self.scope, self.play, moment[0])

    def _alike(self, plan: StepPlan) -> Callable[[Moment], Hashable]:
        """What gives all that a step's own formulas can tell of a moment."""
        seen = cache(lambda variables: tuple(each for each in variables if each[0] in plan.own_reads))
        if plan.reads_tracks:
            return lambda moment: (self, plan, seen(moment[1]), moment[0])
        return lambda moment: (self, plan, seen(moment[1]))

    def _parted(self, plan: StepPlan, moments: Moments, ask: Callable[[Names], Any]) -> dict[Any, Moments]:
        """The moments by their answers to a question that rolls no dice."""
        answers: dict[Hashable, Any] = {}
        alike = self._alike(plan)

        def answer(moment: Moment) -> Any:
            key = alike(moment)
            if key not in answers:
                self.method.budget.spend(RUN)
                answers[key] = ask(self._at(moment))
            return answers[key]

        self.method.budget.spend(_A_PASS + len(moments.ways) * 3)
        return moments.parted(answer)

    def _run(self, plan: StepPlan, moments: Moments) -> Moments:
        """One step, for each turn of its loop."""
        each = plan.step.each
        if each is None:
            return self._once(plan, moments)
        parts = self._parted(plan, moments, lambda scope: tuple(tuple(turn.items()) for turn in each(scope)))
        return merged(self._through(plan, part, turns) for turns, part in parts.items())

    def _through(self, plan: StepPlan, moments: Moments, turns: tuple[Inputs, ...]) -> Moments:
        for turn in turns:
            moments = self._once(plan, changed(moments, lambda variables, turn=turn: variables + turn))
            moments = changed(moments, itemgetter(slice(-len(turn))))
        return moments

    def _once(self, plan: StepPlan, moments: Moments) -> Moments:
        if not (plan.step.when or plan.step.possible):
            return self._made(plan, moments)
        parts = self._parted(plan, moments, partial(applies, plan.step))
        return merged(self._made(plan, part) if holds else part for holds, part in parts.items())

    def _made(self, plan: StepPlan, moments: Moments) -> Moments:
        totals = self.method.drawn(
            moments,
            lambda moment: drawn(plan.step, self._at(moment), self.play, plan.only_counts),
            self._alike(plan),
        )
        self.method.budget.spend(_A_PASS + _A_HIT * len(totals.ways))
        if plan.only_counts:
            add = cache(partial(added, plan))
            return totals.mapped(lambda each: (each[0][0], add(each[0][1], each[1].total)))
        kept = cache(partial(forgetting, plan.spent))
        if plan.within:
            counts = totals.mapped(lambda each: ((each[0][0], kept(each[0][1])), each[1].total))
            return self._repeated(counts, partial(self._in_order, plan))
        parts = totals.parted(lambda each: (kept(each[0][1]), each[1].inputs))
        return merged(
            _moments(self._acted(plan, part.mapped(lambda each: (each[0][0], each[1])), inputs), variables)
            for (variables, inputs), part in parts.items()
        )

    def _acted(self, plan: StepPlan, totals: Totals, inputs: Inputs) -> Spread[State]:
        """What the totals do to the tracks, where they share the table's inputs."""
        step = plan.step
        if not (step.repairs or step.table):
            return self.rolls.settled(totals.mapped(self._crossed))
        table = self.rolls.tables.get(step.table or "")
        if table and (step.result or not table.die):
            return self.rolls.settled(self._read(table, totals, inputs))
        counts = totals.mapped(lambda each: (each[0], each[1].total))
        if table is None:
            return self._repeated(counts, lambda states: states.mapped(self.play.repaired))
        calls = (Call(table.key, inputs),)
        return self._repeated(counts, lambda states: self.rolls.settled(_moments(states, calls)))

    def _read(self, table: Table, totals: Totals, inputs: Inputs) -> Spread[Pending]:
        def read(each: tuple[State, int | None]) -> Pending:
            state, number = each
            return (state, ()) if number is None else self.rolls.read(state, table, number, inputs)

        numbers = totals.mapped(lambda each: (each[0], each[1].number))
        found = self.method.drawn(numbers, read, lambda each: (self, table, inputs, each))
        return found.mapped(itemgetter(1))

    def _repeated(self, counts: Spread[tuple[K, int]], once: Callable[[Spread[K]], Spread[K]]) -> Spread[K]:
        """Does a thing to each outcome as many times as its count says. Those with most to do start first."""
        waiting = counts.parted(itemgetter(1))
        under_way: Spread[K] = Spread({}, counts.total)
        for left in range(max(waiting), -1, -1):
            if left in waiting:
                under_way = merged([under_way, waiting[left].mapped(itemgetter(0))])
            if left:
                self.method.budget.spend(_A_PASS + len(under_way.ways))
                under_way = once(under_way)
        return under_way

    def _in_order(self, holder: StepPlan, moments: Moments) -> Moments:
        """A step's own steps. A total that no later step reads is forgotten, so that moments merge."""
        for is_apart, plans in holder.runs:
            if is_apart and not self.method.trials:
                moments = moments.then(partial(self._beside_totals, plans), self.method.budget)
            else:
                moments = self._one_by_one(plans, moments)
        return moments

    def _beside_totals(self, plans: tuple[StepPlan, ...], moment: Moment) -> Moments:
        """Steps that neither read nor change a track are followed once, and not for each state."""
        state, variables = moment
        if (plans, variables) not in self._totals:
            self._totals[plans, variables] = self._one_by_one(plans, certain(((), variables))).reduced()
        ways, total = self._totals[plans, variables]
        return Spread({(state, after): count for (_, after), count in ways.items()}, total)

    def _one_by_one(self, plans: tuple[StepPlan, ...], moments: Moments) -> Moments:
        for plan in plans:
            if plan.only_counts:
                moments = changed(moments, running_total)
            moments = changed(self._run(plan, moments), partial(finished, plan))
        return moments


def _crossed(play: Play, each: tuple[State, Drawn]) -> Pending:
    state, total = each
    return play.after(state, Hit(total.tracks, total.total, total.box))


def _moments(states: Spread[State], beside: Any) -> Spread[tuple[State, Any]]:
    return Spread({(state, beside): ways for state, ways in states.ways.items()}, states.total)
