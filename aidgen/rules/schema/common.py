"""Keys that several kinds of entry share."""

from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator

from aidgen.files.mismatch_words import Mismatch
from aidgen.files.validation import Model, Plain
from aidgen.formulas.formula import Each, Formula, Text


def _usable_in_formulas(name: str) -> str:
    if not name.isidentifier():
        raise Mismatch("formulas cannot use this name", "use letters, digits and _, starting with a letter")
    return name


Name = Annotated[str, AfterValidator(_usable_in_formulas)]


class RefersTo(NamedTuple):
    """Marks a key whose value names another entry, so that loading checks it. A map's keys each name one."""

    kind: Literal["track", "table", "table with a die", "roll", "grid stat", "modifier"]


class Idle(NamedTuple):
    """A key that has no effect unless something else is so."""

    key: str
    has_effect: object  # Taken as true or false.
    needs: str  # Such as "with `each`".


class Repeated(Model):
    """An entry that may be repeated or skipped."""

    each: Each | None = None
    """Repeats the entry, as in `each: weapon in weapons`."""
    when: Formula | None = None
    """The entry applies only where this is true."""


class Described(Model):
    """An entry with a name, and values and wording of its own."""

    name: Text | None = None
    """What players call it. By default, its key with a capital letter."""
    values: dict[Name, Formula] = {}
    """Numbers and switches of your own, as formulas."""
    words: dict[Name, Text] = {}
    """Wording of your own."""


def name_of(key: str, name: Text | Plain | None = None) -> str:
    """An entry's name where there is nothing to fill holes from."""
    if name is not None:
        return name if isinstance(name, str) else name.source
    words = key.replace("_", " ").replace("-", " ")
    return words[:1].upper() + words[1:]
