import base64
import io
import re
from pathlib import Path

import pytest
import uharfbuzz as hb
from fontTools.ttLib import TTFont

import aidgen
from aidgen.drawing.fonts import face_for
from aidgen.drawing.items import POINT
from aidgen.drawing.style import Style
from aidgen.drawing.theme import load_theme
from aidgen.drawing.typeset import phrase
from aidgen.export.raster import rendered
from aidgen.export.svg import to_svg
from aidgen.files import machine
from aidgen.files.workspace import DiskWorkspace, MemoryWorkspace
from aidgen.html.fonts import font_styles
from aidgen.rules.loading import Named
from tests.drawing.making import SIDE, bar_font, collection, default_theme, seen, theme_of, web_font

ROLES = ("regular", "bold", "heavy")
ALL_ROLES = "fonts: {regular: f, bold: f, heavy: f}"
VARIABLE = bar_font(variable=True)
FAMILIES = {
    "variable": VARIABLE,
    "woff": web_font(VARIABLE, "woff"),
    "woff2": web_font(VARIABLE, "woff2"),
    "collection": collection(bar_font(100, 100), bar_font(800, 800), bar_font(400, 400), bar_font(600, 600)),
    "cff collection": collection(*(bar_font(weight, weight, cff=True) for weight in (800, 400, 600))),
}


def letter(theme, role):
    """An H that is 50 mm to the em."""
    return phrase("H", Style(theme).pen(50 / POINT, role))


def stem_in_pdf(theme, role):
    row = seen(letter(theme, role), "#FFFFFF").convert("L").crop((0, 30, SIDE, 31))
    return sum(level < 128 for level in row.tobytes()) * 20


def stems_in_css(css):
    fonts = [hb.Font(hb.Face(base64.b64decode(each))) for each in re.findall(r"font/ttf;base64,([^)]+)", css)]
    assert not any(font.face.has_var_data for font in fonts)
    return [
        font.get_glyph_extents(glyph).width for font in fonts if (glyph := font.get_nominal_glyph(ord("H")))
    ]


@pytest.mark.parametrize("kind", FAMILIES)
def test_each_role_has_its_weight_in_pdf_and_html(kind):
    theme = theme_of(ALL_ROLES, {"f": FAMILIES[kind]})
    assert [stem_in_pdf(theme, role) for role in ROLES] == pytest.approx([400, 600, 800], abs=21)
    assert stems_in_css(font_styles("H", theme)) == [400, 600, 800]


def test_each_role_has_its_weight_and_its_own_family_in_svg():
    theme = theme_of(ALL_ROLES, {"f": VARIABLE})
    pages = [to_svg(letter(theme, role), "").decode() for role in ROLES]
    assert [stems_in_css(page) for page in pages] == [[400], [600], [800]]
    assert len({re.search(r"font-family:'(.*?)'", page)[1] for page in pages}) == 3


def test_a_variable_spare_takes_the_weight_of_the_text():
    # The first face lacks the H, so that it comes from the spare.
    lacking = theme_of("fonts: {regular: f}", {"f": bar_font()}).faces["regular"].subset(" ")
    theme = theme_of("fonts: {heavy: f, spare: [g]}", {"f": lacking, "g": VARIABLE})
    assert stem_in_pdf(theme, "heavy") == pytest.approx(800, abs=21)


def test_letters_that_a_font_lacks_come_from_the_supplied_one():
    heavy = theme_of(ALL_ROLES, {"f": bar_font()}).faces["heavy"]
    assert face_for("Δ", heavy).name == "FiraSansCondensed-ExtraBold"


def test_another_workspaces_font_of_the_same_path_is_never_served():
    for stem in (200, 700, 200):
        theme = theme_of(ALL_ROLES, {"f": bar_font(stem)})
        assert stem_in_pdf(theme, "regular") == pytest.approx(stem, abs=21)
        assert stems_in_css(font_styles("H", theme)) == [stem] * 3


def test_a_font_that_is_saved_again_is_read_again(write):
    file = write("t.yaml", ALL_ROLES)
    for stem in (300, 900):
        Path("f").write_bytes(bar_font(stem))
        workspace = DiskWorkspace()
        assert stem_in_pdf(load_theme(workspace, Named(str(file))), "bold") == pytest.approx(stem, abs=21)
        assert file.with_name("f") in workspace.reads


