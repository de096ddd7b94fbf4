"""Turns a formula's syntax tree into a Python function.

Only the node types handled here get through. `a.b` becomes `a["b"]` and a name becomes a look-up in the
scope, so a formula never touches a Python attribute, builtin or module.
"""

import ast
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any

from aidgen.files.mismatch_words import Mismatch
from aidgen.files.scalars import number
from aidgen.formulas import arithmetic
from aidgen.formulas.functions import FUNCTIONS, ROLLING
from aidgen.problems import suggestion

Reference = tuple[str, ...]  # A name and the attributes that follow it.

_CALLED = {
    ast.Add: arithmetic.add,
    ast.Sub: arithmetic.subtract,
    ast.Mult: arithmetic.multiply,
    ast.Div: arithmetic.divide,
    ast.Mod: arithmetic.remainder,
    ast.Pow: arithmetic.power,
}
_COMPARISONS = {ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
_COMPARISONS |= {ast.In: "in", ast.NotIn: "not in", ast.Is: "is", ast.IsNot: "is not"}
_UNARY = {ast.Not: "not ", ast.USub: "-", ast.UAdd: "+"}
_WORDS = {"true": "True", "false": "False", "null": "None"}
_GLOBALS: dict[str, Any] = {
    "__builtins__": {},
    "Fraction": Fraction,
    "Meter": arithmetic.Meter,
    "flat_list": arithmetic.flat_list,
    **{operator.__name__: operator for operator in _CALLED.values()},
    **{f"f_{name}": body for name, body in FUNCTIONS.items()},
}


class Translation:
    """A formula as Python source, with the names that it reads."""

    def __init__(self, source: str, tree: ast.expr) -> None:
        self.source = source
        self.references: list[Reference] = []
        self.inner_attributes: set[str] = set()  # Those read of a loop's variable, or of a result.
        self.compared: list[tuple[str, bool, str]] = []  # A name, whether it is an attribute, and a word.
        self.bound: list[str] = []
        self.metered = self.rolls_dice = False
        self.python = self.of(tree)

    def tree(self) -> ast.expr:
        """Its syntax tree, parsed afresh, since few are ever needed again."""
        return ast.parse(self.source, mode="eval").body

    def function(self) -> Callable[[Any], Any]:
        """The formula as a function of a scope."""
        body = f"(lambda meter: meter.settled({self.python}))(Meter())" if self.metered else self.python
        made: Callable[[Any], Any] = eval(f"lambda scope: {body}", _GLOBALS)
        return made

    def of(self, node: ast.expr) -> str:
        """One node as Python source."""
        match node:
            case ast.Name() | ast.Attribute():
                return self._reference(node)
            case ast.Constant(value=str() | bool() | None):
                return repr(node.value)
            case ast.Constant(value=int() | float()):
                return self._number(node)
            case ast.Subscript():
                return f"{self.of(node.value)}[{self.of(node.slice)}]"
            case ast.List() | ast.Tuple():
                return f"flat_list([{self._several(*node.elts)}])"
            case ast.ListComp() | ast.GeneratorExp():
                return self._comprehension(node)
            case ast.Call(func=ast.Name(id=name), keywords=[]):
                return self._call(name, node.args)
        return self._operation(node)

    def _operation(self, node: ast.expr) -> str:
        match node:
            case ast.BinOp(op=ast.FloorDiv()):
                return f"({self.of(node.left)} // {self.of(node.right)})"
            case ast.BinOp() if type(node.op) in _CALLED:
                operands = self._several(node.left, node.right)
                return self._charged(f"{_CALLED[type(node.op)].__name__}({operands})")
            case ast.UnaryOp() if type(node.op) in _UNARY:
                return f"({_UNARY[type(node.op)]}{self.of(node.operand)})"
            case ast.BoolOp():
                word = " and " if isinstance(node.op, ast.And) else " or "
                return f"({word.join(map(self.of, node.values))})"
            case ast.Compare():
                return self._comparison(node)
            case ast.IfExp():
                return f"({self.of(node.body)} if {self.of(node.test)} else {self.of(node.orelse)})"
        hint = "formulas have numbers, names, + - * / // % **, comparisons, if/else, lists and functions"
        raise Mismatch(f"{ast.unparse(node)!r} is not allowed in a formula", hint, "bad-formula")

    def _several(self, *nodes: ast.expr) -> str:
        return ", ".join(map(self.of, nodes))

    def _charged(self, python: str) -> str:
        """Within a loop, whatever takes time in step with a value's length pays for that length."""
        return f"meter.paid({python})" if self.bound else python

    def _operand(self, node: ast.expr) -> str:
        """A function's argument, or the right side of a comparison. A call's result is paid for already."""
        is_paid = isinstance(node, ast.Constant | ast.Call) or type(getattr(node, "op", None)) in _CALLED
        return self.of(node) if is_paid else self._charged(self.of(node))

    def _number(self, node: ast.Constant) -> str:
        written = self.source.encode()[node.col_offset : node.end_col_offset].decode()
        if (value := number(written)) is None:
            raise Mismatch(f"{written!r} is too long a number, or not in plain digits", code="bad-formula")
        return f"({value!r})"

    def _reference(self, node: ast.expr) -> str:
        attributes: list[str] = []
        while isinstance(node, ast.Attribute):
            attributes.insert(0, node.attr)
            node = node.value
        if not isinstance(node, ast.Name) or node.id in self.bound:
            self.inner_attributes.update(attributes)
        if not isinstance(node, ast.Name):
            start = self.of(node)
        elif node.id in self.bound:
            start = f"v_{node.id}"
        elif node.id in _WORDS:
            start = _WORDS[node.id]
        else:
            self.references.append((node.id, *attributes))
            start = f"scope[{node.id!r}]"
        return start + "".join(f"[{attribute!r}]" for attribute in attributes)

    def _comparison(self, node: ast.Compare) -> str:
        python = self.of(node.left)
        self._note_words(node.left, node.ops[0], node.comparators[0])
        for operator, operand in zip(node.ops, node.comparators, strict=True):
            python += f" {_COMPARISONS[type(operator)]} {self._operand(operand)}"
        return f"({python})"

    def _note_words(self, left: ast.expr, operator: ast.cmpop, right: ast.expr) -> None:
        """Notes such as `part.place == 'bow'` and `crew in ['green', 'veteran']`."""
        if isinstance(operator, ast.Eq | ast.NotEq):
            named, operands = (right, [left]) if isinstance(left, ast.Constant) else (left, [right])
        else:
            named, operands = left, getattr(right, "elts", [])
        for word in _words_among(operands):
            if isinstance(named, ast.Attribute):
                self.compared.append((named.attr, True, word))
            elif isinstance(named, ast.Name) and named.id not in self.bound:
                self.compared.append((named.id, False, word))

    def _call(self, name: str, arguments: list[ast.expr]) -> str:
        if name not in FUNCTIONS:
            raise Mismatch(f"there is no function {name!r}", suggestion(name, FUNCTIONS), "unknown-name")
        self.rolls_dice |= name in ROLLING
        return self._charged(f"f_{name}({', '.join(map(self._operand, arguments))})")

    def _comprehension(self, node: ast.ListComp | ast.GeneratorExp) -> str:
        self.metered = True
        outer, clauses = len(self.bound), []
        for clause in node.generators:
            if not isinstance(clause.target, ast.Name) or clause.is_async:
                raise Mismatch("`for` takes one name", "write `for part in parts`", "bad-formula")
            clauses.append(f"for v_{clause.target.id} in meter.paid({self.of(clause.iter)})")
            self.bound.append(clause.target.id)
            clauses += [f"if {self.of(test)}" for test in clause.ifs]
        python = self._element(node.elt, outer, " ".join(clauses))
        del self.bound[outer:]
        return python

    def _element(self, node: ast.expr, outer: int, clauses: str) -> str:
        return f"flat_list([{self.of(node)} {clauses}])"


def _words_among(nodes: Sequence[ast.expr]) -> list[str]:
    values = [node.value for node in nodes if isinstance(node, ast.Constant)]
    return [value for value in values if value and isinstance(value, str)]


class LoopTranslation(Translation):
    """An `each:` clause, which gives the loop's variables by name for every turn."""

    def __init__(self, source: str, tree: ast.expr) -> None:
        self.marker = tree.elt if isinstance(tree, ast.ListComp) else None
        self.variables: tuple[str, ...] = ()
        super().__init__(source, tree)

    def _element(self, node: ast.expr, outer: int, clauses: str) -> str:
        if node is not self.marker:
            return super()._element(node, outer, clauses)
        self.variables = tuple(self.bound)
        return f"[{{{', '.join(f'{name!r}: v_{name}' for name in self.bound)}}} {clauses}]"
