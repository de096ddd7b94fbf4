"""Carrying the names that variants give into every sentence that was written with the old ones."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from aidgen.files.located_data import Map, located
from aidgen.formulas.formula import Text
from aidgen.formulas.sentences import without_tags
from aidgen.rules.name_swaps import NameFinder, bare_name, stem
from aidgen.rules.named_things import NamedThing, named_things, subject_at
from aidgen.rules.prose import GameProse
from aidgen.rules.references import KeyPath, attributes_read, entry_read, overlap
from aidgen.rules.schema.common import name_of
from aidgen.rules.schema.game import Game
from aidgen.rules.variant import Change, Variant

_NO_BRACES = str.maketrans("{}", "()")  # A plain name may have them, but in a text they make a hole.


class _Bearer(NamedTuple):
    """A thing that has, or had, a name."""

    thing: NamedThing
    old: str
    new: str = ""  # Empty if it still has it.
    variant: Variant | None = None  # The one that gave the new name.


class Rewording:
    """The changes to a game's prose that follow from its variants' renames."""

    def __init__(self, game: Game, changes: Sequence[Change]) -> None:
        self.game, self.changes, self.prose = game, changes, GameProse(game)
        self._written = dict(self.prose.written)
        self._subjects = self._subjects_by_holder()
        things = list(named_things(game))
        self._use([each for thing in things for each in self._as_renamed(thing)])
        # Names that hold a renamed one change first, as "Hull check" does, and prose then follows them too.
        renamed = {each.thing for each in self._bearers if each.new}
        self._names = {thing: self._name_that_follows(thing) for thing in things if thing not in renamed}
        self._use([self._following(each) for each in self._bearers])

    def applied(self, data: Map) -> Map:
        """A copy of a game's data in the new words. It may be the data from before the variants."""
        for path in (*self._written, *_paths_in(data.get("data"), ("data",))):
            source = _at(data, path)
            if isinstance(source, str) and path not in self._name_paths and self._renamed.has_any(source):
                data = _with(data, path, self._reworded(path, source))
        for thing, bearer in self._names.items():
            if bearer:
                data = self._with_name(data, thing, bearer.new)
        return self._with_aliases(data)

    def _use(self, bearers: list[_Bearer]) -> None:
        self._bearers, self._finder = bearers, NameFinder(each.old for each in bearers)
        self._by_stem: dict[str, list[_Bearer]] = defaultdict(list)
        for each in bearers:
            self._by_stem[stem(each.old)].append(each)
        self._renamed = NameFinder(each.old for each in bearers if each.new)
        self._name_paths = {_name_path(self.game, each.thing) for each in bearers}

    def _as_renamed(self, thing: NamedThing) -> Iterator[_Bearer]:
        """One for each name that it has had."""
        new, paths = bare_name(thing.name), {(*thing.path, "name"), _name_path(self.game, thing)}
        renames = [change for change in self.changes if change.path in paths]
        olds = [(self._name_before(thing, change), change.variant) for change in renames]
        olds = [(old, variant) for old, variant in olds if new and old and old != new]
        yield from (_Bearer(thing, old, new.translate(_NO_BRACES), variant) for old, variant in olds)
        if not olds:
            yield _Bearer(thing, new)

    def _name_before(self, thing: NamedThing, change: Change) -> str:
        if isinstance(change.old, str):
            return bare_name(without_tags(change.old)[0])
        is_label = change.path[0] == "labels" and thing.kind == "stat"
        return name_of(thing.path[-1], self.game.stats[thing.path[1]].name if is_label else None)

    def _name_that_follows(self, thing: NamedThing) -> _Bearer | None:
        """The new name of a thing that is named after a renamed one. Parts keep theirs: users type them."""
        old = bare_name(thing.name)
        for each in self._by_stem[stem(old)]:
            if each.new and thing.is_named_after(each.thing):
                return _Bearer(thing, old, each.new, each.variant)
        if thing.kind in ("part", "detail"):
            return None
        if not self._renamed.has_any(thing.name):
            return None
        new = self._reworded(_name_path(self.game, thing), thing.name, own=stem(old))
        return _Bearer(thing, old, new) if new != thing.name else None

    def _following(self, bearer: _Bearer) -> _Bearer:
        follows = self._names.get(bearer.thing)
        return follows._replace(new=bare_name(follows.new)) if follows else bearer

    def _with_name(self, data: Map, thing: NamedThing, new: str) -> Map:
        path = _name_path(self.game, thing)
        if _at(data, path[:-1]) is None:
            return data
        written = _at(data, path)
        if isinstance(written, str) and written != thing.name:  # It has a tag, which must stay.
            new = self._reworded(path, written, own=stem(bare_name(thing.name)))
        return _with(data, path, new)

    def _with_aliases(self, data: Map) -> Map:
        """Fleet files and spreadsheets may still use an old name, unless another thing has taken it."""
        taken = {stem(each.new) for each in self._bearers}
        for thing, old, new, _ in self._bearers:
            if new and thing.kind in ("stat", "part", "detail") and stem(old) not in taken:
                path = (*thing.path, "aliases")
                earlier = _at(data, path) or []
                data = _with(data, path, [*(earlier if isinstance(earlier, list) else [earlier]), old])
        return data

    def _reworded(self, path: KeyPath, source: str, own: str | None = None) -> str:
        """`own` is the stem of the name that is being reworded, whose words are looked at one by one."""
        subjects = [subject_at(path), *self._subjects.get(path[:-1], ())]
        swap = partial(self._swap_for, path, subjects)
        finder = self._finder if own is None else self._finder_within(own)
        return self.prose.reworded(
            path, self._written.get(path), source, lambda each: finder.swapped(each, swap)
        )

    def _finder_within(self, own: str) -> NameFinder:
        words = f" {_stems(own)} "
        within = (found for found in self._by_stem if found != own and f" {_stems(found)} " in words)
        return NameFinder(each.old for found in within for each in self._by_stem[found])

    def _swap_for(self, path: KeyPath, subjects: list[KeyPath], found: str) -> tuple[str, str] | None:
        """A name that several things share means those that the text is about, or else the prominent ones."""
        bearers = self._by_stem.get(found, [])
        if not any(each.new for each in bearers):
            return None
        meant = [each for each in bearers if each.thing.is_among(subjects)] or _prominent(bearers)
        renamed = _the_renamed(meant)
        if renamed is None or self._author_knew(path, renamed.variant):
            return None
        return renamed.old, renamed.new

    def _author_knew(self, path: KeyPath, renamer: Variant | None) -> bool:
        """Whether a text was written with the new name in mind, and so means whatever it says."""
        authors = [change.variant for change in self.changes if overlap(change.path, path)]
        return renamer is not None and bool(authors) and authors[-1].knows(renamer)

    def _subjects_by_holder(self) -> dict[KeyPath, list[KeyPath]]:
        """For each block, level or the like: the entries that its formulas read and its tags describe."""
        found: dict[KeyPath, list[KeyPath]] = defaultdict(list)
        for path, each in self.prose.written:
            read = [entry_read(self.game, reference)[:2] for reference in each.references]
            tags = each.sentences if isinstance(each, Text) else []
            found[path[:-1]] += [
                *read,
                *attributes_read(each),
                *(key for tag in tags for key in tag.describes),
            ]
        return found


