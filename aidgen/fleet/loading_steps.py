"""The costly steps of loading a fleet, apart from their order, so that an editor can remember results."""

from collections.abc import Sequence
from pathlib import Path

from aidgen.explain.rules_to_print import rules_to_print
from aidgen.files.formats import ParsedFile, read_any
from aidgen.files.located_data import Map
from aidgen.files.workspace import Workspace
from aidgen.fleet.entries import ShipEntries
from aidgen.fleet.fleet_checks import checked_together
from aidgen.fleet.model import Fleet, Ship
from aidgen.fleet.report import Report
from aidgen.fleet.roster import Roster
from aidgen.fleet.ship_state import state_keys
from aidgen.fleet.ships import ShipChecker, ship_keys
from aidgen.fleet.sides import SideSettings
from aidgen.problems import Place, Problem
from aidgen.rules.loading import Named
from aidgen.rules.rules import Rules


class LoadingSteps:
    """Does each step afresh."""

    def parsed(self, workspace: Workspace, path: Path, encoding: str | None) -> ParsedFile:
        """One of the files that the user named."""
        return read_any(workspace, path, encoding)

    def rules(self, workspace: Workspace, game: Named, variants: Sequence[Named]) -> Rules:
        """The rules that the files and the user named."""
        return rules_to_print(workspace, game, variants)

    def entries(self, documents: Sequence[Map], rules: Rules, problems: list[Problem]) -> ShipEntries:
        """The classes, and the entries under `ships`."""
        return ShipEntries(documents, ship_keys(rules), problems, state_keys(rules).gm_notes)

    def checker(self, rules: Rules, allow_illegal: bool) -> ShipChecker:
        """What reads and checks each ship."""
        return ShipChecker(rules, allow_illegal)

    def ships(self, listed: ShipEntries, checker: ShipChecker, sides: SideSettings) -> list[Ship]:
        """Each ship that can be read, checked alone."""
        return Roster(listed, checker, sides).ships()

    def together(self, fleet: Fleet, place: Place, checker: ShipChecker, report: Report) -> Fleet:
        """The fleet, once its ships have been checked together."""
        return checked_together(fleet, place, checker, report)


AFRESH = LoadingSteps()
