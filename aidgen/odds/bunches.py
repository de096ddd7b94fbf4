"""Many states of the tracks carried as one outcome, for as long as nothing tells them apart."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from operator import itemgetter

from aidgen.odds.budget import Budget
from aidgen.odds.spreads import K, Spread
from aidgen.rules.damage_flow import State


@dataclass(frozen=True, eq=False, slots=True)
class Bunch:
    """Some states with their ways. In a spread, the bunch's own ways multiply each of those."""

    ways: Mapping[State, int]

    @property
    def sample(self) -> State:
        """One state, to stand for them all."""
        return next(iter(self.ways))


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


def split(
    outcomes: Spread[tuple[Bunch, K]], kind: Callable[[State], Hashable], budget: Budget
) -> Spread[tuple[Bunch, K]]:
    """In place of each bunch, one for its states of each kind."""
    found = {
        (Bunch(part.ways), beside): weight
        for (bunch, beside), weight in outcomes.ways.items()
        for part in Spread(bunch.ways).parted(kind).values()
    }
    budget.spend(further_states(bunch for bunch, _ in found))
    return Spread(found, outcomes.total)


def further_states(bunches: Iterable[Bunch]) -> int:
    """How many states there are beyond the first of each bunch, which is paid for with the bunch."""
    return sum(len(bunch.ways) - 1 for bunch in bunches)
