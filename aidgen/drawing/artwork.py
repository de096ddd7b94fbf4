"""A picture in the display list: as paths where those show all of it, and otherwise as pixels."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from aidgen.drawing.colours import as_hex, as_rgb, grey_of
from aidgen.drawing.items import DrawnPath, Group, Image, Undrawable
from aidgen.drawing.shapes import rectangle
from aidgen.files.bitmaps import BadPicture, Bitmap, Rgb, decoded, greyed
from aidgen.files.pictures import LONGEST_SIDE, Picture

_PIXELS_PER_MM = 600 / 25.4
_SIDES = (300, 600, 1200, LONGEST_SIDE)  # Few, so that one drawing serves many sizes.
_SMALL, _LARGE = 40, 80  # Likewise, the lengths in millimetres at which its lines are judged.


def picture_at(picture: Picture, width: float, height: float) -> Group:
    """The picture at a size that keeps its shape."""
    if not picture.svg:
        return Group(width, height, [Image(0, 0, width, height, picture)])
    longest = max(width, height)
    if square := _as_paths(picture, _LARGE if longest >= _LARGE else _SMALL):
        return Group(width, height, [square.centred(width / 2, height / 2, scale=longest)])
    side = next((side for side in _SIDES if side >= longest * _PIXELS_PER_MM), LONGEST_SIDE)
    return Group(width, height, [Image(0, 0, width, height, _as_pixels(picture, side))])


def paths_in(picture: Picture, length: float = _SMALL) -> Sequence[DrawnPath] | None:
    """The picture as paths in a square of side 1, if they can show it at this length."""
    if not picture.svg:
        return None
    from aidgen.drawing.svg_paths import faithful_paths

    return faithful_paths(picture, length)


def pixels_of(picture: Picture, longest_side: int) -> Bitmap:
    """An SVG drawn at this size, or another picture made no larger. Raises `Undrawable`."""
    try:
        return decoded(picture.svg or picture.data, longest_side)
    except BadPicture as error:  # An SVG that could be drawn small may still fail when large.
        raise Undrawable(f"{picture.path.name} {error}", error.hint, error.code) from error


def on_canvas(paths: Iterable[DrawnPath], picture: Picture) -> Group:
    """A square of side 1, in which nothing shows outside the picture's canvas."""
    return Group(1, 1, paths, clip=rectangle(*picture.room_in_square))


def repainted(paths: Iterable[DrawnPath], change: Callable[[Rgb], Rgb]) -> list[DrawnPath]:
    """The paths with every colour changed."""

    def changed(colour: str | None) -> str | None:
        return colour and as_hex(change(as_rgb(colour)))

    return [path._replace(fill=changed(path.fill), stroke=changed(path.stroke)) for path in paths]


@lru_cache(maxsize=256)
def _as_paths(picture: Picture, length: float) -> Group | None:
    paths = paths_in(picture, length)
    if paths is None:
        return None
    return on_canvas(repainted(paths, grey_of) if picture.grey else paths, picture)


@lru_cache(maxsize=64)
def _as_pixels(picture: Picture, side: int) -> Picture:
    bitmap = pixels_of(picture, side)
    return picture.with_pixels(greyed(bitmap) if picture.grey else bitmap)


def picture_within(picture: Picture, width: float, height: float) -> Group:
    """The picture, as large as fits this room."""
    scale = min(width / picture.width, height / picture.height)
    return picture_at(picture, picture.width * scale, picture.height * scale)
