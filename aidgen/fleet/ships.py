"""One ship's entry in a file, typed and checked by the rules."""

import re
from collections.abc import Collection, Mapping
from itertools import count
from typing import Any, TypeVar

from aidgen.files.located_data import Map, Seq
from aidgen.files.pictures import Picture
from aidgen.fleet import damage, part_damage
from aidgen.fleet.checks import OVER_LIMIT, Excuses, check_ship
from aidgen.fleet.damage_names import damage_keys, with_proper_keys
from aidgen.fleet.fields import Fields, line_of, picture_named, text_at
from aidgen.fleet.layout import Layouts
from aidgen.fleet.parts import Parts
from aidgen.fleet.report import Report, spellings
from aidgen.fleet.ship_state import Status, state_keys
from aidgen.formulas.formula import Names
from aidgen.formulas.values import LIST_NUMBER, Grid, Record, no_such, show
from aidgen.rules.damage_taken import Damage
from aidgen.rules.rules import Rules, RuleScope
from aidgen.rules.schema.ships import GridStat, ListStat
from aidgen.rules.visible_names import SHIP_KEYS

SQUADRON = "squadron"
_NO_DAMAGE = damage.as_record(Damage())
_Kind = TypeVar("_Kind")


class DamageTaken(Record):
    """The tracks that start damaged. A formula may ask of any other, which has taken nothing."""

    def __init__(self, damaged: Mapping[str, Record], tracks: Collection[str]) -> None:
        super().__init__(damaged)
        self.tracks = tracks

    def __missing__(self, name: str) -> Record:
        if not any(name == track or name.startswith(f"{track}_") for track in self.tracks):
            raise no_such(name, self.tracks)
        return _NO_DAMAGE


def ship_keys(rules: Rules) -> dict[str, str]:
    """Every key that a ship of this game may have, under each of its spellings."""
    origins = [stat.origin for stat in _stats_of_kind(rules, GridStat).values()]
    unless_taken = {key: key for key in (SQUADRON, *state_keys(rules))}  # A game's own stat wins.
    return unless_taken | spellings(rules.game.stats) | {key: key for key in (*SHIP_KEYS, *origins)}


def waivable(rules: Rules) -> list[str]:
    """The codes that `waive` takes: each check, each budget that is its own check, and a side's limit."""
    game = rules.game
    budgets = [key for key, budget in game.budgets.items() if not budget.check]
    return list(dict.fromkeys([*game.checks, *budgets, *([OVER_LIMIT] if game.cost else [])]))


def _stats_of_kind(rules: Rules, kind: type[_Kind]) -> dict[str, _Kind]:
    return {key: stat for key, stat in rules.game.stats.items() if isinstance(stat, kind)}


