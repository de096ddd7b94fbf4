"""A ship's pieces with a place to click over each box."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from aidgen.aids.piece import Piece
from aidgen.export.tick_boxes import tick_boxes_on
from aidgen.fleet.model import Ship
from aidgen.problems import InputError
from aidgen.studio.problem_words import ShownProblem, shown
from aidgen.studio.rendering import rendered
from aidgen.studio.ships.paper import MOST_PIECES, SHOWN, ShownPiece, pieces_of, shown_piece
from aidgen.studio.visit import Visit

ZOOMS = {"1": "Fit", "2": "2×", "3": "3×", "5": "5×"}


class BoxToClick(NamedTuple):
    """A box, in millimetres from its piece's top left corner."""

    id: str
    address: str
    label: str
    marked: bool
    x: float
    y: float
    width: float
    height: float


class PieceToMark(NamedTuple):
    """A piece's picture, its size in millimetres, and its boxes."""

    picture: ShownPiece
    width: float
    height: float
    boxes: list[BoxToClick]


def marking_region(visit: Visit, ship: Ship, may_edit: bool) -> str:
    """The pieces of the aid that the view names."""
    aids = _aids_with_boxes(visit)
    aid = visit.one_of("show", aids)
    problems: Sequence[ShownProblem] = ()
    try:
        drawn = pieces_of(visit.opened, ship, aid, fillable=True) if aid else []
    except InputError as error:
        drawn, problems = [], [shown(problem) for problem in error.problems[:5]]
    pieces = _to_mark(drawn, aid)
    zoom = visit.one_of("zoom", ZOOMS)
    names = {"aids": aids, "aid": aid, "zooms": ZOOMS, "zoom": zoom, "may_edit": may_edit}
    return rendered("after/paper", visit, pieces=pieces, problems=problems, **names)


def _aids_with_boxes(visit: Visit) -> dict[str, str]:
    game = visit.fleet.rules.game
    own_cards = any(card.over == "ship" for card in game.cards.values())
    has = {"sheets": game.sheet, "tracks": game.strip, "cards": own_cards}
    return {aid: SHOWN[aid] for aid in has if has[aid]}


def _to_mark(drawn: list[Piece], aid: str) -> list[PieceToMark]:
    """A sheet is shown even if it has no box."""
    seen = Counter[str]()
    boxed = [(piece, list(_boxes(piece, seen))) for piece in drawn]
    return [
        PieceToMark(shown_piece(piece), piece.front.width, piece.front.height, boxes)
        for piece, boxes in [each for each in boxed if each[1] or aid == "sheets"][:MOST_PIECES]
    ]


def _boxes(piece: Piece, seen: Counter[str]) -> Iterator[BoxToClick]:
    """On a sheet that ships share, each box says whose it is."""
    owners = {ship.tag: f"{ship.name}: " for ship in piece.ships} if len(piece.ships) > 1 else {}
    for box in tick_boxes_on(piece.front):
        address, (left, top, right, bottom) = box.address.text, box.bounds
        seen[address] += 1
        place = (round(each, 2) for each in (left, top, right - left, bottom - top))
        label = owners.get(box.address.ship, "") + box.label
        yield BoxToClick(f"box-{address}-{seen[address]}", address, label, box.marked, *place)
