"""What a finished drawing comes to: each aid's pages, the paper that they take, and what else can be had."""

from typing import NamedTuple

from aidgen.aids.registry import AIDS, Aid
from aidgen.studio.printing.aid_pages import AidPages
from aidgen.studio.printing.fleet_drawing import FleetDrawing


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
    has_backs: bool


def contents_of(drawing: FleetDrawing) -> PrintContents:
    """Those of a good drawing. Backs and copies are counted."""
    assert drawing.rendering
    rows = [
        AidRow(key, AIDS[key], drawing.pages[key])
        for key in drawing.rendering.aids
        if drawing.pages[key] or drawing.files_of(key)
    ]
    has_backs = any(pages.is_two_sided for pages in drawing.pages.values() if pages)
    return PrintContents(rows, _leaves(rows, of_card=False), _leaves(rows, of_card=True), has_backs)


def _leaves(rows: list[AidRow], of_card: bool) -> int:
    return sum(row.pages.leaves for row in rows if row.pages and row.aid.card_stock == of_card)
