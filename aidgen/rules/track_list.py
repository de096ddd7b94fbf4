"""A ship's tracks: making each repeat, and finding those that a name stands for."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any

from aidgen import limits
from aidgen.formulas.data import key_text, key_value
from aidgen.formulas.formula import Formula, Names
from aidgen.formulas.values import FormulaError, Record, Unknown, no_such
from aidgen.problems import InputError, suggestion
from aidgen.rules.part_tracks import PART
from aidgen.rules.schema.damage import TrackSpec
from aidgen.rules.schema.track_names import TrackName
from aidgen.rules.scope import OuterScope, Scope, turns
from aidgen.rules.tracks import Track
from aidgen.rules.views import KeyedList, expanded

Keys = tuple[str, ...]


class Repeats(tuple[Track, ...]):
    """The repeats of one track whose first keys are known. Another key gives a repeat, or fewer of them."""

    depth = 0

    def __getitem__(self, wanted: Any) -> Any:
        found = self.by_next_key.get(key_text(wanted))
        if found is None:
            raise no_such(key_text(wanted), self.by_next_key)
        first = next(iter(found))
        return first if len(first.keys) == found.depth else found

    @cached_property
    def by_next_key(self) -> "dict[str, Repeats]":
        """These repeats, grouped by the key that comes next."""
        groups: dict[str, list[Track]] = {}
        for track in self:
            if len(track.keys) > self.depth:
                groups.setdefault(track.keys[self.depth], []).append(track)
        found = {key: Repeats(tracks) for key, tracks in groups.items()}
        for repeats in found.values():
            repeats.depth = self.depth + 1
        return found


class TrackList(KeyedList[Track]):
    """All of a ship's tracks. A repeated track's own key gives its `Repeats`."""

    outer: OuterScope

    def __getitem__(self, key: Any) -> Any:
        spec = self._specs.get(key) if isinstance(key, str) else None
        if spec and spec.each and self.get(key) is None:
            return self._repeats[key]
        return super().__getitem__(key)

    def of_part(self, track: str, part: Record) -> Track:
        """The track on which a part of a list or a grid takes damage."""
        found: Track = self[track][part] if track in self.outer.rules.sized_by_part else self[track]
        return found

    @cached_property
    def _specs(self) -> dict[str, TrackSpec]:
        return _specs(self.outer)

    @cached_property
    def _repeats(self) -> dict[str, Repeats]:
        groups: dict[str, list[Track]] = {key: [] for key in self.outer.rules.game.tracks}
        for track in self:
            groups[track.path[-1]].append(track)
        return {key: Repeats(tracks) for key, tracks in groups.items()}

    def named(self, name: TrackName, scope: Names) -> tuple[Track, ...]:
        """The tracks that a name stands for. None, if the ship lacks them or a key is `null`."""
        return self._found(name, [formula(scope) for formula in name.keys])

    def in_cell(self, name: TrackName, scope: Names) -> tuple[Track, ...]:
        """The same, but a bare track that its parts size is that of the part which a loop is at, if any."""
        tracks = self.named(name, scope)
        if name.track not in self.outer.rules.sized_by_part or name.keys:
            return tracks
        if any(track.part is None for track in tracks):
            raise Unknown  # There is no ship to have parts.
        return _of_innermost_part(tracks, scope) or tracks

    def reached(self, name: TrackName, scope: Names) -> tuple[Track, ...]:
        """The same, but damage to a track that the ship lacks goes straight to that track's `overflow`."""
        for _ in range(limits.NESTING + 1):
            keys, spec = [formula(scope) for formula in name.keys], self.outer.rules.game.tracks[name.track]
            found = self._found(name, keys)
            if found or spec.overflow is None or any(key is None for key in keys):
                return found
            lacking = self._turn_with(spec, keys) if spec.each and spec.overflow.keys else self.outer
            if lacking is None:
                return ()
            name, scope = spec.overflow, Scope((), lacking, spec.values | spec.words)
        raise name.keys[0].failure(
            FormulaError(f"{name.track} overflows into itself", "break the loop", "loop")
        )

    def _found(self, name: TrackName, keys: Sequence[Any]) -> tuple[Track, ...]:
        found = self._repeats[name.track]
        for count, (formula, key) in enumerate(zip(name.keys, keys, strict=True), 1):
            if key is None:
                return ()
            try:
                found = self._narrowed(name.track, found, keys[:count])
            except FormulaError as error:
                raise formula.failure(error) from error
        return tuple(found)

    def _narrowed(self, track: str, found: Repeats, keys: Sequence[Any]) -> Repeats:
        spec, key = self._specs[track], keys[-1]
        if not spec.each:
            return _of_part(track, found, key)
        if key_text(key) in found.by_next_key:
            return found.by_next_key[key_text(key)]
        if any(not each.keys for each in found):
            return found  # Where there is no ship, a track that repeats by the ship stands once.
        if self._has_same_keys_on_every_ship(spec) and self._turn_with(spec, keys) is None:
            raise _no_such_repeat(track, key_text(key), found)
        return Repeats()

    def _has_same_keys_on_every_ship(self, spec: TrackSpec) -> bool:
        game = self.outer.rules.game
        read = {name for each in (spec.each, spec.key) if each for name, *_ in each.references}
        return read <= {*game.options, *game.data, *(spec.each.variables if spec.each else ())}

    def _turn_with(self, spec: TrackSpec, keys: Sequence[Any]) -> Names | None:
        """The last turn of a track's loop that has these keys, even if `when` leaves it off this ship."""
        wanted = tuple(map(key_text, keys))
        for number, turn in reversed(list(enumerate(turns(spec.each, self.outer), 1))):
            with suppress(InputError):  # Its `when` may be what guards its `key`.
                if (_keys(spec.key, turn) or (str(number),))[: len(wanted)] == wanted:
                    return turn
        return None


