"""Checked ships, and the fleet that holds them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from aidgen.files.located_data import Map
from aidgen.files.scalars import Number
from aidgen.fleet.budgets import ShipBudget
from aidgen.fleet.parties import identity
from aidgen.fleet.scenario import Scenario
from aidgen.fleet.sides import SideSettings
from aidgen.fleet.totals import SideTotal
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
    squadron: str = ""
    cost: Number | None = None  # None if its game has no cost.
    budgets: Sequence[ShipBudget] = field(default=(), repr=False)
    side_total: SideTotal | None = field(default=None, repr=False)  # None if any ship could not be read.

    @property
    def values(self) -> dict[str, Any]:
        """Its stats and derived values, under their names in the rule file."""
        game = self.scope.rules.game
        return {name: self.scope[name] for name in (*game.stats, *game.values)}

    def in_fleet(self, side_total: SideTotal, notices: list[str] | None) -> "Ship":
        """The same ship with its side's total, and with any further notices for its sheet."""
        scope = self.scope
        if notices:
            names = {name: value for name, value in scope.items() if name not in _BOUND_TO_A_SCOPE}
            names["notices"] = (*scope["notices"], *notices)
            scope = RuleScope(scope.rules, names, scope.rules.game.values)
        return Ship(
            self.name,
            self.tag,
            self.side,
            self.player,
            scope,
            self.data,
            self.squadron,
            self.cost,
            self.budgets,
            side_total,
        )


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
    side_settings: SideSettings = field(default_factory=SideSettings, repr=False)

    @property
    def totals(self) -> list[SideTotal]:
        """What each side costs, against its limit."""
        return totals_of(self.ships)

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


def common_notices(ships: Sequence[Ship]) -> list[str]:
    """The notices that each of several ships carries, and that so need printing only once."""
    first, *others = (ship.scope["notices"] for ship in ships)
    return [notice for notice in first if all(notice in each for each in others)] if others else []


def totals_of(ships: Iterable[Ship]) -> list[SideTotal]:
    """The totals of the sides that these ships are on. There are none if any ship could not be read."""
    return list({ship.side: ship.side_total for ship in ships if ship.side_total}.values())


def _groups(groups: dict[str, list[Ship]]) -> tuple[Record, ...]:
    return tuple(
        Record(name=name, ships=tuple(ship.scope for ship in ships)) for name, ships in groups.items()
    )
