"""Cut lines and crop marks."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain

from aidgen.drawing.items import HAIRLINE, DrawnPath, Group, Item, Placed
from aidgen.drawing.shapes import Bounds, Outline, cut_line, joined, polyline, union
from aidgen.drawing.theme import Theme
from aidgen.files.print_lengths import TOKEN_BLEED
from aidgen.paper.packing import Spot

LONGEST_MARK, SHORTEST_MARK, MARK_GAP = 4, 1, 0.2
_SLACK = 0.01
Cut = tuple[int, float]  # An upright cut (0) at this x, or a level one (1) at this y.
Extent = tuple[float, float]


@lru_cache(maxsize=256)
def _hairline(shape: str, width: float, height: float, theme: Theme) -> Group:
    return Group(width, height, [DrawnPath(cut_line(shape, width, height), None, theme.muted, HAIRLINE)])


def cutting_guides(spots: Sequence[Spot], room: Bounds, theme: Theme, crop_marks: bool) -> list[Item]:
    """A hairline round each piece, but for cards with bleed whose crop marks show all four cuts."""
    marks = _crop_marks(spots, room) if crop_marks else {}
    items: list[Item] = []
    for spot in spots:
        piece, x, y = spot
        if piece.cut and not _marks_suffice(spot, marks):
            items.append(Placed(_hairline(piece.shape, piece.front.width, piece.front.height, theme), x, y))
    lines = [line for ends in marks.values() for line in ends]
    return [*items, DrawnPath(joined(lines), None, theme.ink, HAIRLINE)] if lines else items


def _marks_suffice(spot: Spot, marks: dict[Cut, list[Outline]]) -> bool:
    """Whether this is a card with bleed that has a mark at both ends of each of its cuts."""
    if spot.piece.shape != "square" or spot.piece.bleed <= TOKEN_BLEED:
        return False
    return all(len(marks.get(cut, ())) == 2 for cut in _cuts(spot))


def _cuts(spot: Spot) -> list[Cut]:
    """The left, top, right and bottom."""
    piece, x, y = spot
    edges = (x, y, x + piece.front.width, y + piece.front.height)
    return [(side % 2, round(at, 3)) for side, at in enumerate(edges)]


def _crop_marks(spots: Sequence[Spot], room: Bounds) -> dict[Cut, list[Outline]]:
    """Marks at the ends of each cut that runs right across the page without harming another piece."""
    squares = [spot for spot in spots if spot.piece.cut and spot.piece.shape == "square"]
    if not squares:
        return {}
    cuts = dict.fromkeys(chain.from_iterable(map(_cuts, squares)))
    block, extents = union(spot.taken for spot in spots), _extents(spots)
    return {
        (way, at): list(_ends(way, at, block, room)) for way, at in cuts if not _crosses(at, extents[way])
    }


def _extents(spots: Sequence[Spot]) -> tuple[set[Extent], set[Extent]]:
    """Where pieces start and end, across the page and down it."""
    across, down = set[Extent](), set[Extent]()
    for (_, left), (_, top), (_, right), (_, bottom) in map(_cuts, spots):
        across.add((left, right))
        down.add((top, bottom))
    return across, down


def _crosses(at: float, extents: set[Extent]) -> bool:
    return any(start + _SLACK < at < end - _SLACK for start, end in extents)


def _ends(way: int, at: float, block: Bounds, room: Bounds) -> Iterator[Outline]:
    """A mark at each end of one cut, from the block of pieces outwards, where there is room."""
    for side, outward in ((1 - way, -1), (3 - way, 1)):
        start = block[side] + outward * MARK_GAP
        length = min(LONGEST_MARK, (room[side] - start) * outward)
        if length >= SHORTEST_MARK:
            yield polyline(*((end, at) if way else (at, end) for end in (start, start + outward * length)))
