"""The paper beside a file. An HTML template needs a process to draw it, and so waits for a pause."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from aidgen.files.bitmaps import data_url
from aidgen.fleet.model import Ship
from aidgen.problems import InputError, Problem
from aidgen.studio.house_rules.beside import may_work, ship_beside
from aidgen.studio.printing.processes import SpareProcess
from aidgen.studio.problem_words import ShownProblem, shown
from aidgen.studio.rendering import rendered
from aidgen.studio.ships.paper import ShipPaper, ShownPiece, ship_paper
from aidgen.studio.texts.listing import printed_with
from aidgen.studio.visit import Visit

_DPI = 130
_MOST_PAGES = 4


class PaperBeside(NamedTuple):
    """The region's HTML, and the faults that drawing found in a template."""

    html: str
    problems: Sequence[Problem] = ()


class _Drawing(NamedTuple):
    paper: ShipPaper | None
    problems: Sequence[Problem] = ()


_NOT_DRAWN = _Drawing(ShipPaper([]))


@dataclass
class _Kept:
    """What stays on the page until there is something newer, so that nothing jumps during typing."""

    fleet: str = ""
    names: Mapping[str, object] | None = None
    drawn_for: object = None
    by_template: _Drawing = _NOT_DRAWN


def draws_templates(visit: Visit) -> bool:
    """Whether an HTML sheet can be drawn here and now."""
    return visit.session.workspace.uses_processes and not visit.opened.failure


def paper_beside(visit: Visit) -> PaperBeside:
    """One ship's pieces or, while the files cannot be read, those from before."""
    kept, is_paused, line = visit.session.kept(_Kept), may_work(visit), visit.number("typed_at")
    visit.go(typed_at=None)
    if visit.opened.failure:
        names = kept.names if kept.names and kept.fleet == visit.view["fleet"] else {"beside": None}
        return PaperBeside(rendered("texts/paper", visit, **names, state="old"))
    if line:
        _follow_typing(visit, line)
    beside = ship_beside(visit)
    aid = visit.one_of("piece", beside.aids)
    drawing, is_current = _drawing(visit, beside.ships, aid, is_paused)
    kept.fleet, kept.names = visit.view["fleet"], {"beside": beside, "aid": aid, "paper": drawing.paper}
    html = rendered("texts/paper", visit, **kept.names, state="" if is_current else "drawing")
    return PaperBeside(html, drawing.problems)


def _follow_typing(visit: Visit, line: int) -> None:
    """Beside a fleet file is the ship whose lines are being typed in."""
    file = str(visit.folder.root / visit.view["file"])
    places = (each.data.place for each in visit.fleet.entries)
    above = [at for at, place in enumerate(places) if place.file == file and (place.line or 0) <= line]
    if above:
        visit.go(ship=above[-1], name=None)


def _drawing(visit: Visit, ships: list[Ship], aid: str, is_paused: bool) -> tuple[_Drawing, bool]:
    """The latest drawing, and whether it is that of the files as they are now."""
    if aid in ("sheets", "") and ships and draws_templates(visit) and printed_with(visit, "template"):
        kept, wanted = visit.session.kept(_Kept), (ships[0], visit.session.news)
        if is_paused and kept.drawn_for != wanted:
            kept.drawn_for, kept.by_template = wanted, _drawn(visit, ships[0])
        return kept.by_template, kept.drawn_for == wanted
    key = ("paper beside", visit.view.get("ship"), aid)
    paper = visit.opened.once(key, lambda: ship_paper(visit.opened, ships, aid)) if aid else None
    return _Drawing(paper), True


def _drawn(visit: Visit, ship: Ship) -> _Drawing:
    from aidgen.html.custom_sheets import custom_sheets

    try:
        job = visit.opened.job([ship], format="png", dpi=_DPI, copies=1, blank=0)
        job.fleet = replace(job.fleet, ships=[ship])
        with visit.session.kept(SpareProcess).borrowed() as process:
            files, notes = custom_sheets(job, process)
    except InputError as error:
        return _Drawing(ShipPaper([], [shown(each) for each in error.problems[:3]]), error.problems)
    pages = [_page(ship.name, content) for name, content in files[:_MOST_PAGES] if name.endswith(".png")]
    return _Drawing(ShipPaper(pages, [ShownProblem(note, "", "warning") for note in notes]))


def _page(name: str, png: bytes) -> ShownPiece:
    width, height = int.from_bytes(png[16:20]), int.from_bytes(png[20:24])  # From the PNG's header.
    return ShownPiece(name, data_url("image/png", png), width, height)
