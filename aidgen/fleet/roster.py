"""Each entry's copies as checked ships, with their tags and their sides' colours."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from aidgen.files.scalars import Number
from aidgen.fleet.budgets import ShipBudget, budgets_of
from aidgen.fleet.crews import NamedPlayer, named_aboard, seated
from aidgen.fleet.destruction import is_destroyed
from aidgen.fleet.entries import ShipEntries, ShipEntry
from aidgen.fleet.model import Ship
from aidgen.fleet.report import Report
from aidgen.fleet.ship_state import EntryState, StateReader
from aidgen.fleet.ships import ShipChecker
from aidgen.fleet.side_colours import side_colours
from aidgen.fleet.side_families import SIDE_FAMILY, SideFamily, side_families
from aidgen.fleet.sides import SideSettings
from aidgen.fleet.tags import Tagger
from aidgen.fleet.totals import cost_of
from aidgen.problems import InputError, Problem
from aidgen.rules.rules import RuleScope

_COSTLY_SHIPS = 2  # After this many are past a limit, the rest are not worth the wait.


class ShipLabels(NamedTuple):
    """All that a ship has from its place in the fleet."""

    name: str
    tag: str
    side: str
    player: str
    side_colour: str
    family: SideFamily
    columns: tuple[str, ...]  # Of its record, as the fleet spells them.
    position: int

    def for_the_rules(self) -> dict[str, object]:
        """Those that go in its scope."""
        return {
            "name": self.name,
            "tag": self.tag,
            "side": self.side,
            "player": self.player,
            "side_colour": self.side_colour,
            SIDE_FAMILY: self.family,
        }

    def ship(
        self,
        entry: ShipEntry,
        state: EntryState,
        scope: RuleScope,
        squadron: str,
        cost: Number | None,
        budgets: Sequence[ShipBudget],
        destroyed: bool,
    ) -> Ship:
        """The ship that has these labels."""
        return Ship(
            self.name,
            self.tag,
            self.side,
            self.player,
            scope,
            entry.data,
            squadron=squadron,
            cost=cost,
            budgets=budgets,
            status=state.status,
            destroyed=destroyed,
            record=state.record,
            gm_notes=entry.gm_notes,
            position=self.position,
        )


class CheckedCopy(NamedTuple):
    """What checking one ship gives, which no other ship has any bearing on."""

    ship: Ship | None  # None if it cannot be read.
    problems: list[Problem]
    aboard: Sequence[NamedPlayer] = ()
    is_too_costly: bool = False


class Roster:
    """Makes the ships of some entries. One with a stat that cannot be read is reported and left out."""

    def __init__(self, listed: ShipEntries, checker: ShipChecker, settings: SideSettings) -> None:
        self.listed, self.checker = listed, checker
        sides = list(listed.parties.sides.values())
        self.tagger, self.colours = Tagger(sides, listed.given_tags), side_colours(sides, settings.colours)
        self.families = side_families(sides, settings.families)
        self.states = StateReader(checker.rules)
        self.too_costly = 0

    def ships(self) -> list[Ship]:
        """The ships, in the order that they were written."""
        ships: list[Ship] = []
        for entry in self.listed.entries:
            if self.too_costly < _COSTLY_SHIPS:
                self.add_copies(entry, ships)
        return ships

    def add_copies(self, entry: ShipEntry, ships: list[Ship]) -> None:
        """Adds an entry's ships to those before it."""
        report, side = Report(self.listed.problems, entry.name or None), entry.side
        state = self.states.read(entry.data, report)
        look = self.colours[side], state.silhouette or self.families[side], tuple(state.record)
        for number, given in enumerate(entry.tags, 1):
            name = f"{entry.name} {number}" if len(entry.tags) > 1 else entry.name
            labels = ShipLabels(name, given or self.tagger.next(side), side, entry.player, *look, len(ships))
            ship, problems, named, is_too_costly = self.checked(entry, number, labels, state)
            report.problems += problems
            aboard = seated(named, side, self.listed.parties, report) if named else ()
            if ship is None:
                self.too_costly += is_too_costly
                return
            ships.append(replace(ship, aboard=aboard) if aboard else ship)

    def checked(self, entry: ShipEntry, number: int, labels: ShipLabels, state: EntryState) -> CheckedCopy:
        """One of an entry's copies, which are numbered from 1."""
        problems: list[Problem] = []
        aboard: Sequence[NamedPlayer] = ()
        squadron = self.checker.squadron(entry.data, Report(problems, entry.name or None))
        report = Report(problems, entry.name or None)
        try:
            scope = self.checker.scope_of(entry.data, labels.for_the_rules(), report, state.status)
            aboard = named_aboard(entry, self.checker)
            if scope is None:
                return CheckedCopy(None, problems, aboard)
            figures = cost_of(scope), budgets_of(scope), is_destroyed(scope)
        except InputError as error:
            report.add(*error.problems)
            is_too_costly = any(each.code == "too-large" for each in error.problems)
            return CheckedCopy(None, problems, aboard, is_too_costly)
        return CheckedCopy(labels.ship(entry, state, scope, squadron, *figures), problems, aboard)
