import json
import re

import pytest

from tests.conftest import ROOT
from tests.reading_back import crosses, squares, words

GAME = ROOT / "templates" / "games" / "full-thrust"
EXAMPLE = GAME / "example.yaml"


@pytest.fixture
def fleet_of(write):
    def fleet_of(**stats):
        ship = {"name": "Probe", "mass": 50, "hull": 15} | stats
        return write("probe.json", json.dumps({"game": "full-thrust", "ships": [ship]}))

    return fleet_of


@pytest.fixture
def sheet_of(printed, fleet_of):
    return lambda **stats: printed(fleet_of(**stats), only="sheets")("sheets").named("Probe")[0]


def shapes_in(area, box):
    return sum(
        box["x0"] < shape["x0"] < shape["x1"] < box["x1"]
        and box["top"] < shape["top"] < shape["bottom"] < box["bottom"]
        for shape in area.curves
        if shape["fill"]
    )


@pytest.mark.parametrize(
    ("stats", "stars"),
    [
        ({"mass": 50, "hull": 15}, {5: 1, 10: 1, 15: 1}),
        ({"mass": 90, "hull": 11}, {3: 1, 6: 1, 9: 1, 11: 2}),
        ({"mass": 90, "hull": 11, "civilian": True}, {6: 1, 11: 1}),
    ],
)
def test_crew_stars(sheet_of, stats, stars):
    sheet = sheet_of(**stats)
    found = {number: shapes_in(sheet, box) for number, box in enumerate(squares(sheet), 1)}
    assert {number: count for number, count in found.items() if count} == stars


def test_points_round_halves_up(sheet_of):
    # The drive's 2.5 mass is 3, so 50 + 2 × 15 + 2 × 3.
    assert "MASS 50 POINTS 86" in words(sheet_of(thrust=1))


def test_the_example_on_paper(printed, run):
    assert "0 warnings" in run("check", EXAMPLE).output
    pack = printed(EXAMPLE, blank=1)
    assert crosses(pack("tracks").named("Old Grudge")[0]) == 2 + 4 + 1
    assert "1 row ±0 50% 2 rows +1 67% 3 rows +2 83%" in pack("cards").text_of("End of row 3")
    assert "1 party 6 17% 2 parties 5+ 33% 3 parties 4+ 50%" in pack("cards").text_of("Damage control")


def test_variants_reach_sheets_and_cards(printed, fleet_of):
    pack = printed(fleet_of(), variants=["hardened-systems", "drilled-crews"])
    assert "6 6 5+" in pack("sheets").text and "3 parties 3+" in pack("sheets").text
    assert "Lost on 5+" in pack("cards").text_of("End of row 3")
    assert "1 party 5+ 33%" in pack("cards").text_of("Damage control")


@pytest.mark.parametrize("damage", [{"ftl": "lost"}, {"drive": "out"}, {"hull": 16}])
def test_damage_needs_a_box(run, fleet_of, damage):
    result = run("check", fleet_of(damage=damage))
    assert result.exit_code and "[out-of-range]" in result.output


def test_the_starter_changes_nothing(printed):
    assert "Δ" not in printed(GAME / "starter" / "fleet.yaml", only="sheets")("sheets").text


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_public_ship_has_one_sheet(printed, public, paper):
    sheets = printed(public / "ftlibship.json", only="sheets", paper=paper)("sheets")
    assert sum(len(page.spots) for page in sheets.document.pages) == 21


def test_firing_cards_and_markers_follow_what_the_fleet_carries(printed, fleet_of):
    weapons = "k-gun 3, pbl 2, heavy missile, mkp, gunboats ftl [2 beam]"
    pack = printed(fleet_of(weapons=weapons, systems="mine layer 3 spent 1", hull_rows=5))
    assert 'To 18" 4+ 50%' in pack("cards").text_of("K-guns")
    assert "Each hit does 4, of which armour takes 1" in pack("cards").text_of("Alien weapons")
    assert "Lost on 3+" in pack("cards").text_of("End of row 4")
    assert not re.search("Beam dice|Pulse torpedoes|End of row 5", pack("cards").text)
    markers = pack("tokens").text.casefold()
    assert [markers.count(word) for word in ("bolt 2", "missile", "boats 1", "mine")] == [1, 1, 1, 2]
