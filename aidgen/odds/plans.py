"""What each step of an attempt reads, and so which totals can be forgotten when."""

from collections.abc import Iterable

from aidgen.formulas.compiler import Reference
from aidgen.rules.references import formulas
from aidgen.rules.schema.questions import TARGET, Attempt
from aidgen.rules.visible_names import PLAY_NAMES


class StepPlan:
    """One step, with what is known of it before any die is rolled."""

    def __init__(self, step: Attempt, name: str = "") -> None:
        self.step, self.name = step, name  # The attempt itself has no name.
        self.only_counts = bool(name) and not step.acts
        self.within = [StepPlan(inner, key) for key, inner in step.steps.items()]
        references = _own_references(step)
        self.own_reads = frozenset(read[0] for read in references)
        self.track_reads = frozenset(name for read in references for name in _of_tracks(read))
        self.ignores_tracks = self.only_counts and not self.track_reads
        self.reads: frozenset[str] = self.own_reads | _read_by(self.within)
        self.spent: frozenset[str] = frozenset()  # The totals beside it that are not read once it has rolled,
        self.finished: frozenset[str] = frozenset()  # and those that are not read once it is over.
        self._note_last_reads()

    def _note_last_reads(self) -> None:
        held: set[str] = set()
        for index, plan in enumerate(self.within):
            later = _read_by(self.within[index + 1 :])
            if not (plan.step.each or plan.only_counts):
                plan.spent = frozenset(held - later - _read_by(plan.within))
            if plan.only_counts:
                held.add(plan.name)
            plan.finished = frozenset(held - later)
            held &= later

    @property
    def repairs(self) -> bool:
        """Whether it, or a step within it, repairs boxes."""
        return self.step.repairs or any(plan.repairs for plan in self.within)


def _own_references(step: Attempt) -> list[Reference]:
    """What its formulas read, leaving out those of the steps within it."""
    return [read for path, each, _ in formulas(step) if path[0] != "steps" for read in each.references]


def _of_tracks(reference: Reference) -> Iterable[str]:
    """Which of the names that follow the damage it may read."""
    if reference == (TARGET,):
        return PLAY_NAMES
    name = reference[1] if reference[0] == TARGET else reference[0]
    return (name,) if name in PLAY_NAMES else ()


def _read_by(plans: Iterable[StepPlan]) -> frozenset[str]:
    return frozenset[str]().union(*(plan.reads for plan in plans))
