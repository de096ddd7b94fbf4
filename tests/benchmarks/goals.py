"""A goal: a bound on one case's figure, or on the ratio of two."""

from dataclasses import dataclass
from typing import Literal

from tests.benchmarks.timing import Case

Measure = Literal["seconds", "cpu", "memory", "size"]
MB = 1_000_000


def shown(value: float | None, measure: Measure) -> str:
    if value is None:
        return ""
    if measure in ("seconds", "cpu"):
        return f"{value:.{3 if value < 1 else 2}f} s"
    return f"{value / MB:,.{2 if value < 10 * MB else 0}f} MB"


@dataclass(frozen=True)
class Goal:
    work: str
    case: Case
    bound: float
    over: Case | None = None  # What the figure is divided by.
    measure: Measure = "seconds"
    at_least: bool = False

    @property
    def cases(self) -> list[Case]:
        return [self.case, self.over] if self.over else [self.case]

    @property
    def figure(self) -> float | None:
        top, bottom = self.case.median(self.measure), self.over.median(self.measure) if self.over else 1
        return None if top is None or bottom is None else top / bottom

    @property
    def outcome(self) -> str:
        if self.figure is None:
            return "failed"
        return (
            "met" if (self.figure >= self.bound if self.at_least else self.figure <= self.bound) else "missed"
        )

    def row(self) -> list[str]:
        def written(value: float | None) -> str:
            return f"{value:,.2f} ×" if self.over and value is not None else shown(value, self.measure)

        bound = f"{self.bound:g} ×" if self.over else shown(self.bound, self.measure)
        aim = f"{'at least' if self.at_least else 'at most'} {bound}"
        return [self.work, aim, written(self.figure), self.outcome]


def faster(work: str, ours: Case, theirs: Case, times: float, measure: Measure = "seconds") -> Goal:
    return Goal(work, theirs, times, ours, measure, at_least=True)
