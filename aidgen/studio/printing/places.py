"""Where a view is among the pages. It holds on to a ship or a piece, wherever that comes to lie.

The view keeps `aid`, `at` (the piece's name), `page` and `top` (where that last was) and `by` (how far above
it the window begins). The page's script reports a scroll as `spot`, and a search as `sought` and `step`.
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from aidgen.studio.printing.aid_pages import AidPages, Held
from aidgen.studio.ships.listing import searchable
from aidgen.studio.visit import Visit

_SPOT = re.compile(r"([a-z]+):(\d{1,6}):(-?\d{1,6})")
_THOUSANDTHS = 1000  # Of a page's height.
_ABOVE_A_FIND = 15


class PagePlace(NamedTuple):
    """What is at the top of the window."""

    aid: str
    page: int
    down: float  # As a share of the page's height.


class Finds(NamedTuple):
    """The result of a search."""

    words: str = ""
    just_found: Held | None = None


def hold_on(visit: Visit, pages: Mapping[str, AidPages]) -> None:
    """Turns the spot that the user has scrolled to into the piece that is there."""
    spot = _SPOT.fullmatch(visit.view.get("spot", ""))
    visit.go(spot=None)
    if spot is None or spot[1] not in pages:
        return
    aid, index, down = spot[1], min(int(spot[2]), pages[spot[1]].shown - 1), int(spot[3])
    held = pages[aid].held(index)
    in_sight = (each for each in held if (each.box[1] + each.box[3] / 2) * _THOUSANDTHS > down)
    piece = next(in_sight, held[-1] if held else None)
    if piece and piece.name and (index or down > 0):  # The very top stays the top, whatever is put first.
        visit.go(aid=aid, page=index, at=piece.name, top=_top_of(piece), by=_top_of(piece) - down)
    else:
        visit.go(aid=aid, page=index, at=None, top=0, by=-down)


def place_in_view(visit: Visit, pages: Mapping[str, AidPages]) -> PagePlace | None:
    """The nearest piece with the view's name or, if there is none now, the page where it was."""
    aid = visit.view.get("aid", "")
    if aid not in pages:
        return None
    was, name = (visit.number("page"), visit.number("top", signed=True)), visit.view.get("at")
    alike = (
        ((index, _top_of(each)) for index, each in pages[aid].contents if each.name == name) if name else ()
    )
    # A ship that is not there may only have been renamed, so the window then stays where it is.
    index, top = min(alike, key=lambda each: (abs(each[0] - was[0]), abs(each[1] - was[1])), default=was)
    visit.go(page=index, top=top)
    return PagePlace(
        aid, min(index, pages[aid].shown - 1), (top - visit.number("by", signed=True)) / _THOUSANDTHS
    )


def _top_of(piece: Held) -> int:
    return round(piece.box[1] * _THOUSANDTHS)


@lru_cache(maxsize=1 << 16)
def _plain(words: str) -> str:
    """Without case, accents or extra spaces."""
    return " ".join(searchable(words).split())


def _matches(sought: str, pages: Mapping[str, AidPages]) -> list[tuple[str, int, Held]]:
    every = ((aid, index, each) for aid in pages for index, each in pages[aid].contents)
    return [match for match in every if sought in _plain(match[2].words)]


def search(visit: Visit, pages: Mapping[str, AidPages], are_all_drawn: bool) -> Finds:
    """Counts what matches `sought`. With a `step` of 0, 1 or -1, goes to the best, next or previous."""
    sought = _plain(visit.view.get("sought", ""))
    found = _matches(sought, pages) if sought else []
    if not found and sought and not are_all_drawn:
        return Finds("Looking…")
    if not found:
        visit.go(step=None, hit=None)
        return Finds("No match" if sought else "")
    hit, piece = visit.number("hit") % len(found), None
    if "step" in visit.view:
        step = visit.number("step", signed=True)
        hit = (hit + step) % len(found) if step else _best(sought, found)
        aid, index, piece = found[hit]
        visit.go(step=None, hit=hit, aid=aid, page=index, at=piece.name, top=_top_of(piece), by=_ABOVE_A_FIND)
    return Finds(f"{hit + 1:,} of {len(found):,}", piece)


def _best(sought: str, found: list[tuple[str, int, Held]]) -> int:
    """The first of just that name, so that "Kite 1" is not "Kite 10"."""
    return next((number for number, (*_, each) in enumerate(found) if _plain(each.name) == sought), 0)
