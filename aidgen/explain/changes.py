"""What the variants in force change, old beside new, in players' words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from aidgen.explain.aspects import PICK
from aidgen.explain.facts import VALUE, Fact, facts
from aidgen.explain.wording import joined
from aidgen.rules.provenance import Provenance
from aidgen.rules.references import KeyPath, overlap
from aidgen.rules.rules import Rules
from aidgen.rules.variant import LOOK_KEYS, MOVED, PLAY_SECTIONS, RULE_SECTIONS, Change

ChangeKind = Literal["rule", "paper"]
ABSENT, REMOVED, NOTHING = "none", "removed", "nothing"
LONGEST_EFFECTS = 200  # Characters. Past that, an option's own line says more than all that reads it.


@dataclass(frozen=True)
class Difference:
    """One entry as it was and as it is."""

    variant: str
    subject: str
    old: str  # `ABSENT` for something new.
    new: str  # `REMOVED` for something that is gone.
    kind: ChangeKind = "rule"  # Wording and layout are `paper`.
    brief: str = ""  # Enough to say of a new level, whose effects the other pieces print.


def describe(rules: Rules) -> list[Difference]:
    """The core rules against those in force, variant by variant. What a later one overrode is left out."""
    order = [variant.head.name for variant in rules.variants]
    of_play = _RuleComparison(rules).differences().values() if rules.changed else ()
    found = [*of_play, *_PaperComparison(rules).differences()]
    return sorted(found, key=lambda each: order.index(each.variant))


@lru_cache(maxsize=1)  # Each seat's pack asks for them.
def house_rule_differences(rules: Rules) -> list[Difference]:
    """Only what changes play. Steps between games are left out, unless they are all that a variant has."""
    found = _RuleComparison(rules).differences() if rules.changed else {}
    at_the_table = {each.variant for path, each in found.items() if path[0] != "campaign"}
    return [each for path, each in found.items() if path[0] != "campaign" or each.variant not in at_the_table]


class _Comparison:
    """The entries that some changes touch, before and after."""

    kind: ChangeKind

    def __init__(self, before: Rules, rules: Rules, changes: Sequence[Change], touched: set[str]) -> None:
        self.rules, self.changes = rules, changes
        self.provenance = Provenance(rules.game, changes)
        sections = [section for section in type(rules.game).model_fields if section in touched]
        self.old, self.new = facts(before, sections), facts(rules, sections)

    def cause(self, path: KeyPath) -> Change | None:
        """The change to tell this entry's difference under, if it is worth telling."""
        raise NotImplementedError

    def tells(self, path: KeyPath, key: str) -> bool:
        """Whether this aspect of an entry is of this comparison's kind."""
        raise NotImplementedError

    def by_entry(self) -> dict[KeyPath, Difference]:
        paths = (path for path in self.new | self.old if self._stands_alone(path))
        found = {path: self._at(path) for path in paths}
        return {path: difference for path, difference in found.items() if difference}

    def _stands_alone(self, path: KeyPath) -> bool:
        """What comes or goes with its owner is told with the owner, but for new levels, rows and types."""
        owner = path[:-2]
        if owner in self.new and owner not in self.old:
            return path[0] in RULE_SECTIONS
        return owner in self.new or owner not in self.old

    def _at(self, path: KeyPath) -> Difference | None:
        old, new = self.old.get(path), self.new.get(path)
        told = self._altered(path) if old and new else self._added(path) if new else self._removed(path)
        change = self.cause(path) if told else None
        if not (told and change):
            return None
        subject, was, now, brief = told
        return Difference(change.variant.head.name, subject, was, now, self.kind, brief)

    def _added(self, path: KeyPath) -> tuple[str, str, str, str]:
        where = f"a new level, {_position(self.new, path)}" if path[-2:-1] == ("levels",) else ""
        return self.new[path].subject, ABSENT, joined([where, self.new[path].gist]) or "added", where

    def _removed(self, path: KeyPath) -> tuple[str, str, str, str]:
        return self.old[path].subject, self.old[path].gist or "present", REMOVED, ""

    def _altered(self, path: KeyPath) -> tuple[str, str, str, str] | None:
        old, new = dict(self.old[path].aspects), dict(self.new[path].aspects)
        if any(change.path == (*path, MOVED) for change in self.changes):
            old[MOVED], new[MOVED] = _position(self.old, path), _position(self.new, path)
        keys = [key for key in old | new if old.get(key, "") != new.get(key, "") and self.tells(path, key)]
        was, now = self._told(self.old, old, path, keys), self._told(self.new, new, path, keys)
        return None if was == now else (self._subject(path, keys), was, now, "")

    def _told(
        self, told: dict[KeyPath, Fact], aspects: dict[str, str], path: KeyPath, keys: list[str]
    ) -> str:
        return joined(aspects.get(key) or _default(told, path, key) for key in keys) or NOTHING

    def _subject(self, path: KeyPath, keys: list[str]) -> str:
        """Players know a die table's row by its faces, unless those are what changed."""
        fact = self.new[path]
        faces = getattr(fact.spec, "faces", None)
        if isinstance(faces, str) and PICK not in keys and not fact.spec.name:
            return f"{fact.owner}: roll of {faces.replace('-', '–')}"
        return fact.subject


