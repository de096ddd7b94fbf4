"""What the game master prints besides the packs."""

from collections.abc import Iterator, Sequence

from aidgen.aids.cards import cards
from aidgen.aids.piece import Job
from aidgen.aids.registry import AIDS, Aid
from aidgen.paper.documents import Document, document


def aids_to_print(job: Job) -> Iterator[Sequence[str]]:
    """A row for each aid that is needed. The packs hold the sheets, and what the reference cards say."""
    for key, aid in AIDS.items():
        if key == "sheets" or key not in job.settings.only:
            continue
        made = document(key, job)
        count, pages = _needed_cards(made, job) if key == "cards" else (len(made.pieces), len(made.pages))
        if not count:
            continue
        holds = f"{count:,} {aid.noun}" if count == 1 else f"{count:,} {aid.noun}s"
        name = f"{key}.pdf"
        if count < len(made.pieces):
            holds += "; the packs repeat the rest"
        if pages < len(made.pages):
            name += ", page 1 only" if pages == 1 else f", pages 1–{pages} only"
        yield name, holds, str(pages), *_handling(aid, job.settings.backs)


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


def _handling(aid: Aid, backs: str) -> tuple[str, str]:
    """What to print it on, and what to do then."""
    if not aid.card_stock:
        return "Paper", "Cut out"
    stock = "Card, both sides" if backs.endswith("edge") else "Card"
    return stock, "Fold, glue and cut" if backs == "fold" else "Cut out"
