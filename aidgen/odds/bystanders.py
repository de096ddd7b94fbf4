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
    named = set(_tracks_named(in_play)) if idle else set()
    if (
        not idle
        or _ANY_TRACK in named
        or any(name == key or name.startswith(f"{key}_") for key in idle for name in named)
    ):
        return rules
    return replace(rules, game=game.model_copy(update={"tracks": others}))


def _acts(track: TrackSpec) -> bool:
    rolls = any(each.roll for each in (track, *track.levels.values()))
    return bool(rolls or track.overflow or track.modifiers_given)


def _tracks_named(node: object) -> Iterator[str]:
    """Each word that may name a track. A formula that takes a whole list of them may reach any."""
    for _, written, _ in formulas(node):
        for reference in written.references:
            following = zip(reference, (*reference[1:], _ANY_TRACK), strict=True)
            yield from (after for name, after in following if name in _LISTS_OF_TRACKS)
    for _, model in models(node):
        for _, value in entries(model):
            words = value if isinstance(value, dict | tuple) else (value,)
            yield from (
                word.track if isinstance(word, TrackName) else word
                for word in words
                if isinstance(word, str) and word
            )
