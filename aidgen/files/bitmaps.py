"""Pictures as pixels. `decoded` is the one function that reads a picture's file."""

import base64
import io
import warnings
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from aidgen import limits
from aidgen.problems import UnplacedError

if TYPE_CHECKING:
    from PIL.Image import Image

Rgb = tuple[int, int, int]
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF", "AVIF")
_PROFILE_MODES = {"RGB ": "RGB", "CMYK": "CMYK", "GRAY": "L"}
_LEAST_SHARE = 0.01


class BadPicture(UnplacedError):
    """Why a picture cannot be used, worded to follow its file's name."""

    code = "bad-image"


class Bitmap(NamedTuple):
    """Upright rows of pixels in sRGB."""

    width: int
    height: int
    colours: bytes  # Red, green and blue for each pixel.
    opacity: bytes | None  # One byte for each pixel, or None if nothing shows through.
    photograph: bool = False  # It was a JPEG, and so may be one again.


def decoded(source: bytes | str, longest_side: int) -> Bitmap:
    """A file's pixels, made no larger than this; or the text that `plain_svg` gave, drawn at this size."""
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"):  # Of damaged metadata, and of a size that we check.
            data = _drawn(source, longest_side) if isinstance(source, str) else source
            return _bitmap(Image.open(io.BytesIO(data), formats=_FORMATS), longest_side)
    except (Image.DecompressionBombError, OverflowError) as error:
        message = f"is over the limit of {limits.IMAGE_PIXELS // 10**6} megapixels"
        raise BadPicture(message, "save a smaller copy", "too-large") from error
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise BadPicture("is not a picture that can be read", "save it as PNG, JPEG or SVG") from error


def _drawn(svg: str, longest_side: int) -> bytes:
    from resvg_py import svg_to_bytes

    try:
        return svg_to_bytes(svg, width=longest_side, height=longest_side, dpi=96, skip_system_fonts=True)
    except BaseException as error:
        if type(error).__name__ != "PanicException":  # Rust's is no Exception, and cannot be imported.
            raise
        raise BadPicture("has a filter or a shape that cannot be drawn", "save it as PNG") from error


def _bitmap(image: "Image", longest_side: int) -> Bitmap:
    from PIL import ImageOps

    if image.width * image.height > limits.IMAGE_PIXELS:
        raise OverflowError
    photograph, profile = image.format in ("JPEG", "MPO"), image.info.get("icc_profile")
    image.draft(None, (longest_side, longest_side))  # A large JPEG is quicker to read at half or a quarter.
    ImageOps.exif_transpose(image, in_place=True)
    image = _in_eight_bits(image)
    if image.mode != "CMYK":  # Before any shrinking, which blurs a palette and a colour that means clear.
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.thumbnail((longest_side, longest_side))
    colours = _in_srgb(image, profile) if profile else image.convert("RGB")
    if image.mode != "RGBA" or image.getchannel("A").getextrema() == (255, 255):
        return Bitmap(*image.size, colours.tobytes(), None, photograph)
    opacity = image.getchannel("A")
    colours.paste(_spread(colours, opacity), mask=opacity.point(lambda level: 0 if level else 255))
    return Bitmap(*image.size, colours.tobytes(), opacity.tobytes())


def _spread(colours: "Image", opacity: "Image") -> "Image":
    """What is to lie under clear pixels: the nearest colour that shows, or else white.

    A PDF viewer blends those into the edge, and what was rubbed out must not travel with the picture.
    """
    from PIL import Image, ImageFilter

    weighted = Image.merge("RGBA", (*colours.split(), opacity)).convert("RGBa")
    spread = weighted.filter(ImageFilter.BoxBlur(1)).convert("RGBA")
    spread.paste("white", mask=spread.getchannel("A").point(lambda level: 0 if level else 255))
    return spread.convert("RGB")


def _in_eight_bits(image: "Image") -> "Image":
    """Pillow scales 16-bit colour as it reads, but would clip 16-bit grey to white."""
    if not image.mode.startswith("I"):
        return image
    deep, clear = image.convert("I"), image.info.get("transparency")
    grey = deep.point([level >> 8 for level in range(1 << 16)], "L")
    grey.info = {}
    if clear is not None:
        grey.putalpha(deep.point([0 if level == clear else 255 for level in range(1 << 16)], "L"))
    return grey


def _in_srgb(image: "Image", profile: bytes) -> "Image":
    """Like a browser, it ignores a profile that is damaged or is for another kind of picture."""
    from PIL import ImageCms

    try:
        own = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        mode = _PROFILE_MODES.get(own.profile.xcolor_space)
        if mode and (mode == "CMYK") == (image.mode == "CMYK"):
            transform = ImageCms.buildTransform(own, ImageCms.createProfile("sRGB"), mode, "RGB")
            return transform.apply(image.convert(mode))
    except (OSError, ImageCms.PyCMSError):
        pass
    return image.convert("RGB")


def _image(bitmap: Bitmap) -> "Image":
    from PIL import Image

    size = bitmap.width, bitmap.height
    image = Image.frombytes("RGB", size, bitmap.colours)
    if bitmap.opacity:
        image.putalpha(Image.frombytes("L", size, bitmap.opacity))
    return image


def encoded(bitmap: Bitmap) -> tuple[str, bytes]:
    """A media type, and a file that holds these pixels and nothing else."""
    kind, file = "jpeg" if bitmap.photograph else "png", io.BytesIO()
    _image(bitmap).save(file, kind, quality=90, compress_level=3)
    return f"image/{kind}", file.getvalue()


def data_url(media_type: str, data: bytes) -> str:
    """An address that holds the file's content."""
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"


def greyed(bitmap: Bitmap) -> Bitmap:
    """As light and as clear as before, with no colour."""
    return bitmap._replace(colours=_image(bitmap).convert("L").convert("RGB").tobytes())


def recoloured(bitmap: Bitmap, change: Callable[[Rgb], Rgb]) -> Bitmap:
    """With every colour changed. The change is sampled, and blended between the samples."""
    from PIL.ImageFilter import Color3DLUT

    def sample(red: float, green: float, blue: float) -> tuple[float, ...]:
        changed = change((round(red * 255), round(green * 255), round(blue * 255)))
        return tuple(channel / 255 for channel in changed)

    changed = _image(bitmap._replace(opacity=None)).filter(Color3DLUT.generate(18, sample))
    return bitmap._replace(colours=changed.tobytes())


def main_colours(bitmap: Bitmap) -> set[Rgb]:
    """The colours, roughly, that cover more of the picture than the blurred edges between them do."""
    rough = _image(bitmap).convert("RGBA").point(lambda level: round(level / 17) * 17)
    counted: list[tuple[int, tuple[int, ...]]] = rough.getcolors(16**4)  # type: ignore[assignment]
    shown = [(count * pixel[3], (pixel[0], pixel[1], pixel[2])) for count, pixel in counted]
    whole = sum(share for share, _ in shown)
    return {colour for share, colour in shown if share > whole * _LEAST_SHARE}


def look_alike(one: Bitmap, other: Bitmap) -> bool:
    """Whether two drawings differ by no more than the smoothing of their edges."""
    from PIL import ImageChops, ImageFilter

    if one[:2] != other[:2]:
        return False
    weighted = (_image(each).convert("RGBA").convert("RGBa") for each in (one, other))
    difference = ImageChops.difference(*(each.filter(ImageFilter.BoxBlur(1)) for each in weighted))
    for channel in difference.split():
        counts = channel.histogram()
        if any(counts[64:]) or sum(counts[8:]) > sum(counts) * 0.02:
            return False
    return True
