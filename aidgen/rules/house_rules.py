"""The one account of what variants change in play. Marks, cards, packs and `aidgen rules` all go by it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from aidgen.formulas.data import Data
from aidgen.formulas.formula import Written
from aidgen.rules.data_choices import choice_stats
from aidgen.rules.references import ATTRIBUTE, KeyPath, attributes_read, entry_read, formulas
from aidgen.rules.schema.game import Game
from aidgen.rules.stale_text import StaleSentence
from aidgen.rules.variant import MOVED, RULE_SECTIONS, Change, Variant

_READ_BY_RULES = (*RULE_SECTIONS, "fleet_values")


def is_house_rule(variant: Variant, changes: Sequence[Change]) -> bool:
    """Whether a variant changes play.

    Its `why` is a rule in plain words if it changes nothing else, or adds cards or tokens to play it with.
    """
    own = [change for change in changes if change.variant is variant]
    if any(change.in_play for change in own):
        return True
    return bool(variant.head.why) and (not own or any(map(_adds_a_piece, own)))


def _adds_a_piece(change: Change) -> bool:
    return change.path[0] in ("cards", "tokens") and len(change.path) == 2 and change.old is None


def standing_reason(variant: Variant, changes: Sequence[Change]) -> str:
    """A variant's `why`, unless later variants have changed again all that it did to play."""
    last = {change.path: change.variant for change in changes}
    paths = [change.path for change in changes if change.variant is variant and change.in_play]
    return "" if paths and all(last[path] is not variant for path in paths) else variant.head.why


def doubtful_wording(changes: Sequence[Change]) -> Iterator[str]:
    """What the author must be told of words that were taken for mere wording, and may be meant as a rule."""
    changed = {change.path for change in changes}
    for change in changes:
        *entry, key = change.path
        if key == "brief" and change.new is not None and (*entry, "text") not in changed:
            yield (
                f"{change.place} changes a `brief`, which only sheets print, and not its `text`. "
                "If the rule has changed, change `text` too."
            )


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
    direct += _attributes_of_choices(game, in_play)
    return frozenset(_spread(direct, reads).union(_within_new_entries(reads, in_play)))


def _attributes_of_choices(game: Game, changes: Sequence[Change]) -> list[KeyPath]:
    """An entry of the data that choices are made from is read as an attribute of the choice."""
    sources = {("data", stat.source) for _, stat in choice_stats(game)}
    within = (change.path[3:] for change in changes if change.path[:2] in sources)
    return [(ATTRIBUTE, path[0] if path else "value") for path in within]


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
            (ATTRIBUTE, name) for name, *_ in written.references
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
