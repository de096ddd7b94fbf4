"""What the variants in force change, old beside new, in players' words."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from aidgen.explain.facts import Fact, facts, joined
from aidgen.rules.overlay import MOVED
from aidgen.rules.provenance import APPEARANCE, Provenance
from aidgen.rules.references import KeyPath
from aidgen.rules.rules import Rules

ChangeKind = Literal["rule", "paper"]
ABSENT, REMOVED, NOTHING = "none", "removed", "nothing"
RULE_SECTIONS = ("options", "stats", "parts", "values", "checks", "modifiers", "tracks", "tables", "rolls")
PAPER_KEYS = (
    *APPEARANCE,
    "message",
    "hint",
    "at",
    "units",
    "code",
    "mark",
    "shown_on",
    "unit",
    "verb",
    "word",
)
_ORDERED = ("levels", "rows")


@dataclass(frozen=True)
class Difference:
    variant: str
    subject: str
    old: str  # `ABSENT` for something new.
    new: str  # `REMOVED` for something that is gone.
    kind: ChangeKind = "rule"  # Layout, labels and rulings are `paper`.
    brief: str = ""  # Enough to say of a new level, whose effects the other pieces print.


def describe(rules: Rules) -> list[Difference]:
    """The core rules against those in force, variant by variant. What a later one overrode is left out."""
    if not rules.changes:
        return []
    order = [variant.head.name for variant in rules.variants]
    found = _Comparison(rules).differences()
    return sorted(found, key=lambda each: (order.index(each.variant), each.kind != "rule"))


class _Comparison:
    def __init__(self, rules: Rules) -> None:
        self.rules, self.provenance = rules, Provenance(rules.game, rules.changes)
        touched = {change.path[0] for change in rules.changes} | {
            path[0] for path in rules.changed if path[0] in (*RULE_SECTIONS, "rulings")
        }
        sections = [section for section in type(rules.game).model_fields if section in touched]
        self.old, self.new = facts(rules.core, sections), facts(rules, sections)

    def differences(self) -> list[Difference]:
        found = {path: list(self.at(path)) for path in self.new | self.old if self.stands_alone(path)}
        told = [path for path, each in found.items() if any(one.kind == "rule" for one in each)]
        spoken_for = {path for path in self.provenance.read_by(told) if path[0] == "options"}
        return [
            difference
            for path, differences in found.items()
            for difference in differences
            if path not in spoken_for or self.is_switch(path)
        ]

    def is_switch(self, path: KeyPath) -> bool:
        """A switch's label says what it does better than its effects can; a number's says less."""
        return path[0] == "options" and isinstance(self.rules.game.options.get(path[1]), bool)

    def stands_alone(self, path: KeyPath) -> bool:
        """What comes or goes with its owner is told with the owner, but for new levels, rows and types."""
        owner = path[:-2]
        if owner in self.new and owner not in self.old:
            return path[0] in RULE_SECTIONS
        return owner in self.new or owner not in self.old

    def at(self, path: KeyPath) -> Iterator[Difference]:
        old, new = self.old.get(path), self.new.get(path)
        moved = any(change.path == (*path, MOVED) for change in self.rules.changes)
        follows = path[0] in (*RULE_SECTIONS, "rulings")  # A card that quotes a changed rule is no news.
        if old == new and not moved:
            return
        if not (change := self.provenance.cause(path) if follows else self.provenance.direct([path])):
            return
        if self.is_switch(change.path) and change.path != path and path[0] != "rulings":
            return
        if path[0] == "checks" and change.path[0] == "options":  # A limit is better told than its formula.
            return
        variant = change.variant.head.name
        kind: ChangeKind = "rule" if path[0] in RULE_SECTIONS else "paper"
        if old and new:
            yield from self.altered(variant, path, kind, moved)
        elif new:
            where = f"a new level, {self.position(self.new, path)}" if path[-2:-1] == ("levels",) else ""
            yield Difference(variant, new.subject, ABSENT, joined([where, gist(new)]) or "added", kind, where)
        elif old:
            yield Difference(variant, old.subject, gist(old) or "present", REMOVED, kind)

    def altered(self, variant: str, path: KeyPath, kind: ChangeKind, moved: bool) -> Iterator[Difference]:
        old, new = dict(self.old[path].aspects), dict(self.new[path].aspects)
        if moved:
            old[MOVED], new[MOVED] = self.position(self.old, path), self.position(self.new, path)
        groups: dict[ChangeKind, list[str]] = {}
        for key in old | new:
            if old.get(key, "") != new.get(key, ""):
                on_paper = key in PAPER_KEYS or (key == MOVED and path[-2] not in _ORDERED)
                groups.setdefault("paper" if on_paper else kind, []).append(key)
        for group, keys in groups.items():
            was, now = (
                joined([side.get(key) or self.default(told, path, key) for key in keys]) or NOTHING
                for side, told in ((old, self.old), (new, self.new))
            )
            if was != now:
                yield Difference(variant, self.subject(path, keys), was, now, group)

    def default(self, told: dict[KeyPath, Fact], path: KeyPath, key: str) -> str:
        """What holds where an entry does not give this key."""
        if key.startswith(("values.", "words.")) and (owner := told.get(path[:-2])):
            return owner.aspects.get(key, "")
        if key == "boxes" and path[0] == "tracks":
            return f"1 {self.rules.game.tracks[path[1]].unit[0]}"
        return {"name": f"name: {told[path].name}", "severity": "if not: error"}.get(key, "")

    def subject(self, path: KeyPath, keys: list[str]) -> str:
        """Players know a die table's row by its faces, unless those are what changed."""
        fact = self.new[path]
        faces = fact.aspects.get("pick", "")
        if faces.startswith("on ") and "pick" not in keys and "name" not in fact.aspects:
            return f"{fact.owner}: roll of {faces.removeprefix('on ')}"
        return fact.subject

    @staticmethod
    def position(told: dict[KeyPath, Fact], path: KeyPath) -> str:
        siblings = [other for other in told if other[:-1] == path[:-1]]
        index = siblings.index(path)
        return f"after {told[siblings[index - 1]].name}" if index else "first"


def gist(fact: Fact) -> str:
    """All that an entry says of play, without how it looks."""
    return joined([words for key, words in fact.aspects.items() if key not in PAPER_KEYS])
