import re
from pathlib import Path

import pytest
from PIL import ImageChops, ImageStat

import aidgen
from aidgen.drawing.icons import built_in_icons
from aidgen.export.raster import rendered
from aidgen.files import builtin
from tests.drawing.making import default_theme, plain_png, svg, theme_of
from tests.pieces import example_fleet
from tests.reading_back import words

SHIP = "game: delta-vector\nships: [{name: Kite, defence: 2, thrust: 3}]\n"


def rasters(file):
    return rendered(Path(file).read_bytes(), 144)


def ink(file):
    """Cyan, magenta and yellow coverage, summed over the pages."""
    return sum(255 - mean for page in rasters(file) for mean in ImageStat.Stat(page).mean)


@pytest.mark.parametrize("game", builtin.games())
def test_ink_saver_has_no_colour_and_under_half_the_ink(game):
    fleet = example_fleet(game)
    saver = aidgen.build(fleet, "saver", theme="ink-saver", only="sheets,tracks,cards,tokens")
    aidgen.build(fleet, "usual", only="tokens")
    for page in (page for file in saver.files for page in rasters(file)):
        red, green, blue = page.split()
        assert not any(ImageChops.difference(red, other).getbbox() for other in (green, blue))
    assert ink("saver/tokens.pdf") < ink("usual/tokens.pdf") / 2


def test_large_print_is_12_point_in_the_pdf(printed, data):
    pack = printed(data / "campaign.yaml", theme="large-print")
    for aid in ("sheets", "tracks", "cards"):
        upright = [char["size"] for page in pack(aid).pdf.pages for char in page.chars if char["upright"]]
        assert min(upright) > 11.99


def test_a_users_theme_sets_colours_fonts_a_logo_and_icons(printed, write, tmp_path):
    (tmp_path / "logo.png").write_bytes(plain_png("teal"))
    write("club.svg", svg('<path d="M0 0h10L5 10Z" fill="#123456"/>'))
    theme = """
        name: Club
        colours: {yellow: "#ABCDEF"}
        fonts: {heavy: FiraSansCondensed-BlackItalic.ttf}
        logo: logo.png
        icons: {beam: club.svg}
    """
    write("club.yaml", theme)
    fleet = write(
        "f.yaml", SHIP.replace("3}", "3, weapons: [{type: beam, dice: 1}]}") + "print: {theme: club.yaml}"
    )
    (page,) = printed(fleet, only="sheets")("sheets").pdf.pages
    fills = {
        bytes(round(n * 255) for n in shape["non_stroking_color"]).hex()
        for shape in page.rects + page.curves
        if shape["fill"]
    }
    assert {"abcdef", "123456"} <= fills and "f0e442" not in fills
    assert any("BlackItalic" in char["fontname"] for char in page.chars)
    assert len(page.images) == 1


@pytest.mark.parametrize(
    ("theme", "report"),
    [
        ("colors: {}", r"t.yaml:2: error: unknown key 'colors'.*\n.*'colours'"),
        ("colours: {ink: black}", r"t.yaml:2: error: ink: 'black' is not a colour"),
        ("sides: [blu]", r"t.yaml:2: error: unknown colour 'blu'"),
        ("fonts: {bold: gone.ttf}", r"t.yaml:2: error: cannot find .*gone.ttf"),
        ("fonts: {bold: t.yaml}", r"t.yaml:2: error: t.yaml is not a font"),
        ("icons: {beam: words.svg}", r"t.yaml:2: error: words.svg has <text>"),
        ("icons: {beam: t.yaml}", r"t.yaml:2: error: t.yaml is not a picture"),
        ("logo: ../logo.png", r"t.yaml:2: error: '../logo.png' lies outside"),
        ("extends: t.yaml", r"t.yaml extends itself"),
        ("sizes: {least_rules: 5}", r"t.yaml:2: error: least_rules"),
        ('colours: {muted: "#EEEEEE"}', r"t.yaml:2: error: muted: #EEEEEE is too faint .*text-too-faint"),
        ('colours: {ink: "#BBB"}', r"t.yaml:2: error: ink: #BBBBBB is too faint .*\n.*1.9 to 1"),
        ('colours: {ink: "#929292"}', r"t.yaml:2: error: ink: #929292 is too faint to read on `tint`"),
        ('colours: {tint: "#777"}', r"t.yaml:2: error: tint: #777777 is too dark for text in `muted`"),
    ],
)
def test_a_bad_theme_is_reported_and_prints_nothing(run, write, theme, report):
    write("words.svg", svg("<text>no</text>"))
    result = run(
        "build", write("f.yaml", SHIP), "--theme", write("t.yaml", f"name: Mine\n{theme}"), "-o", "out"
    )
    assert result.exit_code == 1 and re.search(report, result.stderr), result.stderr
    assert not list(Path().glob("out/*"))


def test_a_themes_faults_are_listed_together_each_on_its_line():
    lines = [
        "colours:",
        '  ink: "#EEE"',
        "  purple: violet",
        "sides:",
        "  - purple",
        "  - blu",
        "patterns: {gren: dots}",
        "sizes: {box: 1}",
        "fonts:",
        "  bold: gone.ttf",
        "  spare: [t.yaml]",
        "logo: gone.png",
        "icons:",
        "  beam: t.yaml",
        "colors: {}",
    ]
    with pytest.raises(aidgen.InputError) as refused:
        theme_of("\n".join(lines))
    assert [problem.place.line for problem in refused.value.problems] == [2, 3, 6, 7, 8, 10, 11, 12, 14, 15]


def test_a_faint_colour_is_blamed_on_the_theme_that_gives_it():
    with pytest.raises(aidgen.InputError, match=r"^base.yaml:2: error: ink"):
        theme_of("extends: base.yaml", {"base.yaml": 'name: Base\ncolours: {ink: "#EEE"}'})


@pytest.mark.parametrize("game", builtin.games())
def test_any_colours_that_a_theme_is_allowed_can_be_read(game, write):
    theme = write("t.yaml", 'colours: {ink: "#808080", muted: "#888888", rule: "#FFF", blue: "#FFFFEE"}')
    fleet = example_fleet(game)
    assert aidgen.build(fleet, "out", theme=str(theme), backs="fold").files


def test_every_icon_draws():
    theme = default_theme()
    assert len(built_in_icons()) > 40
    assert all(theme.icon(name, theme.ink).items for name in built_in_icons())


def test_a_ships_name_is_never_markup(printed, write):
    name = "**Star** [[burst]] {{ 1 }} (a\\b)"
    ((_, sheet),) = printed(write("f.yaml", SHIP.replace("Kite", f"'{name}'")), only="sheets")(
        "sheets"
    ).pieces
    assert name in words(sheet)


def test_a_missing_character_stops_the_build(run, write):
    result = run("build", write("f.yaml", SHIP.replace("Kite", "Kite \U0010fff0")))
    assert result.exit_code == 1
    assert re.search(r"f.yaml:2: error: .*U\+10FFF0.*\n  hint: install a font", result.stderr)
