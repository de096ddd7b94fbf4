"""Whether words can be read on a part of a picture."""

from functools import lru_cache

from aidgen.drawing.caches import drawing_cache
from aidgen.drawing.colours import grey_of
from aidgen.drawing.shapes import Bounds
from aidgen.files.bitmaps import Bitmap, decoded
from aidgen.files.pictures import Picture
from aidgen.files.sizes import Size

_SAMPLED = 200  # The side in pixels at which a picture is looked at.
_PALE = 170  # Words can be read on any grey as light as this.


@lru_cache(maxsize=16)
def _sampled(picture: Picture) -> Bitmap:
    return decoded(picture.data, _SAMPLED)


@drawing_cache(1024)
def is_pale(picture: Picture, area: Bounds, size: Size) -> bool:
    """Whether all but a stray line or two of this part of the picture is light."""
    bitmap = _sampled(picture)
    across, down = bitmap.width / size[0], bitmap.height / size[1]
    columns = range(int(area[0] * across), min(bitmap.width, int(area[2] * across) + 1))
    rows = range(int(area[1] * down), min(bitmap.height, int(area[3] * down) + 1))
    dark = sum(_lightness(bitmap, row * bitmap.width + column) < _PALE for row in rows for column in columns)
    return dark <= len(rows) * len(columns) * 0.04


def _lightness(bitmap: Bitmap, pixel: int) -> float:
    red, green, blue = bitmap.colours[3 * pixel : 3 * pixel + 3]
    opacity = bitmap.opacity[pixel] / 255 if bitmap.opacity else 1
    return 255 - (255 - grey_of((red, green, blue))[0]) * opacity
