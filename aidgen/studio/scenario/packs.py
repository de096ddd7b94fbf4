"""Each seat's pack and the game master's pages: to look at, and the dialog that offers them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from aidgen.aids.sheets import sheets
from aidgen.api.packs import quick_look, render_pack
from aidgen.files.bitmaps import data_url
from aidgen.fleet.model import Fleet
from aidgen.handout.seats import seats
from aidgen.print_options import PrintOptions
from aidgen.problems import InputError, Problem, stop_on_errors
from aidgen.studio.calls import picture
from aidgen.studio.obstacles import obstacles
from aidgen.studio.printing.pack_downloads import ONE_SEAT, deliver_packs, is_pack, makes_pdfs, with_ships
from aidgen.studio.rendering import rendered
from aidgen.studio.ships.paper import shown_piece
from aidgen.studio.visit import Visit

MASTER = "master"
MOST_SHIPS_UNASKED = 40  # A larger pack takes seconds, in which no edit could be saved.
MOST_SHEETS_SHOWN = 12
MOST_PAGES_SHOWN = 40
_DPI = 110


def readers(fleet: Fleet) -> dict[str, str]:
    """Everyone who gets pages, by what the view calls them."""
    return {ONE_SEAT + seat: seat or "The players" for seat in fleet.seats} | {MASTER: "Game master"}


def _seat_of(reader: str) -> str | None:
    return reader.removeprefix(ONE_SEAT) if reader.startswith(ONE_SEAT) else None


def reader_in_view(visit: Visit) -> str:
    """The one that the view names, or else someone who reads what is being written."""
    played, view = visit.fleet.seats, visit.view
    on, which = view.get("on"), view.get("which")
    if view.get("reader") in readers(visit.fleet):
        return view["reader"]
    fitting = {
        None: list(played),
        "seat": [seat for seat in played if seat == which],
        "side": [seat for seat, ships in played.items() if any(ship.side == which for ship in ships)],
    }
    return next((ONE_SEAT + seat for seat in fitting.get(on, ())), MASTER)


def pack_region(visit: Visit) -> str:
    """The toolbar, and an empty place that the page fills once typing pauses. It also works on a download."""
    deliver_packs(visit)
    fleet, reader = visit.fleet, reader_in_view(visit)
    seat = _seat_of(reader)
    ships = len(fleet.ships if seat is None else fleet.seats[seat])
    can_show_pages = visit.opened.workspace.uses_processes
    return rendered(
        "scenario/paper",
        visit,
        readers=readers(fleet),
        reader=reader,
        has_ships=bool(fleet.ships),
        is_preparing=is_pack(visit.view.get("get", "")),
        can_show_pages=can_show_pages,
        in_pages=can_show_pages and "pages" in visit.view,
        is_large=ships > MOST_SHIPS_UNASKED,
        version=visit.opened.once(pack_region, lambda: visit.session.news + visit.view["fleet"]),
    )


@picture
def look(visit: Visit, *, reader: str, in_pages: bool) -> str:
    """One reader's pages, as HTML for the paper region. A ship that is not legal yet does not stop them."""
    fleet, seat = replace(visit.fleet, problems=[]), _seat_of(reader)
    names: dict[str, object] = {"title": readers(fleet).get(reader, ""), "wants_pages": in_pages}
    try:
        if in_pages and makes_pdfs(visit):
            names |= _as_pages(next(iter(render_pack(with_ships(fleet), seat, **_options(visit)).values())))
        else:
            of_pdfs = seat is None and makes_pdfs(visit)  # Only the game master's pages name files.
            names |= _as_html(visit, quick_look(with_ships(fleet), seat, of_pdfs, _options(visit)), seat)
        problems = visit.fleet.problems
    except InputError as error:
        problems = list(error.problems)
    return rendered("scenario/look", visit, obstacles=obstacles(visit, problems), **names)


def _options(visit: Visit) -> dict[str, Any]:
    return dict(visit.opened.launch.printing)


def _as_html(visit: Visit, page: bytes, seat: str | None) -> dict[str, object]:
    ships = [] if seat is None else visit.fleet.seats[seat]
    if ships and PrintOptions.of(visit.fleet.print, _options(visit)).template:
        return {"html": page.decode(), "sheets": [], "more": 0, "has_template": True}
    shown = ships[:MOST_SHEETS_SHOWN]
    pieces = [shown_piece(piece) for piece in sheets(visit.opened.job(shown), shown)]
    return {"html": page.decode(), "sheets": pieces, "more": len(ships) - len(shown)}


def _as_pages(pdf: bytes) -> dict[str, object]:
    from aidgen.export import raster

    count = len(raster.page_sizes(pdf))
    pictures = raster.rendered(pdf, _DPI, range(min(count, MOST_PAGES_SHOWN)))
    pages = [(data_url("image/png", raster.to_png(each, _DPI)), *each.size) for each in pictures]
    return {"pages": pages, "more": count - len(pages)}


def download_dialog(visit: Visit) -> str:
    """What can be had, or what stands in the way."""
    fleet, reader = visit.fleet, reader_in_view(visit)
    try:
        stop_on_errors(fleet.problems)
        seats(fleet)
        problems: Sequence[Problem] = ()
    except InputError as error:
        problems = error.problems
    return rendered(
        "scenario/download",
        visit,
        reader=reader,
        title=None if reader == MASTER else readers(fleet)[reader],
        pdfs=makes_pdfs(visit),
        obstacles=obstacles(visit, problems),
    )
