"""Whether the tracks, tables and rolls work for one ship."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from aidgen import markup
from aidgen.problems import InputError, Problem
from aidgen.rules.references import KeyPath
from aidgen.rules.rules import Rules, RuleScope
from aidgen.rules.tables import Row, Table
from aidgen.rules.tracks import Damage, Track
from aidgen.rules.variant import MOVED
from aidgen.rules.views import span


class Finding(NamedTuple):
    problem: Problem
    paths: tuple[
        KeyPath, ...
    ] = ()  # Where a variant may have caused it; by default, the formula that failed.


class Workings(NamedTuple):
    findings: tuple[Finding, ...]
    present: frozenset[KeyPath] = frozenset()  # The levels and bands that this ship has,
    met: frozenset[KeyPath] = frozenset()  # those that damage can bring about,
    mended: frozenset[KeyPath] = frozenset()  # and those that a repair can.


def workings(scope: RuleScope) -> Workings:
    try:
        tables: list[Table] = list(scope["tables"])
        findings = [
            found for table in tables for found in (_faces if table.die else _bands)(table, scope.rules)
        ]
        for roll in scope["rolls"]:
            _ = roll.test
        rows = [row for table in tables for row in table.rows]
        bands = [row for row in rows if not row.table.die]
        present, mended = {row.path for row in bands}, set[KeyPath]()
        met = {row.path for row in bands if row.last is None or row.first <= row.last}
        for track in scope["tracks"]:
            if track.spec.to:
                _ = track.numbers
                continue
            reached = _reached(track, _steps(track, rows))
            present |= {each.path for each in track.levels if each.boxes or _always_empty(each.spec.boxes)}
            met |= _levels(track, reached)
            mended |= _levels(track, _repaired(track, reached))
            _ = track.marks, [level.modifiers for level in track.levels]
    except InputError as error:
        return Workings(tuple(map(Finding, error.problems)))
    return Workings(tuple(findings), frozenset(present), frozenset(met), frozenset(mended))


def _always_empty(boxes: object) -> bool:
    return not getattr(boxes, "references", ())


def _listed(numbers: Iterable[int]) -> str:
    runs = [[n for _, n in run] for _, run in groupby(enumerate(sorted(numbers)), lambda at: at[1] - at[0])]
    return ", ".join(span(run[0], run[-1]) for run in runs)


def _faces(table: Table, rules: Rules) -> Iterator[Finding]:
    name = markup.plain(table.name)
    die = ((*table.path, "die"), (*table.path, "dice"))
    uses = Counter(face for row in table.rows for face in set(row.faces))
    if missing := [face for face in table.results if face not in uses]:
        message = f"{name} has no row for {_listed(missing)} on its {table.dice}"
        hint = "give every result a row, even one that does nothing"
        inside = (change.path for change in rules.changes if change.path[:3] == (*table.path, "rows"))
        picking = [path for path in inside if len(path) == 4 or path[-1] in ("faces", "when", "each")]
        yield Finding(Problem(rules.place(*table.path), "missing-face", message, hint), (*die, *picking))
    owners: dict[int, Row] = {}
    for row in table.rows:
        faces, place = (*row.path, "faces"), rules.place(*row.path, "faces")
        if not row.faces or any(face not in table.results for face in row.faces):
            message = f"{name}: a {table.dice} cannot roll all of {row.range}"
            hint = f"its results are {span(table.results[0], table.results[-1])}"
            yield Finding(Problem(place, "impossible-face", message, hint), (faces, *die))
        if taken := [face for face in row.faces if owners.setdefault(face, row) is not row]:
            other = owners[taken[0]]
            message = f"{name} has two rows for {_listed(set(taken))}: {other.key} and {row.key}"
            problem = Problem(place, "repeated-face", message, "take it out of one of them")
            yield Finding(problem, (faces, (*other.path, "faces")))


def _bands(table: Table, rules: Rules) -> Iterator[Finding]:
    for earlier, later in pairwise(table.rows):
        if later.first < earlier.first:
            starts = f"{later.name} starts at {later.first}, below {earlier.name} at {earlier.first}"
            message = markup.plain(f"the bands of {table.name} are out of order: {starts}")
            hint = "each band starts at or above the one before; `before:` and `after:` move a row"
            place = rules.place(*later.path, "from" if later.spec.first else "above")
            paths = tuple((*row.path, key) for row in (earlier, later) for key in ("from", "above", MOVED))
            yield Finding(Problem(place, "bands-out-of-order", message, hint), paths)


def _steps(track: Track, rows: list[Row]) -> set[int | str]:
    key, game = track.path[-1], track.outer.rules.game
    steps = {row.step[key] for row in rows if key in row.step}
    return steps | {1} if any(other.overflow == key for other in game.tracks.values()) else steps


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
    return {
        level.path
        for level in track.levels
        if not boxes.isdisjoint(range(level.first, level.last + 1 + (level.final and not level.boxes)))
    }
