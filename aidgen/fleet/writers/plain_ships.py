"""Checked ships as plain data again, in one spelling and one order."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from os.path import relpath
from pathlib import Path
from typing import Any

from aidgen.files.located_data import Map
from aidgen.files.scalars import fold, number, typed_number
from aidgen.files.workspace import beside
from aidgen.fleet.fields import text_of
from aidgen.fleet.layout import numbers_in
from aidgen.fleet.model import Fleet, Ship
from aidgen.fleet.parts import Parts
from aidgen.fleet.report import Report
from aidgen.fleet.ships import ShipChecker
from aidgen.problems import Place
from aidgen.rules.schema.ships import PlainStat


def path_from(folder: Path, path: Path) -> str:
    try:
        return Path(relpath(path.resolve(), folder.resolve())).as_posix()
    except ValueError:  # On another drive.
        return path.resolve().as_posix()


def plain(value: Any) -> Any:
    """Read data as ordinary data, with whole numbers and switches as such where that loses nothing."""
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(plain, value))
    if isinstance(value, str) and isinstance(whole := number(value), int) and str(whole) == value:
        return whole
    return {"true": True, "false": False}.get(value, value)


def _numbers(value: Any) -> Any:
    """The same, for data in which a number is only ever a number."""
    if isinstance(value, dict):
        return {key: _numbers(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_numbers, value))
    return whole if isinstance(whole := typed_number(value), int) else plain(value)


class Tidier:
    """Paths in what it gives are from `folder`."""

    def __init__(self, fleet: Fleet, folder: Path) -> None:
        self.fleet, self.folder = fleet, folder
        self.checker, self.report = ShipChecker(fleet.rules), Report([])
        self.origins = [layouts.stat.origin for layouts in self.checker.grids.values()]
        stats = [*self.checker.plain, *self.checker.lists, *self.origins, *self.checker.grids]
        self.order = ["name", "class", "side", "player", "tag", "count", *stats]
        self.order += ["damage", "waive", "image", "notes"]
        self.inherited = {fold(name): stats for name, stats in fleet.classes.items()}

    def entries(self) -> list[Ship]:
        """The first of each entry's copies."""
        return list({id(ship.data): ship for ship in reversed(self.fleet.ships)}.values())[::-1]

    def classes(self) -> dict[str, Any]:
        return {name: self.keys(stats) for name, stats in self.fleet.classes.items()}

    def ships(self, with_classes: bool) -> list[dict[str, Any]]:
        """`with_classes` leaves out what a ship has from its class."""
        ships = []
        for ship in self.entries():
            own = self.keys(ship.data)
            start = self.inherited.get(fold(ship.data.get("class") or "")) if with_classes else None
            usual = {"count": 1} | (self.keys(start.without("name", "class")) if start else {})
            ships.append({key: own.get(key) for key in self.order if _differs(key, own, usual)})
        return ships

    def keys(self, data: Map) -> dict[str, Any]:
        tidy = {key: self.value(key, data) for key in self.order if data.get(key) is not None}
        return {key: value for key, value in tidy.items() if value not in ("", [], {})}

    def value(self, key: str, data: Map) -> Any:
        """A class that no ship uses was never checked, so what cannot be read stays as it is."""
        errors = self.report.errors
        tidy = self.read(key, data, data[key], data.at(key))
        return tidy if self.report.errors == errors else plain(data[key])

    def read(self, key: str, data: Map, given: Any, place: Place) -> Any:
        checker, report = self.checker, self.report
        if key in checker.plain:
            return self.stat(key, checker.plain[key], given, place)
        if key in checker.lists:
            parts = checker.parts[checker.lists[key].of]
            entries = parts.entries(key, given, place, report)
            return list(self.parts(entries, parts))
        if key in checker.grids:
            rows = [codes for codes, _ in checker.grids[key].rows(data, report)]
            width = max((len(code) for codes in rows for code in codes), default=0)
            return "".join(" ".join(code.ljust(width) for code in codes).rstrip() + "\n" for codes in rows)
        if key in self.origins:
            return _numbers(numbers_in(given))
        if key == "damage":
            return _numbers(checker.damage_given(data, report).only(checker.damage_keys.values()))
        if key == "waive":
            return checker.waived(data, report)
        text = text_of(given, place, key, report)
        if key == "name":
            return " ".join(text.split())
        if key == "count":
            return _numbers(text)
        return path_from(self.folder, beside(place, text)) if key == "image" and text else text

    def stat(self, key: str, stat: PlainStat, given: Any, place: Place) -> Any:
        value = self.checker.fields.typed(key, stat, given, place, None, self.report)
        if isinstance(value, int | None):
            return value
        if isinstance(value, str):
            return str(value)
        return float(value) if number(str(float(value))) == value else given

    def parts(self, entries: Iterable[tuple[Map, int]], parts: Parts) -> Iterator[dict[str, Any]]:
        """A run of equal parts is one entry with a count, unless that is the name of a field."""
        tidy = ((self.part(entry, parts.stats_of(entry)), count) for entry, count in entries)
        for part, run in groupby(tidy, key=lambda each: each[0]):
            count = sum(count for _, count in run)
            if count == 1 or "count" in parts.stats_of(part):
                yield from [part] * count
            else:
                yield part | {"count": count}

    def part(self, entry: Map, stats: dict[str, PlainStat]) -> dict[str, Any]:
        given = [key for key in stats if entry.get(key) is not None]
        fields = {key: self.stat(key, stats[key], entry[key], entry.place) for key in given}
        return {**entry.only(["type"]), **fields}


def _differs(key: str, own: dict[str, Any], usual: dict[str, Any]) -> bool:
    return own.get(key, 1 if key == "count" else None) != usual.get(key)
