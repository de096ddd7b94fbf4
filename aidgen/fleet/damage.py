"""A ship's `damage` key: what it has already taken."""

from aidgen.files.located_data import Map
from aidgen.files.scalars import fold, number, switch
from aidgen.fleet.fields import whole_number
from aidgen.fleet.layout import numbers_in
from aidgen.fleet.report import Report, spellings
from aidgen.formulas.values import Grid, Record
from aidgen.problems import Place, quoted
from aidgen.rules.damage_taken import Damage
from aidgen.rules.rules import Rules, RuleScope
from aidgen.rules.tracks import Track

_REPEATS = 20  # Of a track with `each`, as many as damage can name.
_PATCHED_KEYS = {"worst": "worst", "patched": "patched"}


def damage_keys(rules: Rules) -> dict[str, str]:
    """What `damage` may name: the ship's own tracks, and the stats whose parts have one."""
    named: dict[str, object] = {}
    for key, track in rules.game.tracks.items():
        if key in rules.part_tracks:
            continue
        if track.each:
            named |= dict.fromkeys(f"{key}_{n}" for n in range(1, _REPEATS + 1))
        else:
            named[key] = track
    named |= {key: stat for key, stat in rules.game.stats.items() if getattr(stat, "track", None)}
    return spellings(named)


def holds_parts(key: str, rules: Rules) -> bool:
    """Whether a key of `damage` names a stat, and not a track."""
    return key in rules.game.stats and key not in rules.game.tracks


def on_tracks(given: Map, scope: RuleScope, report: Report) -> Record:
    """For each named track of the ship: its `worst` box, its `patched` count and where it is `now`."""
    found = {}
    for key, value in given.items():
        if holds_parts(key, scope.rules):
            continue
        track, place = scope["tracks"].get(key), given.at(key)
        if track is None:
            report.error(place, "unknown-key", f"this ship has no {key} track", "remove it from `damage`")
            continue
        damage = _damage(value, track, place, report)
        if damage is not None:
            found[key] = Record(worst=damage.worst, patched=damage.patched, now=damage.now)
    return Record(found)


def _damage(given: object, track: Track, place: Place, report: Report) -> Damage | None:
    if not isinstance(given, Map):
        worst = _crossed(given, track, place, report)
        return None if worst is None else Damage(worst)
    given = report.keyed(given, _PATCHED_KEYS)
    worst = _crossed(given.get("worst"), track, given.at("worst"), report)
    if worst is None:
        return None
    patched = given.get("patched", "0")
    as_switch = switch(str(patched))
    if as_switch is not None:
        patched = str(int(as_switch))
    most = 0 if track.level_at(worst).final else min(worst, track.patches or 0)
    if not most and patched != "0":
        message = f"{track.key} cannot be patched at {track.level_at(worst).name.lower()}"
        report.error(given.at("patched"), "out-of-range", message, "give just the level that it is at")
        return None
    count = whole_number(patched, given.at("patched"), "patched", report, 0, most)
    return None if count is None else Damage(worst, count)


def _crossed(given: object, track: Track, place: Place, report: Report) -> int | None:
    """A number of boxes, or a level's name. On a number track, the number that it starts at."""
    what = f"damage to {track.key}"
    if track.spec.to:
        return whole_number(given, place, what, report, min(track.numbers), max(track.numbers))
    if not isinstance(given, str) or not given or number(given) is not None:
        return whole_number(given, place, what, report, 0, max(track.boxes, track.furthest))
    names = {}
    for level in track.levels:
        names[fold(level.name)] = names[fold(level.key)] = level.key
    key = report.pick(given, names, place, f"{track.key} level", "unknown-choice")
    if key is None:
        return None
    first = int(track.levels[key].first)
    if first > max(track.boxes, track.furthest):
        message = f"this ship's {track.key} has no box for {quoted(given)}"
        report.error(place, "out-of-range", message, "remove it from `damage`, or give an earlier level")
        return None
    return first


def on_parts(
    parts: tuple[Record, ...], given: object, place: Place, track: Track, report: Report
) -> tuple[Record, ...]:
    """The same parts with their `damage`. A grid's are named "row,column", and a list's by number from 1."""
    if not isinstance(given, Map):
        example = '{"6,8": 1}' if isinstance(parts, Grid) else "{1: 1}"
        report.wrong_type(place, "damage to parts", "a set of keys", given, f"write it as {example}")
        return parts
    marked = list(parts)
    for index, crossed in _hits(parts, given, track, report).items():
        marked[index] = Record(parts[index], damage=crossed)
    return Grid(marked) if isinstance(parts, Grid) else tuple(marked)


def _hits(parts: tuple[Record, ...], given: Map, track: Track, report: Report) -> dict[int, int]:
    """The boxes crossed on each damaged part, by its index."""
    indexes = {address: index for index, address in enumerate(_addresses(parts))}
    hits: dict[int, int] = {}
    for key, value in given.items():
        place, index = given.at(key), indexes.get(tuple(map(number, numbers_in(key))))
        if index is None:
            known = "; ".join(",".join(map(str, address)) for address in indexes)
            report.error(place, "unknown-part", f"there is no part at {key!r}", f"choose from {known}")
        elif index in hits:
            report.error(place, "repeated-key", f"the part at {key!r} is given twice", "keep one")
        else:
            hits[index] = _crossed(value, track, place, report) or 0
    return hits


def _addresses(parts: tuple[Record, ...]) -> list[tuple[object, ...]]:
    """The numbers by which `damage` names each part."""
    if isinstance(parts, Grid):
        return [(part["row"], part["column"]) for part in parts]
    return [(index + 1,) for index in range(len(parts))]


def without_removed(parts: tuple[Record, ...], track: Track) -> tuple[Record, ...]:
    """A grid with the parts that damage has removed set aside in `lost`. A list keeps all of its parts."""
    if not isinstance(parts, Grid):
        return parts
    lost = tuple(part for part in parts if part["damage"] and track.level_at(part["damage"]).spec.removes)
    remaining = Grid(part for part in parts if part not in lost)
    remaining.lost = lost
    return remaining
