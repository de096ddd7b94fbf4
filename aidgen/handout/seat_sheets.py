"""The ships' sheets that come with a seat's pack."""

from collections.abc import Sequence

from typing_extensions import override

from aidgen.aids.piece import Job, Piece
from aidgen.aids.sheets import sheets
from aidgen.drawing.items import Group
from aidgen.drawing.style import Style
from aidgen.export.pdf import LayeredPage, pdf_of
from aidgen.handout.enlarging import enlarged
from aidgen.html.custom_sheets import CustomSheets
from aidgen.html.render import PdfRenderer
from aidgen.html.template_tracks import TemplateTracks
from aidgen.html.templates import Templates
from aidgen.paper.documents import document
from aidgen.paper.footer import Footer
from aidgen.paper.pages import impose


class _FollowingFooter(Footer):
    """Numbers the pages of sheets that follow other pages."""

    def __init__(self, words: str, style: Style, pages_before: int) -> None:
        super().__init__(words, style)
        self.pages_before = pages_before

    @override
    def drawn(self, length: float, page: str) -> Group:
        numbers = (int(number) + self.pages_before for number in page.split("/"))
        return super().drawn(length, "/".join(map(str, numbers)))


class SeatSheets:
    """Makes each seat's sheets, from the user's `templates` if there are any. Crewmates share one drawing."""

    def __init__(self, footer: Footer, templates: Templates | None, tracks: TemplateTracks) -> None:
        self.footer, self.templates, self.tracks = footer, templates, tracks
        self._drawn: dict[tuple[str, ...], Sequence[Piece]] = {}

    def pages(self, job: Job, renderer: PdfRenderer, pages_before: int) -> list[LayeredPage]:
        """The pages at the back of a pack, with their bookmarks under one heading."""
        if self.templates:
            pages = list(CustomSheets(job, self.templates, self.tracks).pages(renderer))
        else:
            pages = self._drawn_pages(job, pages_before)
        marked = []
        for index, page in enumerate(pages):
            heading = [] if index else [(1, "Your ships")]
            marked.append(page._replace(bookmarks=heading + [(2, name) for _, name in page.bookmarks]))
        return marked

    def files(self, job: Job, stem: str) -> dict[str, bytes]:
        """The files that go beside a pack in HTML."""
        if self.templates:
            return dict(CustomSheets(job, self.templates, self.tracks).for_browser(stem))
        made = document("sheets", job, self._pieces(job))
        return {f"{stem}.pdf": pdf_of(made, job)} if made.pages else {}

    def _pieces(self, job: Job) -> Sequence[Piece]:
        tags = tuple(ship.tag for ship in job.ships)
        if tags not in self._drawn:
            self._drawn[tags] = list(sheets(job))
        return self._drawn[tags]

    def _drawn_pages(self, job: Job, pages_before: int) -> list[LayeredPage]:
        footer = _FollowingFooter(self.footer.words, job.style, pages_before)
        pieces = self._pieces(job)
        if not job.settings.sheet_size:  # A size that the user chose never changes.
            pieces = enlarged(pieces, job.settings.paper, footer)
        pages = impose(pieces, job.settings, footer) if pieces else []
        return [LayeredPage.of(page) for page in pages]
