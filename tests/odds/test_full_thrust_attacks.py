"""Full Thrust's alien weapons and layered armour, against their rules worked out another way."""

from fractions import Fraction

import icepool
import pytest

from aidgen.odds.compare import compare
from tests.rules.helpers import fleet

d6 = icepool.d6
# Rows of 2, so that a level tells nearly how many boxes are crossed.
TARGET = "mass: 120, hull: 12, hull_rows: 6"


def attack(weapons, target="", systems="", **settings):
    attacker = f'mass: 300, hull: 30, systems: "fire control, {systems}", weapons: "{weapons}"'
    ships = fleet("full-thrust", attacker, f"{TARGET}, {target}", variants=())
    return compare(ships, {"steps": 1} | settings, ships.ships[0]).topics


def last_line(topic):
    return list(topic.cases[0].answers[0].lines[-1].values)


def rows(damage):
    """The chance of no damage, of each row and of the ship's loss."""
    reached = damage.map(lambda boxes: 7 if boxes >= 12 else (boxes + 1) // 2)
    return [Fraction(reached.quantity(row), reached.denominator()) for row in range(8)]


def k_gun(rating, need):
    return (d6 >= need) * d6.map(lambda face: rating * (2 if face <= rating and face != 6 else 1))


@pytest.mark.parametrize("rating", [1, 3, 6])
def test_each_layer_that_stands_takes_one_point_of_a_k_gun(rating):
    (topic,) = attack(f"k-gun {rating}", "armour: 5, outer_armour: [3, 1], damage: {layer_3: 1}")
    assert last_line(topic) == rows(k_gun(rating, 3).map(lambda force: max(0, force - 2)))


def test_a_layer_that_one_k_gun_strips_does_not_stop_the_next():
    (topic,) = attack("k-gun 2 x2", "armour: 5, outer_armour: [1]", range=20)
    shot = k_gun(2, 5)
    damage = icepool.map(lambda a, b: max(0, a - 2) + max(0, b - (1 if a else 2)), shot, shot)
    assert last_line(topic) == rows(damage)


def test_an_mkp_fires_once_and_armour_takes_one_of_each_hit():
    (topic,) = attack("mkp", "outer_armour: [1]", steps=2)
    assert last_line(topic) == rows(d6.map({1: 0, 2: 0, 3: 0, 4: 3, 5: 3, 6: 7}))


def test_a_plasma_bolt_fires_every_other_turn_through_every_layer():
    (topic,) = attack("pbl 1", "armour: 1, outer_armour: [1, 1]", steps=4, range=30)
    assert last_line(topic) == rows((2 @ d6).map(lambda damage: max(0, damage - 3)))


@pytest.mark.parametrize(
    ("pulser", "inches", "beam"), [("medium", 12, "beam 2"), ("", 20, "beam 3"), ("", 12, "beam 1 x6")]
)
def test_a_pulser_rolls_beam_dice(pulser, inches, beam):
    pulsed, beamed = (attack(each, "systems: screen", range=inches)[0] for each in (f"pulser {pulser}", beam))
    assert last_line(pulsed) == last_line(beamed)


def test_a_raised_shroud_is_a_level_2_screen():
    two_screens = last_line(attack("beam 3", "systems: 2 screens")[0])
    assert last_line(attack("beam 3", "systems: shroud", shroud=1)[0]) == two_screens
    assert last_line(attack("beam 3", "systems: screen level 2")[0]) == two_screens
    assert last_line(attack("beam 3", "systems: shroud")[0]) != two_screens


def test_a_scattergun_thins_a_salvo_of_extended_range():
    (topic,) = attack(
        "salvo launcher", "weapons: scattergun", "extended magazine 2 spent 1", range=36, steps=2
    )
    assert last_line(topic) == rows((d6 - d6).map(lambda missiles: max(0, missiles) @ d6))


def test_a_turret_turns_what_it_houses():
    turned = attack("beam 3 turret 1", systems="turret facing A", arc="A")[0]
    assert last_line(turned) == last_line(attack("beam 3")[0])


def test_no_weapon_is_left_out_in_silence():
    weapons = "beam 1, beam 3 from A, graser 2, k-gun 3 long, salvo launcher, attack fighters, fighters"
    fire, fighters = attack(weapons, systems="two-stage magazine, 2 hangars")
    assert "1 beam die. Out of arc, range or ammunition: Beam 3." in fire.note
    assert "rulebook: Graser 2, K-gun 3 (long range), Salvo launcher (magazine 1), Attack group." in fire.note
    assert fighters.note.endswith(
        "6 fighters in 1 group. Left out, since their dice are in the rulebook: Attack group."
    )
