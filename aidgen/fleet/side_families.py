"""Which family of ship pictures each side asks for. The theme, which knows the families, settles it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from aidgen.problems import COMMAND_LINE, Place

SIDE_FAMILY = "side family"  # Its key in a ship's scope. With the space, no stat can clash with it.


class SideFamily(NamedTuple):
    """A family by its name, or else the next that no side has named."""

    name: str = ""
    place: Place = COMMAND_LINE  # Where the name is written.
    turn: int = 0  # How many sides without a name for theirs come before this one.
    taken: tuple[str, ...] = ()


def side_families(sides: Sequence[str], named: Mapping[str, SideFamily]) -> dict[str, SideFamily]:
    """Each side's family."""
    taken = tuple(sorted({each.name for each in named.values()}))
    others = [side for side in sides if side not in named]
    return {side: SideFamily(turn=turn, taken=taken) for turn, side in enumerate(others)} | dict(named)
