"""Adding, renaming, copying, moving and deleting classes."""

from aidgen.files.edits.plain_data import value_at
from aidgen.files.edits.value_text import Editable
from aidgen.files.scalars import fold
from aidgen.fleet.entries import ShipEntry
from aidgen.fleet.ship_state import state_keys
from aidgen.problems import COMMAND_LINE, refusal
from aidgen.studio.calls import action
from aidgen.studio.ships.design import Design, edited_design
from aidgen.studio.ships.entries import unused_name
from aidgen.studio.ships.renames import path_for
from aidgen.studio.ships.selection import edited_entry, gone
from aidgen.studio.visit import Visit


def ships_of_class(visit: Visit, name: str) -> list[ShipEntry]:
    """The entries that name a class."""
    wanted = fold(name)
    return [entry for entry in visit.fleet.entries if fold(str(entry.data.get("class") or "")) == wanted]


def _class_in_view(visit: Visit) -> tuple[Design, str]:
    design = edited_design(visit)
    if not isinstance(design.subject, str):
        raise gone("class")
    return design, design.subject


def _add(visit: Visit, wanted: str, keys: Editable) -> None:
    name = unused_name(wanted, visit.fleet.classes)
    with visit.editing_head(visit.opened.main_file) as editor:
        path = path_for(editor.data, "classes", name)
        if path[0] in editor.data or "ships" not in editor.data:
            editor.set(path, keys)
        else:
            editor.add(path[:1], {name: keys}, before="ships")
    visit.go(on="class", which=name, part=None, dialog=None, pane="form")
    visit.answer["focus"] = "class-name"


@action
def add(visit: Visit) -> None:
    """Adds a class with no stats yet."""
    _add(visit, "New class", {})


@action
def from_ship(visit: Visit) -> None:
    """Makes a class of the stats of the ship in view, which becomes its first ship."""
    entry, checker = edited_entry(visit), visit.opened.checker
    origins = [layouts.stat.origin for layouts in checker.grids.values()]
    stats = {key: value for key, value in entry.data.items() if key in (*checker.rules.game.stats, *origins)}
    label = str(entry.data.get("class") or entry.name)
    # Other ships may carry the same label, and must not take on these stats.
    labels = [str(each.data.get("class") or "") for each in visit.fleet.entries if each is not entry]
    name = unused_name(label, [*labels, *visit.fleet.classes])
    with visit.editing_ship(entry) as ship:
        ship.set("class", name)
        for key in stats:
            ship.remove(key)
    _add(visit, name, stats)


@action
def copy(visit: Visit) -> None:
    """Adds a class like the one in view."""
    design, name = _class_in_view(visit)
    _add(visit, name, design.data)


@action
def rename(visit: Visit, *, value: str) -> None:
    """Renames the class in view, on its ships too."""
    (design, old), new = _class_in_view(visit), " ".join(value.split())
    labels = (*visit.fleet.classes, *(str(entry.data.get("class") or "") for entry in visit.fleet.entries))
    if not new or (fold(new) != fold(old) and fold(new) in map(fold, labels)):
        raise refusal(COMMAND_LINE, "cannot-edit", "a class needs a name that no other class has")
    with visit.editing_ships(ships_of_class(visit, old)) as ships:
        for ship in ships:
            ship.set("class", new)
    with design.editing() as editor:
        editor.file.move(editor.path, (editor.path[0], new))
    visit.go(which=new)


@action
def move(visit: Visit, *, by: int) -> None:
    """Swaps the class in view with the one above or below it."""
    with _class_in_view(visit)[0].editing() as editor:
        section, name = editor.path
        names = editor.file.keys_at([section])
        index = names.index(str(name))
        if index + by in range(len(names)):
            upper, lower = (names[each] for each in sorted((index, index + by)))
            editor.file.move((section, lower), (section, lower), before=upper)


@action
def delete(visit: Visit) -> None:
    """Deletes the class in view. Its ships keep what they had from it, as their own."""
    design, name = _class_in_view(visit)
    entries, notes = ships_of_class(visit, name), state_keys(design.rules).gm_notes
    with visit.editing_ships(entries) as ships:
        for entry, ship in zip(entries, ships, strict=True):
            for key in filter(Design(visit, entry).is_inherited, design.data):
                ship.set(key, design.data[key])
            if entry.gm_notes and notes in design.data:  # They are never in an entry's `data`.
                ship.set(notes, entry.gm_notes)
    with design.editing() as editor:
        is_last = len(value_at(editor.file.data, editor.path[:1]) or ()) == 1
        editor.file.remove(editor.path[:1] if is_last else editor.path)
    visit.go(on=None, which=None, part=None)
    kept = " Its ships keep their stats." if entries else ""
    visit.answer["notice"] = f"The class {name} is deleted.{kept} Undo brings it back."
