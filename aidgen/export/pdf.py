"""PDF, through ReportLab: fonts embedded, bookmarked, never scaled, and the same bytes on every run."""

import io
from collections.abc import Sequence
from typing import NamedTuple, Self

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from aidgen.aids.piece import Job
from aidgen.aids.registry import AIDS
from aidgen.drawing.items import Group
from aidgen.drawing.theme import Theme
from aidgen.export.bookmarks import add_bookmarks
from aidgen.export.pdf_fonts import embedded_font
from aidgen.export.streams import Streams
from aidgen.export.underlay import Underlay
from aidgen.paper.documents import Document
from aidgen.paper.pages import Page

rl_config.useA85 = 0


class LayeredPage(NamedTuple):
    """A page of our own drawing, which may lie over one that another program has set."""

    drawing: Group
    under: Underlay | None = None
    bookmarks: Sequence[tuple[int, str]] = ()  # Each with its level, from 1.

    @classmethod
    def of(cls, page: Page) -> Self:
        """One with nothing under it."""
        return cls(page.drawing, None, [(1, name) for name in page.bookmarks])


def to_pdf(
    pages: Sequence[Page], title: str, theme: Theme, fillable: bool = False, ships_only: bool = False
) -> bytes:
    """The pages as one PDF. With `fillable`, their boxes can be ticked in a viewer: all, or `ships_only`."""
    return layered_pdf([LayeredPage.of(page) for page in pages], title, theme, fillable, ships_only)


def layered_pdf(
    pages: Sequence[LayeredPage], title: str, theme: Theme, fillable: bool = False, ships_only: bool = False
) -> bytes:
    """The same for pages in layers."""
    output = io.BytesIO()
    # Without an initial font of our own, ReportLab lists Helvetica, which it does not embed.
    first = embedded_font(theme.faces["regular"]).fontName
    version = (1, 7) if any(page.under for page in pages) else None
    canvas = Canvas(
        output, invariant=True, pageCompression=1, initialFontName=first, lang="en", pdfVersion=version
    )
    canvas.setTitle(title)
    canvas.setCreator("aidgen")
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("DisplayDocTitle", "true")
    drawings = [page.drawing for page in pages]
    if fillable:
        from aidgen.export.tick_boxes import FillableStreams

        streams: Streams = FillableStreams(canvas, drawings, theme, ships_only)
    else:
        streams = Streams(canvas, drawings, theme)
    for page in pages:
        streams.finish_page(page.drawing, page.under)
    add_bookmarks(streams, [page.bookmarks for page in pages])
    canvas.save()
    return output.getvalue()


def pdf_of(made: Document, job: Job) -> bytes:
    """One aid's PDF. On card, only the boxes that are a ship's own can be ticked."""
    on_card = AIDS[made.aid].card_stock
    return to_pdf(made.pages, made.title, job.style.theme, job.settings.fillable, ships_only=on_card)
