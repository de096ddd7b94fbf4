"""The scenario's texts, as the fleet's files have them, and the actions on them.

They are read as written, since the checked scenario has no orders for a side or a player who is gone.
"""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from aidgen.files.edits.plain_data import value_at
from aidgen.files.edits.value_text import AsRead, Editable
from aidgen.files.located_data import Map
from aidgen.fleet.crews import players_aboard
from aidgen.fleet.entries import ShipEntry
from aidgen.fleet.parties import Parties, identity
from aidgen.fleet.report import Report
from aidgen.fleet.scenario import Orders
from aidgen.problems import COMMAND_LINE, DataPath, Place, refusal
from aidgen.studio.calls import action
from aidgen.studio.messages import Upload
from aidgen.studio.ships.fields import kept_picture
from aidgen.studio.ships.renames import rename_under, spelt_path
from aidgen.studio.ships.selection import gone
from aidgen.studio.ships.sides import set_at, side_names
from aidgen.studio.visit import Visit

Party = Literal["side", "seat"]
SECTIONS: dict[Party, str] = {"side": "sides", "seat": "players"}
TextKey = Literal["event", "briefing", "setup", "objective", "secret"]


class WrittenValue(NamedTuple):
    """Something under `scenario`, and where it is."""

    file: Path
    path: DataPath
    value: AsRead


def _heads(visit: Visit) -> dict[Path, Map]:
    opened = visit.opened
    return opened.once(_heads, lambda: {file: visit.saved_head(file) for file in opened.editable_files})


def written(visit: Visit, *keys: str) -> list[WrittenValue]:
    """What each file has at these keys under `scenario`."""
    spellings = [keys, (*keys[:-1], "set_up")] if keys[-1:] == ("setup",) else [keys]
    paths = (
        (file, spelt_path(data, "scenario", *each))
        for file, data in _heads(visit).items()
        for each in spellings
    )
    return [WrittenValue(file, path, value_at(_heads(visit)[file], path)) for file, path in paths if path]


def text_at(visit: Visit, *keys: str) -> str:
    """The text at these keys, if there is any."""
    return next((each.value for each in written(visit, *keys) if isinstance(each.value, str)), "")


def _put(visit: Visit, keys: Sequence[str], value: Editable) -> None:
    """Sets a value in every file that has it, or else beside whatever is nearest to it. None removes it."""
    found = written(visit, *keys)
    for each in found:
        set_at(visit, tuple(map(str, each.path)), value, Place(str(each.file)))
    if not found and value is not None:
        nearest = (each for length in reversed(range(len(keys))) for each in written(visit, *keys[:length]))
        set_at(visit, ("scenario", *keys), value, next((Place(str(each.file)) for each in nearest), None))


def players_on(visit: Visit, entry: ShipEntry) -> list[str]:
    """An entry's own player, and those aboard it."""
    ships = visit.opened.ships_of(entry)
    if ships:
        return ships[0].players
    visit.opened.checker.stats(entry.data, Report([]))
    aboard = players_aboard(entry, visit.opened.checker, Parties(), Report([]))
    return list(filter(None, (entry.player, *aboard)))


def players(visit: Visit) -> list[str]:
    """Everyone who has a ship or a place aboard one, even if it is laid up or cannot be read."""
    named = (name for entry in visit.fleet.entries for name in players_on(visit, entry))
    return visit.opened.once(players, lambda: list(dict.fromkeys(named)))


def parties(visit: Visit, party: Party) -> list[str]:
    """The sides, or the players, that can be given orders."""
    return list(filter(None, side_names(visit))) if party == "side" else players(visit)


def stray_orders(visit: Visit) -> list[tuple[Party, str]]:
    """Each side and player that has orders, and no ship."""
    strays: list[tuple[Party, str]] = []
    for party, section in SECTIONS.items():
        known = set(map(identity, parties(visit, party)))
        names = (
            name for each in written(visit, section) if isinstance(each.value, Map) for name in each.value
        )
        strays += [(party, name) for name in dict.fromkeys(names) if identity(name) not in known]
    return strays


def stated_sides(visit: Visit, player: str) -> list[str]:
    """The sides that one person is said to play."""
    given = next((each.value for each in written(visit, "players", player, "sides")), None)
    return [str(side) for side in (given if isinstance(given, list) else [given]) if side]


def state_sides(visit: Visit, player: str, sides: Sequence[str]) -> None:
    """Says that one person plays these sides. One side needs no saying."""
    _put(visit, ("players", player, "sides"), list(sides) if len(sides) > 1 else None)


def keep_sides_true(visit: Visit, player: str, own: Iterable[str]) -> None:
    """A player is no longer said to play a side on which they have given up their last ship."""
    stated, left = stated_sides(visit, player), set(map(identity, own))
    kept = [side for side in stated if identity(side) in left]
    if kept != stated:
        state_sides(visit, player, kept)


@action
def set_text(visit: Visit, *, key: TextKey, value: str, party: Party | None = None) -> None:
    """Sets one text: for everyone, or for the side or seat in view, which may have just been renamed."""
    name = visit.view.get("which", "")
    if party and name not in parties(visit, party):
        raise gone(party)
    text = value.rstrip().lstrip("\n") if key != "event" else " ".join(value.split())
    _put(visit, (SECTIONS[party], name, key) if party else (key,), text or None)


@action
def set_picture(visit: Visit, *, value: Upload | None = None) -> None:
    """Gives the briefing a picture, or takes it away."""
    found = written(visit, "picture") or written(visit)
    file = found[0].file if found else visit.opened.main_file
    _put(visit, ("picture",), kept_picture(visit, value, file) if value else None)


@action
def remove(visit: Visit, *, party: Party, name: str) -> None:
    """Removes all the orders of one side or seat."""
    _put(visit, (SECTIONS[party], name), None)
    visit.answer["notice"] = f"The orders for {name} are removed. Undo brings them back."


@action
def move(visit: Visit, *, party: Party, name: str, to: str) -> None:
    """Gives one side's or seat's orders to another. They come after any that it has."""
    section = SECTIONS[party]
    if to not in parties(visit, party) or identity(to) == identity(name):
        raise refusal(COMMAND_LINE, "cannot-edit", "choose who is to have these orders")
    if written(visit, section, to) or stated_sides(visit, name):
        for key in Orders.model_fields:
            own, added = (text_at(visit, section, each, key).rstrip() for each in (to, name))
            if added:
                _put(visit, (section, to, key), f"{own}\n\n{added}" if own else added)
        _put(visit, (section, name), None)
    else:
        rename_under(visit, ("scenario", section), name, to)
    visit.go(on=party, which=to, reader=None)
    visit.answer["notice"] = f"{to} now has the orders that were for {name}."
