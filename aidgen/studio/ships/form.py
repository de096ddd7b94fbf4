"""The form for a ship or a class, made from the game's stats."""

from collections import defaultdict
from functools import cached_property
from typing import TypeVar

from aidgen.files.scalars import fold
from aidgen.fleet.report import Report
from aidgen.fleet.ship_state import state_keys
from aidgen.fleet.ships import SQUADRON, waivable
from aidgen.formulas.values import show
from aidgen.problems import Problem
from aidgen.rules.schema.ships import PlainStat
from aidgen.rules.scope import Scope
from aidgen.studio.controls import Control, ControlKind, fit_to_stat
from aidgen.studio.problem_words import ShownProblem, shown
from aidgen.studio.rendering import calling
from aidgen.studio.ships.design import Design
from aidgen.studio.ships.failed_parts import FailedParts
from aidgen.studio.ships.grid_form import GridForm, grid_form
from aidgen.studio.ships.part_rows import PartList, PartRows

MOST_SUGGESTIONS = 50
T = TypeVar("T")


class ShipForm:
    """Each control takes the problems of its key as it is made. `other_problems` has those that are left."""

    def __init__(self, design: Design) -> None:
        self.design, self.rules, self.fleet = design, design.rules, design.visit.fleet
        self._problems: dict[str, list[Problem]] = defaultdict(list)
        for problem in design.problems:
            self._problems[design.key_of(problem)].append(problem)
        stats = {key: self._stat(key, stat) for key, stat in design.checker.plain.items()}
        self.identity = self._identity() if design.entry else []
        self.stats, self.later = self._first_and_later(stats)
        self.lists, self.later_lists = self._first_and_later(
            {key: self._list(key) for key in design.checker.lists}
        )
        self.grids = [self._grid(key) for key in design.checker.grids]
        self.details = self._details()
        self.image_problems = self._take("image")
        self.damage_problems = self._take("damage")
        self.other_problems = [each for key in list(self._problems) for each in self._take(key)]

    @property
    def has_problem_under_more(self) -> bool:
        """Whether the folded part of the form must be open."""
        controls = (*self.later, *self.details)
        in_lists = any(each.has_problems for each in self.later_lists)
        return in_lists or bool(self.image_problems) or any(control.problems for control in controls)

    @property
    def waived(self) -> list[str]:
        """The checks that it may break."""
        return self.design.checker.waived(self.design.data, Report([]))

    def shown(self, problem: Problem) -> ShownProblem:
        """A problem, with an offer to waive it if it is a failed check."""
        can_waive = problem.severity == "error" and problem.code in self._waivable
        return shown(self.design.visit.told(problem), problem.code if can_waive else "")

    @cached_property
    def _waivable(self) -> list[str]:
        return waivable(self.rules)

    @cached_property
    def _failed(self) -> FailedParts:
        return FailedParts(self.design)

    def _first_and_later(self, made: dict[str, T]) -> tuple[list[T], list[T]]:
        """What is shown at once, and what the game folds away under More."""
        later = self.rules.game.form.later
        return [made[key] for key in made if key not in later], [made[key] for key in made if key in later]

    def _take(self, key: str) -> list[ShownProblem]:
        return list(dict.fromkeys(map(self.shown, self._problems.pop(key, ()))))

    def _control(self, key: str, label: str, kind: ControlKind = "text", help: str = "") -> Control:
        design, given = self.design, self.design.data.get(key)
        calls = calling("ships.fields.set_field", key=key)
        control = Control(
            f"stat-{key}", label, kind, calls, given if isinstance(given, str) else "", help=help
        )
        control.problems = self._take(key)
        inherited = design.class_data().get(key)
        if isinstance(inherited, str) and key != "class" and not design.is_inherited(key):
            control.reset = calling("ships.fields.inherit", key=key)
            control.reset_words = f"Use the class's: {inherited[:20]}"
        return control

    def _stat(self, key: str, stat: PlainStat) -> Control:
        design = self.design
        control = self._control(key, self.rules.label(key), help=self.rules.game.form.help.get(key, ""))
        fields = design.checker.fields
        values = Scope(design.values, fields.options)
        fit_to_stat(control, stat, design.data.get(key), design.values[key], fields, values)
        if key in self.rules.game.values and design.ships and control.kind == "number":
            worked_out = design.ships[0].scope[key]
            control.placeholder = "" if worked_out is None else show(worked_out)
        return control

    def _identity(self) -> list[Control]:
        entries, entry = self.fleet.entries, self.design.entry
        label, side = self._control("class", "Class", "name"), self._control("side", "Side", "choice")
        player = self._control("player", "Player", "name")
        label.options = {name: name for name in self.fleet.classes}
        side.options = {"": "No side"} | {each.side: each.side for each in entries if each.side}
        side.value = entry.side if entry else ""
        players = dict.fromkeys(each.player for each in entries if each.player and each.side == side.value)
        player.options = {name: name for name in list(players)[:MOST_SUGGESTIONS]}
        return [self._control("name", "Name"), label, side, player]

    def _details(self) -> list[Control]:
        notes = [self._control("notes", "Notes", "lines", "Printed on its sheet.")]
        entry, key = self.design.entry, state_keys(self.rules).gm_notes
        if entry is None:
            return notes
        count, tag = self._control("count", "How many", "number"), self._control("tag", "Tag", "name")
        count.least, count.placeholder = 1, "1"
        tag.placeholder = self.design.ships[0].tag if self.design.ships else ""
        if isinstance(self.design.data.get("tag"), list):
            tag.value = ", ".join(entry.tags)
        controls = [count, tag]
        if SQUADRON not in map(fold, self.rules.game.stats):
            controls.append(self._control(SQUADRON, "Squadron", "name", "Its ships share a sheet."))
        if key and self.design.visit.editable:  # The preview's address has no secret.
            notes.append(
                self._control(key, "Game master's notes", "lines", "Only in the game master's pages.")
            )
            notes[-1].value = entry.gm_notes
        return [*controls, *notes]

    def _list(self, key: str) -> PartList:
        return PartRows(self.design, self._failed, self.shown).of_stat(key, self._problems.pop(key, []))

    def _grid(self, key: str) -> GridForm:
        origin = self.design.checker.grids[key].stat.origin
        problems = [*self._problems.pop(key, ()), *self._problems.pop(origin, ())]
        return grid_form(
            self.design, key, [(self._failed.cells(each), self.shown(each)) for each in problems]
        )
