"""What an attempt's formulas see of the tracks, as they stand at that moment."""

from collections.abc import Iterable
from typing import Any

from aidgen.formulas.formula import Names
from aidgen.formulas.values import no_such
from aidgen.rules.damage_flow import Play, State
from aidgen.rules.rules import RuleScope
from aidgen.rules.schema.questions import TARGET
from aidgen.rules.scope import Scope
from aidgen.rules.tracks import Track


class InPlay(Scope):
    """The names `level`, `crossed`, `now`, `modifiers` and `target`, each worked out only if it is read."""

    __slots__ = ("play", "state")

    def __init__(self, variables: Iterable[tuple[str, Any]], parent: Names, play: Play, state: State) -> None:
        super().__init__(variables, parent)
        self.play, self.state = play, state

    def __missing__(self, name: str) -> Any:
        play, state = self.play, self.state
        if name == "crossed":
            return play.crossed(state)
        if name == "level":
            return play.track.level_at(play.crossed(state))
        if name == "modifiers":
            return _Totals(play.scope, play, state)
        if name == "now" and not _is_given(name, self.parent):
            return _Now(play, state, play.scope["tracks"])
        if name == TARGET and not _is_given(name, self.parent):
            return InPlay((), play.scope, play, state)
        return super().__missing__(name)


def _is_given(name: str, scope: Any) -> bool:
    """Whether the game or the question has something of its own by this name."""
    while not isinstance(scope, RuleScope):
        if name in scope or name in (scope.formulas or ()):
            return True
        scope = scope.parent
    return name in scope.rules.vocabulary.labels or name in scope.rules.game.options


class _Now:
    """Each track's crossed boxes, or the number that it stands at."""

    def __init__(self, play: Play, state: State, tracks: Any) -> None:
        self.play, self.state, self.tracks = play, state, tracks

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, str) and key in self.play.scope.rules.game.tracks and self._lacks(key):
            return 0
        found = key if isinstance(key, Track) else self.tracks[key]
        if not isinstance(found, Track):
            return _Now(self.play, self.state, found)
        crossed = self.play.crossed(self.state, found)
        return found.numbers[crossed] if found.spec.to else crossed

    def _lacks(self, key: str) -> bool:
        tracks = self.play.scope["tracks"]
        return self.tracks is tracks and not any(track.path[-1] == key for track in tracks)

    def __iter__(self) -> Any:
        return (self[track] for track in self.tracks)


class _Totals:
    """Each modifier's total: the ship's own amount, and those of the levels and marks that it has reached."""

    def __init__(self, scope: RuleScope, play: Play | None = None, state: State = ()) -> None:
        self.scope, self.play, self.state = scope, play, state

    def __getitem__(self, key: str) -> Any:
        known = self.scope.rules.game.modifiers
        if key not in known:
            raise no_such(key, known)
        base = known[key].base
        total = base.number(self.scope) if base else 0
        if self.play:
            for track in dict.fromkeys((*_own_tracks(self.scope), self.play.track)):
                if key in track.spec.modifiers_given:
                    total += track.modifier(key, self.play.damage(self.state, track))
        return total


def _own_tracks(ship: RuleScope) -> list[Track]:
    return [track for track in ship["tracks"] if track.path[-1] not in ship.rules.part_tracks]


def as_attacker(ship: RuleScope) -> Scope:
    """A ship's names, with `modifiers` and `now` for the damage that it has."""
    tracks, own = list(ship["tracks"]), _own_tracks(ship)
    if not tracks:
        return Scope({"modifiers": _Totals(ship)}, ship)
    play = Play(ship, (own or tracks)[0], tracks)
    state = play.state(ship["damage"])
    totals = _Totals(ship, play if own else None, state)
    return Scope({"modifiers": totals, "now": InPlay((), ship, play, state)["now"]}, ship)
