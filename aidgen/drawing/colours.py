"""How light a colour is, and how well text reads on it."""

from functools import cache

WHITE = "#FFFFFF"


def channels(colour: str) -> tuple[float, ...]:
    """The red, green and blue of "#RRGGBB", each from 0 to 1."""
    return tuple(byte / 255 for byte in bytes.fromhex(colour[1:]))


@cache
def contrast(one: str, other: str) -> float:
    """The WCAG ratio, from 1 to 21."""
    dark, light = sorted(map(_luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def _luminance(colour: str) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels(colour))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
