"""Cut lines and crop marks."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from aidgen.drawing.items import HAIRLINE, DrawnPath, Group, Item, Placed
from aidgen.drawing.shapes import Bounds, Outline, cut_line, joined, polyline, union
from aidgen.drawing.theme import Theme
from aidgen.paper.packing import Spot
from aidgen.print_options import TOKEN_BLEED

LONGEST_MARK, SHORTEST_MARK, MARK_GAP = 4, 1, 0.2
_SLACK = 0.01
Cut = tuple[int, float]  # An upright cut (0) at this x, or a level one (1) at this y.


@lru_cache(maxsize=256)
def _hairline(shape: str, width: float, height: float, theme: Theme) -> Group:
    return Group(width, height, [DrawnPath(cut_line(shape, width, height), None, theme.muted, HAIRLINE)])


def cutting_guides(spots: Sequence[Spot], room: Bounds, theme: Theme, crop_marks: bool) -> list[Item]:
    """A hairline round each piece, but for cards with bleed whose crop marks show all four cuts."""
    marks = _crop_marks(spots, room) if crop_marks else {}
    items: list[Item] = []
    for spot in spots:
        piece, x, y = spot
        marked = piece.bleed > TOKEN_BLEED and all(len(marks.get(cut, ())) == 2 for cut in _cuts(spot))
        if piece.cut and not (marked and piece.shape == "square"):
            items.append(Placed(_hairline(piece.shape, piece.front.width, piece.front.height, theme), x, y))
    lines = [line for ends in marks.values() for line in ends]
    return [*items, DrawnPath(joined(lines), None, theme.ink, HAIRLINE)] if lines else items


def _cuts(spot: Spot) -> list[Cut]:
    piece, x, y = spot
    edges = (x, y, x + piece.front.width, y + piece.front.height)
    return [(side % 2, round(at, 3)) for side, at in enumerate(edges)]


def _crop_marks(spots: Sequence[Spot], room: Bounds) -> dict[Cut, list[Outline]]:
    """Marks at the ends of each cut that runs right across the page without harming another piece."""
    cuts = dict.fromkeys(
        cut for spot in spots if spot.piece.cut and spot.piece.shape == "square" for cut in _cuts(spot)
    )
    if not cuts:
        return {}
    block = union(spot.taken for spot in spots)
    spans = {(way, each[way][1], each[way + 2][1]) for each in map(_cuts, spots) for way in (0, 1)}
    return {
        (way, at): list(_ends(way, at, block, room))
        for way, at in cuts
        if not any(way == its and start + _SLACK < at < end - _SLACK for its, start, end in spans)
    }


def _ends(way: int, at: float, block: Bounds, room: Bounds) -> Iterator[Outline]:
    for side, outward in ((1 - way, -1), (3 - way, 1)):
        start = block[side] + outward * MARK_GAP
        if (length := min(LONGEST_MARK, (room[side] - start) * outward)) >= SHORTEST_MARK:
            yield polyline(*((end, at) if way else (at, end) for end in (start, start + outward * length)))
