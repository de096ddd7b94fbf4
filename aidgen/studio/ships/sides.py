"""The actions on a side, and on the fleet as a whole."""

from pathlib import Path
from typing import Literal

from aidgen.files.editing import FileEditor
from aidgen.files.edits.value_text import Editable
from aidgen.files.located_data import Map
from aidgen.files.scalars import fold
from aidgen.fleet.entries import ShipEntry
from aidgen.fleet.parties import identity
from aidgen.problems import COMMAND_LINE, Place, Problem, refusal
from aidgen.studio.calls import action
from aidgen.studio.ships.design import Design
from aidgen.studio.ships.entries import add_entry, append_entries, move_to, remove_entries, unused_name
from aidgen.studio.ships.placeholder import NEW_SHIP
from aidgen.studio.ships.renames import path_for, rename_under, spelt_path
from aidgen.studio.ships.selection import gone
from aidgen.studio.ships.written_parts import without_players
from aidgen.studio.visit import Visit


def side_names(visit: Visit) -> list[str]:
    """The sides, in order. The ships that have none are under the empty name."""
    return list(dict.fromkeys(entry.side for entry in visit.fleet.entries))


def limit_problems(visit: Visit) -> list[Problem]:
    """Those that lie at the fleet's limit."""
    return [each for each in visit.fleet.problems if [fold(str(step)) for step in each.path] == ["limit"]]


def limit_place(visit: Visit) -> Place | None:
    """Where the fleet's limit is written, even if it is not a number."""
    limit = visit.fleet.side_settings.limit
    return limit.place if limit else next((each.place for each in limit_problems(visit)), None)


def set_at(visit: Visit, keys: tuple[str, ...], value: Editable, place: Place | None = None) -> None:
    """Sets a value outside `ships`, in the file at `place` or else the fleet's main one. None removes it."""
    is_ours = place is not None and visit.opened.may_edit(Path(place.file))
    with visit.editing_head(Path(place.file) if place and is_ours else visit.opened.main_file) as editor:
        path = path_for(editor.data, *keys)
        if value is None:
            _remove_with_empty_parents(editor, keys)
        elif path[0] in editor.data or keys[0] == "scenario":
            editor.set(path, value)
        else:
            _add_before_the_ships(editor, keys, value)


def _remove_with_empty_parents(editor: FileEditor, keys: tuple[str, ...]) -> None:
    path = path_for(editor.data, *keys)
    while len(path) > 1 and editor.keys_at(path[:-1]) == [path[-1]]:
        path = path[:-1]
    if spelt_path(editor.data, *keys):
        editor.remove(path)


def _add_before_the_ships(editor: FileEditor, keys: tuple[str, ...], value: Editable) -> None:
    for key in reversed(keys[1:]):
        value = {key: value}
    first_long = next((key for key in editor.data if fold(key) in ("classes", "ships")), None)
    editor.add(keys[:1], value, before=first_long)


def _side_in_view(visit: Visit) -> tuple[str, list[ShipEntry]]:
    side = visit.view.get("which", "")
    entries = [entry for entry in visit.fleet.entries if entry.side == side]
    if not entries:
        raise gone("side")
    return side, entries


def settings_of(visit: Visit, side: str) -> Map | None:
    """What is written of a side under `sides`."""
    sides = visit.fleet.side_settings.data
    return sides.get(side) if sides else None


def _show(visit: Visit, side: str) -> None:
    visit.go(on="side", which=side, pane="form")
    visit.answer["focus"] = "side-name"


@action
def set_fleet_key(visit: Visit, *, key: Literal["title", "limit"], value: str) -> None:
    """Sets the fleet's title or limit."""
    set_at(visit, (key,), value.strip() or None, limit_place(visit) if key == "limit" else None)


@action
def set_key(visit: Visit, *, key: Literal["colour", "limit", "family"], value: str) -> None:
    """Sets one thing under `sides`."""
    side, _ = _side_in_view(visit)
    settings = settings_of(visit, side)
    set_at(visit, ("sides", side, key), value.strip() or None, settings.place if settings else None)


@action
def add(visit: Visit) -> None:
    """Adds a side, with a blank ship to hold its place."""
    side = unused_name("New side", side_names(visit))
    add_entry(visit, {"name": NEW_SHIP, "side": side})
    _show(visit, side)


@action
def rename(visit: Visit, *, value: str) -> None:
    """Renames the side in view, wherever it is named."""
    (old, entries), new = _side_in_view(visit), " ".join(value.split())
    if not new or (identity(new) != identity(old) and identity(new) in map(identity, side_names(visit))):
        raise refusal(COMMAND_LINE, "cannot-edit", "a side needs a name that no other side has")
    with visit.editing_ships(entries) as ships:
        for ship in ships:
            ship.set("side", new)
    for section in (("sides",), ("scenario", "sides")) if old else ():
        rename_under(visit, section, old, new)
    _rename_in_players_sides(visit, old, new)
    visit.go(which=new)


def _rename_in_players_sides(visit: Visit, old: str, new: str) -> None:
    scenario = visit.fleet.scenario
    if scenario is None:
        return
    for player, orders in scenario.story.players.items():
        if identity(old) in map(identity, orders.sides):
            sides = [new if identity(each) == identity(old) else each for each in orders.sides]
            set_at(visit, ("scenario", "players", player, "sides"), sides, scenario.data.place)


@action
def copy(visit: Visit) -> None:
    """Adds a side with the same ships, but not their players, tags or damage."""
    side, entries = _side_in_view(visit)
    name, stats = unused_name(side or "New side", side_names(visit)), visit.fleet.rules.game.stats
    checker = visit.opened.checker
    origins = [layouts.stat.origin for layouts in checker.grids.values()]
    kept = {"class", "count", "image", "notes", "waive", *origins}
    names, copies = [entry.name for entry in visit.fleet.entries], []
    for entry in entries:
        design = Design(visit, entry)
        own = {
            key: entry.data[key]
            for key in entry.data
            if key in (*kept, *stats) and not design.is_inherited(key)
        }
        names.append(unused_name(entry.name, names))
        copies.append({"name": names[-1], "side": name} | without_players(own, checker.lists, checker.parts))
    append_entries(visit, copies)
    _show(visit, name)


@action
def move(visit: Visit, *, by: int) -> None:
    """Swaps the side in view with the one above or below it. Sides go by their first ships."""
    sides = [entry.side for entry in visit.fleet.entries]
    names = side_names(visit)
    index = names.index(_side_in_view(visit)[0])
    if index + by in range(len(names)):
        upper, lower = (sides.index(names[each]) for each in sorted((index, index + by)))
        move_to(visit, lower, upper)


@action
def delete(visit: Visit) -> None:
    """Deletes the side in view, with its ships and its orders."""
    side, entries = _side_in_view(visit)
    remove_entries(visit, entries)
    if side:
        rename_under(visit, ("scenario", "sides"), side, None)
    visit.go(on=None, which=None, name=None)
    visit.answer["notice"] = f"{side or 'The side'} and its ships are deleted. Undo brings them back."
