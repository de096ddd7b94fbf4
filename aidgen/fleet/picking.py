"""Finding the ship that a command names."""

from aidgen.fleet.model import Fleet, Ship
from aidgen.problems import COMMAND_LINE, InputError, quoted, refusal, unknown


def ship_called(fleet: Fleet, wanted: str) -> Ship:
    """The ship with this tag or name, in any case. Raises `InputError` unless there is just one."""
    found = _answering_to(fleet, wanted.strip().casefold())
    if not found:
        raise InputError(
            unknown(COMMAND_LINE, "unknown-name", "ship", wanted, [s.name for s in fleet.roster])
        )
    if len(found) > 1:
        is_one_name = len({ship.name.casefold() for ship in found}) == 1
        tags = [ship.tag if is_one_name else f"{ship.tag} for {ship.name}" for ship in found[:10]]
        hint = f"give its tag: {', '.join(tags)}"
        raise refusal(COMMAND_LINE, "ambiguous", f"{len(found):,} ships are called {quoted(wanted)}", hint)
    return found[0]


def ships_in_play(fleet: Fleet, wanted: str) -> list[Ship]:
    """The ship of this tag or name; or all that an entry's `count` made; or a squadron's.

    Raises `InputError` if none of them is active.
    """
    return _active(_group_called(fleet, wanted.strip().casefold()) or [ship_called(fleet, wanted)])


def ship_in_play(fleet: Fleet, wanted: str) -> Ship:
    """As `ship_called`, but a ship that is laid up or lost is refused too."""
    return _active([ship_called(fleet, wanted)])[0]


def _active(found: list[Ship]) -> list[Ship]:
    active = [ship for ship in found if ship.status == "active"]
    if not active:
        message = f"{found[0].name} has `status: {found[0].status}`, and so is not in this game"
        raise refusal(found[0].data.at("status"), "not-active", message, "make it `active` first")
    return active


def _group_called(fleet: Fleet, folded: str) -> list[Ship]:
    found = _answering_to(fleet, folded)
    if found:
        return found if all(ship.data is found[0].data for ship in found) else []
    return [ship for ship in fleet.roster if folded and ship.squadron.casefold() == folded]


def _answering_to(fleet: Fleet, folded: str) -> list[Ship]:
    """By tag; or else by name; or else by the name of the entry whose `count` made them."""
    by_tag = [ship for ship in fleet.roster if ship.tag.casefold() == folded]
    by_name = [ship for ship in fleet.roster if ship.name.casefold() == folded]
    copies = [ship for ship in fleet.roster if str(ship.data.get("name")).strip().casefold() == folded]
    return by_tag or by_name or copies
