"""What each hit does to each state of one ship's tracks, worked out once."""

from collections import defaultdict
from collections.abc import Iterable

from aidgen.odds.budget import HIT, Budget
from aidgen.odds.bunches import Bunch, further_states
from aidgen.odds.spreads import Spread
from aidgen.rules.damage_flow import Pending, Play, State
from aidgen.rules.row_steps import Hit


class Crossings:
    """Crosses boxes in whole bunches of states."""

    def __init__(self, play: Play, budget: Budget) -> None:
        self.play, self.budget = play, budget
        # Each result has a number, its place in `_results`, since ways add up quicker under numbers.
        self._results: list[Pending] = []
        self._numbers: dict[Pending, int] = {}
        self._known: dict[Hit, dict[State, int]] = defaultdict(dict)

    def after(self, hits: Spread[tuple[Bunch, Hit]]) -> Spread[Pending]:
        """Each state after its bunch's hit, with the rolls that the hit calls for."""
        states = further_states(bunch for bunch, _ in hits.ways)
        self.budget.spend(states, hits.total)
        self.budget.spend(states * HIT)
        found: dict[int, int] = defaultdict(int)
        for (bunch, hit), weight in sorted(hits.ways.items(), key=lambda each: each[0][1].amount):
            known = self._known[hit]
            if not known.keys() >= bunch.ways.keys():
                self._learn(hit, [state for state in bunch.ways if state not in known])
            for state, ways in bunch.ways.items():
                found[known[state]] += weight * ways
        return Spread({self._results[number]: ways for number, ways in found.items()}, hits.total)

    def _learn(self, hit: Hit, states: Iterable[State]) -> None:
        """A hit of five boxes is one of four and then one of one, unless the four call for a roll."""
        known, one_box = self._known[hit], Hit(hit.tracks, 1)
        after_one = self._known[one_box]
        one_less = {} if hit.box else self._known.get(Hit(hit.tracks, int(hit.amount) - 1), {})
        for state in states:
            nearly, calls = self._results[one_less[state]] if state in one_less else (None, ())
            if nearly is None or calls:
                known[state] = self._number_after(state, hit)
                continue
            if nearly not in after_one:
                after_one[nearly] = self._number_after(nearly, one_box)
            known[state] = after_one[nearly]

    def _number_after(self, state: State, hit: Hit) -> int:
        result = self.play.after(state, hit)
        if result not in self._numbers:
            self._numbers[result] = len(self._results)
            self._results.append(result)
        return self._numbers[result]
