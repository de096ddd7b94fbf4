"""From a fleet's odds, through charts and pages, to odds.pdf."""

from os import PathLike
from pathlib import Path

from aidgen.aids.odds_report import report_pages
from aidgen.aids.piece import Job, Piece, drawing
from aidgen.api.building import write_for
from aidgen.drawing.items import Group, Placed
from aidgen.drawing.style import Style
from aidgen.drawing.theme import load_theme
from aidgen.export.pdf import to_pdf
from aidgen.files.writing import FolderChanges, loose_files
from aidgen.fleet.model import Fleet
from aidgen.odds.model import Odds
from aidgen.paper.documents import footer_for
from aidgen.paper.pages import Page
from aidgen.paper.plan import MARGIN
from aidgen.print_options import PrintOptions
from aidgen.rules.loading import Named

FILE = "odds.pdf"
INSET = 2 * MARGIN  # A page to read has wider margins than one to cut up.


def write_odds(odds: Odds, fleet: Fleet, folder: str | PathLike[str], **options: object) -> FolderChanges:
    """Writes odds.pdf. `options` are `paper` and `theme`, which win over the fleet file's `print:`."""
    settings = PrintOptions.of(fleet.print, options)
    style = Style(load_theme(fleet.rules.workspace, Named(settings.theme, settings.place("theme"))))
    with drawing("the odds report", fleet.rules.place("odds")):
        pages = _pages(odds, fleet, settings, style)
    pdf = to_pdf(pages, f"{fleet.title or odds.game}: odds", style.theme)
    return write_for(fleet, Path(folder), loose_files([(FILE, pdf)]), is_comparison=len(odds.rule_sets) > 1)


def _pages(odds: Odds, fleet: Fleet, settings: PrintOptions, style: Style) -> list[Page]:
    width, height = sorted(settings.paper)  # Always upright.
    inner, footer = width - 2 * INSET, footer_for(fleet, style)
    job = Job(fleet, settings, style, (inner, height - 2 * INSET - footer.height(inner)))
    bodies, pages = report_pages(odds, style, job.area), []
    for number, (body, titles) in enumerate(bodies, 1):
        foot = footer.drawn(inner, f"{number}/{len(bodies)}")
        items = [Placed(body, INSET, INSET), Placed(foot, INSET, height - INSET + 3 - foot.height)]
        page = job.checked(
            Piece(f"page {number} of {FILE}", Group(width, height, items)), settings.place("paper")
        )
        pages.append(Page(page.front, (), titles))
    return pages
