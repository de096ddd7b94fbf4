"""What a ship may spend on its parts."""

from collections.abc import Iterator
from typing import Self

from pydantic import model_validator

from aidgen.files.mismatch_words import Mismatch
from aidgen.formulas.formula import Formula, Text
from aidgen.rules.schema.common import Idle, Repeated


class BudgetItem(Repeated):
    """One thing that a budget goes on. Repeats with the same label are added together."""

    label: Text | None = None
    """What it is called. By default, its key."""
    amount: Formula
    """How much it takes."""


class BudgetSpec(Repeated):
    """Something that a ship has only so much of, such as mass. Going over is a failed check, of this key."""

    name: Text | None = None
    """What players call it."""
    limit: Formula
    """How much the ship has."""
    items: dict[str, BudgetItem] = {}
    """What it goes on."""
    used: Formula | None = None
    """How much the ship uses, if that is more than its items add up to."""
    at: str | None = None
    """The stat whose line the problem points to."""
    check: str | None = None
    """One of `checks` that holds the ship to the limit, in place of the budget's own check."""

    @model_validator(mode="after")
    def _goes_on_something(self) -> Self:
        if not (self.items or self.used):
            raise Mismatch("a budget needs `items` or `used`", "say what it goes on", "missing-key")
        return self

    def idle_keys(self) -> Iterator[Idle]:
        """The keys that need another."""
        yield Idle("at", not self.check, "without `check`, which has its own")
