"""Questions of odds, and worked examples."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from aidgen.files.validation import Mismatch, Model, NameList, Plain
from aidgen.formulas.formula import Each, Formula, Text
from aidgen.rules.schema.common import Name, RefersTo


class Attempt(Model):
    """What happens to a track in one step: a volley, a damage die, a try at repair.

    Its formulas also see `level`, where the track stands as the step begins; `crossed`, its crossed boxes;
    and `modifiers.NAME`, the total of each of the game's modifiers at that moment.
    """

    times: Formula | None = None
    """How many tries make up the step, such as the dice of a volley; 1 by default."""
    roll: Annotated[str | None, RefersTo("roll")] = None
    """The roll that each try must pass. Without one, every try succeeds."""
    modifier: Formula | None = None
    """What is added to that roll."""
    possible: Formula | None = None
    """Where this is false, the step does nothing."""
    amount: Formula | None = None
    """What each success is worth: boxes, points to look up, or rolls on a table with a die; 1 by default."""
    amount_die: Formula | None = None
    """Makes that amount a number of dice with this many faces, which are added."""
    table: Annotated[str | None, RefersTo("table")] = None
    """The table that turns the amount into damage. Without one, that many boxes are crossed."""
    onto: Annotated[str | None, RefersTo("track of levels")] = None
    """The track on which those boxes are crossed, if it is one that overflows into the question's."""
    repairs: bool = False
    """The amount is boxes repaired, within the track's limit, and not damage."""

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if bool(self.table) + bool(self.onto) + self.repairs > 1:
            raise Mismatch("a step takes only one of `table`, `onto` and `repairs`", "`null` removes one")
        if self.modifier and not self.roll:
            raise Mismatch("a `modifier` needs a `roll`", "name one of the game's rolls")
        return self


class Asked(Model):
    """The keys that every question has."""

    name: Text | None = None
    """The question's title. Its holes can use `settings`."""
    when: Formula | None = None
    """It is asked only of ships for which this is true."""
    settings: dict[Name, Formula] = {}
    """Numbers that its formulas use and that `--set NAME=VALUE` changes, with their defaults."""
    heading: Plain = ""
    """The words over the first column."""
    leaves_out: Text | None = None
    """What the answer does not take into account. Every report prints it."""


class Listed(Asked):
    """A question whose answer has a line for each turn of a loop."""

    each: Each | None = None
    """Gives the answer a line for each turn, as in `each: skill in range(1, 7)`."""
    label: Text | None = None
    """What each line is called."""


class ChanceQuestion(Listed):
    """The chance that a roll succeeds."""

    type: Literal["chance"]
    roll: Annotated[str, RefersTo("roll")]
    """The roll."""
    modifier: Formula | None = None
    """What is added to it."""


class LevelsQuestion(Asked):
    """The chance of each level of a track after each of several steps."""

    type: Literal["levels"]
    track: Annotated[str, RefersTo("track of levels")]
    """The track. A ship starts with the damage that it has."""
    steps: Formula
    """How many steps to follow."""
    attempt: Attempt
    """What happens in each."""
    full: Plain | None = None
    """Gives a track whose every box is crossed a column of its own, under this name."""


class MeanQuestion(Listed):
    """The mean number of steps until a track is in some state, which may be never."""

    type: Literal["mean"]
    track: Annotated[str, RefersTo("track of levels")]
    """The track."""
    start: Formula | None = None
    """How many boxes are crossed at the start. By default, the damage that the ship has."""
    given: Annotated[str | None, RefersTo("table with a die")] = None
    """A table with a die that is rolled once first. Results that leave nothing to do are left out."""
    attempt: Attempt
    """What happens in each step."""
    until: Formula
    """When to stop counting, such as `level.final` or `crossed == 0`."""


Question = Annotated[ChanceQuestion | LevelsQuestion | MeanQuestion, Field(discriminator="type")]


class Example(Model):
    """Some damage played out, and where it must end."""

    name: Plain | None = None
    """The example in a sentence."""
    ship: dict[str, Any] = {}
    """The stats that matter to it, as in a fleet file. The rest are made up."""
    track: str | None = None
    """The track that it follows."""
    start: Plain | None = None
    """The level or number of boxes that the track starts at. By default it is undamaged."""
    then: NameList = ()
    """What happens, in order: `repair`; a table and its row or number (`hits heavy`, `hits 8`); or a track
    and boxes to cross (`armour 3`). A row's key will do alone if only one table has it."""
    ends: Plain | None = None
    """The level or number of boxes that the track must then stand at. `start` is the undamaged state."""
    require: Formula | None = None
    """Anything else that must be true, such as `chance(rolls.repair) == 5/12`."""

    @model_validator(mode="after")
    def _claims_something(self) -> Self:
        if self.ends is None and self.require is None:
            raise Mismatch("an example needs `ends` or `require`", "say what must come of it")
        if (self.track is None) != (self.ends is None) or (self.track is None and (self.then or self.start)):
            raise Mismatch("`track` and `ends` go together, with any `start` and `then`", "give both")
        return self
