"""The two forms in which an attempt carries the tracks' states: one by one for trials, or else in bunches."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from functools import cache, partial
from itertools import groupby
from operator import attrgetter, itemgetter
from typing import Any

from aidgen.formulas.formula import Names
from aidgen.odds.attempts import Stepper
from aidgen.odds.budget import HIT
from aidgen.odds.bunches import Bunch, bunched, further_states, joined, sorted_by, unbunched
from aidgen.odds.crossings import Crossings
from aidgen.odds.methods import Method
from aidgen.odds.moments import Moments
from aidgen.odds.plans import StepPlan
from aidgen.odds.spreads import Spread, certain
from aidgen.odds.step_totals import Drawn
from aidgen.rules.damage_flow import Play, State
from aidgen.rules.row_steps import Inputs

_NO_TRACKS = Bunch({(): 1})


def stepper_for(plan: StepPlan, play: Play, scope: Names, method: Method) -> Stepper[Any]:
    """What makes this attempt by this method."""
    return (_TrialStepper if method.trials else _ExactStepper)(plan, play, scope, method)


class _TrialStepper(Stepper[State]):
    """Each trial rolls its own dice, so each state is carried on its own."""

    def __init__(self, plan: StepPlan, play: Play, scope: Names, method: Method) -> None:
        super().__init__(plan, play, scope, method)
        self._after = cache(lambda each: play.after(each[0], each[1].hit))

    def _packed(self, states: Spread[State]) -> Spread[State]:
        return states

    def _unpacked(self, carried: Spread[State]) -> Spread[State]:
        return carried

    def _state(self, carried: State) -> State:
        return carried

    def _crossed(self, totals: Spread[tuple[State, Drawn]]) -> Spread[State]:
        return self.rolls.settled(totals.mapped(self._after))

    def _read(self, key: str, totals: Spread[tuple[State, Drawn]], inputs: Inputs) -> Spread[State]:
        return self.rolls.read(key, inputs, totals.mapped(lambda each: (each[0], each[1].number)))


class _ExactStepper(Stepper[Bunch]):
    """A step's dice are rolled once for all the states that its formulas cannot tell apart."""

    def __init__(self, plan: StepPlan, play: Play, scope: Names, method: Method) -> None:
        super().__init__(plan, play, scope, method)
        self._crossings = Crossings(play, self.budget)
        self._level = cache(lambda state: play.track.level_at(play.crossed(state)))
        self._counted: dict[tuple[tuple[StepPlan, ...], Inputs], Spread[Inputs]] = {}

    def _packed(self, states: Spread[State]) -> Spread[Bunch]:
        return bunched(states)

    def _unpacked(self, carried: Spread[Bunch]) -> Spread[State]:
        return unbunched(carried, self.budget)

    def _state(self, carried: Bunch) -> State:
        return carried.sample

    def _view_of(self, plan: StepPlan) -> Callable[[State], Hashable]:
        return self._level if plan.track_reads == {"level"} else super()._view_of(plan)

    def _ready_for(self, plan: StepPlan, moments: Moments[Bunch]) -> Moments[Bunch]:
        if plan.track_reads:
            return sorted_by(moments, self._view_of(plan), self.budget)
        return joined(moments, self.budget)

    def _crossed(self, totals: Spread[tuple[Bunch, Drawn]]) -> Spread[Bunch]:
        hits = totals.mapped(lambda each: (each[0], each[1].hit))
        return bunched(self.rolls.settled(self._crossings.after(hits)))

    def _read(self, key: str, totals: Spread[tuple[Bunch, Drawn]], inputs: Inputs) -> Spread[Bunch]:
        self.budget.spend(HIT * further_states(bunch for bunch, _ in totals.ways))
        numbers: dict[tuple[State, int | None], int] = defaultdict(int)
        for (bunch, total), weight in totals.ways.items():
            for state, ways in bunch.ways.items():
                numbers[state, total.number] += weight * ways
        return bunched(self.rolls.read(key, inputs, Spread(numbers, totals.total)))

    def _in_order(self, plans: Sequence[StepPlan], moments: Moments[Bunch]) -> Moments[Bunch]:
        for ignores_tracks, run in groupby(plans, attrgetter("ignores_tracks")):
            if ignores_tracks:
                moments = joined(moments, self.budget).then(partial(self._count, tuple(run)), self.budget)
            else:
                moments = super()._in_order(tuple(run), moments)
        return moments

    def _count(self, plans: tuple[StepPlan, ...], moment: tuple[Bunch, Inputs]) -> Moments[Bunch]:
        """Steps that neither read nor change a track always come to the same, so they are followed once."""
        bunch, variables = moment
        if (plans, variables) not in self._counted:
            after = super()._in_order(plans, certain((_NO_TRACKS, variables)))
            self._counted[plans, variables] = after.mapped(itemgetter(1)).reduced()
        return self._counted[plans, variables].mapped(lambda counted: (bunch, counted))
