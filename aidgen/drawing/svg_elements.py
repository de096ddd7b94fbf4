"""Paths of the display list as SVG's text."""

from aidgen.drawing.caches import drawing_cache
from aidgen.drawing.items import DrawnPath
from aidgen.drawing.shapes import Outline


@drawing_cache(16384)
def svg_number(number: float) -> str:
    """To four places, with no needless zeros."""
    return f"{number:.4f}".rstrip("0").rstrip(".")


def svg_opening(size: str) -> str:
    """The start tag, with these attributes. Sharp corners are cut off at the same limit as in a PDF."""
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size} stroke-miterlimit="10">'


def path_data(shape: Outline) -> str:
    """The value of a `d` attribute."""
    commands = []
    for kind, *numbers in shape.segments:
        if kind == "R":
            x, y, width, height, back = map(svg_number, (*numbers, -numbers[2]))
            commands.append(f"M{x} {y}h{width}v{height}h{back}Z")
        else:
            commands.append(kind + " ".join(map(svg_number, numbers)))
    return "".join(commands)


@drawing_cache(4096)
def path_element(path: DrawnPath) -> str:
    """A <path> that paints it."""
    look = f'fill="{path.fill or "none"}"'
    if path.even_odd:
        look += ' fill-rule="evenodd"'
    if path.opacity < 1:
        look += f' fill-opacity="{path.opacity}" stroke-opacity="{path.opacity}"'
    if path.stroke:
        look += f' stroke="{path.stroke}" stroke-width="{svg_number(path.weight)}"'
        look += ' stroke-linecap="round" stroke-linejoin="round"' if path.rounded else ""
        look += f' stroke-dasharray="{" ".join(map(svg_number, path.dash))}"' if path.dash else ""
    return f'<path d="{path_data(path.outline)}" {look}/>'
