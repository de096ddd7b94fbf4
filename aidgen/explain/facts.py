"""Every entry of a rule file in players' words. `aidgen rules` lists these, and variants are told by them."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from aidgen.explain.wording import text_in_words
from aidgen.files.scalars import Number, number
from aidgen.formulas.formula import Formula, Text
from aidgen.formulas.in_words import in_words
from aidgen.formulas.values import show
from aidgen.problems import InputError
from aidgen.rules.references import KeyPath, entries
from aidgen.rules.rules import Rules, RuleScope
from aidgen.rules.schema.common import name_of
from aidgen.rules.schema.damage import LevelSpec, RollSpec, RowSpec, TableSpec, TrackSpec
from aidgen.rules.scope import Scope

# The keys of an entry that hold further entries.
MEMBERS = ("levels", "rows", "types", "choices", "fields", "blocks", "tiles", "columns", "marks")
_SECTIONS = {
    "checks": "Check",
    "modifiers": "Modifier",
    "odds": "Odds",
    "examples": "Example",
    "cards": "Card",
    "tokens": "Token",
    "rulings": "Ruling",
    "imports": "Import",
}
_FORMS = {
    "each": "for {}",
    "when": "only if {}",
    "text": "{}",
    "require": "{}",
    "min": "at least {}",
    "max": "at most {}",
    "default": "{} unless stated",
    "type": "kind: {}",
    "from": "from {}",
    "to": "up to {}",
    "above": "more than {}",
    "severity": "if not: {}",
    "base": "starts at {}",
    "die": "d{}",
    "overflow": "further damage goes to {}",
    "levels_from_worst": "levels that repairs can regain: {}",
    "final": "the track ends here",
    "removes": "the part is lost",
    "optional": "may be left out",
    "always_fails": "a natural {} or less fails",
    "brief": "on the sheet: {}",
    "aliases": "also spelt {}",
    "unit": "counted as {}",
    "start": "starts as {}",
    "of": "made of: {}",
    "in": "within {}",
}


class Fact(NamedTuple):
    owner: str  # What it belongs to: a table's name for a row, "Check" for a check.
    name: str
    aspects: dict[str, str]  # Each thing that is true of it, under the key that says so.

    @property
    def subject(self) -> str:
        return f"{self.owner}: {self.name}" if self.owner else self.name


def facts(rules: Rules, sections: Iterable[str]) -> dict[KeyPath, Fact]:
    """The entries of these sections, each followed by those within it."""
    teller = _Teller(rules)
    return {path: fact for section in sections for path, fact in teller.section(section)}


class _Teller:
    def __init__(self, rules: Rules) -> None:
        self.rules, self.game, self.scope = rules, rules.game, RuleScope(rules)

    def section(self, section: str) -> Iterator[tuple[KeyPath, Fact]]:
        held = getattr(self.game, section)
        if section in ("sheet", "strip"):
            yield from self.entry((section,), "", held, None) if held else ()
        elif not isinstance(held, dict):
            yield (section,), Fact("Game", name_of(section), {"value": self.words(held, {})})
        elif section in ("options", "values", "fleet_values", "labels"):
            for key, value in held.items():
                owner, name = ("Label", name_of(key)) if section == "labels" else ("", self.rules.label(key))
                yield (section, key), Fact(owner, name, {"value": self.words(value, {})})
        else:
            for key, spec in held.items():
                yield from self.entry((section, key), _SECTIONS.get(section, ""), spec, None)

    def entry(self, path: KeyPath, owner: str, spec: Any, parent: Any) -> Iterator[tuple[KeyPath, Fact]]:
        own = _own(parent) | _own(spec)
        given = getattr(spec, "name", None)
        name = self.words(given, own) if given and not getattr(spec, "each", None) else name_of(path[-1])
        if path[:-1] == ("stats",):
            name = self.rules.label(path[-1])
        held = entries(spec)
        members = {key: value for key, value in held if key in MEMBERS and isinstance(value, dict)}
        aspects = self.aspects([(key, value) for key, value in held if key not in members], own)
        fact = Fact(owner, name, self.particular(spec, parent, aspects, own))
        yield path, fact
        for key, inner in members.items():
            for member_key, member in inner.items():
                yield from self.entry((*path, key, member_key), fact.subject, member, spec)

    def words(self, value: Any, own: Mapping[str, Any]) -> str:
        if isinstance(value, Text):
            lines = text_in_words(value, self.rules, Scope((), self.scope, own)).splitlines()
            return joined([line.strip() for line in lines])
        if isinstance(value, Formula):
            return in_words(value, self.rules, own)
        if isinstance(value, tuple):
            return ", ".join(self.words(item, own) for item in value)
        if held := entries(value):
            return joined(list(self.aspects(held, own).values()))
        return (
            f"{value:g}"
            if isinstance(value, float)
            else show(value)
            if isinstance(value, str | Number)
            else ""
        )

    def aspects(self, held: list[tuple[str, Any]], own: Mapping[str, Any]) -> dict[str, str]:
        found: dict[str, str] = {}
        for key, value in held:
            if key in ("values", "words", "modifiers") and isinstance(value, dict):
                found |= {f"{key}.{name}": self.amount(key, name, each, own) for name, each in value.items()}
            elif key == "step" and isinstance(value, dict):
                found[key] = ", ".join(self.step(track, step, own) for track, step in value.items())
            elif key == "roll" and value in self.game.tables:
                found[key] = f"roll for {self.called('tables', value).lower()}"
            elif key == "overflow":
                found[key] = _FORMS[key].format(self.called("tracks", value))
            elif key == "repair" and entries(value):
                found |= self.aspects(entries(value), own)
            elif value is not False or key not in _FORMS:
                form = _FORMS.get(key, f"{key.replace('_', ' ')}: {{}}")
                found[key] = form.format(self.words(value, own))
        return found

    def called(self, section: str, key: str) -> str:
        return self.words(getattr(self.game, section)[key].name, {}) or name_of(key)

    def amount(self, kind: str, name: str, value: Formula | Text, own: Mapping[str, Any]) -> str:
        label = self.called(kind, name) if kind == "modifiers" else self.rules.label(name)
        words = self.words(value, own)
        if kind == "values" and words in ("yes", "no"):
            return label if words == "yes" else f"Not {label[:1].lower()}{label[1:]}"
        if not words:
            return ""
        if kind == "modifiers" and (number(words) or 0) > 0:
            words = f"+{words.lstrip('+')}"
        return f"{label} {words}" if number(words) is not None else f"{label}: {words}"

    def step(self, key: str, step: Formula, own: Mapping[str, Any]) -> str:
        track = self.game.tracks[key]
        several = sum(bool(each.levels) for each in self.game.tracks.values()) > 1
        where = f" on {self.called('tracks', key)}" if several and key not in self.rules.part_tracks else ""
        if level := track.levels.get(step.source):
            return f"go to {self.words(level.name, own) or name_of(step.source)}{where}"
        return track.stepping(self.figure(step, own)) + where

    def figure(self, formula: Formula, own: Mapping[str, Any]) -> int | str:
        try:
            value = formula(Scope((), self.scope, own))
        except InputError:
            value = None
        return value if isinstance(value, int) else f"({self.words(formula, own)})"

    def particular(
        self, spec: Any, parent: Any, aspects: dict[str, str], own: Mapping[str, Any]
    ) -> dict[str, str]:
        """Rewords the keys whose meaning depends on their neighbours, and fills in what goes unsaid."""
        if isinstance(spec, RowSpec):
            if spec.first:
                aspects["from"] = f"{self.words(spec.first, own)} or more"
            if spec.faces:
                aspects["faces"] = f"on {spec.faces.replace('-', '–')}"
            aspects["pick"] = aspects.pop("from" if spec.first else "above" if spec.above else "faces")
        elif isinstance(spec, LevelSpec) and isinstance(parent, TrackSpec) and spec.boxes:
            boxes = self.figure(spec.boxes, own)
            aspects["boxes"] = f"{boxes} {parent.unit[boxes != 1]}"
        elif isinstance(spec, TableSpec) and spec.die:
            aspects.pop("dice", None)
            aspects["die"] = f"roll {spec.dice if spec.dice > 1 else ''}d{spec.die}"
        elif isinstance(spec, RollSpec):
            aspects |= self.roll(spec)
        return {
            key: aspects[key]
            for key in sorted(aspects, key=lambda key: (key != "pick", key not in ("text", "type")))
        }

    def roll(self, spec: RollSpec) -> dict[str, str]:
        dice, die = self.figure(spec.dice, {}) if spec.dice else 1, self.figure(spec.die, {})
        target = self.words(spec.target, {})
        plain = isinstance(dice, int) and isinstance(die, int)
        found = {
            "dice": "",
            "die": f"roll {dice}d{die}"
            if plain
            else f"roll {dice} {'die' if dice == 1 else 'dice'} with {die} faces",
        }
        if spec.need:
            needed = f"passes needed: {self.words(spec.need, {})}"
            return found | {"target": f"each die passes on {target} or more", "need": needed}
        return found | {"target": "" if target == "0" else f"needs {target} or more"}


def _own(spec: Any) -> dict[str, Any]:
    return {**getattr(spec, "values", {}), **getattr(spec, "words", {})}


def joined(phrases: list[str]) -> str:
    """Several phrases as one line."""
    kept = [phrase for phrase in phrases if phrase]
    return "; ".join([phrase.removesuffix(".") for phrase in kept[:-1]] + kept[-1:])
