"""Jinja's sandbox, narrowed to plain data and charged for all that it does."""

import operator
from collections.abc import Callable
from fractions import Fraction
from functools import wraps
from typing import Any

from jinja2 import BaseLoader, StrictUndefined, Undefined, nodes, pass_context
from jinja2.runtime import BlockReference, Context, LoopContext, markup_join
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import Cycler, Namespace
from jinja2.visitor import NodeTransformer

from aidgen.formulas import arithmetic
from aidgen.formulas.values import Choice, FormulaError, no_such
from aidgen.html.budget import TemplateBudget
from aidgen.rules.views import KeyedList, View

_GROWING = {
    "batch",
    "center",
    "indent",
    "join",
    "ljust",
    "replace",
    "rjust",
    "round",
    "slice",
    "wordwrap",
    "zfill",
}
_LEFT_OUT = ("pprint", "random", "tojson", "urlize")  # Their output is unbounded, or differs from run to run.
_METHODS = _GROWING | {
    *("capitalize", "count", "endswith", "find", "index", "lower", "lstrip", "removeprefix", "removesuffix"),
    *("rstrip", "split", "splitlines", "startswith", "strip", "title", "upper", "format"),
    *("get", "items", "keys", "values", "numerator", "denominator"),
}
_GREATEST_POWER = 10**30  # Low, since Jinja reads 9**9**9 from the left, as a mere 78 digits.
_OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "*": arithmetic.multiply,
    "%": operator.mod,
}


class _Namespace(Namespace):
    def __repr__(self) -> str:
        return "namespace"  # Namespaces that hold each other would print at any length.


def _through(name: str, node: Any) -> nodes.Filter:
    return nodes.Filter(node, name, [], [], None, None, lineno=node.lineno)


class _Metering(NodeTransformer):
    """Sends through the budget whatever the sandbox has no hook for."""

    def generic_visit(self, node: Any, *args: Any, **kwargs: Any) -> Any:
        node = super().generic_visit(node)
        if isinstance(node, nodes.For):
            node.iter = _through("(turns)", node.iter)
        elif isinstance(node, nodes.Output):
            node.nodes = [_through("(paid)", each) for each in node.nodes]
        elif isinstance(node, nodes.Compare | nodes.Operand):
            node.expr = _through("(paid)", node.expr)
        elif isinstance(node, nodes.Concat):
            return _through("(joined)", nodes.List(node.nodes, lineno=node.lineno))
        elif isinstance(node, nodes.List | nodes.Dict | nodes.Getitem) or (
            isinstance(node, nodes.Tuple) and node.ctx == "load"
        ):
            return _through("(paid)", node)
        return node


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(("+", "*", "**", "%"))

    def __init__(self, loader: BaseLoader) -> None:
        super().__init__(
            loader=loader,
            autoescape=True,
            undefined=StrictUndefined,
            optimized=False,
            auto_reload=False,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self.budget = TemplateBudget()
        del self.globals["lipsum"]
        self.globals["namespace"] = _Namespace
        self.filters = {
            name: self._charged(name, each) for name, each in self.filters.items() if name not in _LEFT_OUT
        }
        self.tests = {name: self._charged(name, each) for name, each in self.tests.items()}
        self.filters["(turns)"] = pass_context(lambda _, items: self.budget.turns(items))
        self.filters["(paid)"] = pass_context(lambda _, value: self.budget.paid(value))
        self.filters["(joined)"] = pass_context(lambda _, parts: self._joined(parts))

    def _joined(self, parts: list[Any]) -> Any:
        return self.budget.paid(markup_join(self.budget.paid(parts)))

    def _parse(self, source: str, name: str | None, filename: str | None) -> nodes.Template:
        tree: nodes.Template = _Metering().visit(super()._parse(source, name, filename))
        tree.set_environment(self)
        return tree

    def _charged(self, name: str, function: Any) -> Any:
        @wraps(function)
        def charged(*given: Any, **named: Any) -> Any:
            subject, *rest = *given[hasattr(function, "jinja_pass_arg") :], *named.values()
            if name in _GROWING:
                self.budget.before_growing(subject, rest)
            elif name == "format" or (name in ("odd", "even", "divisibleby") and isinstance(subject, str)):
                self.budget.before_formatting(str(subject), rest)
            elif name == "sum" and any(isinstance(each, list | tuple) for each in rest):
                raise FormulaError("`sum` adds only numbers", "join lists with +")
            return self.budget.run(function, given, named)

        return charged

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        self.budget.weigh([left, right])
        if operator == "**":
            exact = isinstance(left, int | Fraction) and isinstance(right, int)
            power = arithmetic.power(left, right) if exact else float(left) ** float(right)
            if abs(power) > _GREATEST_POWER:
                raise arithmetic.too_costly("a number too large to work with")
            return power
        if operator == "%" and isinstance(left, str):
            self.budget.before_formatting(left, [right])
        return self.budget.paid(arithmetic.bounded(_OPERATORS[operator](left, right)))

    def call(self, context: Context, function: Any, /, *given: Any, **named: Any) -> Any:
        own = {key: named.pop(key) for key in ("_loop_vars", "_block_vars") if key in named}
        text = getattr(getattr(function, "__wrapped__", function), "__self__", None)
        if isinstance(text, str) and function.__name__ == "format":
            self.budget.before_formatting(text, [*given, *named.values()], braces=True)
        elif isinstance(text, str) and function.__name__ in _GROWING:
            self.budget.before_growing(text, [*given, *named.values()])
        elif isinstance(function, LoopContext):
            given = tuple(list(self.budget.turns(items)) for items in given)
        call = super().call
        result = self.budget.run(lambda *a, **k: call(context, function, *a, **k, **own), given, named)
        return (
            list(self.budget.turns(result))
            if isinstance(text, dict) and function.__name__ != "get"
            else result
        )

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        plain = isinstance(obj, str | list | tuple | dict | int | Fraction) and attr in _METHODS
        jinjas = isinstance(obj, LoopContext | Namespace | Cycler | BlockReference) or hasattr(
            obj, "_body_stream"
        )
        return (plain or jinjas) and super().is_safe_attribute(obj, attr, value)

    def getattr(self, obj: Any, attribute: str) -> Any:
        """The data's own names come before Python's, so that a stat may be called `items` or `title`."""
        if not isinstance(obj, dict | View | Choice | KeyedList):
            return super().getattr(obj, attribute)
        try:
            return obj[attribute]
        except (KeyError, FormulaError) as error:
            if isinstance(error, FormulaError) and error.code != "unknown-name":
                raise
            if attribute in _METHODS and hasattr(obj, attribute):
                return super().getattr(obj, attribute)
            missing = error if isinstance(error, FormulaError) else no_such(attribute, list(obj))
            return self.undefined(f"{missing}\n{missing.hint}")

    def getitem(self, obj: Any, argument: Any) -> Any:
        if isinstance(argument, str) and not isinstance(obj, Undefined):
            return self.getattr(obj, argument)
        return super().getitem(obj, argument)
