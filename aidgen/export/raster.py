"""PNG, by rendering our own PDF, so that the two cannot differ."""

import io
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing

import pypdfium2 as pdfium
from PIL import Image

from aidgen import limits
from aidgen.drawing.items import Group
from aidgen.drawing.theme import Theme
from aidgen.export.pdf import to_pdf
from aidgen.paper.pages import Page
from aidgen.problems import COMMAND_LINE, refusal

AT_ONCE = 2


def page_sizes(pdf: bytes) -> list[tuple[float, float]]:
    """The width and height of each page, in points."""
    with closing(pdfium.PdfDocument(pdf)) as document:
        return [document.get_page_size(index) for index in range(len(document))]


def rendered(pdf: bytes, dpi: float, only: Sequence[int] | None = None) -> Iterator[Image.Image]:
    """Every page, or only those at these indices."""
    with closing(pdfium.PdfDocument(pdf)) as document:
        for index in range(len(document)) if only is None else only:
            with closing(document[index]) as page:
                picture = _picture_of(page, dpi)
            yield picture


def _picture_of(page: pdfium.PdfPage, dpi: float) -> Image.Image:
    width, height = (round(side * dpi / 72) for side in page.get_size())
    if width * height > 3 * limits.IMAGE_PIXELS:
        raise refusal(COMMAND_LINE, "too-large", f"a page would be {width} × {height} pixels", "lower --dpi")
    # pdfium rounds the size up, which can leave a line of white along two edges.
    with closing(page.render(scale=dpi / 72 * (1 - 1e-6), rev_byteorder=True)) as bitmap:
        # This copies only the pixels wanted. `crop` would too, but warns that a large page is an attack.
        return Image.frombytes("RGB", (width, height), bitmap.buffer, "raw", bitmap.mode, bitmap.stride)


def pictures_of(groups: Sequence[Group], theme: Theme, dpi: float) -> Iterator[Image.Image]:
    """A picture of each drawing, at its own size."""
    return rendered(to_pdf([Page(group) for group in groups], "", theme), dpi)


def to_png(picture: Image.Image, dpi: float) -> bytes:
    """The picture as a PNG file that states its resolution."""
    output = io.BytesIO()
    picture.save(output, "PNG", dpi=(dpi, dpi), compress_level=2)
    return output.getvalue()


def to_pngs(pictures: Iterable[Image.Image], dpi: float) -> Iterator[bytes]:
    """Compresses a few at once, since that is most of the work and Pillow frees the interpreter for it."""
    with ThreadPoolExecutor(AT_ONCE) as pool:
        try:
            pool.submit(int).result()
        except RuntimeError:  # No thread can start, as in a browser.
            yield from (to_png(picture, dpi) for picture in pictures)
            return
        waiting: deque[Future[bytes]] = deque()
        for picture in pictures:
            waiting.append(pool.submit(to_png, picture, dpi))
            if len(waiting) > AT_ONCE:
                yield waiting.popleft().result()
        yield from (each.result() for each in waiting)
