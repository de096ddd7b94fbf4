"""The built-in games' questions, against answers that are known."""

import json
from fractions import Fraction

import pytest

from aidgen.odds.compare import compare
from aidgen.odds.document import exactly
from tests.rules.helpers import BS, DV, SCOUT, fleet, refused, variant

EXPANDED = "expanded-damage"


def answers(ships, key, **settings):
    """For each rule set, the first case's lines as text."""
    topic = next(topic for topic in compare(ships, settings).topics if topic.key == key)
    return [
        answer and {line.label: " ".join(map(exactly, line.values)) for line in answer.lines}
        for answer in topic.cases[0].answers
    ]


@pytest.mark.parametrize(
    ("stats", "modifier", "chance"),
    [
        ("defence: 4, crew: veteran", "±0", "6517/10000"),
        ("defence: 2, crew: regular", "±0", "25/64"),
        ("defence: 3, crew: green", "−3", "0"),
    ],
)
def test_repair(stats, modifier, chance):
    assert answers(fleet(DV, f"{stats}, thrust: 3"), "repair")[0][modifier] == chance


def test_tied_repairs_beside_the_core_rule():
    both = answers(fleet(DV, "defence: 2, thrust: 3", variants=["tied-repairs"]), "repair")
    assert [each["±0"] for each in both] == ["25/64", "55/64"]


def test_salvoes():
    (lines,) = answers(fleet(DV, "defence: 2, thrust: 3"), "salvoes", dice=4, range=6, steps=2)
    assert lines["1"] == "5/16 5/8 1/16 0 0"
    assert lines["2"].endswith(" 2401/160000")


def test_size_and_damage_already_taken_count():
    ships = fleet(DV, "defence: 1, thrust: 3, size: large, damage: {hull: light}")
    assert answers(ships, "salvoes", dice=1, range=6, steps=1) == [{"1": "0 3/10 7/10 0 0"}]
    assert compare(ships).topics[0].cases[0].title == "Ship 1 (starting at Light)"


def test_a_natural_one_misses_at_any_range():
    assert (
        answers(fleet(DV, "defence: 1, thrust: 3"), "salvoes", dice=1, range=0)[0]["1"] == "1/10 9/10 0 0 0"
    )


def test_module_counters():
    core, expanded = answers(fleet(BS, SCOUT, variants=[EXPANDED]), "module", steps=2)
    assert core == {"1": "1/2 1/2 0", "2": "1/4 1/2 1/4"}
    assert expanded == {"1": "1/2 1/6 1/6 1/6 0 0", "2": "1/4 1/6 7/36 2/9 1/12 1/12"}


def test_module_repairs():
    ships = fleet(BS, SCOUT, variants=[EXPANDED])
    assert [(each["Broken"], each["Slagged"]) for each in answers(ships, "repair")] == [("5/12", "1/12")] * 2
    assert answers(ships, "attempts", skill=3) == [{"After one die": "12/5"}, {"After one die": "72/5"}]
    assert answers(ships, "attempts", skill=1) == [{"After one die": "6"}, {"After one die": "never"}]
    assert answers(ships, "attempts-by-level")[1]["Destroyed"] == "never"


def test_hull_checks():
    lines = answers(fleet(BS, SCOUT), "hull-check")[0]
    assert (lines["3+"], lines["7+"], lines["12+"]) == ("35/36", "7/12", "1/36")


def test_ships_with_one_answer_share_a_case():
    ships = fleet(DV, "defence: 2, thrust: 3", "defence: 3, thrust: 3", "defence: 2, thrust: 5")
    assert [case.ships for case in compare(ships).topics[0].cases] == [("Ship 1", "Ship 3"), ("Ship 2",)]


def test_a_ship_that_only_the_variant_allows_has_no_core_answer():
    file = variant("stats: {crew: {choices: {legend: {add: true, values: {die: 20}}}}}")
    core, house = answers(fleet(DV, "defence: 1, thrust: 3, crew: legend", variants=[file]), "repair")
    assert (core, house["±0"]) == (None, "17/20")


def test_criticals_are_followed_to_the_track_in_question():
    file = variant("""
        odds:
          engines:
            add: true
            type: levels
            track: mobility
            steps: 2
            attempt: {amount: defence, table: salvo}
    """)
    core, house = answers(fleet(DV, "defence: 3, thrust: 3", variants=[file]), "engines")
    assert (core, house) == (None, {"1": "1 0 0", "2": "1/2 1/2 0"})


@pytest.mark.parametrize(
    ("settings", "code", "words"),
    [
        ({"dice": 201}, "too-large", "limit of 200"),
        ({"dice": 200, "steps": 21}, "too-large", "limit of 4,000"),
        ({"steps": 10**9}, "too-large", "limit of 4,000"),
        ({"dice": -1}, "formula-failed", "whole number"),
        ({"dice": Fraction(1, 2)}, "formula-failed", "whole number"),
        ({"dise": 3}, "unknown-name", "dise"),
    ],
)
def test_limits(settings, code, words):
    (problem,) = refused(compare, fleet(DV, "defence: 2, thrust: 3"), settings)
    assert (problem.code, words in problem.message) == (code, True)


def test_fractions_too_long_for_python_to_print(run):
    fleet(DV, "defence: 60, thrust: 3", variants=[file := variant("rolls: {shot: {die: 97}}")])
    result = run("odds", "fleet.yaml", "--variant", file, "--set", "dice=200", "--set", "steps=20", "--json")
    last = json.loads(result.stdout)["questions"][0]["cases"][0]["answers"][1]["lines"][-1]
    assert len(last["levels"]["destroyed"].partition("/")[2]) > 4300
