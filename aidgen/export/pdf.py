"""PDF, through ReportLab: fonts embedded, bookmarked, never scaled, and the same bytes on every run."""

import io
from collections.abc import Sequence
from typing import Any

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from aidgen.drawing.items import POINT, Field, Group, leaves
from aidgen.drawing.theme import Theme
from aidgen.export.streams import Streams, font_of
from aidgen.paper.pages import Page

rl_config.useA85 = 0


def to_pdf(pages: Sequence[Page], title: str, theme: Theme, fillable: bool = False) -> bytes:
    output = io.BytesIO()
    # Without an initial font of our own, ReportLab lists Helvetica, which it does not embed.
    first = font_of(theme.faces["regular"], theme).fontName
    canvas = Canvas(output, invariant=True, pageCompression=1, initialFontName=first, lang="en")
    canvas.setTitle(title)
    canvas.setCreator("aidgen")
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("DisplayDocTitle", "true")
    streams = Streams(canvas, [page.drawing for page in pages], theme)
    for number, page in enumerate(pages, 1):
        for index, name in enumerate(page.bookmarks):
            # ReportLab keeps one title for each key, so every bookmark needs a key of its own.
            canvas.bookmarkPage(key := f"{number}-{index}")
            canvas.addOutlineEntry(name, key)
        if fillable:
            _tick_boxes(canvas, page.drawing, number)
        streams.finish_page(page.drawing)
    canvas.save()
    return output.getvalue()


def _tick_boxes(canvas: Any, drawing: Group, page: int) -> None:
    """Forms cannot hold annotations, so these are laid over the page."""
    fields = ((item, at) for item, at in leaves(drawing) if isinstance(item, Field))
    for number, (field, at) in enumerate(fields, 1):
        left, _, _, bottom = at.bounds((field.x, field.y, field.x + field.side, field.y + field.side))
        canvas.acroForm.checkbox(
            name=f"box-{page}-{number}",
            x=left / POINT,
            y=(drawing.height - bottom) / POINT,
            size=round(field.side / POINT, 2),
            buttonStyle="cross",
            borderWidth=0,
            fillColor=None,
            borderColor=None,
            fieldFlags="",
        )
