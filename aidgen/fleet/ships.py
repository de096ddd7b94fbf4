"""One ship's entry in a file, typed and checked by the rules."""

import re
from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Any

from aidgen.files.located_data import Map, Seq
from aidgen.files.pictures import Picture, read_picture
from aidgen.fleet import damage
from aidgen.fleet.checks import check_ship
from aidgen.fleet.fields import Fields, text_of
from aidgen.fleet.layout import Layouts
from aidgen.fleet.parts import Parts
from aidgen.fleet.report import Report, spellings
from aidgen.formulas.values import Record, no_such, show
from aidgen.rules.name_checks import SHIP_KEYS
from aidgen.rules.rules import Rules, RuleScope
from aidgen.rules.schema.ships import GridStat, ListStat

_NO_DAMAGE = Record(worst=0, patched=0, now=0)


class Taken(Record):
    """The tracks that start damaged. A formula may ask of any other, which has taken nothing."""

    def __init__(self, damaged: Mapping[str, Record], tracks: Collection[str]) -> None:
        super().__init__(damaged)
        self.tracks = tracks

    def __missing__(self, name: str) -> Record:
        if name not in self.tracks and name.rpartition("_")[0] not in self.tracks:
            raise no_such(name, self.tracks)
        return _NO_DAMAGE


@lru_cache(maxsize=8192)
def _undamaged(part: Record) -> Record:
    return Record({"damage": 0, **part})


def ship_keys(rules: Rules) -> dict[str, str]:
    """Every key that a ship of this game may have, under each of its spellings."""
    origins = [stat.origin for stat in rules.game.stats.values() if isinstance(stat, GridStat)]
    return spellings(rules.game.stats) | {key: key for key in (*SHIP_KEYS, *origins)}


class ShipChecker:
    def __init__(self, rules: Rules, allow_illegal: bool = False) -> None:
        game = rules.game
        self.rules, self.allow_illegal = rules, allow_illegal
        self.fields = Fields(rules)
        self.parts = {name: Parts(name, catalogue, self.fields) for name, catalogue in game.parts.items()}
        self.plain = {
            key: stat for key, stat in game.stats.items() if not isinstance(stat, ListStat | GridStat)
        }
        self.lists = {key: stat for key, stat in game.stats.items() if isinstance(stat, ListStat)}
        self.grids = {
            key: Layouts(key, stat, self.parts[stat.of])
            for key, stat in game.stats.items()
            if isinstance(stat, GridStat)
        }
        self.defaults = {
            key: stat.default
            for key, stat in game.stats.items()
            if isinstance(stat, ListStat | GridStat) and stat.default
        }
        self.checks = {code: check for code, check in game.checks.items() if check.over == "ship"}
        self.undamaged = Taken({}, game.tracks)
        self.damage_keys = damage.damage_keys(rules)

    def scope_of(self, data: Map, identity: dict[str, str], report: Report) -> RuleScope | None:
        """The ship as the rules see it, or None if a stat is wrong. `data` is under its proper keys."""
        stats = self.stats(data, report)
        names = identity | {
            "ship_class": text_of(data.get("class"), data.at("class"), "class", report),
            "notes": text_of(data.get("notes"), data.at("notes"), "notes", report),
            "image": self.image(data, report),
        }
        waived, taken = self.waived(data, report), self.damage_given(data, report)
        if report.errors:
            return None
        scope = self.bound(names, stats)
        if hit := [key for key in taken if damage.holds_parts(key, self.rules)]:
            for key in hit:
                track = scope["tracks"][getattr(self.rules.game.stats[key], "track", "")]
                stats[key] = damage.on_parts(stats[key], taken[key], taken.at(key), track, report)
            scope = self.bound(names, stats)
            scope["given"] = Record({key: damage.with_lost(stat) for key, stat in stats.items()})
        if taken:
            scope["damage"] = Taken(damage.on_tracks(taken, scope, report), self.rules.game.tracks)
        for name in self.rules.game.values:
            scope[name]
        scope["notices"] = check_ship(self.checks, scope, data, waived, self.allow_illegal, report)
        return scope

    def bound(self, names: dict[str, Any], stats: dict[str, Any]) -> RuleScope:
        values = self.rules.game.values
        scope = RuleScope(self.rules, {key: stat for key, stat in stats.items() if key not in values}, values)
        scope.update(names, given=Record(stats), damage=self.undamaged)
        return scope

    def stats(self, data: Map, report: Report) -> dict[str, Any]:
        errors = report.errors
        plain = self.fields.read(self.plain, data, report)
        stats: dict[str, Any] = dict(plain)
        ship, sound = Record(stats), report.errors == errors
        for key, default in self.defaults.items() if sound else ():
            if data.get(key) is None:
                data = data.only(data)
                data.put(key, show(default(plain)), default.place)
        for key, stat in self.lists.items():
            parts = self.parts[stat.of]
            if sound or not parts.reads_ship:
                stats[key] = parts.listed(key, data.get(key), data.at(key), ship, report)
                if stat.track:
                    stats[key] = tuple(map(_undamaged, stats[key]))
        for key, layouts in self.grids.items():
            if sound or not layouts.parts.reads_ship:
                stats[key] = layouts.read(data, ship, report)
        return stats

    def damage_given(self, data: Map, report: Report) -> Map:
        given = data.get("damage")
        if isinstance(given, str):
            place = data.at("damage")
            return damage.spelt_out(text_of(given, place, "damage", report), place, self.rules, report)
        if isinstance(given, Map):
            return report.keyed(given, self.damage_keys, "track")
        if given:
            hint = f"write it as {{{next(iter(self.damage_keys.values()), 'track')}: 1}}"
            report.wrong_type(data.at("damage"), "damage", "a set of keys", given, hint)
        return Map(data.place)

    def waived(self, data: Map, report: Report) -> list[str]:
        if not (given := data.get("waive")):
            return []
        codes = given if isinstance(given, Seq) else re.findall(r"[^\s,;]+", str(given))
        known = spellings(self.checks)
        picked = (report.pick(code, known, data.at("waive"), "check", "unknown-choice") for code in codes)
        return [code for code in picked if code]

    def image(self, data: Map, report: Report) -> Picture | None:
        place = data.at("image")
        name = text_of(data.get("image"), place, "image", report)
        workspace = self.rules.workspace
        return read_picture(workspace, workspace.locate(name, place), place) if name else None
