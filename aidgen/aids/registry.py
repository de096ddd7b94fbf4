"""The four aids. The commands, the gallery and the tests all go by this."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from aidgen.aids.cards import cards
from aidgen.aids.piece import Job, Piece
from aidgen.aids.sheets import sheets
from aidgen.aids.squadrons import by_squadron
from aidgen.aids.strips import strips
from aidgen.aids.tokens import tokens


class Aid(NamedTuple):
    """One kind of piece, and the function that makes a job's pieces of that kind."""

    title: str
    noun: str
    draw: Callable[[Job], Iterable[Piece]]
    card_stock: bool  # These are also the aids that can have backs.

    def make(self, job: Job) -> Iterable[Piece]:
        """The job's pieces. Those of a job for only some ships are just as the whole fleet's job has them."""
        wanted = job.only_for
        if wanted is None:
            return self.draw(job)
        squadrons = (ships for ships in by_squadron(job.fleet.ships) if not wanted.isdisjoint(ships))
        with_squadrons = frozenset(ship for ships in squadrons for ship in ships)
        pieces = self.draw(replace(job, only_for=with_squadrons))
        # Of the pieces that are nobody's, only blank sheets stay, since those are asked for by number.
        return (
            each for each in pieces if wanted.intersection(each.ships) or not (each.ships or self.card_stock)
        )


AIDS = {
    "sheets": Aid("Ship sheets", "sheet", sheets, False),
    "tracks": Aid("Damage tracks", "strip", strips, False),
    "cards": Aid("Cards", "card", cards, True),
    "tokens": Aid("Tokens", "token", tokens, True),
}
