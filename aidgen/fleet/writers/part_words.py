"""Changing one part in a list that is written in words, and leaving the other words as they were typed."""

import re
from collections.abc import Iterator

from aidgen.files.mismatch_words import Mismatch
from aidgen.files.scalars import fold, switch
from aidgen.fleet.phrase_words import ItemWords, in_quotes, items_of
from aidgen.fleet.phrases import Phrase
from aidgen.fleet.report import spellings
from aidgen.fleet.writers.part_text import part_in_words, stats_of
from aidgen.rules.schema.ships import Catalogue, ChoiceStat, SwitchStat

PartFields = dict[str, str]
"""A part's `type`, `count` and fields, under their proper keys."""

_SEPARATOR = re.compile(r"[ \t]*[,;\n]\s*")


def phrase_spans(text: str) -> list[tuple[int, int]]:
    """Where each part of a list in words starts and ends."""
    spans: list[tuple[int, int]] = []
    for item in items_of(text):
        whole_item = re.compile(rf"(?:^|[,;\n()])\s*({re.escape(item)})\s*(?=[,;\n()]|$)")
        found = whole_item.search(text, spans[-1][1] if spans else 0)
        assert found is not None
        spans.append(found.span(1))
    return spans


def with_phrase(text: str, index: int, phrase: str) -> str:
    """The list with one more part at a position, set apart as its other parts are."""
    spans = phrase_spans(text)
    if not spans:
        return phrase
    usual = _SEPARATOR.search(text, spans[0][1])
    separator = usual[0] if usual else ", "
    if index < len(spans):
        return text[: spans[index][0]] + phrase + separator + text[spans[index][0] :]
    return text[: spans[-1][1]] + separator + phrase + text[spans[-1][1] :]


def without_phrase(text: str, index: int) -> str:
    """The list without one of its several parts."""
    spans = phrase_spans(text)
    if index + 1 < len(spans):
        return text[: spans[index][0]] + text[spans[index + 1][0] :]
    return text[: spans[index - 1][1]] + text[spans[index][1] :]


def read_phrase(phrase: str, catalogue: Catalogue) -> PartFields | None:
    """What one part's words say. None if they cannot be read, or would run into the next part's."""
    if items_of(f'{phrase}, "a", (b)') != [phrase, '"a"', "(b)"]:
        return None
    try:
        return Phrase(phrase, catalogue).read()
    except Mismatch:
        return None


def in_words(part: PartFields, catalogue: Catalogue, typed: str = "") -> str | None:
    """Words that read as this part, as near as can be to those that were `typed`. None if there are none."""
    wanted = _as_words_give_it(part, catalogue)
    for phrase in _candidates(wanted, catalogue, typed):
        if read_phrase(phrase, catalogue) == wanted:
            return phrase
    return None


def _as_words_give_it(part: PartFields, catalogue: Catalogue) -> PartFields:
    """With each choice under its key, and each switch `true` or, if it is off by default, left out."""
    given = dict(part)
    for key, stat in stats_of(part, catalogue).items():
        if key not in part:
            continue
        if isinstance(stat, ChoiceStat):
            given[key] = spellings(stat.choices).get(fold(part[key]), part[key])
        elif isinstance(stat, SwitchStat) and switch(part[key]):
            given[key] = "true"
        elif isinstance(stat, SwitchStat) and switch(part[key]) is False and not stat.default:
            del given[key]
    return given


def _candidates(part: PartFields, catalogue: Catalogue, typed: str) -> Iterator[str]:
    was = read_phrase(typed, catalogue) if typed else None
    if was is not None:
        yield _retyped(typed, was, part, catalogue)
    if not catalogue.types or part.get("type") in catalogue.types:
        stats = stats_of(part, catalogue)
        switches = {key: True for key in part if isinstance(stats.get(key), SwitchStat)}
        yield part_in_words({**part, **switches}, catalogue)


def _retyped(phrase: str, was: PartFields, part: PartFields, catalogue: Catalogue) -> str:
    """The typed words with one field after another changed, as far as each can be changed by itself."""
    for key in {**was, **part}:
        wanted = {name: value for name, value in was.items() if name != key}
        if key in part:
            wanted[key] = part[key]
        ways = _small_changes(phrase, key, part.get(key), is_name=not catalogue.types)
        changed = next((way for way in ways if read_phrase(way, catalogue) == wanted), None)
        if changed is not None:
            phrase, was = changed, wanted
    return phrase


def _small_changes(phrase: str, key: str, value: str | None, is_name: bool) -> Iterator[str]:
    """The words as they are; then with one word replaced or dropped; then with a field added."""
    yield phrase
    item = ItemWords(phrase, is_name)
    for word in (*item.counts, *item.words):
        before, after = phrase[: word.start], phrase[word.end :]
        if value is None:
            yield f"{before.rstrip()}{after}".strip()
        elif word in item.counts:
            yield before + value.join(re.split(r"\d+", word.text)) + after
        else:
            yield before + (in_quotes(value) if word.is_quoted else value.replace("_", " ")) + after
    if value is not None:
        name = key.replace("_", " ")
        endings = (f"x{value}", f"{name} {value}", name, in_quotes(value))
        yield from (f"{phrase} {ending}" for ending in endings)
