"""The shape of a theme file."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from aidgen.drawing.silhouettes.family_file import ShipFamily
from aidgen.files.mismatch_words import Mismatch
from aidgen.files.validation import Model, NameList, Plain, Versioned

HEX = re.compile(r"#([0-9A-Fa-f]{3}){1,2}")
Pattern = Literal["none", "dots", "rising", "falling", "crossed", "upright", "level", "grid", "dense"]


def hex_colour(text: str) -> str:
    """A colour as "#RRGGBB" in capitals, from that or "#RGB"."""
    if not HEX.fullmatch(text):
        raise Mismatch(f"{text!r} is not a colour", 'write it in quotes as "#RRGGBB"')
    return (text if len(text) == 7 else "#" + "".join(digit * 2 for digit in text[1:])).upper()


class Fonts(Model):
    """The font file for each role."""

    regular: str
    """The file of the body face: a path, or the name of one of Fira Sans Condensed's."""
    bold: str
    """The file of the bold face."""
    heavy: str
    """The file of the face for names and figures."""
    spare: NameList = ()
    """Font files to try, before the machine's, for characters that those lack."""


class Sizes(Model):
    """Type and box sizes."""

    type_scale: float = Field(ge=0.5, le=3)
    """Multiplies every type size."""
    least_rules: float = Field(ge=7, le=24)
    """The least size of rule text, in points."""
    least_labels: float = Field(ge=6, le=24)
    """The least size of labels, in points."""
    box: float = Field(ge=3, le=15)
    """A pencil box's side, in millimetres."""
    least_box: float = Field(ge=3, le=15)
    """How small a box may get before a sheet continues on another."""
    token_scale: float = Field(ge=0.5, le=3)
    """Multiplies the markers' widths, unless `--token-size` sets them."""


class ThemeFile(Versioned):
    """A theme, with all that it takes from the one that it extends."""

    name: Plain
    """The theme's title."""
    extends: str | None = None
    """The theme that gives whatever this one leaves out; by default, `default`."""
    colours: dict[str, Annotated[str, AfterValidator(hex_colour)]]
    """`ink`, `muted`, `rule` and `tint`, and the named colours that rule files use."""
    sides: NameList = Field(min_length=1)
    """The colours of the first side, the second, and so on."""
    line_only: bool
    """Draws outlines and patterns in place of every colour."""
    patterns: dict[str, Pattern]
    """With `line_only`: the pattern that stands for each colour."""
    fonts: Fonts
    """The faces."""
    sizes: Sizes
    """Type and box sizes."""
    logo: str | None = None
    """A picture for sheets' headers and cards' backs."""
    icons: dict[str, str] = {}
    """Pictures by icon name, best as SVG. They add to the built-in icons, or replace them."""
    pictures: bool = True
    """Draws a picture of each ship, in games that have `picture`. A ship's own `image` prints either way."""
    families: dict[str, ShipFamily] = {}
    """Families of ship pictures by name. They add to the built-in ones, or replace them."""
    side_families: NameList = ()
    """The families of the first side, the second, and so on. Further sides take the others in turn."""
