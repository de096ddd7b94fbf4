"""Finding every formula in a rule file, and what each one reads."""

import re
from collections.abc import Iterator
from typing import Any

from aidgen.files.validation import Model
from aidgen.formulas.compiler import Reference
from aidgen.formulas.formula import Each, Written
from aidgen.rules.schema.game import Game

KeyPath = tuple[str, ...]
_ATTRIBUTE = re.compile(r"\w\.([^\W\d]\w*)")
_MEMBERS = {"tracks": "levels", "tables": "rows"}


def entries(node: Any) -> list[tuple[str, Any]]:
    """What a model or a map holds, under the keys that the file uses."""
    if isinstance(node, dict):
        return list(node.items())
    if isinstance(node, Model):
        given, fields = node.model_fields_set, type(node).__pydantic_fields__
        return [(fields[name].alias or name, value) for name, value in vars(node).items() if name in given]
    return []


def formulas(
    node: Any, path: KeyPath = (), loops: KeyPath = ()
) -> Iterator[tuple[KeyPath, Written, KeyPath]]:
    """Each formula and text under a node, with its path and the loop variables in force there."""
    held = entries(node)
    loops += tuple(name for _, value in held if isinstance(value, Each) for name in value.variables)
    for key, value in held:
        if isinstance(value, Written):
            yield (*path, key), value, loops
        elif isinstance(value, tuple):
            for item in value:
                yield from formulas({key: item}, path, loops)
        elif isinstance(value, dict | Model):
            yield from formulas(value, (*path, key), loops)


def entry_read(game: Game, reference: Reference) -> KeyPath:
    """The path of the entry that a reference reads. To read only its name is to read only that."""
    name = reference[0]
    for section in ("options", "values", "fleet_values", "stats"):
        if name in getattr(game, section):
            return section, name
    depth = 4 if len(reference) > 3 and reference[2] == _MEMBERS.get(name) else 2
    return reference if reference[depth:] == ("name",) else reference[:depth]


def entries_read(game: Game, written: Written) -> set[KeyPath]:
    """Also each attribute that it reads, as `("attribute", NAME)`, since a loop hides whose it is."""
    attributes = {("attribute", name) for name in _ATTRIBUTE.findall(written.source)}
    return {entry_read(game, name) for name in written.references} | attributes
