"""Icons, one millimetre square, in the colour of the text around them."""

import json
from collections.abc import Callable, Collection
from functools import cache, lru_cache

from aidgen.drawing.artwork import on_canvas, paths_in, pixels_of, repainted
from aidgen.drawing.colours import as_rgb, grey_of
from aidgen.drawing.items import DrawnPath, Group, Image
from aidgen.drawing.shapes import Outline
from aidgen.files import builtin
from aidgen.files.bitmaps import Rgb, main_colours, recoloured
from aidgen.files.pictures import Picture

ICON_PIXELS = 600  # For an icon that cannot be paths. That is 500 dpi at the largest, on a card.
# Generated from the SVG files in icons/, since reading those would take a twentieth of an everyday build.
# Each line is an icon's name, a space, and its `DrawnPath`s as JSON.
ICON_PATHS = builtin.TEMPLATES / "icon-paths.txt"


@cache
def _written() -> dict[str, str]:
    return dict(line.split(" ") for line in ICON_PATHS.read_text(encoding="utf-8").splitlines())


def built_in_icons() -> list[str]:
    """Their names."""
    return list(_written())


def built_in_icon(name: str, text_colour: str) -> Group:
    """These are plain paths, and so need none of the care that a user's get."""
    return Group(1, 1, repainted(built_in_paths(name), lambda _: as_rgb(text_colour)))


@cache
def built_in_paths(name: str) -> list[DrawnPath]:
    """One icon's paths, in black."""
    paths = []
    for (segments, bounds), fill, stroke, weight, dash, *others in json.loads(_written()[name]):
        outline = Outline(tuple(map(tuple, segments)), tuple(bounds))
        paths.append(DrawnPath(outline, fill, stroke, weight, tuple(dash), *others))
    return paths


@lru_cache(maxsize=256)
def own_icon(picture: Picture, text_colour: str, line_only: bool) -> Group:
    """A theme's icon, from any kind of picture."""
    ink = as_rgb(text_colour)
    paths = paths_in(picture)
    if paths is not None:
        used = {as_rgb(colour) for path in paths for colour in (path.fill, path.stroke) if colour}
        return on_canvas(repainted(paths, _inking(used, ink, line_only)), picture)
    bitmap = pixels_of(picture, ICON_PIXELS)._replace(photograph=False)
    inked = recoloured(bitmap, _inking(main_colours(bitmap), ink, line_only))
    return Group(1, 1, [Image(*picture.room_in_square, picture.with_pixels(inked))])


def _inking(used: Collection[Rgb], ink: Rgb, line_only: bool) -> Callable[[Rgb], Rgb]:
    """What becomes of each colour of an icon that uses these, in text of this colour."""
    marks = [colour for colour in used if not _is_white(colour)]
    if not marks:  # It was drawn for a dark screen, and would not show on paper.
        return lambda _: ink
    # In white text its black turns white, so its white must turn black or the two would be one blank.
    negative = _is_white(ink) and any(map(_is_black, used))

    def inked(own: Rgb) -> Rgb:
        if _is_black(own) or (line_only and len(marks) == 1 and not _is_white(own)):
            return ink
        if negative and _is_grey(own):
            return 255 - own[0], 255 - own[1], 255 - own[2]
        return grey_of(own) if line_only else own

    return inked


def _is_black(colour: Rgb) -> bool:
    """Drawing programs often write a near black, such as #231F20."""
    return max(colour) <= 0x33


def _is_white(colour: Rgb) -> bool:
    return min(colour) >= 0xDD and _is_grey(colour)


def _is_grey(colour: Rgb) -> bool:
    return max(colour) - min(colour) <= 0x18
