"""Editing a ship in its fleet file as the rules see it: by stat and by part, however the file spells them.

    ship = ShipEditor(FileEditor(content, "fleet.yaml"), fleet.rules, 0)
    ship.set("speed", 4)
    ship.change_part("weapons", 1, {"dice": 3})

Values are not checked against the rules, so that a half-made ship can be saved. Each edit is kept whole, or
raises `InputError` and changes nothing.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from aidgen import limits
from aidgen.files.editing import FileEditor
from aidgen.files.edits.value_text import AsRead, Editable
from aidgen.files.key_spelling import spelt
from aidgen.files.located_data import Map, Seq
from aidgen.files.scalars import fold, typed_number
from aidgen.fleet.damage_in_words import read_damage_words
from aidgen.fleet.damage_names import TrackNames, damage_keys, repeated_tracks
from aidgen.fleet.report import Report
from aidgen.fleet.ships import ShipChecker, ship_keys
from aidgen.fleet.writers.damage_editing import after_reordering, names_a_part, with_damage_to
from aidgen.fleet.writers.part_editing import PartsEditor, parts_of
from aidgen.fleet.writers.part_text import stats_of
from aidgen.fleet.writers.part_words import PartFields
from aidgen.formulas.values import Record
from aidgen.problems import DataPath, InputError, refusal, stop_on_errors, unknown
from aidgen.rules.rules import Rules
from aidgen.rules.schema.ships import Catalogue, ListStat
from aidgen.rules.visible_names import SHIP_NAMES

CopyNumbers = list[list[int | None]]
"""For each part of a list, the number by which `damage` knew each of its copies. A new copy had none."""


class ShipEditor:
    """One entry of a file's `ships`, by its position, or of its `classes`, by its name.

    `classes` are those of the whole fleet, for a ship whose class is in another file.
    """

    def __init__(
        self, file: FileEditor, rules: Rules, which: int | str, classes: Mapping[str, Map] | None = None
    ) -> None:
        self.file, self.rules = file, rules
        self._keys, self._other_classes = ship_keys(rules), classes or {}
        self.path = _entry_path(file.data, which)

    def get(self, key: str) -> AsRead:
        """What the ship has under a key, from its class if it has none of its own."""
        own = self._own()
        holder = own if self._spelt(own, key) in own else self._class()
        found: AsRead = holder.get(self._spelt(holder, key))
        return found

    def set(self, key: str, value: Editable) -> None:
        """Gives the ship a value of its own. None blanks one that its class would give it."""
        self.file.set(self._path_of(key), value)

    def remove(self, key: str) -> None:
        """Takes away the ship's own value, if it has one. Its class's or the default then applies."""
        if self._path_of(key)[-1] in self._own():
            self.file.remove(self._path_of(key))

    def set_damage(self, track: str, value: Editable) -> None:
        """Sets what `damage` says of a track, a repeat or a list; None says nothing. Words become keys."""
        known = damage_keys(self.rules)
        damage = self._damage()
        if fold(track) in known and known[fold(track)] not in repeated_tracks(self.rules):
            damage[_spelling(damage, known[fold(track)], known)] = value
        elif repeated_tracks(self.rules):
            damage = with_damage_to(track, value, damage, self._track_names(), self._own().at("damage"))
        else:
            raise InputError(unknown(self._own().at("damage"), "unknown-name", "track", track, known))
        self.replace_damage({name: each for name, each in damage.items() if each is not None})

    def replace_damage(self, damage: Mapping[str, Editable]) -> None:
        """Gives the ship this whole `damage`, such as `ShipTallies.as_damage` makes."""
        if damage or self._class().get(self._spelt(self._class(), "damage")):
            self.set("damage", damage)
        else:
            self.remove("damage")

    def parts(self, key: str) -> list[PartFields]:
        """The parts of a list, in the order in which edits count them. `beam 3 x2` is one, with a `count`."""
        return parts_of(self.get(key), self._catalogue(key))

    def add_part(self, key: str, part: Mapping[str, Editable], index: int | None = None) -> None:
        """Adds a part: last, or at a position."""
        with self._editing_parts(key) as (parts, numbers):
            position = len(numbers) if index is None else index
            parts.add(position, part)
            numbers.insert(position, [])

    def change_part(self, key: str, index: int, changes: Mapping[str, Editable]) -> None:
        """Sets some of a part's fields, its `type` or its `count`. None takes a field away."""
        with self._editing_parts(key) as (parts, _):
            parts.change(index, changes)

    def remove_part(self, key: str, index: int) -> None:
        """Takes a part out, with all its copies and their damage."""
        with self._editing_parts(key) as (parts, numbers):
            parts.remove(index)
            del numbers[index]

    def move_part(self, key: str, index: int, to: int) -> None:
        """Gives a part another position. Its damage goes with it."""
        with self._editing_parts(key) as (parts, numbers):
            parts.move(index, to)
            numbers.insert(to, numbers.pop(index))

    @contextmanager
    def _editing_parts(self, key: str) -> Iterator[tuple[PartsEditor, CopyNumbers]]:
        """Copies a list that is the class's, and afterwards keeps damage on the parts that had it."""
        numbers: CopyNumbers = []
        total = 0
        for copies in self._copies(key):
            numbers.append(list(range(total + 1, total + copies + 1)))
            total += copies
        hits = self._damage_to_parts(self._proper(key))
        before = self._parts_named_by(hits, self._proper(key))
        with self.file.all_or_nothing():
            if self._path_of(key)[-1] not in self._own() and self.get(key):
                self.set(key, self.get(key))
            yield PartsEditor(self.file, self._path_of(key), self._catalogue(key)), numbers
            old_numbers: list[int | None] = []
            for had, copies in zip(numbers, self._copies(key), strict=True):
                old_numbers += [*had, *[None] * copies][:copies]
            after = self._parts_named_by(hits, self._proper(key))
            renumbered = after_reordering(hits, old_numbers, total, before, after)
            if renumbered != hits:
                self.set_damage(self._proper(key), renumbered or None)

    def _copies(self, key: str) -> list[int]:
        catalogue = self._catalogue(key)
        counts = []
        for part in self.parts(key):
            count = None if "count" in stats_of(part, catalogue) else typed_number(part.get("count"))
            counts.append(count if isinstance(count, int) and 1 <= count <= limits.PARTS else 1)
        return counts

    def _damage_to_parts(self, key: str) -> dict[str, Any]:
        known = damage_keys(self.rules)
        damage = self._damage() if key in known.values() else {}
        hits = damage.get(_spelling(damage, key, known))
        return hits if isinstance(hits, dict) else {}

    def _parts_named_by(self, hits: Mapping[str, Any], key: str) -> tuple[Record, ...]:
        """The list's parts, if the damage to them needs their names and the ship can be read."""
        if not names_a_part(hits):
            return ()
        report = Report([])
        stats = self._stats(report)
        return () if report.errors else stats[key]

    def _damage(self) -> dict[str, Any]:
        given = self.get("damage")
        if isinstance(given, str):
            report = Report([])
            given = read_damage_words(given, self._own().at("damage"), self.rules, report)
            stop_on_errors(report.problems)
        return dict(given) if isinstance(given, dict) else {}

    def _track_names(self) -> TrackNames:
        """Which repeats a ship has depends on its stats, so those must be readable."""
        report = Report([])
        stats = self._stats(report)
        stop_on_errors(report.problems)
        return TrackNames(ShipChecker(self.rules).bound(dict.fromkeys(SHIP_NAMES, ""), stats))

    def _stats(self, report: Report) -> dict[str, Any]:
        data = Map(self._own().place)
        for key in dict.fromkeys(self._keys.values()):
            data.put(key, self.get(key), self._own().at(self._spelt(self._own(), key)))
        return ShipChecker(self.rules).stats(data, report)

    def _own(self) -> Map:
        section, entry = self.path
        own: Map = self.file.data[str(section)][entry]
        return own

    def _class(self) -> Map:
        own, data = self._own(), self.file.data
        label, classes = own.get(self._spelt(own, "class")), data.get(spelt(data, "classes"))
        if isinstance(self.path[1], int) and isinstance(label, str):
            for known in (classes if isinstance(classes, Map) else {}, self._other_classes):
                found = known.get(spelt(known, label))
                if isinstance(found, Map):
                    return found
        return Map(own.place)

    def _proper(self, key: str) -> str:
        if fold(key) not in self._keys:
            known = list(dict.fromkeys(self._keys.values()))
            raise InputError(unknown(self._own().place, "unknown-name", "stat", key, known))
        return self._keys[fold(key)]

    def _spelt(self, entries: Iterable[str], key: str) -> str:
        return _spelling(entries, self._proper(key), self._keys)

    def _path_of(self, key: str) -> DataPath:
        return (*self.path, self._spelt(self.file.keys_at(self.path), key))

    def _catalogue(self, key: str) -> Catalogue:
        stat = self.rules.game.stats.get(self._proper(key))
        if not isinstance(stat, ListStat):
            raise refusal(self._own().place, "cannot-edit", f"{key} is not a list of parts")
        return self.rules.game.parts[stat.of]


def _spelling(entries: Iterable[str], key: str, known: Mapping[str, str]) -> str:
    """As `spelt`, for a key that has other names too, such as `armament` for `weapons`."""
    for written in entries:
        if fold(written) == fold(key) or known.get(fold(written)) == key:
            return written
    return key


def _entry_path(data: Map, which: int | str) -> DataPath:
    section = spelt(data, "ships" if isinstance(which, int) else "classes")
    entries, entry = data.get(section), None
    if isinstance(which, str) and isinstance(entries, Map):
        which = spelt(entries, which)
        entry = entries.get(which)
    elif isinstance(which, int) and isinstance(entries, Seq) and 0 <= which < len(entries):
        entry = entries[which]
    if not isinstance(entry, Map):
        raise refusal(data.at(section), "cannot-edit", f"{section} > {which} is not written out in this file")
    return section, which
