"""What a ship uses of each budget that its game declares, such as its mass."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from aidgen import markup
from aidgen.files.scalars import Number
from aidgen.formulas.formula import Names
from aidgen.formulas.values import show
from aidgen.rules.rules import RuleScope
from aidgen.rules.schema.budgets import BudgetSpec
from aidgen.rules.schema.common import name_of
from aidgen.rules.scope import repeats, said

MOST_ITEMS = 12  # In one message. The smallest are added together.


@dataclass(eq=False, slots=True)
class ShipBudget:
    """One budget of one ship. A budget with `each` gives one for each turn of its loop."""

    key: str
    name: str
    limit: Number
    used: Number
    spec: BudgetSpec = field(repr=False)
    scope: Names = field(repr=False)

    @property
    def spare(self) -> Number:
        """What is left. It is negative if the ship is over the limit."""
        return self.limit - self.used

    @property
    def items(self) -> dict[str, Number]:
        """What it went on, the largest first. Whatever the game's items leave out is under "Other"."""
        amounts = _amounts(self.spec, self.scope)
        rest = self.used - sum(amounts.values())
        if amounts and rest:
            amounts["Other"] = amounts.get("Other", 0) + rest
        return dict(sorted(amounts.items(), key=lambda item: -item[1]))

    @property
    def breakdown(self) -> str:
        """The items in a line of words, or nothing if the game lists none."""
        items = list(self.items.items())
        shown = [f"{label} {show(amount)}" for label, amount in items[:MOST_ITEMS]]
        if len(items) > MOST_ITEMS:
            shown.append(f"the rest {show(sum(amount for _, amount in items[MOST_ITEMS:]))}")
        return f"{self.name} goes on: {', '.join(shown)}" if shown else ""


def budgets_of(ship: RuleScope) -> list[ShipBudget]:
    """Each budget that applies to this ship."""
    return [each for key, spec in ship.rules.game.budgets.items() for each in turns_of(key, spec, ship)]


def turns_of(key: str, spec: BudgetSpec, ship: RuleScope) -> Iterator[ShipBudget]:
    """One entry of `budgets`, as often as it applies to this ship."""
    title = name_of(key)
    for number, scope in enumerate(repeats(spec, ship), 1):
        used = spec.used.number(scope) if spec.used else sum(_amounts(spec, scope).values())
        usual = f"{title} {number}" if spec.each else title
        name = markup.plain(spec.name(scope)) if spec.name else usual
        yield ShipBudget(key, name, spec.limit.number(scope), used, spec, scope)


def _amounts(spec: BudgetSpec, outer: Names) -> dict[str, Number]:
    amounts: dict[str, Number] = {}
    for key, item in spec.items.items():
        for scope in repeats(item, outer):
            amount = item.amount.number(scope)
            if amount:
                label = markup.plain(said(item.label, scope)) or name_of(key)
                amounts[label] = amounts.get(label, 0) + amount
    return amounts


def against(used: Number, limit: Number | None) -> str:
    """A figure with its limit, if it has one: "48 of 50, 2 to spare"."""
    if limit is None:
        return show(used)
    both = f"{show(used)} of {show(limit)}"
    if used == limit:
        return both
    return f"{both}, {show(limit - used)} to spare" if used < limit else f"{both}, {show(used - limit)} over"
