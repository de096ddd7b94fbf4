"""A number after a part's name is a count only where the words have no other whole reading."""

import re

import pytest

import aidgen

GAME = """\
name: Pilots
stats:
  pilots: {type: list, of: pilot}
  stores: {type: list, of: store}
parts:
  pilot: {fields: {name: {type: text}}}
  store: {fields: {name: {type: text}, count: {type: number}}}
"""


def checked(key, words):
    fleet = f"game: game.yaml\nships:\n  - name: A\n    {key}: ['{words}']"
    return aidgen.check("f.yaml", workspace=aidgen.MemoryWorkspace({"f.yaml": fleet, "game.yaml": GAME}))


def names(key, words):
    result = checked(key, words)
    assert result.problems == []
    return [part["name"] for part in result.ships[0].values[key]]


def test_a_store_must_have_a_count_so_its_one_number_is_that():
    assert names("stores", "Drones 6") == ["Drones"]
    assert [problem.message for problem in checked("stores", '"Apollo 13"').problems] == ["count is missing"]


@pytest.mark.parametrize(
    ("key", "words", "readings"),
    [
        ("pilots", "Red 5", [["Red 5"], ["Red"] * 5]),
        ("stores", "Apollo 13 x4", [["Apollo 13"], ["Apollo"]]),
    ],
)
def test_a_number_that_no_field_asks_for_is_offered_both_ways(key, words, readings):
    (problem,) = checked(key, words).problems
    assert [names(key, way) for way in re.findall("`(.*?)`", problem.hint)] == readings


def test_a_number_before_a_name_is_how_many():
    assert names("pilots", "3 rookies") == ["rookies"] * 3


def test_a_number_before_a_part_that_lacks_none_is_how_many():
    fleet = "game: delta-vector\nships: [{name: A, defence: 2, thrust: 2, weapons: 4 missiles 2 ammo 6}]"
    result = aidgen.check("f.yaml", workspace=aidgen.MemoryWorkspace({"f.yaml": fleet}))
    assert [(part["dice"], part["ammo"]) for part in result.ships[0].values["weapons"]] == [(2, 6)] * 4
