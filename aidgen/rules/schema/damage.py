"""Tracks, the tables that step them, and dice tests."""

import re
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from aidgen import limits
from aidgen.files.validation import Mismatch, Model, Plain
from aidgen.formulas.formula import Formula, Text
from aidgen.rules.schema.common import Described, RefersTo, Repeated

FACE_RANGE = re.compile(r"(\d{1,3})(?:\s*[-–]\s*(\d{1,3})|(\+))?")


def _faces(text: str) -> str:
    if not all(
        part.strip() in ("odd", "even") or FACE_RANGE.fullmatch(part.strip()) for part in text.split(",")
    ):
        raise Mismatch(f"{text!r} names no faces", "write 4, 1-3, 5+, odd, even, or several with commas")
    return text


Faces = Annotated[
    str,
    BeforeValidator(lambda faces: ", ".join(map(str, faces)) if isinstance(faces, list) else faces),
    AfterValidator(_faces),
]


class Modifier(Model):
    """A figure that levels and rows add to."""

    name: Plain | None = None
    """How it reads before its figure, as in "Own rolls −1"."""
    base: Formula | None = None
    """A ship's own standing amount."""
    shown_on: Annotated[str | None, RefersTo("track")] = None
    """The track whose levels show their figure with `base` added in."""


class Outcome(Described, Repeated):
    """The keys that a level and a row share."""

    colour: Text | None = None
    """A theme colour's name, or `"#RRGGBB"`."""
    icon: Text | None = None
    """An icon's name."""
    text: Text | None = None
    """Its effects, one a line, for cards and tokens, where there is no ship."""
    brief: Text | None = None
    """The same for a ship's own sheet, where holes can use its stats. By default, `text`."""
    modifiers: Annotated[dict[str, Formula], RefersTo("modifier")] = {}
    """Amounts of the game's modifiers. They are put into words after the text."""
    roll: Annotated[str | None, RefersTo("table with a die")] = None
    """A table to roll on when this is reached."""


class LevelSpec(Outcome):
    """One level of damage."""

    boxes: Formula | None = None
    """How many boxes it has; 1 by default. A last level of 0 boxes is reached past the last box."""
    final: bool = False
    """Nothing steps the track further or repairs it."""
    removes: bool = False
    """A part that starts at this level has left the ship: it prints as a gap and counts for nothing."""


class Marks(Model):
    """An icon on some boxes."""

    icon: Plain
    """The icon printed in the boxes."""
    boxes: Formula
    """The list of box numbers, from 1, that carry it. A box that is listed twice carries two."""


class Repair(Model):
    """How far a track can be repaired."""

    levels_from_worst: Formula | None = None
    """How far repairs can bring the track back from its worst. Each is a circle on the sheet."""
    word: Plain = "patched"
    """The label of those circles."""


class TrackSpec(Described, Repeated):
    """Boxes to cross in order, or numbers to move a clip along."""

    levels: dict[str, LevelSpec] = {}
    """Its levels, from the least damage up. The track's `values` and `words` are their defaults."""
    start: Plain = "Undamaged"
    """What it is called before any box is crossed."""
    colour: Text | None = None
    """The colour of levels that give none."""
    icon: Text | None = None
    """The icon of levels that give none."""
    unit: tuple[Plain, Plain] = ("box", "boxes")
    """What one step and several are called."""
    verb: Plain = "cross"
    """What players do to step it."""
    marks: dict[str, Marks] = {}
    """Icons on some of its boxes."""
    repair: Repair = Repair.model_construct()
    """The limit on repairs, if there is one."""
    overflow: Annotated[str | None, RefersTo("track")] = None
    """The track that takes the steps that this one has no room for."""
    first: Formula | None = Field(None, alias="from")
    """For a plain number track: its first number; 0 by default."""
    to: Formula | None = None
    """For a plain number track: its last number, which may be below the first. Players move it by hand."""

    @model_validator(mode="after")
    def _levels_or_numbers(self) -> Self:
        if bool(self.levels) == bool(self.to):
            raise Mismatch("a track has either `levels` or `to`", "give one of them")
        return self


class RowSpec(Outcome):
    """One result."""

    faces: Faces | None = None
    """In a table with a die: the results that pick it, such as `4`, `1-3`, `5+` or `odd`."""
    first: Formula | None = Field(None, alias="from")
    """In a table without a die: the least number that picks it. It runs up to the next row."""
    above: Formula | None = None
    """Like `from`, but the number must be more than this."""
    step: Annotated[dict[str, Formula], RefersTo("track of levels")] = {}
    """For each track, how many boxes to cross, or the key of the level to go to."""

    @model_validator(mode="after")
    def _picked_one_way(self) -> Self:
        if sum(way is not None for way in (self.faces, self.first, self.above)) != 1:
            raise Mismatch("a row needs exactly one of `faces`, `from` and `above`", "`null` removes one")
        return self


class TableSpec(Described):
    """Results, picked by a roll or by a number."""

    die: int | None = Field(None, ge=2, le=limits.DIE_FACES)
    """The faces of the die that is rolled on it. Without one, a number is looked up."""
    dice: int = Field(1, ge=1, le=limits.DICE)
    """How many such dice are added."""
    rows: dict[str, RowSpec] = Field(min_length=1)
    """Its rows. The table's `values` and `words` are their defaults."""

    @model_validator(mode="after")
    def _rows_suit_the_die(self) -> Self:
        for key, row in self.rows.items():
            if (row.faces is None) != (self.die is None):
                hint = "with a `die`, every row has `faces`; without one, `from` or `above`"
                raise Mismatch(f"row {key!r} does not suit this table", hint)
        return self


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
