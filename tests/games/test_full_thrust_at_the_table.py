"""What a player needs from Full Thrust's paper, with and without house rules."""

import json

import pytest

import aidgen
from aidgen.drawing.items import Image, TextRun
from aidgen.odds.compare import compare
from tests.aids.sheet_reading import faces
from tests.drawing.making import plain_png
from tests.odds.test_full_thrust_attacks import attack, d6, k_gun, last_line, rows

NO_STARS = {"tracks": {"hull": {"marks": {"crew": None}}}}
SEVEN_LAYERS = "armour: 1, outer_armour: [1, 1, 1, 2, 2, 2]"


def fleet_of(*ships, game="full-thrust", variant=None):
    usual = {"mass": 120, "hull": 12} if game == "full-thrust" else {"defence": 3, "thrust": 3}
    fleet = {"game": game, "ships": [{"name": f"Probe {n}"} | usual | ship for n, ship in enumerate(ships)]}
    files = {
        "fleet.json": json.dumps(fleet | ({"variants": ["v.yaml"]} if variant else {})),
        "v.yaml": json.dumps({"variant": "Club", "game": game} | (variant or {})),
        "own.png": plain_png("red"),
    }
    return aidgen.load("fleet.json", workspace=aidgen.MemoryWorkspace(files))


def words(fleet, aid="sheets"):
    return " ".join(face.text for face in faces(fleet, aid))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_crowded_escorts_still_go_six_to_a_page(paper):
    escort = {"mass": 40, "hull": 8, "thrust": 4, "ftl": True, "armour": 1}
    aft_pack = {"type": "submunition", "left_arc": "AS"}
    tall = escort | {"outer_armour": [1], "systems": ["fire control"], "weapons": ["beam 1", aft_pack]}
    tall["systems"] += ["bay 1", "marines", "ecm", "sensors", "damage control"]
    wordy = escort | {"weapons": ["beam 1", "submunition", "scattergun", "point defence"]}
    fleet = fleet_of(tall, wordy)
    sixth = faces(fleet_of(escort), paper=paper, sheet_size="sixth")[0].group.height
    assert [face.group.height for face in faces(fleet, paper=paper)] == [sixth, sixth]


def test_every_armour_layer_has_a_row_and_damage_of_its_own():
    ship = {"mass": 200, "hull": 20, "armour": 8, "outer_armour": [7, 6, 5, 4, 3, 2]}
    (face,) = faces(fleet_of(ship | {"damage": {"layer_7": 2, "layer_6": 1}}))
    assert [row.count("o") for row in face.boxes if "o" in row][:6] == [2, 4, 5, 6, 7, 8]


def test_each_of_seven_layers_takes_a_point_of_a_k_gun():
    (topic,) = attack("k-gun 6", SEVEN_LAYERS)
    assert last_line(topic) == rows(k_gun(6, 3).map(lambda force: max(0, force - 7)))


def test_other_damage_passes_through_every_layer():
    (topic,) = attack("plasma bolt 3", SEVEN_LAYERS)
    assert last_line(topic) == rows((3 @ d6).map(lambda damage: max(0, damage - 10)))


def test_a_weapon_of_another_range_has_its_damage_and_no_invented_range():
    said = words(fleet_of({"weapons": ["long k-gun 3", "heavy missile"]}))
    assert "for 3 damage" in said and "Range in the rulebook: K-gun 3 (long range)" in said
    assert "AT EACH RANGE" not in said
    assert "Dice in the rulebook: Heavy missile (no repair)" in said


@pytest.mark.parametrize(
    ("loads", "said", "unsaid"),
    [
        (["standard"], '24" Salvo launcher d6', '36"'),
        (["extended range"], '36" Salvo launcher d6', '24"'),
        (["standard", "extended range"], 'Extended range is 36"', '36" Salvo launcher'),
        (["two-stage"], "Range in the rulebook: Magazine (two-stage)", '24"'),
    ],
)
def test_a_launcher_has_the_range_of_the_salvoes_aboard(loads, said, unsaid):
    magazines = [{"type": "magazine", "load": load} for load in loads]
    sheet = words(fleet_of({"weapons": ["salvo launcher"], "systems": magazines}))
    assert said in sheet and unsaid not in sheet


