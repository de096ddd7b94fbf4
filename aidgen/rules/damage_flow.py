"""Several tracks in play together: overflow from one to the next, and the rolls that damage calls for."""

from collections.abc import Iterable, Mapping
from typing import Any

from aidgen.problems import refusal
from aidgen.rules.feeding import feeding
from aidgen.rules.rules import RuleScope
from aidgen.rules.tracks import Damage, Track

State = tuple[Damage, ...]
Calls = tuple[str, ...]  # The tables still to be rolled on, in order.


class Play:
    """One track of a ship, with all that feeds it. A state holds the damage to each of those."""

    def __init__(self, scope: RuleScope, key: str) -> None:
        keys, self.tables = feeding(scope.rules.game, key)
        for each in keys:
            if scope.rules.game.tracks[each].each:
                message = f"damage cannot be followed through {each}, which repeats"
                hint = "write each repeat as a track of its own"
                raise refusal(scope.rules.place("tracks", each), "wrong-value", message, hint)
        self.scope, self.track = scope, scope["tracks"][key]
        self.tracks: list[Track] = [track for each in keys if (track := scope["tracks"].get(each))]
        self.places = {track.key: index for index, track in enumerate(self.tracks)}
        self.keys, self.place = set(keys), self.places[key]
        self._hits: dict[tuple[int, Damage, int | str], tuple[Damage, Calls, int]] = {}

    def state(self, damage: Mapping[str, Any]) -> State:
        """The state of a ship with this `damage`."""
        taken = (damage.get(track.key) for track in self.tracks)
        return tuple(Damage(each["worst"], each["patched"]) if each else Damage() for each in taken)

    def with_damage(self, state: State, damage: Damage, place: int | None = None) -> State:
        """The state with other damage on one track, by default the one that is followed."""
        place = self.place if place is None else place
        return (*state[:place], damage, *state[place + 1 :])

    def crossed(self, state: State) -> int:
        """How many boxes of the followed track are crossed."""
        return state[self.place].now

    def repaired(self, state: State) -> State:
        """The state after one repair of the followed track."""
        return self.with_damage(state, self.track.repaired(state[self.place]))

    def stepped(self, state: State, steps: Iterable[tuple[str, int | str]]) -> tuple[State, Calls]:
        """The state after these steps, and the rolls that the levels reached call for."""
        calls: Calls = ()
        for first, step in steps:
            key: str | None = first
            while step and key in self.keys:
                if (place := self.places.get(key)) is not None:
                    damage, called, step = self._hit(place, state[place], step)
                    state, calls = self.with_damage(state, damage, place), calls + called
                key = self.scope.rules.game.tracks[key].overflow
        return state, calls

    def _hit(self, place: int, before: Damage, step: int | str) -> tuple[Damage, Calls, int]:
        """One track's new damage, the rolls called for, and the boxes that it had no room for."""
        if (known := self._hits.get((place, before, step))) is None:
            track = self.tracks[place]
            after = track.hit(before, step)
            reached = (
                level for level in track.levels if level.boxes and before.now < level.first <= after.now
            )
            calls = tuple(roll for level in reached if (roll := level.spec.roll) and roll in self.tables)
            spare = max(0, step - (after.now - before.now)) if isinstance(step, int) and step > 0 else 0
            known = self._hits[place, before, step] = after, calls, spare
        return known

    def applied(self, state: State, row: Any) -> tuple[State, Calls]:
        """The state after a table's row, if there is one, and the rolls that follow."""
        if row is None:
            return state, ()
        state, calls = self.stepped(state, row.step.items())
        return state, (*calls, row.spec.roll) if row.spec.roll in self.tables else calls
