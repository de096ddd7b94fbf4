"""What a tick box records of the ship that it was drawn for, so that it is never read into another."""

from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple, Self

from aidgen.fleet.damage_state import Tally
from aidgen.fleet.part_damage import part_name
from aidgen.rules.rules import Rules, RuleScope

_BETWEEN_GAMES = "campaign"  # This section of the rules changes nothing that is ticked.


class BoxStamp(NamedTuple):
    """Short digests of all that gives a run of boxes its meaning."""

    rules: str
    name: str  # The ship's.
    boxes: str  # How many there are, their levels, and the part that they belong to.
    taken: str  # What was marked on them already.

    @classmethod
    def of(cls, tally: Tally, ship: RuleScope) -> Self:
        """The stamp of these boxes as they now stand."""
        levels = [(level.key, level.boxes) for level in tally.track.levels] if tally.track else []
        part = (tally.part["type"], part_name(tally.part)) if tally.part else ()
        boxes = _digest(list(tally.numbers), levels, *map(str, part))
        return cls(rules_stamp(ship.rules), name_stamp(ship["name"]), boxes, _digest(*tally.taken))

    @property
    def text(self) -> str:
        """As the name of a PDF's field holds it."""
        return "-".join(self)

    @classmethod
    def parse(cls, text: str) -> Self:
        """The stamp that has this `text`. Raises `ValueError` if there is none."""
        rules, name, boxes, taken = text.split("-")
        return cls(rules, name, boxes, taken)


@lru_cache(maxsize=16)
def rules_stamp(rules: Rules) -> str:
    """The game, with the entries that house rules change."""
    changed = sorted("/".join(map(str, path)) for path in rules.changed if path[0] != _BETWEEN_GAMES)
    return _digest(str(rules.core.game.name), changed)


def name_stamp(name: str) -> str:
    """A ship's name, which lasts where its tag may not."""
    return _digest(str(name), length=10)


def _digest(*data: object, length: int = 6) -> str:
    return sha256(ascii(data).encode()).hexdigest()[:length]
