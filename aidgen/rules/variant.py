"""A variant, each change that it makes, and which of those are changes to play."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from aidgen.files.located_data import Map
from aidgen.files.scalars import switch
from aidgen.problems import Place
from aidgen.rules.references import KeyPath
from aidgen.rules.schema.game import VariantHead

MOVED = "(place)"  # The last key in the path of a change that moves an entry.
RULE_SECTIONS = (
    *("options", "data", "stats", "parts", "values", "cost", "budgets"),
    *("checks", "modifiers", "tracks", "tables", "rolls", "destroyed_when", "campaign"),
)
PLAY_SECTIONS = (*RULE_SECTIONS, "rulings")
# Keys that say what a rule is called or how it looks, and not how it works.
LOOK_KEYS = frozenset(
    ("name", "aliases", "code", "mark", "units", "colour", "icon", "brief", "start", "unit", "verb", "word")
) | {"message", "hint", "at", "shown_on", "standing", "for_players", "shape", "across", "label"}


@dataclass(frozen=True, eq=False)
class Variant:
    """One variant's file, read but not yet applied."""

    key: str
    file: Path
    head: VariantHead
    body: Map
    bases: frozenset[Path] = frozenset()  # The variants that it builds on, however indirectly.

    def knows(self, other: "Variant") -> bool:
        """Whether the other is this one or one that it builds on, and so in its author's mind."""
        return other is self or other.file in self.bases


class Change(NamedTuple):
    """One value that a variant set. None is absence."""

    variant: Variant
    path: KeyPath
    old: Any
    new: Any
    place: Place
    in_play: bool  # False for wording and layout, which are not house rules.


def changes_play(path: KeyPath, old: Any, new: Any) -> bool:
    """Whether a change here is a house rule, given that its key is none of `LOOK_KEYS`."""
    if path[-1] == MOVED:
        return path[0] in RULE_SECTIONS and path[-3] in ("levels", "rows")
    if path[0] == "data" and len(path) > 2 and path[-1] in ("name", "colour", "icon", "at"):
        return False
    entry = old if new is None else new
    return path[0] in PLAY_SECTIONS and not (isinstance(entry, Map) and _is_outside_play(path[0], entry))


def _is_outside_play(section: str, entry: Map) -> bool:
    """A stat that is only text, such as a captain's name, or a ruling that is not for players."""
    if section == "stats":
        return entry.get("type") == "text"
    return section == "rulings" and switch(str(entry.get("for_players"))) is False
