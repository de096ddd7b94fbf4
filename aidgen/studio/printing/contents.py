"""What a finished drawing comes to: each aid's pages, the paper that they take, and what else can be had."""

from typing import NamedTuple

from aidgen.aids.registry import AIDS, Aid
from aidgen.studio.printing.aid_pages import AidPages
from aidgen.studio.printing.proof import Proof


class AidRow(NamedTuple):
    """One line of the contents."""

    key: str
    aid: Aid
    pages: AidPages | None  # None for a template's HTML.


class PrintContents(NamedTuple):
    """The aids that have anything to download."""

    rows: list[AidRow]
    plain_paper: int  # Leaves, each of which may have two pages.
    card_stock: int


def contents_of(proof: Proof) -> PrintContents:
    """Those of a good drawing. Backs and copies are counted."""
    assert proof.rendering
    rows = [
        AidRow(key, AIDS[key], proof.pages[key])
        for key in proof.rendering.aids
        if proof.pages[key] or proof.files_of(key)
    ]
    plain, card = (
        sum(row.pages.leaves for row in rows if row.pages and row.aid.card_stock == is_card)
        for is_card in (False, True)
    )
    return PrintContents(rows, plain, card)
