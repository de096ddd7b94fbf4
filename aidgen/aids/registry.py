"""The four aids. The commands, the gallery and the tests all go by this."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from importlib import import_module
from typing import NamedTuple

from aidgen.aids.piece import Job, Piece
from aidgen.aids.squadrons import by_squadron


class Aid(NamedTuple):
    """One kind of piece, and the function that makes a job's pieces of that kind."""

    title: str
    noun: str
    maker: str  # The function, and its module here, which only a build of this aid imports.
    card_stock: bool  # These are also the aids that can have backs.

    @property
    def draw(self) -> Callable[[Job], Iterable[Piece]]:
        """The function itself."""
        module = import_module(f"aidgen.aids.{self.maker}")
        return getattr(module, self.maker)  # type: ignore[no-any-return]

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
    "sheets": Aid("Ship sheets", "sheet", "sheets", False),
    "tracks": Aid("Damage tracks", "strip", "strips", False),
    "cards": Aid("Cards", "card", "cards", True),
    "tokens": Aid("Tokens", "token", "tokens", True),
}
