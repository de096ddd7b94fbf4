"""Marking a ship's damage: box by box on its paper, or track by track in a plain list."""

from collections.abc import Iterator
from typing import NamedTuple

from aidgen import markup
from aidgen.fleet.damage_state import ShipTallies, Tally
from aidgen.fleet.model import Ship
from aidgen.fleet.ticks import damage_after_click
from aidgen.rules.box_address import BoxAddress
from aidgen.rules.damage_taken import Damage
from aidgen.studio.calls import action
from aidgen.studio.controls import Control
from aidgen.studio.rendering import calling
from aidgen.studio.ships.selection import edited_entry, gone
from aidgen.studio.ships.single_ships import change_ship, copy_in_view, ship_tagged
from aidgen.studio.visit import Visit

_AS_IT_IS = "-1"  # The choice that stands for scattered boxes, which only the paper can show.


class TrackRow(NamedTuple):
    """One run of boxes in the plain list."""

    marks: Control
    patches: Control | None
    is_marked: bool


def track_rows(ship: Ship) -> dict[str, list[TrackRow]]:
    """The ship's own tracks under the empty name, and then those of each list of parts under its label."""
    groups: dict[str, list[TrackRow]] = {}
    for key, tally in ShipTallies(ship.scope).items():
        if tally.size:
            group = ship.scope.rules.label(key.key) if tally.part else ""
            groups.setdefault(group, []).append(_row(tally, BoxAddress(ship.tag, key, 0).text))
    return groups


def _row(tally: Tally, address: str) -> TrackRow:
    taken, track = tally.taken, tally.track
    calls = calling("after.marking.mark_up_to", address=address)
    marks = Control(f"marks-{address}", tally.label, "choice", calls, str(min(taken.worst, tally.size)))
    marks.options = {str(count): words for count, words in enumerate(_states(tally))}
    if taken.picked:
        marks.value = _AS_IT_IS
        marks.options = {_AS_IT_IS: f"Boxes {', '.join(map(str, taken.picked))}", **marks.options}
    most = _most_patches(tally, taken)
    if track is None or not most:
        return TrackRow(marks, None, bool(taken.worst))
    calls, word = calling("after.marking.patch", address=address), track.spec.repair.word
    patches = Control(f"patches-{address}", f"{tally.label}, {word}", "choice", calls, str(taken.patched))
    patches.options = {str(count): f"{count} {word}" if count else f"Not {word}" for count in range(most + 1)}
    return TrackRow(marks, patches, True)


def _states(tally: Tally) -> Iterator[str]:
    if tally.is_scale:
        yield from (f"At {number}" for number in tally.numbers)
        return
    yield "Not marked"
    for count in tally.numbers:
        level = tally.track.level_at(count) if tally.track else None
        is_named = level is not None and (tally.is_ladder or level.final)
        name = markup.plain(level.name) if level and is_named else ""
        yield name[:1].upper() + name[1:] or f"{count} of {tally.size}"


def _most_patches(tally: Tally, damage: Damage) -> int:
    track = tally.track
    if track is None or tally.part or tally.is_scale or damage.picked or track.level_at(damage.worst).final:
        return 0
    return min(track.patches or 0, damage.worst)


def _found(visit: Visit, address: str) -> tuple[Ship, BoxAddress]:
    try:
        box = BoxAddress.parse(address)
    except ValueError as error:
        raise gone("box") from error
    return ship_tagged(visit, box.ship), box


def _tally_at(visit: Visit, address: str) -> tuple[Ship, ShipTallies, Tally]:
    ship, box = _found(visit, address)
    tallies = ShipTallies(ship.scope)
    if box.tally not in tallies:
        raise gone("track")
    return ship, tallies, tallies[box.tally]


@action
def click(visit: Visit, *, address: str) -> None:
    """Marks or clears one box on the paper."""
    ship, box = _found(visit, address)
    change_ship(visit, ship, "damage", damage_after_click(ship, box) or None)


@action
def mark_up_to(visit: Visit, *, address: str, value: int) -> None:
    """Marks so many boxes of a track, or moves a number track so many steps."""
    ship, tallies, tally = _tally_at(visit, address)
    most = tally.size - 1 if tally.is_scale else tally.size  # A scale starts on its first number.
    if 0 <= value <= most:
        damage = tallies.as_damage(tallies.state | {tally.key: Damage(value)})
        change_ship(visit, ship, "damage", damage or None)


@action
def patch(visit: Visit, *, address: str, value: int) -> None:
    """Says how many of a track's marked boxes are repaired."""
    ship, tallies, tally = _tally_at(visit, address)
    if 0 <= value <= _most_patches(tally, tally.taken):
        damage = tallies.as_damage(tallies.state | {tally.key: tally.taken._replace(patched=value)})
        change_ship(visit, ship, "damage", damage or None)


@action
def clear(visit: Visit) -> None:
    """Takes every mark off the ship in view, even damage that cannot be read."""
    entry = edited_entry(visit)
    ship = copy_in_view(visit, visit.opened.ships_of(entry))
    if ship:
        change_ship(visit, ship, "damage", None)
    else:
        with visit.editing_ship(entry) as editor:
            editor.replace_damage({})
    visit.answer["notice"] = f"{(ship or entry).name} has no damage now. Undo brings it back."
