"""Simulated odds, for questions that have too many outcomes to follow them all."""

import random
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress
from fractions import Fraction
from functools import partial
from itertools import accumulate
from math import sqrt
from typing import Any, NamedTuple

from aidgen.formulas.chance import rolling
from aidgen.odds.budget import RUN, WORK, Budget, TooMuchWork
from aidgen.odds.exact import all_outcomes, successful
from aidgen.odds.spreads import J, K, Spread

TRIALS = 4_000
SIMULATED_WORK = 8 * WORK
SEED = 0
_CONFIDENCE = 1.96  # Standard errors that hold the truth nineteen times in twenty.
_RETRIES = 20  # Before the results that can apply are worked out in place of rolling for them.
_OFTEN = 16  # Draws, before it is worth trying to work out all that a draw can give.


def margin(deviation: float, trials: int) -> Fraction:
    """How near the truth the mean of some trials is, nineteen times in twenty."""
    return Fraction(_CONFIDENCE * deviation / sqrt(trials)) if trials else Fraction(0)


class _Wheel(NamedTuple):
    """All that a draw can give, and the running total of their chances."""

    outcomes: list[Any]
    edges: list[float]


class Simulated:
    """Rolls the dice for each of many trials. A spread's ways are then counts of trials."""

    def __init__(self, trials: int = TRIALS, work: int = SIMULATED_WORK) -> None:
        self.trials, self.budget = trials, Budget(work)
        self._dice = _Dice(self.budget)
        self._wheels: dict[Hashable, _Wheel] = {}
        self._draws: dict[Hashable, int] = {}

    def start(self, outcome: K) -> Spread[K]:
        """Every trial at this outcome."""
        return Spread({outcome: self.trials}, self.trials)

    def drawn(
        self, before: Spread[K], draw: Callable[[K], J], alike: Callable[[K], Hashable]
    ) -> Spread[tuple[K, J]]:
        """Each trial beside what `draw` gave for it."""
        found: dict[tuple[K, J], int] = defaultdict(int)
        chance = self._dice.random
        self.budget.spend(3 * len(before.ways) + sum(before.ways.values()))
        with rolling(self._dice):
            for outcome, trials in before.ways.items():
                key = alike(outcome)
                wheel = self._wheels.get(key) or self._new_wheel(key, partial(draw, outcome), trials)
                if wheel is None:
                    self.budget.spend(RUN * trials)
                    for _ in range(trials):
                        found[outcome, draw(outcome)] += 1
                elif len(wheel.outcomes) == 1:
                    found[outcome, wheel.outcomes[0]] += trials
                else:
                    for _ in range(trials):
                        found[outcome, wheel.outcomes[bisect_right(wheel.edges, chance())]] += 1
        return Spread(found, before.total)

    def _new_wheel(self, key: Hashable, draw: Callable[[], Any], trials: int) -> _Wheel | None:
        """Whenever a draw's count doubles, tries to list all that it can give, with as much work again."""
        before = self._draws.get(key, 0)
        draws = self._draws[key] = before + trials
        if draws < _OFTEN or draws.bit_length() == before.bit_length():
            return None
        allowed = Budget(RUN * draws)
        with suppress(TooMuchWork):
            ways, total = all_outcomes(draw, allowed)
            self._wheels[key] = _Wheel(list(ways), [each / total for each in accumulate(ways.values())])
        self.budget.spend(RUN * draws - max(0, allowed.left))
        return self._wheels.get(key)


class _Dice:
    """Only `random()` is used, since Python promises that its numbers alone stay the same for a seed."""

    def __init__(self, budget: Budget) -> None:
        self.random, self.budget = random.Random(SEED).random, budget

    def pick(self, ways: Mapping[K, int]) -> K:
        left = sum(ways.values()) * int(self.random() * 2**53) >> 53
        for outcome, count in ways.items():
            left -= count
            if left < 0:
                return outcome
        raise AssertionError("there was nothing to pick")

    def total_of(self, times: int, roll: Callable[[], int]) -> int:
        self.budget.spend(times * RUN // 4)
        return sum(roll() for _ in range(times))

    def dice(self, count: int, faces: int) -> int:
        return sum(self._rolled(count, faces))

    def each_die(self, count: int, faces: int) -> tuple[int, ...]:
        return tuple(sorted(self._rolled(count, faces), reverse=True))

    def kept(self, count: int, faces: int, ranks: range) -> int:
        return sum(self.each_die(count, faces)[ranks.start : ranks.stop])

    def _rolled(self, count: int, faces: int) -> list[int]:
        self.budget.spend(count)
        return [1 + int(self.random() * faces) for _ in range(count)]

    def retried(self, roll: Callable[[], K | None]) -> K | None:
        for _ in range(_RETRIES):
            outcome = roll()
            if outcome is not None:
                return outcome
            self.budget.spend(RUN)
        return self.pick(successful(roll, self.budget))
