"""A checked ship's state, as runs of boxes with their marks, and that state written as its `damage`."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from aidgen import markup
from aidgen.files.scalars import fold, number
from aidgen.fleet.damage_names import STATE_KEYS, TrackNames, holds_parts
from aidgen.fleet.damage_spent import Supply, spent_of, supplies_of
from aidgen.fleet.part_damage import part_name, part_numbers, parts_called, track_of_part
from aidgen.formulas.values import Grid, Record
from aidgen.rules.box_address import BoxAddress, BoxKind, TallyKey
from aidgen.rules.damage_taken import Damage
from aidgen.rules.rules import RuleScope
from aidgen.rules.schema.common import name_of
from aidgen.rules.schema.ships import ListStat
from aidgen.rules.tracks import Track

ShipState = Mapping[TallyKey, Damage]
"""What each run of boxes has taken. On a number track, that is how many steps its clip has moved."""


@dataclass(frozen=True, eq=False)
class Tally:
    """One run of boxes that a player marks."""

    key: TallyKey
    label: str  # In players' words: "Hull", "Cannon at 7,5", "Missiles, spent".
    taken: Damage
    track: Track | None = None  # None for what a part spends,
    supply: Supply | None = None  # which has this instead.
    part: Record | None = None

    @property
    def is_scale(self) -> bool:
        """Whether it is a number track, on which just one number is marked."""
        return bool(self.track and self.track.spec.to)

    @cached_property
    def numbers(self) -> range:
        """The numbers of its boxes."""
        if self.track is None:
            return range(1, self.supply.size + 1 if self.supply else 1)
        return self.track.numbers if self.is_scale else range(1, self.track.boxes + 1)

    @property
    def size(self) -> int:
        """How many boxes it has."""
        return len(self.numbers)

    @cached_property
    def is_ladder(self) -> bool:
        """Whether each of its boxes is a level of its own."""
        track = self.track
        return bool(track and track.spec.levels and all(level.boxes <= 1 for level in track.levels))

    def has(self, address: BoxAddress) -> bool:
        """Whether this is one of its boxes or circles, or the gap that its part has left."""
        if address.kind is BoxKind.PATCH:
            return bool(self.track and 0 < address.number <= (self.track.patches or 0))
        if address.kind is BoxKind.GAP:
            return bool(self.track and self.part) and 0 < address.number == self.taken.worst
        return address.number in self.numbers

    def in_words(self, damage: Damage) -> int | str | dict[str, Any]:
        """A state of these boxes as `damage` writes it."""
        if self.is_scale:
            return self.numbers[damage.now]
        if self.track is None:
            return damage.now
        if self.part is not None:  # A part has only a level or a count.
            return self._reached(self.track, damage.now)
        if damage.picked:
            return {"boxes": list(damage.picked)}
        worst = self._reached(self.track, damage.worst)
        if not damage.patched:
            return worst
        return {"worst": worst, "patched": True if damage.patched == 1 else damage.patched}

    def _reached(self, track: Track, crossed: int) -> int | str:
        level = track.level_at(crossed)
        is_named = (self.is_ladder or level.final) and level.first == crossed and number(level.key) is None
        return level.key if is_named else crossed


class ShipTallies(Mapping[TallyKey, Tally]):
    """Every run of boxes that a checked ship has: its own tracks, and then its parts'."""

    def __init__(self, ship: RuleScope) -> None:
        self.ship = ship
        self._holders = [key for key in ship.rules.game.stats if holds_parts(key, ship.rules)]
        self._tallies = {tally.key: tally for tally in (*self._of_tracks(), *self._of_parts())}

    def __getitem__(self, key: TallyKey) -> Tally:
        return self._tallies[key]

    def __iter__(self) -> Iterator[TallyKey]:
        return iter(self._tallies)

    def __len__(self) -> int:
        return len(self._tallies)

    @property
    def state(self) -> dict[TallyKey, Damage]:
        """What the ship starts with, in a new dictionary."""
        return {key: tally.taken for key, tally in self.items()}

    def as_damage(self, state: ShipState) -> dict[str, Any]:
        """The `damage` that gives this state, as plain data. What `state` leaves out is unmarked."""
        written: dict[str, Any] = {}
        for key, tally in self.items():
            damage = state.get(key, Damage())
            listed = tally.supply.listed if tally.supply else 0
            if (damage.now if tally.part else damage.worst) != listed:
                self._write(tally, tally.in_words(damage), written)
        return written

    def _write(self, tally: Tally, words: object, into: dict[str, Any]) -> None:
        *outer, last = self._path(tally)
        for step in outer:
            into = into.setdefault(step, {})
        if tally.key.spent:
            earlier = into.get(last, {})
            words = (earlier if isinstance(earlier, dict) else {"worst": earlier}) | {tally.key.spent: words}
        into[last] = words

    def _path(self, tally: Tally) -> tuple[str, ...]:
        if tally.part is not None:
            return tally.key.key, self._name_in_damage(tally.key, tally.part)
        assert tally.track
        if any(fold(key) in STATE_KEYS for key in tally.track.keys):
            return (tally.track.key,)
        return tally.track.path[-1], *tally.track.keys

    def _name_in_damage(self, key: TallyKey, part: Record) -> str:
        """A part goes by its name where every one must be given a name, and no other has this one."""
        game = self.ship.rules.game
        stat, name = game.stats[key.key], part_name(part)
        field = game.parts[stat.of].fields.get("name") if isinstance(stat, ListStat) else None
        is_given = field is not None and not (field.optional or field.default)
        if is_given and parts_called(name, self.ship["given"][key.key]) == [key.part[0] - 1]:
            return name
        return ",".join(map(str, key.part))

    def _of_tracks(self) -> Iterator[Tally]:
        tracks = TrackNames(self.ship).tracks
        names = Counter(track.name for track in tracks)
        for track in tracks:
            label = _track_label(track, shares_its_name=names[track.name] > 1)
            yield Tally(TallyKey(track.key), label, track.starting(self.ship["damage"]), track)

    def _of_parts(self) -> Iterator[Tally]:
        supplies = supplies_of(self.ship)
        for key in self._holders:
            parts = self.ship["given"][key]
            for part, numbers, label in zip(parts, part_numbers(parts), _labels(parts), strict=True):
                track = track_of_part(key, part, self.ship)
                if track is not None:
                    yield Tally(TallyKey(key, numbers), label, Damage(part["damage"]), track, part=part)
                for supply in supplies.get(part, ()):
                    words, spent = f"{label}, {supply.key.replace('_', ' ')}", Damage(spent_of(part, supply))
                    yield Tally(TallyKey(key, numbers, supply.key), words, spent, None, supply, part)


def _track_label(track: Track, shares_its_name: bool) -> str:
    """Its name, with what tells it from its other repeats, as in "Wounds (Wren)"."""
    which = " ".join(track.keys).replace("_", " ")
    if which and track.spec.name is None:
        return f"{name_of(track.path[-1])} ({which})"
    name = markup.plain(track.name)
    return f"{name} {which}".strip() if shares_its_name else name


def _labels(parts: tuple[Record, ...]) -> Iterator[str]:
    """Each part's name, with what tells it from others of that name."""
    names = list(map(part_name, parts))
    totals, seen = Counter(names), Counter[str]()
    for name, part in zip(names, parts, strict=True):
        seen[name] += 1
        if isinstance(parts, Grid):
            yield f"{name} at {part['row']},{part['column']}"
        else:
            yield f"{name} ({seen[name]} of {totals[name]})" if totals[name] > 1 else name
