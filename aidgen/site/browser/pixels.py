"""The functions of `files/bitmaps.py` that need Pillow, done by the browser. `pixels.js` has the loops."""

from collections.abc import Callable
from itertools import product

from aidgen import limits
from aidgen.files.bitmaps import BadPicture, Bitmap, Rgb
from aidgen.site.browser.host import BrowserFailed, CannotWait, wait_for

_SAMPLES = range(0, 256, 15)  # Of each channel, for a change of colours.
_LEAST_SHARE = 0.01


def decoded(source: bytes | str, longest_side: int) -> Bitmap:
    """A file's pixels, made no larger than this; or an SVG's text, drawn at this size."""
    try:
        width, height, colours, opacity = wait_for("decoded", source, longest_side, limits.IMAGE_PIXELS)
    except CannotWait as error:
        raise BadPicture("cannot be shown in this browser", "use a newer one, or no pictures") from error
    except BrowserFailed as error:
        if error.args == ("RangeError",):
            message = f"is over the limit of {limits.IMAGE_PIXELS // 10**6} megapixels"
            raise BadPicture(message, "save a smaller copy", "too-large") from error
        raise BadPicture("is not a picture that can be read", "save it as PNG, JPEG or SVG") from error
    return Bitmap(width, height, bytes(colours), bytes(opacity) or None, source[:2] == b"\xff\xd8")


def encoded(bitmap: Bitmap) -> tuple[str, bytes]:
    """A media type, and a file that holds these pixels and nothing else."""
    media_type = "image/jpeg" if bitmap.photograph else "image/png"
    return media_type, bytes(wait_for("encoded", _plain(bitmap), media_type))


def greyed(bitmap: Bitmap) -> Bitmap:
    """As light and as clear as before, with no colour."""
    return bitmap._replace(colours=bytes(wait_for("greyed", bitmap.colours)))


def recoloured(bitmap: Bitmap, change: Callable[[Rgb], Rgb]) -> Bitmap:
    """With every colour changed. The change is sampled, and blended between the samples."""
    table = bytes(level for colour in product(_SAMPLES, _SAMPLES, _SAMPLES) for level in change(colour))
    return bitmap._replace(colours=bytes(wait_for("recoloured", bitmap.colours, table, len(_SAMPLES))))


def main_colours(bitmap: Bitmap) -> set[Rgb]:
    """The colours, roughly, that cover more of the picture than the blurred edges between them do."""
    return {(red, green, blue) for red, green, blue in wait_for("mainColours", _plain(bitmap), _LEAST_SHARE)}


def look_alike(one: Bitmap, other: Bitmap) -> bool:
    """Whether two drawings differ by no more than the smoothing of their edges."""
    return one[:2] == other[:2] and bool(wait_for("lookAlike", _plain(one), _plain(other)))


def _plain(bitmap: Bitmap) -> list[object]:
    return [bitmap.width, bitmap.height, bitmap.colours, bitmap.opacity or b""]
