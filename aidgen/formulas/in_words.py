"""A formula as a player would read it, where there is no ship to work it out for."""

import ast
from collections.abc import Mapping
from typing import Any

from aidgen.files.scalars import number
from aidgen.formulas.formula import Each, Formula
from aidgen.formulas.values import show

# How tightly each form binds, so that brackets appear only where the meaning needs them.
CLAUSE, OR, AND, COMPARED, SUM, PRODUCT, POWER, ATOM = range(8)
_OPERATORS: dict[type, tuple[str, int]] = {
    ast.Add: ("{} + {}", SUM),
    ast.Sub: ("{} − {}", SUM),
    ast.Mult: ("{} × {}", PRODUCT),
    ast.Div: ("{} ÷ {}", PRODUCT),
    ast.FloorDiv: ("({} ÷ {}, rounded down)", PRODUCT),
    ast.Mod: ("(the remainder of {} ÷ {})", PRODUCT),
    ast.Pow: ("{} to the power of {}", POWER),
}
_COMPARISONS: dict[type, str] = {
    ast.Eq: "is",
    ast.Is: "is",
    ast.NotEq: "is not",
    ast.IsNot: "is not",
    ast.Lt: "is less than",
    ast.LtE: "is at most",
    ast.Gt: "is more than",
    ast.GtE: "is at least",
    ast.In: "is among",
    ast.NotIn: "is not among",
}
_PHRASES = {
    ("ceil", 1): "({}, rounded up)",
    ("floor", 1): "({}, rounded down)",
    ("round", 1): "({}, rounded)",
    ("abs", 1): "({} without its sign)",
    ("min", 1): "the least of {}",
    ("max", 1): "the greatest of {}",
    ("min", 2): "(the lesser of {} and {})",
    ("max", 2): "(the greater of {} and {})",
    ("sum", 1): "the total of {}",
    ("len", 1): "the number of {}",
    ("any", 1): "at least once, {}",
    ("all", 1): "always, {}",
    ("unique", 1): "different {}",
    ("range", 1): "the numbers from 0 to below {}",
    ("range", 2): "the numbers from {} to below {}",
    ("chance", 1): "the chance of {}",
    ("chance", 2): "the chance of {} at {}",
    ("plural", 2): "{} {}(s)",
    ("plural", 3): "{0} {2}",
    ("clear", 2): "the {1} has a clear lane on some side",
    ("clear", 3): "the {1} has a clear lane {2}",
    ("neighbours", 2): "the number of the {1}'s neighbours",
    ("groups", 1): "the number of separate groups in {}",
}
_AS_THEY_ARE = ("text", "lower", "signed", "sentences", "join", "percent")
_WORDS = {"true": "yes", "false": "no", "null": "none"}
_POWERS = {"2": "squared", "3": "cubed"}
_COLLECTIONS = ("tracks", "tables", "rolls", "levels", "rows", "states")


def in_words(formula: Formula, rules: Any, own: Mapping[str, Any] | None = None) -> str:
    """Options become their numbers and stats their names: `heavy_multiple * armour` is "2 × Armour".

    `own` holds the `values` of the entry that the formula stands in.
    """
    wording, tree = _Wording(rules, own or {}), _tree(formula)
    if isinstance(formula, Each) and isinstance(tree, ast.ListComp):
        return wording.loops(tree)
    return _bare(wording.of(tree))


def _tree(formula: Formula) -> ast.expr:
    return ast.parse(formula.translation.source, mode="eval").body


def _bare(words: str) -> str:
    """Without brackets that enclose the whole."""
    depth = 0
    for letter in words[:-1]:
        depth += (letter == "(") - (letter == ")")
        if not depth:
            return words
    return words[1:-1] if words.startswith("(") and words.endswith(")") else words


def _spaced(key: str) -> str:
    return key.replace("_", " ")


