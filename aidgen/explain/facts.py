"""Every entry of a rule file in players' words. `aidgen rules` lists these, and variants are told by them."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from aidgen.explain.aspects import Aspects, Phrasing
from aidgen.explain.wording import joined
from aidgen.formulas.data import Data
from aidgen.formulas.formula import Text
from aidgen.formulas.in_words import is_choice
from aidgen.formulas.values import show
from aidgen.rules.references import KeyPath, entries
from aidgen.rules.rules import Rules
from aidgen.rules.schema.common import name_of
from aidgen.rules.variant import LOOK_KEYS

# The keys of an entry that hold further entries.
MEMBERS = ("levels", "rows", "types", "choices", "fields", "blocks", "tiles", "columns", "marks", "items")
VALUE = "value"  # The one aspect of an entry that is a single value, such as an option.
_UNSET = {"destroyed_when": "the first of its tracks that has a final level reaches it"}
_SECTIONS = {
    "checks": "Check",
    "budgets": "Budget",
    "modifiers": "Modifier",
    "campaign": "Between games",
    "odds": "Odds",
    "examples": "Example",
    "cards": "Card",
    "tokens": "Token",
    "roster": "Roster",
    "rulings": "Ruling",
    "imports": "Import",
}


class Fact(NamedTuple):
    """One entry in words."""

    owner: str  # What it belongs to: a table's name for a row, "Check" for a check.
    name: str
    aspects: Aspects  # Each thing that is true of it, under the key that says so.
    spec: Any = None

    @property
    def subject(self) -> str:
        """What to call it outside its owner."""
        return f"{self.owner}: {self.name}" if self.owner else self.name

    @property
    def gist(self) -> str:
        """All that it says of play, without how it looks."""
        return joined(words for key, words in self.aspects.items() if key not in LOOK_KEYS)

    def is_restated(self, key: str) -> bool:
        """Whether this aspect is a text that only follows a change made elsewhere."""
        value = getattr(self.spec, key, None)
        return isinstance(value, Text) and bool(value.restated)


def facts(rules: Rules, sections: Iterable[str]) -> dict[KeyPath, Fact]:
    """The entries of these sections, each followed by those within it."""
    return {path: fact for section in sections for path, fact in _section(rules, section)}


def _section(rules: Rules, section: str) -> Iterator[tuple[KeyPath, Fact]]:
    held, words = getattr(rules.game, section), Phrasing(rules).words
    if section in ("picture", "sheet", "strip"):
        yield from _entry(rules, (section,), "", [held]) if held else ()
    elif not isinstance(held, dict):
        yield (section,), _single(section, words(held))
    elif section == "data":
        yield from _data(rules)
    elif section == "labels":
        yield from (((section, key), Fact("Label", name_of(key), {VALUE: held[key]})) for key in held)
    elif section in ("options", "values", "fleet_values"):
        yield from (((section, key), Fact("", rules.label(key), {VALUE: words(held[key])})) for key in held)
    else:
        for key, spec in held.items():
            yield from _entry(rules, (section, key), _SECTIONS.get(section, ""), [spec])


def _single(section: str, words: str) -> Fact:
    return Fact("Game", name_of(section), {VALUE: words or _UNSET.get(section, "")})


def _data(rules: Rules) -> Iterator[tuple[KeyPath, Fact]]:
    for key, value in rules.game.data.items():
        yield ("data", key), Fact("", rules.label(key), dict(_flattened(value, ())))


def _flattened(value: Any, keys: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    """Each number, word or list in some data, as an aspect under its keys."""
    if isinstance(value, Data):
        for key, entry in value.entries.items():
            yield from _flattened(entry, (*keys, key))
    elif keys:
        yield ".".join(keys), f"{', '.join(keys).replace('_', ' ')}: {_data_in_words(value)}"
    else:
        yield VALUE, _data_in_words(value)


def _data_in_words(value: Any) -> str:
    """A map or a list that stands within a list is spelt out in brackets, so that any change shows."""
    if isinstance(value, Data):
        return joined(words for _, words in _flattened(value, ()))
    if isinstance(value, tuple):
        items = (f"({_data_in_words(each)})" if isinstance(each, tuple) else show(each) for each in value)
        return ", ".join(items) or "none"
    return show(value) or "none"


def _entry(rules: Rules, path: KeyPath, owner: str, specs: list[Any]) -> Iterator[tuple[KeyPath, Fact]]:
    """`specs` are the entry's owners, and last the entry itself."""
    spec, parent = specs[-1], specs[-2] if len(specs) > 1 else None
    phrasing = _phrasing(rules, path, specs)
    members = {key: value for key, value in entries(spec) if key in MEMBERS and isinstance(value, dict)}
    aspects = phrasing.aspects(spec, parent, [each for each in entries(spec) if each[0] not in members])
    fact = Fact(owner, _name(rules, path, spec, phrasing), aspects, spec)
    yield path, fact
    for key, inner in members.items():
        for member_key, member in inner.items():
            yield from _entry(rules, (*path, key, member_key), fact.subject, [*specs, member])


def _phrasing(rules: Rules, path: KeyPath, specs: list[Any]) -> Phrasing:
    """A part's values differ from part to part, so they are named. A level's or a row's are spelt out."""
    own: dict[str, Any] = {}
    for spec in specs:
        own |= {**getattr(spec, "values", {}), **getattr(spec, "words", {})}
    if path[0] != "parts":
        return Phrasing(rules, own, takes=getattr(specs[0], "takes", None))
    return Phrasing(rules, local=[*own, *(name for spec in specs for name in getattr(spec, "fields", ()))])


def _name(rules: Rules, path: KeyPath, spec: Any, phrasing: Phrasing) -> str:
    if path[:-1] == ("stats",):
        return rules.label(path[-1])
    given = getattr(spec, "name", None)
    if path[0] == "parts" and isinstance(given, Text) and any(map(is_choice, given.holes)):
        return name_of(path[-1])  # Its name differs from part to part.
    return phrasing.words(given) if given and not getattr(spec, "each", None) else name_of(path[-1])
