"""Print options: the command line's, over those under `print:` in the fleet file, over the defaults."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, PrivateAttr, WithJsonSchema

from aidgen.files import sizes
from aidgen.files.located_data import Map, located
from aidgen.files.scalars import fold, switch
from aidgen.files.validation import Mismatch, Model, validated
from aidgen.problems import COMMAND_LINE, Place

AidName = Literal["sheets", "tracks", "cards", "tokens"]
Backs = Literal["none", "long-edge", "short-edge", "fold"]
Output = Literal["pdf", "svg", "png", "cut", "tts", "shop"]
CARD_BLEED, TOKEN_BLEED = 3.0, 1.0
_TEXT = WithJsonSchema({"type": ["string", "number", "boolean", "array"]})


def _word(value: Any) -> Any:
    return fold(value).replace("_", "-") if isinstance(value, str) else value


def _words(value: Any) -> Any:
    items = value.split(",") if isinstance(value, str) else value
    return [_word(item) for item in items] if isinstance(items, list) else items


def _bleed(value: Any) -> tuple[float, float]:
    if (on := switch(str(value))) is not None:
        return (CARD_BLEED, TOKEN_BLEED) if on else (0, 0)
    if not 0 <= (width := sizes.length(str(value))) <= 10:
        raise Mismatch(f"{value!r} is out of range", "give a bleed from 0 to 10 mm")
    return width, min(width, TOKEN_BLEED)


def read_offset(value: Any) -> tuple[float, float]:
    """Millimetres to the right and down, written as `1.5,-0.5`."""
    parts = value if isinstance(value, list) else re.split(r"[,;]", str(value))
    if len(parts) != 2:
        raise Mismatch(f"{value!r} is not an offset", "give millimetres right and down, such as 1.5,-0.5")
    right, down = (sizes.length(str(part).replace("−", "-")) for part in parts)
    if max(abs(right), abs(down)) > 6:
        raise Mismatch(f"{value!r} is out of range", "a printer's offset is at most 6 mm each way")
    return right, down


Word = BeforeValidator(_word)
WordList = BeforeValidator(_words)


class PrintOptions(Model):
    paper: Annotated[sizes.Size, BeforeValidator(lambda v: sizes.size(str(v), sizes.PAPERS, 100)), _TEXT] = (
        210,
        297,
    )
    """`a4`, `letter`, `legal`, `a3`, `a5`, or a size with units, such as `200x250mm`."""
    only: Annotated[tuple[AidName, ...], WordList, _TEXT] = Field(
        ("sheets", "tracks", "cards", "tokens"), min_length=1
    )
    """Some of `sheets`, `tracks`, `cards` and `tokens`."""
    format: Annotated[tuple[Output, ...], WordList, _TEXT] = Field(("pdf",), min_length=1)
    """Some of `pdf`, `svg`, `png`, `cut` (outlines), `tts` (a deck image) and `shop` (a PNG a card face)."""
    theme: str = "default"
    """A built-in theme's name, or a theme file."""
    template: str | None = None
    """An HTML template that draws the sheets."""
    sheet_size: Annotated[str, BeforeValidator(lambda v: sizes.sheet_size(str(v)))] | None = None
    """`index`, `quarter`, `half`, `page` or a size, for every sheet. What does not fit continues."""
    card_size: Annotated[
        sizes.Size, BeforeValidator(lambda v: sizes.size(str(v), sizes.CARDS, 40)), _TEXT
    ] = (63.5, 88.9)
    """`poker`, `bridge`, `mini`, `tarot`, `index`, or a size with units."""
    token_size: (
        Annotated[float, Field(ge=10, le=80), BeforeValidator(lambda v: sizes.length(str(v))), _TEXT] | None
    ) = None
    """The width of every marker, such as `25.4mm`."""
    chip_size: (
        Annotated[float, Field(ge=10, le=80), BeforeValidator(lambda v: sizes.length(str(v))), _TEXT] | None
    ) = None
    """The width of the chips that lie under a model's base."""
    token_shape: Annotated[Literal["round", "square", "hex"], Word] | None = None
    """`round`, `square` or `hex`, for every token."""
    bleed: Annotated[tuple[float, float], BeforeValidator(_bleed), _TEXT] = (0, 0)
    """`true` for 3 mm on cards and 1 mm on tokens, or the cards' bleed as a length."""
    crop_marks: bool = True
    """Marks in line with the straight cuts, where the margin leaves room."""
    copies: int = Field(1, ge=1, le=1000)
    """How many of every piece."""
    blank: int = Field(0, ge=0, le=1000)
    """How many blank sheets to add, to fill in by hand."""
    backs: Annotated[Backs, Word] = "none"
    """`long-edge`, `short-edge` or `fold` gives cards and tokens backs."""
    offset: Annotated[tuple[float, float], BeforeValidator(read_offset), _TEXT] | None = None
    """Moves the backs, in millimetres right and down. By default, what `aidgen calibrate` saved."""
    fillable: bool = False
    """Makes the boxes on sheets and strips tickable in a PDF viewer."""
    dpi: int = Field(300, ge=36, le=1200)
    """The resolution of `png` pages."""

    _given: Map = PrivateAttr(default_factory=lambda: Map(COMMAND_LINE))

    @property
    def paper_name(self) -> str:
        named = (name.capitalize() for name, size in sizes.PAPERS.items() if size == self.paper)
        return next(named, f"{self.paper[0]:g} × {self.paper[1]:g} mm")

    def place(self, key: str) -> Place:
        """Where an option was set. A path in it is relative to that file."""
        return self._given.at(key)

    @classmethod
    def of(cls, in_file: Map | None = None, options: Mapping[str, Any] | None = None) -> Self:
        given = Map(COMMAND_LINE)
        for source in (in_file or Map(COMMAND_LINE), located(dict(options or {}), COMMAND_LINE)):
            for key, value in source.items():
                if value is not None:
                    given.put(fold(key), value, source.at(key))
        settings = validated(cls, given)
        settings._given = given
        return settings
