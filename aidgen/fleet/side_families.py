"""Which family of ship pictures each side asks for. The theme, which knows the families, settles it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from aidgen.files.scalars import number
from aidgen.fleet.report import Report
from aidgen.problems import COMMAND_LINE, Place, quoted

SIDE_FAMILY = "side family"  # Its key in a ship's scope. With the space, no stat can clash with it.


class SideFamily(NamedTuple):
    """A family by its name, or else the next that no side has named."""

    name: str = ""
    place: Place = COMMAND_LINE  # Where the name is written.
    turn: int = 0  # How many sides without a name for theirs come before this one.
    taken: tuple[str, ...] = ()
    build: tuple[float, int, int] | None = None  # One ship's size, guns and engines, whatever its stats.


def side_families(sides: Sequence[str], named: Mapping[str, SideFamily]) -> dict[str, SideFamily]:
    """Each side's family."""
    taken = tuple(sorted({each.name for each in named.values()}))
    others = [side for side in sides if side not in named]
    return {side: SideFamily(turn=turn, taken=taken) for turn, side in enumerate(others)} | dict(named)


def read_silhouette(text: str, place: Place, report: Report) -> SideFamily | None:
    """A ship's own: `wedge`, or `wedge 0.4 2 3` with its size, guns and engines. None if it has none."""
    words = text.split()
    if not words or number(words[-1]) is None:
        return SideFamily(text, place) if words else None
    name, figures = " ".join(words[:-3]), [number(word) for word in words[-3:]]
    match figures:
        case [size, int(guns), int(engines)] if name and size is not None and min(size, guns, engines) >= 0:
            return SideFamily(name, place, build=(float(size), guns, engines))
    hint = "write a family, such as wedge, and then any size from 0 to 1, guns and engines: wedge 0.4 2 3"
    report.error(place, "wrong-value", f"cannot read the silhouette {quoted(text)}", hint)
    return None
