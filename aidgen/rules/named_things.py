"""The things that a game's sentences can call by name, and which of them a word in a given text means."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from aidgen.formulas.formula import Text
from aidgen.rules.references import ATTRIBUTE, KeyPath, models, overlap
from aidgen.rules.schema.common import name_of
from aidgen.rules.schema.game import Game

ThingKind = Literal["stat", "label", "part", "track", "level", "row", "budget", "rule", "detail"]
"""A rule is a table, a roll or a modifier. A detail is a field, a choice, or a type of part within a part."""

_KINDS: dict[str, ThingKind] = {"stats": "stat", "tracks": "track", "budgets": "budget"}
_KINDS |= {"tables": "rule", "rolls": "rule", "modifiers": "rule"}
_MEMBERS: dict[str, ThingKind] = {"levels": "level", "rows": "row", "choices": "detail", "fields": "detail"}
# Things of one key that are one thing to a player. Each of these takes its name from those listed for it.
_NAMED_AFTER: dict[ThingKind, tuple[ThingKind, ...]] = {
    "row": ("level", "track"),
    "track": ("stat",),
    "budget": ("stat",),
}
# A row is often keyed by its roll, and prose that has such a word is counting.
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")


class NamedThing(NamedTuple):
    """A stat, a part, a level or the like, with what it is called."""

    path: KeyPath
    kind: ThingKind
    name: str  # As written, with any holes.

    @property
    def is_prominent(self) -> bool:
        """Whether its name means it wherever that stands. "Standard" and "Six" are also everyday words."""
        if self.kind == "row":
            return self.path[-1] not in _NUMBERS
        return self.kind != "detail" or " " in self.name

    def is_named_after(self, other: "NamedThing") -> bool:
        """Whether it is a row that gives the other, say, and has no name but the key that they share."""
        is_twin = self.path[-1] == other.path[-1] and other.kind in _NAMED_AFTER.get(self.kind, ())
        return is_twin and self.name == name_of(self.path[-1])

    def is_one_with(self, other: "NamedThing") -> bool:
        """Whether the two are one thing to a player, as a stat and the track of its boxes are."""
        kinds = self.kind, other.kind
        return self.path[-1] == other.path[-1] and any(
            a in _NAMED_AFTER.get(b, ()) for a, b in (kinds, kinds[::-1])
        )

    def is_among(self, subjects: Sequence[KeyPath]) -> bool:
        """Whether a text that is about these entries is about this one."""
        if self.path[-2] == "fields" and (ATTRIBUTE, self.path[-1]) in subjects:
            return True
        return any(overlap(self.path, each) for each in subjects if len(each) > 1)


def subject_at(path: KeyPath) -> KeyPath:
    """The entry that a text at this path belongs to."""
    return path[:4] if path[0] == "parts" else path[:2]


def named_things(game: Game) -> Iterator[NamedThing]:
    """Each of them, under the name that it has in these rules."""
    aboard = {getattr(stat, "of", None) for stat in game.stats.values()}
    for path, entry in models(game):
        kind = _kind_at(path, aboard)
        if kind:
            name = getattr(entry, "name", None)
            name = game.labels.get(path[1], name) if kind == "stat" else name
            yield NamedThing(path, kind, name.authored if isinstance(name, Text) else name_of(path[-1], name))
    for key, label in game.labels.items():
        if key not in game.stats:
            yield NamedThing(("labels", key), "label", label)


def _kind_at(path: KeyPath, aboard: set[object]) -> ThingKind | None:
    if len(path) < 2 or path[0] not in (*_KINDS, "parts"):
        return None
    if len(path) == 2:
        return _KINDS.get(path[0])
    if path[-2] == "types":
        return "part" if path[1] in aboard else "detail"
    return _MEMBERS.get(path[-2])
