"""Questions of odds, and worked examples."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from aidgen.files.mismatch_words import Mismatch
from aidgen.files.validation import Model, NameList, Plain
from aidgen.formulas.formula import Each, Formula, Text
from aidgen.rules.schema.common import Idle, Name, RefersTo, Repeated
from aidgen.rules.schema.track_names import TrackName

ATTACKER, TARGET = "attacker", "target"
_OWNED_ROLL = re.compile(rf"({ATTACKER}|{TARGET})\.(?:rolls\.)?(.+)")


class Attempt(Repeated):
    """What happens in one step, such as a volley or a try at repair: some tries, and what their total does.

    Its formulas may roll dice. They also see `level`, where the question's track stands; `crossed`, its
    crossed boxes; `now.TRACK`, those of any track; `modifiers.NAME`, each modifier's present total; and,
    except in a `mean`, `step_number`, which counts the question's steps from 1.
    """

    possible: Formula | None = None
    """Where this is false, the step does nothing. It is the same as `when`."""
    times: Formula | None = None
    """How many tries make up the step, such as the dice of a volley; 1 by default."""
    roll: Annotated[str | None, RefersTo("roll")] = None
    """The roll that each try must pass, if any. An attack says whose: `attacker.shot` or `target.save`."""
    modifier: Formula | None = None
    """What is added to that roll."""
    amount: Formula | None = None
    """What each success is worth; 1 by default. See [what `amount` means](#what-amount-means)."""
    amount_die: Formula | None = None
    """Makes that amount a number of dice with this many faces, which are added."""
    onto: Annotated[TrackName | None, RefersTo("track")] = None
    """The track on which the total is crossed."""
    box: Formula | None = None
    """Crosses from the box with this number onwards, and not from the first free one."""
    table: Annotated[str | None, RefersTo("table")] = None
    """The table that turns the total into damage."""
    inputs: dict[Name, Formula] = Field({}, alias="with")
    """What to give that table, for each name that it `takes`."""
    result: Formula | None = None
    """Reads this result on the table, in place of rolling. Past either end of a die, it reads that end."""
    repairs: bool = False
    """The total is boxes repaired, within the track's limit, and not damage."""
    steps: dict[Name, "Attempt"] = {}
    """Further steps, made in order for each success. One that only counts names its total for the rest."""

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if bool(self.table) + bool(self.onto) + self.repairs + bool(self.steps) > 1:
            raise Mismatch(
                "a step takes only one of `table`, `onto`, `repairs` and `steps`", "`null` removes one"
            )
        if self.modifier and not self.roll:
            raise Mismatch("a `modifier` needs a `roll`", "name one of the game's rolls")
        return self

    @property
    def roller(self) -> str:
        """Whose roll it says that it makes: `ATTACKER`, `TARGET` or nothing."""
        owned = _OWNED_ROLL.fullmatch(self.roll or "")
        return owned[1] if owned else ""

    @property
    def roll_key(self) -> str:
        """Its roll's key under `rolls`, or nothing."""
        owned = _OWNED_ROLL.fullmatch(self.roll or "")
        return owned[2] if owned else self.roll or ""

    @property
    def acts(self) -> bool:
        """Whether it says what to do with its total."""
        return bool(self.table or self.onto or self.repairs or self.steps)

    def idle_keys(self) -> Iterator[Idle]:
        """The keys that need another."""
        for key in ("amount", "amount_die"):
            yield Idle(key, not self.steps, "on a step that has no `steps`")
        for key in ("with", "result"):
            yield Idle(key, self.table, "with a `table`")
        yield Idle("box", self.onto or not self.acts, "where the total is crossed on a track")


class Asked(Model):
    """The keys that every question has."""

    name: Text | None = None
    """The question's title. Its holes can use `settings`, `values` and an attack's `attacker`."""
    note: Text | None = None
    """A line under the title, such as which weapons fire. Its holes can use the same."""
    when: Formula | None = None
    """It is asked only of ships for which this is true."""
    settings: dict[Name, Formula] = {}
    """Numbers or words that its formulas use and that `--set NAME=VALUE` changes, with their defaults."""
    choices: dict[Name, Formula] = {}
    """For a setting that cannot be just anything: the list of what it may be."""
    values: dict[Name, Formula] = {}
    """Figures and lists of your own, for its other formulas. They roll no dice."""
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


class Stepped(Listed):
    """A question that follows a track through some steps."""

    track: Annotated[TrackName, RefersTo("track")]
    """The track. A ship starts with the damage that it has."""
    start: Formula | None = None
    """How many boxes are crossed at the start, in place of that damage."""
    steps: Formula | None = None
    """How many steps to follow; 1 by default. With `each`, each line shows only the last."""
    attempt: Attempt
    """What happens in each."""
    full: Plain | None = None
    """Gives a track whose every box is crossed a column of its own, under this name."""

    def idle_keys(self) -> Iterator[Idle]:
        """The keys that need another."""
        yield Idle("label", self.each, "with `each`")


class LevelsQuestion(Stepped):
    """The chance of each level of a track after each of several steps."""

    type: Literal["levels"]


class AttackQuestion(Stepped):
    """The same, under one ship's fire. Its formulas see `attacker` and `target`. `--attacker` asks it."""

    type: Literal["attack"]


class MeanQuestion(Listed):
    """The mean number of steps until a track is in some state, which may be never."""

    type: Literal["mean"]
    track: Annotated[TrackName, RefersTo("track")]
    """The track."""
    start: Formula | None = None
    """How many boxes are crossed at the start. By default, the damage that the ship has."""
    given: Annotated[str | None, RefersTo("table with a die")] = None
    """A table with a die that is rolled once first. Results that leave nothing to do are left out."""
    attempt: Attempt
    """What happens in each step."""
    until: Formula
    """When to stop counting, such as `level.final` or `crossed == 0`."""


Question = Annotated[
    ChanceQuestion | LevelsQuestion | AttackQuestion | MeanQuestion, Field(discriminator="type")
]


class Example(Model):
    """Some damage played out, and where it must end."""

    name: Plain | None = None
    """The example in a sentence."""
    ship: dict[str, Any] = {}
    """The stats that matter to it, as in a fleet file. The rest are made up."""
    track: Annotated[TrackName | None, RefersTo("track")] = None
    """The track that it follows."""
    start: Plain | None = None
    """The level or number of boxes that the track starts at. By default it is undamaged."""
    then: NameList = ()
    """What happens, in order: `repair`; a table and its row or number (`hits heavy`, `hits 8`); or a track
    and boxes to cross (`armour 3`). A row's key will do alone if only one table has it."""
    inputs: dict[Name, Formula] = Field({}, alias="with")
    """What those tables are given, for each name that they take."""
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

    def idle_keys(self) -> Iterator[Idle]:
        """The keys that need another."""
        yield Idle("with", self.then, "with `then`")
