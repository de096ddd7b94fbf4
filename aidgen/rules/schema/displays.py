"""The keys that make a sheet a system display: tiles drawn as symbols, and a log to write in."""

from typing import Literal

from pydantic import Field

from aidgen.files.validation import Model
from aidgen.formulas.formula import Formula, Text


class SymbolSpec(Model):
    """How a tile is drawn in the style `symbols`. Other styles pay it no heed."""

    shape: Literal["square", "round", "pointed"] = "square"
    """Its outline. A tile that has `arcs` is always round, with the arcs as a ring."""
    place: Text | None = None
    """`left`, `centre` or `right`: the side of the block that it keeps to. By default, the centre."""
    turn: Formula | None = None
    """How many degrees clockwise its ring of arcs is turned."""


class LogKeys(Model):
    """The keys of a `log` block."""

    heading: Text | None = None
    """The word before the columns' numbers, such as `Turn`."""
    entries: dict[str, Text] = Field(min_length=1)
    """The label of each row of cells."""
    count: Formula | None = None
    """The fewest columns; 4 by default. There are more where the sheet has room to spare."""