class _Wording:
    def __init__(self, rules: Any, own: Mapping[str, Any]) -> None:
        self.rules, self.own = rules, own

    def of(self, node: ast.expr, within: int = CLAUSE) -> str:
        words, binding = self.bound(node)
        return f"({words})" if binding < within else words

    def bound(self, node: ast.expr) -> tuple[str, int]:
        options = self.rules.game.options
        match node:
            case ast.BinOp():
                return self.operation(node)
            case ast.UnaryOp(op=ast.Not()):
                return f"not {self.of(node.operand, SUM)}", COMPARED
            case ast.UnaryOp():
                return ("−" if isinstance(node.op, ast.USub) else "+") + self.of(node.operand, POWER), PRODUCT
            case ast.BoolOp():
                word, binding = (" and ", AND) if isinstance(node.op, ast.And) else (" or ", OR)
                return word.join(self.of(value, COMPARED) for value in node.values), binding
            case ast.Compare():
                sides = [self.of(side, SUM) for side in (node.left, *node.comparators)]
                tests = (
                    f"{sides[n]} {_COMPARISONS[type(op)]} {sides[n + 1]}" for n, op in enumerate(node.ops)
                )
                return " and ".join(tests), COMPARED
            case ast.IfExp(test=ast.Name(id=name)) if name in options:
                return self.bound(node.body if options[name] else node.orelse)
            case ast.IfExp():
                body, test = self.of(node.body, OR), self.of(node.test, OR)
                return f"{body} if {test}, otherwise {self.of(node.orelse)}", CLAUSE
            case ast.Name(id=name) if isinstance(formula := self.own.get(name), Formula):
                others = {key: value for key, value in self.own.items() if key != name}
                return _Wording(self.rules, others).bound(_tree(formula))
        return self.atom(node), ATOM

    def operation(self, node: ast.BinOp) -> tuple[str, int]:
        form, binding = _OPERATORS[type(node.op)]
        left, right = self.of(node.left, binding + (binding == POWER)), self.of(node.right, binding + 1)
        if isinstance(node.op, ast.Mult) and left == "1":
            return right, binding
        if isinstance(node.op, ast.Pow) and right in _POWERS:
            return f"{left} {_POWERS[right]}", binding
        return form.format(left, right), ATOM if form.startswith("(") else binding

    def atom(self, node: ast.expr) -> str:
        match node:
            case ast.Constant(value=float(value)):
                return show(number(f"{value:.12f}"))
            case ast.Constant():
                return _spaced(show(node.value))
            case ast.Name():
                return self.name(node.id)
            case ast.Attribute(value=ast.Name(id="given")):
                return f"the stated {self.name(node.attr)}"
            case ast.Attribute(value=ast.Name(id=owner) | ast.Attribute(attr=owner)) if owner in _COLLECTIONS:
                return _spaced(node.attr)
            case ast.Attribute():
                return f"{self.of(node.value, ATOM)}'s {_spaced(node.attr)}"
            case ast.Subscript():
                return f"item {self.of(node.slice, ATOM)} of {self.of(node.value, ATOM)}"
            case ast.List() | ast.Tuple():
                return f"({', '.join(map(self.of, node.elts)) or 'nothing'})"
            case ast.ListComp() | ast.GeneratorExp():
                return f"({self.of(node.elt)} for {self.loops(node)})"
        assert isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
        return self.call(node.func.id, [self.of(argument, COMPARED) for argument in node.args])

    def name(self, name: str) -> str:
        game = self.rules.game
        if name in game.options:
            return show(game.options[name])
        if name in game.stats or name in game.values or name in game.fleet_values:
            return str(self.rules.label(name))
        return _WORDS.get(name) or _spaced(name)

    def call(self, function: str, arguments: list[str]) -> str:
        if phrase := _PHRASES.get((function, len(arguments))):
            return phrase.format(*arguments)
        if function in _AS_THEY_ARE and arguments:
            return arguments[0]
        listed = f"({', '.join(arguments)})"
        return _PHRASES.get((function, 1), f"{_spaced(function)} {{}}").format(listed)

    def loops(self, node: ast.ListComp | ast.GeneratorExp) -> str:
        return " and ".join(
            f"each {self.of(loop.target)} in {self.of(loop.iter)}"
            + "".join(f" where {self.of(test)}" for test in loop.ifs)
            for loop in node.generators
        )
