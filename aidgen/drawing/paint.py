"""Colour on a shape, or the pattern that stands for it in a theme of lines alone."""

from aidgen.drawing.caches import drawing_cache
from aidgen.drawing.colours import WHITE
from aidgen.drawing.items import DrawnPath, Group, Item, Placed
from aidgen.drawing.shapes import Bounds, Outline, circle, joined, polyline
from aidgen.drawing.theme import Theme

PITCH = 1.1
_LINE = 0.12
_SLOPES = {
    "rising": ("rising",),
    "falling": ("falling",),
    "crossed": ("rising", "falling"),
    "upright": ("upright",),
    "level": ("level",),
    "grid": ("upright", "level"),
    "dense": ("rising", "falling", "upright", "level"),
}


def swatch(shape: Outline, colour: str, theme: Theme) -> list[Item]:
    """A shape in a named colour, with no text on it."""
    if not theme.line_only:
        return [DrawnPath(shape, theme.colour(colour))]
    return [*_patterned(shape, colour, theme, PITCH), DrawnPath(shape, None, theme.ink, _LINE)]


def _patterned(shape: Outline, colour: str, theme: Theme, pitch: float) -> list[Item]:
    pattern = theme.pattern(colour)
    return [Placed(_hatched(shape, pattern, theme.ink, pitch))] if pattern != "none" else []


def ground(shape: Outline, clear: Outline, colour: str, theme: Theme) -> list[Item]:
    """A coloured shape for text to stand on. A pattern keeps out of `clear`, where the text is."""
    painted = swatch(shape, colour, theme)
    return [*painted, DrawnPath(clear, WHITE, theme.ink, _LINE)] if theme.line_only else painted


def rimmed(shape: Outline, clear: Outline, colour: str, theme: Theme) -> list[Item]:
    """A ground whose edge is cut, so that it needs no outline, and whose pattern is as light as will show."""
    if not theme.line_only:
        return swatch(shape, colour, theme)
    return [*_patterned(shape, colour, theme, 1.6 * PITCH), DrawnPath(clear, WHITE)]


def tinted(shape: Outline, theme: Theme) -> DrawnPath:
    """A pale panel, or only its edge in a theme of lines alone."""
    return DrawnPath(shape, None, theme.rule, _LINE) if theme.line_only else DrawnPath(shape, theme.tint)


@drawing_cache(4096)
def rule(x: float, y: float, right: float, colour: str, weight: float = 0.2) -> DrawnPath:
    """A level line."""
    return DrawnPath(polyline((x, y), (right, y)), None, colour, weight)


def icon(
    name: str, x: float, y: float, side: float, theme: Theme, colour: str = "", turn: float = 0
) -> Placed:
    """An icon with its middle at a point."""
    return theme.icon(name, colour or theme.ink).centred(x, y, turn, side)


def square_icon(name: str, side: float, theme: Theme, colour: str) -> Group:
    """An icon, in a group just as large as it is."""
    return Group(side, side, [icon(name, side / 2, side / 2, side, theme, colour)])


@drawing_cache(1024)
def _hatched(shape: Outline, pattern: str, ink: str, pitch: float) -> Group:
    left, top, right, bottom = shape.bounds
    if pattern == "dots":
        rows = [_steps(left + pitch * (row % 2) / 2, right + pitch, pitch) for row in range(2)]
        ys = _steps(top + 0.4, bottom + pitch, pitch * 0.7)
        mark = DrawnPath(joined([circle(x, y, 0.12) for row, y in enumerate(ys) for x in rows[row % 2]]), ink)
    else:
        lines = [line for slope in _SLOPES[pattern] for line in _lines(slope, shape.bounds, pitch)]
        mark = DrawnPath(joined(lines), None, ink, _LINE)
    return Group(right, bottom, [mark], clip=shape)


def _steps(start: float, stop: float, step: float) -> list[float]:
    return [start + index * step for index in range(int((stop - start) / step) + 1)]


def _lines(slope: str, bounds: Bounds, pitch: float) -> list[Outline]:
    left, top, right, bottom = bounds
    if slope == "level":
        return [polyline((left, y), (right, y)) for y in _steps(top + pitch / 2, bottom + pitch, pitch * 0.7)]
    lean = {"upright": 0, "rising": bottom - top, "falling": top - bottom}[slope]
    starts = _steps(left - max(lean, 0), right - min(lean, 0), pitch * (1.2 if lean else 0.8))
    return [polyline((x, bottom), (x + lean, top)) for x in starts]
