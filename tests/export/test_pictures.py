import io
import re
from xml.etree import ElementTree

import pytest
import svgelements
from PIL import Image, ImageChops

import aidgen
from aidgen.drawing.items import DrawnPath, Group
from aidgen.drawing.shapes import rectangle
from aidgen.export.decks import deck_images
from aidgen.export.raster import rendered
from aidgen.export.svg import cut_outlines
from tests.drawing.making import default_theme
from tests.export.looking import chromium, outlines, unlike
from tests.paper.measuring import FRONT, cards, found, imposed, pages_of

SVG = "{http://www.w3.org/2000/svg}"


@pytest.fixture
def build(data):
    def build(file=data / "delta-vector.yaml", **options):
        return aidgen.build(aidgen.load(file), "out", **options)

    return build


def test_svg_looks_like_the_pdf_in_a_browser(build, data):
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 1200, "height": 1200}, device_scale_factor=2)
        for sample, theme in (("delta-vector", "default"), ("battlestations", "ink-saver")):
            built = build(data / f"{sample}.yaml", format="pdf,svg", theme=theme, bleed=True)
            for aid in ("sheets", "cards", "tokens"):
                page.goto(min(built.folder.resolve().glob(f"{aid}-*.svg")).as_uri())
                page.evaluate("document.fonts.ready")
                seen = Image.open(io.BytesIO(page.screenshot()))
                pdf = next(rendered((built.folder / f"{aid}.pdf").read_bytes(), 192))
                assert unlike(pdf, seen) < 0.002 < unlike(pdf, ImageChops.offset(seen, 4, 4)), (sample, aid)


def test_names_stay_text_in_svg(build, write):
    name = "<script>&\"'</text>"
    fleet = write(
        "f.yaml",
        f"game: delta-vector\ntitle: a]]></title>\nships:\n- name: {name}\n  defence: 2\n  thrust: 3",
    )
    (file,) = build(fleet, format="svg", only="sheets").files
    svg = ElementTree.parse(file).getroot()
    assert (svg.get("width"), svg.get("height")) == ("210mm", "297mm")
    assert name in [text.text for text in svg.iter(f"{SVG}text")]
    assert svg.find(f"{SVG}title").text.startswith("a]]></title>") and not list(svg.iter(f"{SVG}script"))


def test_png_pages_have_the_size_and_resolution_asked_for(build):
    picture = Image.open(build(format="png", only="tracks", paper="letter", dpi=100).files[0])
    assert picture.size == (850, 1100) and picture.info["dpi"] == pytest.approx((100, 100), abs=0.01)
    assert len(picture.getcolors(10**6)) > 100


def test_too_large_a_png_is_refused(build):
    with pytest.raises(aidgen.InputError, match="lower --dpi"):
        build(format="png", only="tracks", paper="a3", dpi=1200)


@pytest.mark.parametrize(
    "options",
    [{}, {"backs": "fold"}, {"backs": "long-edge"}, {"backs": "long-edge", "offset": "1,2"}],
    ids=str,
)
def test_cut_outlines_lie_on_the_printed_pieces_without_their_bleed(options):
    pieces = cards(8, bleed=3)
    cuts, page = outlines(cut_outlines(imposed(pieces, **options)[0])), pages_of(pieces, **options)[0]
    assert cuts and [cut.bbox() for cut in cuts] == [
        pytest.approx(b, abs=0.05) for b in found(page, FRONT).values()
    ]


def test_each_round_token_has_one_closed_outline_and_backs_have_none(build):
    built = build(format="cut", only="tokens", backs="long-edge", token_shape="round")
    (file,) = built.files
    cuts = outlines(file.read_bytes())
    assert len(cuts) == len(built.documents[0].pieces)
    assert all(isinstance(cut[-1], svgelements.Close) for cut in cuts)


def test_shop_files_have_an_eighth_of_an_inch_of_bleed(build):
    files = build(format="shop", only="cards").files
    assert {(picture.size, picture.mode) for picture in map(Image.open, files)} == {((825, 1125), "RGB")}
    fronts = [file for file in files if file.stem.endswith("-front")]
    assert all(file.with_name(file.name.replace("-front", "-back")) in files for file in fronts)
    deck = build(only="cards", backs="long-edge").documents[0].pieces
    assert sum(int(re.search(r"-x(\d+)-", file.name)[1]) for file in fronts) == len(deck)
    banner = Image.open(fronts[0])
    for corner in ((0, 0), (824, 0)):
        assert banner.getpixel(corner) == pytest.approx(banner.getpixel((45, 45)), abs=30)
    assert min(banner.getpixel((45, 45))) < 200


@pytest.mark.parametrize(("count", "sheets"), [(1, [1]), (12, [12]), (69, [69]), (70, [69, 1])])
def test_a_deck_image_keeps_its_last_slot_for_the_hidden_face(count, sheets):
    hidden = Group(63.5, 88.9, [DrawnPath(rectangle(0, 0, 63.5, 88.9), "#FF00FF")])
    files = dict(deck_images(cards(count), hidden, default_theme()))
    assert files.pop("tts/back.png")
    numbers = []
    for (name, data), expected in zip(files.items(), sheets, strict=True):
        across, down, held = map(int, re.search(r"(\d+)x(\d+)-(\d+)", name).groups())
        sheet = Image.open(io.BytesIO(data))
        assert held == expected and 2 <= across <= 10 and 2 <= down <= 7
        assert sheet.mode == "RGB" and max(sheet.size) <= 4096
        slots = list(sheet.resize((across, down), Image.NEAREST).tobytes())
        assert slots[-3:] == [255, 0, 255]
        numbers += slots[1::3][:held]
    assert numbers == list(range(count))


def test_a_build_writes_the_deck_and_its_back(build):
    deck, back = build(format="tts", only="cards").files
    assert deck.name.endswith(f"-{len(build(only='cards').documents[0].pieces)}-cards.png")
    assert Image.open(back).width / Image.open(back).height == pytest.approx(63.5 / 88.9, abs=0.005)
