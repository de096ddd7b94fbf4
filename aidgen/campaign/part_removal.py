"""A ship's lists and grids without the parts that have left it."""

import re
from collections.abc import Collection, Mapping
from itertools import count
from typing import Any

from aidgen.files.edits.value_text import as_read
from aidgen.files.located_data import Map
from aidgen.fleet.layout import GAP
from aidgen.fleet.model import Ship
from aidgen.fleet.part_damage import part_numbers
from aidgen.fleet.report import Report
from aidgen.fleet.ships import ShipChecker
from aidgen.fleet.writers.layout_pictures import with_picture
from aidgen.formulas.values import show
from aidgen.rules.box_address import TallyKey
from aidgen.rules.damage_taken import Damage

_CODE = re.compile(r"(?P<code>[^\s/]+)(?P<space> *)")


def without_parts(ship: Ship, gone: Collection[TallyKey], checker: ShipChecker) -> dict[str, Any]:
    """The new value of each stat that has lost a part, and the origin of a grid that needs one."""
    stats: dict[str, Any] = {}
    for key in dict.fromkeys(each.key for each in gone):
        numbers = {each.part for each in gone if each.key == key}
        stays = [each not in numbers for each in part_numbers(ship.scope["given"][key])]
        data = _written_out(ship, key, checker)
        if key in checker.grids:
            origin = checker.grids[key].stat.origin
            if data.get(origin) != ship.data.get(origin):
                stats[origin] = as_read(data[origin])
            stats[key] = _with_gaps(data[key], stays)
        else:
            stats[key] = _shortened(key, data, stays, checker)
    return stats


def _written_out(ship: Ship, key: str, checker: ShipChecker) -> Map:
    data = with_picture(ship.data, checker.grids[key]) if key in checker.grids else ship.data
    default = ship.scope.rules.game.stats[key].default
    if data.get(key) is None and callable(default):
        data = data.copy()
        data[key] = show(default(ship.scope))
    return data


def _with_gaps(picture: str | list[str], stays: list[bool]) -> str | list[str]:
    """The picture keeps its size and its columns, so that every other part keeps its place."""
    remaining = iter(stays)

    def redrawn(found: re.Match[str]) -> str:
        if found["code"] == GAP or next(remaining):
            return found[0]
        return GAP.ljust(len(found[0])) if found["space"] else GAP

    if isinstance(picture, str):
        return _CODE.sub(redrawn, picture)
    return [_CODE.sub(redrawn, row) for row in picture]


def _shortened(key: str, data: Map, stays: list[bool], checker: ShipChecker) -> list[Any]:
    parts, remaining = checker.parts[checker.lists[key].of], iter(stays)
    entries: list[Any] = []
    for entry, copies in parts.entries(key, data[key], data.at(key), Report([])):
        left = sum(next(remaining) for _ in range(copies))
        if left:
            entries.append(as_read({**entry, "count": left} if left > 1 else entry))
    return entries


def renumbered(
    state: Mapping[TallyKey, Damage], gone: Collection[TallyKey], ship: Ship, checker: ShipChecker
) -> dict[TallyKey, Damage]:
    """The same damage on the parts that stay, which in a list move up."""
    left = {(each.key, each.part) for each in gone}
    moved: dict[tuple[str, tuple[int, ...]], tuple[int, ...]] = {}
    for key in {each.key for each in gone} & checker.lists.keys():
        staying = (each for each in part_numbers(ship.scope["given"][key]) if (key, each) not in left)
        moved |= {(key, old): (new,) for old, new in zip(staying, count(1))}
    return {
        key._replace(part=moved.get((key.key, key.part), key.part)): damage
        for key, damage in state.items()
        if (key.key, key.part) not in left
    }
