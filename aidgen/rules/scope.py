"""Scopes: where a formula's names get their values."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Protocol

from aidgen import markup
from aidgen.formulas.formula import Formula, Names, Text
from aidgen.formulas.in_words import Vocabulary
from aidgen.formulas.values import Unknown, no_such
from aidgen.rules.references import KeyPath
from aidgen.rules.schema.common import Repeated
from aidgen.rules.schema.damage import TrackSpec
from aidgen.rules.schema.game import Game

BLANK_ROWS = 3


class Scope(dict[str, Any]):
    """Its own names, then those that it can work out, then its parent's."""

    __slots__ = ("formulas", "parent")

    def __init__(
        self,
        names: Names | Iterable[tuple[str, Any]] = (),
        parent: Names | None = None,
        formulas: Mapping[str, Formula | Text] | None = None,
    ) -> None:
        dict.__init__(self, names)
        self.parent, self.formulas = parent, formulas

    def __missing__(self, name: str) -> Any:
        if self.formulas and name in self.formulas:
            value = self[name] = self.formulas[name](self)
            return value
        if self.parent is None:
            raise no_such(name, [*self, *(self.formulas or ())])
        return self.parent[name]

    # As a value, such as one of `ships`, a scope is only ever equal to itself.
    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__
    __ne__ = object.__ne__


class RulesInForce(Protocol):
    """What tracks, tables and rolls need to know of the `Rules` that they belong to."""

    @property
    def game(self) -> Game:
        """The rule file, with its variants applied."""

    @property
    def changed(self) -> frozenset[KeyPath]:
        """The entries that play differently under the house rules."""

    @property
    def sized_by_part(self) -> dict[str, TrackSpec]:
        """The tracks that read `part`, as tracks that repeat for each part of their lists."""

    @property
    def vocabulary(self) -> Vocabulary:
        """What it takes to put a formula into words."""


class OuterScope(Scope):
    """A scope that has no parent, and holds the rules."""

    __slots__ = ("rules",)
    rules: RulesInForce


class _BlankTurn(Scope):
    """A turn of a loop over a list that a blank sheet does not have."""

    def __init__(self, variables: tuple[str, ...], parent: Names) -> None:
        super().__init__((), parent)
        self.variables = variables

    def __missing__(self, name: str) -> Any:
        if name in self.variables:
            raise Unknown
        return super().__missing__(name)


def turns(each: Any, scope: Names) -> list[Names]:
    """A scope for each turn of an `each:` loop, or the scope itself if there is none."""
    if each is None:
        return [scope]
    try:
        return [Scope(variables, scope) for variables in each(scope)]
    except Unknown:
        return [_BlankTurn(each.variables, scope)] * BLANK_ROWS


def repeats(entry: Repeated, scope: Names) -> Iterator[Names]:
    """The scopes in which an entry applies. This is all the control flow that rule files have."""
    if entry.each is None and entry.when is None:
        return iter((scope,))
    return applying(entry, turns(entry.each, scope))


def applying(entry: Repeated, scopes: Iterable[Names]) -> Iterator[Names]:
    """Those of an entry's turns in which its `when` holds."""
    for turn in scopes:
        try:
            applies = entry.when is None or entry.when(turn)
        except Unknown:
            applies = True
        if applies:
            yield turn


def said(text: Text | None, scope: Names) -> str:
    """What an optional text says in this scope."""
    return text(scope) if text else ""


def named(text: Text | None, scope: Names) -> str:
    """The name of a colour or an icon, which a blank sheet may not know."""
    name = said(text, scope)
    return "" if markup.WRITE_IN in name else name