@pytest.mark.parametrize("aid", ["sheets", "cards", "tokens"])
def test_without_crew_stars_no_piece_speaks_of_parties(aid):
    ships = {}, {"mass": 30}
    assert "part" in words(fleet_of(*ships), aid).lower()
    said = words(fleet_of(*ships, variant=NO_STARS), aid).lower()
    assert not any(word in said for word in ("party", "parties", "repair"))


def test_hired_parties_outlast_the_stars():
    said = words(fleet_of({"systems": ["damage control"]}, variant=NO_STARS))
    assert "1 party" in said and "2 parties" not in said


def test_an_escorts_changed_points_are_marked():
    ships = {"mass": 30, "weapons": ["beam 1"]}, {"class": "Cruiser", "weapons": ["beam 1"]}
    escort, cruiser = faces(fleet_of(*ships, variant={"options": {"points_per_mass": 4}}))
    assert "58 points Δ" in escort.text
    assert "Cruiser Δ" not in cruiser.text


def test_the_roll_to_hit_follows_its_die():
    said = words(fleet_of({"weapons": ["pulse torpedo"]}, variant={"rolls": {"torpedo_shot": {"die": 8}}}))
    assert "2+ 3+ 4+ 5+ 6+" in said and "d8 to hit" in said


@pytest.mark.parametrize("once", [True, False])
def test_the_paper_and_the_odds_agree_on_what_fires_once(once):
    variant = {"parts": {"weapon": {"types": {"mkp": {"values": {"once": once}}}}}}
    ships = {"weapons": ["mkp"], "systems": ["fire control"]}, {}
    fleet = fleet_of(*ships, variant=None if once else variant)
    (topic,) = compare(fleet, {"steps": 2}, fleet.ships[0]).topics
    first, second = topic.cases[0].answers[-1].lines
    assert (first.values == second.values) is once
    assert ("One shot" in words(fleet)) is once
    assert ("It fires once" in words(fleet, "cards")) is once


@pytest.mark.parametrize(
    ("game", "ship", "times"),
    [("full-thrust", {}, 1), ("full-thrust", {"mass": 30}, 1), ("delta-vector", {}, 2)],
)
def test_a_ships_own_picture_stands_once_and_in_any_arcs(game, ship, times):
    (face,) = faces(fleet_of(ship | {"image": "own.png"}, game=game))
    assert len(face.of(Image)) == times


def test_a_changed_range_leaves_the_points_unmarked():
    fleet = fleet_of({"weapons": ["salvo rack", "k-gun 2"]}, variant={"data": {"salvo_reach": 18}})
    assert "AT EACH RANGE Δ" in words(fleet) and "POINTS Δ" not in words(fleet)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_delta_vectors_key_rules_are_not_small_print(paper):
    (face,) = faces(fleet_of({"weapons": ["beam 2", "kinetic 1"]}, game="delta-vector"), paper=paper)
    for rule in ("cross 2 boxes", "Remove the ship", "Cannot shoot", "a repair fills"):
        sizes = [run.size for run, _ in face.of(TextRun) if rule in run.text.replace("\xa0", " ")]
        assert sizes and min(sizes) > 7.5, rule


def test_only_the_weapon_that_a_house_rule_changed_is_marked():
    ships = {"weapons": ["point defence", "scattergun", "phaser 1"]}, {"weapons": ["scattergun", "phaser 1"]}
    fleet = fleet_of(*ships, variant={"data": {"point_defence_kills": {4: 0}}})
    changed, other = (face.text for face in faces(fleet))
    assert "rerolls. Δ" in changed and "One shot. Δ" not in changed
    assert "One shot. Δ" not in other and "Phaser 1 Δ" not in other