def _stems(words: str) -> str:
    return " ".join(map(stem, words.split()))


def _the_renamed(meant: list[_Bearer]) -> _Bearer | None:
    """The one whose new name a word takes, if that is right whichever of these the word means."""
    first = next((each for each in meant if each.new), None)
    if first is None:
        return None
    agree = (each.new == first.new if each.new else first.thing.is_one_with(each.thing) for each in meant)
    return first if all(agree) else None


def _prominent(bearers: list[_Bearer]) -> list[_Bearer]:
    found = [each for each in bearers if each.thing.is_prominent]
    return [each for each in found if each.thing.kind != "detail"] or found


def _name_path(game: Game, thing: NamedThing) -> KeyPath:
    """Where the name that players see is written, or would be."""
    if thing.kind == "label" or (thing.kind == "stat" and thing.path[1] in game.labels):
        return "labels", thing.path[1]
    return *thing.path, "name"


def _paths_in(data: object, path: KeyPath) -> Iterator[KeyPath]:
    """The path of each value in a map, and in the maps within it."""
    if isinstance(data, Map):
        for key, value in data.items():
            yield from _paths_in(value, (*path, key))
    else:
        yield path


def _at(data: object, path: KeyPath) -> object:
    for key in path:
        data = data.get(key) if isinstance(data, Map) else None
    return data


def _with(data: Map, path: KeyPath, value: object) -> Map:
    """A copy with this value, which shares all else. Entries may share a map, so none is changed."""
    key = path[0]
    inner = data.get(key)
    if len(path) > 1 and not isinstance(inner, Map):
        return data
    new = (
        _with(inner, path[1:], value) if isinstance(inner, Map) and path[1:] else located(value, data.at(key))
    )
    if new is inner or (isinstance(new, str) and new == inner):
        return data
    copy = data.copy()
    copy.put(key, new, data.at(key))
    return copy
