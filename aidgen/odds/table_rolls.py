"""Making the rolls that damage calls for, and those that they call for, until none is left."""

from functools import cache
from operator import itemgetter

from aidgen.formulas.chance import current_chance
from aidgen.odds.methods import Method
from aidgen.odds.spreads import Spread, counted
from aidgen.rules.damage_flow import Pending, Play, State
from aidgen.rules.dice import sums
from aidgen.rules.row_steps import Inputs
from aidgen.rules.tables import Row, Table


class TableRolls:
    """Rolls on one ship's tables."""

    def __init__(self, play: Play, method: Method) -> None:
        self.play, self.method = play, method
        self.tables: dict[str, Table] = {table.key: table for table in play.scope["tables"]}
        self._rows = cache(self._ways_to_each_row)

    def settled(self, pending: Spread[Pending]) -> Spread[State]:
        """The states once every roll has been made."""
        return self.method.settled(pending, self._next, _is_done).mapped(itemgetter(0))

    def read(self, state: State, table: Table, number: int, inputs: Inputs) -> Pending:
        """The row that a number picks, applied. Any dice in its steps are rolled now."""
        if table.die:
            number = max(table.results[0], min(number, table.results[-1]))
        return self.play.taken(state, table.row_for(number), inputs) or self._rolled(state, table, inputs)

    def _ways_to_each_row(self, table: Table) -> dict[Row | None, int]:
        self.method.budget.spend(table.spec.dice**2 * (table.die or 0))
        ways = sums(table.spec.dice, table.die or 1)
        rows = {face: row for row in reversed(table.rows) for face in row.faces}
        return dict(counted((rows.get(result), ways[result]) for result in table.results).reduced().ways)

    def _next(self, pending: Pending) -> Pending:
        state, waiting = pending
        self.method.budget.spend(len(waiting))
        state, calls = self._rolled(state, self.tables[waiting[0].table], waiting[0].inputs)
        return state, calls + waiting[1:]

    def _rolled(self, state: State, table: Table, inputs: Inputs) -> Pending:
        def once() -> Pending | None:
            return self.play.taken(state, current_chance().pick(self._rows(table)), inputs)

        return (current_chance().retried(once) if table.spec.rerolls else once()) or (state, ())


def _is_done(pending: Pending) -> bool:
    return not pending[1]
