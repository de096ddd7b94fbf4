"""What each thing was and is called, and which thing a name in a sentence means."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from aidgen.formulas.sentences import without_tags
from aidgen.rules.name_swaps import NameFinder, bare_name, stem
from aidgen.rules.named_things import NamedThing
from aidgen.rules.references import KeyPath
from aidgen.rules.schema.common import name_of
from aidgen.rules.schema.game import Game
from aidgen.rules.variant import Change, Variant

_NO_BRACES = str.maketrans("{}", "()")  # A plain name may have them, but in a text they make a hole.


class Naming(NamedTuple):
    """One name that a thing has or had."""

    thing: NamedThing
    old: str
    new: str = ""  # Empty if the thing keeps its name.
    variant: Variant | None = None  # The one that gave the new name.


def namings_of(thing: NamedThing, game: Game, changes: Sequence[Change]) -> list[Naming]:
    """One for each name that variants have taken from the thing. If none has, one for the name it keeps."""
    now = bare_name(thing.name)
    earlier = [(old, variant) for old, variant in _earlier_names(thing, game, changes) if old and old != now]
    if not (now and earlier):
        return [Naming(thing, now)]
    return [Naming(thing, old, now.translate(_NO_BRACES), variant) for old, variant in earlier]


def _earlier_names(thing: NamedThing, game: Game, changes: Sequence[Change]) -> Iterator[tuple[str, Variant]]:
    """What it was called before each change of its name, and the variant that made the change."""
    paths = (*thing.path, "name"), name_path(game, thing)
    for change in changes:
        if change.path not in paths:
            continue
        if isinstance(change.old, str):
            yield bare_name(without_tags(change.old)[0]), change.variant
        elif change.path[0] == "labels" and thing.kind == "stat":
            yield name_of(thing.path[-1], game.stats[thing.path[1]].name), change.variant
        else:
            yield name_of(thing.path[-1]), change.variant


def name_path(game: Game, thing: NamedThing) -> KeyPath:
    """Where the name that players see is written, or would be."""
    if thing.kind == "label" or (thing.kind == "stat" and thing.path[1] in game.labels):
        return "labels", thing.path[1]
    return *thing.path, "name"


class NameIndex:
    """The namings of all a game's things, by the stem of the old name.

    Names that stay are here too, so that a "steam ram" is not taken for a "ram" that has been renamed.
    """

    def __init__(self, namings: Iterable[Naming]) -> None:
        self.namings = list(namings)
        self.all_names = NameFinder(each.old for each in self.namings)
        self.replaced_names = NameFinder(each.old for each in self.namings if each.new)
        self.by_stem: dict[str, list[Naming]] = defaultdict(list)
        for each in self.namings:
            self.by_stem[stem(each.old)].append(each)

    def names_within(self, name: str) -> NameFinder:
        """Finds the shorter names that are part of this one, as "Hull" is of "Hull check"."""
        whole = stem(name)
        words = _padded_stems(whole)
        parts = (part for part in self.by_stem if part != whole and _padded_stems(part) in words)
        return NameFinder(each.old for part in parts for each in self.by_stem[part])

    def rename_of(self, found: str, subjects: Sequence[KeyPath]) -> Naming | None:
        """The rename that applies to a stem found in a text about these entries, if one surely does.

        Where several things share the name, it means those that the text is about, or else the prominent.
        """
        namings = self.by_stem.get(found, [])
        if not any(each.new for each in namings):
            return None
        meant = [each for each in namings if each.thing.is_among(subjects)] or _prominent(namings)
        return _agreed_rename(meant)


def _padded_stems(words: str) -> str:
    """With a space at each end, so that `in` matches only whole words."""
    return f" {' '.join(map(stem, words.split()))} "


def _prominent(namings: list[Naming]) -> list[Naming]:
    found = [each for each in namings if each.thing.is_prominent]
    return [each for each in found if each.thing.kind != "detail"] or found


def _agreed_rename(meant: list[Naming]) -> Naming | None:
    """The first rename, if its new name is right whichever of these things the word means."""
    first = next((each for each in meant if each.new), None)
    if first is None:
        return None
    agree = (each.new == first.new if each.new else first.thing.is_one_with(each.thing) for each in meant)
    return first if all(agree) else None
