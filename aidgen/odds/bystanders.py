"""Repeated tracks that no question can reach, such as each crew member's own.

How many repeats a track has depends on the ship. Left in, it would make every question need a ship.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from aidgen.rules.references import entries, formulas, models
from aidgen.rules.rules import Rules
from aidgen.rules.schema.damage import TrackSpec
from aidgen.rules.schema.track_names import TrackName

_LISTS_OF_TRACKS = ("tracks", "now")
_ANY_TRACK = ""


@lru_cache(maxsize=4)
def without_bystanders(rules: Rules) -> Rules:
    """The same rules, less the repeated tracks that act on nothing and that nothing in play names."""
    game = rules.game
    idle = {key for key, spec in game.tracks.items() if spec.each and not _acts(spec)}
    others = {key: spec for key, spec in game.tracks.items() if key not in idle}
    in_play = {
        "odds": game.odds,
        "tables": game.tables,
        "rolls": game.rolls,
        "modifiers": game.modifiers,
        "tracks": others,
    }
    if not idle or _may_reach(set(_tracks_named(in_play)), idle):
        return rules
    return replace(rules, game=game.model_copy(update={"tracks": others}))


def _acts(track: TrackSpec) -> bool:
    rolls = any(each.roll for each in (track, *track.levels.values()))
    return bool(rolls or track.overflow or track.modifiers_given)


def _may_reach(names: set[str], tracks: set[str]) -> bool:
    """Whether a name is one of these tracks, or one of their repeats, such as `crew_2`."""
    repeats = tuple(f"{key}_" for key in tracks)
    return any(name == _ANY_TRACK or name in tracks or name.startswith(repeats) for name in names)


def _tracks_named(node: object) -> Iterator[str]:
    """Each word that may name a track."""
    yield from _named_by_formulas(node)
    for _, model in models(node):
        for _, value in entries(model):
            for word in value if isinstance(value, dict | tuple) else (value,):
                if isinstance(word, str) and word:
                    yield word.track if isinstance(word, TrackName) else word


def _named_by_formulas(node: object) -> Iterator[str]:
    """A formula that takes a whole list of tracks may reach any."""
    for _, written, _ in formulas(node):
        for reference in written.references:
            following = zip(reference, (*reference[1:], _ANY_TRACK), strict=True)
            yield from (after for name, after in following if name in _LISTS_OF_TRACKS)
