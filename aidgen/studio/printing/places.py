"""Where a view is among the pages. It holds on to a ship or a piece, wherever that comes to lie.

The view keeps `aid`, `at` (the piece's name), `page` (where that last was) and `by` (how far above it the
top of the window is). The page's script reports a scroll as `spot`, and a search as `seek` and `step`.
"""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from aidgen.studio.printing.aid_pages import AidPages, Held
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


def _number(visit: Visit, key: str) -> int:
    given = visit.view.get(key, "")
    return int(given) if re.fullmatch(r"-?[0-9]{1,6}", given) else 0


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
        visit.go(aid=aid, page=index, at=piece.name, by=round(piece.box[1] * _THOUSANDTHS) - down)
    else:
        visit.go(aid=aid, page=index, at=None, by=-down)


def place_in_view(visit: Visit, pages: Mapping[str, AidPages]) -> PagePlace | None:
    """The nearest piece with the view's name or, if there is none now, the page where it was."""
    aid = visit.view.get("aid", "")
    if aid not in pages:
        return None
    was, name = max(0, _number(visit, "page")), visit.view.get("at")
    alike = [(index, each.box[1]) for index, each in pages[aid].contents if each.name == name] if name else []
    index, top = min(alike, key=lambda each: abs(each[0] - was), default=(None, 0))
    if index is None and name:  # It may only have been renamed, so the window stays where it is.
        top = _number(visit, "top") / _THOUSANDTHS
    elif index is not None:
        visit.go(page=index, top=round(top * _THOUSANDTHS))
    index = min(was, pages[aid].shown - 1) if index is None else index
    return PagePlace(aid, index, top - _number(visit, "by") / _THOUSANDTHS)


@lru_cache(maxsize=1 << 16)
def _plain(words: str) -> str:
    """Without case or accents."""
    letters = unicodedata.normalize("NFKD", words.casefold())
    return " ".join("".join(each for each in letters if not unicodedata.combining(each)).split())


def search(visit: Visit, pages: Mapping[str, AidPages], are_all_drawn: bool) -> Finds:
    """Counts what matches `seek`. With a `step` of 0, 1 or -1, goes to the first, next or last one."""
    sought = _plain(visit.view.get("seek", ""))
    if not sought:
        visit.go(seek=None, step=None, hit=None)
        return Finds()
    found = [
        (aid, index, each)
        for aid in pages
        for index, each in pages[aid].contents
        if sought in _plain(each.words)
    ]
    if not found:
        visit.go(**{"step": None} if are_all_drawn else {})
        return Finds("No match" if are_all_drawn else "Looking…")
    step, piece = _number(visit, "step"), None
    hit = _number(visit, "hit") % len(found)
    if "step" in visit.view:
        named = (number for number, (*_, each) in enumerate(found) if _plain(each.name) == sought)
        hit = (hit + step) % len(found) if step else next(named, 0)
        aid, index, piece = found[hit]
        visit.go(step=None, hit=hit, aid=aid, page=index, at=piece.name or None, by=_ABOVE_A_FIND)
    return Finds(f"{hit + 1:,} of {len(found):,}", piece)
