import base64
import io
import re
import struct

import pypdf
import pytest
from PIL import Image, ImageCms

import aidgen
from aidgen.drawing.artwork import picture_within
from aidgen.drawing.items import Group, Placed
from aidgen.export.raster import rendered
from aidgen.files.pictures import in_grey
from tests.drawing.making import GROUND, half_clear, picture, printed_picture, saved, seen, svg

BLUE = (0, 0, 255)
HALF_CLEAR_SVG = svg('<rect width="5" height="10" fill="blue"/>')


def near(colour):
    return pytest.approx(colour, abs=6)


def blue_and_red():
    image = Image.new("RGB", (40, 40), "red")
    image.paste(BLUE, (0, 0, 20, 40))
    return image


@pytest.mark.parametrize(
    "content",
    [
        saved(half_clear()),
        saved(half_clear(), "gif"),
        saved(half_clear(), "webp", lossless=True),
        saved(half_clear(), "tiff"),
        saved(half_clear().quantize()),
        saved(blue_and_red(), transparency=(255, 0, 0)),
        saved(blue_and_red().resize((3000, 3000), Image.NEAREST), transparency=(255, 0, 0)),
        HALF_CLEAR_SVG,
    ],
    ids=["png", "gif", "webp", "tiff", "palette", "keyed", "large keyed", "svg"],
)
def test_the_ground_shows_through(content):
    page = printed_picture(content)
    assert (page.getpixel((20, 50)), page.getpixel((80, 50))) == (near(BLUE), near(GROUND))


@pytest.mark.parametrize(
    "content", [saved(Image.new("LA", (4, 4), (0, 128))), svg('<rect width="10" height="10" opacity=".5"/>')]
)
def test_partial_transparency_survives_in_a_form(content):
    drawn = picture_within(picture(content), 4, 4)
    often = Group(100, 100, [Placed(drawn, x, y) for x in range(0, 100, 5) for y in range(0, 100, 5)])
    assert seen(often).getpixel((52, 52)) == near((127, 104, 80))


def test_a_small_logo_has_no_pale_rim_on_a_dark_ground():
    page = seen(
        picture_within(picture(saved(half_clear().resize((8, 8), Image.NEAREST))), 100, 100), "#000000"
    )
    assert page.crop((30, 30, 70, 70)).getchannel("R").getextrema() == (0, 0)


def test_what_was_rubbed_out_does_not_travel():
    assert Image.open(io.BytesIO(picture(saved(half_clear())).data)).getpixel((30, 5)) == (255, 255, 255, 0)


@pytest.mark.parametrize(("kind", "mode"), [("png", "I;16"), ("tiff", "I;16"), ("tiff", "I;16B")])
def test_sixteen_bits_of_grey(kind, mode):
    deep = Image.frombytes(mode, (2, 2), b"\x40\x40" * 4)
    assert printed_picture(saved(deep, kind)).getpixel((50, 50)) == near((64, 64, 64))


def test_sixteen_bits_with_a_clear_level():
    deep = Image.frombytes("I;16", (40, 40), (b"\x40\x40" * 20 + b"\x41\x40" * 20) * 40)
    page = printed_picture(saved(deep, transparency=0x4041))
    assert (page.getpixel((20, 50)), page.getpixel((80, 50))) == (near((64, 64, 64)), near(GROUND))


def test_cmyk():
    cyan = saved(Image.new("CMYK", (8, 8), (255, 0, 0, 0)), "jpeg")
    assert printed_picture(cyan).getpixel((50, 50)) == near((0, 255, 255))


def swapped_profile():
    """sRGB with its red and its blue changed round."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return re.sub(b"rXYZ|bXYZ", lambda tag: b"bXYZ" if tag[0] == b"rXYZ" else b"rXYZ", profile)


@pytest.mark.parametrize(("kind", "mode"), [("png", "RGBA"), ("png", "P"), ("jpeg", "RGB"), ("webp", "RGB")])
def test_a_colour_profile_is_obeyed(kind, mode):
    red = Image.new("RGB", (8, 8), "red").convert(mode)
    assert printed_picture(saved(red, kind, icc_profile=swapped_profile())).getpixel((50, 50)) == near(BLUE)


def test_a_damaged_profile_is_ignored():
    red = saved(Image.new("RGB", (8, 8), "red"), icc_profile=struct.pack(">I", 200) + bytes(196))
    assert printed_picture(red).getpixel((50, 50)) == near((255, 0, 0))


def test_a_photograph_is_turned_upright_and_loses_its_metadata():
    tags = Image.Exif()
    tags.update({0x0112: 6, 0x010E: "at home"})
    found = picture(saved(Image.new("RGB", (40, 20)), "jpeg", exif=tags, comment="at home"))
    assert (found.width, found.height, found.media_type) == (20, 40, "image/jpeg")
    assert b"at home" not in found.data


@pytest.mark.parametrize(
    "content",
    [
        saved(half_clear()),
        HALF_CLEAR_SVG,
        svg('<rect width="5" height="10" fill="blue" filter="blur(0.1)"/>'),
    ],
    ids=["png", "paths", "drawn"],
)
def test_grey_keeps_transparency(content):
    page = seen(picture_within(in_grey(picture(content)), 100, 100))
    assert (page.getpixel((20, 50)), page.getpixel((80, 50))) == (near((29, 29, 29)), near(GROUND))


@pytest.fixture
def club(write, tmp_path):
    (tmp_path / "logo.png").write_bytes(saved(half_clear()))
    write("ship.svg", HALF_CLEAR_SVG)
    return write(
        "f.yaml", "game: delta-vector\nships: [{name: Kite, defence: 2, thrust: 3, image: ship.svg}]"
    )


def test_a_logo_on_a_cards_back_is_transparent_in_pdf_and_svg(club, write):
    theme = str(write("t.yaml", "logo: logo.png"))
    built = aidgen.build(aidgen.load(club), "out", theme=theme, only="cards", backs="fold", format="pdf,svg")
    (image, *_) = pypdf.PdfReader(built.folder / "cards.pdf").pages[0].images
    embedded = re.search(
        r"image/png;base64,([^\"]+)", min(built.folder.glob("cards*.svg")).read_text("utf-8")
    )
    for logo in (image.image, Image.open(io.BytesIO(base64.b64decode(embedded[1])))):
        assert (logo.getpixel((5, 5)), logo.getpixel((30, 5))[3]) == ((*BLUE, 255), 0)


@pytest.mark.parametrize(("base", "coloured"), [("default", True), ("ink-saver", False)])
def test_a_ships_picture_and_the_logo_have_colour_only_if_the_theme_has(club, write, base, coloured):
    theme = str(write("t.yaml", f"extends: {base}\nlogo: logo.png"))
    (file,) = aidgen.build(aidgen.load(club), "out", theme=theme, only="sheets").files
    (page,) = rendered(file.read_bytes(), 72)
    colours = {colour[:3] for _, colour in page.getcolors(10**6)}
    assert (BLUE in colours) == any(len(set(colour)) > 1 for colour in colours) == coloured
    assert coloured or (29, 29, 29) in colours
