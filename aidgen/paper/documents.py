"""One aid of a checked fleet, as pieces on pages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from aidgen.aids.piece import Job, Piece, copied, drawing, rules_in_force
from aidgen.aids.registry import AIDS
from aidgen.drawing.style import Style, style_of
from aidgen.drawing.theme import load_theme
from aidgen.fleet.model import Fleet
from aidgen.paper.footer import Footer
from aidgen.paper.pages import Page, impose
from aidgen.paper.plan import MARGIN, upright_area
from aidgen.paper.printer import offset_for
from aidgen.print_options import PrintOptions
from aidgen.problems import Place, stop_on_errors
from aidgen.rules.loading import Named

TOKEN_BOOKMARKS = 8
Progress = Callable[[int], None]


@dataclass(frozen=True)
class Document:
    """One aid, laid out on pages."""

    aid: str
    title: str
    pieces: Sequence[Piece]
    pages: Sequence[Page]


def footer_for(fleet: Fleet, style: Style) -> Footer:
    """The footer that names this fleet and its rules."""
    return Footer(" · ".join(filter(None, (fleet.title, rules_in_force(fleet.rules)))), style)


def job_for(fleet: Fleet, settings: PrintOptions, progress: Progress | None = None) -> Job:
    """Loads the theme, and works out the room on a page. Raises `InputError` if the fleet has errors."""
    stop_on_errors(fleet.problems)
    style = style_of(load_theme(fleet.rules.workspace, Named(settings.theme, settings.place("theme"))))
    with drawing("the page's footer", Place(str((*fleet.files, fleet.rules.file)[0]))):
        area = upright_area(settings.paper, footer_for(fleet, style))
    return Job(fleet, settings, style, area, progress or (lambda done: None))


def document(aid: str, job: Job, chosen: Sequence[Piece] | None = None) -> Document:
    """Lays one aid's pieces, or only the chosen ones, on pages, and checks each page."""
    fleet, settings = job.fleet, job.settings
    pieces = copied(list(AIDS[aid].make(job)), settings) if chosen is None else list(chosen)
    if aid == "tokens":
        pieces.sort(key=lambda piece: (-piece.front.width, piece.shape != "square", piece.shape))
    with drawing("the page's footer", settings.place("paper")):
        offset = offset_for(fleet.rules.workspace, settings)
        pages = impose(pieces, settings, footer_for(fleet, job.style), offset) if pieces else []
    if aid == "tokens":  # A page of tags would otherwise have a hundred bookmarks.
        pages = [page._replace(bookmarks=page.bookmarks[:TOKEN_BOOKMARKS]) for page in pages]
    edge = MARGIN - max(map(abs, offset))
    for number, page in enumerate(pages, 1):
        within = edge, edge, page.drawing.width - edge, page.drawing.height - edge
        job.check(page.drawing, within, f"page {number} of the {aid}", settings.place("paper"))
    job.finish_checking()
    return Document(aid, f"{fleet.title or fleet.rules.game.name}: {AIDS[aid].title.lower()}", pieces, pages)