class ShipChecker:
    """Reads and checks ships under one set of rules. What ships have in common is worked out once."""

    def __init__(self, rules: Rules, allow_illegal: bool = False) -> None:
        game, grids = rules.game, _stats_of_kind(rules, GridStat)
        self.rules, self.allow_illegal = rules, allow_illegal
        self.fields = Fields(rules)
        self.parts: dict[str, Parts] = {}
        for name, catalogue in game.parts.items():
            self.parts[name] = Parts(name, catalogue, self.fields, self.parts)
        self.plain = {
            key: stat for key, stat in game.stats.items() if not isinstance(stat, ListStat | GridStat)
        }
        self.lists = _stats_of_kind(rules, ListStat)
        self.grids = {key: Layouts(key, stat, self.parts[stat.of]) for key, stat in grids.items()}
        self.checks = {code: check for code, check in game.checks.items() if check.over == "ship"}
        self.ship_codes = {*self.checks, *(key for key, budget in game.budgets.items() if not budget.check)}
        self.undamaged = DamageTaken({}, game.tracks)
        self.damage_keys = damage_keys(rules)
        self._part_holders = self.lists | grids

    def scope_of(
        self, data: Map, identity: Mapping[str, object], report: Report, status: Status = "active"
    ) -> RuleScope | None:
        """The ship as the rules see it, or None if a stat is wrong. `data` is under its proper keys.

        A laid-up ship's failed checks are only warnings, and a lost ship has none.
        """
        stats = self.stats(data, report)
        names = {
            **identity,
            "ship_class": text_at(data, "class", report),
            "notes": text_at(data, "notes", report),
            # With a report of its own, so that a missing picture does not keep the ship from its checks.
            "image": self.image(data, Report(report.problems, report.ship)),
        }
        waived, taken = self.waived(data, report), self.damage_given(data, report)
        if report.errors:
            return None
        scope, before_losses = self._damaged(names, stats, taken, report)
        for name in self.rules.game.values:
            scope[name]  # Worked out now, so that a formula that fails is reported with this ship.
        own_waived = [code for code in waived if code in self.ship_codes]
        excuses = Excuses(own_waived, self.allow_illegal or status != "active", before_losses)
        scope["notices"] = () if status == "lost" else check_ship(self.checks, scope, data, excuses, report)
        return scope

    def _damaged(
        self, names: dict[str, Any], stats: dict[str, Any], taken: Map, report: Report
    ) -> tuple[RuleScope, RuleScope | None]:
        """The ship with its damage and, if that removed any part, the same ship with those put back."""
        fresh = self.bound(names, stats)
        if not taken:
            return fresh, None
        marked, remaining = part_damage.on_stats(stats, taken, fresh, report)
        scope, whole = self.bound(names, remaining), self.bound(names, marked)
        scope["given"] = whole["given"]
        on_tracks = DamageTaken(damage.on_tracks(taken, scope, report), self.rules.game.tracks)
        scope["damage"] = whole["damage"] = on_tracks
        has_losses = any(isinstance(stat, Grid) and stat.lost for stat in remaining.values())
        return scope, whole if has_losses else None

    def bound(self, names: dict[str, Any], stats: dict[str, Any]) -> RuleScope:
        """The scope of an undamaged ship with these stats. Its values are worked out as they are read."""
        values = self.rules.game.values
        scope = RuleScope(self.rules, {key: stat for key, stat in stats.items() if key not in values}, values)
        scope.update(names, given=Record(stats), damage=self.undamaged)
        return scope

    def stats(self, data: Map, report: Report) -> dict[str, Any]:
        """A ship's typed stats. If a plain one is wrong, parts that depend on the ship are left out."""
        errors = report.errors
        plain = self.fields.read(self.plain, data, report)
        stats: dict[str, Any] = dict(plain)
        ship, sound = Record(stats), report.errors == errors
        if sound:
            data = self._with_default_parts(data, plain)
        for key, stat in self.lists.items():
            parts = self.parts[stat.of]
            if sound or not parts.stats_read:
                listed = parts.listed(key, data.get(key), data.at(key), ship, report)
                stats[key] = tuple(map(parts.undamaged, listed)) if stat.track else listed
        self._number_parts(stats)
        for key, layouts in self.grids.items():
            if sound or not layouts.parts.stats_read:
                stats[key] = layouts.read(data, ship, report)
        return stats

    def _number_parts(self, stats: dict[str, Any]) -> None:
        """Where each part has a track of its own, even two that are alike must be told apart."""
        for track in self.rules.sized_by_part:
            numbers = count(1)
            for key, stat in self.lists.items():
                if stat.track == track and key in stats:
                    stats[key] = tuple(Record({**part, LIST_NUMBER: next(numbers)}) for part in stats[key])

    def _with_default_parts(self, data: Map, plain: Names) -> Map:
        for key, stat in self._part_holders.items():
            if stat.default and data.get(key) is None:
                data = data.copy()
                data.put(key, show(stat.default(plain)), stat.default.place)
        return data

    def damage_given(self, data: Map, report: Report) -> Map:
        """A ship's `damage` under its proper keys, whether it was written with keys or in words."""
        given = data.get("damage")
        if isinstance(given, str):
            from aidgen.fleet.damage_in_words import read_damage_words

            return read_damage_words(text_at(data, "damage", report), data.at("damage"), self.rules, report)
        if isinstance(given, Map):
            return with_proper_keys(given, self.damage_keys, self.rules, report)
        if given:
            hint = f"write it as {{{next(iter(self.damage_keys.values()), 'track')}: 1}}"
            report.wrong_type(data.at("damage"), "damage", "a set of keys", given, hint)
        return Map(data.place)

    def waived(self, data: Map, report: Report) -> list[str]:
        """The codes of the checks that a ship may break."""
        given = data.get("waive")
        if not given:
            return []
        words = [(code, data.at("waive")) for code in re.findall(r"[^\s,;]+", str(given))]
        known = spellings(dict.fromkeys(waivable(self.rules)))
        codes = given.placed() if isinstance(given, Seq) else words
        picked = (report.pick(code, known, place, "check", "unknown-choice") for code, place in codes)
        return [code for code in picked if code]

    def squadron(self, data: Map, report: Report) -> str:
        """The name of the ship's squadron, if it has one."""
        is_a_stat = SQUADRON in self.rules.game.stats
        return line_of(data, SQUADRON, report) if SQUADRON in data and not is_a_stat else ""

    def image(self, data: Map, report: Report) -> Picture | None:
        """A ship's own picture, if it names one that can be read."""
        name = text_at(data, "image", report)
        return picture_named(name, data.at("image"), self.rules.workspace, report) if name else None
