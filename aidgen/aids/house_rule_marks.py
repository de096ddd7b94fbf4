"""Where the house-rule mark goes: on whatever would read differently without the house rules."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple

from aidgen import markup
from aidgen.formulas.formula import Names, Text, Written
from aidgen.formulas.values import Choice, FormulaError, Record, Unknown, show
from aidgen.problems import InputError
from aidgen.rules.formula_walk import FormulaWalk
from aidgen.rules.references import RULE_NAMES, KeyPath, attributes_read, entry_read, formulas
from aidgen.rules.rules import Rules, RuleScope, outer_scope
from aidgen.rules.schema.ships import ListStat
from aidgen.rules.scope import Scope
from aidgen.rules.sharing import Shared
from aidgen.rules.views import View

_UNSAID = ("colour", "icon", "count", "enough_for", "flip")  # Keys that put no words or figures on a piece.


class _ReadsHouseRule(Exception):
    """A formula has read a value that only the house rules give."""


class _CoreScope(RuleScope):
    """The same ship or fleet, under the core rules."""

    __slots__ = ("ship",)

    def __init__(self, ship: RuleScope) -> None:
        super().__init__(ship.rules.without_house_rules)
        self.ship = ship

    def outside(self, name: str) -> Any:
        changed = self.ship.rules.changed
        is_new_stat = ("stats", name) in changed and name not in self.rules.game.stats
        if is_new_stat or any(
            (section, name) in changed for section in ("options", "data", "values", "fleet_values")
        ):
            raise _ReadsHouseRule
        value = self.ship[name]
        if isinstance(value, Choice) and ("stats", name, "choices", str(value)) in changed:
            raise _ReadsHouseRule
        return value


class _Transcript(FormulaWalk):
    """All that an entry's formulas give, in order."""

    def __init__(self, as_authored: bool) -> None:
        self.as_authored = as_authored
        self.results: list[str | None] = []

    @contextmanager
    def guarded(self) -> Iterator[None]:
        try:
            yield
        except Unknown:  # On a blank sheet.
            self.results.append("")
        except (InputError, _ReadsHouseRule):
            self.results.append(None)

    def visit(self, key: str, written: Written, scope: Names) -> None:
        if key in _UNSAID:
            return
        if self.as_authored and isinstance(written, Text):
            written = written.as_authored()
        with self.guarded():
            self.results.append(markup.unmarked(show(written(scope))))


class _Suspicion(NamedTuple):
    """Why a text or a block may read differently."""

    names_a_change: bool
    part_values: list[KeyPath]  # The changed values of parts that it reads.
    owners: set[str]  # The names that it reads them from. An empty one stands for a loop within a formula.


