"""What an attempt's formulas see of the tracks, as they stand at that moment."""

from collections.abc import Iterable
from typing import Any

from aidgen.formulas.formula import Names
from aidgen.formulas.values import no_such
from aidgen.rules.damage_flow import Play, State
from aidgen.rules.rules import RuleScope
from aidgen.rules.scope import Scope
from aidgen.rules.tracks import Level, Track


class InPlay(Scope):
    """The names `level`, `crossed`, `now` and `modifiers`, each worked out only if it is read."""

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
            levels = [track.level_at(each.now) for track, each in zip(play.tracks, state, strict=True)]
            return _Totals(play.scope, levels)
        if name == "now" and not _is_the_games_own(name, play.scope):
            return _Now(play, state, play.scope["tracks"])
        return super().__missing__(name)


def _is_the_games_own(name: str, scope: RuleScope) -> bool:
    return name in scope.rules.vocabulary.labels or name in scope.rules.game.options


class _Now:
    """Each track's crossed boxes, or the number that it stands at."""

    def __init__(self, play: Play, state: State, tracks: Any) -> None:
        self.play, self.state, self.tracks = play, state, tracks

    def __getitem__(self, key: Any) -> Any:
        found = key if isinstance(key, Track) else self.tracks[key]
        if not isinstance(found, Track):
            return _Now(self.play, self.state, found)
        crossed = self.play.crossed(self.state, found)
        return found.numbers[crossed] if found.spec.to else crossed


class _Totals:
    """Each modifier's total: the ship's own amount, and those of the levels that it stands at."""

    def __init__(self, scope: RuleScope, levels: list[Level]) -> None:
        self.scope, self.levels = scope, levels

    def __getitem__(self, key: str) -> Any:
        known = self.scope.rules.game.modifiers
        if key not in known:
            raise no_such(key, known)
        base = known[key].base
        own = base.number(self.scope) if base else 0
        return own + sum(level.modifiers.get(key, 0) for level in self.levels)


def as_attacker(ship: RuleScope) -> Scope:
    """A ship's names, with `modifiers` and `now` for the damage that it has."""
    tracks = [track for track in ship["tracks"] if track.path[-1] not in ship.rules.part_tracks]
    if not tracks:
        return Scope({"modifiers": _Totals(ship, [])}, ship)
    play = Play(ship, tracks[0], tracks)
    return InPlay((), ship, play, play.state(ship["damage"]))
