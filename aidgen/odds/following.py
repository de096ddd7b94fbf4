"""Finding the track that a question follows, and all that must be followed with it."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from aidgen import limits, markup
from aidgen.formulas.formula import Formula, Names
from aidgen.formulas.values import FormulaError
from aidgen.rules.damage_flow import NeedsTracks, Play, State
from aidgen.rules.damage_taken import Damage
from aidgen.rules.rules import RuleScope
from aidgen.rules.schema.common import name_of
from aidgen.rules.schema.track_names import TrackName
from aidgen.rules.tracks import Track

T = TypeVar("T")


class Subject(NamedTuple):
    """One line of a question: its label, the scope of its formulas and the track that it follows."""

    label: str
    scope: Names
    track: Track


def subjects(name: TrackName, outer: RuleScope, lines: Sequence[tuple[str, Names]]) -> list[Subject]:
    """The lines for which this ship has the track."""
    found: list[Subject] = []
    for label, scope in lines:
        tracks: tuple[Track, ...] = outer["tracks"].named(name, scope)
        if len(tracks) > 1:
            hint = f"name one, as in {name.track}[{tracks[0].repeat!r}], or give the question an `each`"
            raise FormulaError(f"{name} repeats, and a question follows one track", hint, "wrong-value")
        found += (Subject(label, scope, track) for track in tracks)
    return found


def in_play(outer: RuleScope, tracks: Sequence[Track], work: Callable[[Play], T]) -> T:
    """Does the work with as few further tracks as it turns out to need, since each multiplies the states."""
    first, *more = tracks
    while True:
        try:
            return work(Play(outer, first, more))
        except NeedsTracks as needed:
            more += needed.tracks


def first_state(play: Play, start: Formula | None, scope: Names) -> State:
    """The boxes that `start` gives, or else the ship's damage. The track of its parts in general is clear."""
    if start:
        crossed = min(start.count(scope, "boxes", limits.BOXES), play.track.furthest)
        return play.with_damage(play.state({}), Damage(crossed))
    of_any_part = play.track.key in play.scope.rules.part_tracks
    return play.state({} if of_any_part else play.scope["damage"])


def state_in_words(play: Play, state: State) -> str:
    """The damage in a state, such as "Heavy", or nothing if there is none."""
    found = []
    for track in play.tracks:
        crossed = play.crossed(state, track)
        if crossed:
            where = _position(track, crossed)
            found.append(where if len(play.tracks) == 1 else f"{_own_name(track, play)} {where}")
    return ", ".join(found)


def common_start(starts: Iterable[str]) -> str:
    """The damage that every line of an answer starts with, in words, or nothing if they differ."""
    different = set(starts)
    return different.pop() if len(different) == 1 else ""


def _own_name(track: Track, play: Play) -> str:
    """Its name and, if another of the ship's tracks has that too, which it is: "Left arm (armour)"."""
    name = markup.plain(track.name)
    others = [each for each in play.scope["tracks"] if each.key != track.key and each.name == track.name]
    if not others:
        return name
    which = track.key if any(each.path == track.path for each in others) else track.path[-1]
    return f"{name} ({name_of(which).lower()})"


def _position(track: Track, crossed: int) -> str:
    if track.spec.to:
        return str(track.numbers[crossed])
    level = track.level_at(crossed)
    return markup.plain(level.name) if level.boxes <= 1 else f"{crossed} of {track.boxes}"
