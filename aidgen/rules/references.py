"""Finding every formula in a rule file, and what each one reads."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from aidgen.files.located_data import Map, place_of
from aidgen.files.validation import Model, keys_of
from aidgen.formulas.compiler import Reference
from aidgen.formulas.formula import Each, Written
from aidgen.rules.schema.game import Game
from aidgen.rules.schema.track_names import TrackName

KeyPath = tuple[str, ...]
FoundFormula = tuple[KeyPath, Written, KeyPath]
RULE_NAMES = ("tracks", "tables", "rolls")
ATTRIBUTE = "(attribute)"  # `(ATTRIBUTE, "mass")` stands for the mass of any part or choice.
_MEMBERS = {"tracks": "levels", "tables": "rows"}


def overlap(one: KeyPath, other: KeyPath) -> bool:
    """Whether one path lies at or within the other. `*` is any key."""
    for a, b in zip(one, other, strict=False):  # noqa: SIM110 - `all` is three times as slow.
        if a != b and "*" not in (a, b):
            return False
    return True


def entries(node: Any) -> list[tuple[str, Any]]:
    """What a model or a map holds, under the keys that the file uses."""
    if isinstance(node, dict):
        return list(node.items())
    if not _holds_entries(node.__class__):
        return []
    given, keys = node.model_fields_set, _keys_by_field(node.__class__)
    return [(keys[name], value) for name, value in vars(node).items() if name in given]


@cache
def _holds_entries(kind: type) -> bool:
    """Asked of the type, since `isinstance` is slow on a model, and a game is walked many times."""
    return issubclass(kind, dict | Model)


@cache
def _keys_by_field(model: type[Model]) -> dict[str, str]:
    return dict(zip(model.model_fields, keys_of(model), strict=True))


def models(node: Any, path: KeyPath = ()) -> list[tuple[KeyPath, Model]]:
    """Each model at or under a node, with its path."""
    found = [(path, node)] if not isinstance(node, dict) and _holds_entries(node.__class__) else []
    for key, value in entries(node):
        if _holds_entries(value.__class__):
            found += models(value, (*path, key))
    return found


def formulas(node: Any, path: KeyPath = (), loops: KeyPath = ()) -> list[FoundFormula]:
    """Each formula and text under a node, with its path and the loop variables in force there."""
    held = entries(node)
    found: list[FoundFormula] = []
    for _, value in held:
        if type(value) is Each:
            loops += value.variables
    for key, value in held:
        here = (*path, key)
        if type(key) is TrackName:
            found += [(here, each, loops) for each in key.keys]
        if _holds_entries(value.__class__):
            found += formulas(value, here, loops)
        elif isinstance(value, Written):
            found.append((here, value, loops))
        elif in_brackets := _in_brackets(value):
            found += [(here, each, loops) for each in in_brackets]
    return found


def _in_brackets(value: Any) -> Sequence[Written]:
    """The formulas in the brackets of a track's name, or of each in a list of them."""
    if type(value) is tuple:
        return [key for item in value for key in _in_brackets(item)]
    return value.keys if type(value) is TrackName else ()


def place_formulas(node: Any, data: Map, path: KeyPath = ()) -> list[FoundFormula]:
    """Tells each of the `formulas` under a node where it is written, so that its errors can say."""
    found = formulas(node, path)
    for at, written, _ in found:
        written.place = place_of(data, at)
    return found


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
