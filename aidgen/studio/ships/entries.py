"""Adding, copying, moving and deleting the entries under `ships`."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from aidgen.files.editing import FileEditor
from aidgen.files.edits.plain_data import value_at
from aidgen.files.edits.value_text import Editable
from aidgen.files.scalars import fold
from aidgen.fleet.entries import ShipEntry
from aidgen.fleet.ship_state import state_keys
from aidgen.problems import DataPath, refusal
from aidgen.studio.calls import action
from aidgen.studio.excerpts import LAST
from aidgen.studio.ships.placeholder import NEW_SHIP, placeholder_of
from aidgen.studio.ships.ready_made import ready_made
from aidgen.studio.ships.renames import forget_side_if_empty, path_for
from aidgen.studio.ships.selection import edited_entry, file_and_path, gone, position_in_view
from aidgen.studio.visit import Visit


def unused_name(wanted: str, taken: Iterable[str]) -> str:
    """The name, with the first number after it that makes it new."""
    known, stem = set(map(fold, taken)), re.sub(r" \d+$", "", wanted)
    names = (wanted if number == 1 else f"{stem} {number}" for number in count(1))
    return next(name for name in names if fold(name) not in known)


def add_entry(visit: Visit, keys: Mapping[str, Editable], after: ShipEntry | None = None) -> None:
    """Adds a ship under a name of its own, last or after another, and shows it."""
    entries = visit.fleet.entries
    name = unused_name(str(keys["name"]), (entry.name for entry in entries))
    file = file_and_path(visit, after)[0] if after else visit.opened.main_file
    with _editing_after(visit, file, after) as (editor, path):
        editor.add(path, {**keys, "name": name})
    position = next((index + 1 for index, entry in enumerate(entries) if entry is after), len(entries))
    show_ship(visit, position, name)
    visit.answer["focus"] = "stat-name"


@contextmanager
def _editing_after(
    visit: Visit, file: Path, after: ShipEntry | None
) -> Iterator[tuple[FileEditor, DataPath]]:
    """An editor, and the path there of a new item that is to follow an entry, or else to be the last."""
    if after:
        section, position = file_and_path(visit, after)[1]
        with visit.editing_around(file, [position]) as (editor, position_of):
            yield editor, (section, position_of(position) + 1)
        return
    with visit.editing_around(file, [LAST]) as (editor, _):
        path = path_for(editor.data, "ships")
        listed = editor.data.get(str(path[0]))
        if isinstance(listed, str) and listed:  # The name of a spreadsheet.
            editor.set(path, listed := [listed])
        yield editor, (*path, len(listed or ()))


def append_entries(visit: Visit, entries: Iterable[Editable]) -> None:
    """Adds ships at the end of the fleet's main file."""
    for keys in entries:
        with _editing_after(visit, visit.opened.main_file, None) as (editor, path):
            editor.add(path, keys)


def show_ship(visit: Visit, position: int, name: str | None) -> None:
    """Turns the form to a ship."""
    visit.go(ship=position, name=name, on=None, which=None, dialog=None, part=None, search=None, pane="form")
    visit.go(**{"from": None})


@action
def add(visit: Visit, *, of_class: str = "", design: int | None = None) -> None:
    """Adds a blank ship, one of a class, or a ready-made one, on the side of the ship in view."""
    side = _side_in_view(visit)
    keys: dict[str, Editable] = {"name": NEW_SHIP, "class": of_class or None, "side": side or None}
    if design is not None:
        designs = ready_made(visit.opened)
        if design not in range(len(designs)):
            raise gone("design")
        keys |= designs[design].keys
    given = {key: value for key, value in keys.items() if value is not None}
    blank = placeholder_of(visit, side)
    if blank:
        _fill_in(visit, blank, given)
    else:
        add_entry(visit, given)


def _side_in_view(visit: Visit) -> str:
    if visit.view.get("on") == "side":
        return visit.view.get("which", "")
    position = position_in_view(visit)
    return "" if position is None else visit.fleet.entries[position].side


def _fill_in(visit: Visit, blank: ShipEntry, keys: Mapping[str, Editable]) -> None:
    with visit.editing_ship(blank) as ship:
        for key in (key for key in keys if key not in blank.data):
            ship.set(key, keys[key])
    show_ship(visit, [entry is blank for entry in visit.fleet.entries].index(True), blank.name)
    visit.answer["focus"] = "stat-name"


@action
def copy(visit: Visit) -> None:
    """Adds a ship like the one in view, without its tag or what has happened to it."""
    entry, state = edited_entry(visit), state_keys(visit.fleet.rules)
    own = {"name", "tag", "damage", state.status, state.record, state.silhouette}
    with visit.editing_ship(entry) as ship:
        written = value_at(ship.file.data, ship.path)
    assert isinstance(written, dict)
    add_entry(
        visit, {"name": entry.name} | {key: written[key] for key in written if fold(key) not in own}, entry
    )


@action
def delete(visit: Visit) -> None:
    """Takes the ship in view out of the fleet."""
    entry = edited_entry(visit)
    remove_entries(visit, [entry])
    visit.go(name=None, part=None)
    visit.answer["notice"] = f"{entry.name or 'The ship'} is deleted. Undo brings it back."


def remove_entries(visit: Visit, entries: list[ShipEntry]) -> None:
    """Takes entries out of their files, with the settings of any side that has no others."""
    take_out(visit, entries)
    forget_side_if_empty(visit, entries)


def take_out(visit: Visit, entries: list[ShipEntry]) -> None:
    """Takes entries out of their files."""
    places = [file_and_path(visit, entry) for entry in entries]
    for file in dict.fromkeys(file for file, _ in places):
        for section, position in reversed([path for each, path in places if each == file]):
            with visit.editing_around(file, [position]) as (editor, position_of):
                editor.remove((section, position_of(position)))


@action
def move(visit: Visit, *, by: int) -> None:
    """Swaps the ship in view with the one above or below it on its side."""
    entry = edited_entry(visit)
    positions = [index for index, each in enumerate(visit.fleet.entries) if each.side == entry.side]
    index = [visit.fleet.entries[position] is entry for position in positions].index(True)
    if index + by in range(len(positions)):
        upper, lower = sorted((positions[index], positions[index + by]))
        move_to(visit, lower, upper)
        visit.go(ship=upper if by < 0 else upper + 1)


@action
def drop(visit: Visit, *, source: int, position: int) -> None:
    """Moves a ship to the place of another, and onto its side."""
    entries = visit.fleet.entries
    if source == position or not all(each in range(len(entries)) for each in (source, position)):
        return
    moved, side = entries[source], entries[position].side
    if moved.side != side:
        with visit.editing_ship(moved) as ship:
            ship.set("side", side or None)
    move_to(visit, source, position)
    if moved.side != side:
        forget_side_if_empty(visit, [moved])
    visit.go(ship=position, name=moved.name, on=None, which=None)


def move_to(visit: Visit, position: int, other: int) -> None:
    """Moves an entry, with its comments, to the position that another has now."""
    moved, other_entry = visit.fleet.entries[position], visit.fleet.entries[other]
    file, (section, source) = file_and_path(visit, moved)
    if other_entry.data.place.file != moved.data.place.file:
        raise refusal(moved.data.place, "cannot-edit", "a ship cannot be moved among those of another file")
    _, (_, target) = file_and_path(visit, other_entry)
    with visit.editing_around(file, [source, target]) as (editor, position_of):
        editor.move((section, position_of(source)), (section, position_of(target)))
