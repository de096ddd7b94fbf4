"""Exact odds: a step is run once for each way that its dice can fall."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Mapping
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, factorial, lcm, prod
from typing import Any

from aidgen.formulas.chance import rolling
from aidgen.odds.budget import RUN, WORK, Budget
from aidgen.odds.spreads import J, K, Spread, certain
from aidgen.rules.dice import sums


class Exact:
    """The `Method` that gives exact fractions."""

    trials = 0

    def __init__(self, work: int = WORK) -> None:
        self.budget = Budget(work)
        self._known: dict[Hashable, Spread[Any]] = {}

    def start(self, outcome: K) -> Spread[K]:
        """A spread in which this is certain."""
        return certain(outcome)

    def drawn(
        self, before: Spread[K], draw: Callable[[K], J], alike: Callable[[K], Hashable]
    ) -> Spread[tuple[K, J]]:
        """Each outcome beside each thing that `draw` can give for it."""

        def outcomes(outcome: K) -> Spread[J]:
            key = alike(outcome)
            if key not in self._known:
                self._known[key] = all_outcomes(lambda: draw(outcome), self.budget)
            return self._known[key]

        return before.beside(outcomes, self.budget)


def all_outcomes(work: Callable[[], K], budget: Budget) -> Spread[K]:
    """All that `work` can give, however its dice fall."""
    replay, runs = _Replay(budget), []
    with rolling(replay):
        while replay.waiting:
            budget.spend(RUN)
            replay.restart()
            runs.append((work(), replay.ways, replay.total))
    common = lcm(*{total for _, _, total in runs})
    found: dict[K, int] = defaultdict(int)
    for outcome, ways, total in runs:
        found[outcome] += ways * (common // total)
    return Spread(found, common).reduced()


def successful(roll: Callable[[], K | None], budget: Budget) -> Mapping[K | None, int]:
    """The ways of each outcome of a roll that is made again until it gives one. None if it never can."""
    ways = all_outcomes(roll, budget).ways
    return {outcome: count for outcome, count in ways.items() if outcome is not None} or {None: 1}


class _Replay:
    """Each run repeats some earlier picks, and at each new one leaves the other outcomes waiting."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        # For each run still to make: its picks so far, and their chance as some ways in a total.
        self.waiting: list[tuple[tuple[Any, ...], int, int]] = [((), 1, 1)]

    def restart(self) -> None:
        self.picks, self.ways, self.total = self.waiting.pop()
        self.made = 0

    def _next(self, options: Callable[[], Mapping[K, int]]) -> K:
        if self.made == len(self.picks):
            ways = options()
            self.budget.spend(len(ways))
            total = self.total * sum(ways.values())
            self.waiting += [
                ((*self.picks, each), self.ways * count, total) for each, count in ways.items() if count
            ]
            self.picks, self.ways, self.total = self.waiting.pop()
            self.budget.require(RUN * len(self.waiting))
        self.made += 1
        return self.picks[self.made - 1]  # type: ignore[no-any-return]

    def pick(self, ways: Mapping[K, int]) -> K:
        return self._next(lambda: ways)

    def total_of(self, times: int, roll: Callable[[], int]) -> int:
        return self._next(lambda: self._sums(times, all_outcomes(roll, self.budget)).ways) if times else 0

    def _sums(self, times: int, one: Spread[int]) -> Spread[int]:
        found = certain(0)
        for _ in range(times):
            found = found.then(lambda so_far: one.mapped(so_far.__add__), self.budget)
        return found

    def dice(self, count: int, faces: int) -> int:
        return self._next(lambda: self._dice(count, faces))

    def _dice(self, count: int, faces: int) -> dict[int, int]:
        self.budget.spend(count**2 * faces // 2)
        return dict(enumerate(sums(count, faces)))

    def each_die(self, count: int, faces: int) -> tuple[int, ...]:
        return self._next(lambda: self._hands(count, faces))

    def _hands(self, count: int, faces: int) -> dict[tuple[int, ...], int]:
        self.budget.require(RUN * comb(count + faces - 1, count))
        return _hands(count, faces)

    def kept(self, count: int, faces: int, ranks: range) -> int:
        return self._next(lambda: self._kept(count, faces, ranks))

    def _kept(self, count: int, faces: int, ranks: range) -> dict[int, int]:
        self.budget.spend(faces**2 * count * ranks.stop * len(ranks) // 8)
        return _kept(count, faces, ranks)

    def retried(self, roll: Callable[[], K | None]) -> K | None:
        return self._next(lambda: successful(roll, self.budget))


@lru_cache(maxsize=64)
def _kept(count: int, faces: int, ranks: range) -> dict[int, int]:
    """The ways of each sum, by choosing how many dice show each face in turn, from the highest down."""
    found: dict[int, int] = defaultdict(int)
    under_way = {(0, 0): 1}  # By how many dice show a higher face, and the sum so far.
    for face in range(faces, 0, -1):
        following: dict[tuple[int, int], int] = defaultdict(int)
        for (higher, total), ways in under_way.items():
            for placed in range(higher, count + 1):
                more = face * len(range(max(higher, ranks.start), min(placed, ranks.stop)))
                orders = ways * comb(count - higher, placed - higher)
                if placed >= ranks.stop:
                    found[total + more] += orders * (face - 1) ** (count - placed)
                else:
                    following[placed, total + more] += orders
        under_way = following
    return dict(found)


@lru_cache(maxsize=16)
def _hands(count: int, faces: int) -> dict[tuple[int, ...], int]:
    """Each set of faces that the dice can show, highest first, and in how many orders."""
    hands = combinations_with_replacement(range(faces, 0, -1), count)
    return {hand: factorial(count) // prod(map(factorial, Counter(hand).values())) for hand in hands}
