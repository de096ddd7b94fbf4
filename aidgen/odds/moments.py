"""How things stand part-way through an attempt: the tracks, the loops' variables and the totals so far."""

from collections.abc import Callable
from functools import cache
from typing import Any

from aidgen.files.scalars import Number
from aidgen.formulas.arithmetic import add
from aidgen.formulas.values import FormulaError
from aidgen.odds.plans import StepPlan
from aidgen.odds.spreads import K, Spread
from aidgen.rules.row_steps import Inputs

# The tracks' states, each beside its variables. Of two variables with one name, the later hides the earlier.
Moments = Spread[tuple[K, Inputs]]
_RUNNING = "(running total)"  # No formula can read it, so a step may use a name that its total then hides.


def changed(moments: Moments[K], change: Callable[[Inputs], Inputs]) -> Moments[K]:
    """The moments with their variables changed."""
    once = cache(change)
    return moments.mapped(lambda moment: (moment[0], once(moment[1])))


def with_variables(moments: Moments[K], more: Inputs) -> Moments[K]:
    """The moments with some more variables, such as those of one turn of a loop."""
    ways = {(states, variables + more): ways for (states, variables), ways in moments.ways.items()}
    return Spread(ways, moments.total)


def without_last(moments: Moments[K], count: int) -> Moments[K]:
    """The moments without so many of their latest variables."""
    return moments.mapped(lambda moment: (moment[0], moment[1][:-count]))


def with_running_total(moments: Moments[K]) -> Moments[K]:
    """The moments with a new total, at 0."""
    return with_variables(moments, ((_RUNNING, 0),))


def added(plan: StepPlan, variables: Inputs, value: Any) -> Inputs:
    """The variables with this added to the running total. The first value is kept whatever its kind."""
    index = _last(variables, _RUNNING)
    so_far = variables[index][1]
    if so_far:
        kinds = {Number if isinstance(each, Number) else type(each) for each in (so_far, value)}
        if kinds not in ({Number}, {tuple}):
            hint = "each turn of `each` must give a number, or each a list"
            raise FormulaError(f"the totals of {plan.name} cannot be added up", hint, "wrong-type")
        value = add(so_far, value)
    return (*variables[:index], (_RUNNING, value), *variables[index + 1 :])


def forgetting(names: frozenset[str], variables: Inputs) -> Inputs:
    """The variables with the innermost value of each of these names blanked."""
    kept = list(variables)
    for name in names:
        kept[_last(variables, name)] = name, None
    return tuple(kept)


def finished(plan: StepPlan, variables: Inputs) -> Inputs:
    """The variables once a step is over: its total is named, and those that nothing will read are gone."""
    kept = list(variables)
    if plan.only_counts:
        kept[-1] = plan.name, kept[-1][1]
    for name in plan.finished:
        del kept[_last(tuple(kept), name)]
    return tuple(kept)


def _last(variables: Inputs, name: str) -> int:
    names = [key for key, _ in reversed(variables)]
    return len(names) - 1 - names.index(name)
