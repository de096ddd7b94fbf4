"""The result of checking one ship, kept until the next load, and whether it is still true then."""

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from aidgen.files.located_data import Map
from aidgen.files.moving_places import MovingPlace
from aidgen.fleet.entries import ShipEntry
from aidgen.fleet.model import Ship, with_names
from aidgen.fleet.roster import CheckedCopy, ShipLabels
from aidgen.fleet.ship_state import AS_NEW, EntryState
from aidgen.fleet.ships import ShipChecker
from aidgen.problems import DataPath, Place, Problem
from aidgen.rules.references import formulas

_NOT_READ_BY_CHECKS = (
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
_Location = tuple[int | None, DataPath]  # An entry's line and path.


class RememberedChecker(ShipChecker):
    """A checker that is kept for as long as the rules do not change."""

    @cached_property
    def names_read(self) -> set[str]:
        """Every name that checking a ship may read."""
        names: set[str] = set()
        for path, formula, _ in formulas(self.rules.game):
            if path[0] not in _NOT_READ_BY_CHECKS:
                names.update(reference[0] for reference in formula.references)
        return names


class KeptCopy(NamedTuple):
    """The result for one copy of an entry, and all that it was worked out from."""

    result: CheckedCopy
    data: Map
    labels: ShipLabels
    checker: RememberedChecker | None  # None if the result is out of date, and waits to be checked again.
    location: _Location | None  # Kept only if the result has problems, since nothing else depends on it.
    simple_ship: Ship | None  # The ship, if adding it to the fleet is all that its entry needs.

    @classmethod
    def of(
        cls,
        result: CheckedCopy,
        entry: ShipEntry,
        labels: ShipLabels,
        state: EntryState,
        checker: RememberedChecker | None,
    ) -> "KeptCopy":
        """What to keep of a result."""
        has_more_to_do = result.problems or result.aboard or len(entry.tags) > 1 or state is not AS_NEW
        simple_ship = result.ship if checker and not has_more_to_do else None
        location = _location(entry.data) if result.problems else None
        return cls(result, entry.data, labels, checker, location, simple_ship)

    def is_unchanged(self, data: Map, labels: ShipLabels, checker: RememberedChecker) -> bool:
        """Whether nothing at all differs, so that the result can be used as it is."""
        is_same_ship = self.data is data and self.labels == labels and self.checker is checker
        return is_same_ship and (self.location is None or self.location == _location(data))

    def still_holds(self, data: Map, labels: ShipLabels, checker: RememberedChecker) -> bool:
        """Whether a new check would find the same, though the ship's tag, colour or line may be new."""
        if self.checker is not checker or (self.data is not data and self.data != data):
            return False
        if self.result.problems and not self._problems_keep_their_places(data):
            return False
        return checker.names_read.isdisjoint(self._new_names(labels))

    def carried_over(self, entry: ShipEntry, labels: ShipLabels, state: EntryState) -> CheckedCopy:
        """The same result with no new check, under the ship's new labels and at its entry's new place."""
        ship = self.result.ship
        if ship:
            new_names = self._new_names(labels)
            scope = with_names(ship.scope, new_names) if new_names else ship.scope
            ship = labels.ship(entry, state, scope, ship.squadron, ship.cost, ship.budgets, ship.destroyed)
        problems = [_within_entry(problem, entry.data.place) for problem in self.result.problems]
        return self.result._replace(ship=ship, problems=problems)

    def _new_names(self, labels: ShipLabels) -> dict[str, object]:
        """Those of the names in the ship's scope that these labels change, such as `tag`."""
        old = self.labels.for_the_rules()
        return {name: value for name, value in labels.for_the_rules().items() if value != old[name]}

    def _problems_keep_their_places(self, data: Map) -> bool:
        """The keys from its class must not have moved. If the entry has, its problems must have too."""
        if self.data is not data and self.data.places != data.places:
            return False
        return self.location == _location(data) or all(map(_moves_with_its_entry, self.result.problems))


def _location(data: Map) -> _Location:
    return data.place.line, data.place.path


def _moves_with_its_entry(problem: Problem) -> bool:
    """One whose words name a line, as in "it is also at fleet.yaml:7", does not."""
    place = problem.place
    return isinstance(place, MovingPlace) and place.file not in problem.message + problem.hint


def _within_entry(problem: Problem, entry: Place) -> Problem:
    """A problem whose path now leads to some other ship, such as `ships/3`, is put at its own entry."""
    place = problem.place
    is_among_ships = place.file == entry.file and place.path[:1] == entry.path[:1]
    is_left_behind = is_among_ships and place.path[:2] != entry.path[:2]
    return replace(problem, place=entry if is_left_behind else place)
