"""Each key of one entry of a rule file, as a phrase."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Any

from aidgen.explain.wording import joined, text_in_words
from aidgen.files.scalars import Number
from aidgen.formulas.formula import Formula, Text
from aidgen.formulas.in_words import in_words
from aidgen.formulas.values import show
from aidgen.problems import InputError
from aidgen.rules.dice import dice_in_words
from aidgen.rules.references import entries
from aidgen.rules.rules import Rules, RuleScope
from aidgen.rules.schema.campaign import CampaignStep
from aidgen.rules.schema.common import name_of
from aidgen.rules.schema.damage import LevelSpec, TrackSpec
from aidgen.rules.schema.questions import Attempt
from aidgen.rules.schema.tables import RollSpec, RowSpec, TableSpec
from aidgen.rules.schema.track_names import TrackName
from aidgen.rules.scope import Scope
from aidgen.rules.steps import Amount, otherwise_in_words, step_in_words

PICK = "pick"  # The aspect that says what picks a row, whichever key does so.
Aspects = dict[str, str]
_BECOMES = {"kept": "kept as marked", "cleared": "cleared", "removed": "removed from the ship"}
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
    "rerolls": "rerolls of a failure: {}",
    "box": "from box {}",
    "limit": "at most {}",
    "key": "named by {}",
    "figures": "in each box: {}",
    "across": "{} to a row",
}


class Phrasing:
    """Puts one entry into words. It spells out the values in `own`, and only names those in `local`."""

    def __init__(
        self,
        rules: Rules,
        own: Mapping[str, Any] | None = None,
        local: Collection[str] = (),
        takes: Mapping[str, str] | None = None,
    ) -> None:
        self.rules, self.game, self.takes = rules, rules.game, takes or {}
        labels = {**rules.vocabulary.labels, **self.takes} if takes else rules.vocabulary.labels
        self.vocabulary = rules.vocabulary._replace(labels=labels, own=own or {}, local=local)
        self.scope = Scope((), RuleScope(rules), own)

    def words(self, value: Any) -> str:
        """Any value of a rule file."""
        if isinstance(value, Text):
            return joined(map(str.strip, text_in_words(value, self.vocabulary, self.scope).splitlines()))
        if isinstance(value, Formula):
            return in_words(value, self.vocabulary)
        if isinstance(value, tuple):
            return ", ".join(map(self.words, value))
        if isinstance(value, float):
            return f"{value:g}"
        return (
            show(value) if isinstance(value, str | Number) else joined(self.of_keys(entries(value)).values())
        )

    def aspects(self, spec: Any, parent: Any, keys: list[tuple[str, Any]]) -> Aspects:
        """These keys of an entry, with what picks it first and its text next."""
        found = self.of_keys(keys)
        if isinstance(spec, RowSpec):
            found = {key: found[key] for key in found if key not in ("from", "above", "faces")}
            found[PICK] = self._pick(spec)
        else:
            found |= self._reworded(spec, parent)
        order = sorted(found, key=lambda key: (key != PICK, key not in ("text", "type")))
        return {key: found[key] for key in order}

    def of_keys(self, keys: list[tuple[str, Any]]) -> Aspects:
        """Each key's phrase, whatever entry it stands in."""
        found: Aspects = {}
        for key, value in keys:
            if key in ("values", "words", "modifiers") and isinstance(value, dict):
                found |= {f"{key}.{name}": self._amount(key, name, each) for name, each in value.items()}
            elif isinstance(value, Attempt):
                found |= self._attempt(value, key, "")
            elif key == "repair" and entries(value):
                found |= self.of_keys(entries(value))
            elif value is not False or key not in _FORMS:
                found[key] = self._phrase(key, value)
        return found

    def _attempt(self, step: Attempt, path: str, name: str) -> Aspects:
        """An aspect for each key of each step, so that a change to one is told alone."""
        own = self.of_keys([each for each in entries(step) if each[0] != "steps"])
        found = {f"{path}.{key}": f"{name} {words}".strip() for key, words in own.items() if words}
        for key, inner in step.steps.items():
            found |= self._attempt(inner, f"{path}.{key}", f"({key.replace('_', ' ')})")
        return found

    def _phrase(self, key: str, value: Any) -> str:
        if key == "step" and isinstance(value, dict):
            return self._steps(value)
        if key == "roll" and isinstance(value, str) and value in self.game.tables:
            return f"roll for {self._called(value, self.game.tables[value]).lower()}"
        special = self._special(key, value)
        if special is not None:
            return special
        words = self._track_name(value) if isinstance(value, TrackName) else self.words(value)
        return _FORMS.get(key, f"{key.replace('_', ' ')}: {{}}").format(words)

    def _special(self, key: str, value: Any) -> str | None:
        """The keys whose values would not read well as they are written."""
        match key, value:
            case "otherwise", str():
                return f"if it cannot apply, {otherwise_in_words(value, name_of(value))}"
            case "takes", dict():
                return f"rolled with {' and '.join(value.values())}"
            case "with", dict():
                given = (f"{name.replace('_', ' ')} {self.words(each)}" for name, each in value.items())
                return f"with {' and '.join(given)}"
            case "when", Formula() if self._is_a_switch(value):
                return "in force" if self._constant(value) else "not in force"
        return None

    def _is_a_switch(self, condition: Formula) -> bool:
        """Whether it reads nothing but options that are on or off."""
        options = [self.game.options.get(read[0]) for read in condition.references]
        return bool(options) and all(isinstance(each, bool) for each in options)

    def _called(self, key: str, spec: Any) -> str:
        return self.words(spec.name) or name_of(key)

    def _track_name(self, name: TrackName) -> str:
        track, keys = self.game.tracks.get(name.track), self.words(name.keys)
        if keys:
            return f"{name_of(name.track)} ({keys})"
        return self._called(name.track, track) if track and not track.each else name_of(name.track)

    def _constant(self, value: Formula | Text) -> Any:
        """What a formula gives for every ship alike, or None."""
        hidden = (*self.vocabulary.local, *self.takes)
        if isinstance(value, Formula) and not any(read[0] in hidden for read in value.references):
            with suppress(InputError):
                return value(self.scope)
        return None

    def _amount(self, kind: str, name: str, value: Formula | Text) -> str:
        label = (
            self._called(name, self.game.modifiers[name]) if kind == "modifiers" else self.rules.label(name)
        )
        figure = self._constant(value)
        if isinstance(figure, bool):
            return label if figure else f"Not {label[:1].lower()}{label[1:]}"
        if isinstance(figure, Number):
            return f"{label} {'+' if kind == 'modifiers' and figure > 0 else ''}{show(figure)}"
        words = self.words(value)
        return words and f"{label}: {words}"

    def _count(self, formula: Formula) -> int | Amount:
        figure = self._constant(formula)
        return (
            figure if isinstance(figure, int) else Amount(self.words(formula), formula.source in self.takes)
        )

    def _counted(self, formula: Formula) -> str:
        count = self._count(formula)
        return f"({count.words})" if isinstance(count, Amount) else str(count)

    def _steps(self, written: Mapping[TrackName, Formula]) -> str:
        several = sum(bool(track.all_levels) for track in self.game.tracks.values()) > 1
        told = []
        for name, formula in written.items():
            track = self.game.tracks[name.track]
            level = track.all_levels.get(formula.source)
            is_named = name.keys or track.to or (several and name.track not in self.rules.part_tracks)
            where = self._track_name(name) if is_named else ""
            if level:
                told.append(step_in_words(track, formula.source, where, self._called(formula.source, level)))
            else:
                told.append(step_in_words(track, self._count(formula), where, ""))
        return ", ".join(filter(None, told))

    def _pick(self, row: RowSpec) -> str:
        if row.faces:
            return f"on {self.words(row.faces).replace('-', '–')}"
        return f"{self.words(row.first)} or more" if row.first else f"more than {self.words(row.above)}"

    def _reworded(self, spec: Any, parent: Any) -> Aspects:
        """The keys whose meaning depends on their neighbours."""
        if isinstance(spec, LevelSpec) and isinstance(parent, TrackSpec) and spec.boxes:
            return {"boxes": f"{self._counted(spec.boxes)} {parent.unit[self._count(spec.boxes) != 1]}"}
        if isinstance(spec, TrackSpec) and spec.boxes:
            return {"boxes": f"{self._counted(spec.boxes)} {spec.unit[self._count(spec.boxes) != 1]}"}
        if isinstance(spec, TableSpec) and spec.die:
            return {"dice": "", "die": f"roll {dice_in_words(spec.dice, spec.die)}"}
        if isinstance(spec, CampaignStep):
            return self._between_games(spec)
        if isinstance(spec, RollSpec):
            return {"dice": "", "die": f"roll {self._dice(spec)}", **self._target(spec)}
        return {}

    def _between_games(self, step: CampaignStep) -> Aspects:
        label = self.rules.label
        tracks = " and ".join(self._called(key, self.game.tracks[key]).lower() for key in step.tracks)
        told = {
            "tracks": ("for {}", tracks),
            "levels": ("at {}", " or ".join(map(name_of, step.levels)).lower()),
            "columns": ("for the {} boxes of parts", " and ".join(step.columns)),
            "spent": ("{} what is spent", {True: "only", False: "not", None: ""}[step.spent]),
            "becomes": ("{}", "" if step.boxes else _BECOMES[step.becomes]),
            "boxes": ("boxes cleared on each: {}", self.words(step.boxes)),
            "unless_in": ("unless listed under {}", label(step.unless_in or "")),
            "noted_in": ("listed for one game under {}", label(step.noted_in or "")),
            "resets": ("{} worked out afresh", " and ".join(map(label, step.resets))),
        }
        return {key: form.format(words) for key, (form, words) in told.items() if words}

    def _dice(self, roll: RollSpec) -> str:
        dice, die = self._count(roll.dice) if roll.dice else 1, self._count(roll.die)
        if isinstance(dice, int) and isinstance(die, int):
            return dice_in_words(dice, die)
        how_many = f"{self._counted(roll.dice)} dice" if roll.dice and dice != 1 else "1 die"
        return f"{how_many} with {self._counted(roll.die)} faces"

    def _target(self, roll: RollSpec) -> Aspects:
        target = self.words(roll.target)
        if roll.need:
            needed = f"passes needed: {self.words(roll.need)}"
            return {"target": f"each die passes on {target} or more", "need": needed}
        return {"target": "" if self._constant(roll.target) == 0 else f"needs {target} or more"}
