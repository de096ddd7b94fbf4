"""Finding every formula in a rule file, and what each one reads."""

from collections.abc import Iterator, Sequence
from typing import Any

from aidgen.files.validation import Model
from aidgen.formulas.compiler import Reference
from aidgen.formulas.formula import Each, Written
from aidgen.rules.schema.game import Game
from aidgen.rules.schema.track_names import TrackName

KeyPath = tuple[str, ...]
RULE_NAMES = ("tracks", "tables", "rolls")
ATTRIBUTE = "(attribute)"  # `(ATTRIBUTE, "mass")` stands for the mass of any part or choice.
_MEMBERS = {"tracks": "levels", "tables": "rows"}


def overlap(one: KeyPath, other: KeyPath) -> bool:
    """Whether one path lies at or within the other. `*` is any key."""
    return all(a == b or "*" in (a, b) for a, b in zip(one, other, strict=False))


def entries(node: Any) -> list[tuple[str, Any]]:
    """What a model or a map holds, under the keys that the file uses."""
    if isinstance(node, dict):
        return list(node.items())
    if isinstance(node, Model):
        given, fields = node.model_fields_set, type(node).__pydantic_fields__
        return [(fields[name].alias or name, value) for name, value in vars(node).items() if name in given]
    return []


def models(node: Any, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Model]]:
    """Each model at or under a node, with its path."""
    if isinstance(node, Model):
        yield path, node
    for key, value in entries(node):
        if isinstance(value, dict | Model):
            yield from models(value, (*path, key))


def formulas(
    node: Any, path: KeyPath = (), loops: KeyPath = ()
) -> Iterator[tuple[KeyPath, Written, KeyPath]]:
    """Each formula and text under a node, with its path and the loop variables in force there."""
    held = entries(node)
    loops += tuple(name for _, value in held if isinstance(value, Each) for name in value.variables)
    for key, value in held:
        for written in _written_at(key, value):
            yield (*path, key), written, loops
        if isinstance(value, dict | Model):
            yield from formulas(value, (*path, key), loops)


def _written_at(key: str, value: Any) -> Sequence[Written]:
    own = (value,) if isinstance(value, Written) else _keys_in(value)
    return (*key.keys, *own) if isinstance(key, TrackName) else own


def _keys_in(value: Any) -> Sequence[Written]:
    """The formulas in the brackets of a track's name, or of each in a list of them."""
    if type(value) is tuple:
        return [key for item in value for key in _keys_in(item)]
    return value.keys if isinstance(value, TrackName) else ()


def entry_read(game: Game, reference: Reference) -> KeyPath:
    """The path of the entry that a reference reads. To read only its name is to read only that."""
    name = reference[0]
    for section in ("options", "data", "values", "fleet_values", "stats"):
        if name in getattr(game, section):
            return section, name
    depth = 4 if len(reference) > 3 and reference[2] == _MEMBERS.get(name) else 2
    return reference if reference[depth:] == ("name",) else reference[:depth]


def attributes_read(written: Written) -> set[KeyPath]:
    """The attributes that it may read of parts and choices. A loop hides whose they are."""
    named = (name for root, *names in written.references if root not in RULE_NAMES for name in names)
    return {(ATTRIBUTE, name) for name in (*named, *written.inner_attributes)}
