"""Keeping `sides` and the scenario in step with the sides and players that ships name."""

from collections.abc import Iterable, Sequence

from aidgen.files.located_data import Map
from aidgen.files.scalars import fold
from aidgen.fleet.entries import ShipEntry
from aidgen.fleet.parties import identity
from aidgen.problems import DataPath
from aidgen.studio.visit import Visit


def spelt_path(data: object, *keys: str) -> DataPath | None:
    """The path of these keys as a file spells them, or None if it lacks one."""
    path: list[str] = []
    for key in keys:
        if not isinstance(data, Map):
            return None
        found = next((each for each in data if _is_same(each, key)), None)
        if found is None:
            return None
        path.append(found)
        data = data[found]
    return tuple(path)


def path_for(data: Map, *keys: str) -> DataPath:
    """The same, with the keys that the file lacks as they are given."""
    known = next(filter(None, (spelt_path(data, *keys[:length]) for length in range(len(keys), 0, -1))), ())
    return (*known, *keys[len(known) :])


def _is_same(one: str, other: str) -> bool:
    return identity(one) == identity(other) or {fold(one), fold(other)} == {"colour", "color"}


def rename_under(visit: Visit, section: Sequence[str], old: str, new: str | None) -> None:
    """Renames a key in whichever fleet file has it. With no new name, removes it."""
    for file in visit.opened.editable_files:
        with visit.editing_head(file) as editor:
            path = spelt_path(editor.data, *section, old)
            if path and new is not None:
                editor.move(path, (*path[:-1], new))
            elif path:
                editor.remove(path if len(editor.keys_at(path[:-1])) > 1 else path[:-1])


def follow_player(visit: Visit, old: str, new: str, edited: ShipEntry | None) -> None:
    """When a player's only seat is given a name that is new, their orders go with it."""
    scenario, new = visit.fleet.scenario, " ".join(new.split())
    with_orders = list(map(identity, scenario.story.players)) if scenario else []
    if not (edited and new and identity(old) in with_orders):
        return
    seats = _seats(visit, edited)
    if identity(new) not in (*seats, *with_orders) and seats.count(identity(old)) <= 1:
        rename_under(visit, ("scenario", "players"), old, new)


def _seats(visit: Visit, edited: ShipEntry) -> list[str]:
    """The player of each place in the fleet. The edited entry's copies count as one ship."""
    own = visit.opened.ships_of(edited)
    others = [player for ship in visit.fleet.roster if ship not in own for player in ship.players]
    aboard = [player for ship in own[:1] for player in (ship.player, *ship.aboard)]
    return [identity(player) for player in (*others, *aboard)]


def forget_side_if_empty(visit: Visit, leaving: Iterable[ShipEntry]) -> None:
    """A side's colour and limit go with its last ship. Its orders stay, for the user to move or remove."""
    if visit.fleet.follows:  # In a campaign the side may come back.
        return
    entries = list(leaving)
    gone = set(map(id, entries))
    left = {entry.side for entry in visit.fleet.entries if id(entry) not in gone}
    for side in {entry.side for entry in entries} - left - {""}:
        rename_under(visit, ("sides",), side, None)
