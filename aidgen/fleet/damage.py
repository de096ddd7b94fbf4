"""A ship's `damage` key: what it has already taken."""

import re
from typing import Any

from aidgen.files.located_data import Map, located
from aidgen.files.scalars import fold, number, switch
from aidgen.fleet.fields import whole_number
from aidgen.fleet.layout import numbers_in
from aidgen.fleet.phrases import NOTHING
from aidgen.fleet.report import Report, spellings
from aidgen.formulas.values import Grid, Record
from aidgen.problems import Place, quoted
from aidgen.rules.rules import Rules, RuleScope
from aidgen.rules.tracks import Damage, Track

_REPEATS = 20  # Of a track with `each`, as many as damage can name.
_PATCHED_KEYS = {"worst": "worst", "patched": "patched"}
_ENTRY_END = re.compile(r"[;\n]|(?<!\d),|,(?! ?\d+\"?[ :=]+\w)")  # Not the comma of a row and a column.
_SPOT = re.compile(r"(\d+ ?, ?\d+|\d+) (.+)")
_PATCHED = re.compile(r" patched(?: (\d+))?$", re.IGNORECASE)


def damage_keys(rules: Rules) -> dict[str, str]:
    """What `damage` may name: the ship's own tracks, and the stats whose parts have one."""
    tracks: dict[str, Any] = {}
    for key, track in rules.game.tracks.items():
        if key not in rules.part_tracks:
            tracks |= (
                dict.fromkeys(f"{key}_{n}" for n in range(1, _REPEATS + 1)) if track.each else {key: track}
            )
    return spellings(
        tracks | {key: stat for key, stat in rules.game.stats.items() if getattr(stat, "track", None)}
    )


def holds_parts(key: str, rules: Rules) -> bool:
    """Whether a key of `damage` names a stat, and not a track."""
    return key in rules.game.stats and key not in rules.game.tracks


def spelt_out(text: str, place: Place, rules: Rules, report: Report) -> Map:
    """Damage in words, as in a cell: `keel 3 patched; deck 6,8 burnt`. `deck` need be named only once."""
    keys, found = damage_keys(rules), Map(place)
    holders = [key for key in dict.fromkeys(keys.values()) if holds_parts(key, rules)]
    holder = holders[0] if len(holders) == 1 else None
    for entry in _ENTRY_END.split(text):
        words = re.sub(r"[:=()\"]", " ", entry).split()
        if " ".join(words).lower() in NOTHING:
            continue
        length = next((n for n in range(min(len(words), 5), 0, -1) if fold(" ".join(words[:n])) in keys), 0)
        key, rest = keys.get(fold(" ".join(words[:length])), holder), " ".join(words[length:])
        spot = _SPOT.match(rest) if key in holders else None
        if key is None or not rest or (key in holders and not spot):
            hint = f"start with one of {', '.join(dict.fromkeys(keys.values()))}; then any part; then a level"
            report.error(place, "wrong-value", f"cannot read the damage {quoted(entry.strip())}", hint)
            continue
        into, name, value = found, key, _with_patches(rest)
        if spot:
            found.put(holder := key, found.get(key, Map(place)), place)
            into, name, value = found[key], spot[1], spot[2]
        if name in into:
            report.error(place, "repeated-key", f"damage to {name} is given twice", "keep one")
        into.put(name, located(value, place), place)
    return found


def _with_patches(text: str) -> Any:
    patched = _PATCHED.search(text)
    return {"worst": text[: patched.start()], "patched": patched[1] or "true"} if patched else text


def on_tracks(given: Map, scope: RuleScope, report: Report) -> Record:
    """For each named track of the ship: its `worst` box, its `patched` count and where it is `now`."""
    found = {}
    for key, value in given.items():
        if not holds_parts(key, scope.rules):
            track, place = scope["tracks"].get(key), given.at(key)
            if track is None:
                report.error(place, "unknown-key", f"this ship has no {key} track", "remove it from `damage`")
            elif (damage := _damage(value, track, place, report)) is not None:
                found[key] = Record(worst=damage.worst, patched=damage.patched, now=damage.now)
    return Record(found)


def _damage(given: Any, track: Track, place: Place, report: Report) -> Damage | None:
    if not isinstance(given, Map):
        worst = _crossed(given, track, place, report)
        return None if worst is None else Damage(worst)
    given = report.keyed(given, _PATCHED_KEYS)
    worst = _crossed(given.get("worst"), track, given.at("worst"), report)
    if worst is None:
        return None
    patched = given.get("patched", "0")
    if (on := switch(str(patched))) is not None:
        patched = str(int(on))
    most = 0 if track.level_at(worst).final else min(worst, track.patches or 0)
    if not most and patched != "0":
        message = f"{track.key} cannot be patched at {track.level_at(worst).name.lower()}"
        report.error(given.at("patched"), "out-of-range", message, "give just the level that it is at")
        return None
    count = whole_number(patched, given.at("patched"), "patched", report, 0, most)
    return None if count is None else Damage(worst, count)


def _crossed(given: Any, track: Track, place: Place, report: Report) -> int | None:
    """A number of boxes, or a level's name. On a number track, the number that it starts at."""
    what = f"damage to {track.key}"
    if track.spec.to:
        return whole_number(given, place, what, report, min(track.numbers), max(track.numbers))
    if not isinstance(given, str) or not given or number(given) is not None:
        return whole_number(given, place, what, report, 0, max(track.boxes, track.furthest))
    names = {fold(word): level.key for level in track.levels for word in (level.name, level.key)}
    key = report.pick(given, names, place, f"{track.key} level", "unknown-choice")
    if key is None:
        return None
    if (first := int(track.levels[key].first)) > max(track.boxes, track.furthest):
        message = f"this ship's {track.key} has no box for {quoted(given)}"
        report.error(place, "out-of-range", message, "remove it from `damage`, or give an earlier level")
        return None
    return first


def on_parts(parts: tuple[Record, ...], given: Any, place: Place, track: Track, report: Report) -> Any:
    """The same parts with their `damage`. A grid's are named "row,column", and a list's by number from 1."""
    is_grid = isinstance(parts, Grid)
    example = '{"6,8": 1}' if is_grid else "{1: 1}"
    if not isinstance(given, Map):
        report.wrong_type(place, "damage to parts", "a set of keys", given, f"write it as {example}")
        return parts
    where = [(part["row"], part["column"]) if is_grid else (n,) for n, part in enumerate(parts, 1)]
    hits: dict[int, int] = {}
    for key, value in given.items():
        spot = tuple(number(text) for text in numbers_in(key))
        if spot not in where:
            known = "; ".join(",".join(map(str, spot)) for spot in where)
            report.error(
                given.at(key), "unknown-part", f"there is no part at {key!r}", f"choose from {known}"
            )
        elif where.index(spot) in hits:
            report.error(given.at(key), "repeated-key", f"the part at {key!r} is given twice", "keep one")
        else:
            hits[where.index(spot)] = _crossed(value, track, given.at(key), report) or 0
    marked = [Record(part, damage=hits[index]) if index in hits else part for index, part in enumerate(parts)]
    if not is_grid:
        return tuple(marked)
    lost = tuple(part for part in marked if part["damage"] and track.level_at(part["damage"]).spec.removes)
    grid = Grid(part for part in marked if part not in lost)
    grid.lost = lost
    return grid


def with_lost(stat: Any) -> Any:
    """A stat as it was written: a grid has the parts that damage removed back in their places."""
    if not isinstance(stat, Grid) or not stat.lost:
        return stat
    return Grid(sorted(stat + stat.lost, key=lambda part: (part["row"], part["column"])))
