"""A page of the last drawing with its ships drawn afresh, to show an edit before a large fleet is redrawn."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from aidgen.aids.piece import Piece
from aidgen.aids.registry import AIDS
from aidgen.drawing.items import Group, Placed
from aidgen.fleet.model import Ship
from aidgen.paper.documents import Document
from aidgen.paper.pages import Page
from aidgen.problems import InputError, errors
from aidgen.studio.open_fleet import OpenFleet
from aidgen.studio.printing.aid_pages import AidPages, DrawnPages
from aidgen.studio.printing.fleet_drawing import FleetDrawing
from aidgen.studio.printing.kept_drawings import ShownDrawings

MOST_SHIPS = 60  # On one page.
_Shape = tuple[tuple[Ship, ...], float, float]  # Whose a piece is, and its size.


def newest_page(opened: OpenFleet, showing: ShownDrawings, aid: str, index: int) -> tuple[AidPages, int]:
    """Where to find a page that is as near to the files as can be had at once."""
    pages, old = showing.pages[aid], showing.last_good
    if not (
        old and isinstance(pages, DrawnPages) and showing.is_behind(aid) and can_be_early(opened, showing)
    ):
        return pages, index
    page = pages.made.pages[index]
    fresh = _new_pieces(opened, old, pages.made, page)
    return DrawnPages(replace(pages.made, pages=[_with_pieces(page, fresh)])), 0


def _with_pieces(page: Page, fresh: dict[Piece, Piece]) -> Page:
    fronts = {old.front: new.front for old, new in fresh.items()}
    items = (
        item._replace(group=fronts.get(item.group, item.group)) if isinstance(item, Placed) else item
        for item in page.drawing.items
    )
    spots = [spot._replace(piece=fresh.get(spot.piece, spot.piece)) for spot in page.spots]
    return page._replace(drawing=Group(page.drawing.width, page.drawing.height, items), spots=spots)


def can_be_early(opened: OpenFleet, showing: ShownDrawings) -> bool:
    """Whether the last good drawing is of the same rules and as many ships, so that each has its place."""
    old, now = showing.last_good, opened.last_read
    if old is None or old.fleet is None or now is None or old.choices != showing.latest.choices:
        return False
    is_alike = now.rules is old.fleet.rules and len(now.ships) == len(old.fleet.ships)
    return is_alike and not errors(opened.problems)


def _new_pieces(opened: OpenFleet, old: FleetDrawing, made: Document, page: Page) -> dict[Piece, Piece]:
    """For each old piece on the page whose ships now have one of the same size, that."""
    assert old.fleet
    now = dict(zip(old.fleet.ships, opened.fleet.ships, strict=True))
    wanted = {ship for spot in page.spots for ship in spot.piece.ships}
    fresh: dict[_Shape, list[Piece]] = defaultdict(list)
    for piece in _redrawn(opened, old, made.aid, [now[ship] for ship in wanted]):
        fresh[_shape(piece, piece.ships)].append(piece)
    found: dict[Piece, Piece] = {}
    for piece in dict.fromkeys(each for each in made.pieces if wanted.intersection(each.ships)):
        if alike := fresh[_shape(piece, map(now.__getitem__, piece.ships))]:
            found[piece] = alike.pop(0)
    return found


def _shape(piece: Piece, ships: Iterable[Ship]) -> _Shape:
    return tuple(ships), piece.front.width, piece.front.height


def _redrawn(opened: OpenFleet, old: FleetDrawing, aid: str, ships: list[Ship]) -> list[Piece]:
    """None if they are many, if they cannot be drawn, or if the print options have changed."""
    assert old.rendering
    if not 0 < len(ships) <= MOST_SHIPS:
        return []
    try:
        job = opened.job(ships, **old.options | {"format": "pdf"})
        return list(dict.fromkeys(AIDS[aid].make(job))) if job.settings == old.rendering.settings else []
    except InputError:
        return []
