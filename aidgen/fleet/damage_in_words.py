"""A ship's damage written in words, as in a spreadsheet's cell: `keel 3 patched; guns 1 spent 2`."""

import re

from aidgen.files.located_data import Map, located
from aidgen.files.scalars import fold, number
from aidgen.fleet.damage_names import (
    damage_keys,
    has_damaged_parts,
    holds_parts,
    main_track,
    repeated_tracks,
)
from aidgen.fleet.damage_spent import supply_keys
from aidgen.fleet.phrase_words import NOTHING
from aidgen.fleet.report import Report, spellings
from aidgen.problems import Place, quoted
from aidgen.rules.rules import Rules

_ENTRY_END = re.compile(r"[;\n]|(?<!\d),|,(?! ?\d+\"?[ :=]+\w)")  # Not the comma of a row and a column.
_PUNCTUATION = re.compile(r"[:=()\"]")
_PART_AND_LEVEL = re.compile(r"(\d+ ?, ?\d+|\d+) (.+)")
_SPENT = re.compile(r"(.+?) (?:spent (\d+)|(\d+) spent)", re.IGNORECASE)
_LAST_COUNT = re.compile(r"(.+) (\S+) (\d+)")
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
        usual = [key for key in self.holders if has_damaged_parts(key, rules)] or self.holders
        self.holder = usual[0] if len(usual) == 1 else None
        self.rules, self.supplies = rules, {fold(key): key for key in supply_keys(rules)}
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
        is_named = len(rest.split()) < len(words)
        is_of_a_part = key in self.holders and (is_named or _PART_AND_LEVEL.match(rest))
        if key and is_of_a_part and (self._read_spent(key, rest) or self._read_part(key, rest)):
            return
        if is_named or not self._read_level_alone(" ".join(words)):
            self._read_track(key, words, rest, entry)

    def _read_part(self, holder: str, rest: str) -> bool:
        part, level = self._part_and_level(holder, rest)
        if part:
            self._put_part(holder, part, level)
        return bool(part)

    def _read_spent(self, holder: str, rest: str) -> bool:
        """As in `1 spent 3`, `Drones 3 spent` or `2 lost spent 1 fuel 2`. False if it is not that."""
        state: dict[str, str] = {}
        further = _LAST_COUNT.fullmatch(rest)
        while further and fold(further[2]) in self.supplies:
            rest, state = further[1], {self.supplies[fold(further[2])]: further[3], **state}
            further = _LAST_COUNT.fullmatch(rest)
        spent = _SPENT.fullmatch(rest)
        if spent:
            rest, state = spent[1], {"spent": spent[2] or spent[3], **state}
        if state:
            has_track = has_damaged_parts(holder, self.rules)
            part, level = self._part_and_level(holder, rest) if has_track else ("", "")
            self._put_part(holder, part or rest, {"worst": level, **state} if part else state)
        return bool(state)

    def _part_and_level(self, holder: str, text: str) -> tuple[str, str]:
        """A part's numbers and what follows them, or its name before one of its levels. They may be empty."""
        numbered = _PART_AND_LEVEL.match(text)
        if numbered:
            return numbered[1], numbered[2]
        track = self.rules.game.tracks.get(getattr(self.rules.game.stats[holder], "track", None) or "")
        words, levels = text.split(), spellings(track.levels) if track else {}
        for start in range(1, len(words) if track else 0):
            level = " ".join(words[start:])
            if fold(level) in levels or level.isdecimal():
                return " ".join(words[:start]), level
        return "", ""

    def _put_part(self, holder: str, part: str, state: object) -> None:
        self.holder = holder
        self.found.put(holder, self.found.get(holder, Map(self.place)), self.place)
        self._put(self.found[holder], part, state)

    def _read_level_alone(self, text: str) -> bool:
        """A number is the main track's. So is a level, unless just one other track has it."""
        main, level = main_track(self.rules), _PATCHED.sub("", text)
        having = [
            key
            for key, track in self.rules.game.tracks.items()
            if key in self.keys.values() and not track.each and fold(level) in spellings(track.levels)
        ]
        if main and (main in having or number(level) is not None or _BOXES.match(text)):
            having = [main]
        if len(having) == 1:
            self._put(self.found, having[0], _state(text))
        return len(having) == 1

    def _read_track(self, key: str | None, words: list[str], rest: str, entry: str) -> None:
        name, state = self._repeat_and_state(key, words, rest)
        if name:
            self._put(self.found, name, _state(state))
        elif key and rest and key not in self.holders:
            self._put(self.found, key, _state(rest))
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
        if not self.repeated:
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
