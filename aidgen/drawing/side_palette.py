"""The colours that sides take in turn, so that no two are alike."""

import colorsys
import math
from collections.abc import Callable, Sequence

from aidgen.drawing.colours import as_hex, as_rgb

_SPARE = ("blue", "pink", "green", "purple", "lime", "tan", "lavender", "magenta", "grey")
_ALIKE = 70  # Colours that are nearer than this, in red, green and blue, could be mistaken for each other.
_GOLDEN_TURN = 0.381966
_FIRST_HUE, _HUES = 0.25, 0.6  # From green to purple: reds, oranges and yellows stand for damage.


def side_colour(number: int, own: Sequence[str], taken: Sequence[str], value: Callable[[str], str]) -> str:
    """The colour of that number, from 1: the theme's `own`, then others, leaving out any like those `taken`.

    `value` gives a name's "#RRGGBB".
    """

    def is_like(name: str, others: Sequence[str]) -> bool:
        return any(math.dist(as_rgb(value(name)), as_rgb(value(other))) < _ALIKE for other in others)

    free = [name for name in dict.fromkeys(own) if not is_like(name, taken)]
    for name in _SPARE:
        if len(free) < number and not is_like(name, [*taken, *free]):
            free.append(name)
    return free[number - 1] if 0 < number <= len(free) else _on_the_wheel(number - len(free))


def _on_the_wheel(step: int) -> str:
    """Each step is far round the colour wheel from the few before it."""
    hue = _FIRST_HUE + _HUES * (step * _GOLDEN_TURN % 1)
    channels = colorsys.hls_to_rgb(hue, (0.3, 0.72, 0.5)[step % 3], 0.55)
    red, green, blue = (round(255 * channel) for channel in channels)
    return as_hex((red, green, blue))
