"""Checking a fleet's ships again, without the cost of those that are unchanged."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from typing_extensions import override

from aidgen.files.located_data import Map
from aidgen.files.moving_places import MovingPlace
from aidgen.fleet.entries import ShipEntries, ShipEntry
from aidgen.fleet.model import Ship, renamed
from aidgen.fleet.roster import CheckedCopy, Roster, ShipLabels
from aidgen.fleet.ship_state import AS_NEW, EntryState
from aidgen.fleet.ships import ShipChecker
from aidgen.fleet.sides import SideSettings
from aidgen.problems import Place, Problem
from aidgen.rules.references import formulas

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


class RememberedChecker(ShipChecker):
    """One that lasts as long as its rules do."""

    @cached_property
    def names_read(self) -> set[str]:
        """Every name that checking a ship may read."""
        found = (
            written for path, written, _ in formulas(self.rules.game) if path[0] not in _READ_AFTER_CHECKING
        )
        return {reference[0] for written in found for reference in written.references}


class _KeptCopy(NamedTuple):
    """One copy of an entry, and what it was checked with."""

    copy: CheckedCopy
    data: Map
    labels: ShipLabels
    checker: ShipChecker | None  # None if the result is known to be old.
    was_at: object  # Where its entry stood, if it has problems.
    plain_ship: (
        Ship | None
    )  # If it is up to date, its entry's only copy, and has nothing to report or make known.


class RememberedRoster(Roster):
    """Each copy is known by the place of its entry, which moves with it, and by its number."""

    checker: RememberedChecker

    def __init__(self, listed: ShipEntries, checker: ShipChecker, settings: SideSettings) -> None:
        super().__init__(listed, checker, settings)
        self.kept: dict[tuple[int, int], _KeptCopy] = {}
        self.newly_checked: list[Ship] = []
        self.outdated = 0
        """How many ships have an old result, for want of rechecks."""
        self._earlier: Mapping[tuple[int, int], _KeptCopy] = {}
        self._in_view: Sequence[ShipEntry] = ()
        self._rechecks_left, self._is_like_the_last = 0.0, False

    def ships_after(self, last: "RememberedRoster | None", most_rechecks: float, in_view: int) -> list[Ship]:
        """`ships`, from the results of the last roster. The entry at `in_view` never has an old one."""
        self._earlier, self._rechecks_left = last.kept if last else {}, most_rechecks
        self._in_view = self.listed.entries[in_view : in_view + 1]
        self._is_like_the_last = last is not None and last._common() == self._common()
        ships = self.ships()
        self._earlier = {}
        return ships

    def _common(self) -> object:
        return self.checker, self.colours, self.families

    @override
    def add_copies(self, entry: ShipEntry, ships: list[Ship]) -> None:
        """A short cut for the many ships that are just as they were."""
        key = id(entry.data.place), 1
        kept = self._earlier.get(key) if self._is_like_the_last else None
        if kept and (ship := kept.plain_ship) and ship.data is entry.data:
            tag = entry.tags[0] or self.tagger.next(entry.side)
            if (ship.tag, ship.side, ship.player, ship.position) == (
                tag,
                entry.side,
                entry.player,
                len(ships),
            ):
                self.kept[key] = kept
                ships.append(ship)
                return
            entry = entry._replace(tags=[tag])
        super().add_copies(entry, ships)

    @override
    def checked(self, entry: ShipEntry, number: int, labels: ShipLabels, state: EntryState) -> CheckedCopy:
        data = entry.data
        key = id(data.place), number
        kept = self._earlier.get(key)
        is_same = kept and kept.data is data and kept.labels == labels and kept.checker is self.checker
        if kept is None or not is_same or (kept.was_at and kept.was_at != _where(data)):
            kept = self._after_a_change(kept or self._first_copy(data, number), entry, number, labels, state)
        self.kept[key] = kept
        return kept.copy

    def _first_copy(self, data: Map, number: int) -> _KeptCopy | None:
        """It can stand in for a later one, if the next load will know their entry again."""
        is_known = number > 1 and isinstance(data.place, MovingPlace)
        return self.kept.get((id(data.place), 1)) if is_known else None

    def _after_a_change(
        self, old: _KeptCopy | None, entry: ShipEntry, number: int, labels: ShipLabels, state: EntryState
    ) -> _KeptCopy:
        checker: ShipChecker | None = self.checker
        if old and self._still_holds(old, entry.data, labels):
            copy = _carried_over(old, entry, labels, state)
        elif old and self._must_wait(entry, number):
            copy, checker = _carried_over(old, entry, labels, state), None
            self.outdated += 1
        else:
            copy = super().checked(entry, number, labels, state)
            self._rechecks_left -= old is not None
            self.newly_checked += [copy.ship] if copy.ship else []
        return _kept(copy, entry, labels, state, checker)

    def _must_wait(self, entry: ShipEntry, number: int) -> bool:
        is_in_view = number == 1 and any(entry.data is each.data for each in self._in_view)
        return self._rechecks_left <= 0 and not is_in_view

    def _still_holds(self, old: _KeptCopy, data: Map, labels: ShipLabels) -> bool:
        """Whether checking it again would find the same, though its tag, colour or place may be new."""
        if old.checker is not self.checker or (old.data is not data and old.data != data):
            return False
        if old.copy.problems and not self._problems_hold(old, data):
            return False
        pairs = zip(ShipLabels._fields, old.labels, labels, strict=True)
        return self.checker.names_read.isdisjoint(name for name, was, now in pairs if was != now)

    def _problems_hold(self, old: _KeptCopy, data: Map) -> bool:
        """Its class must be on the same lines, and its problems must have moved with the entry."""
        is_in_place = old.was_at == _where(data) or all(map(_moves_along, old.copy.problems))
        return is_in_place and (old.data is data or old.data.places == data.places)


def _kept(
    copy: CheckedCopy, entry: ShipEntry, labels: ShipLabels, state: EntryState, checker: ShipChecker | None
) -> _KeptCopy:
    is_plain = checker and len(entry.tags) == 1 and state is AS_NEW and not (copy.problems or copy.aboard)
    was_at = _where(entry.data) if copy.problems else None
    return _KeptCopy(copy, entry.data, labels, checker, was_at, copy.ship if is_plain else None)


def _where(data: Map) -> object:
    return data.place.line, data.place.path


def _moves_along(problem: Problem) -> bool:
    """Not if its words name a line."""
    place = problem.place
    return isinstance(place, MovingPlace) and place.file not in problem.message + problem.hint


def _carried_over(old: _KeptCopy, entry: ShipEntry, labels: ShipLabels, state: EntryState) -> CheckedCopy:
    """An old result, under new labels and at the entry's new place."""
    ship, place = old.copy.ship, entry.data.place
    if ship:
        is_relabelled = old.labels[:-1] != labels[:-1]  # Its position is not in its scope.
        scope = renamed(ship.scope, labels.for_the_rules()) if is_relabelled else ship.scope
        ship = labels.ship(entry, state, scope, ship.squadron, ship.cost, ship.budgets, ship.destroyed)
    problems = [
        replace(each, place=place if _is_left_behind(each.place, place) else each.place)
        for each in old.copy.problems
    ]
    return old.copy._replace(ship=ship, problems=problems)


def _is_left_behind(place: Place, entry: Place) -> bool:
    return place.file == entry.file and place.path[:1] == entry.path[:1] and place.path[:2] != entry.path[:2]
