"""Each seat's pack and the game master's pages: to look at, and to download."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath
from typing import Any

from aidgen.aids.sheets import sheets
from aidgen.api.packs import render_pack, render_packs
from aidgen.files.bitmaps import data_url
from aidgen.fleet.model import Fleet
from aidgen.handout.seats import seats
from aidgen.html.layout import has_pango
from aidgen.print_options import PrintOptions
from aidgen.problems import COMMAND_LINE, InputError, Problem, refusal, stop_on_errors
from aidgen.studio.calls import action, picture
from aidgen.studio.rendering import rendered
from aidgen.studio.scenario.obstacles import obstacles
from aidgen.studio.sharing.zips import zipped
from aidgen.studio.ships.paper import shown_piece
from aidgen.studio.visit import Visit

MASTER = "master"
_SEAT = "seat:"
MOST_SHIPS_UNASKED = 40  # A larger pack takes seconds, in which no edit could be saved.
MOST_SHEETS_SHOWN = 12
MOST_PAGES_SHOWN = 40
_DPI = 110


def readers(fleet: Fleet) -> dict[str, str]:
    """Everyone who gets pages, by what the view calls them."""
    return {_SEAT + seat: seat or "The players" for seat in fleet.seats} | {MASTER: "Game master"}


def _seat_of(reader: str) -> str | None:
    return reader.removeprefix(_SEAT) if reader.startswith(_SEAT) else None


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
    return next((_SEAT + seat for seat in fitting.get(on, ())), MASTER)


def makes_pdfs(visit: Visit) -> bool:
    """Whether packs are PDFs here. It is slow the first time that it is asked."""
    return visit.opened.workspace.uses_processes and has_pango()


def pack_region(visit: Visit) -> str:
    """The toolbar, and an empty place that the page fills once the typing pauses."""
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
        is_html = not (in_pages and makes_pdfs(visit))
        files = render_pack(_with_ships(fleet), seat, html=is_html, **_options(visit))
        first = next(iter(files.values()))
        names |= _as_html(visit, first, seat) if is_html else _as_pages(first)
        problems = visit.fleet.problems
    except InputError as error:
        problems = list(error.problems)
    return rendered("scenario/look", visit, obstacles=obstacles(visit, problems), **names)


def _with_ships(fleet: Fleet) -> Fleet:
    if not fleet.ships:
        raise refusal(COMMAND_LINE, "no-ships", "no ship is in service, so there are no packs")
    return fleet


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
        packs=len(fleet.seats),
        pdfs=makes_pdfs(visit),
        obstacles=obstacles(visit, problems),
    )


def _offer(visit: Visit, files: dict[str, bytes], stem: str) -> None:
    """Several files come as one zip."""
    name = next(iter(files))
    visit.offer(*((name, files[name]) if len(files) == 1 else (f"{stem}.zip", zipped(files))))
    visit.go(dialog=None)


@action
def download(visit: Visit, *, reader: str) -> None:
    """One seat's pack, or the game master's pages."""
    fleet, is_html = _with_ships(visit.opened.exact_fleet()), not makes_pdfs(visit)
    files = render_pack(fleet, _seat_of(reader), html=is_html, **_options(visit))
    _offer(visit, files, PurePath(next(iter(files))).stem)


@action
def download_all(visit: Visit, *, one_file: bool = False) -> None:
    """All that `aidgen handout` writes."""
    fleet, is_html = _with_ships(visit.opened.exact_fleet()), not (one_file or makes_pdfs(visit))
    files = render_packs(fleet, html=is_html, one_file=one_file, **_options(visit))
    _offer(visit, files, f"{fleet.files[0].stem}-packs")
