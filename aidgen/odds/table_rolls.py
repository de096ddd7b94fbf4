"""Making the rolls that damage calls for, and those that they call for, until none is left."""

from collections import defaultdict
from functools import cache, lru_cache, partial
from operator import itemgetter

from aidgen.formulas.chance import current_chance
from aidgen.formulas.values import FormulaError
from aidgen.odds.chains import Chain
from aidgen.odds.exact import all_outcomes
from aidgen.odds.methods import Method
from aidgen.odds.spreads import Spread, certain, counted, merged, paired
from aidgen.rules.damage_flow import Call, Pending, Play, State
from aidgen.rules.dice import sums
from aidgen.rules.references import formulas
from aidgen.rules.row_steps import Inputs
from aidgen.rules.rules import Rules
from aidgen.rules.tables import Row, Table

_A_ROW = 24  # What applying a row that rolls no dice costs, in the budget's terms.
MOST_CALLS = 20_000  # Rolls on tables, one calling for the next, before a trial counts as endless.


class TableRolls:
    """Rolls on one ship's tables."""

    def __init__(self, play: Play, method: Method) -> None:
        self.play, self.method = play, method
        self.tables: dict[str, Table] = {table.key: table for table in play.scope["tables"]}
        self._rows = cache(self._ways_to_each_row)
        self._with_dice = _tables_with_dice_in_rows(play.scope.rules)
        self._chain = Chain(self._all_that_can_follow, method.budget)

    def rolled(self, key: str, inputs: Inputs, states: Spread[State]) -> Spread[State]:
        """The states after one roll on a table, and any that it calls for."""
        return self.settled(paired(states, (Call(key, inputs),)))

    def read(self, key: str, inputs: Inputs, numbers: Spread[tuple[State, int | None]]) -> Spread[State]:
        """The same, where a number beside each state picks the row. None picks no row."""
        row_read = partial(self._row_read, self.tables[key], inputs)
        found = self.method.drawn(numbers, row_read, lambda each: (self, key, inputs, each))
        return self.settled(found.mapped(itemgetter(1)))

    def settled(self, pending: Spread[Pending]) -> Spread[State]:
        """The states once every roll has been made."""
        if not all(map(_is_done, pending.ways)):
            after = self._by_trials(pending) if self.method.trials else self._chain.ending(pending)
            if after is None:
                raise FormulaError(
                    "its tables call each other for ever", "give one of them a way out", "loop"
                )
            pending = after
        return Spread({state: ways for (state, _), ways in pending.ways.items()}, pending.total)

    def _by_trials(self, pending: Spread[Pending]) -> Spread[Pending] | None:
        """Each trial goes on until it is done. None if one seems endless."""
        done = []
        for _ in range(MOST_CALLS):
            parts = pending.parted(_is_done)
            if True in parts:
                done.append(parts[True])
            if False not in parts:
                return merged(done)
            rolled = self.method.drawn(parts[False], self._next, lambda each: (self, each))
            pending = rolled.mapped(itemgetter(1))
        return None

    def _all_that_can_follow(self, pending: Pending) -> Spread[Pending] | None:
        """Each result of the next roll, or None if there is no roll left to make."""
        state, waiting = pending
        if not waiting:
            return None
        (key, inputs), later = waiting[0], waiting[1:]
        if key in self._with_dice:
            return all_outcomes(partial(self._next, pending), self.method.budget)
        rows = self._rows(self.tables[key])
        found: dict[Pending, int] = defaultdict(int)
        self.method.budget.spend(len(rows) * (_A_ROW + len(waiting)))
        for row, ways in rows.items():
            taken = self.play.taken(state, row, inputs)
            if taken:  # Or else it is rolled again, which leaves the other rows their shares.
                found[taken[0], taken[1] + later] += ways
        return Spread(found, sum(found.values())).reduced() if found else certain((state, later))

    def _row_read(self, table: Table, inputs: Inputs, each: tuple[State, int | None]) -> Pending:
        """The row that a number picks, applied. Any dice in its steps are rolled now."""
        state, number = each
        if number is None:
            return state, ()
        if table.die:
            number = max(table.results[0], min(number, table.results[-1]))
        return self.play.taken(state, table.row_for(number), inputs) or self._one_roll(state, table, inputs)

    def _ways_to_each_row(self, table: Table) -> dict[Row | None, int]:
        self.method.budget.spend(table.spec.dice**2 * (table.die or 0))
        ways = sums(table.spec.dice, table.die or 1)
        rows = {face: row for row in reversed(table.rows) for face in row.faces}
        return dict(counted((rows.get(result), ways[result]) for result in table.results).reduced().ways)

    def _next(self, pending: Pending) -> Pending:
        state, waiting = pending
        self.method.budget.spend(len(waiting))
        state, calls = self._one_roll(state, self.tables[waiting[0].table], waiting[0].inputs)
        return state, calls + waiting[1:]

    def _one_roll(self, state: State, table: Table, inputs: Inputs) -> Pending:
        def once() -> Pending | None:
            return self.play.taken(state, current_chance().pick(self._rows(table)), inputs)

        return (current_chance().retried(once) if table.spec.rerolls else once()) or (state, ())


@lru_cache(maxsize=4)
def _tables_with_dice_in_rows(rules: Rules) -> set[str]:
    """The keys of those in which the row alone does not settle what a roll does."""
    return {path[0] for path, written, _ in formulas(rules.game.tables) if written.rolls_dice}


def _is_done(pending: Pending) -> bool:
    return not pending[1]
