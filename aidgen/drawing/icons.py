"""SVG icons as groups of paths. Black takes the colour of the text around it."""

import io
from functools import lru_cache
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import ParseError

from aidgen.drawing.colours import WHITE
from aidgen.drawing.items import DrawnPath, Group
from aidgen.drawing.shapes import Outline, Segment, union
from aidgen.files.workspace import Workspace
from aidgen.problems import Place, refusal

LARGEST = 200_000  # Bytes.
_NOT_SHAPES = {
    "use",
    "image",
    "text",
    "linearGradient",
    "radialGradient",
    "pattern",
    "mask",
    "filter",
    "clipPath",
}


def read_icon(workspace: Workspace, file: Path, named_at: Place, colour: str, one_colour: bool) -> Group:
    """The icon, one millimetre square."""
    data = workspace.read_bytes(file, named_at)
    try:
        paths = _paths(data)
    except (
        ParseError,
        ArithmeticError,
        AttributeError,
        LookupError,
        RecursionError,
        TypeError,
        ValueError,
    ) as error:
        hint = "save it as a plain SVG of paths and shapes in flat colours"
        raise refusal(
            named_at, "bad-icon", f"{file.name} cannot be used as an icon: {error}", hint
        ) from error

    def inked(own: str | None) -> str | None:
        return colour if own == "#000000" or (one_colour and own not in (None, WHITE)) else own

    return Group(1, 1, (path._replace(fill=inked(path.fill), stroke=inked(path.stroke)) for path in paths))


@lru_cache(maxsize=256)
def _paths(data: bytes) -> list[DrawnPath]:
    import svgelements
    from defusedxml.ElementTree import fromstring

    if len(data) > LARGEST:
        raise ValueError(f"it is over the limit of {LARGEST // 1000} kB")
    if others := _NOT_SHAPES.intersection(
        element.tag.rpartition("}")[2] for element in fromstring(data).iter()
    ):
        raise ValueError(f"it has <{min(others)}> in it")
    picture = svgelements.SVG.parse(io.BytesIO(data), on_error="raise")
    shapes = [
        shape
        for shape in picture.elements()
        if isinstance(shape, svgelements.Shape) and len(shape.segments())
    ]
    if not shapes:
        raise ValueError("it has no shapes")
    framed = picture.viewbox is not None
    left, top, right, bottom = (
        (0, 0, picture.width, picture.height) if framed else union(s.bbox() for s in shapes)
    )
    side = max(right - left, bottom - top)
    corner = (left + right - side) / 2, (top + bottom - side) / 2
    return [_path(shape, svgelements.Path(shape), corner, side) for shape in shapes]


def _path(shape: Any, drawn: Any, corner: tuple[float, float], side: float) -> DrawnPath:
    def at(*points: Any) -> list[float]:
        return [
            (number - start) / side for point in points for number, start in zip(point, corner, strict=True)
        ]

    drawn.reify()
    drawn.approximate_arcs_with_cubics(0.25)
    segments: list[Segment] = []
    for part in drawn:
        kind = type(part).__name__
        if kind == "CubicBezier":
            segments.append(("C", *at(part.control1, part.control2, part.end)))
        elif kind == "QuadraticBezier":
            controls = (end + (part.control - end) * (2 / 3) for end in (part.start, part.end))
            segments.append(("C", *at(*controls, part.end)))
        else:
            segments.append(("Z",) if kind == "Close" else (kind[0], *at(part.end)))
    fill, stroke = (
        paint.hexrgb.upper() if paint and paint.alpha else None for paint in (shape.fill, shape.stroke)
    )
    within = Outline(tuple(segments), (0, 0, 1, 1))
    even_odd = shape.values.get("fill-rule") == "evenodd"
    return DrawnPath(within, fill, stroke, (shape.stroke_width or 1) / side, rounded=True, even_odd=even_odd)
