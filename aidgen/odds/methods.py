"""What a way of following chance must do, whether it is exact or a simulation."""

from collections.abc import Callable, Hashable
from typing import Protocol

from aidgen.odds.budget import Budget
from aidgen.odds.spreads import J, K, Spread


class Method(Protocol):
    """Rolls a step's dice for each outcome of a spread."""

    budget: Budget
    trials: int  # 0 if it is exact.

    def start(self, outcome: K) -> Spread[K]:
        """A spread in which this is certain."""

    def drawn(
        self, before: Spread[K], draw: Callable[[K], J], alike: Callable[[K], Hashable]
    ) -> Spread[tuple[K, J]]:
        """Each outcome beside what `draw` gives for it. Outcomes that are `alike` have the same chances."""
