"""Setting a pack's templates on pages: as HTML for a browser, or with WeasyPrint."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from aidgen.aids.piece import Job
from aidgen.drawing.items import Group, Placed
from aidgen.export.pdf import LayeredPage
from aidgen.files.workspace import is_built_in
from aidgen.fleet.model import Fleet
from aidgen.html.context import NARROWEST_FOOTER, TemplateContext
from aidgen.html.document import for_browser
from aidgen.html.page_source import Html
from aidgen.html.render import PdfRenderer
from aidgen.html.templates import Templates
from aidgen.paper.documents import footer_for
from aidgen.paper.plan import MARGIN
from aidgen.problems import Place

SIDE, TOP = 14, 17  # Margins, in millimetres.
HEADING = 14  # What a page's heading takes, in type of the usual size.
MOST_RUN_ONS = 2  # Pages with no heading. A document with more is long by nature, and is not set twice.
CONTINUED = 9  # The templates give this bookmark level to a heading such as "Damage tracker, continued".
Given = Mapping[str, object]  # What a template is given, beside the names that every one has.


def fleet_file(fleet: Fleet) -> Place:
    """Where a fault lies that no template or rule has caused."""
    return Place(fleet.ships[0].data.place.file)


def _is_crowded(context: TemplateContext, given: Given) -> bool:
    """A card beside a briefing nearly always needs the tighter setting, and a browser gets no second try."""
    return bool(given.get("pieces") and context.job.fleet.scenario)


class PageSetter:
    """Runs the templates for pages of one size."""

    def __init__(self, job: Job, templates: Templates) -> None:
        self.job, self.templates = job, templates
        self.footer = footer_for(job.fleet, job.style)
        width, height = sorted(job.settings.paper)
        self.width = width - 2 * SIDE
        self.bottom = MARGIN + self.footer.height(self.width) + 5
        self.height = height - TOP - self.bottom
        self.area = self.width, self.height - HEADING * job.style.theme.sizes.type_scale
        """The room under a page's heading."""

    def for_browser(self, name: str, context: TemplateContext, given: Given, title: str) -> bytes:
        """A template's HTML, as a file that stands alone."""
        html = self._html(name, context, given, browser=True, tight=_is_crowded(context, given))
        return for_browser(html, context, title, self._place())

    def pages(
        self, name: str, context: TemplateContext, given: Given, renderer: PdfRenderer
    ) -> list[LayeredPage]:
        """Where a section runs on to another page, the document is set tighter if that saves a page."""

        def set_once(tight: bool) -> list[LayeredPage]:
            html = self._html(name, context, given, tight=tight)
            return renderer.pages(html, context, self._place(), self.templates.files.are_built_in)

        crowded = _is_crowded(context, given)
        pages = set_once(tight=crowded)
        run_ons = [page for page in pages if not any(level in (1, CONTINUED) for level, _ in page.bookmarks)]
        if not crowded and 0 < len(run_ons) <= MOST_RUN_ONS:
            pages = min(pages, set_once(tight=True), key=len)
        return [
            page._replace(bookmarks=[mark for mark in page.bookmarks if mark[0] != CONTINUED])
            for page in pages
        ]

    def numbered(self, pages: Sequence[LayeredPage], total: int) -> list[LayeredPage]:
        """The same pages with their footers, as the first of so many."""

        def with_footer(page: Group, number: int) -> Group:
            foot = self.footer.drawn(max(NARROWEST_FOOTER, page.width - 2 * SIDE), f"{number}/{total}")
            placed = Placed(foot, SIDE, page.height - MARGIN - foot.height)
            return Group(page.width, page.height, [*page.items, placed])

        return [
            page._replace(drawing=with_footer(page.drawing, number)) for number, page in enumerate(pages, 1)
        ]

    def _html(
        self, name: str, context: TemplateContext, given: Given, browser: bool = False, tight: bool = False
    ) -> Html:
        page = {"width": self.width, "height": self.height, "top": TOP, "side": SIDE, "bottom": self.bottom}
        ships = len(context.job.fleet.ships)
        self.templates.begin(
            {**context.names(), **given, "page": page | {"browser": browser, "tight": tight}}
        )
        return self.templates.standing_alone(self.templates.render(name, ships), ships)

    def _place(self) -> Place:
        """Where a fault in the latest document lies: in the user's template, or else in the fleet file."""
        place = self.templates.files.place_of()
        return fleet_file(self.job.fleet) if is_built_in(Path(place.file)) else place
