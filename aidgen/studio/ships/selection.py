"""Which ship a view is on. It holds on to the ship, wherever in the list that goes."""

from pathlib import Path

from aidgen.fleet.entries import ShipEntry
from aidgen.problems import COMMAND_LINE, InputError, refusal
from aidgen.studio.visit import Visit


def position_in_view(visit: Visit) -> int | None:
    """Of the entries with the view's name, the nearest to where it was. None if there is no such ship."""
    entries, was = visit.fleet.entries, visit.number("ship")
    name = visit.view.get("name")
    alike = [position for position, entry in enumerate(entries) if name in (None, entry.name)]
    return min(alike, key=lambda position: abs(position - was), default=None)


def shown_entry(visit: Visit) -> ShipEntry | None:
    """The entry to show: the view's own or, if that has gone or been renamed, the one now in its place."""
    entries, position = visit.fleet.entries, position_in_view(visit)
    if not entries:
        return None
    position = min(visit.number("ship"), len(entries) - 1) if position is None else position
    visit.go(ship=position, name=entries[position].name)
    return entries[position]


def edited_entry(visit: Visit) -> ShipEntry:
    """The entry that an action is about. Raises `InputError` if it has gone, so that no other is edited."""
    position = position_in_view(visit)
    if position is None:
        raise gone("ship")
    return visit.fleet.entries[position]


def gone(what: str) -> InputError:
    """The refusal of an edit to something that has been removed since it was shown."""
    return refusal(COMMAND_LINE, "cannot-edit", f"that {what} is no longer here, so nothing was changed")


def file_and_path(visit: Visit, entry: ShipEntry) -> tuple[Path, tuple[str, int]]:
    """The file that holds an entry, and its key path there. Raises `InputError` if it is not ours."""
    file, (section, position, *_) = visit.written_at(entry.data.place), entry.data.place.path
    return file, (str(section), int(position))
