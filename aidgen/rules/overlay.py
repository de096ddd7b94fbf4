"""Laying variants over a game: maps merge, anything else replaces, and only `null` removes."""

import ast
from collections.abc import Callable
from typing import Any, NamedTuple, get_origin

from aidgen.files.located_data import Map
from aidgen.files.scalars import switch
from aidgen.files.validation import is_model, keys_of, shape_of
from aidgen.formulas.formula import Formula
from aidgen.formulas.values import exact_form
from aidgen.problems import Place, Problem, nearest, suggestion, unknown
from aidgen.rules.references import KeyPath
from aidgen.rules.schema.game import Game, VariantHead, option_value
from aidgen.rules.variant import LOOK_KEYS, MOVED, Change, Variant, changes_play

DIRECTIVES = ("add", "before", "after")
REPLACED_WHOLE = ("step", "modifiers", "with")
_OPEN_MAPS = ("labels", "blank", "ship")  # Their keys are checked against other sections.
_OVERRIDERS = ("levels", "rows", "types")  # Their `values` and `words` are checked against their owner's.


class _Edit(NamedTuple):
    """One key of a variant, with what it gives there."""

    path: KeyPath
    value: Any
    place: Place
    shape: Any  # The type that the value should have.
    owner: Any  # The type of what holds it.
    directives: Map

    @property
    def key(self) -> str:
        return self.path[-1]


