"""The pages of the PDF that a user's own template has made."""

from collections.abc import Sequence
from contextlib import closing
from functools import cached_property

import pypdfium2 as pdfium
from typing_extensions import override

from aidgen.drawing.items import POINT
from aidgen.export.raster import page_sizes, rendered, to_png
from aidgen.files.bitmaps import data_url
from aidgen.fleet.model import Ship
from aidgen.studio.printing.aid_pages import AidPages, Held

SCREEN_DPI = 170
MOST_PIXELS_A_SIDE = 3000  # A template may ask for a page of any size.
_WHOLE_PAGE = (0.0, 0.0, 1.0, 1.0)


class TemplatePages(AidPages):
    """They are shown as bitmaps, so that nothing of the template runs in the browser."""

    def __init__(self, pdf: bytes, ships: Sequence[Ship]) -> None:
        self.pdf, self.names = pdf, {f"{ship.tag} {ship.name}": ship.name for ship in ships}
        self.sizes = [(width * POINT, height * POINT) for width, height in page_sizes(pdf)]

    @override
    def picture(self, index: int) -> str:
        dpi = min(SCREEN_DPI, MOST_PIXELS_A_SIDE * 25.4 / max(self.sizes[index]))
        (bitmap,) = rendered(self.pdf, dpi, [index])
        return data_url("image/png", to_png(bitmap, dpi))

    @override
    def held(self, index: int) -> list[Held]:
        title, text = self._titles_and_texts[index]
        return [Held(self.names.get(title, title), title, f"{title}\n{text}", _WHOLE_PAGE)]

    @cached_property
    def _titles_and_texts(self) -> list[tuple[str, str]]:
        """A template of all the ships need make no bookmark, so a page is also found by its words."""
        with closing(pdfium.PdfDocument(self.pdf)) as document:
            marks = [(mark.get_dest(), mark.get_title()) for mark in document.get_toc()]
            titles = {place.get_index(): title for place, title in reversed(marks) if place}
            texts = (page.get_textpage().get_text_bounded() for page in document)
            return [(titles.get(index, ""), text) for index, text in enumerate(texts)]
