"""Dice tests at work."""

from functools import cached_property

from aidgen import limits
from aidgen.files.scalars import Number
from aidgen.formulas.values import FormulaError
from aidgen.rules.dice import Test, dice_in_words
from aidgen.rules.schema.tables import RollSpec
from aidgen.rules.views import View

MOST_REROLLS = 10


class Roll(View):
    """A dice test, as it stands for a ship."""

    FIELDS = (*View.FIELDS, "roll", "conditions", "dice", "die", "target", "need", "always_fails", "rerolls")
    spec: RollSpec

    @property
    def dice(self) -> int:
        """How many dice."""
        return self.spec.dice.count(self.scope, "dice", limits.DICE) if self.spec.dice else 1

    @property
    def die(self) -> int:
        """The faces of each."""
        if faces := self.spec.die.count(self.scope, "faces", limits.DIE_FACES):
            return faces
        raise self.spec.die.failure(FormulaError("a die has at least one face"))

    @property
    def roll(self) -> str:
        """What is rolled, in words: "d10" or "2d6"."""
        return dice_in_words(self.dice, self.die)

    @property
    def conditions(self) -> str:
        """Its `need`, `always_fails` and `rerolls` as sentences, or nothing if it has none."""
        natural = "1" if self.always_fails == 1 else f"{self.always_fails} or less"
        again = "once" if self.rerolls == 1 else f"up to {self.rerolls} times"
        said = (
            (self.spec.need, f"{self.need} of the dice must each reach it."),
            (self.always_fails, f"A natural {natural} fails."),
            (self.rerolls, f"Roll a failure again, {again}."),
        )
        return " ".join(words for applies, words in said if applies)

    @property
    def target(self) -> Number:
        """What the sum, or each die of a pool, must reach."""
        return self.spec.target.number(self.scope)

    @property
    def need(self) -> int | None:
        """How many dice of a pool must pass."""
        return self.spec.need.count(self.scope, "dice", limits.DICE + 1) if self.spec.need else None

    @property
    def always_fails(self) -> int:
        """The highest natural roll that always fails, or 0."""
        return self.spec.always_fails.count(self.scope, "pips", limits.BOXES) if self.spec.always_fails else 0

    @property
    def rerolls(self) -> int:
        """How many times a failure is rolled again."""
        return self.spec.rerolls.count(self.scope, "rerolls", MOST_REROLLS) if self.spec.rerolls else 0

    @cached_property
    def test(self) -> Test:
        """Its figures alone, from which chances are worked out."""
        return Test(self.dice, self.die, self.target, self.need, self.always_fails, self.rerolls)