class HouseRuleMarks:
    """Tries a text or a block under the core rules too, and compares."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._suspects: dict[int, _Suspicion] = {}
        self._verdicts: dict[int, Shared[bool]] = {}
        self._lists = {name: stat for name, stat in rules.game.stats.items() if isinstance(stat, ListStat)}
        self._part_values = [path for path in rules.changed if _is_part_value(path)]

    def differs(self, node: Any, scope: Names) -> bool:
        """Whether a block, a card or a text says anything that the core rules would not."""
        if id(node) not in self._verdicts:
            self._verdicts[id(node)] = Shared(partial(self._differs, node))
        return bool(self.rules.changed) and self._verdicts[id(node)](scope)

    def _differs(self, node: Any, scope: Names) -> bool:
        core = self._core_scope(node, scope)
        if core is None:
            return False
        if self._reads_a_changed_part(node, scope):
            return True
        now, before = _Transcript(as_authored=False), _Transcript(as_authored=True)
        for transcript, each in ((now, scope), (before, core)):
            with transcript.guarded():
                transcript.keys({"": node} if isinstance(node, Written) else node, each)
        return now.results != before.results

    def marked_lines(self, text: Text, words: str, scope: Names) -> str:
        """What the text gave, with the mark on each line that the core rules would not give."""
        core = self._core_scope(text, scope)
        if core is None:
            return words
        before = [] if self._reads_a_changed_part(text, scope) else _lines(text.as_authored(), core)
        lines = (line.strip() for line in words.split("\n"))
        return "\n".join(markup.marked(line, markup.unmarked(line) not in before) for line in lines)

    def _core_scope(self, node: Any, scope: Names) -> Names | None:
        """None if there is nothing to mark. A new level or row needs only the mark in its label."""
        if not self.rules.changed:
            return None
        ship, variables = outer_scope(scope)
        views = {name: value for name, value in variables.items() if isinstance(value, View)}
        suspicion = self._suspicion(node)
        if not views and not (suspicion.names_a_change or suspicion.part_values):
            return None
        core = _CoreScope(ship)
        try:
            twins = {name: _twin(view, core) for name, view in views.items()}
        except (InputError, Unknown, _ReadsHouseRule):
            return None
        return None if None in twins.values() else Scope(variables | twins, core)

    def _reads_a_changed_part(self, node: Any, scope: Names) -> bool:
        """Parts are not made again under the core rules, so to read a changed value of one settles it."""
        suspicion = self._suspicion(node)
        if not suspicion.part_values:
            return False
        listed = {stat.of for stat in self._lists.values()}
        if any(path[2] != "types" or path[1] not in listed for path in suspicion.part_values):
            return True
        try:
            parts = self._parts_read(node, scope)
        except (FormulaError, Unknown):  # A card or a blank sheet has no ship.
            return True
        return not {path[3] for path in suspicion.part_values}.isdisjoint(part["type"] for part in parts)

    def _parts_read(self, node: Any, scope: Names) -> list[Any]:
        """The parts that a text's loops are at, if it reads no others; or else all of the ship's."""
        ship, variables = outer_scope(scope)
        parts = [variables.get(name) for name in self._suspicion(node).owners]
        if isinstance(node, Written) and all(map(_is_part, parts)):
            return parts
        return [part for name in self._lists for part in ship[name]]

    def _suspicion(self, node: Any) -> _Suspicion:
        if id(node) not in self._suspects:
            written = [node] if isinstance(node, Written) else [each for _, each, _ in formulas(node)]
            read = {name for each in written for _, name in attributes_read(each)}
            values = [path for path in self._part_values if path[-1] in read]
            owners = _owners({path[-1] for path in values}, written)
            self._suspects[id(node)] = _Suspicion(any(map(self._names_a_change, written)), values, owners)
        return self._suspects[id(node)]

    def _names_a_change(self, written: Written) -> bool:
        """A rule can show another's change, as a row does its track's, so naming any rule is enough."""
        if isinstance(written, Text) and written.restated:
            return True
        read = (entry_read(self.rules.game, reference) for reference in written.references)
        return any(path in self.rules.changed or path[0] in (*RULE_NAMES, "choices") for path in read)


def _owners(attributes: set[str], written: list[Written]) -> set[str]:
    references = (reference for each in written for reference in each.references)
    named = {root if len(names) == 1 else "" for root, *names in references if attributes & set(names)}
    return named | {"" for each in written if attributes & each.inner_attributes}


def _is_part(value: Any) -> bool:
    return isinstance(value, Record) and "type" in value


def _is_part_value(path: tuple[str, ...]) -> bool:
    return path[0] == "parts" and len(path) > 3 and path[-2] in ("values", "words")


def _twin(view: View, core: RuleScope) -> View | None:
    """The same track, level, table, row or roll under the core rules, if they have it."""
    owner = getattr(view, "owner", None)
    if owner is None:
        return core[view.path[0]].get(view.key)  # type: ignore[no-any-return]
    twin = _twin(owner, core)
    return twin and twin["states" if view.path[0] == "tracks" else "rows"].get(view.key)


def _lines(text: Text, core: Names) -> list[str]:
    """The text's lines under the core rules, but for any that cannot be had there."""
    lines: list[str] = []
    for line in text.lines():
        try:
            lines += map(str.strip, line(core).split("\n"))
        except (InputError, _ReadsHouseRule):
            continue
    return lines
