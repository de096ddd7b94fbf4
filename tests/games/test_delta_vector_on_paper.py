from collections import Counter

import pytest

from tests.reading_back import MM, boxes, crosses, words


@pytest.fixture
def ambush(printed, data):
    return printed(data / "delta-vector.yaml")


def test_a_variant_reaches_every_aid(printed, data):
    pack = printed(data / "delta-vector.yaml", variants=[data / "tough-hulls.yaml"])
    for aid in ("sheets", "tracks"):
        text = pack(aid).text_of("Resolute")
        assert "16+" in text and "8–15" in text and "Destroyed Δ" in text and "Δ Tough hulls" in text
        assert "12+" not in text
    assert "4 × Defence or more" in pack("cards").text_of("Salvo damage")
    assert "3 × Defence" not in pack("cards").text_of("Salvo damage")
    assert "4 × Defence or more" in pack("cards").text_of("House rules in force")
    assert all("Tough hulls" in words(area) for _, area in pack("cards").pieces)
    assert "Tough hulls" in pack("tokens").text_of("Light")


def test_core_rules_carry_no_mark(ambush):
    assert all("Δ" not in ambush(aid).text for aid in ("sheets", "tracks", "cards", "tokens"))


@pytest.mark.parametrize(
    ("variant", "shown"),
    [("linear-cost", "Defence cost 16 Δ"), ("tied-repairs", "Repair: 4d10, need 2 at 4+ Δ")],
)
def test_each_variant_is_marked_where_it_shows(printed, data, variant, shown):
    pack = printed(data / "delta-vector.yaml", variants=[variant], only="sheets")
    assert shown in pack("sheets").text_of("Resolute")


def test_all_that_the_file_says_is_on_the_sheet(ambush):
    (sheet,) = ambush("sheets").named("Long Winter")
    for fact in (
        "L1",
        "Battleship · Outer League · Seat 3",
        "Defence cost 49",
        "d12 Elite",
        'CQ RANGE 9"',
        'CQ range 5"',
        'Thrust 1"',
        "Kinetic 5 3",
        "Missiles 3 2",
        "Drones",
        "Still limping from the raid on Tycho Yard.",
    ):
        assert fact in words(sheet)
    assert len(boxes(sheet)) == 4 + 2 + 2 + 4 + 6
    assert min(boxes(sheet)) >= 4.5
    assert crosses(sheet) == 2


@pytest.mark.parametrize(
    ("ship", "light", "heavy"), [("Resolute", "−2", "−3"), ("Harrier 1", "−1", "−2"), ("Żmija", "±0", "−1")]
)
def test_size_is_folded_into_each_hull_level(ambush, ship, light, heavy):
    text = ambush("sheets").text_of(ship)
    assert f"Light Enemy range {light} Heavy critical hit Enemy range {heavy} Own rolls −1" in text


def test_repair_chances_run_down_to_nothing(ambush):
    assert "±0 65% −1 48% −2 31% −3 18% −4 8% −5 3% −6 <1% −7 0%" in ambush("sheets").text_of("Resolute")


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_four_sheets_to_a_page(printed, data, paper):
    sheets = printed(data / "delta-vector.yaml", paper=paper, only="sheets")("sheets")
    assert [len(page.spots) for page in sheets.document.pages] == [4, 1]


def test_twelve_weapons_take_half_a_page(printed, write):
    weapons = ", ".join(f"{{type: beam, dice: {n}, name: Battery {n}, ammo: 2}}" for n in range(1, 13))
    fleet = write(
        "f.yaml", f"game: delta-vector\nships: [{{name: Big, defence: 8, thrust: 1, weapons: [{weapons}]}}]"
    )
    (sheet,) = printed(fleet, only="sheets")("sheets").named("Big")
    assert sheet.width / MM > 190 and sheet.height / MM < 145
    assert all(f"Battery {n} (beam) {n} {(n + 1) // 2}" in words(sheet) for n in range(1, 13))


def test_a_strip_has_the_bands_and_the_damage(ambush):
    (strip,) = ambush("tracks").named("Long Winter")
    assert "Shaken 4–6 Light 7–13 Heavy 14–20 Destroyed 21+" in words(strip)
    assert (len(boxes(strip)), crosses(strip)) == (8, 2)


def test_the_deck_is_counted_from_the_fleet(ambush):
    counts = Counter(name for name, _ in ambush("cards").pieces)
    criticals = ("Weapons impaired 1", "Weapons silenced 2", "Slowed 1", "Without power 2")
    assert [counts.pop(name) for name in criticals] == [3] * 4
    assert len(counts) == 6 and set(counts.values()) == {4}


def test_the_second_systems_card_lists_all_its_effects(ambush):
    text = ambush("cards").text_of("Weapons silenced 2")
    assert all(line in text for line in ("Cannot shoot", "Half the CQ range", "Cannot react", "Own rolls −2"))


def test_sums_are_computed_from_the_track(ambush):
    sums = "Unhurt Light Heavy Light Heavy Crippled Heavy Crippled Destroyed Crippled Destroyed Destroyed"
    assert sums in ambush("cards").text_of("Damage adds up")


def test_chips_are_39_mm(ambush):
    counts = Counter(name for name, _ in ambush("tokens").pieces)
    expected = {"Light": 5, "Heavy": 5, "Crippled": 5, "Shaken": 10, "Systems 1": 3}
    assert {name: counts[name] for name in expected} == expected
    discs = [c for c in ambush("tokens").pdf.pages[0].curves if c["fill"] and c["width"] / MM > 35]
    assert [round(disc["width"] / MM, 1) for disc in discs] == [39.0] * 15


def test_pieces_stop_at_one_table_but_tags_do_not(printed, write):
    fleet = write("f.yaml", "game: delta-vector\nships: [{name: Swarm, defence: 1, thrust: 1, count: 30}]")
    names = [piece.name for piece in printed(fleet, only="tokens")("tokens").document.pieces]
    assert (names.count("Light"), names.count("Shaken")) == (24, 48)
    assert sum("Swarm" in name for name in names) == 30
