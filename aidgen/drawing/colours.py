"""How light a colour is, and how well text reads on it."""

from functools import cache

from aidgen.files.bitmaps import Rgb

WHITE = "#FFFFFF"
BLACK = "#000000"
LEAST_CONTRAST = 3


def as_rgb(colour: str) -> Rgb:
    """The red, green and blue of "#RRGGBB", each from 0 to 255."""
    red, green, blue = bytes.fromhex(colour[1:])
    return red, green, blue


def as_hex(colour: Rgb) -> str:
    """As "#RRGGBB"."""
    return f"#{bytes(colour).hex().upper()}"


def grey_of(colour: Rgb) -> Rgb:
    """The grey that looks as light."""
    level = round(0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2])
    return level, level, level


def channels(colour: str) -> tuple[float, ...]:
    """The red, green and blue of "#RRGGBB", each from 0 to 1."""
    return tuple(byte / 255 for byte in as_rgb(colour))


@cache
def contrast(one: str, other: str) -> float:
    """The WCAG ratio, from 1 to 21."""
    dark, light = sorted(map(_luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def _luminance(colour: str) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels(colour))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
