"""What the headings of a spreadsheet mean in one game."""

import re
from collections.abc import Collection

from aidgen import markup
from aidgen.files.scalars import fold
from aidgen.fleet.importers.state_columns import state_key
from aidgen.fleet.report import spellings
from aidgen.fleet.ship_state import state_keys
from aidgen.fleet.ships import SQUADRON, ship_keys
from aidgen.problems import nearest
from aidgen.rules.rules import Rules
from aidgen.rules.schema.ships import AnyStat, Catalogue, GridStat, ListStat, SwitchStat, WordsStat

_OTHER_WORDS = {"ship": "name", "ship_name": "name", "ship_class": "class", "note": "notes"}
_OTHER_WORDS |= {"quantity": "count", "qty": "count", "faction": "side", "team": "side", "owner": "player"}
_COMMON = ("Class", "Side", "Player", "Count", "Damage")
_TRIMMING = re.compile(r"\([^()]*\)|\[[^][]*\]|[:*?.#]")  # As in "Speed (inches):".


def one_line(cell: str) -> str:
    """The start of a cell, as a heading or a name."""
    return " ".join(markup.clean(cell[:100]).split())


def bare(heading: str) -> str:
    """A heading in one spelling, without any unit in brackets or closing colon."""
    return fold(_TRIMMING.sub(" ", heading[:100]))


class HeadingWords:
    """The words that can head a column, and the key of a ship that each stands for."""

    def __init__(self, rules: Rules) -> None:
        self.stats = rules.game.stats
        self.lists: dict[str, dict[str, str]] = {}
        """The stats that are lists of parts, with the spellings of the fields that those parts have."""
        self.part_types: dict[str, Collection[str]] = {}
        """The same stats, with the spellings of their parts' types."""
        self.labels = {key: rules.label(key) for key in self.stats}
        self.keys: dict[str, str] = {}
        self.units: set[str] = set()
        for key, stat in self.stats.items():
            self.units.update(map(fold, getattr(stat, "units", ())))
            if isinstance(stat, ListStat):
                self.lists[key] = _part_fields(rules.game.parts[stat.of])
                self.part_types[key] = spellings(rules.game.parts[stat.of].types).keys()
                self.keys[fold(stat.of)] = key
        proper = ship_keys(rules)
        self.keys |= _OTHER_WORDS | proper
        self.loose = _OTHER_WORDS.keys() - proper.keys()
        if proper[SQUADRON] not in self.stats:
            self.loose.add(SQUADRON)  # So that a column such as "Squad" is not refused as a slip for it.
        self.worked_out = {fold(word) for key in rules.game.values for word in (key, rules.label(key))}
        self.state = state_keys(rules)
        self.loose.update(self.state)
        # A record takes a column for each of its names, and a column of the game's own value stays that.
        for key in {self.state.record, self.state.silhouette, *self.worked_out & {self.state.status}}:
            del self.keys[key]
        self.required = {key for key, stat in self.stats.items() if _is_required(stat)}
        self._meanings: dict[str, str | None] = {}
        usual = ["Name", *self.labels.values()]
        self.usual, self.known = ", ".join(usual), ", ".join([*usual, *_COMMON])

    def key(self, heading: str) -> str | None:
        """What a heading means. A list may be spread over numbered columns."""
        if heading not in self._meanings:
            self._meanings[heading] = self._meaning(heading)
        return self._meanings[heading]

    def _meaning(self, heading: str) -> str | None:
        if heading == "#NAME?":  # A formula's error.
            return None
        key = self.keys.get(fold(heading[:100])) or state_key(heading, self.state)
        key = key or self.keys.get(bare(heading))
        if key:
            return key
        unnumbered = self.keys.get(bare(heading).rstrip("0123456789_"))
        return unnumbered if unnumbered in self.lists else None

    def is_unit(self, heading: str) -> bool:
        """Whether a heading only gives the unit of the one above it, as "in" and "(max)" do."""
        return not bare(heading) or fold(heading) in self.units

    def keys_of(self, titles: list[str]) -> list[str | None]:
        """What each heading means. A loose one such as "Ship" gives way to a column with the proper one."""
        keys = [self.key(title) for title in titles]
        is_loose = [fold(title) in self.loose for title in titles]
        proper = {key for key, loose in zip(keys, is_loose, strict=True) if not loose}
        return [None if loose and key in proper else key for key, loose in zip(keys, is_loose, strict=True)]

    def nearly(self, heading: str, present: Collection[str | None]) -> str | None:
        """The key that a heading was probably meant to be. One that has no column is the likelier."""
        word = fold(heading)
        if word in self.worked_out | self.loose:
            return None
        absent = [name for name, key in self.keys.items() if key not in present and name not in self.loose]
        near = (
            nearest(word, self.keys.keys() - self.loose, 0.8)
            or nearest(word, absent, 0.75)
            or next((name for name in absent if _is_jumbled_or_cut_short(word, name)), None)
        )
        return self.keys[near] if near else None


def _is_jumbled_or_cut_short(word: str, name: str) -> bool:
    return sorted(name) == sorted(word) or (len(word) > 2 and name.startswith(word))


def _is_required(stat: AnyStat) -> bool:
    if isinstance(stat, ListStat | SwitchStat | WordsStat):
        return False
    return stat.default is None and (isinstance(stat, GridStat) or not stat.optional)


def _part_fields(catalogue: Catalogue) -> dict[str, str]:
    fields = dict(catalogue.fields)
    for kind in catalogue.types.values():
        fields |= kind.fields
    return spellings(fields)
