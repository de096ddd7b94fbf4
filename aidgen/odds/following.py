"""Finding the track that a question follows, and all that must be followed with it."""

from collections.abc import Callable
from typing import TypeVar

from aidgen import markup
from aidgen.formulas.formula import Names
from aidgen.formulas.values import FormulaError
from aidgen.rules.damage_flow import NeedsTracks, Play, State
from aidgen.rules.rules import RuleScope
from aidgen.rules.schema.track_names import TrackName
from aidgen.rules.tracks import Track

T = TypeVar("T")


def track_asked(name: TrackName, outer: RuleScope, scope: Names) -> Track | None:
    """None if this ship lacks it."""
    tracks: tuple[Track, ...] = outer["tracks"].named(name, scope)
    if len(tracks) > 1:
        hint = f"name one, as in {name.track}[{tracks[0].repeat!r}], or give the question an `each`"
        raise FormulaError(f"{name} repeats, and a question follows one track", hint, "wrong-value")
    return tracks[0] if tracks else None


def in_play(outer: RuleScope, track: Track, work: Callable[[Play], T]) -> T:
    """Does the work with as few tracks as it turns out to need, since each multiplies the states."""
    more: list[Track] = []
    while True:
        try:
            return work(Play(outer, track, more))
        except NeedsTracks as needed:
            more += needed.tracks


def own_state(play: Play) -> State:
    """The damage that the ship has. The track of its parts in general starts clear."""
    of_any_part = play.track.key in play.scope.rules.part_tracks
    return play.state({} if of_any_part else play.scope["damage"])


def state_in_words(play: Play, state: State) -> str:
    """The damage in a state, such as "Heavy", or nothing if there is none."""
    found = []
    for track, damage in zip(play.tracks, state, strict=True):
        if damage.now:
            where = _position(track, damage.now)
            found.append(where if len(play.tracks) == 1 else f"{markup.plain(track.name)} {where}")
    return ", ".join(found)


def _position(track: Track, crossed: int) -> str:
    if track.spec.to:
        return str(track.numbers[crossed])
    level = track.level_at(crossed)
    return markup.plain(level.name) if level.boxes <= 1 else f"{crossed} of {track.boxes}"
