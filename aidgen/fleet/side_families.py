"""Which family of ship pictures each side asks for. The theme, which knows the families, settles it."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from aidgen.files.scalars import number
from aidgen.fleet.report import Report
from aidgen.problems import COMMAND_LINE, Place, quoted

SIDE_FAMILY = "side family"  # Its key in a ship's scope. With the space, no stat can clash with it.
ANY_COPY = " *"  # At the end of a seed, it stands for the number at the end of the ship's name.
_WITH_SEED = re.compile(r"(.*?\d) as (.+)", re.IGNORECASE)


class SideFamily(NamedTuple):
    """A family by its name, or else the next that no side has named."""

    name: str = ""
    place: Place = COMMAND_LINE  # Where the name is written.
    turn: int = 0  # How many sides without a name for theirs come before this one.
    taken: tuple[str, ...] = ()
    build: tuple[float, int, int] | None = None  # One ship's size, guns and engines, whatever its stats.
    seed: str = ""  # The name that its details are drawn from, in place of its class or its own.

    def seed_of(self, name: str, ship_class: str) -> str:
        """What the details of this ship's picture are drawn from."""
        if self.seed.endswith(ANY_COPY):
            return f"{self.seed.removesuffix(ANY_COPY)} {name.rpartition(' ')[2]}"
        return self.seed or ship_class or name


def side_families(sides: Sequence[str], named: Mapping[str, SideFamily]) -> dict[str, SideFamily]:
    """Each side's family."""
    taken = tuple(sorted({each.name for each in named.values()}))
    others = [side for side in sides if side not in named]
    return {side: SideFamily(turn=turn, taken=taken) for turn, side in enumerate(others)} | dict(named)


def read_silhouette(text: str, place: Place, report: Report) -> SideFamily | None:
    """A ship's own: `wedge`; `wedge 0.4 2 3`, with its size, guns and engines; or that and `as Dart`."""
    seeded = _WITH_SEED.fullmatch(text)
    look, seed = seeded.groups() if seeded else (text, "")
    words = look.split()
    if not words or number(words[-1]) is None:
        return SideFamily(text, place) if words else None
    name, figures = " ".join(words[:-3]), [number(word) for word in words[-3:]]
    match figures:
        case [size, int(guns), int(engines)] if name and size is not None and min(size, guns, engines) >= 0:
            return SideFamily(name, place, build=(float(size), guns, engines), seed=seed)
    hint = "write a family, such as wedge, and then any size from 0 to 1, guns and engines: wedge 0.4 2 3"
    report.error(place, "wrong-value", f"cannot read the silhouette {quoted(text)}", hint)
    return None
