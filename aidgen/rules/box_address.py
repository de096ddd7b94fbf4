"""Naming one box of one ship, so that a tick on the paper can be traced back to its `damage`."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple, Self
from urllib.parse import quote, unquote


class TallyKey(NamedTuple):
    """One run of boxes on a ship: a track, a part's track, or what a part spends."""

    key: str  # A track's key, or that of the stat which holds the part.
    part: tuple[int, ...] = ()  # Its number in a list, from 1, or its row and column on a grid.
    spent: str = ""  # For plain boxes, their key in `damage`: `spent`, or the cell's key if there are more.


class BoxKind(StrEnum):
    """What a player marks."""

    BOX = "box"  # On a number track, one of its numbers.
    PATCH = "patch"  # A repair circle.
    GAP = "gap"  # Where damage has removed a part, and its boxes with it.


class BoxAddress(NamedTuple):
    """One box."""

    ship: str  # Its tag.
    tally: TallyKey
    number: int  # From 1; on a number track, the number itself.
    kind: BoxKind = BoxKind.BOX

    @property
    def text(self) -> str:
        """As in `L1/weapons/2/spent/box/3`. It is ASCII with no dot, as the name of a PDF's field must be."""
        return f"{_text_of_run(self.ship, self.tally)}/{self.kind}/{self.number}"

    @classmethod
    def parse(cls, text: str) -> Self:
        """The address that has this `text`. Raises `ValueError` if there is none."""
        ship, key, part, spent, kind, number = text.split("/")
        tally = TallyKey(unquote(key), tuple(map(int, part.split(","))) if part else (), unquote(spent))
        return cls(unquote(ship), tally, int(number), BoxKind(kind))


@lru_cache(maxsize=16)  # A run's boxes come one after another.
def _text_of_run(ship: str, tally: TallyKey) -> str:
    key, part, spent = tally
    return "/".join((_escaped(ship), _escaped(key), ",".join(map(str, part)), _escaped(spent)))


def _escaped(name: str) -> str:
    return quote(name, safe="").replace(".", "%2E")


class ShipBox(NamedTuple):
    """What a drawn box knows of itself."""

    address: BoxAddress
    marked: bool
    label: str  # In players' words, as in "Hull, box 7".
    ship_name: str
    stamp: str  # Tells whether the rules, the ship and its damage are still those that it was drawn from.
