"""A formula as a player would read it."""

import ast
from typing import TYPE_CHECKING

from aidgen.rules.formula import Formula
from aidgen.rules.values import show

if TYPE_CHECKING:
    from aidgen.rules.rules import Rules

_SIGNS = {" ** ": "^", " * ": " × ", " / ": " ÷ ", " - ": " − ", " >= ": " ≥ ", " <= ": " ≤ ", " == ": " is "}
_ROUNDING = {"ceil": "rounded up", "floor": "rounded down", "round": "rounded"}


def in_words(formula: Formula, rules: "Rules") -> str:
    """Options become their numbers and stats their names: `heavy_multiple * defence` is "2 × Defence"."""
    words = _unparsed(_Worded(rules).visit(ast.parse(formula.translation.source, mode="eval").body))
    return words.removeprefix("1 × ")


def _unparsed(node: ast.AST) -> str:
    words = ast.unparse(node)
    for sign, printed in _SIGNS.items():
        words = words.replace(sign, printed)
    return words


class _Worded(ast.NodeTransformer):
    def __init__(self, rules: "Rules") -> None:
        self.rules = rules

    def visit_Name(self, node: ast.Name) -> ast.AST:
        game = self.rules.game
        if node.id in game.options:
            return ast.Name(show(game.options[node.id]))
        return (
            ast.Name(self.rules.label(node.id)) if node.id in game.stats or node.id in game.values else node
        )

    def visit_IfExp(self, node: ast.IfExp) -> ast.AST:
        options = self.rules.game.options
        if isinstance(node.test, ast.Name) and node.test.id in options:
            chosen: ast.AST = self.visit(node.body if options[node.test.id] else node.orelse)
            return chosen
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        if isinstance(node.func, ast.Name) and node.func.id in _ROUNDING and len(node.args) == 1:
            return ast.Name(f"({_unparsed(self.visit(node.args[0]))}, {_ROUNDING[node.func.id]})")
        return self.generic_visit(node)
