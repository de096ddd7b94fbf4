"""Checked ships, and the fleet that holds them."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from aidgen.files.located_data import Map
from aidgen.fleet.scenario import Scenario
from aidgen.formulas.values import Record
from aidgen.problems import Problem
from aidgen.rules.rules import Rules, RuleScope


@dataclass(eq=False)
class Ship:
    """One printed ship. `scope` holds all that the rules can read of it."""

    name: str
    tag: str
    side: str
    player: str
    scope: RuleScope = field(repr=False)
    data: Map = field(repr=False)  # As written, with its class's keys filled in.

    @property
    def values(self) -> dict[str, Any]:
        """Its stats and derived values, under their names in the rule file."""
        game = self.scope.rules.game
        return {name: self.scope[name] for name in (*game.stats, *game.values)}

    @property
    def seat(self) -> str:
        return self.player or self.side


@dataclass(eq=False)
class Fleet:
    title: str
    rules: Rules = field(repr=False)
    ships: list[Ship]
    problems: list[Problem]
    files: tuple[Path, ...] = ()  # The fleet files, then any spreadsheets that they draw on.
    print: Map | None = None
    scenario: Scenario | None = None
    classes: dict[str, Map] = field(default_factory=dict, repr=False)  # As written.

    @cached_property
    def sides(self) -> dict[str, list[Ship]]:
        sides: dict[str, list[Ship]] = {}
        for ship in self.ships:
            sides.setdefault(ship.side, []).append(ship)
        return sides

    @cached_property
    def seats(self) -> dict[str, list[Ship]]:
        """Each player's ships; those with no player go under their side's name."""
        seats: dict[str, list[Ship]] = {}
        for ship in self.ships:
            seats.setdefault(ship.seat, []).append(ship)
        return seats

    @cached_property
    def scope(self) -> RuleScope:
        """The scope of cards, tokens and fleet checks."""
        names = {
            "title": self.title,
            "ships": tuple(ship.scope for ship in self.ships),
            "sides": _groups(self.sides),
            "seats": _groups(self.seats),
        }
        return RuleScope(self.rules, names, self.rules.game.fleet_values)


def _groups(groups: dict[str, list[Ship]]) -> tuple[Record, ...]:
    return tuple(
        Record(name=name, ships=tuple(ship.scope for ship in ships)) for name, ships in groups.items()
    )
