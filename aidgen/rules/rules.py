"""A game with its variants applied, and the scope in which its formulas run."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from aidgen.files.located_data import Map, place_of
from aidgen.files.validation import validated
from aidgen.files.workspace import Workspace
from aidgen.formulas.formula import Formula, Names, Written
from aidgen.formulas.values import NoShip, no_such
from aidgen.problems import Place, stop_on_errors
from aidgen.rules.name_checks import Resolver
from aidgen.rules.overlay import Change, Variant
from aidgen.rules.references import KeyPath, entries_read
from aidgen.rules.schema.common import name_of
from aidgen.rules.schema.game import Game
from aidgen.rules.scope import Scope
from aidgen.rules.tables import Roll, Table
from aidgen.rules.tracks import Track
from aidgen.rules.views import KeyedList, expanded


@dataclass(frozen=True, eq=False)
class Rules:
    key: str
    file: Path
    game: Game
    data: Map  # The merged files, which know where each value was written.
    variants: tuple[Variant, ...]
    changes: tuple[Change, ...]
    changed: frozenset[KeyPath]  # The entries that a variant changed, or that depend on one that it did.
    base: Map  # The game's own files, before any variant.
    workspace: Workspace  # Where they came from, and where whatever they name is read.

    @cached_property
    def core(self) -> "Rules":
        """The same game without its variants."""
        if not self.variants:
            return self
        game = validated(Game, self.base)
        stop_on_errors(Resolver(game, self.base).problems())
        return Rules(self.key, self.file, game, self.base, (), (), frozenset(), self.base, self.workspace)

    def place(self, *path: str) -> Place:
        return place_of(self.data, path)

    def label(self, name: str) -> str:
        """What players call a stat, value or option."""
        stat = self.game.stats.get(name)
        return name_of(name, self.game.labels.get(name) or (stat.name if stat else None))

    def reads_a_change(self, written: Written | None) -> bool:
        return bool(
            written and self.changed and not self.changed.isdisjoint(entries_read(self.game, written))
        )

    @property
    def part_tracks(self) -> set[str]:
        """The tracks that belong to each part of a ship, and not to the ship."""
        return {track for stat in self.game.stats.values() if (track := getattr(stat, "track", None))}


class RuleScope(Scope):
    """The outermost scope: a ship's or a fleet's names, and the rules as they stand for those."""

    __slots__ = ("rules",)

    def __init__(
        self,
        rules: Rules,
        names: Names | Iterable[tuple[str, Any]] = (),
        formulas: Mapping[str, Formula] | None = None,
    ) -> None:
        super().__init__(names, None, formulas)
        self.rules = rules

    def __missing__(self, name: str) -> Any:
        game = self.rules.game
        if name in game.options:
            return game.options[name]
        if name == "tracks":
            found = expanded(game.tracks, self)
            self[name] = KeyedList(Track(self, (name, entry[0]), *entry[1:]) for entry in found)
        elif name == "tables":
            self[name] = KeyedList(
                Table(self, (name, key), key, spec, self) for key, spec in game.tables.items()
            )
        elif name == "rolls":
            self[name] = KeyedList(
                Roll(self, (name, key), key, spec, self) for key, spec in game.rolls.items()
            )
        elif self.formulas and name in self.formulas:
            self[name] = self.formulas[name](self)
        else:
            return self.outside(name)
        return self[name]

    def outside(self, name: str) -> Any:
        """The value of a name that the rules do not hold."""
        error = no_such(name, [*self, *self.rules.game.options, *(self.formulas or ())])
        if name in self.rules.game.stats or name in self.rules.game.values:
            hint = "it belongs to a ship, and here there is none: use it in `brief` or on the sheet"
            raise NoShip(str(error), hint, error.code)
        raise error
