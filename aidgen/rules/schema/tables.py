"""The tables that step tracks, and dice tests."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import Field, PlainValidator, WithJsonSchema, model_validator

from aidgen import limits
from aidgen.files.mismatch_words import Mismatch
from aidgen.files.validation import Model, Plain
from aidgen.formulas.formula import Formula
from aidgen.problems import quoted
from aidgen.rules.schema.common import Described, Idle, Name, RefersTo
from aidgen.rules.schema.damage import Outcome
from aidgen.rules.schema.track_names import TrackName

FACE_RANGE = re.compile(r"(\d{1,3})(?:\s*[-–]\s*(\d{1,3})|(\+))?")
NEXT, PREVIOUS, REROLL = "next", "previous", "reroll"


def _faces(given: Any) -> str | Formula:
    text = ", ".join(map(str, given)) if isinstance(given, list) else given
    if isinstance(text, str):
        parts = map(str.strip, text.split(","))
        if all(part in ("odd", "even") or FACE_RANGE.fullmatch(part) for part in parts):
            return text
        with suppress(Mismatch):
            if Formula(text).references:
                return Formula(text)
    hint = "write 4, 1-3, 5+, odd, even, or several with commas; or a formula of the row's `each`"
    raise Mismatch(f"{quoted(text)} names no faces", hint)


Faces = Annotated[
    str | Formula, PlainValidator(_faces), WithJsonSchema({"type": ["string", "number", "array"]})
]


class RowSpec(Outcome):
    """One result."""

    faces: Faces | None = None
    """In a table with a die: the results that pick it, such as `4`, `1-3`, `5+` or `odd`; or a formula."""
    first: Formula | None = Field(None, alias="from")
    """In a table without a die: the least number that picks it. It runs up to the next row."""
    above: Formula | None = None
    """Like `from`, but the number must be more than this."""
    step: Annotated[dict[TrackName, Formula], RefersTo("track")] = {}
    """For each track, how many boxes to cross, or the key of the level to go to. It may roll dice."""
    box: Formula | None = None
    """Crosses from the box with this number onwards, and not from the first free one."""
    otherwise: str | None = None
    """Takes the place of the table's `otherwise`, for this row."""

    @model_validator(mode="after")
    def _picked_one_way(self) -> Self:
        if sum(way is not None for way in (self.faces, self.first, self.above)) != 1:
            raise Mismatch("a row needs exactly one of `faces`, `from` and `above`", "`null` removes one")
        return self

    @property
    def stepped(self) -> list[str]:
        """The keys of the tracks that it steps."""
        return list(dict.fromkeys(name.track for name in self.step))

    def idle_keys(self) -> Iterator[Idle]:
        """The keys that need another."""
        yield from super().idle_keys()
        yield Idle("box", self.step, "with a `step`")
        yield Idle("otherwise", self.step, "with a `step`")


class TableSpec(Described):
    """Results, picked by a roll or by a number."""

    die: int | None = Field(None, ge=2, le=limits.DIE_FACES)
    """The faces of the die that is rolled on it. Without one, a number is looked up."""
    dice: int = Field(1, ge=1, le=limits.DICE)
    """How many such dice are added."""
    takes: dict[Name, Plain] = {}
    """What a roll brings `with` it for the rows' steps, in players' words: `{points: the damage}`."""
    otherwise: str | None = None
    """What to take when a row's steps can cross nothing: `next`, `previous`, `reroll`, or a row's key."""
    rows: dict[str, RowSpec] = Field(min_length=1)
    """Its rows. The table's `values` and `words` are their defaults."""

    @model_validator(mode="after")
    def _rows_suit_the_die(self) -> Self:
        for key, row in self.rows.items():
            if (row.faces is None) != (self.die is None):
                hint = "with a `die`, every row has `faces`; without one, `from` or `above`"
                raise Mismatch(f"row {key!r} does not suit this table", hint)
        return self

    @cached_property
    def rerolls(self) -> bool:
        """Whether any row that cannot apply is rolled again."""
        return REROLL in (self.otherwise, *(row.otherwise for row in self.rows.values()))

    def idle_keys(self) -> Iterator[Idle]:
        """The keys that need another."""
        yield Idle("dice", self.die, "with a `die`")
        yield Idle("otherwise", any(row.step for row in self.rows.values()), "where a row has a `step`")


class RollSpec(Model):
    """Dice that pass or fail."""

    name: Plain | None = None
    """What players call it."""
    dice: Formula | None = None
    """How many dice; 1 by default."""
    die: Formula
    """The faces of each."""
    target: Formula
    """What their sum must reach or, with `need`, what each die must reach."""
    need: Formula | None = None
    """Makes it a pool: how many of the dice must reach the target."""
    always_fails: Formula | None = None
    """A natural roll of this or less fails whatever the modifier."""
    rerolls: Formula | None = None
    """How many times a roll that fails is made again."""
