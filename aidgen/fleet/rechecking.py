"""Loading a fleet again after an edit. Every step still runs, but an unchanged ship is not checked again.

An edit to a class or a rule may change every ship. So that typing stays quick, one load rechecks only
`most_rechecks` of them. The rest keep their old results, and the caller loads again until not `is_behind`.
"""

from collections.abc import Sequence
from dataclasses import replace

from typing_extensions import override

from aidgen.files.located_data import Map
from aidgen.fleet.entries import ShipEntries
from aidgen.fleet.fleet_checks import totals_and_notices
from aidgen.fleet.kept_copies import RememberedChecker
from aidgen.fleet.loading_steps import LoadingSteps
from aidgen.fleet.model import Fleet, Ship
from aidgen.fleet.remembered_entries import RememberedEntries
from aidgen.fleet.remembered_ships import RememberedRoster
from aidgen.fleet.report import Report
from aidgen.fleet.ships import ShipChecker
from aidgen.fleet.sides import SideSettings
from aidgen.problems import Place, Problem
from aidgen.rules.rules import Rules


class Rechecking(LoadingSteps):
    """Steps that reuse the last load's results. Print only from a first load: later ones omit side totals."""

    def __init__(self) -> None:
        self.most_rechecks: float = float("inf")
        """How many ships that have an old result may be checked again in one load."""
        self.in_view = 0
        """The position of the entry that the user is looking at, which never has to wait."""
        self.is_first = True
        """Whether the latest load was the first, and so worked everything out afresh."""
        self._listed: RememberedEntries | None = None
        self._checker: RememberedChecker | None = None
        self._roster: RememberedRoster | None = None

    @property
    def is_behind(self) -> bool:
        """Whether the latest load left any ship with a result that is out of date."""
        return bool(self._roster and self._roster.is_behind)

    @property
    def newly_checked(self) -> list[Ship]:
        """The ships that the latest load checked, as against those whose results it reused."""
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
        roster = RememberedRoster(listed, checker, sides, self._roster, self.most_rechecks, self.in_view)
        ships = roster.ships()
        self.is_first = self._roster is None
        self._roster = roster
        return ships

    @override
    def together(self, fleet: Fleet, place: Place, checker: ShipChecker, report: Report) -> Fleet:
        if self.is_first:
            return super().together(fleet, place, checker, report)
        if self.is_behind and any(ship.scope.rules is not fleet.rules for ship in fleet.ships):
            return fleet  # A check of the fleet may read a value that ships under the old rules lack.
        # Giving each ship its side's total would copy them all, so only those with a notice are copied.
        totals, notices = totals_and_notices(fleet, place, checker, report)
        ships = [
            ship.in_fleet(totals[ship.side], notices[ship]) if ship in notices else ship
            for ship in fleet.ships
        ]
        return replace(fleet, ships=ships) if notices else fleet