class Overlay:
    """A game's data with variants applied in turn, and an account of what each changed."""

    def __init__(self, data: Map, is_newer: Callable[[KeyPath], bool]) -> None:
        self.data, self._is_newer = data, is_newer
        self.changes: list[Change] = []
        self.problems: list[Problem] = []
        self._settings: list[Change] = []  # Also those that repeat what was there, since they can conflict.

    def apply(self, variant: Variant) -> None:
        """Lays one more variant over the data."""
        self._variant = variant
        self.data = self._merged(self.data, variant.body, Game, ())

    def _merged(self, base: Map, over: Map, shape: Any, path: KeyPath) -> Map:
        result = base.only(base)
        for key in over:
            edit = _edit(result, over, (*path, key), shape)
            if key in result and self._takes_over(edit):
                result = result.without(key)
                edit = _edit(result, over, edit.path, shape)
            if self._may_set(result, edit):
                self._put(result, edit)
                result = self._placed(result, edit) if key in result else result
        if is_model(shape) and "brief" not in over and result.get("text") != base.get("text"):
            result.pop("brief", None)  # It is the old text's short form, and the sheet would go on saying it.
        return result

    def _takes_over(self, edit: _Edit) -> bool:
        """Whether the variant adds an entry that the game has since gained. The variant's own then stands."""
        return _adds(edit) and not self._was_set(edit) and self._is_newer(edit.path)

    def _was_set(self, edit: _Edit) -> bool:
        return any(change.path == edit.path for change in self._settings)

    def _may_set(self, base: Map, edit: _Edit) -> bool:
        if is_model(edit.owner):
            return self._accepts(_unknown_key(edit))
        set_before = self._was_set(edit)
        if edit.key not in base:
            removed_already = edit.value is None and set_before
            return not removed_already and self._may_add(base, edit)
        added_again = None if set_before else _added_again(edit)
        return self._accepts(added_again or _wrong_kind_of_option(base, edit))

    def _may_add(self, base: Map, edit: _Edit) -> bool:
        """A new entry must say so, or a typo would become a rule."""
        if _adds(edit) or _is_open(edit.path[:-1]):
            return True
        return self._agrees(edit.path, edit.value, edit.place) and self._accepts(_not_there(base, edit))

    def _put(self, result: Map, edit: _Edit) -> None:
        old = result.get(edit.key)
        if _merges(edit, old):
            self._merge_into(result, edit)
        elif self._agrees(edit.path, edit.value, edit.place):
            self._record(edit, old)
            if edit.value is None:
                result.pop(edit.key, None)
            else:
                result.put(edit.key, _without_adds(edit.value), edit.place)

    def _merge_into(self, result: Map, edit: _Edit) -> None:
        old = result.get(edit.key)
        if old is None and not self._agrees(edit.path, edit.value, edit.place, descend=True):
            return
        if old is None and is_model(edit.shape):
            inner = edit.value
            self._record(edit, None)
        else:
            inner = self._merged(old or Map(edit.place), edit.value, edit.shape, edit.path)
        result.put(edit.key, inner, result.places.get(edit.key, edit.place))

    def _placed(self, entries: Map, edit: _Edit) -> Map:
        """The entries in the order that `before` or `after` asks for."""
        sides = [side for side in ("before", "after") if side in edit.directives]
        if not sides:
            return entries
        side, place = sides[-1], edit.directives.at(sides[-1])
        anchor, order = str(edit.directives[side]), [name for name in entries if name != edit.key]
        move = edit._replace(path=(*edit.path, MOVED), value=f"{side} {anchor}", place=place)
        if len(sides) > 1:
            message = f"{edit.key!r} has both `before` and `after`"
            self.problems.append(Problem(place, "wrong-value", message, "keep one"))
        elif anchor not in order:
            self.problems.append(unknown(place, "unknown-name", f"entry of {edit.path[-2]}", anchor, order))
        elif self._agrees(move.path, move.value, place):
            order.insert(order.index(anchor) + (side == "after"), edit.key)
            self._record(move, None)
            return entries.only(order)
        return entries

    def _record(self, edit: _Edit, old: Any) -> None:
        in_play = not _only_looks(edit) and changes_play(edit.path, old, edit.value)
        change = Change(self._variant, edit.path, old, edit.value, edit.place, in_play)
        self._settings.append(change)
        if not (is_same(old, edit.value) or (edit.shape is Formula and _same_formula(old, edit.value))):
            self.changes.append(change)

    def _agrees(self, path: KeyPath, value: Any, place: Place, descend: bool = False) -> bool:
        """Whether no earlier, unrelated variant set this differently. One that did is reported."""
        variant = self._variant
        for earlier in reversed(self._settings):
            other = earlier.variant
            if not variant.knows(other) and _clashes(earlier, path, value, descend):
                message = (
                    f"{variant.head.name} and {other.head.name} ({earlier.place}) "
                    f"set {' > '.join(path)} differently"
                )
                hint = f"use one of them, or add `builds_on: {other.key}` to {variant.file.name}"
                in_form = f"{variant.head.name} and {other.head.name} set the same rule differently"
                return self._accepts(Problem(place, "variant-conflict", message, hint, form_message=in_form))
        return True

    def _accepts(self, problem: Problem | None) -> bool:
        if problem:
            self.problems.append(problem)
        return problem is None


def _edit(base: Map, over: Map, path: KeyPath, owner: Any) -> _Edit:
    key = path[-1]
    value, place, directives = over[key], over.at(key), Map(over.at(key))
    if get_origin(owner) is dict and isinstance(value, Map):
        directives = value.only(DIRECTIVES)
        value = value.without(*DIRECTIVES) if directives else value
    shape = _shape(path, owner, base.get(key), value)
    if directives and list(value) == ["value"] and not is_model(shape):
        value = value["value"]
    return _Edit(path, value, place, shape, owner, directives)


def _shape(path: KeyPath, owner: Any, old: Any, new: Any) -> Any:
    """The type of what belongs at this path. Among several kinds of entry, its `type` key chooses."""
    if path[0] == "data" and isinstance(new, Map):
        return dict[str, Any]
    return shape_of(owner, path[-1], new if isinstance(new, Map) and "type" in new else old)


def _adds(edit: _Edit) -> bool:
    return switch(str(edit.directives.get("add"))) is True


def _merges(edit: _Edit, old: Any) -> bool:
    """Whether the edit's keys join the old ones, and do not replace them all."""
    if not isinstance(edit.value, Map) or not (is_model(edit.shape) or get_origin(edit.shape) is dict):
        return False
    if is_model(edit.owner):
        return len(edit.path) == 1 or edit.key not in REPLACED_WHOLE
    return isinstance(old, Map)


