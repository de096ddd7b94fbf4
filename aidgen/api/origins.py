"""What a fleet's files are made from, as the record of an output folder keeps it."""

import json
import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from aidgen.files.output.record import MadeFrom, digest
from aidgen.files.validation import Model
from aidgen.files.workspace import Workspace, is_built_in
from aidgen.fleet.model import Fleet, Ship
from aidgen.fleet.side_families import SIDE_FAMILY
from aidgen.fleet.writers.moved_paths import path_from
from aidgen.rules.house_rules import is_house_rule
from aidgen.rules.rules import Rules
from aidgen.rules.variant import LOOK_KEYS, PLAY_SECTIONS


def made_from(fleet: Fleet, folder: Path, is_comparison: bool = False) -> MadeFrom:
    """The inputs of a run that writes into this folder, and the digests by which a later run knows them."""
    workspace = fleet.rules.workspace
    inputs = [path for path, found in workspace.reads.items() if found and not is_built_in(path)]
    ships = list(map(_as_printed, fleet.roster))
    return replace(
        fleet_identity(workspace, fleet.files, folder),
        inputs=_paths_from(folder, map(workspace.real, inputs)),
        rules=rules_of_play(fleet.rules),
        ships=_digest([fleet.title, ships]) if ships else None,
        scenario=_scenario(fleet) if ships else None,
        rule_sets=_rule_sets(fleet.rules),
        is_comparison=is_comparison,
    )


def fleet_identity(workspace: Workspace, files: Sequence[Path], folder: Path) -> MadeFrom:
    """How the record of this folder knows the fleet of these files."""
    paths = [workspace.real(file) for file in files]
    location = _digest(sorted(map(str, paths))) if paths else None
    return MadeFrom(fleet_files=_paths_from(folder, paths), fleet_location=location)


def _as_printed(ship: Ship) -> tuple[object, ...]:
    """What the fleet's files say of a ship and its side, whatever the rules make of that."""
    limit = ship.side_total.limit if ship.side_total else None
    family = ship.scope[SIDE_FAMILY]
    look = ship.scope["side_colour"], family.name, family.turn, family.taken, family.build
    return ship.name, ship.tag, ship.side, ship.player, ship.data, look, limit


def _rule_sets(rules: Rules) -> dict[str, str]:
    """A digest of each variant by its name, and of the core rules under no name."""
    variants = {each.head.name: _digest([each.head.why, each.body]) for each in rules.variants}
    return {**variants, "": rules_of_play(rules.core)}


@lru_cache(maxsize=2)
def rules_of_play(rules: Rules) -> str:
    """A digest that changes with how the game is played, and not with how its pieces look or are worded."""
    core = [_without_looks(getattr(rules.core.game, name)) for name in PLAY_SECTIONS]
    changes = [(change.path, change.new) for change in rules.changes if change.in_play]
    in_words = [each.head.why for each in rules.variants if is_house_rule(each, rules.changes)]
    return _digest([core, changes, in_words])


def _without_looks(entry: object) -> object:
    """The order of entries counts, as that of a track's levels does. That of one entry's keys does not."""
    if isinstance(entry, Model):
        keys = entry.model_fields_set - LOOK_KEYS
        given = {key: _without_looks(getattr(entry, key)) for key in keys}
        return {key: value for key, value in given.items() if value not in (None, [], {})}
    if isinstance(entry, dict):
        return [(key, _without_looks(value)) for key, value in entry.items()]
    return list(map(_without_looks, entry)) if isinstance(entry, tuple) else entry


def _scenario(fleet: Fleet) -> str:
    """All that only the packs print. The roster's ships are among `ships`."""
    scenario: object = None
    if fleet.scenario is not None:
        picture = fleet.scenario.picture
        scenario = [fleet.scenario.data, digest(picture.data) if picture else None]
    notes = [(ship.tag, ship.gm_notes) for ship in fleet.roster if ship.gm_notes]
    return _digest([scenario, notes] if notes else scenario)


def _digest(data: object) -> str:
    return digest(json.dumps(data, sort_keys=True, default=repr).encode())


def _paths_from(folder: Path, paths: Iterable[Path]) -> tuple[str, ...]:
    """In order, and as text that can be saved even where a name is in no encoding."""
    found = {os.fsencode(path_from(folder, path)).decode(errors="replace") for path in paths}
    return tuple(sorted(found))
