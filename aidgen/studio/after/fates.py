"""What became of a ship beside its damage: its status, its side and its record."""

from aidgen.campaign.pins import Pins
from aidgen.files.edits.plain_data import value_at
from aidgen.files.located_data import Map
from aidgen.files.scalars import fold
from aidgen.fleet.model import Ship
from aidgen.fleet.ship_state import LONGEST_RECORD_TEXT, MOST_RECORD_COLUMNS, Status, state_keys
from aidgen.problems import COMMAND_LINE, refusal
from aidgen.studio.calls import action
from aidgen.studio.controls import Control
from aidgen.studio.rendering import calling
from aidgen.studio.scenario.orders import keep_sides_true
from aidgen.studio.ships.renames import path_for, rename_under
from aidgen.studio.ships.selection import gone
from aidgen.studio.ships.sides import set_at, side_names
from aidgen.studio.ships.single_ships import (
    ShipKeys,
    change_ship,
    change_ships,
    entry_of,
    may_change,
    ship_tagged,
)
from aidgen.studio.visit import Visit

STATUS_WORDS = {"active": "In service", "laid-up": "Laid up", "lost": "Lost"}


def fate_controls(visit: Visit, ship: Ship) -> list[Control]:
    """Its status, and its side if there is another to take it."""
    calls = calling("after.fates.set_status", tag=ship.tag)
    controls = [Control("fate-status", "Status", "choice", calls, ship.status, options=STATUS_WORDS)]
    sides = {
        side: (side or "No side") if side == ship.side else f"Captured by {side}"
        for side in side_names(visit)
        if side or not ship.side
    }
    if len(sides) > 1:
        calls = calling("after.fates.capture", tag=ship.tag)
        controls.append(Control("fate-side", "Side", "choice", calls, ship.side, options=sides))
    return controls


def record_controls(visit: Visit, ship: Ship) -> list[Control]:
    """A field for each column that any ship's record has."""
    controls = []
    for index, column in enumerate(visit.fleet.record_columns):
        calls = calling("after.fates.set_record", tag=ship.tag, column=column)
        controls.append(Control(f"record-{index}", column, "text", calls, ship.record.get(column, "")))
    return controls


@action
def set_status(visit: Visit, *, tag: str, value: Status) -> None:
    """Lays a ship up, marks it as lost, or brings it back."""
    key = state_keys(visit.fleet.rules).status
    change_ship(visit, ship_tagged(visit, tag), key, None if value == "active" else value)


@action
def capture(visit: Visit, *, tag: str, value: str) -> None:
    """Gives a ship to another side. It leaves its player behind, and no tag or picture changes."""
    ship, fleet = ship_tagged(visit, tag), visit.fleet
    if value not in side_names(visit):
        raise gone("side")
    if value == ship.side:
        return
    if len(fleet.roster) < sum(len(entry.tags) for entry in fleet.entries):
        message = "some ships cannot be read, so their tags could not be kept"
        raise refusal(COMMAND_LINE, "cannot-edit", message, "mend those first, under Ships")
    pins = Pins(fleet)
    wanted: dict[Ship, ShipKeys] = {each: {} for each in _ships_we_write(visit)}
    wanted[ship] = {"side": value, "player": None, **pins.of_ship(ship, shares_entry=False)}
    change_ships(visit, wanted, pins_tags=True)
    _settle_sides(visit, pins, [value if each is ship else each.side for each in fleet.roster])
    keep_sides_true(visit, ship.player, _other_sides_of_its_player(ship, fleet.roster))
    visit.answer["notice"] = _told_of_capture(ship, value)


def _settle_sides(visit: Visit, pins: Pins, staying: list[str]) -> None:
    """Colours and looks go by the sides' order, which may change. A side with no ship left loses its own."""
    given = visit.fleet.side_settings.data or Map(COMMAND_LINE)
    for side in filter(None, side_names(visit)):
        if side not in staying:
            rename_under(visit, ("sides",), side, None)
            continue
        for key, word in pins.of_side(side).items():
            set_at(visit, ("sides", side, key), word, given.at(side) if side in given else None)


def _ships_we_write(visit: Visit) -> list[Ship]:
    return [ship for ship in visit.fleet.roster if may_change(visit, ship)]


def _other_sides_of_its_player(ship: Ship, roster: list[Ship]) -> list[str]:
    return [each.side for each in roster if each is not ship and ship.player in each.players]


def _told_of_capture(ship: Ship, side: str) -> str:
    player = f" {ship.player} no longer plays it." if ship.player else ""
    crew = " Its crew go with it, and will read that side's orders." if ship.aboard else ""
    return f"{ship.name} is now on the side of {side}, and keeps its tag.{player}{crew}"


def _short(text: str) -> str:
    words = " ".join(text.split())
    if len(words) > LONGEST_RECORD_TEXT:
        message = f"a record has room for {LONGEST_RECORD_TEXT} characters"
        raise refusal(COMMAND_LINE, "too-large", message, "put a longer story in the ship's notes")
    return words


@action
def set_record(visit: Visit, *, tag: str, column: str, value: str) -> None:
    """Writes one entry of a ship's record. An empty one still prints, with room for a pencil."""
    ship, key, text = ship_tagged(visit, tag), state_keys(visit.fleet.rules).record, _short(value)
    entry = entry_of(visit, ship)
    if column not in visit.fleet.record_columns:
        raise gone("column")
    if len(entry.tags) == 1:
        with visit.editing_ship(entry) as editor:
            own = value_at(editor.file.data, editor.path)
            assert isinstance(own, Map)
            path = path_for(own, key, column)
            if own.get(str(path[0])):
                editor.file.set((*editor.path, *path), text)
                return
    change_ship(visit, ship, key, {**ship.record, column: text})


@action
def add_column(visit: Visit, *, name: str) -> None:
    """Gives every ship that is not lost a new entry in its record."""
    column, columns = _short(name), visit.fleet.record_columns
    if not fold(column) or fold(column) in map(fold, columns):
        raise refusal(COMMAND_LINE, "cannot-edit", "a column needs a name that no other has")
    if len(columns) >= MOST_RECORD_COLUMNS:
        raise refusal(COMMAND_LINE, "too-large", f"a record has room for {MOST_RECORD_COLUMNS} columns")
    key = state_keys(visit.fleet.rules).record
    ships = _ships_we_write(visit)
    playing = [ship for ship in ships if ship.status != "lost"] or ships
    change_ships(visit, {ship: {key: {**ship.record, column: ""}} for ship in playing})
    visit.go(dialog=None)
    visit.answer["focus"] = f"record-{len(columns)}"


@action
def remove_column(visit: Visit, *, column: str) -> None:
    """Takes a column out of every ship's record."""
    key = state_keys(visit.fleet.rules).record
    wanted: dict[Ship, ShipKeys] = {}
    for ship in visit.fleet.roster:
        if column in ship.record:
            wanted[ship] = {key: {name: text for name, text in ship.record.items() if name != column} or None}
    change_ships(visit, wanted)
    visit.answer["notice"] = f"{column} is gone from every ship's record. Undo brings it back."
