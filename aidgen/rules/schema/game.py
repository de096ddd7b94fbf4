"""A whole rule file, and the head of a variant."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, WithJsonSchema

from aidgen import markup
from aidgen.files.mismatch_words import Mismatch
from aidgen.files.scalars import number, switch
from aidgen.files.validation import Model, NameList, Plain, Versioned
from aidgen.formulas.formula import Formula, Text
from aidgen.problems import quoted
from aidgen.rules.schema.budgets import BudgetSpec
from aidgen.rules.schema.campaign import CampaignStep
from aidgen.rules.schema.common import Name
from aidgen.rules.schema.damage import Modifier, TrackSpec
from aidgen.rules.schema.data import DataSection
from aidgen.rules.schema.form import FormSpec
from aidgen.rules.schema.imports import Import
from aidgen.rules.schema.pieces import CardSpec, PictureSpec, RosterColumn, SheetSpec, StripSpec, TokenSpec
from aidgen.rules.schema.questions import Example, Question
from aidgen.rules.schema.ships import AnyStat, Catalogue, Check, GridStat, ListStat
from aidgen.rules.schema.tables import RollSpec, TableSpec


def option_value(text: Any) -> Any:
    """An option as a number or a switch if it reads as one, and otherwise as a word."""
    if not isinstance(text, str):
        raise Mismatch(f"an option is a number, true, false or a word, not {quoted(text)}", code="wrong-type")
    return next(value for value in (number(text), switch(text), markup.clean(text)) if value is not None)


Setting = Annotated[
    Any, BeforeValidator(option_value), WithJsonSchema({"type": ["number", "boolean", "string"]})
]


class Ruling(Model):
    """One point of the rules in words."""

    text: Text
    """The point, in players' words."""
    standing: Literal["ruling", "fan", "rule"] = "ruling"
    """`rule`: the author states it. `fan`: from a fan's tool or wiki. `ruling`: our choice."""
    for_players: bool = True
    """A variant's ruling is a house rule, on every player's card. `false` keeps a note to the game master."""


class Game(Versioned):
    """All that there is to a game."""

    name: Plain
    """The game's title."""
    about: Plain = ""
    """One line on what it is."""
    credits: Plain = ""
    """Who made the game, and where these figures come from."""
    include: NameList = ()
    """Files beside this one that hold further sections."""
    options: dict[Name, Setting] = {}
    """Named numbers and switches, which every formula can use and a variant can set."""
    data: DataSection = {}
    """Named maps and lists of numbers and words, which every formula can use and a variant can change."""
    labels: dict[Name, Plain] = {}
    """What players call each option and value, where its key does not say it."""
    stats: dict[Name, AnyStat] = {}
    """A ship's typed fields."""
    parts: dict[str, Catalogue] = {}
    """The catalogues that list and grid stats draw on."""
    values: dict[Name, Formula] = {}
    """Formulas over a ship's stats. One named like a stat replaces it, and reads it as `given.NAME`."""
    fleet_values: dict[Name, Formula] = {}
    """Formulas over `ships`, `sides` and `seats`, for cards, tokens and fleet checks."""
    cost: Name | None = None
    """The stat or value that is a ship's cost, which a fleet's `limit` is held to."""
    budgets: dict[str, BudgetSpec] = {}
    """What a ship has only so much of."""
    checks: dict[str, Check] = {}
    """What makes a ship legal. Each key is the code that `waive` takes."""
    modifiers: dict[str, Modifier] = {}
    """Named quantities that add up."""
    tracks: dict[str, TrackSpec] = {}
    """Ordered levels of damage, and plain number tracks."""
    tables: dict[str, TableSpec] = {}
    """Rolls and numbers, mapped to rows that step tracks."""
    rolls: dict[str, RollSpec] = {}
    """Dice tests."""
    destroyed_when: Formula | None = None
    """When a ship's `damage` has destroyed it. By default, at the first `final` level of its own tracks."""
    campaign: dict[str, CampaignStep] = {}
    """What `aidgen next` does with damage between games. What no step fits stays as it is marked."""
    odds: dict[str, Question] = {}
    """The questions that `aidgen odds` answers."""
    examples: dict[str, Example] = {}
    """Worked examples, which `aidgen check` runs."""
    picture: PictureSpec | None = None
    """Gives every ship a drawn picture of a spaceship. A game without it has none."""
    sheet: SheetSpec | None = None
    """The record sheet."""
    strip: StripSpec | None = None
    """The damage strip."""
    roster: dict[Name, RosterColumn] = {}
    """The roster's columns. By default, the numbers in the sheet's header and first `stats` tiles."""
    form: FormSpec = FormSpec()
    """Hints for the studio's form."""
    cards: dict[str, CardSpec] = {}
    """The deck."""
    tokens: dict[str, TokenSpec] = {}
    """The tokens."""
    rulings: dict[str, Ruling] = {}
    """Readings of unclear rules."""
    imports: dict[str, Import] = {}
    """How other tools' files name this game's stats and parts."""

    def part_track_by_stat(self) -> dict[str, str]:
        """For each list or grid whose parts take damage, the key of the track on which they do."""
        holders = ((key, stat) for key, stat in self.stats.items() if isinstance(stat, ListStat | GridStat))
        return {key: stat.track for key, stat in holders if stat.track}


class VariantHead(Versioned):
    """What a variant says of itself."""

    name: Plain = Field(alias="variant", min_length=1)
    """The variant's title."""
    game: Plain | None = None
    """The game that it changes: a built-in name, or a path."""
    why: Plain = ""
    """What it is for."""
    credits: Plain = ""
    """Who made it."""
    builds_on: NameList = ()
    """Variants that are applied first, and that this one may override."""
