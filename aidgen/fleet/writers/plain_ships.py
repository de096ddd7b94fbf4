"""Checked ships as plain data again, in one spelling and one order."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from aidgen.files.located_data import Map, located
from aidgen.files.scalars import fold, number, typed_number
from aidgen.fleet.damage_names import TrackNames
from aidgen.fleet.fields import text_at
from aidgen.fleet.layout import numbers_in
from aidgen.fleet.model import Fleet
from aidgen.fleet.parts import Parts
from aidgen.fleet.report import Report
from aidgen.fleet.ship_state import STATUSES, state_keys
from aidgen.fleet.ships import SQUADRON, ShipChecker
from aidgen.fleet.writers.layout_pictures import picture_text, with_picture
from aidgen.fleet.writers.moved_paths import MovedPaths
from aidgen.problems import Place
from aidgen.rules.schema.ships import ListStat, PartField


def plain(value: Any) -> Any:
    """Read data as ordinary data, with whole numbers and switches as such where that loses nothing."""
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(plain, value))
    whole = number(value) if isinstance(value, str) else None
    if isinstance(whole, int) and str(whole) == value:
        return whole
    return {"true": True, "false": False}.get(value, value)


def _numbers(value: Any) -> Any:
    """The same, for data in which a number is only ever a number."""
    if isinstance(value, dict):
        return {key: _numbers(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_numbers, value))
    whole = typed_number(value)
    return whole if isinstance(whole, int) else plain(value)


class Tidier:
    """Gives a fleet's ships and classes as plain data. Paths in it are from `folder`."""

    def __init__(self, fleet: Fleet, folder: Path) -> None:
        self.fleet, self.paths = fleet, MovedPaths(fleet.rules.workspace, folder)
        self.checker, self.report = ShipChecker(fleet.rules), Report([])
        self.origins = [layouts.stat.origin for layouts in self.checker.grids.values()]
        stats = [*self.checker.plain, *self.checker.lists, *self.origins, *self.checker.grids]
        squadron = [] if SQUADRON in stats else [SQUADRON]
        state = self.state = state_keys(fleet.rules)
        self.order = ["name", "class", "side", "player", *squadron, "tag", "count", state.status, *stats]
        self.order += ["damage", state.record, "waive", "image", state.silhouette, "notes", state.gm_notes]
        self.inherited = {fold(name): stats for name, stats in fleet.classes.items()}

    def classes(self) -> dict[str, Any]:
        """Each class's keys, by its name."""
        return {name: self._keys(stats) for name, stats in self.fleet.classes.items()}

    def ships(self, with_classes: bool) -> list[dict[str, Any]]:
        """The keys of each entry under `ships`. `with_classes` leaves out what a ship has from its class."""
        entries = {id(ship.data): ship for ship in self.fleet.roster}  # Copies share their data.
        ships = []
        for ship in entries.values():
            data = ship.data
            own = self._keys(data.overlaid(located({self.state.gm_notes: ship.gm_notes}, data.place)))
            if "damage" in own and not with_classes:
                own["damage"] = TrackNames(ship.scope).without_lists(own["damage"])
            start = self.inherited.get(fold(data.get("class") or "")) if with_classes else None
            usual = {"count": 1} | (self._keys(start.without("name", "class")) if start else {})
            ships.append({key: own.get(key) for key in self.order if _differs(key, own, usual)})
        return ships

    def _keys(self, data: Map) -> dict[str, Any]:
        for layouts in self.checker.grids.values():
            data = with_picture(data, layouts)
        tidy = {key: self._value(key, data) for key in self.order if data.get(key) is not None}
        return {key: value for key, value in tidy.items() if self._says_something(key, value)}

    def _says_something(self, key: str, value: Any) -> bool:
        """An empty list does, where it stands in place of a default."""
        stat = self.fleet.rules.game.stats.get(key)
        return bool(stat and stat.default) if value == [] else value not in ("", {})

    def _value(self, key: str, data: Map) -> Any:
        """A class that no ship uses was never checked, so what cannot be read stays as it is."""
        errors = self.report.errors
        if key in self.fleet.rules.game.stats:
            tidy = self._game_stat(key, data)
        else:
            tidy = self._common_key(key, data)
        return tidy if self.report.errors == errors else plain(data[key])

    def _game_stat(self, key: str, data: Map) -> Any:
        checker = self.checker
        if key in checker.lists:
            return self._field(key, checker.lists[key], data[key], data.at(key))
        if key in checker.grids:
            return picture_text([row.codes for row in checker.grids[key].rows(data, self.report)])
        return self._field(key, checker.plain[key], data[key], data.at(key))

    def _common_key(self, key: str, data: Map) -> Any:
        checker, report = self.checker, self.report
        if key in self.origins:
            return _numbers(numbers_in(data[key]))
        if key == "damage":
            return _numbers(self._in_order(checker.damage_given(data, report)))
        if key == "waive":
            return checker.waived(data, report)
        if key == self.state.record or (key == "tag" and isinstance(data[key], list)):
            return plain(data[key])
        return self._text(key, data)

    def _text(self, key: str, data: Map) -> Any:
        text = text_at(data, key, self.report)
        if key == self.state.status:
            return STATUSES.get(fold(text), text)
        if key == "name":
            return " ".join(text.split())
        if key == "count":
            return _numbers(text)
        return self.paths.nearby(text, data.at(key)) if key == "image" and text else text

    def _in_order(self, damage: Map) -> Map:
        """The game's order, and then whatever names a repeat."""
        return damage.only([*self.checker.damage_keys.values(), *damage])

    def _field(self, key: str, stat: PartField, given: object, place: Place) -> object:
        if isinstance(stat, ListStat):
            parts = self.checker.parts[stat.of]
            return list(self._parts(parts.entries(key, given, place, self.report), parts))
        value = self.checker.fields.typed(key, stat, given, place, None, self.report)
        if isinstance(value, int | None):
            return value
        if isinstance(value, tuple):
            return list(value)
        if isinstance(value, str):
            return str(value)
        return float(value) if number(str(float(value))) == value else given

    def _parts(self, entries: Iterable[tuple[Map, int]], parts: Parts) -> Iterator[dict[str, Any]]:
        """A run of equal parts is one entry with a count, unless that is the name of a field."""
        tidy = ((self._part(entry, parts.stats_of(entry)), count) for entry, count in entries)
        for part, run in groupby(tidy, key=lambda each: each[0]):
            count = sum(count for _, count in run)
            if count == 1 or "count" in parts.stats_of(part):
                yield from [part] * count
            else:
                yield part | {"count": count}

    def _part(self, entry: Map, stats: dict[str, PartField]) -> dict[str, Any]:
        given = [key for key in stats if entry.get(key) is not None]
        fields = {key: self._field(key, stats[key], entry[key], entry.place) for key in given}
        return {**entry.only(["type"]), **fields}


def _differs(key: str, own: dict[str, Any], usual: dict[str, Any]) -> bool:
    return own.get(key, 1 if key == "count" else None) != usual.get(key)
