"""All that the next game's file says besides its ships: the rules, its sides, and the paths in it."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from aidgen.campaign.pins import Pins
from aidgen.campaign.ship_entries import Written
from aidgen.files.edits.value_text import as_read
from aidgen.files.key_spelling import spelt
from aidgen.files.located_data import Map, Seq
from aidgen.files.scalars import fold
from aidgen.fleet.model import Fleet
from aidgen.fleet.parties import identity
from aidgen.fleet.sources import FLEET_KEYS
from aidgen.fleet.writers.moved_paths import MovedPaths
from aidgen.problems import Place
from aidgen.rules.loading import Named, find_file, variants_of
from aidgen.rules.rules import Rules
from aidgen.rules.variant import Variant


def with_section(data: Written, key: str, value: Any) -> Written:
    """The same file with this section. A new one goes after those that usually come before it."""
    if spelt(data, key) in data:
        return data | {spelt(data, key): value}
    order = list(FLEET_KEYS)
    earlier = order[: order.index(key)]
    items = list(data.items())
    index = max((index for index, each in enumerate(data, 1) if fold(each) in earlier), default=0)
    return dict([*items[:index], (key, value), *items[index:]])


def with_sides(data: Written, sides: Iterable[str], pins: Pins) -> Written:
    """The same file, with the colour and family that each of these sides has now."""
    section = dict(data.get(spelt(data, "sides")) or {})
    for side in filter(None, sides):
        key = next((each for each in section if identity(each) == identity(side)), side)
        own = section.get(key) or {}
        if pinned := {spelt(own, name): value for name, value in pins.of_side(side).items()}:
            section[key] = own | pinned
    return with_section(data, "sides", section) if section else data


def with_rules(data: Written, fleet: Fleet, paths: MovedPaths) -> Written:
    """The same file, naming the game and the variants that only the command named."""
    if not data.get(spelt(data, "game")):
        data = with_section(data, "game", paths.game(fleet.rules))
    added = [paths.variant(each.file, fleet.rules) for each in _named_by_no_file(fleet)]
    if not added:
        return data
    own = data.get(spelt(data, "variants")) or []
    return with_section(data, "variants", [*([own] if isinstance(own, str) else own), *added])


def _named_by_no_file(fleet: Fleet) -> list[Variant]:
    rules, real = fleet.rules, fleet.rules.workspace.real
    named = {real(_variant_file(each, rules)) for source in fleet.sources for each in source.variants}
    in_files = [each for each in rules.variants if real(each.file) in named]
    return [each for each in rules.variants if not any(listed.knows(each) for listed in in_files)]


def _variant_file(wanted: Named, rules: Rules) -> Path:
    return find_file(rules.workspace, wanted, "variant", variants_of(rules.workspace, rules.file))


def with_moved_paths(read: Map, rules: Rules, paths: MovedPaths) -> Written:
    """A fleet file's data, with each path in it as a file in another folder must write it."""
    return {
        key: as_read(value and _moved(fold(key), value, read.at(key), rules, paths))
        for key, value in read.items()
    }


def _moved(section: str, value: Any, place: Place, rules: Rules, paths: MovedPaths) -> Any:
    match section, value:
        case "game", _:
            return paths.game(rules)
        case "variants", _:
            return _moved_variants(value, place, rules, paths)
        case "ships", Seq():
            return [_with_moved_image(ship, paths) for ship in value]
        case "print", _:
            return paths.print_options(value)
        case "scenario", _:
            return paths.scenario(value)
        case "classes", _:
            return {name: _with_moved_image(keys, paths) for name, keys in value.items()}
    return value


def _moved_variants(given: str | Seq, place: Place, rules: Rules, paths: MovedPaths) -> object:
    if isinstance(given, Seq):
        return [name and _moved_variants(name, place, rules, paths) for name in given]
    return paths.variant(_variant_file(Named(given.strip(), place), rules), rules)


def _with_moved_image(ship: object, paths: MovedPaths) -> object:
    if not isinstance(ship, Map):
        return ship
    key = spelt(ship, "image")
    name = ship.get(key)
    return {**ship, key: paths.nearby(name.strip(), ship.at(key))} if name and isinstance(name, str) else ship
