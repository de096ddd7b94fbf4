"""A fleet's ships as the core rules see them, and a stand-in for any ship."""

from collections.abc import Sequence

from aidgen.fleet.model import Ship
from aidgen.fleet.report import Report
from aidgen.fleet.ships import ShipChecker
from aidgen.formulas.values import Record
from aidgen.odds.bystanders import without_bystanders
from aidgen.problems import InputError
from aidgen.rules.rules import Rules, RuleScope

_IDENTITY = ("name", "tag", "side", "player", "side_colour")


class ShipScopes(dict[Ship, tuple[RuleScope | None, ...]]):
    """Each ship under each set of rules, made when a question first needs it."""

    def __init__(self, ships: Sequence[Ship], sets: Sequence[Rules]) -> None:
        self.ships = ships
        self.checker = ShipChecker(sets[0], allow_illegal=True) if len(sets) > 1 else None

    def __missing__(self, ship: Ship) -> tuple[RuleScope | None, ...]:
        self[ship] = (_under_core(ship, self.checker), ship.scope) if self.checker else (ship.scope,)
        return self[ship]


def _under_core(ship: Ship, checker: ShipChecker) -> RuleScope | None:
    """The ship, less any damage that only a variant allows. None if only a variant allows the ship."""
    identity = {key: ship.scope[key] for key in _IDENTITY}
    data = ship.data.without("image", "waive")
    for attempt in (data, data.without("damage")):
        report = Report([])
        try:
            if (scope := checker.scope_of(attempt, identity, report)) is not None and not report.errors:
                return scope
        except InputError:
            continue
    return None


class NeedsShip(Exception):
    """The question reads something of a ship, so no one answer holds for them all."""


class Shipless(RuleScope):
    """Stands for any undamaged ship, until a question reads something of it."""

    __slots__ = ("read",)

    def __init__(self, rules: Rules) -> None:
        super().__init__(without_bystanders(rules))
        self.read = False

    def outside(self, name: str) -> Record:
        """No damage. Any other name raises `NeedsShip`."""
        if name != "damage":
            raise NeedsShip
        self.read = True
        return Record()
