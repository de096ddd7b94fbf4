"""The state of one track."""

from collections.abc import Iterable
from typing import NamedTuple


class Damage(NamedTuple):
    """The most boxes that a track has had crossed, and how many of those are repaired."""

    worst: int = 0
    patched: int = 0
    picked: tuple[int, ...] = ()  # The crossed boxes in order, unless they are simply the first ones.

    @classmethod
    def on(cls, boxes: Iterable[int]) -> "Damage":
        """Damage to just these boxes, counted from 1."""
        picked = tuple(sorted(set(boxes)))
        return cls(len(picked), 0, picked if picked and picked[-1] > len(picked) else ())

    @property
    def now(self) -> int:
        """How many boxes count as crossed."""
        return self.worst - self.patched

    @property
    def boxes(self) -> Iterable[int]:
        """The number of each box that has a cross."""
        return self.picked or range(1, self.worst + 1)
