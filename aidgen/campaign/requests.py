"""The refits and requisitions that the players ask for, on the command line or in the fleet file."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from aidgen.campaign.outcomes import CampaignOffer
from aidgen.campaign.steps import MarkedTally
from aidgen.files.scalars import fold
from aidgen.fleet.model import Fleet, Ship
from aidgen.fleet.part_damage import part_name
from aidgen.fleet.picking import ship_called
from aidgen.problems import COMMAND_LINE, InputError, Place, quoted, refusal
from aidgen.rules.box_address import TallyKey

ALL = "all"
_ITEM = re.compile(r"[^,;]*?\d+ *, *\d+(?= *(?:[,;]|$))|[^,;]+")  # A row and a column stay together.


class Requests(NamedTuple):
    """What is asked for one ship."""

    refit: bool = False
    salvage: bool = False  # It was named for a refit, and so has one even if it was destroyed.
    parts: tuple[str, ...] = ()
    every_part: bool = False  # Whatever it may need, which may be nothing.


def requests_of(fleet: Fleet, refits: Iterable[str], requisitions: Iterable[str]) -> dict[Ship, Requests]:
    """A refit is SHIP or `all`. A requisition is that, or SHIP:PART. Raises `InputError` for a wrong ship."""
    found = dict.fromkeys(fleet.roster, Requests())
    for name in refits:
        ships = _ships(fleet, name)
        is_named = len(ships) == 1 and not _is_all(name)
        for ship in ships:
            found[ship] = found[ship]._replace(refit=True, salvage=found[ship].salvage or is_named)
    for text in requisitions:
        name, part = _ship_and_part(fleet, text)
        for ship in _ships(fleet, name):
            asked = found[ship]
            is_all = _is_all(name) and not part
            found[ship] = asked._replace(every_part=True) if is_all else _with_part(asked, part or ALL)
    return found


def _with_part(asked: Requests, part: str) -> Requests:
    return asked._replace(parts=(*asked.parts, part))


def _is_all(name: str) -> bool:
    return fold(name) == ALL


def _ship_and_part(fleet: Fleet, text: str) -> tuple[str, str]:
    name, colon, part = text.rpartition(":")
    is_a_name = not colon or any(ship.name.casefold() == text.casefold() for ship in fleet.roster)
    return (text, "") if is_a_name else (name, part.strip())


def _ships(fleet: Fleet, name: str) -> list[Ship]:
    group = fleet.roster if _is_all(name) else _copies_called(fleet, name)
    if group:
        return [ship for ship in group if ship.status != "lost"]
    ship = ship_called(fleet, name)
    if ship.status == "lost":
        message = f"{ship.name} was lost in an earlier game"
        raise refusal(COMMAND_LINE, "lost-ship", message, "to bring it back, take out its `status`")
    return [ship]


def _copies_called(fleet: Fleet, name: str) -> list[Ship]:
    """The ships of the one entry of this name, if it has a `count`."""
    entries = [entry for entry in fleet.entries if entry.name.casefold() == name.strip().casefold()]
    if len(entries) != 1 or len(entries[0].tags) == 1:
        return []
    return [ship for ship in fleet.roster if ship.data is entries[0].data]


def replaceable(marked: Sequence[MarkedTally]) -> list[MarkedTally]:
    """The parts that leave the ship unless they are requisitioned."""
    return [each for each in marked if each.may_be_removed and each.step.unless_in]


def requisition_offer(ship: Ship, marked: MarkedTally) -> CampaignOffer:
    """The offer to replace one part."""
    label = marked.tally.label
    return CampaignOffer(f"{ship.tag}:{label}", ship.tag, f"{ship.tag} {ship.name}: {label}")


def requisitioned(ship: Ship, marked: Sequence[MarkedTally], asked: Requests) -> set[TallyKey]:
    """The parts that are replaced. Raises `InputError` if a requisition names none that could be."""
    needs = replaceable(marked)
    found = {each.tally.key for each in needs} if asked.every_part else set()
    stats = dict.fromkeys(filter(None, (step.unless_in for step in ship.scope.rules.game.campaign.values())))
    for stat in stats:
        own = [each for each in needs if each.step.unless_in == stat]
        for item in _ITEM.findall(", ".join(ship.scope["given"].get(stat, ()))):
            found |= _named(item.strip(), own, found, ship, ship.data.at(stat))
    for item in asked.parts:
        found |= _named(item, needs, found, ship, COMMAND_LINE)
    return found


def _named(
    item: str, needs: list[MarkedTally], had: set[TallyKey], ship: Ship, place: Place
) -> set[TallyKey]:
    """A name that several parts share stands for one more of them each time that it is given."""
    keys = [each.tally.key for each in needs if _is_all(item) or _folded(item) in _spellings(each)]
    if not keys:
        raise _not_needed(item, needs, ship, place)
    return set(keys if _is_all(item) else [key for key in keys if key not in had][:1])


def _not_needed(item: str, needs: list[MarkedTally], ship: Ship, place: Place) -> InputError:
    labels = "; ".join(each.tally.label for each in needs)
    what = "nothing" if _is_all(item) else f"no {quoted(item)}"
    hint = f"choose from {labels}" if labels else "a requisition replaces a part that damage has removed"
    return refusal(place, "unknown-part", f"{ship.name} has {what} to requisition", hint)


def _spellings(marked: MarkedTally) -> set[str]:
    tally, part = marked.tally, marked.tally.part
    assert part is not None
    where, names = ",".join(map(str, tally.key.part)), (part_name(part), part["type"], part["code"])
    return set(map(_folded, (tally.label, where, *names, *(f"{name} at {where}" for name in names))))


def _folded(text: str) -> str:
    return fold(re.sub(r" *, *", ",", text))
