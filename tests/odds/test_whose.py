"""In an attack, each roll and stat is the attacker's or the target's, and never the wrong one's unnoticed."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from aidgen.fleet.picking import ship_called
from aidgen.formulas.functions import kept
from aidgen.odds.budget import Budget
from aidgen.odds.effort import Effort
from aidgen.odds.exact import all_outcomes
from aidgen.problems import InputError
from tests.odds.playing import SIMULATED, answer, chances, loaded

GAME = """
stats: {gunnery: {type: number}}
values: {skill: gunnery}
modifiers: {aim: {}}
tracks:
  hull: {boxes: 1}
  heat: {to: 9, marks: {warm: {boxes: 3, modifiers: {aim: -1}}, hot: {boxes: 6, modifiers: {aim: -2}}}}
  radar: {boxes: 3, marks: {dish: {boxes: "[1, 3]", modifiers: {aim: -1}}}}
rolls:
  shot: {die: 6, target: skill}
  again: {die: 6, target: rolls.shot.target}
  even: {die: 6, target: 4}
odds: {fire: {type: attack, track: hull, attempt: ATTEMPT}}
"""
ROOKIE = "{name: Rookie, gunnery: 6}"


def hit(attempt, damage="{}"):
    ace = f"{{name: Ace, gunnery: 2, damage: {damage}}}"
    return chances(answer(GAME.replace("ATTEMPT", attempt), ace, ROOKIE, attacks=True))[0].get("damaged", 0)


def problem(game):
    with pytest.raises(InputError) as raised:
        loaded(game, ROOKIE)
    return raised.value.problems[0]


@pytest.mark.parametrize(
    ("attempt", "sixths"),
    [
        ("{roll: attacker.shot}", 5),
        ("{roll: attacker.rolls.shot}", 5),
        ("{roll: target.shot}", 1),
        ("{roll: even}", 3),
        ("{amount: passes(attacker.rolls.again)}", 5),
        ("{amount: passes(target.rolls.again)}", 1),
        ("{roll: attacker.shot, modifier: 4 - target.gunnery}", 3),
        (
            "{steps: {a: {amount: 3, onto: heat}, "
            "b: {roll: even, modifier: target.modifiers.aim, onto: hull}}}",
            2,
        ),
        ("{steps: {gunnery: {amount: 1}, fire: {times: gunnery, roll: attacker.shot, onto: hull}}}", 5),
    ],
)
def test_a_roll_is_that_of_the_ship_named(attempt, sixths):
    assert hit(attempt) == Fraction(sixths, 6)


@pytest.mark.parametrize(
    ("attempt", "name"),
    [
        ("{roll: shot}", "shot"),
        ("{steps: {inner: {roll: again, onto: hull}}}", "again"),
        ("{amount: passes(rolls.shot)}", "rolls.shot"),
        ("{times: gunnery, roll: even}", "gunnery"),
        ("{times: skill, roll: attacker.shot}", "skill"),
        ("{roll: attacker.shot, modifier: modifiers.aim}", "modifiers.aim"),
    ],
)
def test_a_name_that_could_be_either_ships_is_refused_with_both(attempt, name):
    found = problem(GAME.replace("ATTEMPT", attempt))
    assert (found.code, found.place.line) == ("whose", 13)
    assert found.hint == f"say whose: `attacker.{name}` or `target.{name}`"


def test_only_an_attack_has_an_attacker_or_a_target():
    levels = GAME.replace("type: attack", "type: levels")
    assert "only an attack" in problem(levels.replace("ATTEMPT", "{roll: attacker.shot}")).message
    assert problem(levels.replace("ATTEMPT", "{times: target.gunnery}")).code == "unknown-name"
    assert "shot" in problem(GAME.replace("ATTEMPT", "{roll: attacker.shoot}")).hint


@pytest.mark.parametrize(
    ("damage", "sixths"),
    [
        ("{heat: 2}", 5),
        ("{heat: 5}", 4),
        ("{heat: 9}", 3),
        ("{radar: 2}", 4),
        ("{radar: 3, heat: 3}", 2),
        ("{radar: {boxes: [2]}}", 5),
    ],
)
def test_odds_see_the_modifiers_of_marks(damage, sixths):
    assert hit("{roll: attacker.shot, modifier: attacker.modifiers.aim}", damage) == Fraction(sixths, 6)


def test_a_mark_words_its_modifiers():
    (ship,) = loaded(GAME.replace("ATTEMPT", "{roll: even}"), ROOKIE).ships
    assert ship.scope["tracks"]["heat"].marks[6].text == "Aim\xa0−2"


LOCATIONS = """
data: {spots: {arm: {inner: null}, core: {inner: null}}}
tracks:
  armour: {each: spot in spots, key: spot, name: "{{ spot }}", boxes: 2, overflow: "frame[spot]"}
  frame: {each: spot in spots, key: spot, name: "{{ spot }}", boxes: 3, overflow: "plate[spot.inner]"}
  plate: {each: spot in spots, key: spot, boxes: 1, overflow: hull}
  hull: {boxes: 1}
odds: {hit: {type: levels, track: TRACK, attempt: {amount: 9, onto: "armour['arm']"}}}
"""


def test_tracks_of_one_name_are_told_apart():
    found = answer(
        LOCATIONS.replace("TRACK", "\"frame['arm']\""), "{name: A, damage: {armour_arm: 2, frame_arm: 1}}"
    )
    assert found.start == "Arm (armour) 2 of 2, Arm (frame) 1 of 3"


def test_a_null_key_passes_no_damage_on():
    assert chances(answer(LOCATIONS.replace("TRACK", "hull"))) == [{"start": 1}]


def test_the_steps_that_the_work_allows_stay_exact():
    game = """
    tracks: {hull: {levels: {a: {boxes: 2}, b: {boxes: 20}, c: {boxes: 70}}}}
    odds: {hit: {type: levels, track: hull, steps: 20, attempt: {amount: "dice(1, 6)"}}}
    """
    found = answer(game, effort=Effort(exact=3_000))
    exact = [line for line in found.lines if not line.simulated]
    assert 0 < len(exact) < len(found.lines) == 20
    assert tuple(exact) == answer(game).lines[: len(exact)]
    assert found.lines[len(exact) :] == answer(game, effort=SIMULATED).lines[len(exact) :]


@pytest.mark.parametrize(
    ("count", "keep", "skip"), [(4, 2, 0), (4, 1, 2), (3, 5, 1), (2, 1, 3), (0, 1, 0), (3, 0, 1)]
)
def test_kept_dice_against_counting(count, keep, skip):
    rolls = list(product(range(1, 5), repeat=count))
    sums = Counter(sum(sorted(roll, reverse=True)[skip : skip + keep]) for roll in rolls)
    found = all_outcomes(lambda: kept(count, 4, keep, skip), Budget()).chances()
    assert found == {total: Fraction(ways, len(rolls)) for total, ways in sums.items()}


def test_a_name_that_copies_share_offers_them_all():
    fleet = loaded("tracks: {hull: {boxes: 1}}", "{name: Wasp, count: 2}")
    with pytest.raises(InputError) as raised:
        ship_called(fleet, "wasp")
    assert all(f"{ship.tag} for {ship.name}" in raised.value.problems[0].hint for ship in fleet.ships)
