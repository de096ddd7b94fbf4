"""Telling a column that can be ignored from one that may hold a ship's parts, side or choice."""

from collections.abc import Collection
from typing import NamedTuple

from aidgen.files.scalars import fold
from aidgen.fleet.importers.heading_words import HeadingWords, bare
from aidgen.fleet.importers.sheet_owners import SIDE_WORDS, is_named_like_a_side
from aidgen.fleet.report import spellings
from aidgen.rules.schema.ships import ChoiceStat


class ColumnDoubt(NamedTuple):
    """What a column may hold, and how to write it so that it is read."""

    holds: str
    remedy: str


def doubt_about(
    title: str, cells: Collection[str], present: Collection[str | None], words: HeadingWords
) -> ColumnDoubt | None:
    """Why ignoring a column might give the wrong ships. `present` has the keys of the other columns."""
    values = {fold(cell[:100]) for cell in cells} - {"", "0"}
    if not values:
        return None
    for key, types in words.part_types.items():
        is_summary = key in present and bare(title) in words.worked_out
        if _names_a_part(bare(title), types) and not is_summary:
            return ColumnDoubt(f"some of the ships' {key}", f"list those in words under {words.labels[key]}")
    meant = _side_in(title, values, present) or _stat_in(values, present, words)
    if meant is None:
        return None
    return ColumnDoubt(f"the ships' {meant}", f"head it {words.labels.get(meant, meant.title())}")


def _side_in(title: str, values: set[str], present: Collection[str | None]) -> str | None:
    if "side" in present or len(values) < 2:
        return None
    is_side = bare(title).removesuffix("_name") in SIDE_WORDS or all(map(is_named_like_a_side, values))
    return "side" if is_side else None


def _stat_in(values: set[str], present: Collection[str | None], words: HeadingWords) -> str | None:
    """The stat, among those with no column, of which all these cells could be values."""
    for key, stat in words.stats.items():
        if key in present:
            continue
        if isinstance(stat, ChoiceStat) and values <= spellings(stat.choices).keys():
            return key
        if all(_names_a_part(value, words.part_types.get(key, ())) for value in values):
            return key
    return None


def _names_a_part(text: str, types: Collection[str]) -> bool:
    """Whether folded text starts with a type of part, in the singular or the plural, after any count."""
    start = text.lstrip("0123456789_").removeprefix("x_") + "_"
    singulars = (name.removesuffix("s") for name in types)
    return any(start.startswith((f"{name}_", f"{name}s_")) for name in singulars)
