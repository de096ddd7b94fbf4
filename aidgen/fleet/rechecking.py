"""Checking a fleet again after a small edit, without the cost of the ships that it left alone."""

from dataclasses import replace

from aidgen.files.located_data import Map, Seq, located
from aidgen.fleet.checks import OVER_LIMIT
from aidgen.fleet.entries import ShipEntries, ShipEntry
from aidgen.fleet.fleet_checks import totals_and_notices
from aidgen.fleet.model import Fleet, Ship
from aidgen.fleet.parties import Parties, identity
from aidgen.fleet.report import Report
from aidgen.fleet.roster import Roster
from aidgen.fleet.scenario import read_scenario
from aidgen.fleet.several_files import merged, sections_of, title_of
from aidgen.fleet.ship_state import state_keys
from aidgen.fleet.ships import ShipChecker, ship_keys
from aidgen.problems import InputError, Place, Problem

NO_SHIP_READS = ("title", "print", "scenario")
_OF_ITS_PLACE_IN_THE_FLEET = ("side", "player", "tag", "count")


class Rechecker:
    """Follows one fleet through edits to single entries, for a form and a sheet to show.

    The result is not one to print from: later lines keep their old numbers, and the sides have no totals.
    """

    def __init__(self, fleet: Fleet, allow_illegal: bool) -> None:
        self.fleet, self.checker = fleet, ShipChecker(fleet.rules, allow_illegal)
        copies: dict[int, list[Ship]] = {}
        for ship in fleet.roster:
            copies.setdefault(id(ship.data), []).append(ship.alone or ship)
        self._ships = [copies.get(id(entry.data), []) for entry in fleet.entries]
        self._last_read = list(self._ships)  # An entry keeps its tags while it cannot be read.
        self._sides = {identity(entry.side): entry.side for entry in fleet.entries}
        checks = fleet.rules.game.checks
        self._of_all = {OVER_LIMIT, *(code for code, check in checks.items() if check.over == "fleet")}

    def replace_entry(self, position: int, given: Map) -> bool:
        """Brings `fleet` up to date, unless the edit can change other ships, as a new side or tag can."""
        old, before, problems = self.fleet.entries[position], self._last_read[position], list[Problem]()
        try:
            listed = self._listed(given, problems)
        except InputError:
            return False
        (entry,) = listed.entries
        if any(entry.data.get(key) != old.data.get(key) for key in _OF_ITS_PLACE_IN_THE_FLEET):
            return False
        entry = entry._replace(side=old.side, player=old.player, document=old.document)
        ships = self._copies(entry, before, listed)
        if ships and [ship.aboard for ship in ships] != [ship.aboard for ship in before]:
            return False
        self._ships[position] = [
            replace(new, position=was.position) for new, was in zip(ships, before, strict=False)
        ]
        entries = [*self.fleet.entries[:position], entry, *self.fleet.entries[position + 1 :]]
        self.fleet = self._together(entries, [*self._problems_besides(old), *problems])
        return True

    def replace_head(self, document: Map) -> None:
        """Brings `fleet` up to date with its one file, in which only keys of `NO_SHIP_READS` have changed."""
        fleet, parties, documents = self.fleet, Parties(), [document]
        seats = {(entry.side, entry.player) for entry in fleet.entries}
        seats |= {
            (ship.side, player) for ships in self._last_read for ship in ships for player in ship.aboard
        }
        for side, player in sorted(seats):
            parties.player(player, parties.side(side, document.place, Report([])), document.place, Report([]))
        problems = [each for each in fleet.problems if not set(each.path[:1]).intersection(NO_SHIP_READS)]
        report = Report(problems)
        self.fleet = replace(
            fleet,
            title=title_of(documents, fleet.entries, report),
            print=merged(sections_of(documents, "print", report), "print", report),
            scenario=read_scenario(documents, parties, fleet.rules.workspace, report),
            problems=problems,
        )

    def _listed(self, given: Map, problems: list[Problem]) -> ShipEntries:
        rules, ships = self.fleet.rules, Seq(given.place)
        ships.add(given, given.place)
        document = located({"classes": self.fleet.classes, "ships": ships}, given.place)
        return ShipEntries([document], ship_keys(rules), problems, state_keys(rules).gm_notes)

    def _copies(self, entry: ShipEntry, before: list[Ship], listed: ShipEntries) -> list[Ship]:
        listed.entries = [entry._replace(tags=[ship.tag for ship in before] or entry.tags)]
        listed.parties = Parties()
        listed.parties.sides |= self._sides
        listed.parties.players |= {identity(player): player for ship in before for player in ship.players}
        return Roster(listed, self.checker, self.fleet.side_settings).ships()

    def _problems_besides(self, old: ShipEntry) -> list[Problem]:
        """Those that stand whatever the entry now says."""
        place = old.data.place
        kept = [old.data.at(key).path for key in _OF_ITS_PLACE_IN_THE_FLEET if key in old.data]

        def is_its_own(problem: Problem) -> bool:
            if problem.place.file == place.file and problem.path[:1] == place.path[:1]:
                return problem.path[:2] == place.path and problem.path not in kept
            return problem.ship == old.name and not is_shared

        is_shared = sum(entry.name == old.name for entry in self.fleet.entries) > 1
        return [
            each for each in self.fleet.problems if each.code not in self._of_all and not is_its_own(each)
        ]

    def _together(self, entries: list[ShipEntry], problems: list[Problem]) -> Fleet:
        ships = [ship for copies in self._ships for ship in copies]
        active = [ship for ship in ships if ship.status == "active"]
        inactive = [ship for ship in ships if ship.status != "active"]
        fleet = replace(self.fleet, ships=active, inactive=inactive, entries=entries)
        if active and all(self._ships):
            fleet = replace(fleet, ships=self._with_notices(fleet, Report(problems)))
        return replace(fleet, problems=list(dict.fromkeys(problems)))

    def _with_notices(self, fleet: Fleet, report: Report) -> list[Ship]:
        first = fleet.entries[0].data.place
        try:
            start = Place(first.file, first.line, path=first.path[:1])
            totals, notices = totals_and_notices(fleet, start, self.checker, report)
        except InputError as error:
            report.add(*error.problems)
            return fleet.ships
        return [
            ship.in_fleet(totals[ship.side], notices[ship]) if ship in notices else ship
            for ship in fleet.ships
        ]
