"""Making the rolls that damage calls for, and those that they call for, until none is left."""

from functools import cache
from operator import itemgetter

from aidgen.formulas.chance import current_chance
from aidgen.odds.chains import Spread, counted
from aidgen.odds.methods import Method
from aidgen.rules.damage_flow import Calls, Inputs, Play, State
from aidgen.rules.dice import sums
from aidgen.rules.schema.tables import REROLL
from aidgen.rules.tables import Row, Table

Pending = tuple[State, Calls]


class TableRolls:
    """Rolls on one ship's tables."""

    def __init__(self, play: Play, method: Method) -> None:
        self.play, self.method = play, method
        self._rows = cache(self._ways_to_each_row)

    def settled(self, pending: Spread[Pending]) -> Spread[State]:
        """The states once every roll has been made."""
        return self.method.settled(pending, self._next, _is_done).mapped(itemgetter(0))

    def read(self, state: State, table: Table, number: int, inputs: Inputs) -> Pending:
        """The row that a number picks, applied. Any dice in its steps are rolled now."""
        if table.die:
            number = max(table.results[0], min(number, table.results[-1]))
        return self._applied(state, table.row_for(number), inputs) or self._rolled(state, table, inputs)

    def _ways_to_each_row(self, table: Table) -> dict[Row | None, int]:
        self.method.budget.spend(table.spec.dice**2 * (table.die or 0))
        ways = sums(table.spec.dice, table.die or 1)
        rows = {face: row for row in reversed(table.rows) for face in row.faces}
        return dict(counted((rows.get(result), ways[result]) for result in table.results).reduced().ways)

    def _next(self, pending: Pending) -> Pending:
        state, (call, *later) = pending
        state, calls = self._rolled(state, self.play.scope["tables"][call.table], call.inputs)
        return state, (*calls, *later)

    def _rolled(self, state: State, table: Table, inputs: Inputs) -> Pending:
        def once() -> Pending | None:
            return self._applied(state, current_chance().pick(self._rows(table)), inputs)

        rerolls = REROLL in {table.spec.otherwise, *(each.otherwise for each in table.spec.rows.values())}
        return (current_chance().retried(once) if rerolls else once()) or (state, ())

    def _applied(self, state: State, row: Row | None, inputs: Inputs) -> Pending | None:
        """After this row, or after the first that it gives way to which can apply. None asks for a reroll."""
        tried = set()
        while row is not None and row not in tried:
            tried.add(row)
            after = self.play.applied(state, row, inputs)
            if after is not None:
                return after
            if not isinstance(row.otherwise, Row):
                return None
            row = row.otherwise
        return state, ()


def _is_done(pending: Pending) -> bool:
    return not pending[1]
