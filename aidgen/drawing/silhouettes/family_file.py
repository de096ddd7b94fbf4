"""The shape of a family of ship pictures, as a theme or the built-in file writes it."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from aidgen.drawing.silhouettes.notation import ranges_in, runs_in
from aidgen.files.mismatch_words import Mismatch
from aidgen.files.validation import Model

MOST_PARTS = 12
MOST_CHOICES = 12
MOST_REPEATS = 8
MOST_STRIPES = 6
Tone = Literal["dark", "mid", "light", "side"]


def _shapes(text: str) -> str:
    for run in runs_in(text):
        is_circle = any(point.radius for point in run)
        if is_circle and len(run) > 1:
            raise Mismatch("a circle is a shape by itself", "put `|` between it and the other points")
        if not is_circle and len({point[:2] for point in run}) < 3:
            raise Mismatch("a shape needs three points or more", "add points, or write a circle as `0,30r8`")
        if run[0].pulls:
            raise Mismatch("a shape cannot start with a `~` point", "start it at a corner")
    return text


def _lines(text: str) -> str:
    for run in runs_in(text):
        if len(run) < 2 or run[0].pulls or run[-1].pulls or any(point.radius for point in run):
            raise Mismatch("a line runs from one plain point to another", "write it as in `4,20 4,60`")
    return text


def _places(text: str) -> str:
    if any(point.pulls or point.radius for run in runs_in(text) for point in run):
        raise Mismatch("only plain points belong here", "write them as in `0,30 8,50`")
    return text


def _rows(text: str) -> str:
    for run in runs_in(_places(text)):
        if len(run) != 2 or run[0].y != run[1].y or run[0].x >= run[1].x:
            raise Mismatch("a row of engines is two level points, the inner first", "write `0,92 10,92`")
    return text


def _stripes(text: str) -> str:
    if len(ranges_in(text)) > MOST_STRIPES:
        raise Mismatch(f"this has more than {MOST_STRIPES} stripes", "remove some")
    return text


Shapes = Annotated[str, AfterValidator(_shapes)]
Lines = Annotated[str, AfterValidator(_lines)]
Repeats = Annotated[int, Field(ge=1, le=MOST_REPEATS)]
Beam = Annotated[float, Field(ge=0.3, le=1.5)]


class PartChoice(Model):
    """One way to draw a part of a ship. Only the starboard half is written; `{}` leaves the part out."""

    hull: Shapes = ""
    """Its shapes, with `|` between them: points as `across,along`, `~` for a curve, `0,30r8` for a circle."""
    tone: Tone = "dark"
    """The shade of those shapes. `side` is the side's colour."""
    stripes: Annotated[str, AfterValidator(_stripes)] = ""
    """Bands of the side's colour across the hull, as `10-14 80-83`."""
    deck: Shapes = ""
    """Plates on the hull, in a shade that stands out from it."""
    marks: Shapes = ""
    """Shapes in the side's colour, over the deck."""
    lines: Lines = ""
    """Seams, which a small picture leaves out."""
    lights: Lines = ""
    """Rows of windows, for large pictures of all but the smallest ships."""
    guns: Annotated[str, AfterValidator(_places)] = ""
    """Places for turrets, in the order in which they fill. One off the centre line holds a pair."""
    engines: Annotated[str, AfterValidator(_rows)] = ""
    """Edges from which engines hang, as `0,92 10,92`. One off the centre line is a pair."""
    repeat: tuple[Repeats, Repeats] = (1, 1)
    """How many copies share the hull's length, on the smallest ship and on the largest."""
    gap: float = Field(0, ge=0, le=50)
    """Space after each copy, which shrinks with the copies."""
    only: Literal["port", "starboard"] | None = None
    """Draws the shapes and lines on this side alone."""
    least_size: float = Field(0, ge=0, le=1)
    """Smaller ships never have this choice."""
    most_size: float = Field(1, ge=0, le=1)
    """Larger ships never have this choice."""

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if self.least_size > self.most_size:
            raise Mismatch("`least_size` is more than `most_size`, so no ship has this", "swap them")
        if (self.stripes or self.repeat != (1, 1)) and not runs_in(self.hull):
            raise Mismatch("`stripes` and `repeat` need a hull", "add `hull: ...`")
        if self.only and (self.guns or self.engines):
            raise Mismatch("guns and engines go on both sides", "move them to a part without `only`")
        return self


Choices = Annotated[tuple[PartChoice, ...], Field(min_length=1, max_length=MOST_CHOICES)]


def _always_a_hull(parts: dict[str, Choices]) -> dict[str, Choices]:
    for choices in parts.values():
        any_size = any(choice.least_size == 0 and choice.most_size == 1 for choice in choices)
        if any_size and all(runs_in(choice.hull) for choice in choices):
            return parts
    hint = "give one part a `hull` in every choice, and one of those no `least_size` or `most_size`"
    raise Mismatch("some ships of this family would have no hull", hint)


class ShipFamily(Model):
    """The look that one navy's ships share."""

    parts: Annotated[dict[str, Choices], Field(max_length=MOST_PARTS), AfterValidator(_always_a_hull)]
    """The choices for each part, under any name, from the lowest part up. A class takes one of each."""
    beam: tuple[Beam, Beam] = (0.62, 1.05)
    """Multiplies the widths of the smallest ship, and of the largest."""
    variety: float = Field(1, ge=0, le=1)
    """How much the proportions differ between classes. With 0 they are as written."""
    sweep: float = Field(0.4, ge=0, le=2)
    """How far stripes slope aft for each step outwards."""
    turret: Literal["round", "square", "thorn"] = "round"
    """The shape of the guns."""

    def __hash__(self) -> int:
        """Pictures are cached by family, and pydantic's own hash refuses a dictionary."""
        return hash((*self.parts, self.beam))
