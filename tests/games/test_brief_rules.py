"""Rules and house rules are told in as few words as will do."""

import re

import pytest

from aidgen.explain.changes import house_rule_differences
from aidgen.explain.facts import facts
from tests.fleet.ticking import fleet_of

SHIP = {"name": "Lantern", "mass": 30, "hull": 9, "thrust": 4}


def rules_with(body):
    files = {"dear.yaml": f"variant: Dear\ngame: full-thrust\n{body}"}
    return fleet_of(SHIP, game="full-thrust", files=files, variants=["dear.yaml"]).rules


def test_an_option_that_many_formulas_read_takes_one_line():
    (line,) = house_rule_differences(rules_with("options: {points_per_mass: 4}"))
    assert (line.subject, line.old, line.new) == ("Points for each mass of most parts", "3", "4")


def test_another_change_to_one_of_those_formulas_is_still_told():
    body = "options: {points_per_mass: 4}\nparts: {system: {types: {launch_tube: {values: {mass: 5}}}}}"
    told = {each.subject: each.new for each in house_rule_differences(rules_with(body))}
    assert told["Points for each mass of most parts"] == "4"
    assert "Mass 5" in told["System: Launch tube"]


@pytest.fixture(scope="module")
def parts():
    return facts(fleet_of(SHIP, game="full-thrust").rules, ["parts"])


def test_a_choice_of_nothing_is_left_unsaid(parts):
    assert parts["parts", "system", "types", "ecm"].aspects["words.detail"] == "Detail: [“area” if area]"
    assert not [fact.gist for fact in parts.values() if re.search(r"otherwise [,;\])]|  ", fact.gist)]


def test_a_part_whose_name_varies_goes_by_its_key(parts):
    assert parts["parts", "weapon", "types", "fighters"].name == "Fighters"
