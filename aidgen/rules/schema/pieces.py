"""The four aids."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from aidgen.files.sizes import sheet_size
from aidgen.files.validation import Model, OneOrMore, Plain
from aidgen.formulas.formula import Formula, Text
from aidgen.rules.schema.blocks import AnyBlock, Millimetres
from aidgen.rules.schema.common import Idle, Name, Repeated

SheetSize = Annotated[str, AfterValidator(sheet_size)]


class SheetSpec(Model):
    """Each ship's record sheet."""

    sizes: Annotated[tuple[SheetSize, ...], OneOrMore] = Field(("quarter", "half", "page"), min_length=1)
    """`index`, `sixth`, `quarter`, `half`, `page`, or such as `100x150mm`. A ship takes the first it fits."""
    smallest: Text | None = None
    """A named size, or nothing. The ship passes over any of `sizes` that are smaller, even if it fits."""
    column_width: Millimetres | None = None
    """On a sheet wide enough for several columns of this width, the blocks flow down each in turn."""
    spread: bool = True
    """Spare height widens the gaps between blocks. With `false`, neighbouring sheets' blocks stay level."""
    blank: dict[Name, Formula] = {}
    """Stats and values that a blank sheet assumes, where the number of boxes depends on them."""
    blocks: dict[str, AnyBlock]
    """The blocks, in order."""


class StripSpec(Model):
    """Each ship's boxes alone."""

    across: int = Field(2, ge=1, le=4)
    """How many strips stand side by side on a page, where they fit."""
    blocks: dict[str, AnyBlock]
    """The blocks, in order. A strip is as tall as they need."""


class PictureSpec(Model):
    """How a ship's numbers shape its picture. Its side gives the family, and its class the design."""

    size: Formula | None = None
    """From 0 for the smallest craft to 1 for the largest; 0.5 by default."""
    guns: Formula | None = None
    """How many turrets it has, of which 8 at most are drawn; none by default."""
    engines: Formula | None = None
    """How many engines it has, of which 6 at most are drawn; 2 by default."""


class RosterColumn(Model):
    """One column of the game master's roster."""

    heading: Plain | None = None
    """The words over it. By default, what players call its key."""
    value: Formula | None = None
    """What it shows of each ship. By default, the stat or value that its key names."""
    total: bool = False
    """Adds it up for each side."""


class Counted(Repeated):
    """The keys that a card and a token share."""

    over: Literal["fleet", "ship"] = "fleet"
    """With `ship`, each ship has its own, which reads that ship's names and shows its damage. It also goes in
    the pack of whoever plays the part that `each` is at, or else the ship."""
    count: Formula | None = None
    """How many a fleet needs or, with `over: ship`, a ship; 1 by default."""
    enough_for: Formula | None = None
    """How many ships that count serves. For a larger fleet, the build's summary says how to get more."""
    colour: Text | None = None
    """A theme colour's name, or `"#RRGGBB"`."""
    icon: Text | None = None
    """An icon's name: on a token's face, or on a card's back."""
    pips: Formula | None = None
    """How many pips repeat the level, for those who cannot go by colour."""
    flip: Formula | None = None
    """In two-sided printing, repeats for which this gives the same value pair up, front and back."""

    def idle_keys(self) -> Iterator[Idle]:
        """The keys that need another."""
        yield Idle("flip", self.each, "with `each`")
        yield Idle("enough_for", self.over == "fleet", "without `over: ship`")


class CardSpec(Counted):
    """One card or, with `each`, several."""

    title: Text
    """The name in its head."""
    kicker: Text | None = None
    """Small words over the title, and on the back."""
    corner: Text | None = None
    """Small words opposite the kicker."""
    reference: bool = False
    """It explains a rule, so it comes in each player's set, and not in the deck that is dealt from."""
    in_reference: bool | None = None
    """A pack's one-page reference carries it too. By default, it does if it has `reference` or `pips`."""
    blocks: dict[str, AnyBlock] = {}
    """The blocks of its body."""
    foot: Text | None = None
    """Small words at the bottom."""


class TokenSpec(Counted):
    """One token or, with `each`, several."""

    label: Text
    """Its word."""
    size: Millimetres = 19
    """Its width in millimetres."""
    height: Millimetres | None = None
    """Its height in millimetres, which makes it a rectangle."""
    shape: Literal["round", "square", "hex", "rectangle"] = "round"
    """Its outline. With `height`, it is a rectangle."""
    style: Literal["marker", "chip", "counter", "standee"] = "marker"
    """A `chip` repeats its word and pips round the rim, which shows from under a model's base. A `counter`
    stands in for a model: a mark at its bow, the picture of `picture_of`, and its words on a band.
    A `standee` folds into a tent with the icon or picture on both sides; `size` and `height` are a side's."""
    value: Text | None = None
    """A number or tag in large type."""
    picture: Text | None = None
    """A picture in or under the rule file's folder, in place of the icon."""
    picture_of: Formula | None = None
    """A ship. Its own `image` comes before `picture`, and its drawn picture after."""
    text: Text | None = None
    """Small print, one effect a line, where there is room."""

    @property
    def outline(self) -> str:
        """Its shape as pieces have it, among which a rectangle is `square`."""
        return "square" if self.shape == "rectangle" or self.style == "standee" else self.shape

    @property
    def is_rectangle(self) -> bool:
        """Whether it has a height of its own."""
        may_be = self.outline == "square" or "shape" not in self.model_fields_set
        return self.style == "standee" or (self.height is not None and may_be and self.style != "chip")

    def idle_keys(self) -> Iterator[Idle]:
        """The keys that need another."""
        yield from super().idle_keys()
        yield Idle("height", self.is_rectangle, "on a `marker` or `counter` that is not `round` or `hex`")
        for key in ("picture", "picture_of"):
            yield Idle(key, self.style != "chip", "on a `marker`, `counter` or `standee`")
        for key in ("shape", "text", "pips", "flip"):
            yield Idle(key, self.style != "standee", "on a token that is not a `standee`")
