"""Several tracks in play together: overflow from one to the next, and the rolls that damage calls for."""

from collections.abc import Container, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from aidgen.formulas.formula import Names
from aidgen.formulas.values import FormulaError
from aidgen.rules.damage_taken import Damage
from aidgen.rules.feeding import feeding
from aidgen.rules.row_steps import Hit, Inputs
from aidgen.rules.rules import RuleScope
from aidgen.rules.schema.damage import Calling
from aidgen.rules.scope import Scope
from aidgen.rules.tables import Row
from aidgen.rules.tracks import Track

State = tuple[int, ...]  # Each track's damage, as a number that its `Play` gave it. Those hash quickly.


class Call(NamedTuple):
    """A roll that is still to be made on a table."""

    table: str
    inputs: Inputs = ()


Calls = tuple[Call, ...]
Pending = tuple[State, Calls]


class NeedsTracks(Exception):
    """The result hangs on tracks that are not in play. Whoever made the `Play` starts again with them."""

    def __init__(self, tracks: Iterable[Track]) -> None:
        self.tracks = tuple(tracks)


class Play:
    """One track of a ship, with all that feeds it. A state holds the damage to each of those."""

    def __init__(self, scope: RuleScope, track: Track, more: Sequence[Track] = ()) -> None:
        self.scope, self.track = scope, track
        followed = dict.fromkeys((track, *more))
        kinds = {each.path[-1] for each in followed}
        self.tables = set[str]().union(*(feeding(scope.rules.game, kind)[1] for kind in kinds))
        # Rows step the track of parts in general. Here that means the one part which is followed.
        general = scope["tracks"].get(track.path[-1]) if track.part else None
        self.tracks = [each for each in self._with_feeders(list(followed)) if each is not general]
        self._places = {each: place for place, each in enumerate(self.tracks)}
        self.place = self._places[track]
        if general:
            self._places[general] = self.place
        self._callers = {each for each in self.tracks if self._calls_a_table(each)}
        self._damages: list[Damage] = []
        self._numbers: dict[Damage, int] = {}
        self._hits: dict[tuple[int, int, int | str, int], tuple[int, Calls, int]] = {}

    def _with_feeders(self, followed: list[Track]) -> list[Track]:
        """In the rule file's order."""
        everything = list(dict.fromkeys((*self.scope["tracks"], *followed)))
        found = {*followed, *(track for track in everything if self._calls_a_table(track))}
        count = 0
        while count < len(found):
            count = len(found)
            found |= {track for track in everything if not found.isdisjoint(track.overflow)}
        return [track for track in everything if track in found]

    def _calls_a_table(self, track: Track) -> bool:
        return any(each.roll in self.tables for each in (track.spec, *track.spec.levels.values()))

    def _number(self, damage: Damage) -> int:
        if damage not in self._numbers:
            self._numbers[damage] = len(self._damages)
            self._damages.append(damage)
        return self._numbers[damage]

    def state(self, damage: Mapping[str, Any]) -> State:
        """The state of a ship with this `damage`."""
        return tuple(self._number(track.starting(damage)) for track in self.tracks)

    def with_damage(self, state: State, damage: Damage) -> State:
        """The state with other damage on the track that is followed."""
        return (*state[: self.place], self._number(damage), *state[self.place + 1 :])

    def damage(self, state: State, track: Track | None = None) -> Damage:
        """The damage to a track, by default the one that is followed."""
        if track is not None and track not in self._places:
            raise NeedsTracks([track])
        return self._damages[state[self.place if track is None else self._places[track]]]

    def crossed(self, state: State, track: Track | None = None) -> int:
        """How many boxes are crossed on a track, by default the one that is followed."""
        return self.damage(state, track).now

    def repaired(self, state: State) -> State:
        """The state after one repair of the followed track."""
        return self.with_damage(state, self.track.repaired(self.damage(state)))

    def after(self, state: State, hit: Hit) -> Pending:
        """The state once a hit has run through its tracks and their overflow, and the rolls called for."""
        tracks, amount, box = hit
        if isinstance(amount, int) and amount < 0:
            tracks = tracks[::-1]  # Repeats are cleared from the last.
        calls: Calls = ()
        passed: list[tuple[Track, ...]] = []
        while amount and self._any_in_play(tracks):
            if tracks in passed:
                raise FormulaError(f"{tracks[0].name} overflows into itself", "break the loop", "loop")
            passed.append(tracks)
            place = self._places[tracks[0]]
            damage, called, spare = self._hit(place, state[place], amount, box)
            state, calls = (*state[:place], damage, *state[place + 1 :]), calls + called
            overflow = tracks[0].overflow if spare > 0 else ()
            tracks, amount, box = tracks[1:] or overflow, amount if isinstance(amount, str) else spare, 0
        return state, calls

    def _any_in_play(self, tracks: Sequence[Track]) -> bool:
        """Tracks that take damage in turn must all be followed, if a later one is."""
        if tracks and tracks[0] in self._places:
            return True
        if any(track in self._places for track in tracks[1:]):
            raise NeedsTracks(tracks)
        return False

    def _hit(self, place: int, damage: int, step: int | str, box: int) -> tuple[int, Calls, int]:
        """One track's new damage, the rolls called for, and the boxes that it had no room for."""
        key = place, damage, step, box
        if key not in self._hits:
            track, before = self.tracks[place], self._damages[damage]
            after, spare = _struck(track, before, step, box)
            self._hits[key] = self._number(after), self._called(track, before, after), spare
        return self._hits[key]

    def _called(self, track: Track, before: Damage, after: Damage) -> Calls:
        """Each level's roll as its first box is crossed, and then the track's own if any box was."""
        if after.now <= before.now or track not in self._callers:
            return ()
        fresh = _newly_crossed(before, after)
        reached = [level for level in track.levels if (level.boxes or level.final) and level.first in fresh]
        return tuple(call for each in (*reached, track) for call in self._call(each.spec, each.attributes))

    def _call(self, spec: Calling, scope: Names) -> Calls:
        if spec.roll is None or spec.roll not in self.tables:
            return ()
        takes = self.scope.rules.game.tables[spec.roll].takes
        inputs = tuple(
            (name, spec.inputs[name](scope) if name in spec.inputs else scope[name]) for name in takes
        )
        return (Call(spec.roll, inputs),)

    def taken(self, state: State, row: Row | None, inputs: Inputs = ()) -> Pending | None:
        """After this row, or after the first that it gives way to which can apply. None asks for a reroll."""
        tried = []
        while row is not None and row not in tried:
            tried.append(row)
            after = self.applied(state, row, inputs)
            if after is not None:
                return after
            if not isinstance(row.otherwise, Row):
                return None
            row = row.otherwise
        return state, ()

    def applied(self, state: State, row: Row, inputs: Inputs = ()) -> Pending | None:
        """The state after a row's own steps, and the rolls that follow. None if it must give way."""
        hits = row.steps.hits(inputs)
        after = state
        calls: Calls = ()
        for hit in hits:
            after, called = self.after(after, hit)
            calls += called
        if row.otherwise and after == state and any(hit.amount for hit in hits):
            self._require(hits)
            return None
        if row.spec.roll:
            calls += self._call(row.spec, Scope(inputs, row.attributes))
        return after, calls

    def _require(self, hits: Sequence[Hit]) -> None:
        """Only tracks that are followed can show that there was no room."""
        reached = [track for hit in hits for track in hit.tracks]
        for track in reached:
            reached += (each for each in track.overflow if each not in reached)
        if any(track not in self._places for track in reached):
            raise NeedsTracks(reached)


def _newly_crossed(before: Damage, after: Damage) -> Container[int]:
    if after.picked or before.picked:
        return set(after.boxes) - set(before.boxes)
    return range(before.now + 1, after.now + 1)


def _struck(track: Track, before: Damage, step: int | str, box: int) -> tuple[Damage, int]:
    """A track's damage after a step, and how much of the step is left over."""
    if isinstance(step, str):
        return track.hit(before, step), 0
    if not box or step < 0 or track.spec.to or before.patched:
        after = track.hit(before, step)
        return after, step - (after.now - before.now)
    covered = range(box, min(box + step, track.boxes + 1))
    return track.hit_at(before, covered), step - len(covered)
