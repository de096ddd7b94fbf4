"""Pages of pieces, with their backs behind them or across a fold."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from aidgen.aids.piece import Piece
from aidgen.drawing.items import DrawnPath, Group, Item, Placed
from aidgen.drawing.shapes import polyline, union
from aidgen.files.sizes import Size
from aidgen.paper.footer import Footer
from aidgen.paper.marks import LONGEST_MARK, MARK_GAP, cutting_guides
from aidgen.paper.packing import Spot
from aidgen.paper.plan import FOLD_GAP, MARGIN, Plan, best_plan
from aidgen.print_options import PrintOptions
from aidgen.problems import InputError, refusal


class Page(NamedTuple):
    """One side of a sheet of paper."""

    drawing: Group  # As large as the paper.
    spots: Sequence[Spot] = ()  # The pieces to cut from it; none on a page of backs.
    bookmarks: Sequence[str] = ()
    turned: bool = False  # The spots are those of a landscape page that `upright` has turned.


def impose(
    pieces: Sequence[Piece], settings: PrintOptions, footer: Footer, offset: Size = (0, 0)
) -> list[Page]:
    """A page of backs follows each page of fronts, so that fronts always fall on odd pages."""
    backs = settings.backs if any(piece.back for piece in pieces) else "none"
    found = best_plan(pieces, settings.paper, footer, backs == "fold")
    if found is None:
        raise _too_large(pieces, settings, backs == "fold")
    plan, packed = found
    duplex = backs in ("long-edge", "short-edge")
    total = 2 * len(packed) if duplex else len(packed)
    pages: list[Page] = []
    named: set[str] = set()
    for uncentred in packed:
        spots = _centred(uncentred, plan)
        foot = _foot(footer, plan, f"{len(pages) + 1}/{total}")
        items = [*_fronts(spots, plan, footer, settings.crop_marks), foot]
        front = Page(Group(*plan.page, items), spots, _new_names(spots, named))
        if duplex:
            back_foot = _foot(footer, plan, f"{len(pages) + 2}/{total}")
            pages += _corrected(front, behind([*_backs(spots), back_foot], plan.page, backs), offset)
        else:
            pages.append(front)
    return pages


def _fronts(spots: Sequence[Spot], plan: Plan, footer: Footer, crop_marks: bool) -> Iterator[Item]:
    """All that is on a page of fronts, bar its foot."""
    yield from (Placed(piece.front, x, y) for piece, x, y in spots)
    yield from cutting_guides(spots, plan.marking_room, footer.theme, crop_marks)
    if plan.fold:
        yield from _folded(spots, plan, footer)


def _new_names(spots: Sequence[Spot], named: set[str]) -> list[str]:
    """The names of the pieces that no earlier page holds. It adds them to `named`."""
    names = list(dict.fromkeys(spot.piece.name for spot in spots if spot.piece.name not in named))
    named.update(names)
    return names


def _too_large(pieces: Sequence[Piece], settings: PrintOptions, folded: bool) -> InputError:
    piece = max(pieces, key=lambda piece: piece.front.width * piece.front.height)
    message = f"{piece.name} is {piece.front.width:g} × {piece.front.height:g} mm, too large for this paper"
    hint = "choose larger paper or a smaller size" + (", or print without the fold" if folded else "")
    return refusal(settings.place("paper"), "does-not-fit", message, hint)


def _centred(spots: list[Spot], plan: Plan) -> list[Spot]:
    """Against any fold, and otherwise centred from side to side and lowered to leave room for marks."""
    left, top, right, bottom = plan.room
    _, _, marks_right, marks_bottom = plan.marking_room
    _, _, wide, tall = union(spot.taken for spot in spots)
    x, y = right - left - wide, bottom - top - tall
    if plan.fold != "x":
        x = min(x, (marks_right - left - wide) / 2)
    if plan.fold != "y":
        y = min(y, (marks_bottom - top - tall) / 2, MARK_GAP + LONGEST_MARK if spots[0].piece.cut else 0)
    return [Spot(piece, left + x + at_x, top + y + at_y) for piece, at_x, at_y in spots]


def _foot(footer: Footer, plan: Plan, number: str) -> Placed:
    drawn, (width, height) = footer.drawn(plan.footer_length, number), plan.page
    if plan.footer_at_side:
        return Placed(drawn, width - MARGIN - drawn.height, height - MARGIN, -90)
    return Placed(drawn, MARGIN, height - MARGIN - drawn.height)


def _backs(spots: Sequence[Spot]) -> list[Placed]:
    """Each back, standing where its front does."""
    return [Placed(piece.back, x, y) for piece, x, y in spots if piece.back]


def _mirrored(place: Placed, axis: str, at: float) -> Placed:
    """The same artwork, unmirrored, in the mirrored position. Across a level line it turns 180°."""
    x, y = place.point(place.group.width / 2, place.group.height / 2)
    if axis == "x":
        return place.group.centred(2 * at - x, y, -place.turn)
    return place.group.centred(x, 2 * at - y, 180 - place.turn)


def behind(backs: Sequence[Placed], page: Size, flip: str) -> Group:
    """The other side of a sheet, on which each of these lies behind the place where it stands now."""
    axis = "x" if (page[0] <= page[1]) == (flip == "long-edge") else "y"
    middle = (page[0] if axis == "x" else page[1]) / 2
    return Group(*page, [_mirrored(place, axis, middle) for place in backs])


def upright(page: Group) -> Group:
    """A landscape page turned anticlockwise."""
    return Group(page.height, page.width, [Placed(page, 0, page.width, -90)])


def _corrected(front: Page, back: Group, offset: Size) -> list[Page]:
    """The two sides of a sheet, with the back moved by the printer's offset.

    That is measured on an upright sheet. Printers differ in which way they turn a landscape page onto
    one, and a wrong guess would double the drift. So such pages are turned here, and none is left to turn.
    """
    if not any(offset):
        return [front, Page(back)]
    if back.width > back.height:
        front, back = front._replace(drawing=upright(front.drawing), turned=True), upright(back)
    return [front, Page(Group(back.width, back.height, [Placed(back, *offset)]))]


def _folded(spots: Sequence[Spot], plan: Plan, footer: Footer) -> Iterator[Item]:
    left, top, right, bottom = plan.room
    at = plan.fold_at
    line = polyline((at, top), (at, bottom)) if plan.fold == "x" else polyline((left, at), (right, at))
    yield DrawnPath(line, None, footer.theme.muted, 0.15, dash=(FOLD_GAP, 1))
    yield from (_mirrored(place, plan.fold, at) for place in _backs(spots))