def _of_innermost_part(tracks: tuple[Track, ...], scope: Names) -> tuple[Track, ...]:
    """The one whose part a loop is at, if there is such a loop."""
    while isinstance(scope, Scope) and scope.parent is not None:
        for track in tracks:
            if any(track.part is variable for variable in scope.values()):
                return (track,)
        scope = scope.parent
    return ()


def _of_part(track: str, found: Repeats, part: Any) -> Repeats:
    if not (isinstance(part, Record) and "row" in part):
        raise FormulaError(f"{track} does not repeat, so it has no keys", "remove the brackets")
    return Repeats(each.of_part(part) for each in found)


def _no_such_repeat(track: str, key: str, found: Repeats) -> FormulaError:
    hint = suggestion(key, found.by_next_key) if found.by_next_key else "give fewer keys"
    return FormulaError(f"{track} has no repeat {key_value(key)!r}", hint, "unknown-name")


def all_tracks(outer: OuterScope) -> TrackList:
    """Every track that this ship has, with each repeat under a key such as `armour_head` or `armour_2`."""
    tracks = TrackList(_each_track(outer))
    tracks.outer = outer
    return tracks


def _specs(outer: OuterScope) -> dict[str, TrackSpec]:
    return outer.rules.game.tracks | outer.rules.sized_by_part


def _each_track(outer: OuterScope) -> Iterator[Track]:
    seen = set()
    for written, numbered, spec, scope in expanded(_specs(outer), outer):
        keys = () if numbered == written else _keys(spec.key, scope) or (numbered.rpartition("_")[2],)
        track = Track(outer, ("tracks", written), "_".join((written, *keys)), spec, scope, keys)
        if keys and written in outer.rules.sized_by_part:
            track.part = scope.get(PART)
        if spec.key and track.key in seen:
            error = FormulaError(
                f"two repeats have the key {', '.join(keys)!r}", "give each its own", "repeated-key"
            )
            raise spec.key.failure(error)
        seen.add(track.key)
        yield track


def _keys(formula: Formula | None, scope: Names) -> Keys:
    if formula is None:
        return ()
    given = formula(scope)
    try:
        return tuple(map(key_text, given if type(given) is tuple else [given]))
    except FormulaError as error:
        raise formula.failure(error) from error
