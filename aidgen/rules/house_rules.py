"""The one account of what variants change in play. Marks, cards, packs and `aidgen rules` all go by it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from aidgen.formulas.data import Data
from aidgen.formulas.formula import Text, Written
from aidgen.formulas.sentences import Sentence
from aidgen.rules.references import ATTRIBUTE, KeyPath, attributes_read, entry_read, formulas, overlap
from aidgen.rules.schema.game import Game
from aidgen.rules.variant import LOOK_KEYS, MOVED, RULE_SECTIONS, Change, Variant

_READ_BY_RULES = (*RULE_SECTIONS, "fleet_values")


class StaleSentence(NamedTuple):
    """A sentence that describes a rule which a variant has changed."""

    path: KeyPath
    text: Text
    sentence: Sentence
    causes: list[KeyPath]  # The keys of the rule that changed.


def is_house_rule(variant: Variant, changes: Sequence[Change]) -> bool:
    """Whether a variant changes play. One that changes nothing but says `why` is a rule in plain words."""
    own = [change for change in changes if change.variant is variant]
    return any(change.in_play for change in own) if own else bool(variant.head.why)


def stale_sentences(game: Game, changes: Sequence[Change]) -> list[StaleSentence]:
    """Those whose rules were changed by a variant that their own author did not know of."""
    written = {path: each for path, each, _ in formulas(game)} if changes else {}
    tagged = [(path, text) for path, text in written.items() if isinstance(text, Text) and text.sentences]
    found = []
    for path, text in tagged:
        unknown = _unknown_to_author(path, changes)
        for sentence in text.sentences:
            printed = _names(Text(text.authored[sentence.start : sentence.end]))
            causes = [
                *_changed_keys(sentence, unknown),
                *_changed_by_options(sentence, unknown, printed, written),
            ]
            if causes:
                found.append(StaleSentence(path, text, sentence, causes))
    return found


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
    sentence: Sentence, changes: list[Change], printed: set[str], written: dict[KeyPath, Written]
) -> Iterator[KeyPath]:
    """The described formulas that use a changed option, unless the sentence itself prints that option."""
    options = {change.path[-1] for change in changes if change.path[0] == "options"} - printed
    for path, each in written.items() if options else ():
        if options & _names(each) and any(overlap(path, described) for described in sentence.describes):
            yield path


def _names(written: Written) -> set[str]:
    return {reference[0] for reference in written.references}


def changed_entries(
    game: Game, changes: Sequence[Change], stale: Sequence[StaleSentence]
) -> frozenset[KeyPath]:
    """Each key at which play changed, each rule that reads one of them, and the entries that hold those."""
    in_play = [change for change in changes if change.in_play]
    if not in_play:
        return frozenset()
    reads: dict[KeyPath, set[KeyPath]] = defaultdict(set)
    for path, written, _ in formulas(game):
        if path[0] in _READ_BY_RULES:
            reads[path] |= _reads(game, path, written)
    direct = [change.path for change in in_play] + [sentence.path for sentence in stale]
    return frozenset(_spread(direct, reads).union(_within_new_entries(reads, in_play)))


def _spread(fresh: list[KeyPath], reads: dict[KeyPath, set[KeyPath]]) -> set[KeyPath]:
    changed: set[KeyPath] = set()
    while fresh:
        for path in fresh:
            changed.update(_prefixes(path), _as_attribute(path))
        fresh = [path for path, read in reads.items() if path not in changed and read & changed]
    return changed


def _within_new_entries(paths: Iterable[KeyPath], changes: Sequence[Change]) -> Iterator[KeyPath]:
    added = {change.path for change in changes if change.old is None}
    for path in paths:
        if not added.isdisjoint(_prefixes(path)):
            yield from _prefixes(path)


def _prefixes(path: KeyPath) -> Iterable[KeyPath]:
    return (path[:length] for length in range(1, len(path) + 1))


def _as_attribute(path: KeyPath) -> list[KeyPath]:
    """A part's or a choice's value is read as an attribute, of whichever part or choice is at hand."""
    is_value = path[0] in ("parts", "stats") and len(path) > 3 and path[-2] in ("values", "words")
    return [(ATTRIBUTE, path[-1])] if is_value else []


def _reads(game: Game, path: KeyPath, written: Written) -> set[KeyPath]:
    """What a rule's result hangs on. A stat's bounds and default change no ship's own figure."""
    read = {entry_read(game, reference) for reference in written.references}
    if path[0] == "parts":  # A part reads its own values by their bare names.
        read = {each for each in read if each[0] in ("options", "data")} | {
            (ATTRIBUTE, name) for name in _names(written)
        }
    return {each for each in read if each[0] != "stats"} | attributes_read(written)


def with_wording_of(core: Game, game: Game, changes: Sequence[Change]) -> Game:
    """The core rules under the variants' own names and colours. Whatever reads differently there is play."""
    for change in changes:
        if not change.in_play and change.path[0] in (*RULE_SECTIONS, "labels"):
            core = _patched(core, game, change.path)
    return core


def _patched(node: Any, source: Any, path: KeyPath) -> Any:
    """A copy of a model or a map, with the source's value at this path if both lead there."""
    if not path:
        return source
    if isinstance(node, Data) and isinstance(source, Data):
        return Data(node.key, _patched_entries(dict(node.entries), dict(source.entries), path[0], path[1:]))
    if isinstance(node, dict):
        return _patched_entries(node, source, path[0], path[1:])
    key = path[0]
    if type(node) is not type(source) or key not in getattr(type(node), "model_fields", ()):
        return node
    return node.model_copy(update={key: _patched(getattr(node, key), getattr(source, key), path[1:])})


def _patched_entries(node: dict[str, Any], source: dict[str, Any], key: str, rest: KeyPath) -> dict[str, Any]:
    if rest == (MOVED,):
        return {name: node[name] for name in (*source, *node) if name in node}
    if key not in source:
        return node if rest else {name: entry for name, entry in node.items() if name != key}
    if rest and key not in node:
        return node
    return node | {key: _patched(node.get(key), source[key], rest)}
