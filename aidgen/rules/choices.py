"""A choice stat's choices, as formulas see them."""

from aidgen.formulas.data import Data
from aidgen.formulas.formula import Names
from aidgen.formulas.values import Choice
from aidgen.rules.schema.common import name_of
from aidgen.rules.schema.ships import ChoiceStat


def choices_of(stat: ChoiceStat, options: Names) -> dict[str, Choice]:
    """Each choice by its key, with its name, `values` and `words` worked out."""
    made = {}
    for key, option in stat.choices.items():
        own = {name: each(options) for name, each in (option.values | option.words).items()}
        named = {"name": option.name(options)} if option.name else {}
        entry = _attributes(options[stat.source].entries[key]) if stat.source else {}
        made[key] = Choice(key, {"key": key, "name": name_of(key), **entry, **named, **own})
    return made


def _attributes(entry: object) -> Names:
    """An entry of the data that is no map is the choice's `value`."""
    return entry.entries if isinstance(entry, Data) else {"value": entry}
