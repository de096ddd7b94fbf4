"""Packing pieces onto pages in shelves, so that every cut runs straight through."""

from collections import deque
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from aidgen.aids.piece import Piece
from aidgen.drawing.shapes import Bounds, cut_line
from aidgen.files.sizes import Size

_SLACK = 0.001


class Spot(NamedTuple):
    """Where one piece lies on its page."""

    piece: Piece
    x: float  # The top left corner of the piece as cut.
    y: float

    @property
    def taken(self) -> Bounds:
        """The room that the piece takes, with its bleed."""
        face, (wide, tall) = self.piece.front, _overhang(self.piece.shape, self.piece.bleed)
        return self.x - wide, self.y - tall, self.x + face.width + wide, self.y + face.height + tall


@lru_cache(maxsize=64)
def _overhang(shape: str, bleed: float) -> Size:
    """How far the bleed reaches to the side and above. At a hexagon's points that is more than its width."""
    cut, bled = (cut_line(shape, 10, 10, grown).bounds for grown in (0, bleed))
    return cut[0] - bled[0], cut[1] - bled[1]


class _Kind(NamedTuple):
    """Pieces that take the same room, bleed included."""

    width: float
    height: float
    gap: float


def pack(pieces: Sequence[Piece], room: Size) -> list[list[Spot]] | None:
    """Each page's pieces, as near their given order as leaves no hole. None if one is too large."""
    queues: dict[_Kind, deque[tuple[int, Piece]]] = {}
    for index, piece in enumerate(pieces):
        wide, tall = _overhang(piece.shape, piece.bleed)
        kind = _Kind(piece.front.width + 2 * wide, piece.front.height + 2 * tall, piece.gap)
        queues.setdefault(kind, deque()).append((index, piece))
    if any(kind.width > room[0] + _SLACK or kind.height > room[1] + _SLACK for kind in queues):
        return None
    pages: list[list[Spot]] = []
    while queues:
        pages.append([])
        _fill(queues, pages[-1], 0, 0, *room)
    return pages


def _fill(
    queues: dict[_Kind, deque[tuple[int, Piece]]],
    page: list[Spot],
    left: float,
    top: float,
    right: float,
    bottom: float,
    beside: _Kind | None = None,
    above: _Kind | None = None,
) -> None:
    """Fills a shelf with the earliest kind that fits, its end with smaller pieces, and then the next."""
    while True:
        fitting = [
            kind
            for kind in queues
            if left + _between(beside, kind) + kind.width <= right + _SLACK
            and top + _between(above, kind) + kind.height <= bottom + _SLACK
        ]
        if not fitting:
            return
        kind = min(fitting, key=lambda kind: queues[kind][0][0])
        queue, x = queues[kind], left + _between(beside, kind)
        y = top + _between(above, kind)
        while queue and x + kind.width <= right + _SLACK:
            _, piece = queue.popleft()
            wide, tall = _overhang(piece.shape, piece.bleed)
            page.append(Spot(piece, x + wide, y + tall))
            x += kind.width + kind.gap
        if not queue:
            del queues[kind]
        shelf = len(page)
        _fill(queues, page, x - kind.gap, top, right, y + kind.height, kind, above)
        top = y + kind.height
        above = kind._replace(gap=max([kind.gap, *(spot.piece.gap for spot in page[shelf:])]))


def _between(one: _Kind | None, other: _Kind) -> float:
    return max(one.gap, other.gap) if one else 0
