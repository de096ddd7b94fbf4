"""A page of the last drawing with its ships drawn afresh, to show an edit before a large fleet is redrawn."""

from dataclasses import replace

from aidgen.aids.piece import Piece
from aidgen.aids.registry import AIDS
from aidgen.drawing.items import Group, Placed
from aidgen.problems import InputError, errors
from aidgen.studio.open_fleet import OpenFleet
from aidgen.studio.printing.aid_pages import DrawnPages
from aidgen.studio.printing.press import Showing
from aidgen.studio.printing.proof import Proof
from aidgen.studio.rendering import picture_of

MOST_SHIPS = 60  # On one page.


def page_picture(opened: OpenFleet, showing: Showing, aid: str, index: int) -> str:
    """The address of an image of a page, as near to the files as can be had at once."""
    pages, old = showing.pages[aid], showing.last_good
    if old and isinstance(pages, DrawnPages) and showing.is_behind(aid) and can_be_early(opened, showing):
        page = pages.made.pages[index]
        fronts = _new_fronts(opened, old, pages, [spot.piece for spot in page.spots])
        items = (
            item._replace(group=fronts.get(item.group, item.group)) if isinstance(item, Placed) else item
            for item in page.drawing.items
        )
        return picture_of(Group(page.drawing.width, page.drawing.height, items))
    return pages.picture(index)


def can_be_early(opened: OpenFleet, showing: Showing) -> bool:
    """Whether the last good drawing is of the same rules and as many ships, so that each has its place."""
    old, now = showing.last_good, opened.last_read
    if old is None or old.fleet is None or now is None or old.wish != showing.latest.wish:
        return False
    is_alike = now.rules is old.fleet.rules and len(now.ships) == len(old.fleet.ships)
    return is_alike and not errors(opened.problems)


def _new_fronts(opened: OpenFleet, old: Proof, pages: DrawnPages, pieces: list[Piece]) -> dict[Group, Group]:
    """For each old front that has one of the same size, that."""
    assert old.fleet and old.rendering
    now = dict(zip(old.fleet.ships, opened.fleet.ships, strict=True))
    wanted = {ship for piece in pieces for ship in piece.ships}
    if not 0 < len(wanted) <= MOST_SHIPS:
        return {}
    try:
        job = opened.job([now[ship] for ship in wanted], **old.options | {"blank": 0})
        if job.settings != old.rendering.settings.model_copy({"blank": 0, "format": job.settings.format}):
            return {}
        fresh = list(dict.fromkeys(AIDS[pages.made.aid].make(replace(job, style=old.rendering.job.style))))
    except InputError:
        return {}
    fronts: dict[Group, Group] = {}
    for piece in dict.fromkeys(each for each in pages.made.pieces if wanted.intersection(each.ships)):
        ships = [now[ship] for ship in piece.ships]
        match = next((each for each in fresh if list(each.ships) == ships and _fits(each, piece)), None)
        if match:
            fresh.remove(match)
            fronts[piece.front] = match.front
    return fronts


def _fits(new: Piece, old: Piece) -> bool:
    return (new.front.width, new.front.height) == (old.front.width, old.front.height)
