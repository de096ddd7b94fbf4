"""Checked ships, and the fleet that holds them."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from aidgen.files.located_data import Map
from aidgen.fleet.parties import identity
from aidgen.fleet.scenario import Scenario
from aidgen.formulas.values import Record
from aidgen.problems import Problem
from aidgen.rules.rules import Rules, RuleScope

_BOUND_TO_A_SCOPE = ("tracks", "tables", "rolls")


@dataclass(frozen=True, eq=False)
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

    def with_notices(self, notices: Iterable[str]) -> Self:
        """The same ship, with these printed on its sheet as well."""
        names = {name: value for name, value in self.scope.items() if name not in _BOUND_TO_A_SCOPE}
        names["notices"] = (*self.scope["notices"], *notices)
        return replace(self, scope=RuleScope(self.scope.rules, names, self.scope.rules.game.values))


@dataclass(eq=False)
class Fleet:
    """The ships of one command under one set of rules, with all else that their files say."""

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
        """Each side's ships. Those with no side are under the empty name."""
        sides: dict[str, list[Ship]] = {}
        for ship in self.ships:
            sides.setdefault(ship.side, []).append(ship)
        return sides

    @cached_property
    def seats(self) -> dict[str, list[Ship]]:
        """The ships of each seat, which gets one pack and one set of cards.

        Each player is a seat. So are a side's ships that have no player, under the side's name. If a player
        is called Red too, they are "Red side".
        """
        names = self._seats_of_sides()
        seats: dict[str, list[Ship]] = {}
        for ship in self.ships:
            seats.setdefault(ship.player or names[ship.side], []).append(ship)
        return seats

    def _seats_of_sides(self) -> dict[str, str]:
        taken = {identity(ship.player) for ship in self.ships if ship.player}
        names = {}
        for side in dict.fromkeys(ship.side for ship in self.ships if not ship.player):
            name = side
            while identity(name) in taken:
                name = f"{name} side"
            names[side] = name
            taken.add(identity(name))
        return names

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
