"""Finding the ship that a command names."""

from aidgen.fleet.model import Fleet, Ship
from aidgen.problems import COMMAND_LINE, InputError, quoted, refusal, unknown


def ship_called(fleet: Fleet, wanted: str) -> Ship:
    """The ship with this tag or name, in any case. Raises `InputError` unless there is just one."""
    folded = wanted.strip().casefold()
    by_tag = [ship for ship in fleet.ships if ship.tag.casefold() == folded]
    by_name = [ship for ship in fleet.ships if ship.name.casefold() == folded]
    found = by_tag or by_name
    if not found:
        raise InputError(unknown(COMMAND_LINE, "unknown-name", "ship", wanted, [s.name for s in fleet.ships]))
    if len(found) > 1:
        hint = f"give its tag: {', '.join(ship.tag for ship in found[:10])}"
        raise refusal(COMMAND_LINE, "ambiguous", f"{len(found):,} ships are called {quoted(wanted)}", hint)
    return found[0]
