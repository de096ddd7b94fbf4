"""The blocks that sheets, strips and cards are made of."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from aidgen.files.validation import Model
from aidgen.formulas.formula import Each, Formula, Names, Text
from aidgen.rules.schema.cells import Align, ArcsSpec, ColumnSpec, TileSpec
from aidgen.rules.schema.common import Idle, RefersTo, Repeated
from aidgen.rules.schema.displays import LogKeys
from aidgen.rules.schema.places import PlaceFormula
from aidgen.rules.schema.track_names import TrackNames

Millimetres = Annotated[float, Field(gt=0, le=1000)]


class BlockSpec(Repeated):
    """The keys that every block has."""

    parent: str | None = Field(None, alias="in")
    """The row, column or diagram that holds it. Without one, it stands on the piece itself."""
    at: PlaceFormula | None = None
    """In a diagram: its place, as `[left, top, width, height]` in percent, or a formula that gives that."""
    title: Text | None = None
    """A heading over it."""
    note: Text | None = None
    """Small words beside the heading."""
    width: Millimetres | None = None
    """Its width in millimetres. In a row, blocks without one share what is left."""
    optional: bool = False
    """It gives way, the last first, before boxes shrink or the sheet grows. For what cards also carry."""

    HOLDS_BLOCKS: ClassVar[bool] = False
    MEMBER_KEYS: ClassVar[tuple[str, ...]] = ()  # The keys that are worked out once for each of `members`,
    MEMBER_NAMES: ClassVar[tuple[str, ...]] = ()  # and the names that those keys see beside the usual ones.

    def members(self, scope: Names) -> Sequence[tuple[Any, ...]]:
        """The values of `MEMBER_NAMES` for each thing that the block draws, such as each level."""
        return ()

    def member_names(self, member: tuple[Any, ...]) -> dict[str, Any]:
        """One member's values by name."""
        return dict(zip(self.MEMBER_NAMES, member, strict=False))

    def idle_in(self, holder: Model | None) -> Iterator[Idle]:
        """The keys that need a certain kind of holder."""
        has_places = isinstance(holder, DiagramBlock) and holder.has_places
        yield Idle("at", has_places, "directly `in` a diagram that has a `picture` or a `height`")


def reads_level(text: Text | None) -> bool:
    """Whether a track block's label or caption is about each level."""
    return text is not None and any(name == "level" for name, *_ in text.references)


class RowBlock(BlockSpec):
    """Its blocks side by side, or one under another where that is too narrow."""

    type: Literal["row"]

    HOLDS_BLOCKS = True


class ColumnBlock(BlockSpec):
    """Its blocks one under another."""

    type: Literal["column"]

    HOLDS_BLOCKS = True


class DiagramBlock(BlockSpec):
    """Its blocks at places on a picture. With no `picture` or `height`, they are the rows of a hull."""

    type: Literal["diagram"]
    picture: Text | None = None
    """A picture in or under this file's folder. An SVG stays sharp."""
    height: Millimetres | None = None
    """In millimetres; less where room is short, more if its blocks need it. By default, 120 or more."""
    bow: Literal["pointed", "blunt", "flat"] = "pointed"
    """The shape of a hull's front."""
    engines: Formula | None = None
    """How many nozzles a hull's stern has, of which 12 at most are drawn; 2 by default."""
    colour: Text | None = None
    """The colour of a hull's tip. By default, that of the ship's side."""
    grows: bool = False
    """A hull takes spare height: it is drawn larger, and symbols in its first row taper to the bow."""

    HOLDS_BLOCKS = True

    @property
    def has_places(self) -> bool:
        """Whether its blocks stand at places, and not in a hull."""
        return bool(self.picture or self.height)

    def idle_keys(self) -> Iterator[Idle]:
        """The keys that only a hull has."""
        for key in ("bow", "engines", "colour", "grows"):
            yield Idle(key, not self.has_places, "on a hull, which has no `picture` or `height`")


class HeaderBlock(BlockSpec):
    """The ship's tag in its side's colour, and its name."""

    type: Literal["header"]
    subtitle: Text | None = None
    """The line under the name."""
    style: Literal["large", "normal", "line"] = "normal"
    """How big it is. `line` suits a strip."""
    picture: Formula | None = None
    """Whether it shows the ship at its right, as it does by default in a game that has `picture`."""


class TextBlock(BlockSpec):
    """Paragraphs, one a line. It vanishes when there are none."""

    type: Literal["text"]
    text: Text
    """The words."""
    style: Literal["body", "small", "heading", "bullets", "steps", "panel"] = "body"
    """`bullets` and `steps` make a list of the lines, and `panel` puts them on a tint."""
    align: Align = "left"
    """Where the lines sit."""


class TilesBlock(BlockSpec):
    """Equal tiles side by side, in as many rows as they need."""

    type: Literal["tiles"]
    tiles: dict[str, TileSpec]
    """The tiles."""
    style: Literal["stats", "bands", "figures", "parts", "items", "symbols"] = "stats"
    """`stats` are tinted, `bands` sit under a colour bar, `figures` are small, `parts` have boxes under their
    words. `items` lie on one line: a large box with the icon in it, then the words, then any arcs.
    `symbols` are centred outlines round the icon and value, in a ring of any arcs, over the label and note.
    With a `track` of one box, the outline is that box. Plain `boxes` stand under their words."""
    least_width: Millimetres | None = None
    """Tiles are no narrower than this, and as many as fit make a row."""


