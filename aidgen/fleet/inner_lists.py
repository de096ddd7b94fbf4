"""A list within a part that is written in words: `arm 4 slots [laser, heat sink x2]`."""

import re
from collections.abc import Mapping

from aidgen.files.scalars import fold
from aidgen.fleet.phrase_words import bracketed
from aidgen.fleet.report import spellings
from aidgen.rules.schema.ships import Catalogue, ListStat, PartField, WordsStat

_LONGEST_NAME = 4  # Of a field, in words.


def list_fields(fields: Mapping[str, PartField]) -> dict[str, PartField]:
    """Those that are lists, of parts or of words."""
    return {key: field for key, field in fields.items() if isinstance(field, ListStat | WordsStat)}


def without_lists(text: str, catalogue: Catalogue) -> tuple[str, list[tuple[str, str]]]:
    """A part's other words, and each of its lists with the field that is named before it, if one is."""
    if "[" not in text:
        return text, []
    known = spellings(list_fields(catalogue.fields))
    for kind in catalogue.types.values():
        known |= spellings(list_fields(kind.fields))
    rest, lists, done = [], [], 0
    for start, end in bracketed(text) if known else ():
        before, field = _without_name(text[done:start], known)
        rest.append(before)
        lists.append((field, text[start + 1 : end - 1]))
        done = end
    return " ".join([*rest, text[done:]]).strip(), lists


def _without_name(text: str, known: Mapping[str, str]) -> tuple[str, str]:
    for word in list(re.finditer(r"[^\s(]+", text))[-_LONGEST_NAME:]:
        field = known.get(fold(text[word.start() :].rstrip(" :=")))
        if field:
            return text[: word.start()], field
    return text, ""
