"""A diagram of blocks at places on a picture."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import combinations
from typing import NamedTuple

from typing_extensions import override

from aidgen.aids.blocks.base import Block
from aidgen.aids.blocks.clusters import Captioned, Cluster, on_white, snug
from aidgen.aids.blocks.column import kept
from aidgen.aids.blocks.natural_size import cropped
from aidgen.aids.blocks.picture_tones import is_pale
from aidgen.drawing.arranging import centred_stack
from aidgen.drawing.artwork import picture_at
from aidgen.drawing.colours import WHITE
from aidgen.drawing.items import DrawnPath, Group, Item, NoRoom, Placed
from aidgen.drawing.shapes import Bounds, rectangle
from aidgen.drawing.style import Style
from aidgen.drawing.typeset import phrase
from aidgen.files.pictures import Picture
from aidgen.files.sizes import Size
from aidgen.problems import InputError, Problem, refusal
from aidgen.rules.schema.places import DiagramPlace

USUAL_HEIGHT = 120
TALLEST = 215  # It grows no further, so that it still shares a page with a header.
GROWTH = 1.08
MOST_ABOVE = 7  # Spare height lowers it this far, towards the middle of its room.
CLEARANCE = 0.25  # On each side of a block, so that those in touching places do not touch.
PLATE = 0.7  # How far a white plate stands out round its block.

_Spots = list[tuple[DiagramPlace, Group]]


class PlacedBlock(NamedTuple):
    """A block, and the place that it must keep within."""

    block: Block
    spot: DiagramPlace


@dataclass(eq=False)
class PlacesDiagram(Block):
    """Blocks that do not fit their places shrink; then the picture grows; and at last they go under it."""

    picture: Picture | None
    height: float | None
    placed: Sequence[PlacedBlock]
    others: Sequence[Block]  # Those without a place, which stand under the picture.

    @property
    @override
    def first_words(self) -> str:
        return self.picture.path.name if self.picture else "a diagram"

    @property
    @override
    def grows(self) -> bool:
        return True

    @override
    def draw(self, width: float, style: Style, height: float | None) -> Group:
        if height is None:
            return self._tightest(width, style)
        drawn = self._grown(width, style, height)
        above = min(MOST_ABOVE, max(0, height - drawn.height) / 2)
        return Group(width, above + drawn.height, [Placed(drawn, 0, above)])

    def _grown(self, width: float, style: Style, height: float) -> Group:
        """A picture with no `height` of its own takes what is spare, as far as its width allows."""
        drawn = self.laid(width, style)
        if self.height is None and height > drawn.height + 1:
            usual = USUAL_HEIGHT * min(1, style.scale)
            taller = min(TALLEST, usual + height - drawn.height) / min(1, style.scale)
            with suppress(NoRoom):
                grown = replace(self, height=taller).laid(width, style)
                return grown if drawn.height <= grown.height <= height + 0.001 else drawn
        return drawn

    def _tightest(self, width: float, style: Style) -> Group:
        wanted = kept([each.block for each in self.placed], style)
        placed = [each for each in self.placed if each.block in wanted]
        for size, inner in self._ways(width, style):
            spots = _all_within(placed, size, inner)
            if spots is not None:
                return self._drawn(spots, self.others, size, width, style)
        return self._with_pointers(placed, width, inner, style)

    def _with_pointers(self, placed: list[PlacedBlock], width: float, inner: Style, style: Style) -> Group:
        """Each block that cannot fit its place goes under the picture, and leaves a number there."""
        sizes = self._sizes(width, style)
        misfit = next((each.block for each in placed if not _within(each, sizes[-1], inner)), None)
        if not style.breaks:
            raise NoRoom((misfit and misfit.first_words) or self.first_words)
        size = sizes[0] if misfit else sizes[-1]
        spots: _Spots = []
        moved: list[Block] = []
        for each in placed:
            drawn = _within(each, size, inner)
            if drawn is None:
                moved.append(Captioned(each.block, f"({len(moved) + 1})"))
                drawn = _pointer(len(moved), each.spot, size, inner)
            spots.append((each.spot, drawn))
        collision = _collision(spots, size)
        if collision:
            raise overlap_error(*collision)
        return self._drawn(spots, [*moved, *self.others], size, width, style)

    def _sizes(self, width: float, style: Style) -> list[Size]:
        """The size that was asked for, or less on a crowded sheet, and then ever larger ones."""
        shape = self.picture.width / self.picture.height if self.picture else None
        most = min(width / shape, max(TALLEST, self.height or 0)) if shape else max(TALLEST, self.height or 0)
        heights = [min(most, (self.height or USUAL_HEIGHT) * min(1, style.scale))]
        while heights[-1] < most:
            heights.append(min(most, heights[-1] * GROWTH + 1))
        return [(height * shape if shape else width, height) for height in heights]

    def _ways(self, width: float, style: Style) -> Iterator[tuple[Size, Style]]:
        """Each size and style to try, the best first. All of a diagram's boxes are of one size."""
        sizes, least = self._sizes(width, style), style.theme.sizes.least_box
        styles = [
            style.tighter(scale, style.dropped, max(least, style.box() * share))
            for scale, share in ((1, 1), (1, 0.9), (0.92, 0.8), (0.84, 0.73), (0.84, 0))
        ]
        yield from ((size, inner) for size in sizes for inner in styles[:3])
        yield from ((sizes[-1], inner) for inner in styles[3:])

    def _drawn(self, spots: _Spots, others: Sequence[Block], size: Size, width: float, style: Style) -> Group:
        shown = self.picture and style.theme.printable(self.picture)
        items: list[Item] = [Placed(picture_at(shown, *size))] if shown else []
        inks = [_ink(spot, drawn, size) for spot, drawn in spots]
        items += [_plate(ink, size) for ink in inks if self.picture and not is_pale(self.picture, ink, size)]
        items += [Placed(on_white(drawn), *ink[:2]) for (_, drawn), ink in zip(spots, inks, strict=True)]
        under = Cluster(others, is_row=True).laid(width, style)
        return centred_stack([Group(*size, items), under], style.gap, width)


