"""Many states of the tracks carried as one outcome, for as long as nothing tells them apart."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from operator import itemgetter

from aidgen.odds.budget import Budget
from aidgen.odds.spreads import K, Spread
from aidgen.rules.damage_flow import State


class Bunch:
    """Some states with their ways. In a spread, the bunch's own ways multiply each of those."""

    __slots__ = ("sample", "ways")

    def __init__(self, ways: Mapping[State, int]) -> None:
        self.ways = ways
        self.sample = next(iter(ways))  # One state, to stand for them all.


def bunched(states: Spread[State]) -> Spread[Bunch]:
    """All the states as one bunch."""
    return Spread({Bunch(states.ways): 1}, states.total)


def unbunched(bunches: Spread[Bunch], budget: Budget) -> Spread[State]:
    """Each state on its own again."""
    if list(bunches.ways.values()) == [1]:
        return Spread(next(iter(bunches.ways)).ways, bunches.total)
    budget.spend(further_states(bunches.ways), bunches.total)
    found: dict[State, int] = defaultdict(int)
    for bunch, weight in bunches.ways.items():
        for state, ways in bunch.ways.items():
            found[state] += weight * ways
    return Spread(found, bunches.total)


def joined(outcomes: Spread[tuple[Bunch, K]], budget: Budget) -> Spread[tuple[Bunch, K]]:
    """Bunches that have the same thing beside them, as one."""
    if len({beside for _, beside in outcomes.ways}) == len(outcomes.ways):
        return outcomes
    found: dict[tuple[Bunch, K], int] = {}
    for beside, part in outcomes.parted(itemgetter(1)).items():
        if len(part.ways) == 1:
            found |= part.ways
        else:
            found[Bunch(unbunched(part.mapped(itemgetter(0)), budget).ways), beside] = 1
    return Spread(found, outcomes.total)


def sorted_by(
    outcomes: Spread[tuple[Bunch, K]], kind: Callable[[State], Hashable], budget: Budget
) -> Spread[tuple[Bunch, K]]:
    """One bunch for all the states of one kind that have the same thing beside them."""
    kinds_beside: dict[K, dict[Hashable, dict[State, int]]] = defaultdict(dict)
    for (bunch, beside), weight in outcomes.ways.items():
        kinds = kinds_beside[beside]
        for state, ways in bunch.ways.items():
            states = kinds.setdefault(kind(state), {})
            states[state] = states.get(state, 0) + weight * ways
    found = {
        (Bunch(states), beside): 1 for beside, kinds in kinds_beside.items() for states in kinds.values()
    }
    new_bunches = max(0, len(found) - len(outcomes.ways))  # The step that follows pays for those.
    budget.spend(further_states(bunch for bunch, _ in outcomes.ways) - new_bunches, outcomes.total)
    return Spread(found, outcomes.total)


def further_states(bunches: Iterable[Bunch]) -> int:
    """How many states there are beyond the first of each bunch, which is paid for with the bunch."""
    return sum(len(bunch.ways) - 1 for bunch in bunches)
