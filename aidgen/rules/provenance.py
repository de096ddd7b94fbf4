"""Which line of which variant lies behind a rule, so that a problem points at what its author can mend."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from aidgen.files.located_data import Map, place_of
from aidgen.formulas.formula import Written
from aidgen.problems import Place, Problem
from aidgen.rules.references import KeyPath, entry_read, formulas, overlap
from aidgen.rules.schema.game import Game
from aidgen.rules.variant import Change


def within_entry(problem: Problem, data: Map, changes: Sequence[Change]) -> Problem:
    """A game's entry that has become invalid, at the line where a variant last changed something in it."""
    if not _in_variant(problem, changes):
        for change in reversed(changes):
            owners = (change.path[:length] for length in range(1, len(change.path)))
            if any(place_of(data, owner) == problem.place for owner in owners):
                return _at(change, problem)
    return problem


def _in_variant(problem: Problem, changes: Sequence[Change]) -> bool:
    return any(problem.place.file == change.place.file for change in changes)


def _at(change: Change, problem: Problem) -> Problem:
    message, in_form = f"{problem.message} (see {problem.place})", problem.form_message or problem.message
    return replace(
        problem, place=change.place, message=message, form_message=in_form, moved_from=problem.place
    )


class Provenance:
    """Traces a rule back to the change that a variant made to it, or to what it reads."""

    def __init__(self, game: Game, changes: Sequence[Change]) -> None:
        self.game, self.changes = game, changes

    @cached_property
    def formulas(self) -> list[tuple[KeyPath, Written]]:
        """Each formula and text of the game, with its path."""
        return [(path, written) for path, written, _ in formulas(self.game)]

    def written_at(self, place: Place) -> list[KeyPath]:
        """The paths of the formulas on this line."""
        return [path for path, written in self.formulas if written.place == place]

    def direct(self, paths: Iterable[KeyPath]) -> Change | None:
        """The last change at, within or around these paths, and one of substance if there is one."""
        paths = list(paths)
        found = [change for change in self.changes if any(overlap(change.path, path) for path in paths)]
        return max(reversed(found), key=lambda change: change.in_play, default=None)

    def read_by(self, paths: Iterable[KeyPath]) -> set[KeyPath]:
        """The entries that the formulas within these paths read."""
        paths = list(paths)
        within = (each for at, each in self.formulas if any(at[: len(path)] == path for path in paths))
        return {entry_read(self.game, name) for written in within for name in written.references}

    def rings(self, paths: Iterable[KeyPath]) -> Iterator[set[KeyPath]]:
        """These paths, then what they read, then what that reads, and so on."""
        edge = set(paths)
        seen = set(edge)
        while edge:
            yield edge
            edge = self.read_by(edge) - seen
            seen |= edge

    def cause(self, *paths: KeyPath) -> Change | None:
        """The change to these paths or, failing that, to the nearest thing that they depend on."""
        return next(filter(None, map(self.direct, self.rings(paths))), None)

    def moved(self, problem: Problem, *paths: KeyPath) -> Problem:
        """The problem at the line of the variant that caused it. Without paths, those of its formula."""
        if _in_variant(problem, self.changes):
            return problem
        failed = [] if paths else self.written_at(problem.place)
        change = self._removal(problem) or self.cause(*paths, *failed)
        # A formula also depends on its entry's loops, fields and settings, which it does not name in full.
        change = change or self.cause(*(path[:2] for path in failed))
        if change is None:
            return problem
        if change.new is None and problem.code == "unknown-name":
            message = f"{change.path[-1]!r} is removed, but {problem.place} uses it"
            in_form = f"{change.path[-1]!r} is removed, but another rule uses it"
            hint = "remove or change that entry too"
            return Problem(
                change.place, problem.code, message, hint, form_message=in_form, moved_from=problem.place
            )
        return _at(change, problem)

    def _removal(self, problem: Problem) -> Change | None:
        removals = (change for change in self.changes if change.new is None)
        named = (change for change in removals if change.path[-1] == problem.missing)
        return next(named, None) if problem.code == "unknown-name" else None
