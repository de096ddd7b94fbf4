"""Tables and rolls at work."""

import math
from functools import cached_property

from aidgen import limits, markup
from aidgen.files.scalars import Number
from aidgen.formulas.formula import Formula, Names
from aidgen.formulas.functions import sentences
from aidgen.formulas.in_words import in_words
from aidgen.formulas.values import FormulaError
from aidgen.rules.dice import Test, dice_in_words
from aidgen.rules.references import KeyPath
from aidgen.rules.schema import damage as schema
from aidgen.rules.schema.common import name_of
from aidgen.rules.steps import steps_in_words
from aidgen.rules.views import KeyedList, OutcomeView, View, expanded, span


class Row(OutcomeView):
    """One row of a table, as it stands for a ship."""

    FIELDS = (*OutcomeView.FIELDS, "range", "rule", "dice", "faces", "first", "action", "result", "tracks")
    spec: schema.RowSpec

    def __init__(self, table: "Table", path: KeyPath, key: str, spec: schema.RowSpec, scope: Names) -> None:
        super().__init__(table.outer, path, key, spec, scope)
        self.table = self.owner = table

    @cached_property
    def faces(self) -> tuple[int, ...]:
        """The list of the results that pick it."""
        results = self.table.results
        faces: list[int] = []
        for part in map(str.strip, self.spec.faces.split(",") if self.spec.faces else ()):
            if match := schema.FACE_RANGE.fullmatch(part):
                faces += range(int(match[1]), (results[-1] if match[3] else int(match[2] or match[1])) + 1)
            else:
                faces += (face for face in results if face % 2 == (part == "odd"))
        return tuple(faces)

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
        return self.spec.faces.replace("-", "–") if self.spec.faces else span(self.first, self.last)

    @property
    def rule(self) -> str:
        """What picks it, for any ship: "2 × Defence or more"."""
        if (start := self.spec.first or self.spec.above) is None:
            return self.range
        words = in_words(start, self.outer.rules.vocabulary._replace(own=self.own))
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
        return tuple(self.spec.step)

    @cached_property
    def step(self) -> dict[str, int | str]:
        """For each track, a number of boxes or the key of a level."""
        tracks = self.outer.rules.game.tracks
        return {
            key: step.source if step.source in tracks[key].levels else self._boxes(step)
            for key, step in self.spec.step.items()
        }

    def _boxes(self, step: Formula) -> int:
        boxes = step.number(self.attributes)
        if not isinstance(boxes, int):
            raise step.failure(FormulaError("a step is a whole number of boxes", "use ceil() or floor()"))
        return boxes

    @property
    def action(self) -> str:
        """Its steps in words: "cross 2 boxes"."""
        named_tracks = len({key for row in self.table.rows for key in row.spec.step}) > 1
        steps = steps_in_words(self.outer.rules.game, self.step, named_tracks, self._name)
        return ", ".join(filter(None, (steps, self.roll and f"roll for {self.roll.name.lower()}")))

    def _name(self, key: str, level_key: str | None) -> str:
        """A track that repeats, or that this ship lacks, goes by what the rule file calls it."""
        found = self.outer["tracks"].get(key)
        if found and level_key:
            found = found.levels.get(level_key)
        return found.name if found else name_of(level_key or key)

    @property
    def result(self) -> str:
        """All that it does: any `name`, its effects and its steps. Empty if it does nothing."""
        does = self.action
        if self.effects:
            does = sentences("\n".join(filter(None, (*self.effects, does[:1].upper() + does[1:]))))
        return ": ".join(filter(None, (self.name if self.spec.name else "", does)))


class Table(View):
    """A table, as it stands for a ship."""

    FIELDS = (*View.FIELDS, "rows", "die", "dice")
    spec: schema.TableSpec

    @cached_property
    def rows(self) -> KeyedList[Row]:
        """Its rows, also by key: `tables.salvo.rows.heavy`."""
        return KeyedList(
            Row(self, (*self.path, "rows", written), key, spec, scope)
            for written, key, spec, scope in expanded(self.spec.rows, self.scope)
        )

    @property
    def die(self) -> int | None:
        """The faces of its die, or `null`."""
        return self.spec.die

    @property
    def dice(self) -> str:
        """Its roll in words: "d10" or "2d6"."""
        return dice_in_words(self.spec.dice, self.die) if self.die else ""

    @property
    def results(self) -> range:
        """Every total that its dice can show."""
        return range(self.spec.dice, self.spec.dice * (self.die or 0) + 1)

    def row_for(self, number: int) -> Row | None:
        """The row that a roll or a number picks, if any does."""
        if self.die:
            return next((row for row in self.rows if number in row.faces), None)
        return next((row for row in reversed(self.rows) if number >= row.first), None)


class Roll(View):
    """A dice test, as it stands for a ship."""

    FIELDS = (*View.FIELDS, "roll", "conditions", "dice", "die", "target", "need", "always_fails")
    spec: schema.RollSpec

    @property
    def dice(self) -> int:
        """How many dice."""
        return self.spec.dice.count(self.scope, "dice", limits.DICE) if self.spec.dice else 1

    @property
    def die(self) -> int:
        """The faces of each."""
        if faces := self.spec.die.count(self.scope, "faces", limits.DIE_FACES):
            return faces
        raise self.spec.die.failure(FormulaError("a die has at least one face"))

    @property
    def roll(self) -> str:
        """What is rolled, in words: "d10" or "2d6"."""
        return dice_in_words(self.dice, self.die)

    @property
    def conditions(self) -> str:
        """Its `need` and `always_fails` as sentences, or nothing if it has neither."""
        pool = f"{self.need} of the dice must each reach it." if self.spec.need else ""
        natural = "1" if self.always_fails == 1 else f"{self.always_fails} or less"
        return f"{pool} A natural {natural} fails.".strip() if self.always_fails else pool

    @property
    def target(self) -> Number:
        """What the sum, or each die of a pool, must reach."""
        return self.spec.target.number(self.scope)

    @property
    def need(self) -> int | None:
        """How many dice of a pool must pass."""
        return self.spec.need.count(self.scope, "dice", limits.DICE + 1) if self.spec.need else None

    @property
    def always_fails(self) -> int:
        """The highest natural roll that always fails, or 0."""
        return self.spec.always_fails.count(self.scope, "pips", limits.BOXES) if self.spec.always_fails else 0

    @cached_property
    def test(self) -> Test:
        """Its figures alone, from which chances are worked out."""
        return Test(self.dice, self.die, self.target, self.need, self.always_fails)
