"""Exact odds: a step is run once for each way that its dice can fall."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, factorial, prod
from typing import Any

from aidgen.formulas.chance import rolling
from aidgen.odds.chains import Budget, Chain, Spread, certain, spread
from aidgen.odds.methods import RUN, J, K, endless_tables
from aidgen.rules.dice import sums


class Exact:
    """The `Method` that gives exact fractions."""

    trials = 0

    def __init__(self) -> None:
        self.budget = Budget()
        self._known: dict[Hashable, Spread[Any]] = {}
        self._chains: dict[Hashable, Chain[Any]] = {}

    def start(self, outcome: K) -> Spread[K]:
        """A spread in which this is certain."""
        return certain(outcome)

    def outcomes(self, work: Callable[[], K]) -> Spread[K]:
        """All that `work` can give."""
        found: dict[K, Fraction] = defaultdict(Fraction)
        waiting: list[_Picks] = [((), 1, 1)]
        while waiting:
            self.budget.spend(RUN)
            replay = _Replay(self, waiting)
            with rolling(replay):
                outcome = work()
            found[outcome] += Fraction(replay.ways, replay.total)
        return spread(found)

    def chain(self, step: Callable[[K], Spread[K]], is_done: Callable[[K], bool]) -> Chain[K]:
        """A chain that makes this step until it is done."""
        return Chain(lambda node: None if is_done(node) else step(node), self.budget)

    def drawn(
        self, before: Spread[K], draw: Callable[[K], J], alike: Callable[[K], Hashable]
    ) -> Spread[tuple[K, J]]:
        """Each outcome beside each thing that `draw` can give for it."""

        def beside(outcome: K) -> Spread[tuple[K, J]]:
            key = alike(outcome)
            if key not in self._known:
                self._known[key] = self.outcomes(lambda: draw(outcome))
            found = self._known[key]
            return Spread({(outcome, each): ways for each, ways in found.ways.items()}, found.total)

        return before.then(beside, self.budget)

    def settled(self, before: Spread[K], step: Callable[[K], K], is_done: Callable[[K], bool]) -> Spread[K]:
        """Loops, as when a table rerolls itself, are solved and not cut short."""
        if all(map(is_done, before.ways)):
            return before
        if step not in self._chains:
            self._chains[step] = self.chain(lambda node: self.outcomes(lambda: step(node)), is_done)
        chain = self._chains[step]

        def ending(outcome: K) -> Spread[K]:
            if (step, outcome) not in self._known:
                found = chain.ending(outcome)
                if not found.sure:
                    raise endless_tables()
                self._known[step, outcome] = spread(found.chances)
            return self._known[step, outcome]

        return before.then(ending, self.budget)


# The outcomes picked so far, and the chance of that as some ways in a total.
_Picks = tuple[tuple[Any, ...], int, int]


class _Replay:
    """One run. It repeats some earlier picks, and at each new one leaves the other outcomes waiting."""

    def __init__(self, exact: Exact, waiting: list[_Picks]) -> None:
        self.exact, self.waiting, self.made = exact, waiting, 0
        self.picks, self.ways, self.total = waiting.pop()

    def _next(self, options: Callable[[], Mapping[K, int]]) -> K:
        if self.made == len(self.picks):
            ways = options()
            self.exact.budget.spend(len(ways))
            total = self.total * sum(ways.values())
            self.waiting += (
                ((*self.picks, each), self.ways * count, total) for each, count in ways.items() if count
            )
            self.picks, self.ways, self.total = self.waiting.pop()
        self.made += 1
        return self.picks[self.made - 1]  # type: ignore[no-any-return]

    def pick(self, ways: Mapping[K, int]) -> K:
        return self._next(lambda: ways)

    def total_of(self, times: int, roll: Callable[[], int]) -> int:
        return self._next(lambda: self._sums(times, self.exact.outcomes(roll)).ways)

    def _sums(self, times: int, one: Spread[int]) -> Spread[int]:
        found = certain(0)
        for _ in range(times):
            found = found.then(lambda so_far: one.mapped(so_far.__add__), self.exact.budget)
        return found

    def dice(self, count: int, faces: int) -> int:
        return self._next(lambda: self._dice(count, faces))

    def _dice(self, count: int, faces: int) -> dict[int, int]:
        self.exact.budget.spend(count**2 * faces // 2)
        return dict(enumerate(sums(count, faces)))

    def each_die(self, count: int, faces: int) -> tuple[int, ...]:
        return self._next(lambda: self._hands(count, faces))

    def _hands(self, count: int, faces: int) -> dict[tuple[int, ...], int]:
        self.exact.budget.spend(RUN * comb(count + faces - 1, count))
        return _hands(count, faces)

    def retried(self, roll: Callable[[], K | None]) -> K | None:
        return self._next(lambda: self._successful(roll))

    def _successful(self, roll: Callable[[], K | None]) -> Mapping[K | None, int]:
        ways = self.exact.outcomes(roll).ways
        return {outcome: count for outcome, count in ways.items() if outcome is not None} or {None: 1}


@lru_cache(maxsize=16)
def _hands(count: int, faces: int) -> dict[tuple[int, ...], int]:
    """Each set of faces that the dice can show, highest first, and in how many orders."""
    hands = combinations_with_replacement(range(faces, 0, -1), count)
    return {hand: factorial(count) // prod(map(factorial, Counter(hand).values())) for hand in hands}
