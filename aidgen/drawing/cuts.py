"""The paths that cut out a page's pieces, with no line cut twice."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from aidgen.drawing.shapes import Bounds, Outline, Point, polygon, polyline

_SAME = 0.005  # Edges that are nearer than this, in millimetres, are one.
_Edge = tuple[Point, Point]


def cuts_round(rectangles: Sequence[Bounds]) -> list[Outline]:
    """A straight line wherever rectangles touch, and then a closed outline round each block of them.

    In that order a laser cuts inside a block while the block is still held by its sheet.
    """
    edges = _edges(_aligned(rectangles))
    walked = set(edges)
    shared = [(start, end) for start, end in edges if (end, start) in walked and start < end]
    outer = [(start, end) for start, end in edges if (end, start) not in walked]
    return [*_straight_lines(shared), *(polygon(*_corners(loop[:-1])) for loop in _chained(outer))]


def _straight_lines(edges: Sequence[_Edge]) -> list[Outline]:
    """Edges that run on from one another, as one line each: the level ones, and then the upright."""
    level = sorted((start, end) for start, end in edges if start[1] == end[1])
    upright = sorted((start, end) for start, end in edges if start[0] == end[0])
    return [polyline(run[0], run[-1]) for run in (*_chained(level), *_chained(upright))]


def _aligned(rectangles: Sequence[Bounds]) -> list[Bounds]:
    """With one figure for all that differ only by rounding."""
    xs = _levelled(x for box in rectangles for x in box[::2])
    ys = _levelled(y for box in rectangles for y in box[1::2])
    return [(xs[left], ys[top], xs[right], ys[bottom]) for left, top, right, bottom in rectangles]


def _levelled(numbers: Iterable[float]) -> dict[float, float]:
    levels: dict[float, float] = {}
    level = None
    for number in sorted(numbers):
        if level is None or number - level > _SAME:
            level = number
        levels[number] = level
    return levels


def _edges(rectangles: Sequence[Bounds]) -> list[_Edge]:
    """Clockwise round each, in steps that stop at every corner on the way. A shared step goes both ways."""
    xs_at: defaultdict[float, set[float]] = defaultdict(set)
    ys_at: defaultdict[float, set[float]] = defaultdict(set)
    for left, top, right, bottom in rectangles:
        for x, y in ((left, top), (right, top), (right, bottom), (left, bottom)):
            xs_at[y].add(x)
            ys_at[x].add(y)
    edges: list[_Edge] = []
    for left, top, right, bottom in rectangles:
        points = [(x, top) for x in _stops(xs_at[top], left, right)]
        points += [(right, y) for y in _stops(ys_at[right], top, bottom)]
        points += [(x, bottom) for x in _stops(xs_at[bottom], right, left)]
        points += [(left, y) for y in _stops(ys_at[left], bottom, top)]
        edges += pairwise([*points, points[0]])
    return edges


def _stops(known: Iterable[float], start: float, end: float) -> list[float]:
    """Those that are passed on the way from the start, up to but not including the end."""
    passed = [stop for stop in known if min(start, end) <= stop <= max(start, end) and stop != end]
    return sorted(passed, reverse=end < start)


def _chained(edges: Sequence[_Edge]) -> Iterator[list[Point]]:
    """The edges joined end to start, until each chain comes back to its first point or has no way on."""
    onward: defaultdict[Point, list[Point]] = defaultdict(list)
    for start, end in edges:
        onward[start].append(end)
    for start, _ in edges:
        chain = [start]
        while onward[chain[-1]]:
            chain.append(onward[chain[-1]].pop(0))
            if chain[-1] == start:
                break
        if len(chain) > 1:
            yield chain


def _corners(loop: list[Point]) -> Iterator[Point]:
    """The points at which a loop of level and upright lines turns."""
    for index, point in enumerate(loop):
        before, after = loop[index - 1], loop[(index + 1) % len(loop)]
        if before[0] != after[0] and before[1] != after[1]:
            yield point
