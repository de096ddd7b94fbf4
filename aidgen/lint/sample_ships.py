"""Made-up ships, from nothing but a game's stats, on which to try its rules."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from aidgen.files.located_data import Map, located
from aidgen.files.scalars import Number
from aidgen.fleet.checks import failures
from aidgen.fleet.report import Report
from aidgen.fleet.ships import ShipChecker
from aidgen.formulas.formula import Formula
from aidgen.lint.data_keys import listed_values
from aidgen.problems import InputError
from aidgen.rules.rules import Rules, RuleScope
from aidgen.rules.schema.ships import (
    Catalogue,
    ChoiceStat,
    GridStat,
    ListStat,
    NumberStat,
    SwitchStat,
    TextStat,
)

BARE, PLAIN, FULL = range(3)  # Only what is required; a little of everything; every type of part.
_TYPICAL = (0, 3, 8)  # How far above its least value a number is in each of those.
_SWEEP = (*range(13), 15, 19, 29, 49, 99)
_TEXT = "Specimen"
_IDENTITY = {
    "name": _TEXT,
    "tag": "S1",
    "side": "Side",
    "player": "Player",
    "side_colour": "side-1",
    "ship_class": "Class",
    "notes": "",
    "image": None,
    "notices": (),
}


class SampleShip:
    """A made-up ship, with the stats that it was given."""

    def __init__(self, scope: RuleScope, given: Mapping[str, Any], checker: ShipChecker) -> None:
        self.scope, self.given, self.checker = scope, given, checker

    @cached_property
    def legal(self) -> bool:
        """Whether no check rules it out. A check that cannot be worked out does not."""
        for code, check in self.checker.checks.items():
            try:
                if any(failure.severity == "error" for failure in failures({code: check}, self.scope)):
                    return False
            except InputError:
                continue
        return True


class SampleShipMaker:
    """Makes up ships that the game's stats allow."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.checker, self.options = rules, ShipChecker(rules), RuleScope(rules)
        self.listed = listed_values(rules.game)

    def given(self, build: int) -> dict[str, Any]:
        """The stats of the bare, the plain or the full ship."""
        return self._fields(self.rules.game.stats, build)

    def varied(self) -> Iterator[dict[str, Any]]:
        """The plain ship, with each number and each choice in turn run through its range."""
        plain = self.given(PLAIN)
        for key, stat in self.rules.game.stats.items():
            if self._listed(key, stat):
                yield from (plain | {key: value} for value in self._listed(key, stat)[: len(_SWEEP)])
            elif isinstance(stat, NumberStat):
                yield from (plain | {key: number} for number in self._sweep(stat))
            elif isinstance(stat, ChoiceStat | SwitchStat):
                yield from (plain | {key: choice} for choice in getattr(stat, "choices", (False, True)))

    def _listed(self, key: str, stat: Any) -> list[Any]:
        """The values that the game's data lists for a number or a text, so far as the stat allows them."""
        values = self.listed.get(key, [])
        if not isinstance(stat, NumberStat):
            return values if isinstance(stat, TextStat) else []
        least, most = self._bounds(stat)
        numbers = [value for value in values if isinstance(value, int) and value >= least]
        return [value for value in numbers if most is None or value <= most]

    def _sweep(self, stat: NumberStat) -> list[Number]:
        least, most = self._bounds(stat)
        numbers = [least + step for step in _SWEEP if most is None or least + step < most]
        return numbers if most is None else [*numbers, most]

    def ship(self, given: Mapping[str, Any], report: Report | None = None) -> SampleShip | None:
        """None if the stats are refused. Values are left to be worked out when they are read."""
        report = report or Report([])
        data = given if isinstance(given, Map) else located(given, self.rules.place("stats"))
        stats = self.checker.stats(data, report)
        return (
            None if report.errors else SampleShip(self.checker.bound(_IDENTITY, stats), given, self.checker)
        )

    def _fields(self, stats: Mapping[str, Any], build: int) -> dict[str, Any]:
        needed = (
            (key, stat)
            for key, stat in stats.items()
            if build != BARE or not (stat.optional or stat.default or isinstance(stat, ListStat))
        )
        return {key: self._listed_value(key, stat, build) for key, stat in needed}

    def _listed_value(self, key: str, stat: Any, build: int) -> Any:
        listed = self._listed(key, stat)
        return listed[(0, len(listed) // 2, -1)[build]] if listed else self._value(stat, build)

    def _value(self, stat: Any, build: int) -> Any:
        if isinstance(stat, NumberStat):
            least, most = self._bounds(stat)
            if stat.default and build == PLAIN:
                return None
            return least + _TYPICAL[build] if most is None else min(least + _TYPICAL[build], most)
        if isinstance(stat, ChoiceStat):
            return list(stat.choices)[-1 if build else 0]
        if isinstance(stat, ListStat):
            return _named_apart(self._parts(self.rules.game.parts[stat.of], build))
        if isinstance(stat, GridStat):
            return self._picture(stat, build)
        return build == FULL if isinstance(stat, SwitchStat) else _TEXT

    def _bounds(self, stat: NumberStat) -> tuple[Number, Number | None]:
        least, most = self._constant(stat.min), self._constant(stat.max)
        return (min(1, 1 if most is None else most) if least is None else least), most

    def _constant(self, bound: Formula | None) -> Number | None:
        """A bound that depends on other stats is left to refuse what it will."""
        if bound is None or any(name not in self.rules.game.options for name, *_ in bound.references):
            return None
        return bound.number(self.options)

    def _parts(self, catalogue: Catalogue, build: int) -> list[dict[str, Any]]:
        if not catalogue.types:
            return [self._fields(catalogue.fields, each) for each in range(build)]
        types = list(catalogue.types.items())[: None if build == FULL else 1]
        fields = PLAIN if build == FULL else BARE
        return [{"type": key, **self._fields(catalogue.fields | kind.fields, fields)} for key, kind in types]

    def _picture(self, stat: GridStat, build: int) -> list[str]:
        width = max(1, stat.lanes[1] - stat.lanes[0] + 1)
        types = self.rules.game.parts[stat.of].types
        codes = [kind.code or key for key, kind in types.items()][: (1, min(5, width), width**2)[build]]
        codes += ["."] * (-len(codes) % width)
        return [" ".join(codes[start : start + width]) for start in range(0, len(codes), width)]


def _named_apart(parts: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """A track may be keyed by its part's name, and real parts do not all have one name."""
    numbered = enumerate(parts, 1)
    return [part | {"name": f"{_TEXT} {n}"} if part.get("name") == _TEXT else part for n, part in numbered]
