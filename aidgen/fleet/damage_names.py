"""What the keys of a ship's `damage` may name: a track, one of its repeats, or a stat that holds parts."""

from collections.abc import Iterator, Mapping
from typing import Any

from aidgen import markup
from aidgen.files.located_data import Map
from aidgen.files.scalars import fold
from aidgen.fleet.damage_spent import spending_stats
from aidgen.fleet.report import Report, spellings
from aidgen.problems import Place, quoted, unknown
from aidgen.rules.rules import Rules, RuleScope
from aidgen.rules.schema.ships import GridStat, ListStat
from aidgen.rules.tracks import Track

STATE_KEYS = {"worst": "worst", "patched": "patched", "boxes": "boxes"}


def damage_keys(rules: Rules) -> dict[str, str]:
    """The names that are the same for every ship: its own tracks, and the stats whose parts have boxes."""
    named: dict[str, object] = {
        key: track for key, track in rules.game.tracks.items() if key not in rules.part_tracks
    }
    named |= {key: stat for key, stat in rules.game.stats.items() if getattr(stat, "track", None)}
    known = spellings(named)
    spending = spellings({key: rules.game.stats[key] for key in spending_stats(rules)})
    return known | {name: key for name, key in spending.items() if name not in known}


def main_track(rules: Rules) -> str | None:
    """The ship's own track that damage ends on: one with a final level, or one that others overflow into."""
    tracks = rules.game.tracks
    own = [key for key, spec in tracks.items() if not (spec.each or spec.to or key in rules.part_tracks)]
    filled = {spec.overflow.track for spec in tracks.values() if spec.overflow}

    def rank(key: str) -> tuple[bool, bool]:
        has_a_final_level = any(level.final for level in tracks[key].levels.values())
        return has_a_final_level, key in filled and not tracks[key].overflow

    return max(own, key=rank, default=None)


def repeated_tracks(rules: Rules) -> list[str]:
    """The ship's own tracks that have `each`. What their repeats are called depends on the ship."""
    return [key for key, track in rules.game.tracks.items() if track.each and key not in rules.part_tracks]


def holds_parts(key: str, rules: Rules) -> bool:
    """Whether a key of `damage` names a stat whose parts have boxes, and not a track."""
    if key in rules.game.tracks:
        return False
    return has_damaged_parts(key, rules) or key in spending_stats(rules)


def has_damaged_parts(key: str, rules: Rules) -> bool:
    """Whether a stat's parts have a track."""
    return bool(getattr(rules.game.stats.get(key), "track", None))


def holds_repeats(value: object) -> bool:
    """Whether a value names repeats, as `{head: 3}` does, and is not the state of one track."""
    return isinstance(value, dict) and not (value and all(fold(key) in STATE_KEYS for key in value))


def flattened(name: str, value: Any) -> Iterator[tuple[str, Any]]:
    """Each state under a repeated track, with the keys that lead to it: `plate front 3`."""
    if holds_repeats(value):
        for key, inner in value.items():
            yield from flattened(f"{name} {key}", inner)
    else:
        yield name, value


def with_proper_keys(given: Map, known: Mapping[str, str], rules: Rules, report: Report) -> Map:
    """The same entries, under `damage_keys` where they spell one. Others may name one ship's repeats."""
    if not repeated_tracks(rules):
        return report.keyed(given, known, "track")
    return report.keyed(given, {fold(key): key for key in given} | dict(known), "track")


class TrackNames:
    """Finds one ship's tracks by key or by printed name. Some names stand for several repeats."""

    def __init__(self, scope: RuleScope) -> None:
        self.rules = scope.rules
        self.tracks = [track for track in scope["tracks"] if track.path[-1] not in self.rules.part_tracks]
        self._by_key: dict[str, list[Track]] = {}
        self._by_name: dict[str, list[Track]] = {}
        for track in self.tracks:
            for length in range(len(track.keys) + 1):
                key = fold(" ".join((track.path[-1], *track.keys[:length])))
                self._by_key.setdefault(key, []).append(track)
            if track.keys:
                self._add_printed_name(track)

    def _add_printed_name(self, track: Track) -> None:
        printed = markup.plain(track.name)
        for name in (printed, f"{track.path[-1]} {printed}"):
            self._by_name.setdefault(fold(name), []).append(track)

    def find(self, name: str) -> list[Track]:
        """The tracks that a name stands for. None, if it is a printed name that several share."""
        printed = self._by_name.get(fold(name), [])
        return self._by_key.get(fold(name)) or (printed if len(printed) == 1 else [])

    def without_lists(self, damage: Mapping[str, Any]) -> dict[str, Any]:
        """The same damage, with a key for each repeat where a list gave them in order."""
        named: dict[str, Any] = {}
        for key, value in damage.items():
            entries = [] if holds_parts(key, self.rules) else list(flattened(key, value))
            if not any(isinstance(state, list) for _, state in entries):
                named[key] = value
                continue
            for name, state in entries:
                keys = [track.key for track in self.find(name)]
                fits = isinstance(state, list) and len(state) <= len(keys)
                named |= dict(zip(keys, state, strict=False)) if fits else {name: state}
        return named

    def report_missing(self, name: str, place: Place, report: Report) -> None:
        """Says why a name found no track."""
        if fold(name) in self._by_name:
            keys = " or ".join(track.key for track in self._by_name[fold(name)])
            report.error(place, "unknown-key", f"several tracks are called {quoted(name)}", f"write {keys}")
        elif name in self.rules.game.tracks:
            report.error(place, "unknown-key", f"this ship has no {name} track", "remove it from `damage`")
        elif isinstance(self.rules.game.stats.get(name), ListStat | GridStat):
            hint = f"remove it from `damage`, or give {name} a `track` in the game"
            report.error(place, "unknown-key", f"the parts of {name} take no damage", hint)
        else:
            report.add(unknown(place, "unknown-key", "track", name, [track.key for track in self.tracks]))
