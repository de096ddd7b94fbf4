"""What a rule file may say of the studio's form. Without any of it, the form is made from the stats alone."""

from pydantic import Field

from aidgen.files.validation import Model, NameList, Plain
from aidgen.rules.schema.common import Name


class RingSpec(Model):
    """A ring on which to click a part's arcs. The studio finds the fields that give the arcs clicked."""

    arcs: NameList = Field(min_length=1)
    """What each arc is called, clockwise from the bow."""
    covers: Name
    """The value of a part that lists the arcs that it covers, counting from 0 at the bow."""
    set_by: NameList = Field(min_length=1)
    """The fields that decide that value. A part that has none of them has no ring."""


class PartForm(Model):
    """How the form shows the parts of one catalogue."""

    costs: NameList | None = None
    """The values that stand beside each part. By default, those named like the game's `cost` or a budget."""
    ring: RingSpec | None = None
    """For parts that have arcs."""
    players: bool = False
    """Each part has a field for its player, even where it has none yet."""


class FormSpec(Model):
    """The studio's form for a ship."""

    later: NameList = ()
    """The stats that few ships need, which wait under "More"."""
    help: dict[Name, Plain] = {}
    """A line of help under each stat."""
    parts: dict[str, PartForm] = {}
    """By catalogue."""
