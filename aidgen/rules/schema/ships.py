"""What a ship is, and when it is legal."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from aidgen.files.mismatch_words import Mismatch
from aidgen.files.validation import Model, NameList, Plain
from aidgen.formulas.formula import Formula, Text
from aidgen.rules.schema.common import Described, Name, Repeated


class Stat(Model):
    """What every kind of stat may have."""

    name: Plain | None = None
    """What players call it."""
    aliases: NameList = ()
    """Other spellings that fleet files and spreadsheets may use."""
    default: Formula | None = None
    """The value where a ship gives none. It may use options and the stats above this one."""
    optional: bool = False
    """A ship may leave it out, and then it is `null`."""


class NumberStat(Stat):
    """A number."""

    type: Literal["number"]
    min: Formula | None = None
    """The least value allowed."""
    max: Formula | None = None
    """The greatest value allowed."""
    whole: bool = True
    """Whether fractions are refused."""
    units: NameList = ()
    """Units that people may type after the number, such as `in`."""
    needs_name: bool = False
    """For a part's field: in words its number must be named, as in `arcs 2`, and is an error if it is bare.
    Set it on any number that does not define the part, and so could be taken for how many there are."""
    bare_on: NameList = ()
    """With `needs_name`: the types of part on which its number may still be bare."""
    incidental: bool = False
    """With `needs_name`: a bare number is never taken for it. So on a part with no other number, a
    bare one is still how many there are."""


class TextStat(Stat):
    """Free text."""

    type: Literal["text"]


class SwitchStat(Stat):
    """Yes or no."""

    type: Literal["switch"]
    mark: Plain | None = None
    """For a part's field: the sign that turns it on after a code in a grid, such as `+`."""


class Option(Described):
    """One of the things that a choice may be."""

    aliases: NameList = ()
    """Other spellings."""


def _not_a_name(given: object) -> object:
    if isinstance(given, str):
        hint = "write {one: {}, another: {}}; or, for the keys of a map of `data`, `from: NAME` in its place"
        raise Mismatch("this must be a set of keys", hint, "wrong-type")
    return given


class ChoiceStat(Stat):
    """One of several named choices."""

    type: Literal["choice"]
    source: Name | None = Field(None, alias="from")
    """A map of `data` whose keys are the choices. Each entry's own keys are read as `stat.NAME`."""
    choices: Annotated[dict[str, Option], BeforeValidator(_not_a_name)] = {}
    """What may be chosen. Each choice's `values` and `words` are read as `stat.NAME`."""
    default: Plain | None = None  # type: ignore[assignment]
    """The key of the choice where a ship gives none."""

    @model_validator(mode="after")
    def _has_choices(self) -> Self:
        if not (self.choices or self.source):
            raise Mismatch(
                "a choice needs `choices` or `from`", "list them, or name a map of `data`", "missing-key"
            )
        return self


class WordsStat(Stat):
    """A list of words, which needs no catalogue."""

    type: Literal["words"]


PlainStat = NumberStat | TextStat | SwitchStat | ChoiceStat | WordsStat


class ListStat(Stat):
    """A list of parts."""

    type: Literal["list"]
    of: str
    """The catalogue under `parts` that it draws on."""
    track: str | None = None
    """The track on which each part takes damage. Its formulas may read that `part`: `boxes: part.shots`."""


class GridStat(Stat):
    """Parts at rows and columns, written as a picture of codes."""

    type: Literal["grid"]
    of: str
    """The catalogue under `parts` whose codes fill it."""
    track: str | None = None
    """The track on which each part takes damage."""
    lanes: tuple[int, int]
    """The numbers of its first and last rows, which are also those of its columns."""
    origin: Name = "origin"
    """The ship's key that gives the row and column of the picture's top left cell."""


PartField = PlainStat | ListStat
AnyField = Annotated[PartField, Field(discriminator="type")]
AnyStat = Annotated[PlainStat | ListStat | GridStat, Field(discriminator="type")]


class PartType(Described):
    """One kind of part."""

    code: Plain | None = None
    """Its short code in a grid."""
    aliases: NameList = ()
    """Other spellings."""
    icon: Text | None = None
    """Its icon's name."""
    colour: Text | None = None
    """A theme colour's name, or `"#RRGGBB"`."""
    fields: dict[Name, AnyField] = {}
    """What a ship may say of this type of part alone."""


class Catalogue(Model):
    """The parts that a list or a grid draws on."""

    fields: dict[Name, AnyField] = {}
    """What a ship may say of each part, declared like stats. In a spreadsheet cell they go in this order."""
    values: dict[Name, Formula] = {}
    """Each part's numbers, unless its type sets them. They see its fields, the options and `ship.STAT`."""
    words: dict[Name, Text] = {}
    """Each part's wording, unless its type sets it."""
    types: dict[str, PartType] = {}
    """The kinds of part, which a ship picks with `type`. With none, a part is just its fields."""


class Check(Repeated):
    """Something that must be true of a legal ship or fleet."""

    require: Formula
    """What must be true."""
    message: Text
    """What is wrong if it is not."""
    hint: Text | None = None
    """How to mend it."""
    severity: Formula | None = None
    """`error` (the default) or `warning`, or a formula that gives one of them."""
    over: Literal["ship", "fleet"] = "ship"
    """Whether it runs for each ship, or once with `ships` and `sides`."""
    at: str | None = None
    """The stat whose line the problem points to."""
