"""What `damage` can say of ammunition and stores, and a ship's state written back as its `damage`."""

import json

import pytest

import aidgen
from aidgen.fleet.damage_names import main_track
from aidgen.fleet.damage_state import ShipTallies
from aidgen.fleet.writers.damage_words import damage_in_words
from aidgen.rules.box_address import TallyKey
from aidgen.rules.damage_taken import Damage

CARRIER = {
    "name": "Resolute",
    "defence": 6,
    "thrust": 2,
    "weapons": [{"type": "missiles", "dice": 2, "ammo": 4, "count": 2}, {"type": "beam", "dice": 2}],
    "stores": [{"name": "Fighters", "count": 8}, {"name": "9 pounder shells", "count": 3}],
}
CRUISER = {
    "name": "Lance",
    "mass": 120,
    "hull": 30,
    "thrust": 4,
    "ftl": True,
    "systems": ["fire control", {"type": "magazine", "capacity": 3, "spent": 1}, "hangar"],
    "weapons": ["salvo launcher", "fighters"],
}


def checked(damage, game="delta-vector", ship=CARRIER):
    text = json.dumps({"game": game, "ships": [ship | {"damage": damage}]})
    return aidgen.check("f.yaml", workspace=aidgen.MemoryWorkspace({"f.yaml": text}), allow_illegal=True)


def tallies_of(*given):
    result = checked(*given)
    assert result.ok, result.problems
    return ShipTallies(result.ships[0].scope)


def written(*given):
    tallies = tallies_of(*given)
    return tallies.as_damage(tallies.state)


@pytest.mark.parametrize(
    ("given", "tidy"),
    [
        ({"weapons": {2: {"Spent": 3}}}, {"weapons": {"2": {"spent": 3}}}),
        ({"stores": {1: {"spent": 3}}}, {"stores": {"Fighters": {"spent": 3}}}),
        ({"stores": {"fighters": {"spent": 8}}}, {"stores": {"Fighters": {"spent": 8}}}),
        ({"armament": {1: {"spent": 0}}}, {}),
        ("weapons 1 spent 3; 2 1 spent", {"weapons": {"1": {"spent": 3}, "2": {"spent": 1}}}),
        ("stores: 9 pounder shells spent 2", {"stores": {"9 pounder shells": {"spent": 2}}}),
        ("heavy", {"hull": "heavy"}),
        ("2", {"hull": "heavy"}),
        ("Heavy patched, slowed", {"hull": {"worst": "heavy", "patched": True}, "mobility": "slowed"}),
        ({"hull": {"boxes": [1, 3]}}, {"hull": {"boxes": [1, 3]}}),
    ],
)
def test_damage_is_written_back_in_players_words(given, tidy):
    assert written(given) == tidy
    assert written(tidy) == tidy
    assert written(damage_in_words(tidy, tallies_of({}).ship.rules)) == tidy


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ({"weapons": {1: {"spent": 5}}}, "what 'Missiles' has spent"),
        ({"weapons": {3: {"spent": 1}}}, "'Beam' has no boxes to spend"),
        ({"weapons": {1: 2}}, "the parts of weapons take no damage"),
        ({"weapons": {"Missiles": {"spent": 1}}}, "several parts are called 'Missiles'"),
        ({"stores": {"Fighter": {"spent": 1}}}, "unknown part 'Fighter'"),
        ({"stores": {1: {"spent": 1}, "Fighters": {"spent": 2}}}, "given twice"),
        ({"stores": {1: {"used": 1}}}, "unknown key 'used'"),
        ({"stores": 3}, "must be a set of keys"),
        ("heavy; hull light", "given twice"),
        ("dented", "cannot read the damage 'dented'"),
    ],
)
def test_damage_that_cannot_be_is_refused(given, said):
    (problem,) = checked(given).problems
    assert said in problem.message
    assert (problem.severity, problem.ship) == ("error", "Resolute")


def test_a_part_may_be_both_damaged_and_spent():
    tidy = {"systems": {"2": {"worst": "lost", "spent": 2}}, "weapons": {"2": {"spent": 4, "endurance": 1}}}
    for given in (tidy, "systems magazine lost spent 2; weapons fighter group 4 spent endurance 1"):
        assert written(given, "full-thrust", CRUISER) == tidy
    words = damage_in_words(tidy, tallies_of({}, "full-thrust", CRUISER).ship.rules)
    assert words == "systems 2 lost spent 2; weapons 2 spent 4 endurance 1"
    assert written(words, "full-thrust", CRUISER) == tidy
    assert tallies_of(tidy, "full-thrust", CRUISER).ship["systems"][1]["spent"] == 2


def test_what_a_part_lists_as_spent_stands_until_damage_says_otherwise():
    magazine, tallies = TallyKey("systems", (2,), "spent"), tallies_of({}, "full-thrust", CRUISER)
    assert tallies.state[magazine] == Damage(1)
    assert tallies.as_damage(tallies.state) == {}
    refilled = tallies.as_damage({})
    assert refilled == {"systems": {"2": {"spent": 0}}}
    assert tallies_of(refilled, "full-thrust", CRUISER).state[magazine] == Damage()
    assert written(refilled, "full-thrust", CRUISER) == refilled


def test_the_main_track_is_where_damage_ends():
    assert main_track(tallies_of({}, "full-thrust", CRUISER).ship.rules) == "hull"
    assert written("7", "full-thrust", CRUISER) == {"hull": 7}
