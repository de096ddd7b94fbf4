"""The list of a fleet's ships, side by side, with what each side has spent."""

import unicodedata
from hashlib import blake2s
from typing import NamedTuple

from aidgen.aids.portrait import Portrait, portrait
from aidgen.files.scalars import Number
from aidgen.fleet.entries import ShipEntry
from aidgen.fleet.model import Ship
from aidgen.fleet.side_colours import side_colours
from aidgen.fleet.totals import cost_key
from aidgen.formulas.values import show
from aidgen.problems import InputError, errors
from aidgen.studio.calls import picture
from aidgen.studio.open_fleet import OpenFleet
from aidgen.studio.rendering import picture_of
from aidgen.studio.ships.problems_by_ship import problems_by_ship
from aidgen.studio.visit import Visit

ROWS_AT_ONCE = 40
_THUMBNAIL = 14  # Millimetres.


class ShipRow(NamedTuple):
    """One entry under `ships`."""

    position: int
    entry: ShipEntry
    ships: list[Ship]
    cost: str
    errors: int
    warnings: int
    look: str  # It differs whenever the ship's picture does. Empty if there is none.


class SideRows(NamedTuple):
    """A side, and those of its rows that are shown."""

    name: str
    colour: str
    ships: int
    spent: Number | None
    limit: Number | None
    rows: list[ShipRow]


class ShipList(NamedTuple):
    """A stretch of the list, from `start`, out of the `total` that match the view's search."""

    sides: list[SideRows]
    start: int
    total: int
    unit: str  # What a cost is counted in.
    stretch: int = ROWS_AT_ONCE


def searchable(text: str) -> str:
    """Text without case or accents, so that `eclair` finds Éclair."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def listed_name(entry: ShipEntry) -> str:
    """What a list calls an entry, such as "Gull ×3"."""
    copies = len(entry.tags)
    return (entry.name or "No name") + (f" ×{copies}" if copies > 1 else "")


def ship_list(visit: Visit) -> ShipList:
    """The stretch that the view names, or else the one with its ship."""
    opened, fleet = visit.opened, visit.fleet
    by_side: dict[str, list[int]] = {}
    for position, entry in enumerate(fleet.entries):
        by_side.setdefault(entry.side, []).append(position)
    listed = _matching(visit, [position for positions in by_side.values() for position in positions])
    start = _start(visit, listed)
    rows: dict[str, list[ShipRow]] = {}
    for position in listed[start : start + ROWS_AT_ONCE]:
        rows.setdefault(fleet.entries[position].side, []).append(_row(opened, position))
    colours, key = side_colours(list(by_side), fleet.side_settings.colours), cost_key(fleet.rules)
    sides = [_side(opened, name, colours[name], by_side[name], rows[name]) for name in rows]
    return ShipList(sides, start, len(listed), fleet.rules.label(key) if key else "")


def _matching(visit: Visit, positions: list[int]) -> list[int]:
    wanted = searchable(visit.view.get("search", "")).split()
    if not wanted:
        return positions
    entries = visit.fleet.entries
    texts = {position: _words_of(visit.opened, entries[position]) for position in positions}
    return [position for position in positions if all(word in texts[position] for word in wanted)]


def _words_of(opened: OpenFleet, entry: ShipEntry) -> str:
    tags = (ship.tag for ship in opened.ships_of(entry))
    words = " ".join([entry.name, entry.side, entry.player, str(entry.data.get("class") or ""), *tags])
    return words.lower() if words.isascii() else searchable(words)


def _start(visit: Visit, listed: list[int]) -> int:
    named, ship = visit.number("from"), visit.number("ship")
    if "from" in visit.view and named in range(0, len(listed), ROWS_AT_ONCE):
        return named
    index = listed.index(ship) if ship in listed else 0
    return index - index % ROWS_AT_ONCE


def _side(opened: OpenFleet, name: str, colour: str, positions: list[int], rows: list[ShipRow]) -> SideRows:
    fleet = opened.fleet
    limit = fleet.side_settings.limit_of(name)
    costs = (ship.cost or 0 for ship in fleet.sides.get(name, ()) if ship.counts)
    spent = sum(costs) if cost_key(fleet.rules) else None
    count = sum(len(fleet.entries[position].tags) for position in positions)
    return SideRows(name, opened.theme.colour(colour), count, spent, limit.amount if limit else None, rows)


def _row(opened: OpenFleet, position: int) -> ShipRow:
    entry = opened.fleet.entries[position]
    ships, problems = opened.ships_of(entry), problems_by_ship(opened).of(entry)
    costs = [ship.cost for ship in ships if ship.cost is not None]
    wrong, drawn = len(errors(problems)), _portrait(opened, ships)
    look = blake2s(_described(drawn).encode(errors="replace"), digest_size=6).hexdigest() if drawn else ""
    if drawn:
        opened.once("portraits", dict[str, Portrait])[look] = drawn
    return ShipRow(
        position, entry, ships, show(sum(costs)) if costs else "", wrong, len(problems) - wrong, look
    )


def _portrait(opened: OpenFleet, ships: list[Ship]) -> Portrait | None:
    try:
        return portrait(ships[0].scope, opened.evaluator) if ships else None
    except InputError:
        return None


def _described(drawn: Portrait) -> str:
    shown = drawn.shown
    parts = (id(shown[0]), *shown[1:]) if isinstance(shown, tuple) else (id(shown),)
    return repr((parts, drawn.theme.colour(drawn.colour), drawn.theme.line_only))


@picture
def thumbnail(visit: Visit, *, look: str) -> str | None:
    """The small picture of a ship in the list."""
    drawn = visit.opened.once("portraits", dict[str, Portrait]).get(look)
    return picture_of(drawn.within(_THUMBNAIL, _THUMBNAIL, to_scale=True)) if drawn else None