class TableBlock(BlockSpec):
    """A row for each item of a list. Columns with nothing in them are left out."""

    type: Literal["table"]
    rows: Each
    """The items, as in `rows: weapon in weapons`."""
    columns: dict[str, ColumnSpec]
    """The columns."""
    ruled: bool = False
    """Draws a line under each row."""


class TrackBlock(BlockSpec):
    """The boxes of one or more tracks, with any damage already marked."""

    type: Literal["track"]
    track: Annotated[TrackNames, RefersTo("track")]
    """The track or a list of them. `armour` is all of that track's repeats, and `armour['head']` one."""
    style: Literal["levels", "lines", "groups", "rows", "badges", "compact", "columns"] = "levels"
    """`levels`: side by side with their effects. `lines`: the same, after the track's name. `groups`: a
    block of boxes a level. `rows`: a row a level. `badges`: the same as one solid block, with each label on
    its level's colour. `compact`: boxes alone. `columns`: a grid, with each track as a column.
    See [tracks on paper](#tracks-on-paper) for number tracks and those with no levels."""
    label: Text | None = None
    """The label of each level, using `level` and `track`, or of a track drawn whole. By default, its name."""
    caption: Text | None = None
    """Small words with each label; in `lines`, under the track's name."""

    MEMBER_KEYS = ("label", "caption")
    MEMBER_NAMES = ("track", "level")

    def idle_keys(self) -> Iterator[Idle]:
        """Some styles have no place for words about each level."""
        is_whole = self.style in ("compact", "columns")
        needs = "in this `style` if it does not use `level`"
        yield Idle("label", not (is_whole and reads_level(self.label)), needs)
        yield Idle("caption", not ((is_whole or self.style == "lines") and reads_level(self.caption)), needs)

    def tracks(self, scope: Names) -> list[Any]:
        """The ship's tracks that it shows, in its own order."""
        return [track for name in self.track for track in scope["tracks"].named(name, scope)]

    def members(self, scope: Names) -> Sequence[tuple[Any, ...]]:
        """Each level of each track."""
        return [(track, level) for track in self.tracks(scope) for level in track.levels]


class GridBlock(BlockSpec):
    """A map of a grid stat, cropped to the lanes in use, with each part's track. It fills spare room."""

    type: Literal["grid"]
    grid: Annotated[str, RefersTo("grid stat")]
    """The stat."""
    caption: Text | None = None
    """Small words on a part's tile, using `part`."""
    hull: bool = False
    """Draws a ship's hull round the parts, bow up, with its tip in the side's colour."""

    MEMBER_KEYS = ("caption",)
    MEMBER_NAMES = ("part",)

    def members(self, scope: Names) -> Sequence[tuple[Any, ...]]:
        """Each part, lost ones too."""
        grid = scope[self.grid]
        return [(part,) for part in (*grid, *grid.lost)]


class ArcsBlock(BlockSpec):
    """A base seen from above, divided into arcs to write in."""

    type: Literal["arcs"]
    arcs: ArcsSpec
    """The arcs."""
    icon: Text | None = None
    """The icon at the centre."""
    picture: bool = False
    """Puts the ship's picture at the centre, if it has one, in place of the icon."""


class LinesBlock(BlockSpec):
    """Ruled lines to write on."""

    type: Literal["lines"]
    count: Formula | None = None
    """How many, with any that are filled in. Without a count, they fill whatever room is spare."""
    text: Text | None = None
    """What is already written on the first lines."""
    rows: Each | None = None
    """Writes `text` once for each item of a list, as in `rows: pilot in pilots`."""

    def idle_keys(self) -> Iterator[Idle]:
        """The keys that need another."""
        yield Idle("rows", self.text, "with `text`")


class LogBlock(LogKeys, BlockSpec):
    """Numbered columns of cells to write in, such as each turn's orders."""

    type: Literal["log"]


class ImageBlock(BlockSpec):
    """A picture or a large icon. With neither named, the ship's own `image`, if it has one."""

    type: Literal["image"]
    file: Text | None = None
    """A picture in or under this file's folder."""
    icon: Text | None = None
    """An icon's name."""
    height: Millimetres = 20
    """Its height in millimetres. A picture may be less, to fit the width, and an icon more, in spare room."""
    drawn: bool = False
    """Shows the ship's drawn picture where it has no `image` of its own."""

    def idle_keys(self) -> Iterator[Idle]:
        """It shows one thing."""
        yield Idle("file", not self.icon, "without `icon`")
        yield Idle("drawn", not (self.icon or self.file), "without `icon` or `file`")


AnyBlock = Annotated[
    RowBlock
    | ColumnBlock
    | DiagramBlock
    | HeaderBlock
    | TextBlock
    | TilesBlock
    | TableBlock
    | TrackBlock
    | GridBlock
    | ArcsBlock
    | LinesBlock
    | LogBlock
    | ImageBlock,
    Field(discriminator="type"),
]
