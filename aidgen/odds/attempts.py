"""An attempt, step by step: from a spread of the tracks' states to the spread that follows."""

from collections.abc import Callable, Hashable
from functools import cache, partial
from operator import itemgetter
from typing import Any, NamedTuple

from aidgen.formulas.formula import Names
from aidgen.odds.chains import Spread, merged
from aidgen.odds.methods import Method
from aidgen.odds.names_in_play import InPlay
from aidgen.odds.step_totals import Drawn, drawn
from aidgen.odds.table_rolls import Pending, TableRolls
from aidgen.rules.damage_flow import Call, Inputs, Play, State
from aidgen.rules.references import formulas
from aidgen.rules.row_steps import Hit
from aidgen.rules.schema.questions import Attempt
from aidgen.rules.visible_names import PLAY_NAMES

_A_HIT = 8  # What crossing some boxes costs, in the budget's terms.


class Moment(NamedTuple):
    """How things stand part-way through an attempt."""

    state: State
    variables: Inputs = ()  # The loops' variables, and the totals of the steps so far.


Moments = Spread[Moment]


class Stepper:
    """Makes one question's attempt on one ship."""

    def __init__(self, attempt: Attempt, play: Play, scope: Names, method: Method) -> None:
        self.attempt, self.play, self.scope, self.method = attempt, play, scope, method
        self.rolls = TableRolls(play, method)
        self._after = cache(play.after)
        self._names: dict[int, frozenset[str]] = {}

    def step(self, states: Spread[State]) -> Spread[State]:
        """The states after the attempt."""
        after: Spread[State] = self._run(self.attempt, "", states.mapped(Moment)).mapped(itemgetter(0))
        return after

    def at(self, moment: Moment) -> Names:
        """What a formula sees at this moment."""
        return InPlay(moment.variables, self.scope, self.play, moment.state)

    def _reads(self, step: Attempt) -> frozenset[str]:
        """Every name that a step reads, in the steps within it too."""
        if id(step) not in self._names:
            self._names[id(step)] = frozenset(
                read[0] for _, each, _ in formulas(step) for read in each.references
            )
        return self._names[id(step)]

    def _alike(self, step: Attempt, moment: Moment) -> Hashable:
        """All that a step's formulas can tell of a moment."""
        reads = self._reads(step)
        state = None if reads.isdisjoint(PLAY_NAMES) else moment.state
        return self, id(step), state, tuple(each for each in moment.variables if each[0] in reads)

    def _parted(self, step: Attempt, moments: Moments, ask: Callable[[Names], Any]) -> dict[Any, Moments]:
        """The moments by their answers to a question that rolls no dice."""
        answers: dict[Hashable, Any] = {}

        def answer(moment: Moment) -> Any:
            alike = self._alike(step, moment)
            if alike not in answers:
                self.method.budget.spend(5 * _A_HIT)
                answers[alike] = ask(self.at(moment))
            return answers[alike]

        self.method.budget.spend(len(moments.ways) * 3)
        return moments.parted(answer)

    def _run(self, step: Attempt, name: str, moments: Moments) -> Moments:
        """One step, for each turn of its loop. `name` is for its total, and empty for the attempt itself."""
        if name and not step.acts:
            moments = moments.mapped(partial(_with, ((name, 0),)))
        each = step.each
        if each is None:
            return self._once(step, name, moments)
        parts = self._parted(step, moments, lambda scope: tuple(tuple(turn.items()) for turn in each(scope)))
        return merged(self._through(step, name, part, turns) for turns, part in parts.items())

    def _through(self, step: Attempt, name: str, moments: Moments, turns: tuple[Inputs, ...]) -> Moments:
        for turn in turns:
            moments = self._once(step, name, moments.mapped(partial(_with, turn)))
            moments = moments.mapped(partial(_without_last, len(turn)))
        return moments

    def _once(self, step: Attempt, name: str, moments: Moments) -> Moments:
        conditions = [each for each in (step.when, step.possible) if each]
        if not conditions:
            return self._made(step, name, moments)
        parts = self._parted(step, moments, lambda scope: all(each(scope) for each in conditions))
        return merged(self._made(step, name, part) if applies else part for applies, part in parts.items())

    def _made(self, step: Attempt, name: str, moments: Moments) -> Moments:
        only_counts = bool(name) and not step.acts
        totals = self.method.drawn(
            moments,
            lambda moment: drawn(step, self.at(moment), self.play, only_counts),
            partial(self._alike, step),
        )
        self.method.budget.spend(_A_HIT * len(totals.ways))
        if only_counts:
            return totals.mapped(lambda each: _added(name, each[0], each[1].total))
        if step.steps:
            return self._repeated(totals, partial(self._in_order, step))
        parts = totals.parted(lambda each: (each[0].variables, each[1].inputs))
        return merged(self._acted(step, part, *alike) for alike, part in parts.items())

    def _acted(
        self, step: Attempt, totals: Spread[tuple[Moment, Drawn]], variables: Inputs, inputs: Inputs
    ) -> Moments:
        """What the totals do to the tracks, for moments that share their variables and the table's inputs."""
        table = self.play.scope["tables"][step.table] if step.table else None
        if step.repairs:
            return self._repeated(totals, lambda moments: moments.mapped(self._repaired))
        if table is None:
            pending = totals.mapped(self._crossed)
        elif table.die and not step.result:
            return self._repeated(totals, partial(self._rolled, Call(table.key, inputs), variables))
        else:
            numbers = totals.mapped(lambda each: (each[0].state, each[1].number))
            read = self.method.drawn(
                numbers,
                lambda each: (
                    (each[0], ()) if each[1] is None else self.rolls.read(each[0], table, each[1], inputs)
                ),
                lambda each: (self, table, inputs, each),
            )
            pending = read.mapped(itemgetter(1))
        return self._settled(pending, variables)

    def _settled(self, pending: Spread[Pending], variables: Inputs) -> Moments:
        return self.rolls.settled(pending).mapped(lambda state: Moment(state, variables))

    def _crossed(self, each: tuple[Moment, Drawn]) -> Pending:
        moment, total = each
        return self._after(moment.state, Hit(total.tracks, total.total, total.box))

    def _rolled(self, call: Call, variables: Inputs, moments: Moments) -> Moments:
        return self._settled(moments.mapped(lambda moment: (moment.state, (call,))), variables)

    def _repaired(self, moment: Moment) -> Moment:
        return moment._replace(state=self.play.repaired(moment.state))

    def _repeated(self, totals: Spread[tuple[Moment, Drawn]], once: Callable[[Moments], Moments]) -> Moments:
        """Does a thing as many times as each total says. Those with most to do start first."""
        waiting = totals.parted(lambda each: each[1].total)
        under_way: Moments = Spread({}, totals.total)
        for left in range(max(waiting), -1, -1):
            if left in waiting:
                under_way = merged([under_way, waiting[left].mapped(itemgetter(0))])
            if left:
                under_way = once(under_way)
        return under_way

    def _in_order(self, holder: Attempt, moments: Moments) -> Moments:
        """A step's own steps. A total that no later step reads is forgotten, so that moments merge."""
        steps = list(holder.steps.items())
        depth = len(next(iter(moments.ways)).variables)
        for index, (name, step) in enumerate(steps, 1):
            moments = self._run(step, name, moments)
            wanted = frozenset().union(*(self._reads(later) for _, later in steps[index:]))
            moments = moments.mapped(partial(_keeping, wanted, depth))
        return moments


def _with(variables: Inputs, moment: Moment) -> Moment:
    return Moment(moment.state, moment.variables + variables)


def _without_last(count: int, moment: Moment) -> Moment:
    return Moment(moment.state, moment.variables[:-count])


def _keeping(wanted: frozenset[str], depth: int, moment: Moment) -> Moment:
    own = (each for each in moment.variables[depth:] if each[0] in wanted)
    return Moment(moment.state, (*moment.variables[:depth], *own))


def _added(name: str, moment: Moment, total: Any) -> Moment:
    """The moment with this added to the step's total. A list of dice, or a word, is simply kept."""
    variables = list(moment.variables)
    index = max(index for index, (key, _) in enumerate(variables) if key == name)
    so_far = variables[index][1]
    variables[index] = name, so_far + total if so_far else total
    return Moment(moment.state, tuple(variables))