def _only_looks(edit: _Edit) -> bool:
    """Whether the key is one for how a rule looks. An entry that happens to be called `name` is not."""
    if not is_model(edit.owner):
        return False
    return edit.key in LOOK_KEYS or (is_model(edit.shape) and set(edit.value or [""]) <= LOOK_KEYS)


def _is_open(path: KeyPath) -> bool:
    """Whether a map may gain keys without `add`, since a misspelt one would be caught anyway."""
    if path[-1] in ("values", "words"):
        return len(path) > 2 and path[-3] in _OVERRIDERS
    return path[-1] in _OPEN_MAPS and path[0] in ("labels", "sheet", "examples")


def _clashes(earlier: Change, path: KeyPath, value: Any, descend: bool) -> bool:
    if earlier.path != path[: len(earlier.path)]:
        return not descend and earlier.path[: len(path)] == path
    theirs = earlier.new
    for key in path[len(earlier.path) :]:
        theirs = theirs.get(key) if isinstance(theirs, Map) else None
    return not is_same(theirs, value) and (theirs is not None or earlier.new is None)


def is_same(old: Any, new: Any) -> bool:
    """Whether two values of a file mean the same, as `2` and `2.0` do."""
    if isinstance(old, str) and isinstance(new, str):
        return exact_form(option_value(old)) == exact_form(option_value(new))
    return bool(old == new)


def _same_formula(old: Any, new: Any) -> bool:
    """Whether two formulas differ only in spaces, spare brackets or the kind of their quotes."""
    try:
        return ast.dump(ast.parse(f"({old})", mode="eval")) == ast.dump(ast.parse(f"({new})", mode="eval"))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False


def _without_adds(value: Any) -> Any:
    """Within a new entry everything is new, so `add: true` there is needless but harmless."""
    if not isinstance(value, Map):
        return value
    kept = value.only(key for key, inner in value.items() if not (key == "add" and switch(str(inner))))
    if list(kept) == ["value"] and "add" in value:
        return kept["value"]
    kept.update({key: _without_adds(inner) for key, inner in kept.items()})
    return kept


def _unknown_key(edit: _Edit) -> Problem | None:
    if edit.key in keys_of(edit.owner) and edit.path != ("include",):
        return None
    known = keys_of(edit.owner) + (keys_of(VariantHead) if edit.owner is Game else [])
    return unknown(edit.place, "unknown-key", "key", edit.key, [key for key in known if key != edit.key])


def _added_again(edit: _Edit) -> Problem | None:
    if not _adds(edit):
        return None
    hint = "remove `add: true` to change it, or choose another name"
    return Problem(edit.place, "already-there", f"{edit.key!r} is already in {edit.path[-2]}", hint)


def _wrong_kind_of_option(base: Map, edit: _Edit) -> Problem | None:
    old = base[edit.key]
    if edit.path[:-1] != ("options",) or not isinstance(old, str) or not isinstance(edit.value, str):
        return None
    if _kind_of_option(old) == _kind_of_option(edit.value):
        return None
    message = f"option {edit.key!r} must be {_kind_of_option(old)}, not {edit.value!r}"
    return Problem(edit.place, "wrong-type", message)


def _kind_of_option(text: str) -> str:
    value = option_value(text)
    return "true or false" if isinstance(value, bool) else "a word" if isinstance(value, str) else "a number"


def _not_there(base: Map, edit: _Edit) -> Problem:
    key = edit.key
    how = "`add: true` in it" if isinstance(edit.value, Map) else f"`{key}: {{add: true, value: ...}}`"
    guess = suggestion(key, base) if nearest(key, base) else f"there are {', '.join(base) or 'none'}."
    hint = guess if edit.value is None else f"{guess} To add a new one, write {how}"
    return Problem(edit.place, "unknown-key", f"there is no {key!r} in {edit.path[-2]}", hint)
