"""One ship's sheet as the user's own HTML template draws it. That needs a process, and waits for a pause."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from aidgen.files.bitmaps import data_url
from aidgen.fleet.model import Ship
from aidgen.problems import InputError, Problem
from aidgen.studio.problem_words import ShownProblem, shown
from aidgen.studio.ships.paper import ShipPaper, ShownPiece
from aidgen.studio.visit import Visit

_DPI = 130
_MOST_PAGES = 4


class TemplatePaper(NamedTuple):
    """The pages, and the template's faults."""

    paper: ShipPaper
    problems: Sequence[Problem] = ()


@dataclass
class _Drawn:
    """The last drawing, which stays on the page until the next is ready."""

    of: object = None
    made: TemplatePaper = TemplatePaper(ShipPaper([]))


def template_paper(visit: Visit, ship: Ship, is_paused: bool) -> tuple[TemplatePaper, bool]:
    """The latest drawing, and whether it is that of the files as they are now."""
    drawn, wanted = visit.session.kept(_Drawn), (ship, visit.session.news)
    if is_paused and drawn.of != wanted:
        drawn.of, drawn.made = wanted, _drawn(visit, ship)
    return drawn.made, drawn.of == wanted


def _drawn(visit: Visit, ship: Ship) -> TemplatePaper:
    from aidgen.html.custom_sheets import custom_sheets
    from aidgen.html.process import ReusedProcess

    try:
        job = visit.opened.job([ship], format="png", dpi=_DPI, copies=1, blank=0)
        job.fleet = replace(job.fleet, ships=[ship])
        files, notes = custom_sheets(job, visit.session.kept(ReusedProcess))
    except InputError as error:
        return TemplatePaper(ShipPaper([], [shown(each) for each in error.problems[:3]]), error.problems)
    pages = [_page(ship.name, content) for name, content in files[:_MOST_PAGES] if name.endswith(".png")]
    return TemplatePaper(ShipPaper(pages, [ShownProblem(note, "", "warning") for note in notes]))


def _page(name: str, png: bytes) -> ShownPiece:
    return ShownPiece(name, data_url("image/png", png), int.from_bytes(png[16:20]), int.from_bytes(png[20:24]))
