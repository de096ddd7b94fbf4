"""Simulated odds, for questions that have too many outcomes to follow them all."""

import random
from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from operator import itemgetter

from aidgen.formulas.chance import rolling
from aidgen.odds.chains import WORK, Budget, Spread, merged
from aidgen.odds.methods import RUN, J, K, endless_tables

TRIALS = 4_000
_MOST_RETRIES = 200


class Simulated:
    """Rolls the dice for each of many trials. A spread's ways are then counts of trials."""

    def __init__(self, trials: int = TRIALS) -> None:
        self.trials, self.budget = trials, Budget(20 * WORK)
        self._dice = _Dice()

    def start(self, outcome: K) -> Spread[K]:
        """Every trial at this outcome."""
        return Spread({outcome: self.trials}, self.trials)

    def drawn(
        self, before: Spread[K], draw: Callable[[K], J], alike: Callable[[K], Hashable]
    ) -> Spread[tuple[K, J]]:
        """Each trial beside what `draw` gave for it."""
        found: dict[tuple[K, J], int] = defaultdict(int)
        with rolling(self._dice):
            for outcome, trials in before.ways.items():
                rolls = self._dice.rolls
                first = draw(outcome)
                rolled = self._dice.rolls - rolls
                self.budget.spend((RUN + rolled) * (trials if rolled else 1))
                found[outcome, first] += 1 if rolled else trials
                for _ in range(trials - 1 if rolled else 0):
                    found[outcome, draw(outcome)] += 1
        return Spread(found, before.total)

    def settled(self, before: Spread[K], step: Callable[[K], K], is_done: Callable[[K], bool]) -> Spread[K]:
        """Each trial goes on until it is done."""
        done = []
        for _ in range(10 * _MOST_RETRIES):
            parts = before.parted(is_done)
            done += [parts[True]] if True in parts else []
            if False not in parts:
                return merged(done)
            before = self.drawn(parts[False], step, id).mapped(itemgetter(1))
        raise endless_tables()


class _Dice:
    """Only `random()` is used, since Python promises that its numbers alone stay the same for a seed."""

    def __init__(self) -> None:
        self._random, self.rolls = random.Random(0).random, 0

    def pick(self, ways: Mapping[K, int]) -> K:
        self.rolls += 1
        left = sum(ways.values()) * int(self._random() * 2**53) >> 53
        for outcome, count in ways.items():
            left -= count
            if left < 0:
                return outcome
        raise AssertionError("there was nothing to pick")

    def total_of(self, times: int, roll: Callable[[], int]) -> int:
        return sum(roll() for _ in range(times))

    def dice(self, count: int, faces: int) -> int:
        return sum(self.each_die(count, faces))

    def each_die(self, count: int, faces: int) -> tuple[int, ...]:
        self.rolls += count
        return tuple(sorted((1 + int(self._random() * faces) for _ in range(count)), reverse=True))

    def retried(self, roll: Callable[[], K | None]) -> K | None:
        tries = (roll() for _ in range(_MOST_RETRIES))
        return next((outcome for outcome in tries if outcome is not None), None)
