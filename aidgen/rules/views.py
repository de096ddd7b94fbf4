"""The base of tracks, tables and rolls as formulas see them: bound to one ship, or to none."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any, ClassVar, TypeVar

from aidgen import markup
from aidgen.formulas.formula import Names
from aidgen.formulas.functions import sentences, signed
from aidgen.formulas.values import NoShip, Unknown, no_such, show
from aidgen.problems import InputError
from aidgen.rules.references import KeyPath
from aidgen.rules.schema.common import Described, name_of
from aidgen.rules.schema.damage import Outcome
from aidgen.rules.scope import OuterScope, Scope, named, repeats, said

# Format 1 lets an entry have `values` and `words` of these names, so those win over our attributes.
_OWN_COMES_FIRST = frozenset(
    ("across", "cells", "conditions", "fed_by", "overflow", "repeat", "result", "shape")
)


class View:
    """An entry bound to a scope. Formulas can read its `FIELDS`, whose docstrings the reference prints."""

    FIELDS: ClassVar[tuple[str, ...]] = ("key", "name", "label", "changed")

    def __init__(self, outer: OuterScope, path: KeyPath, key: str, spec: Any, scope: Names) -> None:
        self.outer, self.path, self.spec, self.scope = outer, path, spec, scope
        self._key = key

    @property
    def key(self) -> str:
        """Its key in the rule file."""
        return self._key

    def __getitem__(self, name: str) -> Any:
        if name in self.FIELDS and not (name in _OWN_COMES_FIRST and name in self.own):
            return getattr(self, name)
        if name in self.own:
            return self.attributes[name]
        raise no_such(name, [*self.FIELDS, *self.own])

    def __iter__(self) -> Any:
        raise TypeError("not a list")

    @property
    def described(self) -> tuple[Described, ...]:
        """The entries that give its `values` and `words`, the defaults first."""
        return (self.spec,) if isinstance(self.spec, Described) else ()

    @property
    def own(self) -> Mapping[str, Any]:
        """The formulas of its `values` and `words`."""
        return self.attributes.formulas or {}

    @cached_property
    def attributes(self) -> Scope:
        """The scope of its own formulas, in which its `values` and `words` are names."""
        own: dict[str, Any] = {}
        for entry in self.described:
            own |= entry.values
            own |= entry.words
        return Scope((), self.scope, own)

    @cached_property
    def name(self) -> str:
        """What players call it."""
        given = self.spec.name
        return said(given, self.attributes) if callable(given) else name_of(self.key, given)

    @property
    def changed(self) -> bool:
        """Whether a house rule changed it."""
        return self.path in self.outer.rules.changed

    @property
    def label(self) -> str:
        """Its name, with the house-rule mark if a house rule changed it."""
        return markup.marked(self.name, self.changed)


V = TypeVar("V", bound=View)


class KeyedList(tuple[V, ...]):
    """A list whose entries can also be had by key."""

    def __getitem__(self, key: Any) -> Any:
        if not isinstance(key, str):
            return super().__getitem__(key)
        if (found := self.get(key)) is None:
            raise no_such(key, [view.key for view in self])
        return found

    def get(self, key: str) -> V | None:
        """The entry with this key, if there is one."""
        return self._by_key.get(key)

    @cached_property
    def _by_key(self) -> dict[str, V]:
        return {view.key: view for view in reversed(tuple(self))}


def expanded(entries: Mapping[str, Any], scope: Names) -> Iterable[tuple[str, str, Any, Names]]:
    """Each entry's key in the file, its own key, its spec and its scope. Repeats are `key_1`, `key_2`..."""
    for key, spec in entries.items():
        if spec.each is None and spec.when is None:
            yield key, key, spec, scope
            continue
        try:
            found = list(repeats(spec, scope))
        except InputError as error:
            if not isinstance(error.__cause__, NoShip):
                raise
            yield key, key, spec, scope  # It depends on the ship, so where there is none it stands once.
            continue
        for number, turn in enumerate(found, 1):
            yield key, f"{key}_{number}" if spec.each else key, spec, turn


class OutcomeView(View):
    """What a level and a row have in common."""

    FIELDS = (*View.FIELDS, "colour", "icon", "effects", "text", "summary", "brief", "roll")
    spec: Outcome
    owner: View

    @property
    def described(self) -> tuple[Described, ...]:
        """Its owner, for the defaults, and then itself."""
        return self.owner.spec, self.spec

    @property
    def colour(self) -> str:
        """Its colour."""
        return named(self.spec.colour or getattr(self.owner.spec, "colour", None), self.attributes)

    @property
    def icon(self) -> str:
        """Its icon's name."""
        return named(self.spec.icon or getattr(self.owner.spec, "icon", None), self.attributes)

    @property
    def roll(self) -> Any:
        """The table that it calls for, or `null`."""
        return self.outer["tables"][self.spec.roll] if self.spec.roll else None

    @cached_property
    def modifiers(self) -> dict[str, Any]:
        """The amount of each modifier that it gives."""
        return {key: amount.number(self.attributes) for key, amount in self.spec.modifiers.items()}

    @property
    def effects(self) -> tuple[str, ...]:
        """The list of its text's lines and its modifiers in words."""
        return self._lines(said(self.spec.text, self.attributes), self.modifiers)

    @property
    def text(self) -> str:
        """Those effects, one a line."""
        return "\n".join(self.effects)

    @property
    def summary(self) -> str:
        """Those effects as sentences in one paragraph."""
        return sentences(self.text)

    @property
    def brief(self) -> str:
        """Its effects for this ship, one a line, with the ship's own modifiers added in."""
        return "\n".join(
            self._lines(said(self.spec.brief or self.spec.text, self.attributes), self._folded())
        )

    def _folded(self) -> dict[str, Any]:
        amounts = dict(self.modifiers)
        for key, modifier in self.outer.rules.game.modifiers.items():
            if modifier.base and ("tracks", modifier.shown_on) == self.owner.path and not self._is_final:
                try:
                    if base := modifier.base.number(self.outer):
                        amounts[key] = amounts.get(key, 0) + base
                except Unknown:
                    pass
        return amounts

    @property
    def _is_final(self) -> bool:
        return bool(getattr(self.spec, "final", False))

    def _lines(self, text: str, amounts: Mapping[str, Any]) -> tuple[str, ...]:
        worded = modifiers_in_words(amounts, self.outer)
        return (*filter(None, map(str.strip, text.splitlines())), *worded)


def modifiers_in_words(amounts: Mapping[str, Any], outer: OuterScope) -> list[str]:
    """Each amount after its modifier's name, such as "Own rolls −1"."""
    known = outer.rules.game.modifiers
    return [f"{name_of(key, known[key].name)}\xa0{signed(amount)}" for key, amount in amounts.items()]


def span(first: int, last: int | None) -> str:
    """A range of whole numbers in print: 3, 4–7 or 12+, and a dash if it is empty."""
    if last is None:
        return f"{show(first)}+"
    return "–" if last < first else show(first) if last == first else f"{show(first)}–{show(last)}"
