"""The four aids. The commands, the gallery and the tests all go by this."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from aidgen.aids.cards import cards
from aidgen.aids.piece import Job, Piece
from aidgen.aids.sheets import sheets
from aidgen.aids.strips import strips
from aidgen.aids.tokens import tokens


class Aid(NamedTuple):
    """One kind of piece, and the function that makes a job's pieces of that kind."""

    title: str
    noun: str
    make: Callable[[Job], Iterable[Piece]]
    card_stock: bool  # These are also the aids that can have backs.


AIDS = {
    "sheets": Aid("Ship sheets", "sheet", sheets, False),
    "tracks": Aid("Damage tracks", "strip", strips, False),
    "cards": Aid("Cards", "card", cards, True),
    "tokens": Aid("Tokens", "token", tokens, True),
}
