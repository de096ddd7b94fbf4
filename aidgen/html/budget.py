"""The limits of a template that can be checked before they cost anything. Its process limits the rest."""

import re
from collections.abc import Iterable

from aidgen.formulas.arithmetic import too_costly

STEPS, STEPS_A_SHIP = 200_000, 1_500  # A step is a call, or one number of a `range`.
TEXT, TEXT_A_SHIP = 1_000_000, 20_000
WIDEST = 10_000
# The part of a field that gives its width, in "%5d" and in "{:>5}".
_WIDTH = re.compile(r"%(?:\(\w*\))?[-+ #]*([\d.*]+)|\{[^{}:]*:([^}]*)")


class TemplateBudget:
    """What one run of a template has left."""

    def __init__(self, ships: int = 0) -> None:
        self.most_steps, self.longest = STEPS + STEPS_A_SHIP * ships, TEXT + TEXT_A_SHIP * ships
        self.steps = 0

    def spend(self, steps: int) -> None:
        """Raises `FormulaError` once there are none left."""
        self.steps += steps
        if self.steps > self.most_steps:
            raise too_costly(f"more than the limit of {self.most_steps:,} calls and turns of a loop")


def check_widths(arguments: Iterable[object]) -> None:
    """Raises `FormulaError` if any is a number that is too large to pad to."""
    if any(isinstance(each, int) and abs(each) > WIDEST for each in arguments):
        raise too_costly(f"a width or count over the limit of {WIDEST:,}")


def check_format(pattern: str, arguments: Iterable[object]) -> None:
    """The same for the widths in a format, which `*` and `{}` take from its arguments."""
    widths = " ".join(percent or braces for percent, braces in _WIDTH.findall(pattern))
    check_widths(int(digits[:20]) for digits in re.findall(r"[1-9]\d*", widths))
    if "*" in widths or "{" in widths:
        check_widths(arguments)
