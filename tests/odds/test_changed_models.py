"""Variants change data, keyed tracks and steps, and each change is told in players' words."""

from fractions import Fraction

import pytest

from aidgen import markup
from aidgen.explain.changes import describe
from aidgen.explain.digest import digest
from tests.odds.playing import answer, chances, loaded

GAME = """
    data:
      spots: {left_arm: {plates: 2}, head: {plates: 1}}
      guns: [{dice: 1}, {dice: 2}]
    labels: {spots: Locations}
    tracks:
      armour: {each: spot in spots, key: spot.key, name: "{{ spot.name }} armour",
        boxes: spot.plates, overflow: hull}
      hull: {boxes: 2}
    tables:
      location:
        die: 6
        takes: {points: the damage}
        rows:
          arm: {faces: 1-5, step: {"armour['left_arm']": points}}
          head: {faces: 6, step: {"armour['head']": 2}}
    rolls: {shot: {die: 6, target: 4}}
    odds:
      q:
        type: levels
        track: hull
        attempt: {steps: {hits: {roll: shot}, damage: {amount: hits, table: location, with: {points: 2}}}}
"""
HEAD = "tables: {location: {rows: {head: {KEYS}}}}"


@pytest.mark.parametrize(
    ("variant", "told", "hurt"),
    [
        (
            "data: {spots: {left_arm: {plates: 1}}}",
            ("Locations", "left arm, plates: 2", "left arm, plates: 1"),
            Fraction(1, 2),
        ),
        (
            "data: {spots: {tail: {add: true, plates: 4}}}",
            ("Locations", "nothing", "tail, plates: 4"),
            Fraction(1, 12),
        ),
        (
            "data: {guns: [{dice: 1}, {dice: 3}]}",
            ("Guns", "(dice: 1), (dice: 2)", "(dice: 1), (dice: 3)"),
            Fraction(1, 12),
        ),
        (
            "tracks: {armour: {boxes: spot.plates + 1}}",
            ("Armour", "(spot's plates) boxes", "(spot's plates + 1) boxes"),
            0,
        ),
        (
            HEAD.replace("KEYS", 'step: {"armour[\'left_arm\']": "points + dice(1, 3) - 1"}'),
            (
                "Location: roll of 6",
                "cross 2 boxes on Armour (head)",
                "cross (the damage + d3 − 1) boxes on Armour (left arm)",
            ),
            Fraction(1, 18),
        ),
        (
            "tables: {location: {otherwise: next}}",
            ("Location", "nothing", "if it cannot apply, take the next"),
            Fraction(1, 12),
        ),
        ("rolls: {shot: {rerolls: 1}}", ("Shot", "nothing", "rerolls of a failure: 1"), Fraction(1, 8)),
        (
            "odds: {q: {attempt: {steps: {damage: {with: {points: 3}}}}}}",
            ("Odds: Q", "(damage) with points 2", "(damage) with points 3"),
            Fraction(1, 2),
        ),
        (
            "odds: {q: {attempt: {steps: {ram: {add: true, before: hits, onto: hull}}}}}",
            ("Odds: Q", "nothing", "(ram) onto: Hull"),
            1,
        ),
    ],
)
def test_a_change_is_told_alone_and_reaches_the_odds(variant, told, hurt):
    differences = describe(loaded(GAME, variant=variant).rules)
    assert [(each.subject, each.old, each.new) for each in differences] == [told]
    assert chances(answer(GAME, variant=variant))[0].get("damaged", 0) == hurt


def marked(variant):
    scope = loaded(GAME, variant=variant).ships[0].scope
    views = [*scope["tracks"], *scope["tables"]["location"].rows, *scope["rolls"]]
    return [markup.plain(view.name) for view in views if view.changed]


def test_what_reads_changed_data_is_marked_and_nothing_else():
    assert marked("data: {spots: {head: {plates: 3}}}") == ["Left arm armour", "Head armour"]
    assert marked(HEAD.replace("KEYS", "step: {hull: 1}")) == ["Head"]
    assert marked("data: {spots: {head: {name: {add: true, value: Cockpit}}}}") == []


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("step: {\"armour['head']\": points}", "cross the damage on Head armour"),
        ('step: {hull: "dice(2, 3)"}', "cross 2d3 boxes on Hull"),
        ("step: {hull: 1}, box: 1 + 1", "cross 1 box on Hull, from box 2"),
        ('step: {armour: 1}, box: "dice(1, 6)"', "cross 1 box on Armour, from box d6"),
        ("otherwise: reroll", "cross 2 boxes on Head armour; if it cannot apply, roll again"),
    ],
)
def test_a_row_says_what_it_does(keys, words):
    scope = loaded(GAME, variant=HEAD.replace("KEYS", keys)).ships[0].scope
    assert markup.plain(scope["tables"]["location"].rows["head"].action) == words


def test_the_list_of_rules_reads_in_players_words():
    rules = {entry["path"][-1]: entry["rule"] for entry in digest(loaded(GAME).rules)["rules"]}
    assert rules["location"] == "roll d6; rolled with the damage"
    assert rules["arm"] == "on 1–5; cross the damage on Armour (left arm)"
    assert rules["hull"] == "2 boxes"
