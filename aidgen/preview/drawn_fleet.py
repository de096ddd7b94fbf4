"""One good drawing of a fleet. Its pages and PDFs are exported only when the browser asks for them."""

import secrets
from collections.abc import Callable, Sequence
from functools import cache, partial
from threading import Lock
from typing import Any, NamedTuple, Self

from aidgen.aids.piece import Job
from aidgen.aids.registry import AIDS
from aidgen.drawing.items import POINT
from aidgen.export.pdf import pdf_of
from aidgen.export.svg import to_svg
from aidgen.paper.documents import Document, document
from aidgen.problems import refusal

SCREEN_DPI = 170
_ONE_AT_A_TIME = Lock()  # Neither pdfium nor ReportLab's fonts may be used by two threads at once.


class Served(NamedTuple):
    name: str
    content: Callable[[], bytes]
    download: bool = False


class DrawnFleet:
    def __init__(self, job: Job) -> None:
        self.job, self.key = job, secrets.token_hex(4)
        self.aids = [aid for aid in AIDS if aid in job.settings.only]
        self.sections: dict[str, dict[str, Any]] = {}
        self.served: dict[str, Served] = {}
        self.notes: Sequence[str] = ()

    def draw(self, aid: str) -> None:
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
        if not self.sections:
            message = f"{self.job.fleet.rules.game.name} has no {' or '.join(self.aids)} to show"
            hint = "add `sheet`, `strip`, `cards` or `tokens` to it"
            raise refusal(self.job.fleet.rules.place(), "nothing-to-print", message, hint)
        return self

    def described(self, earlier: "DrawnFleet | None" = None) -> dict[str, Any]:
        """The `earlier` edition stands in for the aids that are yet to be drawn."""
        fleet, sections = self.job.fleet, (earlier.sections if earlier else {}) | self.sections
        return {
            "title": fleet.title or fleet.rules.game.name,
            "ships": len(fleet.ships),
            "rules": self.job.in_force,
            "paper": self.job.settings.paper_name,
            "notes": self.notes,
            "sections": [sections[aid] for aid in self.aids if aid in sections],
        }

    def _serve(self, name: str, content: Callable[[], bytes], download: bool = False) -> dict[str, Any]:
        url = f"/output/{self.key}/{name}"
        self.served[url] = Served(name, content, download)
        return {"name": name, "url": url}

    def _drawn(self, made: Document) -> tuple[list[Any], list[Any]]:
        pages = [
            self._serve(f"{made.aid}-{number}.svg", partial(to_svg, page.drawing, made.title))
            | {"size": (page.drawing.width, page.drawing.height), "holds": page.bookmarks}
            for number, page in enumerate(made.pages, 1)
        ]
        pdf = cache(partial(_pdf, made, self.job))
        return pages, [self._serve(f"{made.aid}.pdf", pdf, download=True)] if pages else []

    def _from_template(self) -> tuple[list[Any], list[Any]]:
        """Without Pango there is only HTML to download, and a note that says so."""
        from aidgen.export.raster import page_sizes
        from aidgen.html.custom_sheets import custom_sheets

        with _ONE_AT_A_TIME:
            files, self.notes = custom_sheets(self.job)
            found = [
                (pdf, *page)
                for name, pdf in files
                if name.endswith(".pdf")
                for page in enumerate(page_sizes(pdf))
            ]
        pages = [
            self._serve(f"sheets-{number}.png", partial(_picture, pdf, index, max(size)))
            | {"size": [side * POINT for side in size], "holds": ()}
            for number, (pdf, index, size) in enumerate(found, 1)
        ]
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
