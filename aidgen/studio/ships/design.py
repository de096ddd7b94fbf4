"""What the form is about: one entry under `ships`, or one class. The two have the same fields."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from aidgen.files.located_data import Map, Seq
from aidgen.files.scalars import fold
from aidgen.fleet.entries import ShipEntry
from aidgen.fleet.loading import fleet_of
from aidgen.fleet.model import Ship
from aidgen.fleet.report import Report
from aidgen.fleet.ships import ship_keys
from aidgen.fleet.writers.editing import ShipEditor
from aidgen.formulas.values import Record
from aidgen.problems import InputError, Problem
from aidgen.studio.ships.problems_by_ship import problems_by_ship
from aidgen.studio.ships.selection import edited_entry, gone
from aidgen.studio.visit import Visit


class Design:
    """A ship's or a class's keys as written, with the checked ships and the problems that they give."""

    def __init__(self, visit: Visit, subject: ShipEntry | str) -> None:
        self.visit, self.opened, self.rules = visit, visit.opened, visit.fleet.rules
        self.subject, self.checker = subject, visit.opened.checker
        self.data = visit.fleet.classes[subject] if isinstance(subject, str) else subject.data

    @property
    def entry(self) -> ShipEntry | None:
        """None for a class."""
        return None if isinstance(self.subject, str) else self.subject

    @property
    def may_edit(self) -> bool:
        """Whether it is in a file that the studio writes."""
        return self.opened.may_edit(Path(self.data.place.file))

    @property
    def ships(self) -> list[Ship]:
        """Its copies, or for a class one ship of it. There are none while it cannot be read."""
        return self._checked[0]

    @property
    def problems(self) -> list[Problem]:
        """What is wrong with it."""
        return self._checked[1]

    @cached_property
    def _checked(self) -> tuple[list[Ship], list[Problem]]:
        if not isinstance(self.subject, str):
            return self.opened.ships_of(self.subject), problems_by_ship(self.opened).of(self.subject)
        ship, document = self.data.without("count", "tag"), Map(self.data.place)
        for key in ("name", "class"):
            ship.put(key, self.subject, self.data.place)
        document.put("ships", Seq(self.data.place), self.data.place)
        document["ships"].add(ship, ship.place)
        sample = fleet_of([document], self.rules, [], (), allow_illegal=False)
        # A class may leave a stat to its ships.
        return sample.roster, [each for each in sample.problems if each.ship and each.code != "missing-key"]

    @cached_property
    def values(self) -> Record:
        """Its plain stats, typed, with their defaults. One that is missing or wrong is None."""
        try:
            return Record(self.checker.fields.read(self.checker.plain, self.data, Report([])))
        except InputError:
            return Record(dict.fromkeys(self.checker.plain))

    def key_of(self, problem: Problem) -> str:
        """The proper key that a problem lies under, if any."""
        step = problem.path[2] if len(problem.path) > 2 else ""
        return self._keys.get(fold(str(step)), "")

    @cached_property
    def _keys(self) -> dict[str, str]:
        return ship_keys(self.rules)

    def class_data(self) -> Map:
        """What a ship has from its class."""
        label = self.data.get("class") if self.entry else None
        classes = self.visit.fleet.classes.items()
        return next(
            (data for name, data in classes if fold(name) == fold(str(label or ""))), Map(self.data.place)
        )

    def is_inherited(self, key: str) -> bool:
        """Whether its value under this key is its class's."""
        return (
            key in self.data
            and self.data.at(key).path[:2] != self.data.place.path[:2]
            and key in self.class_data()
        )

    @contextmanager
    def editing(self) -> Iterator[ShipEditor]:
        """Edits it in its file."""
        if isinstance(self.subject, str):
            with self.visit.editing_head(self.visit.written_at(self.data.place)) as file:
                yield ShipEditor(file, self.rules, self.subject)
        else:
            with self.visit.editing_ship(self.subject) as editor:
                yield editor


def edited_design(visit: Visit) -> Design:
    """The ship or class that an action is about."""
    if visit.view.get("on") != "class":
        return Design(visit, edited_entry(visit))
    if visit.view.get("which") not in visit.fleet.classes:
        raise gone("class")
    return Design(visit, visit.view["which"])
