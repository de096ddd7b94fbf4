"""Carrying the names that variants give into every sentence that was written with the old ones.

If a variant calls the ram an "Iron beak", then "A ram hits" becomes "An iron beak hits". `named_things` lists
what has a name, `name_history` says what each was called, `prose` finds the words that may change, and
`name_swaps` changes them.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from aidgen.files.located_data import Map, located
from aidgen.formulas.formula import Text
from aidgen.rules.name_history import NameIndex, Naming, name_path, namings_of
from aidgen.rules.name_swaps import bare_name, stem
from aidgen.rules.named_things import NamedThing, named_things, subject_at
from aidgen.rules.prose import GameProse
from aidgen.rules.references import KeyPath, attributes_read, entry_read, overlap
from aidgen.rules.schema.game import Game
from aidgen.rules.variant import Change, Variant


class Rewording:
    """The changes to a game's prose that follow from its variants' renames."""

    def __init__(self, game: Game, changes: Sequence[Change]) -> None:
        self.game, self.changes, self.prose = game, changes, GameProse(game)
        self._written = dict(self.prose.written)
        self._subjects = self._subjects_by_holder()
        things = list(named_things(game))
        self._name_paths = {name_path(game, thing) for thing in things}
        # First, the variants' own renames lead to others: "Hull check" follows "Hull". Prose follows both.
        direct = NameIndex(each for thing in things for each in namings_of(thing, game, changes))
        kept = (each.thing for each in direct.namings if not each.new)
        self._followers = {thing: new for thing in kept if (new := self._follower(thing, direct))}
        self._index = NameIndex(map(self._with_follower, direct.namings))

    def applied(self, data: Map) -> Map:
        """A copy of a game's data in the new words. It may be the data from before the variants."""
        for path in (*self._written, *_paths_in(data.get("data"), ("data",))):
            source = _at(data, path)
            if not isinstance(source, str) or path in self._name_paths:
                continue
            if self._index.replaced_names.has_any(source):
                data = _with(data, path, self._reworded(self._index, path, source))
        for thing, follower in self._followers.items():
            data = self._with_name(data, thing, follower.new)
        return self._with_aliases(data)

    def _follower(self, thing: NamedThing, direct: NameIndex) -> Naming | None:
        """The rename of a thing that is named after a renamed one. Parts keep theirs: users type them."""
        old = bare_name(thing.name)
        for each in direct.by_stem[stem(old)]:
            if each.new and thing.is_named_after(each.thing):
                return Naming(thing, old, each.new, each.variant)
        if thing.kind in ("part", "detail") or not direct.replaced_names.has_any(thing.name):
            return None
        new = self._reworded(direct, name_path(self.game, thing), thing.name, owner=thing)
        return Naming(thing, old, new) if new != thing.name else None

    def _with_follower(self, naming: Naming) -> Naming:
        follower = self._followers.get(naming.thing)
        return follower._replace(new=bare_name(follower.new)) if follower else naming

    def _with_name(self, data: Map, thing: NamedThing, new: str) -> Map:
        path = name_path(self.game, thing)
        if _at(data, path[:-1]) is None:
            return data
        written = _at(data, path)
        if isinstance(written, str) and written != thing.name:  # It has a tag, which must stay.
            new = self._reworded(self._index, path, written, owner=thing)
        return _with(data, path, new)

    def _with_aliases(self, data: Map) -> Map:
        """Fleet files and spreadsheets may still use an old name, unless another thing has taken it."""
        taken = {stem(each.new) for each in self._index.namings}
        for thing, old, new, _ in self._index.namings:
            if new and thing.kind in ("stat", "part", "detail") and stem(old) not in taken:
                path = (*thing.path, "aliases")
                earlier = _at(data, path) or []
                data = _with(data, path, [*(earlier if isinstance(earlier, list) else [earlier]), old])
        return data

    def _reworded(self, index: NameIndex, path: KeyPath, source: str, owner: NamedThing | None = None) -> str:
        """The source with its names replaced. In an `owner`'s own name, only the shorter names are."""
        subjects = [subject_at(path), *self._subjects.get(path[:-1], ())]
        finder = index.names_within(bare_name(owner.name)) if owner else index.all_names

        def swap_for(found: str) -> tuple[str, str] | None:
            rename = index.rename_of(found, subjects)
            if rename is None or self._author_knew(path, rename.variant):
                return None
            return rename.old, rename.new

        written = self._written.get(path)
        return self.prose.reworded(path, written, source, lambda words: finder.swapped(words, swap_for))

    def _author_knew(self, path: KeyPath, renamer: Variant | None) -> bool:
        """Whether a text was written with the new name in mind, and so means whatever it says."""
        authors = [change.variant for change in self.changes if overlap(change.path, path)]
        return renamer is not None and bool(authors) and authors[-1].knows(renamer)

    def _subjects_by_holder(self) -> dict[KeyPath, list[KeyPath]]:
        """For each block, level or the like: the entries that its formulas read and its tags describe."""
        found: dict[KeyPath, list[KeyPath]] = defaultdict(list)
        for path, each in self.prose.written:
            subjects = found[path[:-1]]
            subjects += (entry_read(self.game, reference)[:2] for reference in each.references)
            subjects += attributes_read(each)
            if isinstance(each, Text):
                subjects += (key for sentence in each.sentences for key in sentence.describes)
        return found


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
    key, rest = path[0], path[1:]
    inner = data.get(key)
    if not rest:
        new = located(value, data.at(key))
    elif isinstance(inner, Map):
        new = _with(inner, rest, value)
    else:
        return data
    if new is inner or (isinstance(new, str) and new == inner):
        return data
    copy = data.copy()
    copy.put(key, new, data.at(key))
    return copy
