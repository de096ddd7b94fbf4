"""What each side costs, against its limit."""

from dataclasses import dataclass
from fractions import Fraction

from aidgen.files.scalars import Number
from aidgen.formulas.values import show
from aidgen.problems import refusal
from aidgen.rules.rules import Rules, RuleScope


@dataclass(frozen=True)
class SideTotal:
    """One side's share of a fleet."""

    name: str  # Empty for the ships that have no side.
    ships: int
    cost: Number | None  # None in a game that has no cost.
    limit: Number | None

    @property
    def spare(self) -> Number | None:
        """What it may still spend, if it has a limit. It is negative if the side is over."""
        return None if self.cost is None or self.limit is None else self.limit - self.cost


def cost_key(rules: Rules) -> str | None:
    """The stat or value that is a ship's cost, unless there is none or a variant has removed it."""
    game = rules.game
    return game.cost if game.cost in game.values or game.cost in game.stats else None


def cost_of(ship: RuleScope) -> Number | None:
    """None if the game has no cost, or this ship gives none. Raises `InputError` if it is no number."""
    key = cost_key(ship.rules)
    cost = ship[key] if key else None
    if cost is None or type(cost) is int or type(cost) is Fraction:
        return cost
    message = f"a ship's cost must be a number, and {key} gives {show(cost)!r}"
    raise refusal(ship.rules.place("cost"), "wrong-type", message, "name a stat or value that is a number")
