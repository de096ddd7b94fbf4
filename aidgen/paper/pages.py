"""Pages of pieces, with their backs behind them or across a fold."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from aidgen.aids.piece import Piece
from aidgen.drawing.items import Group, Item, Path, Place
from aidgen.drawing.shapes import polyline, union
from aidgen.paper.footer import Footer
from aidgen.paper.marks import crop_marks, cut_lines, taken
from aidgen.paper.packing import Spot
from aidgen.paper.plan import FOLD_GAP, MARGIN, Plan, best_plan
from aidgen.problems import refusal
from aidgen.reading.sizes import Size
from aidgen.settings import Settings


class Page(NamedTuple):
    drawing: Group  # As large as the paper.
    spots: Sequence[Spot] = ()  # The pieces to cut from it; none on a page of backs.
    bookmarks: Sequence[str] = ()


def impose(pieces: Sequence[Piece], settings: Settings, footer: Footer, offset: Size = (0, 0)) -> list[Page]:
    """A page of backs follows each page of fronts, so that fronts always fall on odd pages."""
    backs = settings.backs if any(piece.back for piece in pieces) else "none"
    if (found := best_plan(pieces, settings.paper, footer, backs == "fold")) is None:
        piece = max(pieces, key=lambda piece: piece.front.width * piece.front.height)
        message = (
            f"{piece.name} is {piece.front.width:g} × {piece.front.height:g} mm, too large for this paper"
        )
        hint = "choose larger paper or a smaller size" + (
            ", or print without the fold" if backs == "fold" else ""
        )
        raise refusal(settings.place("paper"), "does-not-fit", message, hint)
    plan, packed = found
    duplex = backs in ("long-edge", "short-edge")
    pages: list[Page] = []
    named: set[str] = set()
    for spots in (_centred(spots, plan) for spots in packed):
        feet = (_foot(footer, plan, f"{len(pages) + n}/{len(packed) * (1 + duplex)}") for n in (1, 2))
        marks, marked = crop_marks(spots, plan.room, footer.theme) if settings.crop_marks else ([], False)
        items = [
            *(Place(piece.front, x, y) for piece, x, y in spots),
            *cut_lines(spots, footer.theme, marked),
            *marks,
        ]
        items += _folded(spots, plan, footer) if plan.fold else ()
        bookmarks = list(dict.fromkeys(spot.piece.name for spot in spots if spot.piece.name not in named))
        named.update(bookmarks)
        pages.append(Page(Group(*plan.page, [*items, next(feet)]), spots, bookmarks))
        if duplex:
            pages.append(Page(behind(_backs(spots), next(feet), plan.page, backs, offset)))
    return pages


def _centred(spots: list[Spot], plan: Plan) -> list[Spot]:
    """Centred from side to side, or against the fold; and lowered to leave room for marks."""
    left, top, right, bottom = plan.room
    _, _, wide, tall = union(map(taken, spots))
    spare_x, spare_y = right - left - wide, bottom - top - tall
    x = spare_x if plan.fold == "x" else spare_x / 2
    y = spare_y if plan.fold == "y" else min(spare_y / 2, 4.4 if spots[0].piece.cut else 0)
    return [Spot(piece, left + x + at_x, top + y + at_y) for piece, at_x, at_y in spots]


def _foot(footer: Footer, plan: Plan, number: str) -> Place:
    drawn, (width, height) = footer.drawn(plan.footer_length, number), plan.page
    if plan.footer_at_side:
        return Place(drawn, width - MARGIN - drawn.height, height - MARGIN, -90)
    return Place(drawn, MARGIN, height - MARGIN - drawn.height)


def _backs(spots: Sequence[Spot]) -> list[Place]:
    """Each back, standing where its front does."""
    return [Place(piece.back, x, y) for piece, x, y in spots if piece.back]


def _mirrored(place: Place, axis: str, at: float) -> Place:
    """The same artwork, unmirrored, in the mirrored position. Across a level line it turns 180°."""
    x, y = place.point(place.group.width / 2, place.group.height / 2)
    if axis == "x":
        return place.group.centred(2 * at - x, y, -place.turn)
    return place.group.centred(x, 2 * at - y, 180 - place.turn)


def behind(backs: Sequence[Place], foot: Place, page: Size, flip: str, offset: Size = (0, 0)) -> Group:
    """The other side of a sheet, on which each of these lies behind the place where it stands now."""
    upright = page[0] <= page[1]
    axis = "x" if upright == (flip == "long-edge") else "y"
    items = [_mirrored(place, axis, page[axis == "y"] / 2) for place in (*backs, foot)]
    # The offset is measured on an upright sheet. Printers turn a landscape page anticlockwise onto one.
    right, down = offset if upright else (-offset[1], offset[0])
    return Group(*page, [Place(Group(*page, items), right, down)])


def _folded(spots: Sequence[Spot], plan: Plan, footer: Footer) -> Iterator[Item]:
    left, top, right, bottom = plan.room
    at = plan.fold_at
    line = polyline((at, top), (at, bottom)) if plan.fold == "x" else polyline((left, at), (right, at))
    yield Path(line, None, footer.theme.muted, 0.15, dash=(FOLD_GAP, 1))
    yield from (_mirrored(place, plan.fold, at) for place in _backs(spots))
