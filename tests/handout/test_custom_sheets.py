import re
from pathlib import Path

import pdfplumber
import pytest
from PIL import Image

from aidgen.files import builtin
from tests.handout import pdfs
from tests.reading_back import MM

MANUAL = (Path(__file__).parents[2] / "docs/custom-sheets.md").read_text(encoding="utf-8")
EXAMPLE = builtin.games()["delta-vector"] / "example.yaml"
SHEETS = Path("out/sheets.pdf")


def example(kind):
    return re.findall(rf"```{kind}\n(.*?)```", MANUAL, re.DOTALL)[-1]


def test_the_manuals_index_card(write, printed):
    Image.new("RGB", (40, 40), "navy").save("crest.png")
    sheets = printed(EXAMPLE, variants=[write("card.yaml", example("yaml"))], only="sheets")("sheets")
    assert len(sheets.pieces) == 8
    (card,) = sheets.named("Candlemas")
    assert (card.width / MM, card.height / MM, len(card.images)) == pytest.approx((127, 76.2, 1))
    assert all(words in sheets.text_of("Candlemas") for words in ("Wavering", "Third Squadron"))


def test_the_manuals_template(pango, sheet):
    assert sheet(example("html"), "--copies", "2").exit_code == 0
    ash, birch, *again = pdfs.pages(SHEETS)
    assert again == [ash, birch]
    assert all(words in ash for words in ("<i>Ash</i>", "Veteran crew (d10)", "8–11", "50 mm"))
    assert "8–11" not in birch
    assert pdfplumber.open(SHEETS).pages[0].width / MM == pytest.approx(105, abs=0.01)


def test_the_shipped_template_gives_a_page_a_ship(pango, run):
    run("handout", "--copy-templates", "mine")
    run("build", EXAMPLE, "--only", "sheets", "--template", "mine/my-sheet.html.j2", "-o", "out")
    assert len(pdfs.pages(SHEETS)) == len(pdfs.bookmarks(SHEETS)) == 8


def test_a_loop_puts_the_ships_on_one_page(pango, sheet):
    sheet("{% for ship in ships %}<p>{{ ship.name }} {{ ship.tables.salvo.rows.heavy.range }}{% endfor %}")
    assert pdfs.pages(SHEETS) == ["<i>Ash</i> & Co 8–11 Birch 4–5"]


def test_a_block_lands_where_the_css_puts_it(pango, sheet):
    place = "position:absolute;left:20mm;top:30mm;transform-origin:0 0;transform:scale(2)"
    sheet(f"<style>@page{{margin:0}}</style><div style='{place}'>{{{{ ship.block('hull', 80) }}}}</div>")
    rule = max(pdfplumber.open(SHEETS).pages[0].lines, key=lambda line: line["width"])
    assert (rule["x0"] / MM, rule["x1"] / MM) == pytest.approx((20, 180), abs=0.1)


def test_a_block_off_the_page_is_refused(pango, sheet):
    assert sheet("{{ ship.block('hull', 400) }}").exit_code == 1


@pytest.mark.parametrize("source", ["{{ ship.name }}", "{{ ship.notices }}"])
def test_an_illegal_ship_says_so_once(pango, write, run, source):
    fleet = write("f.yaml", "game: battlestations\nships: [{name: Ash, layout: HE LS HY SC}]")
    run(
        "build",
        fleet,
        "--allow-illegal",
        "--only",
        "sheets",
        "--template",
        write("t.j2", source),
        "-o",
        "out",
    )
    assert pdfs.text(SHEETS).count("no engine module") == 1


def test_a_template_draws_the_sheets_in_a_seats_pack(pango, write, run):
    fleet = write(
        "f.yaml", "game: delta-vector\nprint: {template: t.j2}\nships: [{name: Ash, defence: 1, thrust: 1}]"
    )
    write("t.j2", "My own {{ ship.name }}")
    run("handout", fleet, "-o", "out")
    assert pdfs.pages(Path("out/pack-players.pdf"))[-1] == "My own Ash"


@pytest.mark.parametrize(
    "line, words",
    [
        ("{{ ship.defense }}", "did you mean 'defence'"),
        ("{{ titel }}", "did you mean 'title'"),
        ("{{ ship.block('hul', 90) }}", "did you mean 'hull'"),
        ("{{ ship.block('hull', -1) }}", "is not a size"),
        ("{{ ship.badge }}", "needs a size"),
        ("{% if %}", "bad-template"),
        ("{{ 1 / 0 }}", "division by zero"),
        ("{% include 'none.j2' %}", "missing-file"),
        ("<img src='none.png'>", "missing-file"),
    ],
)
def test_a_fault_is_located(no_pango, sheet, line, words):
    result = sheet(f"<p>\n{line}\n</p>")
    assert result.exit_code == 1 and "sheet.html.j2:2: error" in result.stderr and words in result.stderr


def test_without_pango_the_sheets_stand_alone(no_pango, sheet, write):
    write("own/css/look.css", "@import 'more.css'; body > p { background: url(dot.png) }")
    write("own/css/more.css", "p { color: teal }")
    Image.new("RGB", (4, 4)).save("own/css/dot.png")
    result = sheet("<link rel=stylesheet href='css/look.css'><p>{{ ship.name }}{{ ship.block('hull', 90) }}")
    html = Path("out/sheets.html").read_text(encoding="utf-8")
    assert "install Pango" in result.stderr and "NOISE" not in result.output
    assert all(words in html for words in ("teal", 'url("data:image/png', "&lt;i&gt;Ash", "Birch", "<svg"))
