"""Tables at work."""

import math
from collections.abc import Iterable
from functools import cached_property
from itertools import groupby
from operator import attrgetter

from aidgen import limits, markup
from aidgen.formulas.formula import Formula, Names
from aidgen.formulas.functions import sentences
from aidgen.formulas.in_words import Vocabulary, in_words
from aidgen.formulas.values import FormulaError, Unknown, whole
from aidgen.problems import InputError
from aidgen.rules.dice import dice_in_words
from aidgen.rules.feeding import steps_only_the_main_track
from aidgen.rules.references import KeyPath
from aidgen.rules.row_steps import RowSteps
from aidgen.rules.schema.tables import FACE_RANGE, NEXT, PREVIOUS, REROLL, RowSpec, TableSpec
from aidgen.rules.steps import otherwise_in_words
from aidgen.rules.views import KeyedList, OutcomeView, View, expanded, span


class Row(OutcomeView):
    """One row of a table, as it stands for a ship."""

    FIELDS = (*OutcomeView.FIELDS, "range", "rule", "dice", "faces", "first", "action", "result", "tracks")
    spec: RowSpec

    def __init__(self, table: "Table", path: KeyPath, key: str, spec: RowSpec, scope: Names) -> None:
        super().__init__(table.outer, path, key, spec, scope)
        self.table = self.owner = table

    @cached_property
    def faces(self) -> tuple[int, ...]:
        """The list of the results that pick it."""
        written = self.spec.faces
        if isinstance(written, Formula):
            return self._worked_out_faces(written)
        parts = written.split(",") if written else ()
        return tuple(face for part in parts for face in _faces_in(part.strip(), self.table.results))

    def _worked_out_faces(self, formula: Formula) -> tuple[int, ...]:
        given = formula(self.attributes)
        try:
            faces = given if isinstance(given, tuple) else (given,)
            return tuple(whole(face, "a face", limits.DICE * limits.DIE_FACES) for face in faces)
        except FormulaError as error:
            raise formula.failure(error) from error

    @cached_property
    def first(self) -> int:
        """The least number that picks it."""
        if self.spec.first:
            return math.ceil(self.spec.first.number(self.attributes))
        if self.spec.above:
            return math.floor(self.spec.above.number(self.attributes)) + 1
        return min(self.faces, default=0)

    @property
    def last(self) -> int | None:
        """Only the highest band that a number reaches applies, so any later row cuts this one short."""
        later = self.table.rows[self.table.rows.index(self) + 1 :]
        return min((row.first - 1 for row in later), default=None)

    @property
    def range(self) -> str:
        """What picks it, for this ship: "4–7", "12+" or "odd"."""
        if isinstance(self.spec.faces, Formula):
            return runs(self.faces)
        return self.spec.faces.replace("-", "–") if self.spec.faces else span(self.first, self.last)

    @property
    def vocabulary(self) -> Vocabulary:
        """What the names in its formulas stand for."""
        usual = self.outer.rules.vocabulary
        return usual._replace(own=self.own, labels={**usual.labels, **self.table.spec.takes})

    @property
    def rule(self) -> str:
        """What picks it, for any ship: "2 × Defence or more"."""
        start = self.spec.first or self.spec.above
        if start is None:
            return self.range
        words = in_words(start, self.vocabulary)
        return f"{words} or more" if self.spec.first else f"More than {words}"

    @property
    def dice(self) -> str:
        """Its results as die faces, where the die is one d6; otherwise its range."""
        if self.table.results != range(1, 7):
            return self.range
        return "".join(markup.icon(f"die-{face}") for face in self.faces)

    @property
    def tracks(self) -> tuple[str, ...]:
        """The list of the keys of the tracks that it steps."""
        return tuple(self.spec.stepped)

    @cached_property
    def steps(self) -> RowSteps:
        """What it does to tracks."""
        return RowSteps(self.spec, self.attributes, self.outer, self.table.spec.takes)

    @property
    def step(self) -> dict[str, int | str]:
        """For each track on which it always does the same, a number of boxes or the key of a level."""
        return self.steps.fixed

    @cached_property
    def otherwise(self) -> "Row | str | None":
        """What to take if its steps can cross nothing: another row, `REROLL` or nothing."""
        way, rows = self.spec.otherwise or self.table.spec.otherwise, self.table.rows
        if way in (NEXT, PREVIOUS):
            index = rows.index(self) + (1 if way == NEXT else -1)
            return rows[index] if 0 <= index < len(rows) else None
        other = way if way in (None, REROLL) else rows.get(str(way))
        return None if other is self else other

    @property
    def action(self) -> str:
        """Its steps in words: "cross 2 boxes"."""
        name_tracks = self.table.names_tracks or any(name.keys for name in self.spec.step)
        steps = self.steps.in_words(self.vocabulary, name_tracks, absent=self._if_absent())
        action = ", ".join(filter(None, (steps, self.roll and f"roll for {self.roll.name.lower()}")))
        if self.spec.otherwise and self.otherwise and steps not in ("", self._if_absent()):
            return f"{action}; if it cannot apply, {self._if_absent()}"
        return action

    def _if_absent(self) -> str:
        other = self.otherwise
        if isinstance(other, Row):
            return otherwise_in_words("", other.range)
        return "roll again" if other else "no effect"

    @property
    def result(self) -> str:
        """All that it does: any `name`, its effects and its steps. Empty if it does nothing."""
        does = self.action
        if any(row.spec.text or row.spec.modifiers for row in self.table.rows):  # So that all are sentences.
            does = sentences("\n".join(filter(None, (*self.effects, does[:1].upper() + does[1:]))))
        return ": ".join(filter(None, (self.name if self.spec.name else "", does)))


