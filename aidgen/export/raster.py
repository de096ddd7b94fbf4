"""PNG, by rendering our own PDF, so that the two cannot differ."""

from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing

import pypdfium2 as pdfium
from PIL import Image
from pypdfium2.raw import FPDFBitmap_BGR

from aidgen import limits
from aidgen.drawing.items import Group
from aidgen.drawing.theme import Theme
from aidgen.export.pdf import to_pdf
from aidgen.export.png import PixelRows, png_file, row_length
from aidgen.paper.pages import Page
from aidgen.problems import COMMAND_LINE, refusal


def page_sizes(pdf: bytes) -> list[tuple[float, float]]:
    """The width and height of each page, in points."""
    with closing(pdfium.PdfDocument(pdf)) as document:
        return [document.get_page_size(index) for index in range(len(document))]


def rendered(pdf: bytes, dpi: float, only: Sequence[int] | None = None) -> Iterator[Image.Image]:
    """Every page, or only those at these indices."""
    for width, height, content in _pages_as_rows(pdf, dpi, only, in_use=1):
        yield Image.frombytes("RGB", (width, height), content, "raw", "RGB", row_length(width))


def _pages_as_rows(pdf: bytes, dpi: float, only: Sequence[int] | None, in_use: int) -> Iterator[PixelRows]:
    """Only the last `in_use` stay as they are, since new memory for a page takes as long as drawing it."""
    bitmaps: deque[pdfium.PdfBitmap] = deque()
    with closing(pdfium.PdfDocument(pdf)) as document:
        for index in range(len(document)) if only is None else only:
            with closing(document[index]) as page:
                bitmap = _drawn(page, dpi, bitmaps.popleft() if len(bitmaps) == in_use else None)
            bitmaps.append(bitmap)
            yield PixelRows(bitmap.width, bitmap.height, memoryview(bitmap.buffer))


def _drawn(page: pdfium.PdfPage, dpi: float, spare: pdfium.PdfBitmap | None) -> pdfium.PdfBitmap:
    width, height = (round(side * dpi / 72) for side in page.get_size())
    if width * height > 3 * limits.IMAGE_PIXELS:
        raise refusal(COMMAND_LINE, "too-large", f"a page would be {width} × {height} pixels", "lower --dpi")
    if spare is None or (spare.width, spare.height) != (width, height):
        spare = pdfium.PdfBitmap.new_native(width, height, FPDFBitmap_BGR, True, stride=row_length(width))
    # pdfium rounds the size up, which would leave a line of white along two edges of a bitmap of its own.
    return page.render(scale=dpi / 72 * (1 - 1e-6), rev_byteorder=True, bitmap_maker=lambda *_, **__: spare)


def pictures_of(groups: Sequence[Group], theme: Theme, dpi: float) -> Iterator[Image.Image]:
    """A picture of each drawing, at its own size."""
    return rendered(_pdf_of(groups, theme), dpi)


def pngs_of(groups: Sequence[Group], theme: Theme, dpi: float) -> Iterator[bytes]:
    """The same, as PNG files."""
    return page_pngs(_pdf_of(groups, theme), dpi)


def _pdf_of(groups: Sequence[Group], theme: Theme) -> bytes:
    return to_pdf([Page(group) for group in groups], "", theme)


def to_png(picture: Image.Image, dpi: float) -> bytes:
    """An RGB picture as a PNG file."""
    return png_file(PixelRows(*picture.size, picture.tobytes("raw", "RGB", row_length(picture.width))), dpi)


def page_pngs(pdf: bytes, dpi: float) -> Iterator[bytes]:
    """A PNG file of each page. One is compressed while the next is drawn."""
    pages = _pages_as_rows(pdf, dpi, None, in_use=2)
    with ThreadPoolExecutor(1) as pool:
        try:
            pool.submit(lambda: None)
        except RuntimeError:  # No thread can start.
            yield from (png_file(rows, dpi) for rows in pages)
            return
        waiting: deque[Future[bytes]] = deque()
        for rows in pages:
            waiting.append(pool.submit(png_file, rows, dpi))
            if len(waiting) > 1:
                yield waiting.popleft().result()
        yield from (each.result() for each in waiting)
