"""What happens to a ship between one game and the next."""

from collections.abc import Iterator
from typing import Annotated, Literal

from aidgen.files.validation import Model, NameList, Plain
from aidgen.formulas.formula import Formula, Text
from aidgen.rules.schema.common import Idle, Name, RefersTo

Becomes = Literal["kept", "cleared", "removed"]


class CampaignStep(Model):
    """What becomes of some kind of damage. Of the steps that fit a track or a part, the last applies."""

    name: Plain | None = None
    """What players call this damage. By default, its key with a capital letter."""
    tracks: Annotated[NameList, RefersTo("track")] = ()
    """The tracks that it is for, of the ship or of its parts. By default, all."""
    levels: NameList = ()
    """It is only for damage that stands at one of these levels."""
    spent: bool | None = None
    """`true` makes it only for what parts have spent, such as ammunition; `false`, only for damage."""
    columns: NameList = ()
    """It is only for these boxes that parts spend, by their key in `damage`, such as `endurance`."""
    when: Formula | None = None
    """It is only for ships of which this is true."""
    becomes: Becomes = "cleared"
    """`kept` as it is marked; `cleared`; or, for a part, `removed` from the ship."""
    boxes: Formula | None = None
    """Clears only this many boxes of each track or part."""
    unless_in: Name | None = None
    """A stat of `words` that names the ship's requisitions. Such a part is replaced, and not removed."""
    noted_in: Name | None = None
    """A stat of `words`, in which the next game's ship lists these tracks and parts. It lasts one game."""
    resets: NameList = ()
    """Stats to leave out once a part is removed, so that they are worked out afresh."""
    text: Text | None = None
    """What `aidgen next` says of it, after naming the tracks and parts. By default, what they become."""

    def idle_keys(self) -> Iterator[Idle]:
        """The keys that need another."""
        yield Idle("boxes", self.becomes == "cleared", "with `becomes: cleared`")
        yield Idle("unless_in", self.becomes == "removed", "with `becomes: removed`")
        yield Idle("resets", self.becomes == "removed", "with `becomes: removed`")