def overlap_error(earlier: DiagramPlace, later: DiagramPlace) -> InputError:
    """The error for two places whose blocks cannot be kept apart."""
    hint = "move one; to share a place, put both blocks in a `column` that has the `at`"
    message = f"the place {later} overlaps {earlier}"
    return InputError(
        Problem(later.written_at, "places-overlap", message, hint, form_hint="move one of them")
    )


def _ink(spot: DiagramPlace, drawn: Group, size: Size) -> Bounds:
    """Where a drawing lies, in the middle of its place."""
    left, top, right, bottom = spot.on(size)
    x, y = (left + right - drawn.width) / 2, (top + bottom - drawn.height) / 2
    return x, y, x + drawn.width, y + drawn.height


def _collision(spots: _Spots, size: Size) -> tuple[DiagramPlace, DiagramPlace] | None:
    inks = [(spot, _ink(spot, drawn, size)) for spot, drawn in spots if drawn.height]
    for (earlier, a), (later, b) in combinations(inks, 2):
        if max(a[0] - b[2], b[0] - a[2], a[1] - b[3], b[1] - a[3]) < CLEARANCE:
            return earlier, later
    return None


def _plate(ink: Bounds, size: Size) -> DrawnPath:
    """White behind a block that the picture would hide."""
    left, top = max(0, ink[0] - PLATE), max(0, ink[1] - PLATE)
    right, bottom = min(size[0], ink[2] + PLATE), min(size[1], ink[3] + PLATE)
    return DrawnPath(rectangle(left, top, right - left, bottom - top, PLATE), WHITE)


def _room(spot: DiagramPlace, size: Size) -> Size:
    left, top, right, bottom = spot.on(size)
    return right - left - 2 * CLEARANCE, bottom - top - 2 * CLEARANCE


def _within(placed: PlacedBlock, size: Size, style: Style) -> Group | None:
    """The block drawn within its place, if it can be."""
    width, height = _room(placed.spot, size)
    try:
        drawn = snug(placed.block, width, style) if width >= 1 else None
    except NoRoom:
        return None
    return drawn if drawn and drawn.height <= height else None


def _all_within(placed: Sequence[PlacedBlock], size: Size, style: Style) -> _Spots | None:
    """Every block drawn in its place and clear of the others, if they can be."""
    spots: _Spots = []
    for each in placed:
        drawn = _within(each, size, style)
        if drawn is None:
            return None
        spots.append((each.spot, drawn))
    return None if _collision(spots, size) else spots


def _pointer(number: int, spot: DiagramPlace, size: Size, style: Style) -> Group:
    """What stands in the place of a block that has gone under the picture."""
    drawn, (width, height) = cropped(phrase(f"({number})", style.caption)), _room(spot, size)
    if drawn.width > width or drawn.height > height:
        message = f"this place is {max(0, width):.1f} × {max(0, height):.1f} mm, too small to hold anything"
        raise refusal(spot.written_at, "does-not-fit", message, "enlarge it, or the diagram's `height`")
    return drawn
