"""A ship's tracks: making each repeat, and finding those that a name stands for."""

from collections.abc import Iterator
from typing import Any

from aidgen.formulas.data import key_text
from aidgen.formulas.formula import Formula, Names
from aidgen.formulas.values import FormulaError, Record, no_such
from aidgen.rules.schema.damage import TrackSpec
from aidgen.rules.schema.track_names import TrackName
from aidgen.rules.scope import OuterScope
from aidgen.rules.tracks import Track
from aidgen.rules.views import KeyedList, expanded


class Repeats(tuple[Track, ...]):
    """The repeats of one track whose first keys are known. Another key gives a repeat, or fewer of them."""

    depth = 0

    def __getitem__(self, wanted: Any) -> Any:
        found = self.under(key_text(wanted))
        if not found:
            raise no_such(key_text(wanted), self.next_keys())
        first = next(iter(found))
        return first if len(first.keys) == found.depth else found

    def under(self, key: str) -> "Repeats":
        """Those whose next key is this."""
        found = Repeats(track for track in self if track.keys[self.depth : self.depth + 1] == (key,))
        found.depth = self.depth + 1
        return found

    def next_keys(self) -> list[str]:
        """The keys that could come next."""
        return list(dict.fromkeys(track.keys[self.depth] for track in self if len(track.keys) > self.depth))


class TrackList(KeyedList[Track]):
    """All of a ship's tracks. A repeated track's own key gives its `Repeats`."""

    outer: OuterScope

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, str) and self.get(key) is None and self._is_repeated(key):
            return self._repeats(key)
        return super().__getitem__(key)

    def _is_repeated(self, key: str) -> bool:
        spec = self.outer.rules.game.tracks.get(key)
        return bool(spec and spec.each)

    def _repeats(self, key: str) -> Repeats:
        return Repeats(track for track in self if track.path[-1] == key)

    def named(self, name: TrackName, scope: Names) -> tuple[Track, ...]:
        """The tracks that a name stands for. None, if the ship lacks them or a key is `null`."""
        found = self._repeats(name.track)
        for formula in name.keys:
            key = formula(scope)
            if key is None:
                return ()
            try:
                found = self._narrowed(name, found, key)
            except FormulaError as error:
                raise formula.failure(error) from error
        return tuple(found)

    def _narrowed(self, name: TrackName, found: Repeats, key: Any) -> Repeats:
        spec = self.outer.rules.game.tracks[name.track]
        if isinstance(key, Record) and "row" in key and not spec.each:
            return Repeats(track.of_part(key) for track in found)
        if not spec.each:
            raise FormulaError(f"{name.track} does not repeat, so it has no keys", "remove the brackets")
        if any(not track.keys for track in found):
            return found  # Where there is no ship, a track that repeats by the ship stands once.
        under = found.under(key_text(key))
        if not under and self._is_on_every_ship(spec):
            raise no_such(key_text(key), found.next_keys())
        return under

    def _is_on_every_ship(self, spec: TrackSpec) -> bool:
        game = self.outer.rules.game
        read = {name for each in (spec.each, spec.when, spec.key) if each for name, *_ in each.references}
        return read <= {*game.options, *game.data, *(spec.each.variables if spec.each else ())}

    def reached(self, name: TrackName, scope: Names, overflowing: bool = True) -> tuple[Track, ...]:
        """The same, but damage to a track that the ship lacks goes straight to that track's `overflow`."""
        found, spec = self.named(name, scope), self.outer.rules.game.tracks[name.track]
        if found or not (overflowing and spec.overflow) or (spec.each and spec.overflow.keys):
            return found
        return self.reached(spec.overflow, self.outer)


def all_tracks(outer: OuterScope) -> TrackList:
    """Every track that this ship has, with each repeat under a key such as `armour_head` or `armour_2`."""
    tracks = TrackList(_each_track(outer))
    tracks.outer = outer
    return tracks


def _each_track(outer: OuterScope) -> Iterator[Track]:
    seen = set()
    for written, numbered, spec, scope in expanded(outer.rules.game.tracks, outer):
        keys = () if numbered == written else _keys(spec.key, scope) or (numbered.rpartition("_")[2],)
        track = Track(outer, ("tracks", written), "_".join((written, *keys)), spec, scope, keys)
        if spec.key and track.key in seen:
            error = FormulaError(
                f"two repeats have the key {', '.join(keys)!r}", "give each its own", "repeated-key"
            )
            raise spec.key.failure(error)
        seen.add(track.key)
        yield track


def _keys(formula: Formula | None, scope: Names) -> tuple[str, ...]:
    if formula is None:
        return ()
    given = formula(scope)
    try:
        return tuple(map(key_text, given if type(given) is tuple else [given]))
    except FormulaError as error:
        raise formula.failure(error) from error
