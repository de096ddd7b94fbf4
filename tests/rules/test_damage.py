"""Each row of the built-in games' damage tables."""

import pytest

from aidgen.rules.damage_flow import Call, Play
from aidgen.rules.damage_taken import Damage
from aidgen.rules.row_steps import Hit
from tests.rules.helpers import BS, DV, SCOUT, ship

EXPANDED = "expanded-damage"


@pytest.mark.parametrize(
    ("defence", "bands"),
    [
        (1, "– 1 2 3+"),
        (2, "– 2–3 4–5 6+"),
        (3, "2 3–5 6–8 9+"),
        (4, "3 4–7 8–11 12+"),
        (5, "3–4 5–9 10–14 15+"),
        (8, "5–7 8–15 16–23 24+"),
    ],
)
def test_salvo_bands(defence, bands):
    rows = ship(DV, f"defence: {defence}, thrust: 3")["tables"]["salvo"].rows
    assert [row.range for row in rows] == bands.split()


@pytest.mark.parametrize(
    ("hits", "level"),
    [
        ("shaken", "start"),
        ("light", "light"),
        ("heavy", "heavy"),
        ("destroyed", "destroyed"),
        ("light light", "heavy"),
        ("heavy light", "crippled"),
        ("light heavy", "crippled"),
        ("light light light", "crippled"),
        ("heavy heavy", "destroyed"),
        ("heavy light light", "destroyed"),
        ("heavy light heavy", "destroyed"),
        ("heavy light shaken", "crippled"),
    ],
)
def test_hull_damage_adds_up(hits, level):
    scope = ship(DV, "defence: 4, thrust: 3")
    play = Play(scope, scope["tracks"]["hull"])
    state = play.state({})
    for hit in hits.split():
        state, _ = play.applied(state, scope["tables"]["salvo"].rows[hit])
    assert play.track.level_at(play.crossed(state)).key == level


def test_levels_and_their_modifiers():
    tracks = ship(DV, "defence: 4, thrust: 3")["tracks"]
    both = {"enemy_range": -2, "own_rolls": -1}
    assert [(level.colour, level.modifiers, level.spec.roll) for level in tracks["hull"].levels] == [
        ("yellow", {"enemy_range": -1}, None),
        ("orange", both, "critical"),
        ("red", both, "critical"),
        ("black", {}, None),
    ]
    assert [level.modifiers for level in tracks["systems"].levels] == [{"own_rolls": -1}, {"own_rolls": -2}]
    assert tracks["mobility"].levels[0].brief == 'Thrust 2"'


def test_odd_criticals_hit_systems_and_even_ones_mobility():
    table = ship(DV, "defence: 4, thrust: 3")["tables"]["critical"]
    assert [table.row_for(face).step for face in range(1, 11)] == [{"systems": 1}, {"mobility": 1}] * 5


@pytest.mark.parametrize(
    ("first", "second", "criticals"), [(0, 1, 0), (1, 1, 1), (0, 2, 1), (1, 2, 2), (2, 1, 1)]
)
def test_one_critical_for_each_marked_box_crossed(first, second, criticals):
    scope = ship(DV, "defence: 4, thrust: 3")
    play, hull = Play(scope, scope["tracks"]["systems"]), (scope["tracks"]["hull"],)
    state, _ = play.after(play.state({}), Hit(hull, first))
    assert play.after(state, Hit(hull, second))[1] == (Call("critical"),) * criticals


def test_repair_goes_one_level_from_the_worst_and_damage_rubs_it_out():
    hull = ship(DV, "defence: 4, thrust: 3")["tracks"]["hull"]
    patched = hull.repaired(Damage(3))
    assert (patched.now, hull.repaired(patched).now) == (2, 2)
    assert hull.hit(patched, 1) == Damage(3)
    assert hull.repaired(Damage(4)) == hull.hit(Damage(4), -1) == Damage(4)


@pytest.mark.parametrize(
    ("face", "occupants", "core", "expanded"),
    [
        (1, "1d6", 0, 0),
        (2, "1d6", 0, 0),
        (3, "1d6", 0, 0),
        (4, "2d6", 1, 1),
        (5, "2d6", 1, 2),
        (6, "2d6", 1, 3),
    ],
)
def test_module_damage_die(face, occupants, core, expanded):
    for variants, counters in (((), core), ((EXPANDED,), expanded)):
        tables = ship(BS, SCOUT, *variants)["tables"]
        row = tables["damage"].row_for(face)
        assert (row["occupants"], row.step.get("module", 0)) == (occupants, counters)
        assert tables["personal"].row_for(face).step.get("module", 0) == (face == 6)


def test_module_levels():
    levels = ship(BS, SCOUT, EXPANDED)["tracks"]["module"].levels
    assert [(each.first, each.key, each["repair"] if each["repairable"] else None) for each in levels] == [
        (1, "broken", 0),
        (2, "slagged", -3),
        (3, "breached", -3),
        (4, "destroyed", None),
        (5, "eliminated", None),
    ]
    assert levels[0].track.stepped(4, 3) == 5
    assert ship(BS, SCOUT)["tracks"]["module"].stepped(2, 1) == 2


def test_hull_track_of_a_size_five_ship():
    hull = ship(BS, SCOUT)["tracks"]["hull"]
    assert [(level.boxes, level["check"]) for level in hull.levels] == [
        (20, 0),
        *((10, check) for check in range(3, 13)),
        (0, 0),
    ]
    assert (hull.level_at(120).final, hull.level_at(hull.stepped(120, 1)).final) == (False, True)
