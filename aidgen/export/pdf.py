"""PDF, through ReportLab: fonts embedded, bookmarked, never scaled, and the same bytes on every run."""

import io
from collections.abc import Sequence

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from aidgen.aids.piece import Job
from aidgen.aids.registry import AIDS
from aidgen.drawing.theme import Theme
from aidgen.export.pdf_fonts import embedded_font
from aidgen.export.streams import Streams
from aidgen.export.tick_boxes import TickBoxes
from aidgen.paper.documents import Document
from aidgen.paper.pages import Page

rl_config.useA85 = 0


def to_pdf(pages: Sequence[Page], title: str, theme: Theme, fillable: bool = False) -> bytes:
    """The pages as one PDF. With `fillable`, their boxes can be ticked in a viewer."""
    output = io.BytesIO()
    # Without an initial font of our own, ReportLab lists Helvetica, which it does not embed.
    first = embedded_font(theme.faces["regular"]).fontName
    canvas = Canvas(output, invariant=True, pageCompression=1, initialFontName=first, lang="en")
    canvas.setTitle(title)
    canvas.setCreator("aidgen")
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("DisplayDocTitle", "true")
    streams = Streams(canvas, [page.drawing for page in pages], theme)
    boxes = TickBoxes(streams) if fillable else None
    for number, page in enumerate(pages, 1):
        for index, name in enumerate(page.bookmarks):
            # ReportLab keeps one title for each key, so every bookmark needs a key of its own.
            key = f"{number}-{index}"
            canvas.bookmarkPage(key)
            canvas.addOutlineEntry(name, key)
        if boxes:
            boxes.add(page.drawing, number)
        streams.finish_page(page.drawing)
    canvas.save()
    return output.getvalue()


def pdf_of(made: Document, job: Job) -> bytes:
    """One aid's PDF. Only what lies on the table as paper can be ticked."""
    fillable = job.settings.fillable and not AIDS[made.aid].card_stock
    return to_pdf(made.pages, made.title, job.style.theme, fillable)
