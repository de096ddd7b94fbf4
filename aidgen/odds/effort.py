"""Choosing the method: exact if the work allows, and otherwise a simulation."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from aidgen.odds.budget import WORK
from aidgen.odds.methods import Method
from aidgen.odds.simulated import SIMULATED_WORK, TRIALS, Simulated

T = TypeVar("T")
_REHEARSAL = 40  # A simulation is first tried at one part in this many, so that a refusal comes quickly.


class Effort(NamedTuple):
    """How much work may go into one answer."""

    exact: int = WORK  # With 0, every answer is simulated.
    trials: int = TRIALS
    simulated: int = SIMULATED_WORK

    def simulate(self, work: Callable[[Method], T]) -> T:
        """The work's result by simulation. Raises `TooMuchWork` if even that is too long."""
        if self.trials > _REHEARSAL:
            # Few trials share less of their work, so they are allowed more than their part.
            work(Simulated(self.trials // _REHEARSAL, 4 * self.simulated // _REHEARSAL))
        return work(Simulated(self.trials, self.simulated))


BRIEF = Effort(WORK // 100, 10, WORK // 20)  # Enough to meet a formula that fails.
