"""Which line of which variant lies behind a rule, so that a problem points at what its author can mend."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from aidgen.problems import Place, Problem
from aidgen.rules.overlay import Change
from aidgen.rules.schema.game import Game
from aidgen.rules.walk import Path, entry_read, formulas

APPEARANCE = ("colour", "icon", "name", "aliases", "brief")  # Keys that do not alter how a rule works.


def overlap(one: Path, other: Path) -> bool:
    return one[: len(other)] == other[: len(one)]


class Blame:
    def __init__(self, game: Game, changes: Sequence[Change]) -> None:
        self.game, self.changes = game, changes
        self.formulas = [(path, written) for path, written, _ in formulas(game)]

    def written_at(self, place: Place) -> list[Path]:
        return [path for path, written in self.formulas if written.place == place]

    def direct(self, paths: Iterable[Path]) -> Change | None:
        """The last change at, within or around these paths, and one of substance if there is one."""
        paths = list(paths)
        found = [change for change in self.changes if any(overlap(change.path, path) for path in paths)]
        return max(reversed(found), key=lambda change: change.path[-1] not in APPEARANCE, default=None)

    def read_by(self, paths: Iterable[Path]) -> set[Path]:
        """The entries that the formulas within these paths read."""
        paths = list(paths)
        within = (each for at, each in self.formulas if any(at[: len(path)] == path for path in paths))
        return {entry_read(self.game, name) for written in within for name in written.references}

    def rings(self, paths: Iterable[Path]) -> Iterator[set[Path]]:
        """These paths, then what they read, then what that reads, and so on."""
        edge = set(paths)
        seen = set(edge)
        while edge:
            yield edge
            edge = self.read_by(edge) - seen
            seen |= edge

    def cause(self, *paths: Path) -> Change | None:
        """The change to these paths or, failing that, to the nearest thing that they depend on."""
        return next(filter(None, map(self.direct, self.rings(paths))), None)

    def moved(self, problem: Problem, *paths: Path) -> Problem:
        """The problem at the line of the variant that caused it. Without paths, those of its formula."""
        if any(problem.place.file == change.place.file for change in self.changes):
            return problem
        change = self._removal(problem) or self.cause(*(paths or self.written_at(problem.place)))
        if change is None:
            return problem
        if change.new is None and problem.code == "unknown-name":
            message = f"{change.path[-1]!r} is removed, but {problem.place} uses it"
            return Problem(change.place, problem.code, message, "remove or change that entry too")
        return replace(problem, place=change.place, message=f"{problem.message} (see {problem.place})")

    def _removal(self, problem: Problem) -> Change | None:
        removals = (change for change in self.changes if change.new is None)
        named = (change for change in removals if repr(change.path[-1]) in problem.message)
        return next(named, None) if problem.code == "unknown-name" else None
