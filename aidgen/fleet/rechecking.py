"""Loading a fleet again after an edit. Every step still runs, but a ship that is unchanged is not read again.

An edit to a class or a rule may change every ship. All but a few then keep their old results for a while.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from typing_extensions import override

from aidgen.files.located_data import Map
from aidgen.files.moving_places import MovingPlace
from aidgen.files.scalars import fold
from aidgen.fleet.entries import ShipEntries, ShipEntry
from aidgen.fleet.fleet_checks import totals_and_notices
from aidgen.fleet.loading_steps import LoadingSteps
from aidgen.fleet.model import Fleet, Ship, renamed
from aidgen.fleet.report import Report
from aidgen.fleet.roster import CheckedCopy, Roster, ShipLabels
from aidgen.fleet.ship_state import EntryState, state_keys
from aidgen.fleet.ships import ShipChecker, ship_keys
from aidgen.fleet.sides import SideSettings
from aidgen.problems import Place, Problem
from aidgen.rules.references import formulas
from aidgen.rules.rules import Rules

_READ_AFTER_CHECKING = (
    "sheet",
    "strip",
    "cards",
    "tokens",
    "picture",
    "roster",
    "odds",
    "campaign",
    "imports",
)


class Rechecking(LoadingSteps):
    """Remembers the last load. After the first the sides have no totals, so do not print from it."""

    def __init__(self) -> None:
        self.most_rechecks: float = float("inf")
        """How many ships that have an old result may be checked again in one load."""
        self.in_view = 0
        """The position of the entry that is checked again in any case."""
        self.is_first = True
        """Whether the last load made use of no earlier one."""
        self._listed: _RememberedEntries | None = None
        self._checker: _RememberedChecker | None = None
        self._roster: _RememberedRoster | None = None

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
        self._listed = _RememberedEntries(documents, rules, problems, self._listed)
        return self._listed

    @override
    def checker(self, rules: Rules, allow_illegal: bool) -> ShipChecker:
        if self._checker is None or self._checker.rules is not rules:
            self._checker = _RememberedChecker(rules, allow_illegal)
        return self._checker

    @override
    def ships(self, listed: ShipEntries, checker: ShipChecker, sides: SideSettings) -> list[Ship]:
        roster = _RememberedRoster(listed, checker, sides)
        roster.rechecks_left, roster.in_view = self.most_rechecks, listed.entries[self.in_view :][:1]
        roster.earlier = self._roster.kept if self._roster else {}
        ships = roster.ships()
        self.is_first, self._roster, roster.earlier = self._roster is None, roster, {}
        return ships

    @override
    def together(self, fleet: Fleet, place: Place, checker: ShipChecker, report: Report) -> Fleet:
        if self.is_first:
            return super().together(fleet, place, checker, report)
        if self.is_behind and any(ship.scope.rules is not fleet.rules for ship in fleet.ships):
            return fleet
        totals, notices = totals_and_notices(fleet, place, checker, report)
        ships = [
            ship.in_fleet(totals[ship.side], notices[ship]) if ship in notices else ship
            for ship in fleet.ships
        ]
        return replace(fleet, ships=ships) if notices else fleet


class _RememberedEntries(ShipEntries):
    """An entry that had no problem stands while its item is the same object, and its class is unchanged."""

    def __init__(
        self,
        documents: Sequence[Map],
        rules: Rules,
        problems: list[Problem],
        last: "_RememberedEntries | None",
    ) -> None:
        self.kept: dict[int, tuple[Map, ShipEntry]] = {}  # By the item's id, which holding it keeps its own.
        self._last = last
        super().__init__(documents, ship_keys(rules), problems, state_keys(rules).gm_notes)
        self._last, self._standing = None, {}

    @cached_property
    def _standing(self) -> dict[int, tuple[Map, ShipEntry]]:
        last = self._last
        if last is None or last.keys != self.keys:
            return {}
        old, new = (
            {key: (name, data, data.places) for key, (name, data) in each.classes.items()}
            for each in (last, self)
        )
        if old == new:
            return last.kept
        same = {"", *(key for key in old.keys() & new.keys() if old[key] == new[key])}
        return {key: kept for key, kept in last.kept.items() if _class_of(kept[1]) in same}

    @override
    def alone(self, given: Map, document: int) -> ShipEntry:
        kept, known = self._standing.get(id(given)), len(self.problems)
        if kept is None or kept[1].document != document:
            kept = given, super().alone(given, document)
        if len(self.problems) == known:
            self.kept[id(given)] = kept
        return kept[1]


def _class_of(entry: ShipEntry) -> str:
    return fold(str(entry.data.get("class") or ""))


class _RememberedChecker(ShipChecker):
    @cached_property
    def names_read(self) -> set[str]:
        """Every name that checking a ship may read."""
        found = (
            written for path, written, _ in formulas(self.rules.game) if path[0] not in _READ_AFTER_CHECKING
        )
        return {reference[0] for written in found for reference in written.references}


class _Kept(NamedTuple):
    """One copy of an entry, and what it was checked with."""

    copy: CheckedCopy
    data: Map
    labels: ShipLabels
    checker: ShipChecker | None  # None if the result is known to be old.
    was_at: object  # Where its entry stood, if it has problems.


class _RememberedRoster(Roster):
    """Each copy is known by the place of its entry, which moves with it, and by its number."""

    checker: _RememberedChecker
    earlier: Mapping[tuple[int, int], _Kept]
    in_view: list[ShipEntry]
    rechecks_left: float

    def __init__(self, listed: ShipEntries, checker: ShipChecker, settings: SideSettings) -> None:
        super().__init__(listed, checker, settings)
        self.kept: dict[tuple[int, int], _Kept] = {}
        self.newly_checked: list[Ship] = []
        self.outdated = 0

    @override
    def checked(self, entry: ShipEntry, number: int, labels: ShipLabels, state: EntryState) -> CheckedCopy:
        data = entry.data
        key = id(data.place), number
        kept = self.earlier.get(key)
        is_same = kept and kept.data is data and kept.labels == labels and kept.checker is self.checker
        if kept is None or not is_same or (kept.was_at and kept.was_at != _where(data)):
            kept = self._after_a_change(kept or self._first_copy(data, number), entry, number, labels, state)
        self.kept[key] = kept
        return kept.copy

    def _first_copy(self, data: Map, number: int) -> _Kept | None:
        """It can stand in for a later one, if the next load will know their entry again."""
        is_known = number > 1 and isinstance(data.place, MovingPlace)
        return self.kept.get((id(data.place), 1)) if is_known else None

    def _after_a_change(
        self, old: _Kept | None, entry: ShipEntry, number: int, labels: ShipLabels, state: EntryState
    ) -> _Kept:
        checker: ShipChecker | None = self.checker
        if old and self._still_holds(old, entry.data, labels):
            copy = _carried_over(old, entry, labels, state)
        elif old and self.rechecks_left <= 0 and not (number == 1 and self._is_in_view(entry)):
            copy, checker = _carried_over(old, entry, labels, state), None
            self.outdated += 1
        else:
            copy = super().checked(entry, number, labels, state)
            self.rechecks_left -= old is not None
            self.newly_checked += [copy.ship] if copy.ship else []
        return _Kept(copy, entry.data, labels, checker, _where(entry.data) if copy.problems else None)

    def _is_in_view(self, entry: ShipEntry) -> bool:
        return any(entry is each for each in self.in_view)

    def _still_holds(self, old: _Kept, data: Map, labels: ShipLabels) -> bool:
        """Whether checking it again would find the same, though its tag, colour or place may be new."""
        if old.checker is not self.checker or (old.data is not data and old.data != data):
            return False
        if old.copy.problems and not self._problems_hold(old, data):
            return False
        pairs = zip(ShipLabels._fields, old.labels, labels, strict=True)
        return self.checker.names_read.isdisjoint(name for name, was, now in pairs if was != now)

    def _problems_hold(self, old: _Kept, data: Map) -> bool:
        """Its class must be on the same lines, and its problems must have moved with the entry."""
        is_in_place = old.was_at == _where(data) or all(map(_moves_along, old.copy.problems))
        return is_in_place and (old.data is data or old.data.places == data.places)


def _where(data: Map) -> object:
    return data.place.line, data.place.path


def _moves_along(problem: Problem) -> bool:
    """Not if its words name a line."""
    place = problem.place
    return isinstance(place, MovingPlace) and place.file not in problem.message + problem.hint


def _carried_over(old: _Kept, entry: ShipEntry, labels: ShipLabels, state: EntryState) -> CheckedCopy:
    """An old result, under new labels and at the entry's new place."""
    ship, place = old.copy.ship, entry.data.place
    if ship:
        is_relabelled = old.labels[:-1] != labels[:-1]
        scope = renamed(ship.scope, labels.for_the_rules()) if is_relabelled else ship.scope
        ship = labels.ship(entry, state, scope, ship.squadron, ship.cost, ship.budgets, ship.destroyed)
    problems = [
        replace(each, place=place if _is_left_behind(each.place, place) else each.place)
        for each in old.copy.problems
    ]
    return old.copy._replace(ship=ship, problems=problems)


def _is_left_behind(place: Place, entry: Place) -> bool:
    return place.file == entry.file and place.path[:1] == entry.path[:1] and place.path[:2] != entry.path[:2]
