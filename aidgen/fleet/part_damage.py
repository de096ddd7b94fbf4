"""The damage that a ship's parts have already taken, and what they have spent."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from aidgen import markup
from aidgen.files.located_data import Map
from aidgen.files.scalars import fold, number
from aidgen.fleet.damage import crossed_boxes
from aidgen.fleet.damage_names import has_damaged_parts, holds_parts
from aidgen.fleet.damage_spent import SPENT, Supply, supplies_of, with_spent
from aidgen.fleet.fields import whole_number
from aidgen.fleet.layout import numbers_in
from aidgen.fleet.report import Report
from aidgen.formulas.values import Grid, Record, show
from aidgen.problems import Place, quoted, unknown
from aidgen.rules.rules import RuleScope
from aidgen.rules.tracks import Track

HeldParts = tuple[Record, ...]  # Those of one list or grid.


def on_stats(
    stats: Mapping[str, Any], taken: Map, fresh: RuleScope, report: Report
) -> tuple[dict[str, Any], dict[str, Any]]:
    """A ship's stats with its parts' damage; and the same without the parts that this has removed."""
    marked, remaining, marker = dict(stats), dict(stats), _PartMarker(fresh, report)
    for key in taken:
        if holds_parts(key, fresh.rules):
            marked[key] = marker.marked(key, stats[key], taken[key], taken.at(key))
            remaining[key] = marker.without_removed(key, marked[key])
    return marked, remaining


def part_numbers(parts: HeldParts) -> list[tuple[int, ...]]:
    """The numbers by which `damage` names each part: its row and column, or its place in a list from 1."""
    if isinstance(parts, Grid):
        return [(part["row"], part["column"]) for part in parts]
    return [(index + 1,) for index in range(len(parts))]


def part_name(part: Record) -> str:
    """What the paper calls a part."""
    return markup.plain(show(part["name"]))


def parts_called(key: str, parts: HeldParts) -> list[int]:
    """The indexes of the parts that a key of `damage` may mean, by their numbers or else by their name."""
    wanted = tuple(map(number, numbers_in(key)))
    by_numbers = [index for index, numbers in enumerate(part_numbers(parts)) if numbers == wanted]
    return by_numbers or [index for index, part in enumerate(parts) if fold(part_name(part)) == fold(key)]


def track_of_part(key: str, part: Record, ship: RuleScope) -> Track | None:
    """The track on which a part of this stat takes damage, if there is one."""
    track = getattr(ship.rules.game.stats[key], "track", None)
    return ship["tracks"].of_part(track, part) if track else None


class _PartMarker:
    """Marks the parts of one ship, which is as yet undamaged."""

    def __init__(self, ship: RuleScope, report: Report) -> None:
        self.ship, self.report = ship, report

    @cached_property
    def _supplies(self) -> dict[Record, list[Supply]]:
        return supplies_of(self.ship)

    def marked(self, key: str, parts: HeldParts, given: object, place: Place) -> HeldParts:
        if not isinstance(given, Map):
            state = "1" if has_damaged_parts(key, self.ship.rules) else "{spent: 1}"
            example = f'{{"6,8": {state}}}' if isinstance(parts, Grid) else f"{{1: {state}}}"
            self.report.wrong_type(place, "damage to parts", "a set of keys", given, f"write it as {example}")
            return parts
        marked = list(parts)
        for index, name in self._named(parts, given):
            marked[index] = self._marked_part(key, parts[index], given[name], given.at(name))
        return Grid(marked) if isinstance(parts, Grid) else tuple(marked)

    def _named(self, parts: HeldParts, given: Map) -> Iterator[tuple[int, str]]:
        """The index of each part that is named, with the key that names it."""
        seen = set()
        for name in given:
            found = parts_called(name, parts)
            if len(found) != 1:
                self._report_no_one_part(name, parts, found, given.at(name).at_key())
            elif found[0] in seen:
                message = f"the part at {name!r} is given twice"
                self.report.error(given.at(name), "repeated-key", message, "keep one")
            else:
                seen.add(found[0])
                yield found[0], name

    def _report_no_one_part(self, name: str, parts: HeldParts, found: list[int], place: Place) -> None:
        known = [",".join(map(str, numbers)) for numbers in part_numbers(parts)]
        if found:
            hint = f"write {' or '.join(known[index] for index in found)}"
            self.report.error(place, "unknown-part", f"several parts are called {quoted(name)}", hint)
        elif parts and any(map(str.isalpha, name)):
            names = list(dict.fromkeys(map(part_name, parts)))
            self.report.add(unknown(place, "unknown-part", "part", name, names))
        else:
            hint = f"choose from {'; '.join(known)}" if known else "remove it from `damage`"
            self.report.error(place, "unknown-part", f"there is no part at {name!r}", hint)

    def _marked_part(self, key: str, part: Record, given: object, place: Place) -> Record:
        if not isinstance(given, Map):
            return Record(part, **self._crossed(key, part, given, place))
        supplies = {supply.key: supply for supply in self._supplies.get(part, ())}
        given = self.report.keyed(given, {fold(name): name for name in ("worst", SPENT, *supplies)})
        crossed = self._crossed(key, part, given["worst"], given.at("worst")) if "worst" in given else {}
        for name in given.without("worst"):
            part = self._spent(part, supplies.get(name), given[name], given.at(name))
        return Record(part, **crossed)

    def _crossed(self, key: str, part: Record, given: object, place: Place) -> dict[str, int]:
        track = track_of_part(key, part, self.ship)
        if track is None:
            hint = "for what one has used up, write {spent: 3}"
            self.report.error(place, "unknown-key", f"the parts of {key} take no damage", hint)
            return {}
        return {"damage": crossed_boxes(given, track, place, self.report) or 0}

    def _spent(self, part: Record, supply: Supply | None, given: object, place: Place) -> Record:
        name = quoted(part_name(part))
        if supply is None:
            self.report.error(place, "wrong-value", f"{name} has no boxes to spend", "remove `spent`")
            return part
        count = whole_number(given, place, f"what {name} has spent", self.report, 0, supply.size)
        return with_spent(part, count or 0, supply)

    def without_removed(self, key: str, parts: HeldParts) -> HeldParts:
        """A grid with the parts that damage has removed set aside in `lost`. A list keeps all its parts."""
        if not isinstance(parts, Grid):
            return parts
        lost = tuple(part for part in parts if part["damage"] and self._is_removed(key, part))
        remaining = Grid(part for part in parts if part not in lost)
        remaining.lost = lost
        return remaining

    def _is_removed(self, key: str, part: Record) -> bool:
        track = track_of_part(key, part, self.ship)
        return track is not None and track.level_at(part["damage"]).spec.removes
