"""One good drawing of a fleet. Its pages and PDFs are exported only when the browser asks for them."""

import secrets
from collections.abc import Callable, Sequence
from functools import cache, partial
from threading import Lock
from typing import NamedTuple, Self, TypedDict

from aidgen.aids.piece import Job
from aidgen.aids.registry import AIDS
from aidgen.drawing.items import POINT
from aidgen.export.pdf import pdf_of
from aidgen.export.svg import to_svg
from aidgen.html.process import ReusedProcess
from aidgen.paper.documents import Document, document
from aidgen.problems import refusal

SCREEN_DPI = 170
_ONE_AT_A_TIME = Lock()  # Neither pdfium nor ReportLab's fonts may be used by two threads at once.


class Served(NamedTuple):
    """Something that the browser may ask for."""

    name: str
    content: Callable[[], bytes]
    download: bool = False


class Link(TypedDict):
    """A file or a page's picture, as the page is told of it."""

    name: str
    url: str


class PageLink(Link):
    """A page, with its size in millimetres and the names of what it holds."""

    size: Sequence[float]
    holds: Sequence[str]


class Section(TypedDict):
    """One aid's pages and downloads."""

    aid: str
    title: str
    stock: str
    pages: list[PageLink]
    files: list[Link]


class DrawnFleet:
    """A job's aids, which are drawn one at a time."""

    def __init__(self, job: Job, template_process: ReusedProcess) -> None:
        self.job, self.template_process, self.key = job, template_process, secrets.token_hex(4)
        self.aids = [aid for aid in AIDS if aid in job.settings.only]
        self.sections: dict[str, Section] = {}
        self.served: dict[str, Served] = {}
        self.notes: Sequence[str] = ()

    def draw(self, aid: str) -> None:
        """Adds the aid's section, if the game has that aid."""
        self.job.progress(0)
        if aid == "sheets" and self.job.settings.template:
            pages, files = self._from_template()
        else:
            pages, files = self._drawn(document(aid, self.job))
        if files:
            stock = "card stock" if AIDS[aid].card_stock else "plain paper"
            title = AIDS[aid].title
            self.sections[aid] = {"aid": aid, "title": title, "stock": stock, "pages": pages, "files": files}

    def finished(self) -> Self:
        """Itself, once every aid is drawn. Raises `InputError` if there is nothing to show."""
        if not self.sections:
            message = f"{self.job.fleet.rules.game.name} has no {' or '.join(self.aids)} to show"
            hint = "add `sheet`, `strip`, `cards` or `tokens` to it"
            raise refusal(self.job.fleet.rules.place(), "nothing-to-print", message, hint)
        return self

    def described(self, earlier: "DrawnFleet | None" = None) -> dict[str, object]:
        """What the page shows. An `earlier` drawing stands in for the aids that are yet to be drawn."""
        fleet, sections = self.job.fleet, (earlier.sections if earlier else {}) | self.sections
        return {
            "title": fleet.title or fleet.rules.game.name,
            "ships": len(fleet.ships),
            "rules": self.job.in_force,
            "paper": self.job.settings.paper_name,
            "notes": self.notes,
            "sections": [sections[aid] for aid in self.aids if aid in sections],
        }

    def _serve(self, name: str, content: Callable[[], bytes], download: bool = False) -> Link:
        url = f"/output/{self.key}/{name}"
        self.served[url] = Served(name, content, download)
        return {"name": name, "url": url}

    def _drawn(self, made: Document) -> tuple[list[PageLink], list[Link]]:
        pages = []
        for number, page in enumerate(made.pages, 1):
            link = self._serve(f"{made.aid}-{number}.svg", partial(to_svg, page.drawing, made.title))
            pages.append(
                PageLink(**link, size=(page.drawing.width, page.drawing.height), holds=page.bookmarks)
            )
        pdf = cache(partial(_pdf, made, self.job))
        return pages, [self._serve(f"{made.aid}.pdf", pdf, download=True)] if pages else []

    def _from_template(self) -> tuple[list[PageLink], list[Link]]:
        """Without Pango there is only HTML to download, and a note that says so."""
        from aidgen.export.raster import page_sizes
        from aidgen.html.custom_sheets import custom_sheets

        with _ONE_AT_A_TIME:
            files, self.notes = custom_sheets(self.job, self.template_process)
            pdf = dict(files).get("sheets.pdf", b"")
            sizes = list(page_sizes(pdf)) if pdf else []
        pages = []
        for index, size in enumerate(sizes):
            link = self._serve(f"sheets-{index + 1}.png", partial(_picture, pdf, index, max(size)))
            pages.append(PageLink(**link, size=[side * POINT for side in size], holds=()))
        return pages, [self._serve(name, partial(bytes, data), download=True) for name, data in files]


def _pdf(made: Document, job: Job) -> bytes:
    with _ONE_AT_A_TIME:
        return pdf_of(made, job)


def _picture(pdf: bytes, index: int, longest: float) -> bytes:
    from aidgen.export.raster import rendered, to_png

    dpi = min(SCREEN_DPI, 3000 * 72 / longest)  # A template may ask for a page of any size.
    with _ONE_AT_A_TIME:
        (picture,) = rendered(pdf, dpi, [index])
    return to_png(picture, dpi)
