"""Exact arithmetic on chances, as whole numbers of equally likely ways."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from fractions import Fraction
from math import gcd, lcm
from operator import itemgetter
from typing import Generic, NamedTuple, TypeVar

from aidgen.odds.budget import PASS, Budget

K = TypeVar("K", bound=Hashable)
J = TypeVar("J", bound=Hashable)


class Spread(NamedTuple, Generic[K]):
    """In how many of `total` equally likely ways each outcome comes about. Whole numbers keep it quick."""

    ways: Mapping[K, int]
    total: int = 1

    def chances(self) -> dict[K, Fraction]:
        """Each outcome's chance as a fraction."""
        return {outcome: Fraction(ways, self.total) for outcome, ways in self.ways.items()}

    def then(self, step: "Callable[[K], Spread[J]]", budget: Budget) -> "Spread[J]":
        """The outcomes of following each of these by a further step."""
        steps, total = self._weighed(step, budget)
        found: dict[J, int] = defaultdict(int)
        for _, ways, after in steps:
            for outcome, further in after.items():
                found[outcome] += ways * further
        return Spread(found, total)

    def beside(self, step: "Callable[[K], Spread[J]]", budget: Budget) -> "Spread[tuple[K, J]]":
        """Each of these outcomes beside each that a further step gives for it."""
        steps, total = self._weighed(step, budget)
        found = {(own, each): ways * more for own, ways, after in steps for each, more in after.items()}
        return Spread(found, total)

    def _weighed(
        self, step: "Callable[[K], Spread[J]]", budget: Budget
    ) -> tuple[list[tuple[K, int, Mapping[J, int]]], int]:
        """Each outcome, its ways and those of what follows it, all over one total, which comes last."""
        steps = [(outcome, ways, step(outcome)) for outcome, ways in self.ways.items()]
        common = lcm(*{after.total for _, _, after in steps})
        budget.spend(sum(3 + len(after.ways) for _, _, after in steps), self.total, common)
        weighed = [(outcome, ways * (common // after.total), after.ways) for outcome, ways, after in steps]
        return weighed, self.total * common

    def mapped(self, change: Callable[[K], J]) -> "Spread[J]":
        """The outcomes after a change that leaves nothing to chance."""
        found: dict[J, int] = defaultdict(int)
        for outcome, ways in self.ways.items():
            found[change(outcome)] += ways
        return Spread(found, self.total)

    def parted(self, kind: Callable[[K], J]) -> "dict[J, Spread[K]]":
        """The outcomes of each kind, each part keeping its share of the whole."""
        found: dict[J, dict[K, int]] = defaultdict(dict)
        for outcome, ways in self.ways.items():
            found[kind(outcome)][outcome] = ways
        return {key: Spread(ways, self.total) for key, ways in found.items()}

    def reduced(self) -> "Spread[K]":
        """The same chances in the smallest whole numbers."""
        common = gcd(self.total, *self.ways.values())
        if common == 1:
            return self
        return Spread({outcome: ways // common for outcome, ways in self.ways.items()}, self.total // common)


def merged(parts: Iterable[Spread[K]]) -> Spread[K]:
    """Parts of one whole, each with its share of the ways, put together again."""
    parts = [part for part in parts if part.ways]
    if len(parts) == 1:
        return parts[0]
    total = lcm(*(part.total for part in parts))
    found: dict[K, int] = defaultdict(int)
    for part in parts:
        scale = total // part.total
        for outcome, ways in part.ways.items():
            found[outcome] += ways * scale
    return Spread(found, total)


def repeated(
    counts: Spread[tuple[K, int]], once: Callable[[Spread[K]], Spread[K]], budget: Budget
) -> Spread[K]:
    """Does a thing to each outcome as many times as its count says. Those with most to do start first."""
    waiting = counts.parted(itemgetter(1))
    under_way: Spread[K] = Spread({}, counts.total)
    for left in range(max(waiting), -1, -1):
        if left in waiting:
            under_way = merged([under_way, waiting[left].mapped(itemgetter(0))])
        if left:
            budget.spend(PASS + len(under_way.ways))
            under_way = once(under_way)
    return under_way


def paired(outcomes: Spread[K], other: J) -> Spread[tuple[K, J]]:
    """Each outcome with the same thing beside it."""
    return Spread({(outcome, other): ways for outcome, ways in outcomes.ways.items()}, outcomes.total)


def certain(outcome: K) -> Spread[K]:
    """A spread with one outcome."""
    return Spread({outcome: 1})


def counted(ways: Iterable[tuple[K, int]]) -> Spread[K]:
    """A spread from each outcome's ways. An outcome may come several times."""
    found: dict[K, int] = defaultdict(int)
    for outcome, count in ways:
        if count:
            found[outcome] += count
    return Spread(found, sum(found.values()))
