"""Exact operators that refuse to build anything huge. Formulas and HTML templates both run on them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from fractions import Fraction
from typing import Any

from aidgen import limits
from aidgen.files.scalars import exact
from aidgen.formulas.values import FormulaError

_HAS_LENGTH = (str, tuple, list)


def too_costly(what: str) -> FormulaError:
    """The error for a result that is past a limit."""
    return FormulaError(f"this makes {what}", "simplify it", "too-large")


def bounded(value: Any) -> Any:
    """The same value, with a whole fraction as an integer. Raises `FormulaError` if it is too large."""
    if isinstance(value, _HAS_LENGTH):
        if len(value) > limits.FORMULA_ITEMS:
            raise too_costly(f"a text or list longer than the limit of {limits.FORMULA_ITEMS:,}")
    elif isinstance(value, int):
        if value.bit_length() > limits.FORMULA_BITS:
            raise too_costly("a number too large to work with")
    elif isinstance(value, Fraction):
        bounded(max(abs(value.numerator), value.denominator))
        return exact(value)
    return value


def add(left: Any, right: Any) -> Any:
    """The `+` of a formula."""
    total = left + right
    return total if type(total) is int else bounded(total)


def subtract(left: Any, right: Any) -> Any:
    """The `-` of a formula."""
    rest = left - right
    return rest if type(rest) is int else bounded(rest)


def multiply(left: Any, right: Any) -> Any:
    """The `*` of a formula, which refuses a long repeat before making it."""
    if isinstance(left, _HAS_LENGTH) or isinstance(right, _HAS_LENGTH):
        items, times = (left, right) if isinstance(left, _HAS_LENGTH) else (right, left)
        if max(len(items), 1) * times > limits.FORMULA_ITEMS:
            raise too_costly(f"a text or list longer than the limit of {limits.FORMULA_ITEMS:,}")
    return bounded(left * right)


def divide(left: Any, right: Any) -> Any:
    """The `/` of a formula, which gives an exact fraction."""
    return bounded(Fraction(left, right))


def remainder(left: Any, right: Any) -> Any:
    """The `%` of a formula."""
    return divmod(left, right)[1]  # Unlike %, this cannot format text.


def power(base: Any, exponent: Any) -> Any:
    """The `**` of a formula, which refuses a huge result before making it."""
    base = Fraction(+base)
    if exponent != int(exponent):
        raise FormulaError("a power must be a whole number")
    if (max(abs(base.numerator), base.denominator).bit_length() - 1) * abs(exponent) > limits.FORMULA_BITS:
        raise too_costly("a number too large to work with")
    return bounded(base ** int(exponent))


def flat_list(items: Iterable[Any]) -> tuple[Any, ...]:
    """Lists do not nest, so that a list's length bounds the cost of comparing or printing it."""
    made = tuple(items)
    if tuple in map(type, made):
        raise FormulaError("a list cannot hold another list", "join lists with +, or use two `for` clauses")
    return made


_allowance: ContextVar[list[int] | None] = ContextVar("allowance", default=None)


@contextmanager
def allowance(steps: int = 0) -> Iterator[None]:
    """Bounds all the formulas run within, since loops within loops multiply each formula's own limit."""
    before = _allowance.set([limits.PIECE_STEPS + steps])
    try:
        yield
    finally:
        _allowance.reset(before)


def spend(steps: int) -> None:
    """Charges steps to the `allowance` in force, if there is one."""
    if left := _allowance.get():
        left[0] -= steps
        if left[0] < 0:
            raise too_costly(f"more than the limit of {limits.PIECE_STEPS:,} steps for one piece")


class Meter:
    """Charges one run of a formula for every item that it walks."""

    __slots__ = ("left",)

    def __init__(self) -> None:
        self.left = limits.FORMULA_STEPS

    def paid(self, value: Any) -> Any:
        """The same value, once it is paid for."""
        self.left -= len(value) if isinstance(value, _HAS_LENGTH) else 1
        if self.left < 0:
            raise too_costly(f"more than the limit of {limits.FORMULA_STEPS:,} steps")
        return value

    def settled(self, result: Any) -> Any:
        """The same result, once the run's steps are charged to the piece."""
        spend(limits.FORMULA_STEPS - self.left)
        return result
