"""Cut lines and crop marks."""

from collections.abc import Sequence
from functools import lru_cache

from aidgen.drawing.items import HAIRLINE, Group, Item, Path, Place
from aidgen.drawing.shapes import Bounds, cut_line, joined, polyline, union
from aidgen.drawing.theme import Theme
from aidgen.paper.packing import Spot

LONGEST_MARK, SHORTEST_MARK, MARK_GAP = 4, 1, 0.4


def taken(spot: Spot) -> Bounds:
    """The room that a piece takes, with its bleed."""
    face, out = spot.piece.front, spot.piece.bleed
    return spot.x - out, spot.y - out, spot.x + face.width + out, spot.y + face.height + out


@lru_cache(maxsize=256)
def _hairline(shape: str, width: float, height: float, theme: Theme) -> Group:
    return Group(width, height, [Path(cut_line(shape, width, height), None, theme.muted, HAIRLINE)])


def cut_lines(spots: Sequence[Spot], theme: Theme, marked: bool) -> list[Item]:
    """A hairline round each piece, but for cards with bleed, whose crop marks say where to cut."""
    return [
        Place(_hairline(piece.shape, piece.front.width, piece.front.height, theme), x, y)
        for piece, x, y in spots
        if piece.cut and not (marked and piece.bleed > 1 and piece.shape == "square")
    ]


def crop_marks(spots: Sequence[Spot], room: Bounds, theme: Theme) -> tuple[list[Item], bool]:
    """Marks round the block of pieces, in line with its straight cuts, and whether both ways have some."""
    straight = [spot for spot in spots if spot.piece.cut and spot.piece.shape == "square"]
    if not straight:
        return [], False
    block = union(map(taken, spots))
    marks, ways = {}, set()
    for side in range(4):  # Left, top, right, bottom.
        outward = 1 if side > 1 else -1
        start = block[side] + outward * MARK_GAP
        length = min(LONGEST_MARK, (room[side] - start) * outward)
        for spot in straight if length >= SHORTEST_MARK else ():
            if abs(taken(spot)[side] - block[side]) < 0.01:
                face, ends = spot.piece.front, (start, start + outward * length)
                ways.add(side % 2)
                for cut in (spot.x, spot.x + face.width) if side % 2 else (spot.y, spot.y + face.height):
                    marks[side, round(cut, 2)] = polyline(
                        *((cut, end) if side % 2 else (end, cut) for end in ends)
                    )
    return ([Path(joined(list(marks.values())), None, theme.ink, HAIRLINE)] if marks else []), len(ways) == 2
