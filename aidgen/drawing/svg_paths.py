"""The shapes of an SVG as paths of the display list, and whether those are the whole picture."""

import io
import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

import svgelements

from aidgen.drawing.items import DrawnPath
from aidgen.drawing.shapes import Outline, Segment
from aidgen.drawing.svg_elements import path_element, svg_opening
from aidgen.files.bitmaps import decoded, greyed, look_alike
from aidgen.files.pictures import LONGEST_SIDE, Picture

MOST_CHARACTERS = 300_000  # A longer SVG is quicker to print as pixels.
_FINEST_STROKE = 0.1  # Millimetres. PDF viewers thicken a finer one, which darkens a detailed picture.
_Frame = tuple[float, float, float]  # The top left corner of the square round the canvas, and its side.


def paths_of(svg: str, curves_per_turn: int = 8) -> list[DrawnPath]:
    """Its flat-coloured shapes, with the canvas centred in a square of side 1. All else is passed over."""
    picture = svgelements.SVG.parse(io.StringIO(svg), on_error="raise")
    side = max(picture.width, picture.height)
    frame = (picture.width - side) / 2, (picture.height - side) / 2, side
    paths: list[DrawnPath] = []
    for shape in picture.elements():
        if isinstance(shape, svgelements.Shape) and shape.values.get("visibility", "visible") == "visible":
            paths += _painted(shape, tuple(_segments(shape, frame, curves_per_turn)), side)
    return paths


@lru_cache(maxsize=256)
def faithful_paths(picture: Picture, length: float) -> Sequence[DrawnPath] | None:
    """An SVG's paths, if at this length they look just as it does. None if it needs more, such as a mask."""
    if not picture.svg or len(picture.svg) > MOST_CHARACTERS:
        return None
    try:
        paths = paths_of(picture.svg)
    except (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError):
        return None  # svgelements has no error of its own for what it cannot read.
    if any(path.stroke and path.weight * length < _FINEST_STROKE for path in paths):
        return None
    wanted = picture.pixels()
    drawn = decoded(_svg_of(paths, picture), max(wanted.width, wanted.height))
    return paths if look_alike(wanted, greyed(drawn) if picture.grey else drawn) else None


def _svg_of(paths: Sequence[DrawnPath], picture: Picture) -> str:
    """The paths as our own output would have them."""
    view = " ".join(map(str, picture.room_in_square))
    across, down = (round(share * LONGEST_SIDE) for share in picture.room_in_square[2:])
    size = f'width="{across}" height="{down}" viewBox="{view}" preserveAspectRatio="none"'
    elements = "".join(map(path_element, paths))
    return f"{svg_opening(size)}{elements}</svg>"


def _painted(shape: Any, segments: tuple[Segment, ...], side: float) -> Iterator[DrawnPath]:
    """One path; or its fill and then its stroke, if either lets the ground show through."""
    if not segments:
        return
    (fill, fill_opacity), (stroke, stroke_opacity) = _paint(shape, shape.fill), _paint(shape, shape.stroke)
    weight = (shape.implicit_stroke_width or 0) / side
    path = DrawnPath(
        Outline(segments, (0, 0, 1, 1)),
        fill,
        stroke if weight else None,
        weight,
        _dashes(shape, weight),
        rounded="round" in (shape.values.get("stroke-linecap"), shape.values.get("stroke-linejoin")),
        even_odd=shape.values.get("fill-rule") == "evenodd",
    )
    if fill_opacity == stroke_opacity == 1:
        parts = [path]
    else:
        parts = [
            path._replace(stroke=None, opacity=fill_opacity),
            path._replace(fill=None, opacity=stroke_opacity),
        ]
    yield from (part for part in parts if part.fill or part.stroke)


def _paint(shape: Any, colour: Any) -> tuple[str | None, float]:
    if colour is None or not colour.alpha:
        return None, 1
    opacity = min(1, colour.opacity * float(shape.values.get("opacity", 1)))
    return (colour.hexrgb.upper(), round(opacity, 3)) if opacity > 0 else (None, 1)


def _dashes(shape: Any, weight: float) -> tuple[float, ...]:
    """Scaled as the stroke's width was."""
    written = shape.values.get("stroke-dasharray", "none").replace(",", " ").replace("px", "").split()
    if not weight or written == ["none"]:
        return ()
    scale = weight / svgelements.Length(shape.values.get("stroke-width", 1)).value(ppi=96)
    lengths = tuple(float(length) * scale for length in written)
    return lengths if sum(lengths) > 0 and min(lengths) >= 0 else ()


def _without_arcs(shape: Any, curves_per_turn: int) -> Iterator[Any]:
    """Its parts where they lie. A `Path` can do this, but checks its whole self again for each arc."""
    is_moved = not shape.transform.is_identity()
    for written in shape.segments(transformed=False):
        part = written * shape.transform if is_moved else written
        if isinstance(part, svgelements.Arc):
            yield from part.as_cubic_curves(math.ceil(abs(part.sweep) / (math.tau / curves_per_turn)))
        else:
            yield part


def _segments(shape: Any, frame: _Frame, curves_per_turn: int) -> Iterator[Segment]:
    left, top, side = frame

    def at(*points: Any) -> Iterator[float]:
        for point in points:
            yield from ((point.x - left) / side, (point.y - top) / side)

    for part in _without_arcs(shape, curves_per_turn):
        if isinstance(part, svgelements.CubicBezier):
            yield "C", *at(part.control1, part.control2, part.end)
        elif isinstance(part, svgelements.QuadraticBezier):
            controls = (end + (part.control - end) * (2 / 3) for end in (part.start, part.end))
            yield "C", *at(*controls, part.end)
        elif isinstance(part, svgelements.Close):
            yield ("Z",)
        else:
            yield "M" if isinstance(part, svgelements.Move) else "L", *at(part.end)
