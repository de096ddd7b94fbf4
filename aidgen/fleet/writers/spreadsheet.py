"""A checked fleet as a spreadsheet, with a row for each ship."""

import csv
import io
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from aidgen.files.mismatch_words import Mismatch
from aidgen.fleet.inner_lists import list_fields
from aidgen.fleet.model import Fleet
from aidgen.fleet.part_players import PLAYER, with_player
from aidgen.fleet.phrase_words import in_quotes, items_of, words_of
from aidgen.fleet.phrases import Phrase
from aidgen.fleet.writers.damage_words import damage_in_words
from aidgen.fleet.writers.plain_ships import Tidier
from aidgen.rules.rules import Rules
from aidgen.rules.schema.ships import (
    Catalogue,
    ChoiceStat,
    GridStat,
    ListStat,
    NumberStat,
    PartField,
    TextStat,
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
    stats = catalogue.fields | (catalogue.types[part["type"]].fields if catalogue.types else {})
    lists = {key: stat for key, stat in list_fields(stats).items() if key in part}
    return part | {key: _list_in_words(part[key], stat, rules) for key, stat in lists.items()}


def _word_in_list(word: str) -> str:
    is_safe = words_of(f'{word}, "a", (b)') == [word, "a", "(b)"] and not set(word) & set("[]")
    return word if is_safe else in_quotes(word)


def _kept_as_text(text: str) -> str:
    """A space in front stops a spreadsheet from running text as a formula, and is dropped when it is read."""
    return f" {text}" if text.startswith(("=", "+", "-", "@")) else text


def part_in_words(part: dict[str, Any], catalogue: Catalogue) -> str:
    """One part, as a cell holds it."""
    return with_player(_own_words(part, catalogue), part.get(PLAYER), catalogue)


def _own_words(part: dict[str, Any], catalogue: Catalogue) -> str:
    kind = part["type"] if catalogue.types else ""
    stats = catalogue.fields | (catalogue.types[kind].fields if kind else {})
    texts = _texts(part, stats)
    fields = _fields_in_words(part, stats) + _lists_in_words(part, stats)
    if "count" in part and "count" not in stats:
        fields.append(f"x{part['count']}")
    if kind:
        return " ".join([kind.replace("_", " "), *fields, *map(in_quotes, texts)])
    in_full, short = " ".join([*map(in_quotes, texts), *fields]), " ".join([*texts, *fields])
    return short if _read_alike(short, in_full, catalogue) else in_full


def _texts(part: dict[str, Any], stats: dict[str, PartField]) -> list[str]:
    """Texts go by their order, so an empty one holds the place of any that is left out before another."""
    texts = [part.get(key) or "" for key, stat in stats.items() if isinstance(stat, TextStat)]
    while texts and not texts[-1]:
        texts.pop()
    return texts


def _fields_in_words(part: dict[str, Any], stats: dict[str, PartField]) -> list[str]:
    may_be_bare = [key for key, stat in stats.items() if isinstance(stat, NumberStat) and not stat.needs_name]
    words = []
    for key, stat in stats.items():
        value, name = part.get(key), key.replace("_", " ")
        if value is True:
            words.append(name)
        elif value is None:
            continue
        elif isinstance(stat, NumberStat):
            words.append(str(value) if [key] == may_be_bare[:1] else f"{name} {value}")
        elif isinstance(stat, ChoiceStat):
            words.append(value.replace("_", " "))
    return words


def _lists_in_words(part: dict[str, Any], stats: dict[str, PartField]) -> list[str]:
    return [f"{key.replace('_', ' ')} [{part[key]}]" for key in list_fields(stats) if key in part]


def _read_alike(short: str, in_full: str, catalogue: Catalogue) -> bool:
    """Whether a name can do without its quotes, whatever other parts come before or after it in a cell."""
    if items_of(short) != [short] or not short.replace(" ", "").isalnum():
        return False
    try:
        return Phrase(short, catalogue).read() == Phrase(in_full, catalogue).read()
    except Mismatch:
        return False
