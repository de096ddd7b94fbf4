"""The damage that a ship's parts have already taken."""

from collections.abc import Callable

from aidgen.files.located_data import Map
from aidgen.files.scalars import number
from aidgen.fleet.damage import crossed_boxes
from aidgen.fleet.layout import numbers_in
from aidgen.fleet.report import Report
from aidgen.formulas.values import Grid, Record
from aidgen.problems import Place
from aidgen.rules.tracks import Track

TrackOf = Callable[[Record], Track]


def on_parts(
    parts: tuple[Record, ...], given: object, place: Place, track_of: TrackOf, report: Report
) -> tuple[Record, ...]:
    """The same parts with their `damage`. A grid's are named "row,column", and a list's by number from 1."""
    if not isinstance(given, Map):
        example = '{"6,8": 1}' if isinstance(parts, Grid) else "{1: 1}"
        report.wrong_type(place, "damage to parts", "a set of keys", given, f"write it as {example}")
        return parts
    marked = list(parts)
    for index, crossed in _hits(parts, given, track_of, report).items():
        marked[index] = Record(parts[index], damage=crossed)
    return Grid(marked) if isinstance(parts, Grid) else tuple(marked)


def _hits(parts: tuple[Record, ...], given: Map, track_of: TrackOf, report: Report) -> dict[int, int]:
    """The boxes crossed on each damaged part, by its index."""
    indexes = {address: index for index, address in enumerate(_addresses(parts))}
    hits: dict[int, int] = {}
    for key, value in given.items():
        place, index = given.at(key), indexes.get(tuple(map(number, numbers_in(key))))
        if index is None:
            known = "; ".join(",".join(map(str, address)) for address in indexes)
            report.error(
                place.at_key(), "unknown-part", f"there is no part at {key!r}", f"choose from {known}"
            )
        elif index in hits:
            report.error(place, "repeated-key", f"the part at {key!r} is given twice", "keep one")
        else:
            hits[index] = crossed_boxes(value, track_of(parts[index]), place, report) or 0
    return hits


def _addresses(parts: tuple[Record, ...]) -> list[tuple[object, ...]]:
    """The numbers by which `damage` names each part."""
    if isinstance(parts, Grid):
        return [(part["row"], part["column"]) for part in parts]
    return [(index + 1,) for index in range(len(parts))]


def without_removed(parts: tuple[Record, ...], track_of: TrackOf) -> tuple[Record, ...]:
    """A grid with the parts that damage has removed set aside in `lost`. A list keeps all of its parts."""
    if not isinstance(parts, Grid):
        return parts
    lost = tuple(
        part for part in parts if part["damage"] and track_of(part).level_at(part["damage"]).spec.removes
    )
    remaining = Grid(part for part in parts if part not in lost)
    remaining.lost = lost
    return remaining
