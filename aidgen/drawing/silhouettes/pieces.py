"""A choice's geometry, mirrored and repeated. It is worked out once, for every ship that has the choice."""

from collections.abc import Iterable, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from aidgen.drawing.caches import drawing_cache
from aidgen.drawing.shapes import Point, Segment, circle, on_curve, polygon
from aidgen.drawing.silhouettes.family_file import PartChoice, Tone
from aidgen.drawing.silhouettes.notation import WrittenPoint, ranges_in, runs_in

Figure = tuple[Segment, ...]
_CURVE_STEPS = (0.25, 0.5, 0.75, 1)


class EngineRow(NamedTuple):
    """An edge from which engines hang."""

    inner: float
    outer: float
    y: float


class HullPiece(NamedTuple):
    """One choice, in the units in which it was written."""

    tone: Tone
    hull: list[Figure]  # Painted one by one, so that each hides the edges under it.
    stripes: Figure
    deck: Figure
    marks: Figure
    lines: Figure
    lights: Figure
    guns: list[Point]
    engines: list[EngineRow]
    extremes: list[Point]  # However the piece is stretched, a box that holds these holds all of it.


@drawing_cache(1024)
def piece_of(choice: PartChoice, copies: int, sweep: float) -> HullPiece:
    """The choice, with this many copies along its length."""
    hull = [_on_its_sides(run, choice.only, closed=True) for run in runs_in(choice.hull)]
    figures = [
        *hull,
        _stripes(choice, sweep),
        _figure(choice.deck, choice.only, closed=True),
        _figure(choice.marks, choice.only, closed=True),
        _figure(choice.lines, choice.only, closed=False),
        _figure(choice.lights, choice.only, closed=False),
    ]
    if copies > 1:
        ys = [y for _, y in _flattened(chain(*hull))]
        figures = [_repeated(figure, copies, min(ys), max(ys) + choice.gap) for figure in figures]
    *hull, stripes, deck, marks, lines, lights = figures
    guns = [(point.x, point.y) for run in runs_in(choice.guns) for point in run]
    engines = [EngineRow(inner.x, outer.x, inner.y) for inner, outer in runs_in(choice.engines)]
    extremes = _extremes(_flattened(chain(*figures)))
    return HullPiece(choice.tone, hull, stripes, deck, marks, lines, lights, guns, engines, extremes)


def _figure(text: str, only: str | None, closed: bool) -> Figure:
    return tuple(segment for run in runs_in(text) for segment in _on_its_sides(run, only, closed))


def _on_its_sides(run: list[WrittenPoint], only: str | None, closed: bool) -> Figure:
    """A shape that starts and ends on the centre line is joined to its mirror image. Any other is a pair."""
    port = [point._replace(x=-point.x) for point in reversed(run)]
    if closed:  # It is reversed so that both wind the same way, but must still start at a corner.
        port = [port[-1], *port[:-1]]
    if only:
        return _traced(port if only == "port" else run, closed)
    if not any(point.x for point in run):
        return _traced(run, closed)
    if closed and run[0].x == run[-1].x == 0:
        return _traced(run + port[2:], closed)
    return _traced(run, closed) + _traced(port, closed)


def _traced(run: Sequence[WrittenPoint], closed: bool) -> Figure:
    first = run[0]
    if first.radius:
        return circle(first.x, first.y, first.radius).segments
    segments: list[Segment] = [("M", first.x, first.y)]
    for point, following in pairwise([*run[1:], first]):
        at = segments[-1][-2:]
        if point.pulls:
            segments.append(_curve(at, point, following))
        elif at != point[:2]:
            segments.append(("L", point.x, point.y))
    return (*segments, ("Z",)) if closed else tuple(segments)


def _curve(start: Sequence[float], pull: WrittenPoint, following: WrittenPoint) -> Segment:
    """A parabola to the following point, or half way to it if that pulls too."""
    x, y = following.x, following.y
    if following.pulls:
        x, y = (x + pull.x) / 2, (y + pull.y) / 2
    first = (start[0] + 2 * pull.x) / 3, (start[1] + 2 * pull.y) / 3
    return "C", *first, (x + 2 * pull.x) / 3, (y + 2 * pull.y) / 3, x, y


def _flattened(figure: Iterable[Segment]) -> list[Point]:
    points: list[Point] = []
    for kind, *numbers in figure:
        if kind == "C":
            xs, ys = (points[-1][0], *numbers[::2]), (points[-1][1], *numbers[1::2])
            points += [(on_curve(xs, step), on_curve(ys, step)) for step in _CURVE_STEPS]
        elif numbers:
            points.append((numbers[0], numbers[1]))
    return points


def _stripes(choice: PartChoice, sweep: float) -> Figure:
    segments: list[Segment] = []
    for run in runs_in(choice.hull):
        half = [point for point in _flattened(_traced(run, closed=True)) if point[0] >= 0]
        inner = min(x for x, _ in half)
        for start, end in ranges_in(choice.stripes):
            band = _beyond(half, start - sweep * inner, sweep, 1)
            band = _beyond(band, end - sweep * inner, sweep, -1)
            if len(set(band)) > 2:
                segments += _on_its_sides(_from_centre_line(band), choice.only, closed=True)
    return tuple(segments)


def _beyond(ring: list[Point], start: float, sweep: float, aft: int) -> list[Point]:
    """The part of a polygon that lies aft of a sloping line, or with -1 ahead of it."""
    kept = []
    for (x1, y1), (x2, y2) in pairwise(ring + ring[:1]):
        depth1, depth2 = aft * (y1 - start - sweep * x1), aft * (y2 - start - sweep * x2)
        if depth1 >= 0:
            kept.append((x1, y1))
        if depth1 * depth2 < 0:
            share = depth1 / (depth1 - depth2)
            kept.append((x1 + (x2 - x1) * share, y1 + (y2 - y1) * share))
    return kept


def _from_centre_line(ring: list[Point]) -> list[WrittenPoint]:
    """The same polygon, starting and ending on the centre line if it has an edge there."""
    start = next((index for index, (x, _) in enumerate(ring) if x == ring[index - 1][0] == 0), 0)
    return [WrittenPoint(x, y) for x, y in ring[start:] + ring[:start]]


def _repeated(figure: Figure, copies: int, top: float, bottom: float) -> Figure:
    """Copies that are squeezed to share the length from `top` to `bottom`."""
    segments = []
    for copy in range(copies):
        for kind, *numbers in figure:
            numbers[1::2] = [top + (y - top + copy * (bottom - top)) / copies for y in numbers[1::2]]
            segments.append((kind, *numbers))
    return tuple(segments)


def _extremes(points: list[Point]) -> list[Point]:
    """The starboard corners of the convex hull round the points and their mirror images."""
    corners: list[Point] = []
    for y, x in sorted({(y, abs(x)) for x, y in points}):
        while len(corners) > 1:
            (x0, y0), (x1, y1) = corners[-2:]
            if (x1 - x0) * (y - y0) > (y1 - y0) * (x - x0):
                break
            corners.pop()
        corners.append((x, y))
    return corners


def closed_through(points: Sequence[Point]) -> Figure:
    """A polygon from its starboard half."""
    return polygon(*points, *((-x, y) for x, y in reversed(points) if x)).segments
