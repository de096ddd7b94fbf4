"""Ships share a part only if they agree on all that it reads of them."""

import pytest

import aidgen

GAME = """
name: Barges
stats:
  tons: {type: number}
  crew: {type: number}
  gear: {type: list, of: gear}
  deck: {type: grid, of: gear, lanes: [1, 3]}
parts:
  gear:
    fields: {fittings: {type: list, of: fitting, default: "'bolt'"}}
    values: {load: "%s + sum(each.bulk for each in fittings)"}
    types: {ram: {}}
  fitting:
    values: {bulk: "%s"}
    types: {bolt: {}}
"""
FLEET = """
game: game.yaml
classes: {Barge: {gear: ram, deck: ram}}
ships:
  - {name: A, class: Barge, tons: 10, crew: 1}
  - {name: B, class: Barge, tons: 10, crew: 2}
  - {name: C, class: Barge, tons: 20, crew: 1}
"""


def rams(key, own, inner):
    workspace = aidgen.MemoryWorkspace({"f.yaml": FLEET, "game.yaml": GAME % (own, inner)})
    return [ship.scope[key][0] for ship in aidgen.load("f.yaml", workspace=workspace).ships]


@pytest.mark.parametrize("key", ["gear", "deck"])
@pytest.mark.parametrize(
    ("own", "inner", "loads"),
    [
        ("ship.tons", "0", [10, 10, 20]),
        ("0", "ship.crew", [1, 2, 1]),
        ("ship.tons", "ship.crew", [11, 12, 21]),
        ("sum(each.crew for each in [ship])", "0", [1, 2, 1]),
    ],
)
def test_a_part_is_worked_out_for_its_own_ship(key, own, inner, loads):
    assert [ram["load"] for ram in rams(key, own, inner)] == loads


@pytest.mark.parametrize("key", ["gear", "deck"])
def test_a_stat_that_no_part_reads_keeps_no_ship_from_sharing_one(key):
    first, second, third = rams(key, "ship.tons", "0")
    assert first is second is not third
