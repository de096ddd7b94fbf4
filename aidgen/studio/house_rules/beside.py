"""The ship whose paper is drawn beside the rules or a file, and the menu that chooses it."""

from typing import NamedTuple

from aidgen.fleet.model import Ship
from aidgen.studio.calls import action
from aidgen.studio.controls import Control
from aidgen.studio.rendering import calling
from aidgen.studio.ships.paper import aids_of
from aidgen.studio.ships.selection import shown_entry
from aidgen.studio.visit import Visit

SHIPS_IN_THE_MENU = 60


class ShipBeside(NamedTuple):
    """The ship in view, if the fleet has any, and the aids that its game has."""

    ships: list[Ship]
    menu: Control | None
    aids: dict[str, str]


def ship_beside(visit: Visit) -> ShipBeside:
    """Raises `InputError` if the fleet cannot be read. A long fleet's menu has the ships round this one."""
    game, entries, entry = visit.fleet.rules.game, visit.fleet.entries, shown_entry(visit)
    aids = aids_of(game)
    if entry is None:
        return ShipBeside([], None, aids)
    first = max(0, min(visit.number("ship") - SHIPS_IN_THE_MENU // 2, len(entries) - SHIPS_IN_THE_MENU))
    near = {str(at): each.name for at, each in enumerate(entries[first : first + SHIPS_IN_THE_MENU], first)}
    calls = calling("house_rules.beside.choose_ship")
    menu = Control("ship-beside", "Ship", "choice", calls, visit.view["ship"], options=near)
    return ShipBeside(visit.opened.ships_of(entry), menu if len(near) > 1 else None, aids)


@action
def choose_ship(visit: Visit, *, value: int) -> None:
    """Shows another ship, by its position."""
    visit.go(ship=value, name=None)


def may_work(visit: Visit) -> bool:
    """Whether the page has paused, and asks for some of the slow work. See `later.js`."""
    is_asked = "work" in visit.view
    visit.go(work=None)
    return is_asked
