"""A choice stat's choices, as formulas see them."""

from aidgen.formulas.formula import Names
from aidgen.formulas.values import Choice
from aidgen.rules.schema.common import name_of
from aidgen.rules.schema.ships import ChoiceStat


def choices_of(stat: ChoiceStat, options: Names) -> dict[str, Choice]:
    """Each choice by its key, with its name, `values` and `words` worked out."""
    made = {}
    for key, option in stat.choices.items():
        own = {name: each(options) for name, each in (option.values | option.words).items()}
        made[key] = Choice(
            key, {"key": key, "name": option.name(options) if option.name else name_of(key), **own}
        )
    return made
