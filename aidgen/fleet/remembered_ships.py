"""Checking a fleet's ships again, without the cost of those that are unchanged.

Each ship gets the first of these that applies:

1. Nothing has changed, so its last result is used as it is.
2. Only what no check reads has changed, such as its tag, so its last result is carried over.
3. This load has had its share of rechecks, so its last result is carried over, but is out of date.
4. It is checked. A new ship always is, and so is the one that the user is looking at.
"""

from typing_extensions import override

from aidgen.files.moving_places import MovingPlace
from aidgen.fleet.entries import ShipEntries, ShipEntry
from aidgen.fleet.kept_copies import KeptCopy, RememberedChecker
from aidgen.fleet.model import Ship
from aidgen.fleet.roster import CheckedCopy, Roster, ShipLabels
from aidgen.fleet.ship_state import EntryState
from aidgen.fleet.ships import ShipChecker
from aidgen.fleet.sides import SideSettings

# By the id of the entry's place, which stays one object as the entry moves, and by the copy's number.
_KeptCopies = dict[tuple[int, int], KeptCopy]


class RememberedRoster(Roster):
    """The roster of one load, which starts from the results of the last."""

    checker: RememberedChecker

    def __init__(
        self,
        listed: ShipEntries,
        checker: ShipChecker,
        settings: SideSettings,
        last: "RememberedRoster | None",
        most_rechecks: float,
        in_view: int,
    ) -> None:
        """`in_view` is the position of the entry that is checked even after `most_rechecks` others."""
        super().__init__(listed, checker, settings)
        self.kept: _KeptCopies = {}
        self.newly_checked: list[Ship] = []
        self.is_behind = False
        """Whether any ship has a result that is out of date."""
        self._earlier: _KeptCopies = last.kept if last else {}
        self._has_same_rules_and_sides = (
            last is not None and last._rules_and_sides() == self._rules_and_sides()
        )
        self._rechecks_left = most_rechecks
        self._in_view = listed.entries[in_view].data if 0 <= in_view < len(listed.entries) else None

    def _rules_and_sides(self) -> object:
        return self.checker, self.colours, self.families

    @override
    def ships(self) -> list[Ship]:
        ships = super().ships()
        self._earlier = {}  # Or the ships that this load has replaced would stay in memory.
        return ships

    @override
    def add_copies(self, entry: ShipEntry, ships: list[Ship]) -> None:
        """A short cut for the many ships that are just as they were."""
        key = id(entry.data.place), 1
        kept = self._earlier.get(key)
        ship = kept.simple_ship if kept and self._has_same_rules_and_sides else None
        if kept and ship and ship.data is entry.data:
            tag = entry.tags[0] or self.tagger.next(entry.side)
            labels = tag, entry.side, entry.player, len(ships)
            if labels == (ship.tag, ship.side, ship.player, ship.position):
                self.kept[key] = kept
                ships.append(ship)
                return
            entry = entry._replace(tags=[tag])  # The tagger has given that tag out, and would not again.
        super().add_copies(entry, ships)

    @override
    def checked(self, entry: ShipEntry, number: int, labels: ShipLabels, state: EntryState) -> CheckedCopy:
        key = id(entry.data.place), number
        kept = self._earlier.get(key)
        if kept is None or not kept.is_unchanged(entry.data, labels, self.checker):
            kept = self._after_a_change(kept or self._first_copy(entry, number), entry, number, labels, state)
        self.kept[key] = kept
        return kept.result

    def _first_copy(self, entry: ShipEntry, number: int) -> KeptCopy | None:
        """This load's result for an entry's first copy, from which one that `count` has added can start.

        That may leave the new copy waiting, so the next load must be able to know the entry by its place.
        """
        place = entry.data.place
        return self.kept.get((id(place), 1)) if number > 1 and isinstance(place, MovingPlace) else None

    def _after_a_change(
        self, old: KeptCopy | None, entry: ShipEntry, number: int, labels: ShipLabels, state: EntryState
    ) -> KeptCopy:
        if old and old.still_holds(entry.data, labels, self.checker):
            return KeptCopy.of(old.carried_over(entry, labels, state), entry, labels, state, self.checker)

        is_in_view = number == 1 and entry.data is self._in_view
        if old and self._rechecks_left <= 0 and not is_in_view:
            self.is_behind = True
            return KeptCopy.of(old.carried_over(entry, labels, state), entry, labels, state, checker=None)

        result = super().checked(entry, number, labels, state)
        if old:
            self._rechecks_left -= 1
        if result.ship:
            self.newly_checked.append(result.ship)
        return KeptCopy.of(result, entry, labels, state, self.checker)
