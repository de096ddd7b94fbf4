"""A game with its variants applied, and the scope in which its formulas run."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from aidgen.files.located_data import Map, place_of
from aidgen.files.validation import validated
from aidgen.files.workspace import Workspace, is_built_in
from aidgen.formulas.formula import Formula, Names
from aidgen.formulas.in_words import Vocabulary
from aidgen.formulas.values import NoShip, Record, no_such
from aidgen.problems import Place, stop_on_errors
from aidgen.rules.choices import choices_of
from aidgen.rules.data_choices import fill_choices
from aidgen.rules.house_rules import changed_entries, is_house_rule, standing_reason, with_wording_of
from aidgen.rules.name_checks import name_problems
from aidgen.rules.part_tracks import repeated_by_part
from aidgen.rules.references import KeyPath, place_formulas
from aidgen.rules.rolls import Roll
from aidgen.rules.schema.common import name_of
from aidgen.rules.schema.damage import TrackSpec
from aidgen.rules.schema.game import Game
from aidgen.rules.schema.questions import TARGET
from aidgen.rules.schema.ships import ChoiceStat
from aidgen.rules.scope import OuterScope
from aidgen.rules.stale_text import StaleSentence
from aidgen.rules.tables import Table
from aidgen.rules.track_list import all_tracks
from aidgen.rules.variant import Change, Variant
from aidgen.rules.views import KeyedList

DAMAGE_ON = "damage on "  # Before a track's key, it names what that track alone starts with, or None.


@dataclass(frozen=True, eq=False)
class Rules:
    """Everything that checks a ship and that the paper is made from."""

    key: str
    file: Path
    game: Game
    data: Map  # The merged files, which know where each value was written.
    base: Map  # The game's own files, before any variant.
    workspace: Workspace  # Where they came from, and where whatever they name is read.
    variants: tuple[Variant, ...] = ()
    changes: tuple[Change, ...] = ()
    stale: tuple[StaleSentence, ...] = ()
    reworded_base: Map | None = None  # `base`, with the names that variants give in its sentences.

    @cached_property
    def core(self) -> "Rules":
        """The same game without its variants."""
        if not self.variants:
            return self
        if is_built_in(self.file):
            game = _ready_to_run(self.base)
        else:  # A variant may have hidden a fault in it.
            game = validated(Game, self.base)
            stop_on_errors(name_problems(game, self.base, self.base))
        return Rules(self.key, self.file, game, self.base, self.base, self.workspace)

    @cached_property
    def without_house_rules(self) -> "Rules":
        """The core rules, but under any names that the variants give them."""
        core = _ready_to_run(self.reworded_base) if self.reworded_base else self.core.game
        return replace(self.core, game=with_wording_of(core, self.game, self.changes))

    @cached_property
    def house_rules(self) -> list[Variant]:
        """The variants that change play, and not only wording or layout."""
        return [variant for variant in self.variants if is_house_rule(variant, self.changes)]

    def why(self, variant: Variant) -> str:
        """What a house rule says of itself, if that still holds."""
        return standing_reason(variant, self.changes)

    @cached_property
    def changed(self) -> frozenset[KeyPath]:
        """The entries that play differently under the house rules."""
        return changed_entries(self.game, self.changes, self.stale)

    def place(self, *path: str) -> Place:
        """Where an entry was last written."""
        return place_of(self.data, path)

    def label(self, name: str) -> str:
        """What players call a stat, value or option."""
        stat = self.game.stats.get(name)
        return name_of(name, self.game.labels.get(name) or (stat.name if stat else None))

    @cached_property
    def vocabulary(self) -> Vocabulary:
        """What it takes to put these rules' formulas into words."""
        names = (*self.game.data, *self.game.stats, *self.game.values, *self.game.fleet_values)
        return Vocabulary(self.game.options, {name: self.label(name) for name in names})

    @cached_property
    def sized_by_part(self) -> dict[str, TrackSpec]:
        """The tracks that read `part`, as tracks that repeat for each part of their lists."""
        return repeated_by_part(self.game)

    @cached_property
    def part_tracks(self) -> set[str]:
        """The tracks that belong to each part of a ship, and not to the ship."""
        return set(self.game.part_track_by_stat().values())


def _ready_to_run(data: Map) -> Game:
    """The game in this data, without checking its names."""
    game = validated(Game, data)
    fill_choices(game, data)
    place_formulas(game, data)
    return game


class RuleScope(OuterScope):
    """The outermost scope: a ship's or a fleet's names, and the rules as they stand for those."""

    __slots__ = ()
    rules: Rules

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
        if name in game.data:
            return game.data[name]
        if name in _BUILDERS and (name != "choices" or name not in self.rules.vocabulary.labels):
            self[name] = _BUILDERS[name](self)
        elif self.formulas and name in self.formulas:
            self[name] = self.formulas[name](self)
        elif name == TARGET and name not in self.rules.vocabulary.labels:
            return self  # Loading lets only an attack read it, and an attack runs in its target's scope.
        else:
            return self.outside(name)
        return self[name]

    def outside(self, name: str) -> Any:
        """The value of a name that the rules do not hold."""
        if name.startswith(DAMAGE_ON):
            return self["damage"].get(name.removeprefix(DAMAGE_ON))
        game = self.rules.game
        if name in game.stats or name in game.values:  # Cards meet this often, so no near name is sought.
            error = no_such(name, ())
            hint = "it belongs to a ship, and here there is none: use it in `brief` or on the sheet"
            raise NoShip(str(error), hint, error.code)
        raise no_such(name, [*self, *game.options, *game.data, *(self.formulas or ())])


def outer_scope(scope: Any) -> tuple[RuleScope, dict[str, Any]]:
    """A scope taken apart: the ship's or fleet's own, and the variables of the loops within that."""
    variables: dict[str, Any] = {}
    while not isinstance(scope, RuleScope):
        variables, scope = scope | variables, scope.parent
    return scope, variables


def _tables(scope: RuleScope) -> KeyedList[Table]:
    specs = scope.rules.game.tables
    return KeyedList(Table(scope, ("tables", key), key, spec, scope) for key, spec in specs.items())


def _rolls(scope: RuleScope) -> KeyedList[Roll]:
    specs = scope.rules.game.rolls
    return KeyedList(Roll(scope, ("rolls", key), key, spec, scope) for key, spec in specs.items())


def _choices(scope: RuleScope) -> Record:
    stats = {key: stat for key, stat in scope.rules.game.stats.items() if isinstance(stat, ChoiceStat)}
    return Record({key: tuple(choices_of(stat, scope).values()) for key, stat in stats.items()})


# A game's own stat or value called `choices` wins. The other three names are kept from games.
_BUILDERS = {"tracks": all_tracks, "tables": _tables, "rolls": _rolls, "choices": _choices}
