"""What each step of an attempt reads, and so which totals can be forgotten when."""

from collections.abc import Iterable
from itertools import groupby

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
        own = (each for path, each, _ in formulas(step) if path[0] != "steps")
        references = [read for each in own for read in each.references]
        self.own_reads = frozenset(read[0] for read in references)
        self.reads_tracks = any(map(_is_of_tracks, references))
        self.reads: frozenset[str] = self.own_reads | _read_by(self.within)
        self.spent: frozenset[str] = frozenset()  # The totals beside it that are not read once it has rolled,
        self.finished: frozenset[str] = frozenset()  # and those that are not read once it is over.
        self._note_last_reads()
        runs = groupby(self.within, lambda plan: plan.only_counts and not plan.reads_tracks)
        self.runs = [(is_apart, tuple(plans)) for is_apart, plans in runs]  # Apart from the tracks, or not.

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

    def any_step(self, key: str) -> bool:
        """Whether it, or a step within it, gives this key."""
        return bool(getattr(self.step, key)) or any(plan.any_step(key) for plan in self.within)


def _is_of_tracks(reference: Reference) -> bool:
    if reference[0] == TARGET:
        return len(reference) == 1 or reference[1] in PLAY_NAMES
    return reference[0] in PLAY_NAMES


def _read_by(plans: Iterable[StepPlan]) -> frozenset[str]:
    return frozenset[str]().union(*(plan.reads for plan in plans))
