"""Enlarging a seat's few small sheets to fill the pages that they take anyway."""

from collections.abc import Sequence
from dataclasses import replace

from aidgen.aids.piece import Piece
from aidgen.drawing.items import Group, Placed
from aidgen.files.sizes import Size
from aidgen.paper.footer import Footer
from aidgen.paper.plan import best_plan

SCALES = (1.9, 1.7, 1.5, 1.4, 1.35, 1.3, 1.2)
MOST_SHEETS = 12  # More than this leave little of their paper empty.


def enlarged(sheets: Sequence[Piece], paper: Size, footer: Footer) -> Sequence[Piece]:
    """The sheets at the greatest scale that takes no more pages."""
    usual = best_plan(sheets, paper, footer, folded=False) if 0 < len(sheets) <= MOST_SHEETS else None
    if usual is None:
        return sheets
    for scale in SCALES:
        larger = [_scaled(sheet, scale) for sheet in sheets]
        plan = best_plan(larger, paper, footer, folded=False)
        if plan and len(plan[1]) <= len(usual[1]):
            return larger
    return sheets


def _scaled(sheet: Piece, scale: float) -> Piece:
    front = sheet.front
    return replace(
        sheet, front=Group(front.width * scale, front.height * scale, [Placed(front, scale=scale)])
    )
