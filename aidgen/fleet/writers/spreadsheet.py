"""A checked fleet as a spreadsheet, with a row for each ship."""

import csv
import io
from pathlib import Path
from typing import Any

from aidgen.files.scalars import switch
from aidgen.fleet.damage import holds_parts
from aidgen.fleet.model import Fleet
from aidgen.fleet.writers.plain_ships import Tidier
from aidgen.rules.rules import Rules
from aidgen.rules.schema.ships import Catalogue, GridStat, ListStat, NumberStat, PlainStat, TextStat


def as_spreadsheet(fleet: Fleet) -> bytes:
    """The ships as CSV, with a column for every stat. The byte-order mark tells Excel that it is UTF-8."""
    tidier, rules = Tidier(fleet, fleet.files[0].parent if fleet.files else Path()), fleet.rules
    ships = tidier.ships(with_classes=False)
    wanted = {"name", "class", "side", "count", "damage", "notes", *rules.game.stats}.union(*ships)
    keys = [key for key in tidier.order if key in wanted]
    stream = io.StringIO()
    writer = csv.writer(stream)
    headings = (rules.label(key) if key in rules.game.stats else key.title() for key in keys)
    writer.writerow(map(_kept_as_text, headings))
    for ship in ships:
        writer.writerow(_cell(key, ship.get(key), rules) for key in keys)
    return stream.getvalue().encode("utf-8-sig")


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
    if isinstance(stat, ListStat):
        return ", ".join(_part_in_words(part, rules.game.parts[stat.of]) for part in value)
    if isinstance(stat, GridStat):
        return " / ".join(" ".join(row.split()) for row in value.splitlines())
    if key == "damage":
        return "; ".join(_damage_in_words(track, taken, rules) for track, taken in value.items())
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)


def _kept_as_text(text: str) -> str:
    """A space in front stops a spreadsheet from running text as a formula, and is dropped when it is read."""
    return f" {text}" if text.startswith(("=", "+", "-", "@")) else text


def _part_in_words(part: dict[str, Any], catalogue: Catalogue) -> str:
    kind = part["type"] if catalogue.types else ""
    stats = catalogue.fields | (catalogue.types[kind].fields if kind else {})
    words = [kind.replace("_", " ")]
    for key in stats:
        if part.get(key) is not None and part[key] is not False:
            words.append(_field_in_words(key, part[key], stats, bool(kind)))
    if "count" in part and "count" not in stats:
        words.append(f"x{part['count']}")
    return " ".join(filter(None, words))


def _field_in_words(key: str, value: Any, stats: dict[str, PlainStat], has_type: bool) -> str:
    name = key.replace("_", " ")
    if isinstance(stats[key], TextStat):
        if not has_type and value.isalpha() and value.lower() not in (*stats, "none", "nil", "x"):
            return str(value)
        return f"“{value}”" if '"' in value else f'"{value}"'
    if isinstance(stats[key], NumberStat):
        first = next(key for key, stat in stats.items() if isinstance(stat, NumberStat))
        return str(value) if key == first else f"{name} {value}"
    return name if value is True else str(value).replace("_", " ")


def _damage_in_words(key: str, taken: Any, rules: Rules) -> str:
    if holds_parts(key, rules):
        return "; ".join(f"{key} {part} {level}" for part, level in taken.items())
    if not isinstance(taken, dict):
        return f"{key} {taken}"
    given = {name.lower(): value for name, value in taken.items()}
    patched = given.get("patched", 0)
    as_switch = switch(str(patched))
    count = patched if as_switch is None else int(as_switch)
    return f"{key} {given['worst']}" + {0: "", 1: " patched"}.get(count, f" patched {count}")