class _RuleComparison(_Comparison):
    kind = "rule"

    def __init__(self, rules: Rules) -> None:
        touched = {path[0] for path in rules.changed if path[0] in PLAY_SECTIONS}
        changes = [change for change in rules.changes if change.in_play]
        super().__init__(rules.without_house_rules, rules, changes, touched)

    def differences(self) -> dict[KeyPath, Difference]:
        """A number option is told by its effects, if they are brief. A switch is told by its label."""
        found = self.by_entry()
        options = {path for path in found if path[0] == "options" and not self._is_switch(path)}
        effects = self._effects(options, found)
        wordy = {option for option in options if self._is_wordy(option, effects, found)}
        told = set(found) - {path for path, read in effects.items() if read <= wordy}
        told -= (self.provenance.read_by(told) & options) - wordy
        return {path: each for path, each in found.items() if path in told}

    def _effects(self, options: set[KeyPath], paths: Iterable[KeyPath]) -> dict[KeyPath, set[KeyPath]]:
        """The entries that no variant wrote in, each with those of the options that it reads, if any."""
        unwritten = (path for path in paths if options and not self.provenance.direct([path]))
        return {path: read for path in unwritten if (read := self.provenance.read_by([path]) & options)}

    def _is_wordy(
        self, option: KeyPath, effects: dict[KeyPath, set[KeyPath]], found: dict[KeyPath, Difference]
    ) -> bool:
        """Only an option with a label can speak for itself."""
        letters = sum(len(found[path].new) for path, read in effects.items() if option in read)
        return letters > LONGEST_EFFECTS and option[1] in self.rules.game.labels

    def _is_switch(self, path: KeyPath) -> bool:
        return path[0] == "options" and isinstance(self.rules.game.options.get(path[1]), bool)

    def cause(self, path: KeyPath) -> Change | None:
        if path[0] == "rulings":  # One that only quotes a changed rule is no news.
            return self.provenance.direct([path])
        change = self.provenance.cause(path)
        if change is None or change.path == path or change.path[0] != "options":
            return change
        return None if self._is_switch(change.path) or path[0] == "checks" else change

    def tells(self, path: KeyPath, key: str) -> bool:
        return key not in LOOK_KEYS and not self.new[path].is_restated(key)


class _PaperComparison(_Comparison):
    kind = "paper"

    def __init__(self, rules: Rules) -> None:
        changes = [change for change in rules.changes if not change.in_play]
        super().__init__(rules.core, rules, changes, {change.path[0] for change in changes})

    def differences(self) -> list[Difference]:
        """Only what the variants wrote: a card that quotes a new name is no news."""
        return list(self.by_entry().values())

    def cause(self, path: KeyPath) -> Change | None:
        if path in self.old and path in self.new:
            return self.provenance.direct([path])
        return next((each for each in reversed(self.changes) if each.path == path[: len(each.path)]), None)

    def tells(self, path: KeyPath, key: str) -> bool:
        within = (change.path[len(path) :] for change in self.changes if overlap(change.path, path))
        return key == VALUE or any(key.split(".")[0] in keys for keys in within)


def _default(told: dict[KeyPath, Fact], path: KeyPath, key: str) -> str:
    """What holds where an entry does not give this key."""
    owner = told.get(path[:-2])
    if owner and key.startswith(("values.", "words.")):
        return owner.aspects.get(key, "")
    if owner and key == "boxes" and path[-2] == "levels":
        return f"1 {owner.spec.unit[0]}"
    return {"name": f"name: {told[path].name}", "severity": "if not: error"}.get(key, "")


def _position(told: dict[KeyPath, Fact], path: KeyPath) -> str:
    siblings = [other for other in told if other[:-1] == path[:-1]]
    index = siblings.index(path)
    return f"after {told[siblings[index - 1]].name}" if index else "first"
