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


class View:
    FIELDS: ClassVar[dict[str, str]] = {
        "key": "Its key in the rule file.",
        "name": "What players call it.",
        "label": "Its name, with the house-rule mark if a house rule changed it.",
        "changed": "Whether a house rule changed it.",
    }

    def __init__(self, outer: OuterScope, path: KeyPath, key: str, spec: Any, scope: Names) -> None:
        self.outer, self.path, self.key, self.spec, self.scope = outer, path, key, spec, scope

    def __getitem__(self, name: str) -> Any:
        if name in self.FIELDS:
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

    @cached_property
    def own(self) -> dict[str, Any]:
        return {name: each for entry in self.described for name, each in (entry.values | entry.words).items()}

    @cached_property
    def attributes(self) -> Scope:
        return Scope((), self.scope, self.own)

    @cached_property
    def name(self) -> str:
        given = self.spec.name
        return said(given, self.attributes) if callable(given) else name_of(self.key, given)

    @property
    def changed(self) -> bool:
        return self.path in self.outer.rules.changed

    @property
    def label(self) -> str:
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
        return next((view for view in self if view.key == key), None)


def expanded(entries: Mapping[str, Any], scope: Names) -> Iterable[tuple[str, str, Any, Names]]:
    """Each entry's key in the file, its own key, its spec and its scope. Repeats are `key_1`, `key_2`..."""
    for key, spec in entries.items():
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

    FIELDS = View.FIELDS | {
        "colour": "Its colour.",
        "icon": "Its icon's name.",
        "effects": "The list of its text's lines and its modifiers in words.",
        "text": "Those effects, one a line.",
        "summary": "Those effects as sentences in one paragraph.",
        "brief": "Its effects for this ship, one a line, with the ship's own modifiers added in.",
        "roll": "The table that it calls for, or `null`.",
    }
    spec: Outcome
    owner: View

    @property
    def described(self) -> tuple[Described, ...]:
        return self.owner.spec, self.spec

    @property
    def colour(self) -> str:
        return named(self.spec.colour or getattr(self.owner.spec, "colour", None), self.attributes)

    @property
    def icon(self) -> str:
        return named(self.spec.icon or getattr(self.owner.spec, "icon", None), self.attributes)

    @property
    def roll(self) -> Any:
        return self.outer["tables"][self.spec.roll] if self.spec.roll else None

    @cached_property
    def modifiers(self) -> dict[str, Any]:
        return {key: amount.number(self.attributes) for key, amount in self.spec.modifiers.items()}

    @property
    def effects(self) -> tuple[str, ...]:
        return self._lines(said(self.spec.text, self.attributes), self.modifiers)

    @property
    def text(self) -> str:
        return "\n".join(self.effects)

    @property
    def summary(self) -> str:
        return sentences(self.text)

    @property
    def brief(self) -> str:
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
        known = self.outer.rules.game.modifiers
        worded = [f"{name_of(key, known[key].name)}\xa0{signed(amount)}" for key, amount in amounts.items()]
        return (*filter(None, map(str.strip, text.splitlines())), *worded)


def span(first: int, last: int | None) -> str:
    """A range of whole numbers in print: 3, 4–7 or 12+, and a dash if it is empty."""
    if last is None:
        return f"{show(first)}+"
    return "–" if last < first else show(first) if last == first else f"{show(first)}–{show(last)}"
