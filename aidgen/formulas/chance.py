"""Dice in formulas. Whoever works out odds says how a roll's result is chosen, and nobody else may roll."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Protocol, TypeVar

from aidgen.formulas.values import FormulaError

K = TypeVar("K", bound=Hashable)


class Chance(Protocol):
    """Chooses results: every one in turn for exact odds, or one at random for a simulation."""

    def pick(self, ways: Mapping[K, int]) -> K:
        """One outcome, given in how many equally likely ways each comes about."""

    def total_of(self, times: int, roll: Callable[[], int]) -> int:
        """The sum of making a roll afresh this many times."""

    def dice(self, count: int, faces: int) -> int:
        """The sum of some dice."""

    def each_die(self, count: int, faces: int) -> tuple[int, ...]:
        """What each of some dice shows, highest first."""

    def kept(self, count: int, faces: int, ranks: range) -> int:
        """The sum of those of some dice that have these ranks, where the highest die has rank 0."""

    def retried(self, roll: Callable[[], K | None]) -> K | None:
        """Makes a roll again until it gives something. None if it never can."""


_chance: ContextVar[Chance | None] = ContextVar("chance", default=None)


@contextmanager
def rolling(chance: Chance) -> Iterator[None]:
    """Lets the formulas that run within it roll dice."""
    before = _chance.set(chance)
    try:
        yield
    finally:
        _chance.reset(before)


def current_chance() -> Chance:
    """Whoever is choosing results now."""
    chance = _chance.get()
    if chance is None:
        raise FormulaError("no dice are rolled here", "list the result of the roll, or ask under `odds`")
    return chance
