"""One step of a question, from any state of the tracks to the chance of each next state."""

from collections.abc import Callable
from functools import cache
from math import comb
from typing import Any

from aidgen import limits
from aidgen.formulas.formula import Formula, Names
from aidgen.formulas.values import FormulaError, no_such
from aidgen.odds.chains import Budget, Chain, Spread, certain, counted, spread
from aidgen.rules.damage_flow import Calls, Play, State
from aidgen.rules.dice import sums
from aidgen.rules.rules import RuleScope
from aidgen.rules.schema.questions import Attempt
from aidgen.rules.scope import Scope
from aidgen.rules.tracks import Level

Pending = tuple[State, Calls]


class Rolling:
    """Makes the rolls that are called for, and those that they call for, until none is left."""

    def __init__(self, play: Play, budget: Budget) -> None:
        self.play, self.budget = play, budget
        self.chain: Chain[Pending] = Chain(self._next, budget)
        self.settled, self.rows = cache(self._settled), cache(self._rows)

    def _rows(self, key: str) -> Spread[object]:
        table = self.play.scope["tables"][key]
        self.budget.spend(table.spec.dice**2 * table.die)
        ways = sums(table.spec.dice, table.die)
        rows = {face: row for row in reversed(table.rows) for face in row.faces}
        return counted((rows.get(result), ways[result]) for result in table.results).reduced()

    def _next(self, pending: Pending) -> Spread[Pending] | None:
        state, calls = pending
        if not calls:
            return None
        after = ((self.play.applied(state, row), ways) for row, ways in self.rows(calls[0]).ways.items())
        return counted(((state, more + calls[1:]), ways) for (state, more), ways in after)

    def _settled(self, pending: Pending) -> Spread[State]:
        if not pending[1]:
            return certain(pending[0])
        ending = self.chain.ending(pending)
        if not ending.sure:
            raise FormulaError("its tables call each other for ever", "give one of them a way out", "loop")
        return spread({state: chance for (state, _), chance in ending.chances.items()})


class _Totals:
    """Each modifier's total: the ship's own amount, and those of the levels that it stands at."""

    def __init__(self, scope: RuleScope, levels: list[Level]) -> None:
        self.scope, self.levels = scope, levels

    def __getitem__(self, key: str) -> Any:
        known = self.scope.rules.game.modifiers
        if key not in known:
            raise no_such(key, known)
        base = known[key].base
        return sum(level.modifiers.get(key, 0) for level in self.levels) + (
            base.number(self.scope) if base else 0
        )


class Stepper:
    """Gives the chances of each state after one step of an attempt."""

    def __init__(self, attempt: Attempt, play: Play, scope: Names, budget: Budget) -> None:
        self.attempt, self.play, self.scope, self.budget = attempt, play, scope, budget
        self.table = play.scope["tables"][attempt.table] if attempt.table else None
        self.rolling = Rolling(play, budget)
        self.step: Callable[[State], Spread[State]] = cache(self._step)
        self.amounts, self.row_for = cache(self._amounts), cache(self._row_for)

    def at(self, state: State) -> Scope:
        """What a question's formulas see in this state."""
        levels = [track.level_at(each.now) for track, each in zip(self.play.tracks, state, strict=True)]
        names = {"level": levels[self.play.place], "crossed": self.play.crossed(state)}
        return Scope(names | {"modifiers": _Totals(self.play.scope, levels)}, self.scope)

    def dice(self, state: State) -> int:
        """How many dice one step rolls from this state, at most."""
        scope = self.at(state)
        times, worth = _count(self.attempt.times, scope, "dice"), self._worth(scope)
        rolled = self.attempt.amount_die or (self.table and self.table.die)
        return times * (max(1, worth) if rolled else 1)

    def _worth(self, scope: Names) -> int:
        return _count(self.attempt.amount, scope, "points", limits.BOXES)

    def _step(self, state: State) -> Spread[State]:
        attempt, scope = self.attempt, self.at(state)
        self.budget.spend(100)
        if attempt.possible and not attempt.possible(scope):
            return certain(state)
        passes, total = 1, 1
        if attempt.roll:
            modifier = attempt.modifier.number(scope) if attempt.modifier else 0
            passes, total = self.play.scope["rolls"][attempt.roll].test.chance(modifier).as_integer_ratio()
        die = max(1, _count(attempt.amount_die, scope, "faces", limits.DIE_FACES))
        amounts = self.amounts(_count(attempt.times, scope, "dice"), passes, total, self._worth(scope), die)
        return amounts.then(self._effect(state, max(amounts.ways)), self.budget).reduced()

    def _amounts(self, times: int, passes: int, total: int, worth: int, die: int) -> Spread[int]:
        self.budget.spend(times, total**times, total**times)
        amounts = counted(
            (hits * worth, comb(times, hits) * passes**hits * (total - passes) ** (times - hits))
            for hits in range(times + 1)
        )
        if die == 1:
            return amounts
        self.budget.spend(sum(dice**2 * die // 2 for dice in amounts.ways))
        return amounts.then(lambda dice: counted(enumerate(sums(dice, die))), self.budget)

    def _row_for(self, amount: int) -> object:
        assert self.table
        return self.table.row_for(amount)

    def _effect(self, state: State, most: int) -> Callable[[int], Spread[State]]:
        """What each amount does to this state."""
        play, table, settled = self.play, self.table, self.rolling.settled
        if self.attempt.repairs:
            return self._repeated(state, most, lambda state: certain(play.repaired(state)))
        if table and table.die:
            return self._repeated(state, most, lambda state: settled((state, (table.key,))))
        if table:
            after = cache(lambda row: settled(play.applied(state, row)))
            return lambda amount: after(self.row_for(amount))
        self.budget.spend(20 * min(most, limits.DICE))
        return lambda amount: settled(play.stepped(state, [(self.attempt.onto or play.track.key, amount)]))

    def _repeated(
        self, state: State, most: int, once: Callable[[State], Spread[State]]
    ) -> Callable[[int], Spread[State]]:
        after = [certain(state)]
        for _ in range(most):
            after.append(after[-1].then(once, self.budget))
        return after.__getitem__


def _count(formula: Formula | None, scope: Names, what: str, most: int = limits.DICE) -> int:
    return formula.count(scope, what, most) if formula else 1
