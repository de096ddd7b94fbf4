"""The print options that are sizes and lengths, read into millimetres.

`--help` imports this module, so each function imports its readers itself.
"""

import re

from aidgen.files.option_values import Length, Typed, mismatch

CARD_BLEED, TOKEN_BLEED = 3.0, 1.0


def read_paper(value: Typed) -> tuple[float, float]:
    """A paper's name or size, as its width and height."""
    from aidgen.files import sizes

    return sizes.size(str(value), sizes.PAPERS, 100)


def read_card_size(value: Typed) -> tuple[float, float]:
    """A card's name or size, as its width and height."""
    from aidgen.files import sizes

    return sizes.size(str(value), sizes.CARDS, 40)


def read_sheet_size(value: Typed) -> str:
    """Checks a sheet's size. It stays text, since the named sizes depend on the paper."""
    from aidgen.files import sizes

    return sizes.sheet_size(str(value))


def read_bleed(value: Typed) -> tuple[float, float]:
    """The cards' bleed, and the tokens'."""
    from aidgen.files.scalars import switch

    on = switch(str(value))
    if on is not None:
        return (CARD_BLEED, TOKEN_BLEED) if on else (0.0, 0.0)
    width = Length(0, 10).read(value)
    return width, min(width, TOKEN_BLEED)


def read_offset(value: Typed) -> tuple[float, float]:
    """Millimetres to the right and down, written as `1.5,-0.5`."""
    from aidgen.files import sizes

    parts = value if isinstance(value, list) else re.split(r"[,;]", str(value))
    if len(parts) != 2:
        raise mismatch(f"{value!r} is not an offset", "give millimetres right and down, such as 1.5,-0.5")
    right, down = (sizes.length(str(part).replace("−", "-")) for part in parts)
    if max(abs(right), abs(down)) > 6:
        raise mismatch(f"{value!r} is out of range", "a printer's offset is at most 6 mm each way")
    return right, down
