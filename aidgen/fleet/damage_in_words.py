"""A ship's damage written in words, as in a spreadsheet's cell: `keel 3 patched; deck 6,8 burnt`."""

import re

from aidgen.files.located_data import Map, located
from aidgen.files.scalars import fold
from aidgen.fleet.damage_names import damage_keys, holds_parts, repeated_tracks
from aidgen.fleet.phrase_words import NOTHING
from aidgen.fleet.report import Report, spellings
from aidgen.problems import Place, quoted
from aidgen.rules.rules import Rules

_ENTRY_END = re.compile(r"[;\n]|(?<!\d),|,(?! ?\d+\"?[ :=]+\w)")  # Not the comma of a row and a column.
_PUNCTUATION = re.compile(r"[:=()\"]")
_PART_AND_LEVEL = re.compile(r"(\d+ ?, ?\d+|\d+) (.+)")
_PATCHED = re.compile(r" patched(?: (\d+))?$", re.IGNORECASE)
_BOXES = re.compile(r"\bbox(?:es)? (\d+(?: \d+)*)$", re.IGNORECASE)
_LIST_OF_BOXES = re.compile(r"\bbox(?:es)?[ :]+\d+(?:[, ]+\d+)+(?= *(?:[;\n]|$|, *[^\d ]))", re.IGNORECASE)
_LONGEST_KEY = 5  # In words.


def read_damage_words(text: str, place: Place, rules: Rules, report: Report) -> Map:
    """The same damage as it would be written with keys."""
    reader = _DamageReader(place, rules, report)
    text = _LIST_OF_BOXES.sub(lambda boxes: boxes[0].replace(",", " "), text)
    for entry in _ENTRY_END.split(text):
        reader.read(entry)
    return reader.found


class _DamageReader:
    def __init__(self, place: Place, rules: Rules, report: Report) -> None:
        self.place, self.report = place, report
        self.keys = damage_keys(rules)
        self.holders = [key for key in dict.fromkeys(self.keys.values()) if holds_parts(key, rules)]
        # The stat whose part is meant by an entry that names none: the last one named, or the only one.
        self.holder = self.holders[0] if len(self.holders) == 1 else None
        self.found = Map(place)
        self.repeated = repeated_tracks(rules)
        self.levels = spellings(
            {key: level for track in self.repeated for key, level in rules.game.tracks[track].levels.items()}
        )

    def read(self, entry: str) -> None:
        words = _PUNCTUATION.sub(" ", entry).split()
        if " ".join(words).lower() in NOTHING:
            return
        key, rest = self._key_and_rest(words)
        part = _PART_AND_LEVEL.match(rest)
        name, state = self._repeat_and_state(key, words, rest)
        if name:
            self._put(self.found, name, _state(state))
        elif key and rest and key not in self.holders:
            self._put(self.found, key, _state(rest))
        elif key and part:
            self.holder = key
            self.found.put(key, self.found.get(key, Map(self.place)), self.place)
            self._put(self.found[key], part[1], part[2])
        else:
            known = ", ".join(dict.fromkeys(self.keys.values()))
            message = f"cannot read the damage {quoted(entry.strip())}"
            hint = f"start with one of {known}; then any part; then a level"
            self.report.error(self.place, "wrong-value", message, hint)

    def _key_and_rest(self, words: list[str]) -> tuple[str | None, str]:
        for length in range(min(len(words), _LONGEST_KEY), 0, -1):
            key = self.keys.get(fold(" ".join(words[:length])))
            if key:
                return key, " ".join(words[length:])
        return self.holder, " ".join(words)

    def _repeat_and_state(self, key: str | None, words: list[str], rest: str) -> tuple[str, str]:
        """A repeat's name depends on the ship, so it is whatever comes before the state. It may be empty."""
        text = " ".join(words)
        if key in self.repeated:
            name, state = self._split_off_state(rest)
            return (f"{key} {name}".strip(), state) if state else ("", "")
        if not self.repeated or (key in self.holders and _PART_AND_LEVEL.match(rest)):
            return "", ""
        name, state = self._split_off_state(text)
        has_own_levels = key and key not in self.holders and not state[:1].isdigit()
        return ("", "") if has_own_levels or fold(name) in self.keys else (name, state)

    def _split_off_state(self, text: str) -> tuple[str, str]:
        boxes, patched = _BOXES.search(text), _PATCHED.search(text)
        if boxes:
            return text[: boxes.start()].strip(), boxes[0]
        ending = patched[0] if patched else ""
        words = text.removesuffix(ending).split()
        starts = range(max(0, len(words) - _LONGEST_KEY), len(words))
        start = next((start for start in starts if fold(" ".join(words[start:])) in self.levels), -1)
        return " ".join(words[:start]), " ".join(words[start:]) + ending

    def _put(self, into: Map, name: str, value: object) -> None:
        if name in into:
            self.report.error(self.place, "repeated-key", f"damage to {name} is given twice", "keep one")
        into.put(name, located(value, self.place), self.place)


def _state(text: str) -> object:
    boxes = _BOXES.match(text)
    if boxes:
        return {"boxes": boxes[1].split()}
    patched = _PATCHED.search(text)
    return {"worst": text[: patched.start()], "patched": patched[1] or "true"} if patched else text
