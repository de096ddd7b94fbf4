"""The values that a made-up ship's stats must have, where the game's data is looked up by them."""

import ast
from collections.abc import Iterator
from typing import Any

from aidgen.formulas.data import Data, key_value
from aidgen.formulas.formula import Formula
from aidgen.rules.references import formulas
from aidgen.rules.schema.game import Game


def listed_values(game: Game) -> dict[str, list[Any]]:
    """For each name that stands as in `frames[tons]` or `look_up(frames, tons)`, the keys of that data."""
    found: dict[str, list[Any]] = {}
    for formula in _formulas_that_read_data(game):
        for node in ast.walk(formula.translation.tree()):
            match node:
                case (
                    ast.Subscript(value=held, slice=ast.Name(id=name) | ast.Attribute(attr=name))
                    | ast.Call(
                        func=ast.Name(id="look_up"), args=[held, ast.Name(id=name) | ast.Attribute(attr=name)]
                    )
                ):
                    data = _data_at(game, held)
                    if isinstance(data, Data) and data.entries:
                        found.setdefault(name, list(map(key_value, data.entries)))
    return found


def _formulas_that_read_data(game: Game) -> Iterator[Formula]:
    for _, written, _ in formulas(game) if game.data else ():
        for formula in written.formulas:
            if any(read[0] in game.data for read in formula.references):
                yield formula


def _data_at(game: Game, node: ast.expr) -> Any:
    if isinstance(node, ast.Attribute):
        holder = _data_at(game, node.value)
        return holder.entries.get(node.attr) if isinstance(holder, Data) else None
    return game.data.get(node.id) if isinstance(node, ast.Name) else None
