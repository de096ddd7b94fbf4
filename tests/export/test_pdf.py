import io
import math
import shutil
import subprocess

import pypdf
import pytest
from PIL import Image, ImageChops

import aidgen
from aidgen.export.raster import rendered
from aidgen.files.sizes import PAPERS
from tests.export.looking import unlike
from tests.paper.measuring import Box

AIDS = ["sheets", "tracks", "cards", "tokens"]


def program(name):
    return shutil.which(name) or pytest.skip(f"needs {name}")


@pytest.fixture(scope="module")
def built(data, tmp_path_factory):
    fleet = aidgen.load(data / "delta-vector.yaml", variants=["tough-hulls"])
    options = {"backs": "long-edge", "offset": "0,0", "bleed": True, "fillable": True}
    return aidgen.build(fleet, tmp_path_factory.mktemp("built"), **options)


@pytest.mark.parametrize("aid", AIDS)
def test_qpdf_finds_no_fault(built, aid):
    result = subprocess.run([program("qpdf"), "--check", built.folder / f"{aid}.pdf"], capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")


@pytest.mark.parametrize("aid", AIDS)
def test_pdfium_and_poppler_draw_the_same(built, aid):
    file = built.folder / f"{aid}.pdf"
    command = [program("pdftoppm"), "-r", "100", "-l", "1", file]
    poppler = subprocess.run(command, capture_output=True, check=True)
    ours, theirs = next(rendered(file.read_bytes(), 100)), Image.open(io.BytesIO(poppler.stdout))
    assert unlike(ours, theirs) < 0.002 < unlike(ours, ImageChops.offset(theirs, 4, 4))
    assert poppler.stderr == b""


@pytest.mark.parametrize("aid", AIDS)
def test_every_font_is_embedded(built, aid):
    result = subprocess.run(
        [program("pdffonts"), built.folder / f"{aid}.pdf"], capture_output=True, text=True
    )
    assert {line.split()[-5] for line in result.stdout.splitlines()[2:]} == {"yes"}


@pytest.mark.parametrize("aid", AIDS)
def test_a_pdf_has_a_title_and_bookmarks_and_asks_not_to_be_scaled(built, aid):
    pdf = pypdf.PdfReader(built.folder / f"{aid}.pdf")
    assert pdf.metadata.title.startswith("Ambush at Kepler Gate: ")
    assert pdf.viewer_preferences["/PrintScaling"] == "/None"
    assert pdf.outline
    for mark in pdf.outline:
        text = pdf.pages[pdf.get_destination_page_number(mark)].extract_text()
        assert mark.title.split()[0].lower() in text.lower()
    assert all("Tough hulls" in page.extract_text() for page in pdf.pages)


def test_every_format_is_the_same_bytes_each_time(data):
    options = {"format": "pdf,svg,png,cut", "dpi": 36, "only": "tracks,tokens", "fillable": True}
    one, two = (aidgen.build(aidgen.load(data / "delta-vector.yaml"), name, **options) for name in "12")
    assert [file.read_bytes() for file in one.files] == [file.read_bytes() for file in two.files] != []


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(
    "options", [{}, {"backs": "short-edge", "bleed": True, "token_shape": "hex"}, {"backs": "fold"}], ids=str
)
def test_no_ink_is_in_the_margin_and_no_page_is_blank(data, paper, options):
    only = "cards,tokens" if options else AIDS
    built = aidgen.build(aidgen.load(data / "delta-vector.yaml"), "out", paper=paper, only=only, **options)
    dots = 4  # To the millimetre. A line on the margin itself may darken one more.
    for file in built.files:
        for page in rendered(file.read_bytes(), 25.4 * dots, [0, len(pypdf.PdfReader(file).pages) - 1]):
            left, top, right, bottom = ImageChops.invert(page.convert("L")).getbbox()
            assert min(left, top, page.width - right, page.height - bottom) >= 6.35 * dots - 1.5
            assert min(right - left, bottom - top) > 15 * dots


def test_fillable_boxes_lie_on_the_printed_ones(printed, data):
    built = printed(data / "delta-vector.yaml", fillable=True)
    for aid in ("sheets", "tracks"):
        page = built(aid).pdf.pages[0]
        drawn = [Box.of(each) for each in (*page.rects, *page.curves) if each["stroke"]]
        assert len(page.annots) > 20
        for field in page.annots:
            assert field["data"]["FT"].name == "Btn" and field["data"]["V"].name in ("Off", "Yes")
            assert any(math.dist(Box.of(field), box) < 0.25 for box in drawn)
        names = [field["title"] for each in built(aid).pdf.pages for field in each.annots]
        assert len(set(names)) == len(names)
    assert not built("cards").pdf.annots
    assert not printed(data / "delta-vector.yaml", only="sheets")("sheets").pdf.annots
