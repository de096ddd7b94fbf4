import json
from collections import Counter

import pytest

import aidgen
from tests.conftest import ROOT
from tests.reading_back import MM, boxes, crosses, words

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


def squares(area):
    """The outlined squares, in reading order."""
    found = [r for r in area.rects if r["stroke"] and abs(r["width"] - r["height"]) < 0.05]
    return sorted(found, key=lambda r: (round(r["top"]), r["x0"]))


def shapes_in(area, box):
    return sum(
        box["x0"] < shape["x0"] < shape["x1"] < box["x1"]
        and box["top"] < shape["top"] < shape["bottom"] < box["bottom"]
        for shape in area.curves
        if shape["fill"]
    )


@pytest.mark.parametrize(
    ("stats", "rows", "labels"),
    [
        ({"hull": 15}, [4, 4, 4, 3], "Systems lost on 6 Systems lost on 5+ Systems lost on 4+ Destroyed"),
        ({"mass": 10, "hull": 2}, [1, 1], "system Systems lost on 6 Destroyed"),
        ({"hull": 9, "armour": 4}, [4, 3, 2, 2, 2], "Systems lost on 4+ Destroyed"),
    ],
)
def test_rows_and_their_thresholds(sheet_of, stats, rows, labels):
    sheet = sheet_of(**stats)
    assert list(Counter(round(box["top"]) for box in squares(sheet)).values()) == rows
    assert labels in words(sheet)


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


def test_a_crowded_last_box_gives_its_count(sheet_of):
    assert "Destroyed 5" in words(sheet_of(mass=300, hull=31))


@pytest.mark.parametrize(("thrust", "count"), [(5, 2), (1, 1), (0, 0)])
def test_the_drives_failures(sheet_of, thrust, count):
    sheet = sheet_of(thrust=thrust)
    assert len(boxes(sheet)) == 15 + count
    assert ("Half thrust thrust 2" in words(sheet)) == (count == 2)
    assert ("Drive out" in words(sheet)) == (count > 0)


def test_points_round_halves_up(sheet_of):
    # The drive's 2.5 mass is 3, so 50 + 2 × 15 + 2 × 3.
    assert "MASS 50 POINTS 86" in words(sheet_of(thrust=1))


def test_a_weapon_fills_its_own_arcs(sheet_of):
    sheet = sheet_of(weapons=[{"type": "beam", "class": 3, "arcs": 2, "left_arc": "FS"}])
    box = squares(sheet)[-1]
    arcs = [c for c in sheet.curves if c["stroke"] and c["x0"] > box["x1"] and c["width"] < 5 * MM]
    arcs = [c for c in arcs if box["top"] - 1 < c["top"] < box["bottom"]]
    middle = (min(c["x0"] for c in arcs) + max(c["x1"] for c in arcs)) / 2
    assert [c["fill"] for c in arcs] == [False, True, True, False, False, False]
    assert all(c["x0"] > middle for c in arcs if c["fill"])


def test_the_example_on_paper(printed, run):
    assert "0 warnings" in run("check", EXAMPLE).output
    pack = printed(EXAMPLE, blank=1)
    (sheet,) = pack("sheets").named("Old Grudge")
    for fact in ("POINTS 146", "Salvo launcher magazine 1", "SALVOES Magazine 1", "FTL drive"):
        assert fact in words(sheet)
    assert len(boxes(sheet)) == 2 + 13 + 3 + 5 + 2 + 3
    assert crosses(sheet) == 2 + 4 + 1 + 1
    assert crosses(pack("tracks").named("Old Grudge")[0]) == 2 + 4 + 1
    assert "Group 2 hangar 2" in pack("sheets").text_of("Assessor")
    assert "Cargo bay capacity 48" in pack("sheets").text_of("Patient Margin")
    assert len(pack("sheets").document.pages[0].spots) > 2
    (blank,) = pack("sheets").named("Blank")
    assert len(boxes(blank)) == 30 + 120 + 3 + 20 + 20 + 24 and not crosses(blank)
    assert "1 row ±0 50% 2 rows +1 67% 3 rows +2 83%" in pack("cards").text_of("End of row 3")
    assert "1 party 6 17% 2 parties 5+ 33% 3 parties 4+ 50%" in pack("cards").text_of("Damage control")


def test_variants_reach_sheets_and_cards(printed, fleet_of):
    pack = printed(fleet_of(), variants=["hardened-systems", "drilled-crews"])
    assert "lost on 4+" not in pack("sheets").text and "3 parties 3+" in pack("sheets").text
    assert "Lost on 5+" in pack("cards").text_of("End of row 3")
    assert "1 party 5+ 33%" in pack("cards").text_of("Damage control")


FAILING = {
    "mass-range": {"mass": 301, "hull": 40},
    "hull-strength": {"hull": 4},
    "overweight": {"armour": 36},
    "beam-arcs": {"weapons": [{"type": "beam", "class": 2, "arcs": 4}]},
    "launcher-magazine": {"weapons": ["salvo launcher"]},
    "fighter-hangar": {"weapons": ["fighters"]},
    "shared-hangar": {"systems": "2 hangars", "weapons": "fighters hangar 2 x2"},
    "stated-points": {"points": 79},
}


@pytest.mark.parametrize("code", FAILING)
def test_each_check_has_a_ship_that_fails_it(run, fleet_of, code):
    output = run("check", fleet_of(**FAILING[code])).output
    assert [each for each in FAILING if f"[{each}]" in output] == [code]


def test_no_check_goes_untested(fleet_of):
    assert set(aidgen.load(fleet_of()).rules.game.checks) == set(FAILING)


@pytest.mark.parametrize("damage", [{"ftl": "lost"}, {"drive": "out"}, {"hull": 16}])
def test_damage_needs_a_box(run, fleet_of, damage):
    result = run("check", fleet_of(damage=damage))
    assert result.exit_code and "[out-of-range]" in result.output


def test_the_starter_changes_nothing(printed):
    assert "Δ" not in printed(GAME / "starter" / "fleet.yaml", only="sheets")("sheets").text


@pytest.mark.parametrize(
    ("theme", "paper", "card_size"), [("ink-saver", "letter", "mini"), ("large-print", "a5", "bridge")]
)
def test_other_settings_lose_nothing(printed, theme, paper, card_size):
    pack = printed(EXAMPLE, theme=theme, paper=paper, card_size=card_size, blank=1)
    assert sum(len(boxes(sheet)) for sheet in pack("sheets").named("Old Grudge")) == 28


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_public_ship_has_one_sheet(printed, public, paper):
    sheets = printed(public / "ftlibship.json", only="sheets", paper=paper)("sheets")
    assert sum(len(page.spots) for page in sheets.document.pages) == 21
