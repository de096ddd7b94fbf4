"""A checked fleet as a spreadsheet, with a row for each ship."""

import csv
import io
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from aidgen.fleet.inner_lists import list_fields
from aidgen.fleet.model import Fleet
from aidgen.fleet.phrase_words import in_quotes, words_of
from aidgen.fleet.writers.damage_words import damage_in_words
from aidgen.fleet.writers.part_text import part_in_words, stats_of
from aidgen.fleet.writers.plain_ships import Tidier
from aidgen.rules.rules import Rules
from aidgen.rules.schema.ships import (
    Catalogue,
    GridStat,
    ListStat,
    PartField,
    WordsStat,
)

_HEADINGS = {"gm_notes": "GM notes"}
_ALWAYS = ("name", "class", "side", "player", "tag", "count", "damage", "notes")


def as_spreadsheet(fleet: Fleet) -> bytes:
    """The ships as CSV, with a column for every stat. The byte-order mark tells Excel that it is UTF-8."""
    tidier, rules = Tidier(fleet, fleet.files[0].parent if fleet.files else Path()), fleet.rules
    ships = tidier.ships(with_classes=False)
    state, columns = tidier.state, fleet.record_columns
    wanted = {*_ALWAYS, state.status, *rules.game.stats}.union(*ships) - {state.record, state.silhouette}
    keys = [key for key in tidier.order if key in wanted]
    stream = io.StringIO()
    writer = csv.writer(stream)
    headings = [_HEADINGS.get(key) or rules.label(key) for key in keys]
    headings += (f"Record: {name}" for name in columns)
    writer.writerow(map(_kept_as_text, headings))
    for ship, record in zip(ships, _records(fleet), strict=True):
        cells = [_cell(key, ship.get(key), rules) for key in keys]
        writer.writerow([*cells, *(_kept_as_text(record.get(name, "")) for name in columns)])
    return stream.getvalue().encode("utf-8-sig")


def _records(fleet: Fleet) -> list[Mapping[str, str]]:
    """One for each entry. Copies share their data."""
    return list({id(ship.data): ship.record for ship in fleet.roster}.values())


def _cell(key: str, value: Any, rules: Rules) -> str | float:
    if value is None:
        return ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return value
    return _kept_as_text(_in_words(key, value, rules))


def _in_words(key: str, value: Any, rules: Rules) -> str:
    stat = rules.game.stats.get(key)
    if isinstance(stat, ListStat | WordsStat):
        return _list_in_words(value, stat, rules) or ("none" if stat.default else "")
    if isinstance(stat, GridStat):
        return " / ".join(" ".join(row.split()) for row in value.splitlines())
    if key == "damage":
        return damage_in_words(value, rules)
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)


def _list_in_words(items: list[Any], stat: PartField, rules: Rules) -> str:
    if not isinstance(stat, ListStat):
        return ", ".join(map(_word_in_list, items))
    catalogue = rules.game.parts[stat.of]
    return ", ".join(part_in_words(_with_lists_in_words(part, catalogue, rules), catalogue) for part in items)


def _with_lists_in_words(part: dict[str, Any], catalogue: Catalogue, rules: Rules) -> dict[str, Any]:
    lists = {key: stat for key, stat in list_fields(stats_of(part, catalogue)).items() if key in part}
    return part | {key: _list_in_words(part[key], stat, rules) for key, stat in lists.items()}


def _word_in_list(word: str) -> str:
    is_safe = words_of(f'{word}, "a", (b)') == [word, "a", "(b)"] and not set(word) & set("[]")
    return word if is_safe else in_quotes(word)


def _kept_as_text(text: str) -> str:
    """A space in front stops a spreadsheet from running text as a formula, and is dropped when it is read."""
    return f" {text}" if text.startswith(("=", "+", "-", "@")) else text
