"""`aidgen odds` in the terminal, as JSON and as charts."""

import json
from pathlib import Path

import pdfplumber
import pytest

from aidgen.aids.charts import chart_parts
from aidgen.drawing.items import DrawnPath as Drawn
from aidgen.drawing.items import leaves
from aidgen.drawing.style import Style
from aidgen.drawing.theme import load_theme
from aidgen.files import builtin
from aidgen.files.workspace import DiskWorkspace
from aidgen.odds.compare import compare
from aidgen.odds.document import tabulated
from aidgen.rules.loading import Named
from tests.rules.helpers import BS, DV, fleet


def pages(path):
    with pdfplumber.open(path) as pdf:
        return [" ".join(page.extract_text().split()) for page in pdf.pages]


def test_the_terminal_shows_core_beside_variant(run, data):
    shown = " ".join(run("odds", data / "battlestations.yaml", "--set", "skill=3").stdout.split())
    assert "Core rules Expanded Damage Control" in shown
    assert "(12/5) 2.4 (72/5) 14.4" in shown
    assert shown.count("Leaves out:") == 5
    assert not Path("output").exists()


def test_a_table_can_leave_out_the_fractions():
    odds = compare(fleet(DV, "defence: 2, thrust: 3"))
    repair = odds.topics[1]
    tables = (tabulated(odds, repair, repair.cases[0], fractions=each) for each in (True, False))
    assert [rows[0] for _, rows in tables] == [["±0", "(25/64)  39%"], ["±0", "39%"]]


def test_json_is_one_document_of_exact_fractions(run, data):
    result = run("odds", data / "delta-vector.yaml", "--json", "--set", "steps=2", "-o", "out")
    salvoes, repair = json.loads(result.stdout)["questions"]
    assert salvoes["settings"] == {"dice": 4, "range": 6, "steps": 2}
    assert salvoes["cases"][1]["ships"] == ["Harrier 1", "Harrier 2"]
    assert salvoes["cases"][1]["answers"][0]["lines"][1]["levels"]["destroyed"] == "2401/160000"
    assert repair["cases"][0]["answers"][0]["lines"][0] == {"label": "±0", "chance": "6517/10000"}


def test_a_game_alone_answers_what_needs_no_ship(run):
    assert "72/5" in run("odds", BS, "--variant", "expanded-damage").stdout
    assert "It needs a fleet file." in run("odds", DV).stdout


@pytest.mark.parametrize(
    ("setting", "status"), [("dice", 2), ("dice=many", 1), ("=3", 2), ("dise=3", 1), ("dice=999", 1)]
)
def test_a_bad_setting_writes_nothing(run, data, setting, status):
    result = run("odds", data / "delta-vector.yaml", "--set", setting, "-o", "out")
    assert (result.exit_code, result.stdout, Path("out").exists()) == (status, "", False)


@pytest.mark.parametrize("theme", builtin.themes())
@pytest.mark.parametrize("paper", ["letter", "a5"])
def test_the_pdf_holds_the_figures(run, data, theme, paper):
    assert (
        run("odds", data / "battlestations.yaml", "-o", "out", "--theme", theme, "--paper", paper).exit_code
        == 0
    )
    text = " ".join(pages("out/odds.pdf"))
    assert all(words in text for words in ("14.4", "2.4", "never", "Leaves out", "Expanded Damage Control"))


def test_a_long_chart_continues_on_further_pages(run):
    fleet(DV, "defence: 2, thrust: 3")
    run("odds", "fleet.yaml", "--set", "steps=90", "-o", "out")
    charted = [page for page in pages("out/odds.pdf") if "Unhurt" in page]
    assert len(charted) > 1
    assert " 90 " in charted[-1]


def test_bars_are_as_long_as_their_chances():
    odds, style = (
        compare(fleet(DV, "defence: 2, thrust: 3"), {"steps": 1}),
        Style(load_theme(DiskWorkspace(), Named("default"))),
    )
    (drawn,) = chart_parts(odds, odds.topics[0], odds.topics[0].cases[0], style, 100)
    fills = {item.fill: item.outline.bounds for item, _ in leaves(drawn) if isinstance(item, Drawn)}
    unhurt, light, heavy = (
        fills[colour][2] - fills[colour][0]
        for colour in map(style.theme.colour, ("grey", "yellow", "orange"))
    )
    assert (unhurt / heavy, light / heavy) == pytest.approx((5, 10))
    assert drawn.width <= 100
