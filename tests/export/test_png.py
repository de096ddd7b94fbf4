import io
import random

import pypdfium2 as pdfium
import pytest
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

from aidgen.export.raster import page_pngs, to_png


def opened(png):
    Image.open(io.BytesIO(png)).verify()  # It reads the checksums.
    return Image.open(io.BytesIO(png))


@pytest.mark.parametrize("size", [(1, 1), (7, 3), (64, 65)])
def test_a_picture_is_read_back_as_it_was(size):
    picture = Image.frombytes("RGB", size, random.Random(1).randbytes(3 * size[0] * size[1]))
    read = opened(to_png(picture, 150))
    assert (read.size, read.tobytes(), round(read.info["dpi"][0])) == (size, picture.tobytes(), 150)


def test_each_page_has_its_own_pixels_whatever_the_pages_before_it():
    pdf = io.BytesIO()
    canvas = Canvas(pdf)
    for number, size in enumerate([(61, 40)] * 4 + [(40, 61), (61, 40), (62, 40)]):
        canvas.setPageSize(size)
        canvas.setFillColorRGB(1, number / 7, 0)
        canvas.rect(8 * number, -5, 30, 30, fill=True)
        canvas.showPage()
    canvas.save()
    wanted = [page.render(scale=1).to_pil().tobytes() for page in pdfium.PdfDocument(pdf.getvalue())]
    assert [opened(png).tobytes() for png in list(page_pngs(pdf.getvalue(), 72))] == wanted
