"""Each entry's copies as checked ships, with their tags and their sides' colours."""

from collections.abc import Iterator
from itertools import count

from aidgen.fleet.budgets import budgets_of
from aidgen.fleet.crews import players_aboard
from aidgen.fleet.destruction import is_destroyed
from aidgen.fleet.entries import ShipEntries, ShipEntry
from aidgen.fleet.model import Ship
from aidgen.fleet.report import Report
from aidgen.fleet.ship_state import StateReader
from aidgen.fleet.ships import ShipChecker
from aidgen.fleet.side_colours import side_colours
from aidgen.fleet.side_families import SIDE_FAMILY, side_families
from aidgen.fleet.sides import SideSettings
from aidgen.fleet.tags import Tagger
from aidgen.fleet.totals import cost_of
from aidgen.problems import InputError

_COSTLY_SHIPS = 2  # After this many are past a limit, the rest are not worth the wait.


class Roster:
    """Makes the ships of some entries. One with a stat that cannot be read is reported and left out."""

    def __init__(self, listed: ShipEntries, checker: ShipChecker, settings: SideSettings) -> None:
        self.listed, self.checker = listed, checker
        sides = list(listed.parties.sides.values())
        self.tagger, self.colours = Tagger(sides, listed.given_tags), side_colours(sides, settings.colours)
        self.families = side_families(sides, settings.families)
        self.states, self.positions = StateReader(checker.rules), count()
        self.too_costly = 0

    def ships(self) -> list[Ship]:
        """The ships, in the order that they were written."""
        ships: list[Ship] = []
        for entry in self.listed.entries:
            if self.too_costly < _COSTLY_SHIPS:
                ships += self._copies(entry)
        return ships

    def _copies(self, entry: ShipEntry) -> Iterator[Ship]:
        report = Report(self.listed.problems, entry.name or None)
        data = entry.data
        squadron, state = self.checker.squadron(data, report), self.states.read(data, report)
        for number, given in enumerate(entry.tags, 1):
            name = f"{entry.name} {number}" if len(entry.tags) > 1 else entry.name
            tag = given or self.tagger.next(entry.side)
            identity = {
                "name": name,
                "tag": tag,
                "side": entry.side,
                "player": entry.player,
                "side_colour": self.colours[entry.side],
            }
            report = Report(self.listed.problems, entry.name or None)
            try:
                scope = self.checker.scope_of(data, identity, report, state.status)
                aboard = players_aboard(entry, self.checker, self.listed.parties, report)
                if scope is None:
                    return
                scope[SIDE_FAMILY] = state.silhouette or self.families[entry.side]
                cost, budgets, destroyed = cost_of(scope), budgets_of(scope), is_destroyed(scope)
            except InputError as error:
                report.add(*error.problems)
                self.too_costly += any(problem.code == "too-large" for problem in error.problems)
                return
            yield Ship(
                *(name, tag, entry.side, entry.player, scope, data, squadron, cost, budgets),
                status=state.status,
                destroyed=destroyed,
                record=state.record,
                gm_notes=entry.gm_notes,
                aboard=aboard,
                position=next(self.positions),
            )
