"""Checked ships, and the fleet that holds them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from aidgen.files.located_data import Map
from aidgen.files.scalars import Number
from aidgen.fleet.budgets import ShipBudget
from aidgen.fleet.entries import ShipEntry
from aidgen.fleet.parties import identity
from aidgen.fleet.ship_state import Status
from aidgen.fleet.side_families import SIDE_FAMILY, SideFamily
from aidgen.fleet.sides import SideSettings
from aidgen.fleet.totals import SideTotal
from aidgen.formulas.values import Record
from aidgen.problems import Problem
from aidgen.rules.loading import Named
from aidgen.rules.rules import Rules, RuleScope

if TYPE_CHECKING:
    from aidgen.fleet.scenario import Scenario

_BOUND_TO_A_SCOPE = ("tracks", "tables", "rolls")


@dataclass(frozen=True, eq=False)
class Ship:
    """One printed ship. `scope` holds all that the rules can read of it."""

    name: str
    tag: str
    side: str
    player: str
    scope: RuleScope = field(repr=False)
    data: Map = field(repr=False)  # As written, with its class's keys filled in, but no `gm_notes`.
    squadron: str = ""
    cost: Number | None = None  # None if its game has no cost.
    budgets: Sequence[ShipBudget] = field(default=(), repr=False)
    side_total: SideTotal | None = field(default=None, repr=False)  # None if any ship could not be read.
    status: Status = "active"
    destroyed: bool = False  # By the `damage` that it starts with.
    record: Mapping[str, str] = field(default_factory=dict, repr=False)
    gm_notes: str = field(default="", repr=False)  # For the game master's handout, and nothing else.
    position: int = field(default=0, repr=False)  # Among all the fleet's ships, from 0.
    aboard: tuple[str, ...] = ()  # The players of its parts.

    @property
    def players(self) -> list[str]:
        """Everyone with a seat aboard: its own player, and then those of its parts."""
        return list(dict.fromkeys(filter(None, (self.player, *self.aboard))))

    @property
    def counts(self) -> bool:
        """Whether it belongs in totals: it is active, and not destroyed."""
        return self.status == "active" and not self.destroyed

    @property
    def values(self) -> dict[str, Any]:
        """Its stats and derived values, under their names in the rule file."""
        game = self.scope.rules.game
        return {name: self.scope[name] for name in (*game.stats, *game.values)}

    def in_fleet(self, side_total: SideTotal, notices: list[str] | None) -> "Ship":
        """The same ship with its side's total, and with any further notices for its sheet."""
        scope = self.scope
        if notices:
            scope = with_names(scope, {"notices": (*scope["notices"], *notices)})
        return replace(self, scope=scope, side_total=side_total)


def with_names(scope: RuleScope, names: Mapping[str, object]) -> RuleScope:
    """A copy of a ship's scope with other values for some names. Its derived values stay as they were."""
    copy = RuleScope(scope.rules, {**scope, **names}, scope.rules.game.values)
    for name in _BOUND_TO_A_SCOPE:
        copy.pop(name, None)
    return copy


class FleetSource(NamedTuple):
    """One of the files that the user named, and how it was read."""

    path: Path
    format: Literal["yaml", "json", "imported"]  # The last is a spreadsheet, or another tool's file.
    encoding: str | None
    variants: tuple[Named, ...]  # Those that it names.
    taken: tuple[int, ...]  # For each item of its `ships`: how many entries that took from another file.


@dataclass(eq=False)
class Fleet:
    """The ships of one command under one set of rules, with all else that their files say."""

    title: str
    rules: Rules = field(repr=False)
    ships: list[Ship]  # The active ones.
    problems: list[Problem]
    files: tuple[Path, ...] = ()  # The fleet files, then any spreadsheets that they draw on.
    print: Map | None = None
    scenario: "Scenario | None" = None
    classes: dict[str, Map] = field(default_factory=dict, repr=False)  # As written.
    side_settings: SideSettings = field(default_factory=SideSettings, repr=False)
    inactive: list[Ship] = field(default_factory=list)  # Those that are laid up or lost.
    entries: list[ShipEntry] = field(default_factory=list, repr=False)  # Even those that could not be read.
    sources: tuple[FleetSource, ...] = field(default=(), repr=False)  # In the order of `ShipEntry.document`.
    follows: tuple[Path, ...] = ()  # The files that `aidgen next` made these from. They may be gone.

    @property
    def roster(self) -> list[Ship]:
        """Every ship, active or not, in the order that they were written."""
        return sorted([*self.ships, *self.inactive], key=lambda ship: ship.position)

    @property
    def record_columns(self) -> list[str]:
        """The names in any ship's `record`, in order."""
        return list(dict.fromkeys(name for ship in self.roster for name in ship.record))

    @property
    def families(self) -> list[SideFamily]:
        """Each family of pictures that a side or a ship names, once."""
        named = [*self.side_settings.families.values(), *(ship.scope[SIDE_FAMILY] for ship in self.roster)]
        by_name: dict[str, SideFamily] = {}
        for family in named:
            by_name.setdefault(family.name, family)
        return [family for family in by_name.values() if family.name]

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

        Each player is a seat, whether of a ship or of one of its parts. So are a side's ships that have no
        player, under the side's name. If a player is called Red too, they are "Red side".
        """
        names = self._seats_of_sides()
        seats: dict[str, list[Ship]] = {}
        for ship in self.ships:
            for name in ship.players or [names[ship.side]]:
                seats.setdefault(name, []).append(ship)
        return seats

    def _seats_of_sides(self) -> dict[str, str]:
        taken = {identity(player) for ship in self.ships for player in ship.players}
        names = {}
        for side in dict.fromkeys(ship.side for ship in self.ships if not ship.players):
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
