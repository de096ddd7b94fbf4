"""Loading a fleet again after an edit. Every step still runs, but a ship that is unchanged is not read again.

An edit to a class or a rule may change every ship. All but a few then keep their old results for a while.
"""

from collections.abc import Sequence
from dataclasses import replace

from typing_extensions import override

from aidgen.files.located_data import Map
from aidgen.fleet.entries import ShipEntries
from aidgen.fleet.fleet_checks import totals_and_notices
from aidgen.fleet.loading_steps import LoadingSteps
from aidgen.fleet.model import Fleet, Ship
from aidgen.fleet.remembered_entries import RememberedEntries
from aidgen.fleet.remembered_ships import RememberedChecker, RememberedRoster
from aidgen.fleet.report import Report
from aidgen.fleet.ships import ShipChecker
from aidgen.fleet.sides import SideSettings
from aidgen.problems import Place, Problem
from aidgen.rules.rules import Rules


class Rechecking(LoadingSteps):
    """Remembers the last load. After the first the sides have no totals, so do not print from it."""

    def __init__(self) -> None:
        self.most_rechecks: float = float("inf")
        """How many ships that have an old result may be checked again in one load."""
        self.in_view = 0
        """The position of the entry that is checked again in any case."""
        self.is_first = True
        """Whether the last load made use of no earlier one."""
        self._listed: RememberedEntries | None = None
        self._checker: RememberedChecker | None = None
        self._roster: RememberedRoster | None = None

    @property
    def is_behind(self) -> bool:
        """Whether any ship of the last load has an old result."""
        return bool(self._roster and self._roster.outdated)

    @property
    def newly_checked(self) -> list[Ship]:
        """The ships that the last load did check."""
        return self._roster.newly_checked if self._roster else []

    @override
    def entries(self, documents: Sequence[Map], rules: Rules, problems: list[Problem]) -> ShipEntries:
        self._listed = RememberedEntries(documents, rules, problems, self._listed)
        return self._listed

    @override
    def checker(self, rules: Rules, allow_illegal: bool) -> ShipChecker:
        if self._checker is None or self._checker.rules is not rules:
            self._checker = RememberedChecker(rules, allow_illegal)
        return self._checker

    @override
    def ships(self, listed: ShipEntries, checker: ShipChecker, sides: SideSettings) -> list[Ship]:
        roster = RememberedRoster(listed, checker, sides)
        ships = roster.ships_after(self._roster, self.most_rechecks, self.in_view)
        self.is_first, self._roster = self._roster is None, roster
        return ships

    @override
    def together(self, fleet: Fleet, place: Place, checker: ShipChecker, report: Report) -> Fleet:
        if self.is_first:
            return super().together(fleet, place, checker, report)
        if self.is_behind and any(ship.scope.rules is not fleet.rules for ship in fleet.ships):
            return fleet  # A check may read a value that the old rules lack.
        totals, notices = totals_and_notices(fleet, place, checker, report)
        ships = [
            ship.in_fleet(totals[ship.side], notices[ship]) if ship in notices else ship
            for ship in fleet.ships
        ]
        return replace(fleet, ships=ships) if notices else fleet