def test_weasyprint_sets_each_theme_in_its_own_font():
    try:
        import weasyprint
    except OSError:
        pytest.skip("needs Pango")
    shared = weasyprint.text.fonts.FontConfiguration()  # As aidgen keeps one for the process.
    for data, stem in ((bar_font(300), 300), (VARIABLE, 800), (bar_font(500, cff=True), 500)):
        css = font_styles("H", theme_of(ALL_ROLES, {"f": data}))
        html = weasyprint.HTML(string=f'<style>{css}</style><p style="font:800 50mm var(--font)">H')
        pdf = io.BytesIO()
        html.write_pdf(pdf, font_config=shared, full_fonts=True)
        (page,) = rendered(pdf.getvalue(), 25.4 * 4)
        left, _, right, _ = page.convert("L").point(lambda level: 255 * (level < 128)).getbbox()
        assert (right - left) * 5 == pytest.approx(stem, abs=15)


@pytest.mark.parametrize("key", ["regular: %s", "spare: [%s]"])
@pytest.mark.parametrize("way", ["up", "absolute", "link"])
def test_a_font_outside_the_folder_is_refused(write, tmp_path, key, way):
    private = tmp_path / "private.ttf"
    private.write_bytes(bar_font())
    name = {"up": "../private.ttf", "absolute": private.as_posix(), "link": "link.ttf"}[way]
    file = write("club/t.yaml", "name: Club\nfonts: {%s}" % (key % f"'{name}'"))
    file.with_name("link.ttf").symlink_to(private)
    with pytest.raises(aidgen.InputError, match=r"t.yaml:2: .*outside-folder"):
        load_theme(DiskWorkspace(), Named(str(file)))


def test_an_italic_beside_the_font_is_used_unless_it_leads_outside(write, tmp_path):
    file = write("club/t.yaml", "fonts: {regular: A-Regular.ttf}")
    file.with_name("A-Regular.ttf").write_bytes(bar_font())
    (tmp_path / "private.ttf").write_bytes(bar_font(333))
    italic = file.with_name("A-Italic.ttf")
    italic.symlink_to(tmp_path / "private.ttf")
    assert 333 not in stems_in_css(font_styles("H", load_theme(DiskWorkspace(), Named(str(file)))))
    italic.unlink()
    italic.write_bytes(bar_font(333))
    assert 333 in stems_in_css(font_styles("H", load_theme(DiskWorkspace(), Named(str(file)))))


@pytest.mark.parametrize(
    ("upright", "italic"),
    [("A[wght].ttf", "A-Italic[wght].ttf"), ("A-VariableFont_wght.ttf", "A-Italic-VariableFont_wght.ttf")],
)
def test_a_variable_fonts_italic_is_found(upright, italic):
    theme = theme_of(f"fonts: {{regular: '{upright}'}}", {upright: bar_font(), italic: VARIABLE})
    assert stems_in_css(font_styles("H", theme))[-1] == 400


def test_a_font_with_no_name_prints():
    font = TTFont(io.BytesIO(bar_font(500)))
    font["name"].names.clear()
    font.save(nameless := io.BytesIO())
    assert stem_in_pdf(theme_of(ALL_ROLES, {"f": nameless.getvalue()}), "bold") == pytest.approx(500, abs=21)


def test_an_installed_font_may_be_named_and_only_the_disk_has_any(write, tmp_path, monkeypatch):
    installed = write("installed/Bars.ttf", "")
    installed.write_bytes(bar_font(640))
    monkeypatch.setattr(machine, "font_folders", lambda: [installed.parent])
    file = write("club/t.yaml", f"fonts: {{bold: '{installed.as_posix()}'}}")
    assert stem_in_pdf(load_theme(DiskWorkspace(), Named(str(file))), "bold") == pytest.approx(640, abs=21)
    with pytest.raises(aidgen.InputError, match="outside-folder"):
        load_theme(MemoryWorkspace({"club/t.yaml": file.read_text()}), Named("club/t.yaml"))


def test_a_built_in_theme_searches_only_its_workspaces_installed_fonts():
    if not face_for("星", default_theme().faces["regular"]):
        pytest.skip("needs a Chinese font")
    assert face_for("星", load_theme(MemoryWorkspace({}), Named("default")).faces["regular"]) is None


@pytest.mark.parametrize(
    "data", [b"", b"<html>", FAMILIES["woff2"][:90], FAMILIES["woff"][:200], VARIABLE[:40], VARIABLE[:-20]]
)
def test_a_damaged_font_is_refused(data):
    with pytest.raises(aidgen.InputError, match=r"t.yaml:1: error: f is not a font"):
        theme_of(ALL_ROLES, {"f": data})