def _by_faces(repeats: list[Row]) -> list[Row]:
    """The repeats of one row, from the lowest roll up; or as written, if only a ship could tell."""
    if not isinstance(repeats[0].spec.faces, Formula):
        return repeats
    try:
        return sorted(repeats, key=attrgetter("first"))
    except (InputError, Unknown):
        return repeats


def _faces_in(part: str, results: range) -> list[int]:
    match = FACE_RANGE.fullmatch(part)
    if match is None:
        return [face for face in results if face % 2 == (part == "odd")]
    last = results[-1] if match[3] else int(match[2] or match[1])
    return list(range(int(match[1]), last + 1))


def runs(numbers: Iterable[int]) -> str:
    """Whole numbers in print, such as "2, 5–7"."""
    grouped = groupby(enumerate(sorted(numbers)), lambda at: at[1] - at[0])
    found = ([number for _, number in run] for _, run in grouped)
    return ", ".join(span(run[0], run[-1]) for run in found)


class Table(View):
    """A table, as it stands for a ship."""

    FIELDS = (*View.FIELDS, "rows", "die", "dice", "conditions")
    spec: TableSpec

    @cached_property
    def rows(self) -> KeyedList[Row]:
        """Its rows, also by key: `tables.salvo.rows.heavy`. A row's repeats go from the lowest roll up."""
        rows = (
            Row(self, (*self.path, "rows", written), key, spec, scope)
            for written, key, spec, scope in expanded(self.spec.rows, self.scope)
        )
        as_written = groupby(rows, attrgetter("path"))
        return KeyedList(row for _, repeats in as_written for row in _by_faces(list(repeats)))

    @property
    def die(self) -> int | None:
        """The faces of its die, or `null`."""
        return self.spec.die

    @property
    def dice(self) -> str:
        """Its roll in words: "d10" or "2d6"."""
        return dice_in_words(self.spec.dice, self.die) if self.die else ""

    @property
    def conditions(self) -> str:
        """Its `otherwise` as a sentence, or nothing."""
        way = self.spec.otherwise
        if way is None:
            return ""
        row = self.rows.get(way)
        return f"If a result cannot apply, {otherwise_in_words(way, row.range if row else way)}."

    @cached_property
    def names_tracks(self) -> bool:
        """Whether its rows must say which track they step."""
        return not steps_only_the_main_track(self.outer.rules.game, self.key)

    @property
    def results(self) -> range:
        """Every total that its dice can show."""
        return range(self.spec.dice, self.spec.dice * (self.die or 0) + 1)

    def row_for(self, number: int) -> Row | None:
        """The row that a roll or a number picks, if any does."""
        if self.die:
            return next((row for row in self.rows if number in row.faces), None)
        return next((row for row in reversed(self.rows) if number >= row.first), None)
