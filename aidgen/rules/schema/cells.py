"""Tiles and the columns of tables, and the arcs that either may show."""

from collections.abc import Iterator
from typing import Annotated, Literal

from aidgen.files.validation import Model
from aidgen.formulas.formula import Formula, Text
from aidgen.rules.schema.common import Idle, RefersTo, Repeated
from aidgen.rules.schema.displays import SymbolSpec
from aidgen.rules.schema.track_names import TrackName

Align = Literal["left", "centre", "right"]


class ArcsSpec(Model):
    """The arcs round a base."""

    count: Formula
    """How many equal arcs there are. The first points forward, and they run clockwise."""
    on: Formula | None = None
    """The list of the arcs that are filled, counted from 0."""
    labels: Formula | None = None
    """A list of their names. Beside a small diagram, those of the filled arcs are printed."""


class CellSpec(Repeated):
    """The keys that a tile and a table's column share."""

    colour: Text | None = None
    """A tile's bar. In a table, a badge behind the cell's text or, with no text, the fill of its boxes."""
    icon: Text | None = None
    """An icon's name."""
    boxes: Formula | None = None
    """How many boxes to tick. In a loop over parts, `damage` crosses them as what the part has `spent`."""
    crossed: Formula | None = None
    """How many of them are crossed already. With `track`, by default the ship's or the part's `damage`."""
    track: Annotated[TrackName | None, RefersTo("track")] = None
    """In place of `boxes`: the boxes of this track as it draws them. Each repeat starts a line."""
    arcs: ArcsSpec | None = None
    """A small diagram of arcs."""

    def idle_keys(self) -> Iterator[Idle]:
        """The keys that need another."""
        yield Idle("boxes", not self.track, "without `track`")
        yield Idle("crossed", self.boxes or self.track, "with `boxes` or `track`")


class TileSpec(CellSpec):
    """One tile or, with `each`, several."""

    label: Text | None = None
    """What it shows."""
    value: Text | None = None
    """The figure, in large type."""
    note: Text | None = None
    """Small words with the figure."""
    level: Formula | None = None
    """With `track`: shows only the boxes of the level with this number, from 1."""
    symbol: SymbolSpec | None = None
    """Its shape and place in the style `symbols`."""

    def idle_keys(self) -> Iterator[Idle]:
        """The keys that need another."""
        yield from super().idle_keys()
        yield Idle("level", self.track, "with `track`")


class ColumnSpec(CellSpec):
    """One column or, with `each`, several."""

    heading: Text | None = None
    """The words over it."""
    text: Text | None = None
    """Each cell's words."""
    align: Align = "left"
    """Where they sit."""
    style: Literal["body", "strong", "muted"] = "body"
    """How they look."""

    def idle_keys(self) -> Iterator[Idle]:
        """The keys that need another."""
        yield from super().idle_keys()
        has_words = self.text or self.icon
        yield Idle("colour", has_words or self.boxes or self.track, "with `text`, `icon`, `boxes` or `track`")
        yield Idle("style", has_words, "with `text` or `icon`")
