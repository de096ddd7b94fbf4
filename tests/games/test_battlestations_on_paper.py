from collections import Counter

import pytest

import aidgen
from tests.reading_back import boxes, crosses, words

SCOUT = """
    game: battlestations
    ships:
      - name: Wren
        crew: 4
        layout: |
          CA HE CB
          SC LS HY
          EN EN EN
"""


@pytest.mark.parametrize(("variants", "each"), [([], 2), (["expanded-damage"], 5)])
def test_a_box_for_each_counter_and_each_hull_point(printed, write, variants, each):
    pack = printed(write("f.yaml", SCOUT), variants=variants, only="sheets,tracks")
    for aid in ("sheets", "tracks"):
        (piece,) = pack(aid).named("Wren")
        assert len(boxes(piece)) == 9 * each + 24 * 5
        assert min(boxes(piece)) >= 4.5
    assert ("IN DRY DOCK" in pack("sheets").text) == bool(variants)


def test_the_tables_follow_the_variant(printed, data):
    text = printed(data / "battlestations.yaml", only="sheets")("sheets").text_of("Patient Heron")
    assert "1d6 – 2d6 add 1 counter 2d6 add 2 counters Δ 2d6 add 3 counters Δ" in text
    for fact in (
        "1 Broken 11+",
        "2 Slagged 14+",
        "3 Breached Δ 14+",
        "4 Destroyed Δ dry dock",
        "7+ 58% holds",
    ):
        assert fact in text
    assert text.count("upgraded") == 1


def test_a_campaign_ship_shows_what_it_has_lost(printed, data):
    (sheet,) = printed(data / "campaign.yaml", only="sheets")("sheets").named("Patient Heron")
    for fact in (
        "SIZE 6 MODULES 11",
        "Cannon Eliminated",
        "Awaiting a requisition: cannon at 7,5.",
        "The port cannon was shot away at Vesper.",
    ):
        assert fact in words(sheet)
    assert crosses(sheet) == 17 + 4 + 1


@pytest.mark.parametrize(
    ("variants", "expected"),
    [
        ([], {"Broken 1": 6, "Slagged 2": 3, "Used": 6}),
        (
            ["expanded-damage"],
            {"Broken 1": 6, "Slagged 2": 3, "Breached Δ 3": 3, "Destroyed Δ 4": 3, "Eliminated Δ 5": 3}
            | {"Used": 6, "Spacewalker": 6},
        ),
    ],
)
def test_tokens_are_counted_from_the_rules(printed, write, variants, expected):
    tokens = printed(write("f.yaml", SCOUT), variants=variants, only="tokens")("tokens")
    assert Counter(name for name, _ in tokens.pieces) == expected | {"Wren S1": 1}


def test_the_repair_card_gives_the_chances(printed, data):
    assert " 3 42% 8% " in printed(data / "campaign.yaml", only="cards")("cards").text_of("Repair")


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("variants", [[], ["expanded-damage"]])
def test_every_public_ship_fits_one_page(public, tmp_path, paper, variants):
    fleet = aidgen.load(public / "ship-creator.xml", variants=variants)
    (sheets,) = aidgen.build(fleet, tmp_path, paper=paper, only="sheets").documents
    assert len(fleet.ships) == len(sheets.pages) == 53


def test_an_illegal_ship_says_what_it_breaks(printed, write):
    fleet = write("f.yaml", SCOUT.replace("CA HE CB", "CA CB CB").replace("crew: 4", "waive: [connected]"))
    text = printed(fleet, allow_illegal=True, only="sheets")("sheets").text
    assert "Illegal: it has no helm module (required-module)" in text
    assert "May break: connected" in text


def test_only_a_ship_that_has_lost_a_module_awaits_a_requisition(printed, write):
    sheets = printed(write("f.yaml", SCOUT), variants=["expanded-damage"], only="sheets", blank=1)("sheets")
    assert len(sheets.pieces) == 2
    assert "Awaiting" not in sheets.text
