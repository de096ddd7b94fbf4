"""Changing single ships, where an entry may stand for several. No ship's tag changes by it."""

from collections.abc import Mapping
from itertools import chain
from pathlib import Path

from aidgen.campaign.rewriting import Rewriter
from aidgen.campaign.ship_changes import ShipChange
from aidgen.campaign.ship_entries import EntryChanger, Written
from aidgen.files.edits.value_text import Editable, as_read
from aidgen.files.key_spelling import spelt
from aidgen.fleet.entries import ShipEntry
from aidgen.fleet.model import Ship
from aidgen.problems import COMMAND_LINE, refusal
from aidgen.studio.ships.selection import file_and_path, gone, position_in_view
from aidgen.studio.visit import Visit

ShipKeys = Mapping[str, Editable]
"""Keys to give a ship. None takes one away."""


def ship_tagged(visit: Visit, tag: str) -> Ship:
    """Raises `InputError` unless just one ship has this tag now."""
    found = [ship for ship in visit.fleet.roster if ship.tag == tag]
    if len(found) > 1:
        message = f"{found[0].name} and {found[1].name} both have the tag {tag}"
        raise refusal(COMMAND_LINE, "repeated-tag", message, "give each its own, under Ships")
    if not found:
        raise gone("ship")
    return found[0]


def entry_of(visit: Visit, ship: Ship) -> ShipEntry:
    """The entry that it is a copy of."""
    return next(entry for entry in visit.fleet.entries if entry.data is ship.data)


def may_change(visit: Visit, ship: Ship | ShipEntry) -> bool:
    """Whether it is in a file that the studio writes."""
    return visit.opened.may_edit(Path(ship.data.place.file))


def copy_in_view(visit: Visit, ships: list[Ship]) -> Ship | None:
    """Which of an entry's copies the view names."""
    position = visit.number("copy")
    return ships[position] if position < len(ships) else next(iter(ships), None)


def change_entry(visit: Visit, entry: ShipEntry, key: str, value: Editable) -> None:
    """Sets one key for all of an entry's copies. None takes it away, even if its class has one."""
    with visit.editing_ship(entry) as editor:
        if value is None:
            editor.remove(key)
        if value is not None or editor.get(key):
            editor.set(key, value)


def change_ship(visit: Visit, ship: Ship, key: str, value: Editable) -> None:
    """The same for one ship alone."""
    entry = entry_of(visit, ship)
    if len(entry.tags) > 1:
        change_ships(visit, {ship: {key: value}})
    else:
        change_entry(visit, entry, key, value)


def change_ships(visit: Visit, wanted: Mapping[Ship, ShipKeys], *, pins_tags: bool = False) -> None:
    """Changes any number at once. Copies that then differ get an entry each, and the view follows its own.

    With `pins_tags` each of these ships has its tag written down, as a change of sides needs.
    """
    opened, fleet = visit.opened, visit.fleet
    touched = {id(ship.data) for ship in wanted}
    entries = [entry for entry in fleet.entries if id(entry.data) in touched]
    changes = [_change(ship, wanted.get(ship, {})) for entry in entries for ship in opened.ships_of(entry)]
    changer = EntryChanger(fleet, changes, pins_tags=pins_tags)
    for file, own in _by_file(visit, entries).items():
        _rewrite(visit, file, own, changer)
    _keep_the_view(visit, {id(entry.data) for entry in entries if _comes_apart(changer, entry)})


def _change(ship: Ship, keys: ShipKeys) -> ShipChange:
    return ShipChange(ship, {key: as_read(value) for key, value in keys.items()})


def _by_file(visit: Visit, entries: list[ShipEntry]) -> dict[Path, dict[int, ShipEntry]]:
    files: dict[Path, dict[int, ShipEntry]] = {}
    for entry in entries:
        file, (_, position) = file_and_path(visit, entry)
        files.setdefault(file, {})[position] = entry
    return files


def _comes_apart(changer: EntryChanger, entry: ShipEntry) -> bool:
    first, *others = changer.copies[id(entry.data)]
    return any(each.keys != first.keys for each in others)


def _rewrite(visit: Visit, file: Path, entries: Mapping[int, ShipEntry], changer: EntryChanger) -> None:
    def items_of(listed: list[Written]) -> list[list[Written]]:
        return [
            changer.changed(item, entries[at].data) if at in entries else [item]
            for at, item in enumerate(listed)
        ]

    if file.suffix.lower() == ".json":
        with visit.editing(file) as editor:
            key = spelt(editor.data, "ships")
            editor.set([key], list(chain.from_iterable(items_of(editor.data[key]))))
        return
    rewriter = Rewriter(visit.content(file) or b"", str(file), visit.session.launch.encoding)
    data = rewriter.data
    key = spelt(data, "ships")
    items = items_of(data[key])
    rewriter.make_room(key, {at: [None] * (len(each) - 1) for at, each in enumerate(items)})
    visit.write(file, rewriter.holding(data | {key: list(chain.from_iterable(items))}))


def _keep_the_view(visit: Visit, split: set[int]) -> None:
    entries, position = visit.fleet.entries, position_in_view(visit)
    if position is None or not split:
        return
    earlier = sum(len(entry.tags) - 1 for entry in entries[:position] if id(entry.data) in split)
    visit.go(ship=position + earlier)
    copies = visit.opened.ships_of(entries[position])
    ship = copy_in_view(visit, copies)
    if ship and id(ship.data) in split:
        visit.go(ship=position + earlier + copies.index(ship), name=ship.name, copy=None)
