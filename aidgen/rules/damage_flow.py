"""Several tracks in play together: overflow from one to the next, and the rolls that damage calls for."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from aidgen.formulas.formula import Names
from aidgen.formulas.values import FormulaError
from aidgen.rules.damage_taken import Damage
from aidgen.rules.feeding import feeding
from aidgen.rules.row_steps import Hit
from aidgen.rules.rules import RuleScope
from aidgen.rules.schema.damage import Calling
from aidgen.rules.scope import Scope
from aidgen.rules.tables import Row
from aidgen.rules.tracks import Track

State = tuple[Damage, ...]
Inputs = tuple[tuple[str, Any], ...]


class Call(NamedTuple):
    """A roll that is still to be made on a table."""

    table: str
    inputs: Inputs = ()


Calls = tuple[Call, ...]


class NeedsTracks(Exception):
    """The result hangs on tracks that are not in play. Whoever made the `Play` starts again with them."""

    def __init__(self, tracks: Iterable[Track]) -> None:
        self.tracks = tuple(tracks)


class Play:
    """One track of a ship, with all that feeds it. A state holds the damage to each of those."""

    def __init__(self, scope: RuleScope, track: Track, more: Sequence[Track] = ()) -> None:
        self.scope, self.track = scope, track
        followed = dict.fromkeys((track, *more))
        self.tables = set[str]().union(*(feeding(scope.rules.game, each.path[-1])[1] for each in followed))
        self.tracks = self._with_feeders(list(followed))
        self._places = {each: place for place, each in enumerate(self.tracks)}
        self.place = self._places[track]
        self._hits: dict[tuple[Track, Damage, int | str, int], tuple[Damage, Calls, int]] = {}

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

    def state(self, damage: Mapping[str, Any]) -> State:
        """The state of a ship with this `damage`."""
        return tuple(track.starting(damage) for track in self.tracks)

    def with_damage(self, state: State, damage: Damage, place: int | None = None) -> State:
        """The state with other damage on one track, by default the one that is followed."""
        place = self.place if place is None else place
        return (*state[:place], damage, *state[place + 1 :])

    def crossed(self, state: State, track: Track | None = None) -> int:
        """How many boxes are crossed on a track, by default the one that is followed."""
        if track is not None and track not in self._places:
            raise NeedsTracks([track])
        return state[self.place if track is None else self._places[track]].now

    def repaired(self, state: State) -> State:
        """The state after one repair of the followed track."""
        return self.with_damage(state, self.track.repaired(state[self.place]))

    def after(self, state: State, hit: Hit) -> tuple[State, Calls]:
        """The state once a hit has run through its tracks and their overflow, and the rolls called for."""
        tracks, amount, box = hit
        calls: Calls = ()
        passed: set[Track] = set()
        while amount and self._any_in_play(tracks):
            if tracks[0] in passed:
                raise FormulaError(f"{tracks[0].name} overflows into itself", "break the loop", "loop")
            passed.add(tracks[0])
            place = self._places[tracks[0]]
            damage, called, spare = self._hit(tracks[0], state[place], amount, box)
            state, calls = self.with_damage(state, damage, place), calls + called
            tracks, amount, box = tracks[1:] or tracks[0].overflow, spare, 0
        return state, calls

    def _any_in_play(self, tracks: Sequence[Track]) -> bool:
        """Tracks that take damage in turn must all be followed, if a later one is."""
        if tracks and tracks[0] in self._places:
            return True
        if any(track in self._places for track in tracks):
            raise NeedsTracks(tracks)
        return False

    def _hit(self, track: Track, before: Damage, step: int | str, box: int) -> tuple[Damage, Calls, int]:
        """One track's new damage, the rolls called for, and the boxes that it had no room for."""
        key = track, before, step, box
        if key not in self._hits:
            after = track.hit(before, step, box)
            room = max(0, track.boxes + 1 - box) if box else after.now - before.now
            spare = max(0, step - room) if isinstance(step, int) and step > 0 else 0
            self._hits[key] = after, self._called(track, before, after), spare
        return self._hits[key]

    def _called(self, track: Track, before: Damage, after: Damage) -> Calls:
        """Each level's roll as its first box is crossed, and then the track's own if any box was."""
        if after.now <= before.now:
            return ()
        fresh = (
            set(after.boxes) - set(before.boxes)
            if after.picked or before.picked
            else range(before.now + 1, after.now + 1)
        )
        reached = [level for level in track.levels if level.boxes and level.first in fresh]
        return tuple(call for each in (*reached, track) for call in self._call(each.spec, each.attributes))

    def _call(self, spec: Calling, scope: Names) -> Calls:
        if spec.roll is None or spec.roll not in self.tables:
            return ()
        takes = self.scope.rules.game.tables[spec.roll].takes
        inputs = tuple(
            (name, spec.inputs[name](scope) if name in spec.inputs else scope[name]) for name in takes
        )
        return (Call(spec.roll, inputs),)

    def applied(self, state: State, row: Row, inputs: Inputs = ()) -> tuple[State, Calls] | None:
        """The state after a row's own steps, and the rolls that follow. None if it cannot apply."""
        hits = list(row.steps.hits(dict(inputs)))
        after = state
        calls: Calls = ()
        for hit in hits:
            after, called = self.after(after, hit)
            calls += called
        if row.otherwise and any(hit.amount for hit in hits) and after == state:
            self._require(hits)
            return None
        return after, calls + self._call(row.spec, Scope(inputs, row.attributes))

    def _require(self, hits: Sequence[Hit]) -> None:
        """Only tracks that are followed can show that there was no room."""
        reached = [track for hit in hits for track in hit.tracks]
        for track in reached:
            reached += (each for each in track.overflow if each not in reached)
        if any(track not in self._places for track in reached):
            raise NeedsTracks(reached)
