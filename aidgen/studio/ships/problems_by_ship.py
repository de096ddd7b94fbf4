"""A fleet's problems, sorted by the entry under `ships` that each is about."""

from collections import defaultdict
from collections.abc import Hashable

from aidgen.files.scalars import fold
from aidgen.fleet.entries import ShipEntry
from aidgen.fleet.model import Fleet
from aidgen.problems import Place, Problem
from aidgen.studio.open_fleet import OpenFleet


class ProblemsByShip:
    """A problem goes by the entry in which it lies. One in a class or a row goes by its ship's name."""

    def __init__(self, fleet: Fleet) -> None:
        self._found: dict[Hashable, list[Problem]] = defaultdict(list)
        self.of_the_fleet: list[Problem] = []
        for problem in fleet.problems:
            owner = _entry_at(problem.place) or problem.ship
            (self._found[owner] if owner else self.of_the_fleet).append(problem)

    def of(self, entry: ShipEntry) -> list[Problem]:
        """One entry's problems."""
        return [*self._found.get(_entry_at(entry.data.place), ()), *self._found.get(entry.name, ())]


def problems_by_ship(opened: OpenFleet) -> ProblemsByShip:
    """Those of the fleet as it is now."""
    return opened.once(ProblemsByShip, lambda: ProblemsByShip(opened.fleet))


def _entry_at(place: Place) -> tuple[str, int] | None:
    match place.path:
        case (str(section), int(position), *_) if fold(section) == "ships":
            return place.file, position
    return None
