"""The rows of a list of parts in the form."""

from collections.abc import Callable
from dataclasses import dataclass, field

from aidgen import markup
from aidgen.files.edits.value_text import AsRead
from aidgen.files.located_data import located
from aidgen.fleet.part_players import PLAYER
from aidgen.fleet.parts import Parts
from aidgen.fleet.report import Report
from aidgen.formulas.values import Record, show
from aidgen.problems import InputError, Problem
from aidgen.rules.schema.common import name_of
from aidgen.rules.schema.ships import ListStat, PartField, PlainStat
from aidgen.rules.scope import Scope
from aidgen.studio.controls import Control, fit_to_stat
from aidgen.studio.problem_words import ShownProblem, relabelled
from aidgen.studio.rendering import calling
from aidgen.studio.ships.design import Design
from aidgen.studio.ships.failed_parts import FailedParts
from aidgen.studio.ships.rings import Ring, ring_of
from aidgen.studio.ships.written_parts import (
    TriedPart,
    WrittenPart,
    cost_names,
    costs_in_words,
    given_list,
    in_running_text,
    tried,
    written_parts,
)


@dataclass
class PartRow:
    """One entry of a list. Only the row that is open has its controls made."""

    address: str  # Such as `weapons/2`, or within a part `weapons/2/boats/0`.
    name: str
    icon: str = ""
    summary: str = ""
    costs: str = ""
    copies: int | None = None  # None where `count` is a field of the part's own.
    ring: Ring | None = None
    is_open: bool = False
    problems: list[ShownProblem] = field(default_factory=list)
    controls: list[Control] = field(default_factory=list)
    lists: list["PartList"] = field(default_factory=list)


@dataclass
class PartList:
    """A list of parts, with the problems that are no one row's."""

    address: str
    label: str
    noun: str
    has_types: bool
    rows: list[PartRow]
    problems: list[ShownProblem] = field(default_factory=list)
    is_own: bool = False  # It replaces a list of the ship's class.

    @property
    def has_problems(self) -> bool:
        """Whether it or any row has one."""
        return bool(self.problems) or any(row.problems for row in self.rows)


