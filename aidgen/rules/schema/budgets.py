"""What a ship may spend on its parts."""

from aidgen.files.validation import Model, Plain
from aidgen.formulas.formula import Formula, Text
from aidgen.rules.schema.common import Repeated


class BudgetItem(Repeated):
    """One thing that a budget goes on. Repeats with the same label are added together."""

    label: Text | None = None
    """What it is called. By default, its key."""
    amount: Formula
    """How much it takes."""


class BudgetSpec(Model):
    """Something that a ship has only so much of, such as mass. Going over is a failed check, of this key."""

    name: Plain | None = None
    """What players call it."""
    limit: Formula
    """How much the ship has."""
    items: dict[str, BudgetItem] = {}
    """What it goes on."""
    used: Formula | None = None
    """How much the ship uses, if that is more than its items add up to."""
    check: str | None = None
    """One of `checks` that holds the ship to the limit, in place of the budget's own check."""
