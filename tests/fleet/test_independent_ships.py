"""One ship, file or rule set never changes another, nor hides its problems."""

from dataclasses import FrozenInstanceError

import pytest

import aidgen

GAME = """
name: Barges
stats:
  cloaked: {type: switch}
  decoys: {type: number, default: cloaked}
  gear: {type: list, of: gear, track: wear}
  deck: {type: grid, of: gear, lanes: [1, 3], optional: true}
parts:
  gear:
    fields:
      make: {type: choice, default: old, choices: {old: {name: %s}}}
    words: {evasion: "{{ ship.decoys }}"}
    types: {ram: {name: Ram}}
tracks:
  wear: {levels: {worn: {}}}
checks:
  few: {over: fleet, require: len(ships) < 3, message: too many}
"""


def check(files, *names, **options):
    return aidgen.check(*names or files, workspace=aidgen.MemoryWorkspace(files), **options)


def barges(ships, make="Old", **options):
    files = {"game.yaml": GAME % make, "f.yaml": f"game: game.yaml\nships: [{ships}]"}
    return check(files, "f.yaml", **options)


def test_parts_do_not_take_a_switch_for_a_number():
    parts = "gear: ram, deck: ram"
    ships = barges(
        f"{{name: A, cloaked: true, {parts}}}, {{name: B, cloaked: true, decoys: 1, {parts}}}"
    ).ships
    for key in ("gear", "deck"):
        assert [ship.scope[key][0]["evasion"] for ship in ships] == ["yes", "1"]


def test_parts_do_not_take_another_rule_sets_choice():
    for make in ("Rusty", "Antique"):
        (ship,) = barges("{name: A, gear: ram}", make).ships
        assert ship.scope["gear"][0]["make"]["name"] == make


def test_each_ship_of_an_illegal_fleet_says_so_once_and_is_frozen():
    ships = barges("{name: A, count: 3}", allow_illegal=True).ships
    assert [ship.scope["notices"] for ship in ships] == [("Illegal fleet: too many (few)",)] * 3
    with pytest.raises(FrozenInstanceError):
        ships[0].name = "B"


FAULTY = """
game: %s
variants: [%s]
scenario: {brifing: x, picture: gone.png}
ships:
  - {defence: 1, thrust: 1, added_by_the_variant: 3}
  - {name: B, tag: X, count: many}
  - {name: C, tag: x}
  - {from: other.csv}
  - more.csv
"""
IN_ANY_GAME = ["unknown-key", "missing-file", "missing-key", "wrong-type", "repeated-tag"]


@pytest.mark.parametrize(
    ("game", "variant", "more", "cause"),
    [
        ("delta-vector", "v.yaml", [], "syntax"),
        ("delta-vector", "tuff-hulls", [], "unknown-variant"),
        ("delta-vectro", "", [], "unknown-game"),
        ("", "", [], "no-game"),
        ("delta-vector", "", ["broken.yaml"], "syntax"),
    ],
)
def test_rules_or_a_file_that_cannot_be_had_hide_no_ships_missing_name(game, variant, more, cause):
    files = {"f.yaml": FAULTY % (game, variant), "v.yaml": "variant: [", "broken.yaml": "ships: ["}
    assert [problem.code for problem in check(files, "f.yaml", *more).problems] == [cause, *IN_ANY_GAME]


def test_a_wrong_scenario_hides_no_check_of_the_fleet():
    files = {
        "game.yaml": GAME % "Old",
        "f.yaml": "game: game.yaml\nscenario: {event: [1]}\nships: [{name: A, count: 3}]",
    }
    assert [problem.code for problem in check(files, "f.yaml").problems] == ["wrong-type", "few"]


def test_a_missing_picture_hides_no_check_of_its_ship():
    files = {"f.yaml": "game: full-thrust\nships: [{name: A, mass: 50, hull: 1, image: gone.png}]"}
    assert [problem.code for problem in check(files).problems] == ["missing-file", "hull-strength"]
