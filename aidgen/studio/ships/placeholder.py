"""The blank ship that a new side is given, since a side is only ever the side of some ships."""

import re

from aidgen.fleet.entries import ShipEntry
from aidgen.studio.visit import Visit

NEW_SHIP = "New ship"


def placeholder_of(visit: Visit, side: str) -> ShipEntry | None:
    """A side's only ship, if nothing has been entered for it. The first real one takes its place."""
    entries = [entry for entry in visit.fleet.entries if entry.side == side]
    if not side or len(entries) != 1 or set(entries[0].data) != {"name", "side"} or entries[0].gm_notes:
        return None
    return entries[0] if re.fullmatch(rf"{NEW_SHIP}( \d+)?", entries[0].name) else None
