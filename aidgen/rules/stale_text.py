"""Finding the sentences whose rules a variant has changed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from aidgen.files.mismatch_words import Mismatch
from aidgen.formulas.formula import Text, Written
from aidgen.formulas.sentences import Sentence, sentence_spans
from aidgen.rules.references import KeyPath, formulas, overlap
from aidgen.rules.schema.game import Game
from aidgen.rules.variant import LOOK_KEYS, MOVED, RULE_SECTIONS, Change

_ALIKE = 0.5  # How much of a sentence a rewording keeps, if its place does not show which one it is.
_MOST_COMPARED = 40  # Sentences in a text. Comparing each with each grows as the square.


class StaleSentence(NamedTuple):
    """A sentence that describes a rule which a variant has changed."""

    path: KeyPath
    text: Text
    sentence: Sentence
    causes: list[KeyPath]  # The keys of the rule that changed.


def has_renames(changes: Sequence[Change]) -> bool:
    """Whether any of these gives a rule another name, which its sentences must then follow."""
    added = {(change.variant.file, change.path) for change in changes if change.old is None}

    def renames(change: Change) -> bool:
        section, *keys = change.path
        if section == "labels":  # One for what the same variant adds is its first name.
            return added.isdisjoint((change.variant.file, (each, *keys)) for each in ("options", "values"))
        return section in RULE_SECTIONS and change.path[-1] == "name"

    return any(map(renames, changes))


def stale_sentences(game: Game, changes: Sequence[Change]) -> list[StaleSentence]:
    """Those whose rules were changed by a variant that their own author did not know of."""
    written = {path: each for path, each, _ in formulas(game)} if changes else {}
    reworded = {change.path for change in changes if isinstance(change.old, str)}
    readers = _reading(_options_set(changes), written)
    found: list[StaleSentence] = []
    for path, text in written.items():
        if isinstance(text, Text) and (text.sentences or path in reworded):
            found += _stale_in(game, path, text, changes, readers)
    return found


def _stale_in(
    game: Game, path: KeyPath, text: Text, changes: Sequence[Change], readers: dict[KeyPath, Written]
) -> Iterator[StaleSentence]:
    """`readers` are the formulas that use any option which has been changed."""
    unknown = _unknown_to_author(path, changes)
    if not unknown:
        return
    for sentence in text.sentences or _inherited(game, path, text, changes):
        causes = [*_changed_keys(sentence, unknown), *_changed_by_options(text, sentence, unknown, readers)]
        if causes:
            yield StaleSentence(path, text, sentence, causes)


def _inherited(game: Game, path: KeyPath, text: Text, changes: Sequence[Change]) -> list[Sentence]:
    """A variant's sentences with no tags describe what those that they replaced did."""
    for change in reversed(changes):
        try:
            old = Text(change.old) if change.path == path and isinstance(change.old, str) else None
        except Mismatch:
            continue
        found = list(_taken_over(game, old, text)) if old else []
        if found:
            return found
    return []


def _taken_over(game: Game, old: Text, new: Text) -> Iterator[Sentence]:
    """Each new sentence, with its forerunner's tag, and the figures that it no longer takes from a hole."""
    old_spans, new_spans = (sentence_spans(each.authored)[:_MOST_COMPARED] for each in (old, new))
    old_words = [old.authored[start:end] for start, end in old_spans]
    tags = {sentence.end: sentence for sentence in old.sentences}
    for place, (start, end) in enumerate(new_spans):
        words = new.authored[start:end]
        index = _forerunner(words, old_words, place if len(old_spans) == len(new_spans) else None)
        if index is None:
            continue
        tag = tags.get(old_spans[index][1]) or Sentence(0, 0, (), None)
        figures = _figures(game, _names(Text(old_words[index])) - _names(new))
        if tag.describes or figures:
            yield Sentence(start, end, (*tag.describes, *figures), tag.otherwise)


def _figures(game: Game, names: set[str]) -> list[KeyPath]:
    """The options and values among these names."""
    sections = ("options", "values")
    return [
        (section, name) for name in sorted(names) for section in sections if name in getattr(game, section)
    ]


def _forerunner(words: str, old_words: list[str], same_place: int | None) -> int | None:
    """The old sentence that is most like this one or, as in a translation, the one in its place."""
    from difflib import SequenceMatcher

    likeness = [SequenceMatcher(None, each.split(), words.split()).ratio() for each in old_words]
    if likeness and max(likeness) >= _ALIKE:
        return likeness.index(max(likeness))
    return same_place


def _unknown_to_author(path: KeyPath, changes: Sequence[Change]) -> list[Change]:
    """The changes made neither by the variant that wrote this text, nor by one that it builds on."""
    authors = [change.variant for change in changes if overlap(change.path, path)]
    return [change for change in changes if not (authors and authors[-1].knows(change.variant))]


def _changed_keys(sentence: Sentence, changes: list[Change]) -> Iterator[KeyPath]:
    """A new name or colour counts only for a sentence that describes that very key."""
    for change in changes:
        path = change.path[:-1] if change.path[-1] == MOVED else change.path
        if any(
            overlap(path, each) and (change.in_play or each[-1] in LOOK_KEYS) for each in sentence.describes
        ):
            yield path


def _changed_by_options(
    text: Text, sentence: Sentence, changes: list[Change], readers: dict[KeyPath, Written]
) -> Iterator[KeyPath]:
    """The described formulas that use a changed option, unless the sentence itself prints that option."""
    for path, formula in readers.items():
        if any(overlap(path, described) for described in sentence.describes):
            printed = _names(Text(text.authored[sentence.start : sentence.end]))
            if (_options_set(changes) - printed) & _names(formula):
                yield path


def _options_set(changes: Sequence[Change]) -> set[str]:
    return {change.path[-1] for change in changes if change.path[0] == "options"}


def _reading(names: set[str], written: dict[KeyPath, Written]) -> dict[KeyPath, Written]:
    return {path: each for path, each in written.items() if names and names & _names(each)}


def _names(written: Written) -> set[str]:
    return {reference[0] for reference in written.references}
