"""Jinja's sandbox, narrowed to plain data through the hooks that Jinja documents."""

from collections.abc import Callable, ItemsView, Iterator, KeysView, ValuesView
from fractions import Fraction
from functools import wraps
from typing import Any

from jinja2 import BaseLoader, BytecodeCache, StrictUndefined, Undefined
from jinja2.environment import TemplateModule
from jinja2.runtime import BlockReference, Context, LoopContext
from jinja2.sandbox import ImmutableSandboxedEnvironment, safe_range
from jinja2.utils import Cycler, Namespace

from aidgen.formulas import arithmetic
from aidgen.formulas.values import Choice, FormulaError, no_such
from aidgen.html.budget import TemplateBudget, check_format, check_widths
from aidgen.html.values import LazyRecord, RecordList, TemplateFunction

_PADDING = {"batch", "center", "indent", "ljust", "rjust", "round", "slice", "wordwrap", "zfill"}
_LEFT_OUT = ("pprint", "random", "tojson", "urlize")  # Their output is unbounded, or differs from run to run.
_METHODS = {
    *("capitalize", "center", "count", "endswith", "find", "format", "index", "join", "ljust", "lower"),
    *("lstrip", "removeprefix", "removesuffix", "replace", "rjust", "rstrip", "split", "splitlines"),
    *("startswith", "strip", "title", "upper", "zfill"),
    *("get", "items", "keys", "values", "numerator", "denominator"),
}
_JINJAS_OWN = (LoopContext, Namespace, Cycler, BlockReference, TemplateModule)
_GREATEST_POWER = 10**30  # Low, since Jinja reads 9**9**9 from the left, as a mere 78 digits.


def _power(base: Any, exponent: Any) -> Any:
    exact = isinstance(base, int | Fraction) and isinstance(exponent, int)
    power = arithmetic.power(base, exponent) if exact else float(base) ** float(exponent)
    if abs(power) > _GREATEST_POWER:
        raise arithmetic.too_costly("a number too large to work with")
    return power


def _modulo(left: Any, right: Any) -> Any:
    if isinstance(left, str):
        check_format(left, right if isinstance(right, tuple) else [right])
    return arithmetic.bounded(left % right)


def _check_call(name: str, subject: object, arguments: list[object]) -> None:
    """For a filter, or a method of a text."""
    if name in _PADDING:
        check_widths(arguments)
    elif name == "format":
        check_format(str(subject), arguments)


def _listed(result: Any) -> Any:
    """As a list, so that it can be printed, counted and read twice."""
    return list(result) if isinstance(result, Iterator | KeysView | ValuesView | ItemsView) else result


def _checked_filter(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(function)
    def checked(*arguments: Any, **named: Any) -> Any:
        _check_call(name, arguments[0], [*arguments[1:], *named.values()])
        return _listed(function(*arguments, **named))

    return checked


class Sandbox(ImmutableSandboxedEnvironment):
    """The environment of every template. Whoever runs one gives it a new `budget` first."""

    intercepted_binops = frozenset(("+", "*", "**", "%"))

    def __init__(self, loader: BaseLoader, compiled: BytecodeCache, finalize: Callable[[Any], Any]) -> None:
        super().__init__(
            loader=loader,
            bytecode_cache=compiled,
            finalize=finalize,
            autoescape=True,
            undefined=StrictUndefined,
            optimized=False,
            auto_reload=False,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self.budget = TemplateBudget()
        self.binop_table |= {"+": arithmetic.add, "*": arithmetic.multiply, "**": _power, "%": _modulo}
        del self.globals["lipsum"]
        self.globals["range"] = self._range
        self.filters = {
            name: _checked_filter(name, function)
            for name, function in self.filters.items()
            if name not in _LEFT_OUT
        }

    def _range(self, *ends: int) -> range:
        numbers = safe_range(*ends)
        self.budget.spend(len(numbers))
        return numbers

    def call(self, context: Context, function: Any, /, *arguments: Any, **named: Any) -> Any:
        """Charges for each call, and checks the widths that a text's methods are given."""
        self.budget.spend(function.steps if isinstance(function, TemplateFunction) else 1)
        method = getattr(function, "__wrapped__", function)  # Jinja wraps a text's `format`.
        owner = getattr(method, "__self__", None)
        if isinstance(owner, str):
            _check_call(method.__name__, owner, [*arguments, *named.values()])
        return _listed(super().call(context, function, *arguments, **named))

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """Only the everyday methods of plain data, and what Jinja's own objects offer."""
        plain = isinstance(obj, str | list | tuple | dict | int | Fraction) and attr in _METHODS
        return (plain or isinstance(obj, _JINJAS_OWN)) and super().is_safe_attribute(obj, attr, value)

    def getattr(self, obj: Any, attribute: str) -> Any:
        """The data's own names come before Python's, so that a stat may be called `items` or `title`."""
        if not isinstance(obj, dict | LazyRecord | Choice | RecordList):
            return super().getattr(obj, attribute)
        try:
            return obj[attribute]
        except KeyError:
            missing = no_such(attribute, list(obj) if isinstance(obj, dict) else ())
        except FormulaError as error:
            if error.code != "unknown-name":
                raise
            missing = error
        if attribute in _METHODS and hasattr(obj, attribute):
            return super().getattr(obj, attribute)
        return self.undefined(f"{missing}\n{missing.hint}")

    def getitem(self, obj: Any, argument: Any) -> Any:
        """`ship["name"]` is the same as `ship.name`."""
        if isinstance(argument, str) and not isinstance(obj, Undefined):
            return self.getattr(obj, argument)
        return super().getitem(obj, argument)
