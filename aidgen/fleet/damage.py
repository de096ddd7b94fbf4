"""A ship's `damage` key: what its tracks have already taken."""

from collections.abc import Iterator
from typing import NamedTuple

from aidgen.files.located_data import Map, Seq
from aidgen.files.scalars import fold, number, switch, typed_number
from aidgen.fleet.damage_names import STATE_KEYS, TrackNames, holds_parts, holds_repeats
from aidgen.fleet.fields import whole_number
from aidgen.fleet.layout import numbers_in
from aidgen.fleet.report import Report
from aidgen.formulas.values import Record
from aidgen.problems import Place, quoted
from aidgen.rules.damage_taken import Damage
from aidgen.rules.rules import RuleScope
from aidgen.rules.tracks import Track


class _Written(NamedTuple):
    """What `damage` says of one track."""

    track: Track
    value: object
    place: Place


def on_tracks(given: Map, scope: RuleScope, report: Report) -> Record:
    """For each named track: its `worst` box, its `patched` count, where it is `now`, and any odd `boxes`."""
    names = TrackNames(scope)
    written: list[_Written] = []
    for key, value in given.items():
        if not holds_parts(key, scope.rules):
            written += _by_track(key, value, given.at(key), names, report)
    found = {}
    for track, value, place in written:
        damage = _damage(value, track, place, report)
        if track.key in found:
            report.error(place, "repeated-key", f"damage to {track.key} is given twice", "keep one")
        elif damage is not None:
            found[track.key] = as_record(damage)
    return Record(found)


def as_record(damage: Damage) -> Record:
    """A track's state as formulas and blocks read it."""
    picked = {"boxes": damage.picked} if damage.picked else {}
    return Record(worst=damage.worst, patched=damage.patched, now=damage.now, **picked)


def _by_track(
    name: str, value: object, place: Place, names: TrackNames, report: Report
) -> Iterator[_Written]:
    tracks = names.find(name)
    is_one_track = len(tracks) == 1 and fold(name) == fold(tracks[0].key)
    if not tracks:
        names.report_missing(name, place, report)
    elif isinstance(value, Map) and holds_repeats(value) and not is_one_track:
        for key, inner in value.items():
            yield from _by_track(f"{name} {key}", inner, value.at(key), names, report)
    elif isinstance(value, Seq) and not is_one_track:
        yield from _one_each(name, tracks, value, report)
    elif len(tracks) == 1:
        yield _Written(tracks[0], value, place)
    else:
        yield from _in_turn(name, tracks, value, place, report)


def _one_each(name: str, tracks: list[Track], values: Seq, report: Report) -> Iterator[_Written]:
    """A list gives each repeat its own, in order."""
    if len(values) > len(tracks):
        message = f"this lists damage to {len(values)} {name} tracks, and the ship has {len(tracks)}"
        report.error(values.place, "out-of-range", message, "give one entry for each, in order")
    for track, (value, place) in zip(tracks, values.placed(), strict=False):
        yield _Written(track, value, place)


def _in_turn(
    name: str, tracks: list[Track], value: object, place: Place, report: Report
) -> Iterator[_Written]:
    """Repeats that are only numbered fill one after another. Those with keys are places, to be named."""
    spec = tracks[0].spec
    if spec.key or spec.to or typed_number(value) is None:
        message = f"this ship has {len(tracks)} {name} tracks, and this does not say which is damaged"
        report.error(place, "wrong-value", message, f"name one, such as {tracks[0].key}")
        return
    total = whole_number(value, place, f"damage to {name}", report, 0, sum(each.boxes for each in tracks))
    for track, share in shares_of(total or 0, tracks):
        yield _Written(track, str(share), place)


def shares_of(total: int, tracks: list[Track]) -> Iterator[tuple[Track, int]]:
    """How many boxes each track loses when they fill one after another."""
    for track in tracks:
        share = min(total, track.boxes)
        total -= share
        if share > 0:
            yield track, share


def _damage(given: object, track: Track, place: Place, report: Report) -> Damage | None:
    if not isinstance(given, Map):
        worst = crossed_boxes(given, track, place, report)
        return None if worst is None else Damage(worst)
    given = report.keyed(given, STATE_KEYS)
    return _picked(given, track, report) if "boxes" in given else _patched(given, track, report)


def _picked(given: Map, track: Track, report: Report) -> Damage | None:
    """Particular boxes, counted from 1."""
    place, errors = given.at("boxes"), report.errors
    if track.spec.to:
        message = f"{track.key} is a number track, and has no boxes to cross"
        report.error(place, "wrong-value", message, "give the number that it starts at")
        return None
    if len(given) > 1:
        report.error(place, "wrong-value", "`boxes` cannot go with `worst` or `patched`", "keep one")
        return None
    what = f"a box of {track.key}"
    boxes = [
        whole_number(box, place, what, report, 1, track.boxes) or 0 for box in numbers_in(given["boxes"])
    ]
    if report.errors == errors and len(set(boxes)) < len(boxes):
        report.error(place, "repeated-key", f"{what} is given twice", "list each box once")
    return Damage.on(boxes) if report.errors == errors else None


def _patched(given: Map, track: Track, report: Report) -> Damage | None:
    worst = crossed_boxes(given.get("worst"), track, given.at("worst"), report)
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


def crossed_boxes(given: object, track: Track, place: Place, report: Report) -> int | None:
    """A number of boxes, or a level's name. On a number track, the number that it starts at."""
    what = f"damage to {track.key}"
    if track.spec.to:
        return whole_number(given, place, what, report, min(track.numbers), max(track.numbers))
    if not isinstance(given, str) or not given or number(given) is not None:
        return whole_number(given, place, what, report, 0, max(track.boxes, track.furthest))
    if track.spec.boxes:
        return whole_number(given, place, what, report, 0, track.boxes)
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
