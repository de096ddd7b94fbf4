"""Tracks, and the effects that their levels share with the rows of tables."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from aidgen.files.mismatch_words import Mismatch
from aidgen.files.validation import Model, Plain
from aidgen.formulas.formula import Formula, Text
from aidgen.rules.schema.common import Described, Idle, Name, RefersTo, Repeated
from aidgen.rules.schema.track_names import TrackName

BoxShape = Literal["square", "round"]
ONLY_LEVEL = "damaged"  # The key of the one level of a track that gives only `boxes`.


class Modifier(Model):
    """A figure that levels and rows add to."""

    name: Plain | None = None
    """How it reads before its figure, as in "Own rolls −1"."""
    base: Formula | None = None
    """A ship's own standing amount."""
    shown_on: Annotated[str | None, RefersTo("track")] = None
    """The track whose levels show their figure with `base` added in."""

    def idle_keys(self) -> Iterator[Idle]:
        """The keys that need another."""
        yield Idle("shown_on", self.base, "with a `base`")


class Calling(Described, Repeated):
    """An entry that can call for a roll on a table."""

    roll: Annotated[str | None, RefersTo("table with a die")] = None
    """A table to roll on. See [when a roll fires](#when-a-roll-fires)."""
    inputs: dict[Name, Formula] = Field({}, alias="with")
    """What to give that table, for each name that it `takes`."""

    def idle_keys(self) -> Iterator[Idle]:
        """The keys that need another."""
        yield Idle("with", self.roll, "with a `roll`")


class Outcome(Calling):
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


class LevelSpec(Outcome):
    """One level of damage."""

    boxes: Formula | None = None
    """How many boxes it has; 1 by default. A last level of 0 boxes is reached past the last box."""
    final: bool = False
    """Nothing steps the track further or repairs it."""
    removes: bool = False
    """A part that starts at this level has left the ship: it prints as a gap and counts for nothing."""


class MarkSpec(Repeated):
    """An icon, a colour or some words, on some of a track's boxes."""

    boxes: Formula
    """A box or a list of them, from 1; on a number track, its numbers. A repeat doubles the icon."""
    icon: Text | None = None
    """The icon printed in them."""
    colour: Text | None = None
    """Their colour."""
    text: Text | None = None
    """What happens there. It prints beside the boxes or under the track."""
    modifiers: Annotated[dict[str, Formula], RefersTo("modifier")] = {}
    """Amounts of the game's modifiers, once it is reached. They are put into words after the text."""

    @model_validator(mode="after")
    def _shows_something(self) -> Self:
        if not (self.icon or self.colour or self.text or self.modifiers):
            raise Mismatch("a mark needs an `icon`, a `colour`, a `text` or `modifiers`", "give one of them")
        return self


class Repair(Model):
    """How far a track can be repaired."""

    levels_from_worst: Formula | None = None
    """How far repairs can bring the track back from its worst. Each is a circle on the sheet."""
    word: Plain = "patched"
    """The label of those circles."""

    def idle_keys(self) -> Iterator[Idle]:
        """The keys that need another."""
        yield Idle("word", self.levels_from_worst, "with `levels_from_worst`")


class TrackSpec(Calling):
    """A run of boxes. It gives one of `boxes`, `levels` and `to`."""

    key: Formula | None = None
    """With `each`: each repeat's key, or a list such as `[side, column]`. By default, its number."""
    boxes: Formula | None = None
    """How many boxes it has, where they are all alike."""
    levels: dict[str, LevelSpec] = {}
    """Its levels, from the least damage up. The track's `values` and `words` are their defaults."""
    first: Formula | None = Field(None, alias="from")
    """For a number track: its first number; 0 by default."""
    to: Formula | None = None
    """Makes it a number track, which a clip moves along: its last number, which may be below the first."""
    start: Plain = "Undamaged"
    """What it is called before any box is crossed."""
    colour: Text | None = None
    """Its colour, and that of levels that give none."""
    icon: Text | None = None
    """The icon of levels that give none."""
    figures: Text | None = None
    """What is printed in each box, using `box`, its number. `"{{ box }}"` numbers them."""
    shape: BoxShape = "square"
    """The shape of its boxes."""
    across: Formula | None = None
    """How many boxes make a row. By default, as many as fit."""
    unit: tuple[Plain, Plain] = ("box", "boxes")
    """What one step and several are called."""
    verb: Plain = "cross"
    """What players do to step it."""
    marks: dict[str, MarkSpec] = {}
    """Icons, colours and effects on some of its boxes."""
    repair: Repair = Repair.model_construct()
    """The limit on repairs, if there is one."""
    overflow: Annotated[TrackName | None, RefersTo("track")] = None
    """The track that takes the steps that this one has no room for."""

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if bool(self.levels) + bool(self.to) + bool(self.boxes) != 1:
            raise Mismatch(
                "a track has one of `boxes`, `levels` and `to`", "give just one; `null` removes one"
            )
        return self

    @property
    def all_levels(self) -> dict[str, LevelSpec]:
        """Its levels, or the one that `boxes` stands for. A number track has none."""
        return self._only_level if self.boxes else self.levels

    @cached_property
    def _only_level(self) -> dict[str, LevelSpec]:
        return {ONLY_LEVEL: LevelSpec.model_construct(boxes=self.boxes)}

    @cached_property
    def modifiers_given(self) -> set[str]:
        """The keys of the modifiers that any of its levels or marks gives."""
        of_levels = {key for level in self.levels.values() for key in level.modifiers}
        return of_levels | {key for mark in self.marks.values() for key in mark.modifiers}

    def idle_keys(self) -> Iterator[Idle]:
        """The keys that need another."""
        yield from super().idle_keys()
        yield Idle("key", self.each, "with `each`")
        yield Idle("from", self.to, "with `to`")
        yield Idle("repair", not self.to, "on a track of `boxes` or `levels`")
