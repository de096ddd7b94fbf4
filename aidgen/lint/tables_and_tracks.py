"""Whether the tracks, tables and rolls work for one ship."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from typing import NamedTuple

from aidgen import markup
from aidgen.problems import InputError, Place, Problem
from aidgen.rules.damage_taken import Damage
from aidgen.rules.references import KeyPath
from aidgen.rules.rules import Rules, RuleScope
from aidgen.rules.sharing import Shared
from aidgen.rules.tables import Row, Table, runs
from aidgen.rules.tracks import Track
from aidgen.rules.variant import MOVED
from aidgen.rules.views import span

FaultKey = tuple[Place, str]


class Finding(NamedTuple):
    """A fault of the rules, before it is known whose line to report it at."""

    problem: Problem
    paths: tuple[KeyPath, ...] = ()  # Where a variant may have caused it; by default, the failing formula.
    of_sample: bool = False  # Only some of the sample ships have it, and its message says which.

    @property
    def key(self) -> FaultKey:
        """What it has in common with the same fault as another ship meets it."""
        return self.problem.place, self.problem.code


class Workings(NamedTuple):
    """What one ship's tables and tracks can and cannot do."""

    findings: tuple[Finding, ...]
    present: frozenset[KeyPath] = frozenset()  # The levels and bands that this ship has,
    met: frozenset[KeyPath] = frozenset()  # those that damage can bring about,
    mended: frozenset[KeyPath] = frozenset()  # and those that a repair can.

    def found_on(self, ship: str) -> list[Finding]:
        """Its findings, each naming the ship."""
        return [each._replace(problem=replace(each.problem, ship=ship)) for each in self.findings]


class _Tables(NamedTuple):
    """What one ship's tables and rolls come to."""

    bands: Workings
    steps: dict[str, set[int | str]]  # The steps that they make on each track.


def shared_workings(only_faults: bool = False) -> Shared[Workings]:
    """Works out every table, roll and track for a ship. Tables seldom differ by ship, so are shared apart.

    With `only_faults`, it does not go on to find which levels damage and repairs can bring about.
    """
    return Shared(partial(_workings, Shared(_tables), only_faults))


def _workings(tables_of: Shared[_Tables], only_faults: bool, scope: RuleScope) -> Workings:
    try:
        tables = tables_of(scope)
        findings = (*tables.bands.findings, *_overflow_loops(scope))
        for track in scope["tracks"]:
            _work_out(track)
        if only_faults:
            return Workings(findings)
        parts = [_track_workings(track, tables.steps[track.key]) for track in scope["tracks"]]
    except InputError as error:
        return Workings(tuple(map(Finding, error.problems)))
    return combined([tables.bands, *parts])._replace(findings=findings)


def _tables(scope: RuleScope) -> _Tables:
    tables: list[Table] = list(scope["tables"])
    findings = tuple(found for table in tables for found in _table_faults(table, scope.rules))
    for roll in scope["rolls"]:
        _ = roll.test
    rows = [row for table in tables for row in table.rows]
    steps = {track.key: _steps(track, rows) for track in scope["tracks"]}
    return _Tables(_band_workings(rows)._replace(findings=findings), steps)


def combined(several: Iterable[Workings]) -> Workings:
    """What is so in any of them."""
    present, met, mended = set[KeyPath](), set[KeyPath](), set[KeyPath]()
    for each in several:
        present |= each.present
        met |= each.met
        mended |= each.mended
    return Workings((), frozenset(present), frozenset(met), frozenset(mended))


def _band_workings(rows: list[Row]) -> Workings:
    bands = [row for row in rows if not row.table.die]
    met = (row.path for row in bands if row.last is None or row.first <= row.last)
    return Workings((), frozenset(row.path for row in bands), frozenset(met))


def _work_out(track: Track) -> None:
    """Runs the formulas that give a track its shape, so that any which fails for this ship does so now."""
    if track.spec.to:
        _ = track.numbers, track.marks
    else:
        _ = track.boxes, track.marks, track.across, [level.modifiers for level in track.levels]


def _track_workings(track: Track, steps: set[int | str]) -> Workings:
    if track.spec.to:
        return Workings(())
    reached = _reached(track, steps)
    present = (level.path for level in track.levels if level.boxes or _always_empty(level.spec.boxes))
    met, mended = _levels(track, reached), _levels(track, _repaired(track, reached))
    return Workings((), frozenset(present), frozenset(met), frozenset(mended))


def _always_empty(boxes: object) -> bool:
    return not getattr(boxes, "references", ())


