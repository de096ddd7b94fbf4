"""Laying variants over a game: maps merge, anything else replaces, and only `null` removes."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, get_origin

from aidgen.files.located_data import Map
from aidgen.files.scalars import switch
from aidgen.files.validation import is_model, keys_of, shape_of
from aidgen.problems import Place, Problem, nearest, suggestion, unknown
from aidgen.rules.references import KeyPath
from aidgen.rules.schema.game import Game, VariantHead, option_value

DIRECTIVES = ("add", "before", "after")
_REPLACED_WHOLE = ("step", "modifiers")
_OPEN_MAPS = ("labels", "blank", "ship")  # Their keys are checked against other sections.
_OVERRIDERS = ("levels", "rows", "types")  # Their `values` and `words` are checked against their owner's.


@dataclass(frozen=True, eq=False)
class Variant:
    key: str
    file: Path
    head: VariantHead
    body: Map
    bases: frozenset[Path] = frozenset()  # The variants that it builds on, however indirectly.


@dataclass(frozen=True)
class Change:
    """One value that a variant set. None is absence, and a move is a change to the key `(place)`."""

    variant: Variant
    path: KeyPath
    old: Any
    new: Any
    place: Place


MOVED = "(place)"


class Overlay:
    def __init__(self, data: Map) -> None:
        self.data = data
        self.changes: list[Change] = []
        self.problems: list[Problem] = []
        self.settings: list[Change] = []  # Also those that repeat what was there, since they can conflict.

    def apply(self, variant: Variant) -> None:
        self.variant = variant
        self.data = self.merged(self.data, variant.body, Game, ())

    def merged(self, base: Map, over: Map, shape: Any, path: KeyPath) -> Map:
        result = base.only(base)
        is_collection = get_origin(shape) is dict
        for key, value in over.items():
            place, here = over.at(key), (*path, key)
            directives = value.only(DIRECTIVES) if is_collection and isinstance(value, Map) else Map(place)
            if directives:
                value = value.without(*DIRECTIVES)
            inner = shape_of(shape, key, _typed(result.get(key), value))
            if directives and list(value) == ["value"] and not is_model(inner):
                value = value["value"]
            adds = switch(str(directives.get("add"))) is True
            if not self.fits(result, here, value, place, shape, adds):
                continue
            self.put(result, here, value, place, inner, is_model(shape))
            if key in result:
                result = self.placed(result, here, directives)
        if is_model(shape) and "brief" not in over and result.get("text") != base.get("text"):
            result.pop("brief", None)  # It is the old text's short form, and the sheet would go on saying it.
        return result

    def fits(self, base: Map, path: KeyPath, value: Any, place: Place, shape: Any, adds: bool) -> bool:
        """Whether the key may be set here. A new entry must say so, or a typo would become a rule."""
        key = path[-1]
        if is_model(shape):
            if key not in keys_of(shape) or path == ("include",):
                known = keys_of(shape) + (keys_of(VariantHead) if shape is Game else [])
                return self.refuse(unknown(place, "unknown-key", "key", key, [k for k in known if k != key]))
        elif key not in base and value is None and any(change.path == path for change in self.settings):
            return False  # An earlier variant has removed it already.
        elif key not in base and not adds and not _is_open(path[:-1]):
            return self.conflicts(path, value, place) and self.refuse(_not_there(base, path, value, place))
        elif key in base and adds and not any(change.path == path for change in self.settings):
            hint = "remove `add: true` to change it, or choose another name"
            return self.refuse(Problem(place, "already-there", f"{key!r} is already in {path[-2]}", hint))
        if path[:-1] == ("options",) and isinstance(base.get(key), str) and isinstance(value, str):
            was, now = (_kind(option_value(text)) for text in (base[key], value))
            if was != now:
                return self.refuse(
                    Problem(place, "wrong-type", f"option {key!r} must be {was}, not {value!r}")
                )
        return True

    def put(self, result: Map, path: KeyPath, value: Any, place: Place, shape: Any, in_model: bool) -> None:
        key, old = path[-1], result.get(path[-1])
        is_map = is_model(shape) or get_origin(shape) is dict
        whole = in_model and len(path) > 1 and key in _REPLACED_WHOLE
        if isinstance(value, Map) and is_map and not whole and (in_model or isinstance(old, Map)):
            if old is not None or self.conflicts(path, value, place, descend=True):
                fresh = old is None and is_model(shape)
                inner = value if fresh else self.merged(old or Map(place), value, shape, path)
                result.put(key, inner, result.places.get(key, place))
                if fresh:
                    self.record(path, None, value, place)
        elif self.conflicts(path, value, place):
            self.record(path, old, value, place)
            if value is None:
                result.pop(key, None)
            else:
                result.put(key, _without_adds(value), place)

    def placed(self, entries: Map, path: KeyPath, directives: Map) -> Map:
        key = path[-1]
        if "before" in directives and "after" in directives:
            message = f"{key!r} has both `before` and `after`"
            self.refuse(Problem(directives.at("after"), "wrong-value", message, "keep one"))
        for side in ("before", "after"):
            if side in directives:
                anchor, place = str(directives[side]), directives.at(side)
                order = [name for name in entries if name != key]
                if anchor not in order:
                    self.refuse(unknown(place, "unknown-name", f"entry of {path[-2]}", anchor, order))
                elif self.conflicts((*path, MOVED), f"{side} {anchor}", place):
                    order.insert(order.index(anchor) + (side == "after"), key)
                    self.record((*path, MOVED), None, f"{side} {anchor}", place)
                    entries = entries.only(order)
        return entries

    def record(self, path: KeyPath, old: Any, new: Any, place: Place) -> None:
        change = Change(self.variant, path, old, new, place)
        self.settings.append(change)
        if not _same(old, new):
            self.changes.append(change)

    def conflicts(self, path: KeyPath, value: Any, place: Place, descend: bool = False) -> bool:
        """Reports an earlier, unrelated variant that set this differently. True if the way is clear."""
        for earlier in reversed(self.settings):
            other = earlier.variant
            if other is self.variant or other.file in self.variant.bases:
                continue
            theirs = _within(earlier.new, path[len(earlier.path) :])
            if earlier.path == path[: len(earlier.path)]:
                clash = not _same(theirs, value) and (theirs is not None or earlier.new is None)
            else:
                clash = not descend and earlier.path[: len(path)] == path
            if clash:
                message = (
                    f"{self.variant.head.name} and {other.head.name} ({earlier.place}) "
                    f"set {' > '.join(path)} differently"
                )
                hint = f"use one of them, or add `builds_on: {other.key}` to {self.variant.file.name}"
                return self.refuse(Problem(place, "variant-conflict", message, hint))
        return True

    def refuse(self, problem: Problem) -> bool:
        self.problems.append(problem)
        return False


def _is_open(path: KeyPath) -> bool:
    """Whether a map may gain keys without `add`, since a misspelt one would be caught anyway."""
    if path[-1] in ("values", "words"):
        return len(path) > 2 and path[-3] in _OVERRIDERS
    return path[-1] in _OPEN_MAPS and path[0] in ("labels", "sheet", "examples")


def _typed(old: Any, new: Any) -> Any:
    """Whichever of the two says what `type` the entry is."""
    return new if isinstance(new, Map) and "type" in new else old


def _within(value: Any, path: KeyPath) -> Any:
    for key in path:
        value = value.get(key) if isinstance(value, Map) else None
    return value


def _same(old: Any, new: Any) -> bool:
    if isinstance(old, str) and isinstance(new, str):
        return bool(repr(option_value(old)) == repr(option_value(new)))
    return bool(old == new)


def _kind(value: Any) -> str:
    return "true or false" if isinstance(value, bool) else "a word" if isinstance(value, str) else "a number"


def _without_adds(value: Any) -> Any:
    """Within a new entry everything is new, so `add: true` there is needless but harmless."""
    if not isinstance(value, Map):
        return value
    kept = value.only(key for key, inner in value.items() if not (key == "add" and switch(str(inner))))
    if list(kept) == ["value"] and "add" in value:
        return kept["value"]
    kept.update({key: _without_adds(inner) for key, inner in kept.items()})
    return kept


def _not_there(base: Map, path: KeyPath, value: Any, place: Place) -> Problem:
    key = path[-1]
    how = "`add: true` in it" if isinstance(value, Map) else f"`{key}: {{add: true, value: ...}}`"
    guess = suggestion(key, base) if nearest(key, base) else f"there are {', '.join(base) or 'none'}."
    hint = guess if value is None else f"{guess} To add a new one, write {how}"
    return Problem(place, "unknown-key", f"there is no {key!r} in {path[-2]}", hint)
