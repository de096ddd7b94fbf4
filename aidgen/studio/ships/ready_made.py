"""The designs that come with a game, for a new ship to start from."""

from contextlib import suppress
from typing import Any, NamedTuple

from aidgen.fleet.loading import fleet_of
from aidgen.fleet.report import Report
from aidgen.fleet.ships import ShipChecker
from aidgen.fleet.sources import Source
from aidgen.fleet.writers.plain_ships import Tidier
from aidgen.formulas.values import show
from aidgen.problems import InputError
from aidgen.studio.open_fleet import OpenFleet
from aidgen.studio.ships.written_parts import without_players

_FLEETS = ("starter/fleet.yaml", "example.yaml")


class ReadyDesign(NamedTuple):
    """A ship's class and stats."""

    label: str
    cost: str
    keys: dict[str, Any]


def ready_made(opened: OpenFleet) -> list[ReadyDesign]:
    """One for each class in the game's starter and its example, unless the fleet has a class of that name."""
    return opened.once(ReadyDesign, lambda: _designs(opened))


def _designs(opened: OpenFleet) -> list[ReadyDesign]:
    found: dict[str, ReadyDesign] = {}
    for name in _FLEETS:
        with suppress(InputError):
            found = {design.label.casefold(): design for design in _in_file(opened.checker, name)} | found
    taken = {name.casefold() for name in opened.fleet.classes}
    return [found[label] for label in sorted(found) if label not in taken]


def _in_file(checker: ShipChecker, name: str) -> list[ReadyDesign]:
    rules = checker.rules
    path, report = rules.file.parent / name, Report([])
    document = Source(rules.workspace, path, report, None).document(rules, report)
    fleet = fleet_of([document], rules, [], (path,), allow_illegal=True)
    tidier = Tidier(fleet, path.parent)
    ships = {id(ship.data): ship for ship in fleet.roster}.values()
    designs = []
    for ship, keys in zip(ships, tidier.ships(with_classes=False), strict=True):
        stats = {key: keys[key] for key in keys if key in (*rules.game.stats, *tidier.origins)}
        stats = without_players(stats, checker.lists, checker.parts)
        label = keys.get("class") or keys["name"]
        designs.append(
            ReadyDesign(label, "" if ship.cost is None else show(ship.cost), {"class": label} | stats)
        )
    return designs