def _table_faults(table: Table, rules: Rules) -> Iterator[Finding]:
    if table.die:
        yield from _missing_faces(table, rules)
        yield from _wrong_faces(table, rules)
    else:
        yield from _bands(table, rules)


def _die_paths(table: Table) -> tuple[KeyPath, ...]:
    return (*table.path, "die"), (*table.path, "dice")


def _missing_faces(table: Table, rules: Rules) -> Iterator[Finding]:
    missing = set(table.results).difference(*(row.faces for row in table.rows))
    if missing:
        message = f"{markup.plain(table.name)} has no row for {runs(missing)} on its {table.dice}"
        hint = "give every result a row, even one that does nothing"
        inside = (change.path for change in rules.changes if change.path[:3] == (*table.path, "rows"))
        picking = [path for path in inside if len(path) == 4 or path[-1] in ("faces", "when", "each")]
        problem = Problem(rules.place(*table.path), "missing-face", message, hint)
        yield Finding(problem, (*_die_paths(table), *picking))


def _wrong_faces(table: Table, rules: Rules) -> Iterator[Finding]:
    name = markup.plain(table.name)
    owners: dict[int, Row] = {}
    for row in table.rows:
        faces, place = (*row.path, "faces"), rules.place(*row.path, "faces")
        if not row.faces or any(face not in table.results for face in row.faces):
            message = f"{name}: a {table.dice} cannot roll all of {row.range}"
            hint = f"its results are {span(table.results[0], table.results[-1])}"
            yield Finding(Problem(place, "impossible-face", message, hint), (faces, *_die_paths(table)))
        taken = [face for face in row.faces if owners.setdefault(face, row) is not row]
        if taken:
            other = owners[taken[0]]
            message = f"{name} has two rows for {runs(set(taken))}: {other.key} and {row.key}"
            problem = Problem(place, "repeated-face", message, "take it out of one of them")
            yield Finding(problem, (faces, (*other.path, "faces")))


def _bands(table: Table, rules: Rules) -> Iterator[Finding]:
    for earlier, later in pairwise(table.rows):
        if later.first < earlier.first:
            starts = f"{later.name} starts at {later.first}, below {earlier.name} at {earlier.first}"
            message = markup.plain(f"the bands of {table.name} are out of order: {starts}")
            why = "each band starts at or above the one before"
            hint = f"{why}; `before:` and `after:` move a row"
            place = rules.place(*later.path, "from" if later.spec.first else "above")
            paths = tuple((*row.path, key) for row in (earlier, later) for key in ("from", "above", MOVED))
            yield Finding(Problem(place, "bands-out-of-order", message, hint, form_hint=why), paths)


def _overflow_loops(scope: RuleScope) -> Iterator[Finding]:
    """Repeats of one track may overflow into each other, but never round in a ring."""
    try:
        TopologicalSorter({track: track.overflow for track in scope["tracks"] if track.overflow}).prepare()
    except CycleError as error:
        ring: list[Track] = error.args[1][::-1]
        message = f"these tracks overflow into each other: {' > '.join(track.key for track in ring)}"
        yield Finding(
            Problem(scope.rules.place(*ring[0].path, "overflow"), "loop", message, "break the loop")
        )


def _steps(track: Track, rows: list[Row]) -> set[int | str]:
    """The steps that tables make on a track. One that varies, or comes by overflow, can stop at any box."""
    key, tracks = track.path[-1], track.outer.rules.game.tracks
    stepping = [row for row in rows if key in row.spec.stepped]
    steps = {1 if track.spec.each else row.step.get(track.key, 1) for row in stepping}
    is_overflow = any(other.overflow and other.overflow.track == key for other in tracks.values())
    return steps | {1} if is_overflow else steps


def _reached(track: Track, steps: set[int | str]) -> set[int]:
    if 1 in steps:
        return set(range(track.furthest + 1))
    steps = {step for step in steps if isinstance(step, int) or track.levels.get(step)}
    reached, edge = {0}, {0}
    while edge := {track.stepped(crossed, step) for crossed in edge for step in steps} - reached:
        reached |= edge
    return reached


def _repaired(track: Track, reached: set[int]) -> set[int]:
    found: set[int] = set()
    for crossed in reached if len(reached) <= track.furthest else ():
        damage = Damage(crossed)
        while (better := track.repaired(damage)) != damage and better.now not in reached:
            damage = better
            found.add(damage.now)
    return found


def _levels(track: Track, boxes: set[int]) -> set[KeyPath]:
    if not boxes:
        return set()
    return {
        level.path
        for level in track.levels
        if not boxes.isdisjoint(range(level.first, level.last + 1 + (level.final and not level.boxes)))
    }