class PartRows:
    """Makes one ship's lists."""

    def __init__(self, design: Design, failed: FailedParts, shown: Callable[[Problem], ShownProblem]) -> None:
        self.design, self.failed, self.shown, self.rules = design, failed, shown, design.rules
        self.open = design.visit.view.get("part", "") + "/"
        self._placed: set[tuple[str, str]] = set()

    def of_stat(self, key: str, problems: list[Problem]) -> PartList:
        """A list of the ship's own. Each of `problems` goes to its row if it has one."""
        design = self.design
        made = self._list(key, self.rules.label(key), design.checker.lists[key], given_list(design, key))
        made.is_own = key in design.class_data() and not design.is_inherited(key)
        row_of_copy = [row for row in made.rows for _ in range(row.copies or 1)]
        for problem in problems:
            if (problem.code, problem.message) not in self._placed:
                for listed in self._rows_problems(problem, key, row_of_copy) or [made.problems]:
                    _add_once(listed, self.shown(problem))
        return made

    def _rows_problems(
        self, problem: Problem, key: str, row_of_copy: list[PartRow]
    ) -> list[list[ShownProblem]]:
        """The list of problems of each row that this problem is about."""
        return [
            row_of_copy[copy].problems for copy in self.failed.copies(problem, key) if copy < len(row_of_copy)
        ]

    def _list(self, address: str, label: str, stat: ListStat, given: AsRead) -> PartList:
        parts = self.design.checker.parts[stat.of]
        written = written_parts(given, parts.catalogue)
        rows = [self._row(f"{address}/{index}", each, parts) for index, each in enumerate(written)]
        return PartList(address, label, in_running_text(name_of(stat.of)), bool(parts.catalogue.types), rows)

    def _row(self, address: str, written: WrittenPart, parts: Parts) -> PartRow:
        kind = parts.catalogue.types.get(str(written.get("type")))
        if kind is None and parts.catalogue.types:
            return PartRow(address, str(written.get("type") or f"Unknown {parts.name}"))
        result = tried(written, parts, self.design.values)
        self._placed.update((problem.code, problem.message) for problem in result.problems)
        row = PartRow(address, name_of(str(written.get("type") or parts.name)))
        row.copies = None if "count" in parts.stats_of(written) else result.copies
        row.is_open = self.open.startswith(f"{address}/")
        if result.part:
            self._describe(row, result.part, written, parts)
        left = self._open_up(row, written, result, parts) if row.is_open else result.problems
        row.problems = list(map(self.shown, left))
        return row

    def _describe(self, row: PartRow, part: Record, written: WrittenPart, parts: Parts) -> None:
        row.name, row.icon = markup.plain(show(part["name"])), part["icon"]
        row.costs = costs_in_words(part, cost_names(self.rules, parts.name), self.rules)
        row.ring = ring_of(part, written, parts, self.rules)
        on_ring = row.ring.set_by if row.ring else ()
        stats = {key: stat for key, stat in parts.stats_of(written).items() if key not in on_ring}
        said = filter(None, (_said(key, stats[key], part[key]) for key in stats if key in written))
        in_name = row.name.casefold().split()
        words = [each for each in said if each.casefold().split()[-1] not in in_name]
        row.summary = ", ".join([row.ring.covered, *words] if row.ring else words)

    def _open_up(self, row: PartRow, written: WrittenPart, result: TriedPart, parts: Parts) -> list[Problem]:
        """Makes the row's controls, and gives the problems that none of them takes."""
        stats, values = self._offered(written, parts), self._values(written, parts)
        for key, stat in stats.items():
            label = name_of(key, stat.name)
            if isinstance(stat, ListStat):
                row.lists.append(self._list(f"{row.address}/{key}", label, stat, written.get(key)))
                continue
            calls = calling("ships.parts.set_field", address=row.address, key=key)
            control = Control(f"part-{row.address}-{key}", label, "text", calls)
            fit_to_stat(control, stat, written.get(key), values.get(key), parts.fields, values)
            control.problems = [
                relabelled(self.shown(each), key, label) for each in result.problems if each.path == (key,)
            ]
            if key == PLAYER and parts.takes_players:
                control.kind, control.help = "name", "They get a pack of their own."
            row.controls.append(control)
        taken = [(key,) for key in stats]
        return [each for each in result.problems if each.path not in taken]

    def _offered(self, written: WrittenPart, parts: Parts) -> dict[str, PartField]:
        """The fields of a part's form, with those of its own type first."""
        own = parts.catalogue.types[str(written["type"])].fields if parts.catalogue.types else {}
        stats, form = own | parts.stats_of(written), self.rules.game.form.parts.get(parts.name)
        if parts.takes_players and PLAYER not in written and not (form and form.players):
            del stats[PLAYER]
        return stats

    def _values(self, written: WrittenPart, parts: Parts) -> Scope:
        """A part's plain fields with their defaults, as far as they can be read."""
        stats: dict[str, PlainStat] = {
            key: stat for key, stat in parts.stats_of(written).items() if not isinstance(stat, ListStat)
        }
        try:
            return parts.fields.read(stats, located(written, self.design.data.place), Report([]))
        except InputError:
            return Scope((), parts.fields.options)


def _said(key: str, stat: PartField, value: object) -> str:
    label = in_running_text(name_of(key, stat.name))
    if isinstance(stat, ListStat) and isinstance(value, tuple):
        return f"{label} {len(value)}"
    if isinstance(value, bool):
        return label if value else ""
    words = markup.plain(show(value)) if value is not None else ""
    return words if isinstance(value, str) or not words else f"{label} {words}"


def _add_once(problems: list[ShownProblem], problem: ShownProblem) -> None:
    if problem not in problems:
        problems.append(problem)
