"""Finding which part of a formula gave `null`, once the formula has failed."""

import ast
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from typing_extensions import override

from aidgen.formulas.compiler import Translation
from aidgen.formulas.values import FormulaError
from aidgen.problems import InputError

_ORDERINGS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.In, ast.NotIn)
_NOTE = "(note)"  # No formula can name it.


def null_part(translation: Translation, scope: Mapping[str, Any]) -> str | None:
    """Runs the formula again, and gives the last part that was `null` where a value was needed."""
    watching = _Watching(scope)
    with suppress(FormulaError, InputError, ArithmeticError, LookupError, RecursionError, SyntaxError):
        try:
            _Watched(translation.source, translation.tree()).function()(watching)
        except (TypeError, AttributeError, ValueError):
            return watching.last_null
    return None


class _Watching:
    """A scope's names, and a note of the last `null`."""

    def __init__(self, scope: Mapping[str, Any]) -> None:
        self.scope = scope
        self.last_null: str | None = None

    def __getitem__(self, name: str) -> Any:
        return self._noted if name == _NOTE else self.scope[name]

    def _noted(self, value: Any, source: str) -> Any:
        if value is None:
            self.last_null = source
        return value


class _Watched(Translation):
    """The same formula, with each operand passed through the scope's note."""

    def __init__(self, source: str, tree: ast.expr) -> None:
        self.operands = {operand for node in ast.walk(tree) for operand in _operands(node)}
        super().__init__(source, tree)

    @override
    def of(self, node: ast.expr) -> str:
        is_attribute = isinstance(node, ast.Attribute)
        python = f"{self.of(node.value)}[{node.attr!r}]" if is_attribute else super().of(node)  # type: ignore[attr-defined]
        if node not in self.operands:
            return python
        return f"scope[{_NOTE!r}]({python}, {ast.get_source_segment(self.source, node)!r})"


def _operands(node: ast.AST) -> Iterator[ast.expr]:
    """Those parts of a node that `null` cannot be."""
    match node:
        case ast.BinOp():
            yield from (node.left, node.right)
        case ast.UnaryOp(op=ast.USub() | ast.UAdd()):
            yield node.operand
        case ast.Compare() if any(isinstance(operator, _ORDERINGS) for operator in node.ops):
            yield from (node.left, *node.comparators)
        case ast.Attribute() | ast.Subscript():
            yield node.value
        case ast.Call():
            yield from node.args
        case ast.comprehension():
            yield node.iter
