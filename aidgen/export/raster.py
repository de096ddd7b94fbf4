"""PNG, by rendering our own PDF, so that the two cannot differ."""

import io
from collections.abc import Iterator, Sequence

import pypdfium2 as pdfium
from PIL import Image

from aidgen import limits
from aidgen.drawing.items import Group
from aidgen.drawing.theme import Theme
from aidgen.export.pdf import to_pdf
from aidgen.paper.pages import Page
from aidgen.problems import COMMAND_LINE, refusal


def rendered(pdf: bytes, dpi: float) -> Iterator[Image.Image]:
    document = pdfium.PdfDocument(pdf)
    try:
        for page in document:
            width, height = (round(side * dpi / 72) for side in page.get_size())
            if width * height > 3 * limits.IMAGE_PIXELS:
                raise refusal(
                    COMMAND_LINE, "too-large", f"a page would be {width} × {height} pixels", "lower --dpi"
                )
            # pdfium rounds the size up, which can leave a line of white along two edges.
            yield (
                page.render(scale=dpi / 72 * (1 - 1e-6), rev_byteorder=True)
                .to_pil()
                .convert("RGB")
                .crop((0, 0, width, height))
            )
    finally:
        document.close()


def pictures_of(groups: Sequence[Group], theme: Theme, dpi: float) -> Iterator[Image.Image]:
    return rendered(to_pdf([Page(group) for group in groups], "", theme), dpi)


def to_png(picture: Image.Image, dpi: float) -> bytes:
    output = io.BytesIO()
    picture.save(output, "PNG", dpi=(dpi, dpi), compress_level=3)
    return output.getvalue()
