"""Rolling one step's dice: how many tries succeed, what they are worth, and where that goes."""

from typing import Any, NamedTuple

from aidgen import limits
from aidgen.files.scalars import Number
from aidgen.formulas.chance import current_chance
from aidgen.formulas.formula import Formula, Names
from aidgen.formulas.values import FormulaError
from aidgen.rules.damage_flow import Play
from aidgen.rules.row_steps import Hit, Inputs, first_box
from aidgen.rules.schema.questions import ATTACKER, Attempt
from aidgen.rules.tracks import Track


class Drawn(NamedTuple):
    """All that a step's formulas gave, once its dice have fallen."""

    total: Any
    tracks: tuple[Track, ...] = ()
    box: int = 0
    inputs: Inputs = ()
    number: int | None = None  # What to read on the table, unless it is rolled on.

    @property
    def hit(self) -> Hit:
        """The total as damage to its tracks."""
        return Hit(self.tracks, self.total, self.box)


def drawn(step: Attempt, scope: Names, play: Play, only_counts: bool) -> Drawn:
    """With `only_counts`, the total may be any value, since it is only named for the later steps."""
    if only_counts:
        return Drawn(_counted(step, scope, play))
    total = _total(step, scope, play)
    if step.table:
        return _for_table(step, scope, play, total)
    if not total:
        return Drawn(0)
    tracks = play.scope["tracks"].reached(step.onto, scope) if step.onto else (play.track,)
    return Drawn(total, tracks, first_box(step.box, scope))


def _counted(step: Attempt, scope: Names, play: Play) -> Any:
    if step.amount and not (step.times or step.roll or step.amount_die):
        value = step.amount(scope)
        return max(value, 0) if isinstance(value, Number) else value
    return _total(step, scope, play)


def _for_table(step: Attempt, scope: Names, play: Play, total: int) -> Drawn:
    table = play.scope["tables"][step.table]
    if (table.die or step.result) and not total:
        return Drawn(0)
    inputs = tuple((name, step.inputs[name](scope)) for name in table.spec.takes)
    if step.result:
        return Drawn(total, inputs=inputs, number=_whole(step.result, scope))
    return Drawn(total, inputs=inputs, number=None if table.die else total)


def _total(step: Attempt, scope: Names, play: Play) -> int:
    chance, successes = current_chance(), _count(step.times, scope, "dice", limits.DICE)
    if step.roll:
        modifier = step.modifier.number(scope) if step.modifier else 0
        roller = scope[ATTACKER] if step.roller == ATTACKER else play.scope
        successes = chance.pick(roller["rolls"][step.roll_key].test.successes(successes, modifier))
    if step.amount and step.amount.rolls_dice:
        total = chance.total_of(successes, lambda: _worth(step, scope))
    else:
        total = successes and successes * _worth(step, scope)
    faces = _count(step.amount_die, scope, "faces", limits.DIE_FACES)
    return chance.dice(total, faces) if faces > 1 else total


def _worth(step: Attempt, scope: Names) -> int:
    """What one success is worth. Less than nothing is nothing, as when shields outnumber the hits."""
    worth = max(0, _whole(step.amount, scope)) if step.amount else 1
    if step.amount and worth > limits.BOXES:
        raise step.amount.failure(
            FormulaError(f"{worth:,} points is over the limit of {limits.BOXES:,}", code="too-large")
        )
    return worth


def _whole(formula: Formula, scope: Names) -> int:
    value = formula.number(scope)
    if not isinstance(value, int):
        raise formula.failure(FormulaError("this must be a whole number", "use ceil() or floor()"))
    return int(value)


def _count(formula: Formula | None, scope: Names, what: str, most: int) -> int:
    return formula.count(scope, what, most) if formula else 1


def applies(step: Attempt, scope: Names) -> bool:
    """Whether a step's conditions hold."""
    return all(each(scope) for each in (step.when, step.possible) if each)


def _is_simple(step: Attempt) -> bool:
    return not (step.steps or step.each or any(each.rolls_dice for each in (step.times, step.amount) if each))


def dice_rolled(step: Attempt, scope: Names, play: Play) -> int:
    """How many dice a simple attempt rolls at most. One with further steps is left to the budget."""
    if not (_is_simple(step) and applies(step, scope)):
        return 1
    tries = _count(step.times, scope, "dice", limits.DICE)
    worth_is_dice = step.amount_die or (step.table and play.scope["tables"][step.table].die)
    return tries * max(1, _worth(step, scope)) if worth_is_dice else tries
