"""What the game master prints besides the packs."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from aidgen.aids.cards import cards
from aidgen.aids.piece import Job
from aidgen.aids.registry import AIDS, Aid
from aidgen.paper.documents import Document, document
from aidgen.problems import counted


class Handling(NamedTuple):
    """What some pages are printed on, and what is done with them then."""

    then: str
    on_card: bool = False
    flip: str = ""  # The edge to flip on, if both sides are printed.

    @property
    def two_sided(self) -> bool:
        """Whether a page of backs follows each page of fronts."""
        return bool(self.flip)

    @property
    def stock(self) -> str:
        """In a word or two."""
        return ("Card" if self.on_card else "Paper") + (", both sides" if self.flip else "")

    @property
    def instructions(self) -> str:
        """The stock, for someone who has not seen the build's summary."""
        return f"{self.stock}, flipped on the {self.flip}" if self.flip else self.stock


SEALED = Handling("Hand out unread")
KEPT_BY_THE_MASTER = Handling("Keep from the players")


def handling_of(aid: Aid, backs: str) -> Handling:
    """That of an aid's pages."""
    if not aid.card_stock:
        return Handling("Cut out")
    flip = backs.replace("-", " ") if backs.endswith("edge") else ""
    return Handling("Fold, glue and cut" if backs == "fold" else "Cut out", True, flip)


def aids_to_print(job: Job) -> Iterator[Sequence[str]]:
    """A row for each aid that is needed. The packs hold the sheets, and what the reference cards say."""
    for key, aid in AIDS.items():
        if key == "sheets" or key not in job.settings.only:
            continue
        made = document(key, job)
        count, pages = _needed_cards(made, job) if key == "cards" else (len(made.pieces), len(made.pages))
        if not count:
            continue
        holds, name = counted(count, aid.noun), f"{key}.pdf"
        if count < len(made.pieces):
            holds += "; the packs repeat the rest"
        if pages < len(made.pages):
            name += ", page 1 only" if pages == 1 else f", pages 1–{pages} only"
        handling = handling_of(aid, job.settings.backs)
        yield name, holds, str(pages), handling.stock, handling.then


def _needed_cards(made: Document, job: Job) -> tuple[int, int]:
    """How many cards the packs do not repeat, and how many pages from the first hold them all."""
    needed = [piece.name for piece in cards(job, beside_packs=True)]
    names = set(needed)
    holding = [
        number
        for number, page in enumerate(made.pages, 1)
        if any(spot.piece.name in names for spot in page.spots)
    ]
    last = max(holding, default=0)
    has_back = last < len(made.pages) and not made.pages[last].spots
    return len(needed) * job.settings.copies, last + 1 if has_back else last
