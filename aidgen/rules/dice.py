"""Exact chances of dice tests."""

from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import ceil, comb
from typing import NamedTuple

from aidgen.files.scalars import Number


class Test(NamedTuple):
    """The dice's sum must reach `target`; or, in a pool, `need` of the dice must each reach it."""

    dice: int
    die: int
    target: Number
    need: int | None = None
    always_fails: int = 0  # A natural roll of this or less fails, whatever the modifier.
    rerolls: int = 0

    def least_roll(self, modifier: Number) -> int:
        """The lowest natural roll that passes."""
        return max(ceil(self.target - modifier), self.always_fails + 1)

    def passes(self, modifier: Number = 0) -> tuple[Fraction, ...]:
        """The chance that exactly 0, 1, 2... dice each reach the target."""
        return _passes(self.dice, self.die, self.least_roll(modifier))

    def in_words(self, modifier: Number = 0) -> str:
        """What the dice must show, such as "5+" or, for a pool, "2 at 5+"."""
        lowest, highest = (self.dice, self.dice * self.die) if self.need is None else (1, self.die)
        least = max(lowest, self.least_roll(modifier))
        shown = str(least) if least == highest else f"{least}+"
        return shown if self.need is None else f"{self.need} at {shown}"

    def chance(self, modifier: Number = 0) -> Fraction:
        """The chance of passing."""
        return _chance(self, self.least_roll(modifier))

    def successes(self, tries: int, modifier: Number = 0) -> dict[int, int]:
        """In how many equally likely ways 0, 1, 2... of so many tries succeed."""
        return _successes(tries, self.chance(modifier))


@lru_cache(maxsize=1024)
def _chance(test: Test, least: int) -> Fraction:
    if test.need is None:
        at_one_try = Fraction(sum(sums(test.dice, test.die)[least:]), test.die**test.dice)
    else:
        at_one_try = sum(_passes(test.dice, test.die, least)[test.need :], Fraction(0))
    return 1 - (1 - at_one_try) ** (1 + test.rerolls)


@lru_cache(maxsize=1024)
def _successes(tries: int, chance: Fraction) -> dict[int, int]:
    good, bad = chance.numerator, chance.denominator - chance.numerator
    ways = {count: comb(tries, count) * good**count * bad ** (tries - count) for count in range(tries + 1)}
    return {count: each for count, each in ways.items() if each}


def dice_in_words(dice: int, die: int) -> str:
    """Such as "d10" or "2d6"."""
    return f"d{die}" if dice == 1 else f"{dice}d{die}"


@lru_cache(maxsize=1024)
def _passes(dice: int, die: int, least: int) -> tuple[Fraction, ...]:
    good = max(0, die - least + 1)
    ways = (comb(dice, count) * good**count * (die - good) ** (dice - count) for count in range(dice + 1))
    return tuple(Fraction(count, die**dice) for count in ways)


@lru_cache(maxsize=256)
def sums(dice: int, die: int) -> tuple[int, ...]:
    """In how many ways the dice make each total, from 0 up."""
    ways = [1]
    for _ in range(dice):
        running = list(accumulate(ways + [0] * die, initial=0))
        ways = [running[total] - running[max(0, total - die)] for total in range(len(ways) + die)]
    return tuple(ways)
