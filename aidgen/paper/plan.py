"""Choosing how to use the paper: which way up, where the footer goes, and where any fold lies."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from aidgen.aids.piece import Piece
from aidgen.drawing.shapes import Bounds
from aidgen.files.sizes import Size
from aidgen.paper.footer import CLEARANCE, Footer
from aidgen.paper.packing import Spot, pack

MARGIN = 6.35
FOLD_GAP = 2.5  # From the fold to the nearest bleed.


class Plan(NamedTuple):
    """One way to use the paper."""

    page: Size
    footer_at_side: bool
    fold: str  # "x" for an upright fold line, "y" for a level one, or nothing.
    room: Bounds  # Where the fronts go.

    @property
    def footer_length(self) -> float:
        """The length of the edge that the footer runs along, inside the margins."""
        return _footer_length(self.page, self.footer_at_side)

    @property
    def fold_at(self) -> float:
        """The x of an upright fold, or the y of a level one."""
        return self.room[2 if self.fold == "x" else 3] + FOLD_GAP

    @property
    def marking_room(self) -> Bounds:
        """Crop marks may also use most of the gap before the footer and before the fold."""
        left, top, right, bottom = self.room
        by_footer, by_fold = CLEARANCE - 0.5, FOLD_GAP - 0.3
        if self.fold == "x":
            right += by_fold
        elif self.footer_at_side:
            right += by_footer
        if self.fold == "y":
            bottom += by_fold
        elif not self.footer_at_side:
            bottom += by_footer
        return left, top, right, bottom


def _footer_length(page: Size, at_side: bool) -> float:
    width, height = page
    return (height if at_side else width) - 2 * MARGIN


def upright_area(paper: Size, footer: Footer) -> Size:
    """The room for pieces on an upright page, over its footer."""
    width, height = sorted(paper)
    return width - 2 * MARGIN, height - 2 * MARGIN - footer.height(width - 2 * MARGIN)


def _plans(paper: Size, footer: Footer, folded: bool) -> Iterator[Plan]:
    short, long = sorted(paper)
    for page in ((short, long), (long, short)):
        for at_side in (False, True):
            foot = footer.height(_footer_length(page, at_side))
            right, bottom = page[0] - MARGIN, page[1] - MARGIN
            right, bottom = (right - foot, bottom) if at_side else (right, bottom - foot)
            if folded:
                yield Plan(page, at_side, "x", (MARGIN, MARGIN, (MARGIN + right) / 2 - FOLD_GAP, bottom))
                yield Plan(page, at_side, "y", (MARGIN, MARGIN, right, (MARGIN + bottom) / 2 - FOLD_GAP))
            else:
                yield Plan(page, at_side, "", (MARGIN, MARGIN, right, bottom))


def best_plan(
    pieces: Sequence[Piece], paper: Size, footer: Footer, folded: bool
) -> tuple[Plan, list[list[Spot]]] | None:
    """The plan with the fewest pages. Upright, with the footer at the foot, wins a tie."""
    best: tuple[Plan, list[list[Spot]]] | None = None
    used = sum(piece.front.width * piece.front.height for piece in pieces)
    for plan in _plans(paper, footer, folded):
        left, top, right, bottom = plan.room
        if best and used > (len(best[1]) - 1) * (right - left) * (bottom - top):
            continue  # Even with no waste it could not save a page.
        pages = pack(pieces, (right - left, bottom - top))
        if pages is not None and (best is None or len(pages) < len(best[1])):
            best = plan, pages
    return best
