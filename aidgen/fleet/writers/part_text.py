"""Writing one part in words, such as `beam 3 ammo 4 x2`."""

from collections.abc import Mapping
from typing import Any

from aidgen.files.mismatch_words import Mismatch
from aidgen.fleet.inner_lists import list_fields
from aidgen.fleet.part_players import PLAYER, with_player
from aidgen.fleet.phrase_words import in_quotes, items_of
from aidgen.fleet.phrases import Phrase
from aidgen.rules.schema.ships import Catalogue, ChoiceStat, NumberStat, PartField, TextStat


def stats_of(part: Mapping[str, Any], catalogue: Catalogue) -> dict[str, PartField]:
    """The fields that a part of this type has."""
    kind = catalogue.types.get(part.get("type", ""))
    return catalogue.fields | (kind.fields if kind else {})


def part_in_words(part: dict[str, Any], catalogue: Catalogue) -> str:
    """One part, as a cell holds it."""
    return with_player(_own_words(part, catalogue), part.get(PLAYER), catalogue)


def _own_words(part: dict[str, Any], catalogue: Catalogue) -> str:
    kind = part["type"] if catalogue.types else ""
    stats = stats_of(part, catalogue)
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
