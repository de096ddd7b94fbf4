"""Who sits where: the ships, and the places aboard them, that can be given to a seat."""

from collections.abc import Iterator
from typing import NamedTuple

from aidgen.fleet.entries import ShipEntry
from aidgen.fleet.part_players import PLAYER
from aidgen.fleet.parties import identity
from aidgen.problems import COMMAND_LINE, refusal
from aidgen.rules.schema.ships import ListStat
from aidgen.studio.calls import action
from aidgen.studio.scenario.orders import keep_sides_true, players, players_on, state_sides, stray_orders
from aidgen.studio.ships.design import Design
from aidgen.studio.ships.entries import unused_name
from aidgen.studio.ships.listing import listed_name
from aidgen.studio.ships.parts import AddressedList
from aidgen.studio.ships.renames import rename_under
from aidgen.studio.ships.selection import gone
from aidgen.studio.ships.single_ships import change_entry, change_ships
from aidgen.studio.ships.written_parts import WrittenPart
from aidgen.studio.visit import Visit


class Berth(NamedTuple):
    """A ship, or a part of one that can have a player of its own."""

    position: int  # Of its entry.
    entry: ShipEntry
    name: str
    player: str
    holder: AddressedList | None = None  # The list that a part is in,
    address: str = ""  # and its address there.

    @property
    def key(self) -> str:
        """What the page calls it."""
        return f"{self.position}/{self.address}"


def berths_of(visit: Visit, position: int) -> list[Berth]:
    """An entry's ship, and then its parts that have a player or that its game means to have one."""
    entry = visit.fleet.entries[position]
    design, ship = Design(visit, entry), Berth(position, entry, listed_name(entry), entry.player)
    return [ship, *(berth for key in design.checker.lists for berth in _aboard(design, ship, key))]


def _aboard(design: Design, ship: Berth, address: str) -> Iterator[Berth]:
    found = AddressedList(design, address)
    form = design.rules.game.form.parts.get(found.parts.name)
    for index, part in enumerate(found.written):
        if found.parts.takes_players and (part.get(PLAYER) or (form and form.players)):
            name = _called(part, found.parts.name)
            player = _as_others_spell_it(design.visit, str(part.get(PLAYER) or ""))
            yield ship._replace(name=name, player=player, holder=found, address=f"{address}/{index}")
        for key, stat in found.parts.stats_of(part).items():
            if isinstance(stat, ListStat) and part.get(key):
                yield from _aboard(design, ship, f"{address}/{index}/{key}")


def _called(part: WrittenPart, noun: str) -> str:
    return str(part.get("name") or "") or str(part.get("type") or noun).replace("_", " ").capitalize()


def _as_others_spell_it(visit: Visit, player: str) -> str:
    return next((each for each in players(visit) if player and identity(each) == identity(player)), player)


def _positions_played_by(visit: Visit, player: str) -> list[int]:
    return [at for at, entry in enumerate(visit.fleet.entries) if player in players_on(visit, entry)]


def berths_played_by(visit: Visit, player: str, most: int | None = None) -> list[Berth]:
    """All that is one seat's, or all on the first so many ships."""
    berths = (berth for at in _positions_played_by(visit, player)[:most] for berth in berths_of(visit, at))
    return [berth for berth in berths if berth.player == player]


def sides_by_player(visit: Visit) -> dict[str, list[str]]:
    """The named sides on which each player has a place."""
    found: dict[str, dict[str, None]] = {player: {} for player in players(visit)}
    for entry in visit.fleet.entries:
        for player in players_on(visit, entry):
            found[player][entry.side] = None
    return {player: list(filter(None, sides)) for player, sides in found.items()}


def _berth_at(visit: Visit, key: str) -> Berth:
    position = key.partition("/")[0]
    is_there = position in map(str, range(len(visit.fleet.entries)))
    for berth in berths_of(visit, int(position)) if is_there else ():
        if berth.key == key:
            return berth
    raise gone("place")


def _seat(visit: Visit, berth: Berth, player: str) -> None:
    if berth.holder:
        index = int(berth.address.rpartition("/")[2])
        berth.holder.change(index, {PLAYER: player or None})
        # A list within a part is written whole, so its next change must start from this one.
        berth.holder.written[index][PLAYER] = player or None
    else:
        change_entry(visit, berth.entry, PLAYER, player or None)


def next_seat(visit: Visit) -> str:
    """A name for a seat whose player is not known yet. It never takes over orders that were left behind."""
    return unused_name("Seat 1", [*players(visit), *(name for _, name in stray_orders(visit))])


def _new_name(visit: Visit, wanted: str, old: str = "") -> str:
    name = " ".join(wanted.split())
    taken = [*players(visit), *(each for party, each in stray_orders(visit) if party == "seat" and old)]
    if not name or any(identity(name) == identity(each) for each in taken if each != old):
        raise refusal(COMMAND_LINE, "cannot-edit", "a seat needs a name that no other has")
    return name


@action
def give(visit: Visit, *, berth: str, value: str) -> None:
    """Gives a ship or a place aboard to a seat, or with no name to nobody."""
    found = _berth_at(visit, berth)
    _seat(visit, found, value)
    if found.player and found.player != value:
        left = [each for each in berths_played_by(visit, found.player) if each.key != berth]
        keep_sides_true(visit, found.player, [each.entry.side for each in left])


@action
def add(visit: Visit, *, name: str, berth: str) -> None:
    """Adds a seat, with a first place, since a seat is only ever that of some ship."""
    player = _new_name(visit, name.strip() or next_seat(visit))
    give(visit, berth=berth, value=player)
    visit.go(dialog=None, find=None)
    if visit.view.get("on") != "seating":
        visit.go(on="seat", which=player, reader=None, pane="form")


@action
def rename(visit: Visit, *, name: str, value: str) -> None:
    """Renames a seat, on every ship and over its orders."""
    new = _new_name(visit, value, name)
    for berth in berths_played_by(visit, name):
        _seat(visit, berth, new)
    rename_under(visit, ("scenario", "players"), name, new)
    visit.go(which=new, reader=None)


@action
def vacate(visit: Visit, *, name: str) -> None:
    """Leaves a seat's ships without a player. Its orders stay, to be moved or removed."""
    for berth in berths_played_by(visit, name):
        _seat(visit, berth, "")
    keep_sides_true(visit, name, [])
    visit.answer["notice"] = f"The seat of {name} is removed. Undo brings it back."


@action
def seat_apart(visit: Visit, *, berth: str) -> None:
    """Gives each copy of a ship an entry, so that each can have its own player."""
    copies = visit.opened.ships_of(_berth_at(visit, berth).entry)
    change_ships(visit, {ship: {"name": ship.name} for ship in copies})
    visit.answer["focus"] = f"berth-{berth}"


@action
def play_all_sides(visit: Visit, *, name: str, value: bool) -> None:
    """Says whether one person really plays every side on which this seat has a ship."""
    state_sides(visit, name, sides_by_player(visit).get(name, []) if value else [])
