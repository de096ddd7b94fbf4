"""Full Thrust's prices and legality rules, in players' words."""

import json
from fractions import Fraction
from pathlib import Path

import pytest

import aidgen
from aidgen.fleet.loading import load_fleet


def checked(*ships):
    """A fleet of ships of mass 100 and hull 20, unless they say otherwise."""
    entries = [{"name": f"Probe {index}", "mass": 100, "hull": 20} | ship for index, ship in enumerate(ships)]
    files = {"f.json": json.dumps({"game": "full-thrust", "ships": entries})}
    return load_fleet(aidgen.MemoryWorkspace(files), [Path("f.json")], allow_illegal=True)


def scopes(ships):
    """Each ship under its key. One fleet serves a whole table, so that the rules load once."""
    fleet = checked(*ships.values())
    assert len(fleet.ships) == len(ships), fleet.problems
    return {key: ship.scope for key, ship in zip(ships, fleet.ships, strict=True)}


def added(ship):
    """The mass and points beyond those of the bare hull."""
    return ship["mass_used"] - 20, ship["points"] - 140


SYSTEMS = {
    "advanced fire control": (1, 5),
    "advanced area defence": (2, 10),
    "sensors": (2, 8),
    "advanced sensors": (4, 16),
    "ecm": (1, 3),
    "area ecm": (2, 6),
    "2 screens": (10, 30),
    "screen level 2": (10, 30),
    "advanced screen": (8, 32),
    "area screen": (20, 70),
    "advanced area screen level 2": (60, 210),
    "stealth field": (5, 30),
    "shroud": (5, 15),
    "holofield": (10, 50),
    "reflex field": (10, 60),
    "cloaking device": (1, 50),
    "cloaking field": (1, 100),
    "decoy": (2, 8),
    "capital decoy": (4, 16),
    "antimatter charge": (1, 5),
    "mine sweeper": (5, 15),
    "ortillery": (3, 9),
    "mine layer": (4, 10),
    "mine layer 5 spent 2": (7, 16),
    "damage control party, 2 marines": (0, 15),
    "troop bay 10": (4, 0),
    "troop bay 9": (3, 0),
    "tender bay 3": (5, 15),
    "cargo bay 5 ratio 0.5": (3, 0),
    "magazine": (4, 12),
    "extended range magazine 3": (9, 27),
    "two-stage magazine 3": (12, 36),
    "boarding torpedo magazine 3": (3, 9),
    "hangar rack": (6, 18),
    "hangar critical hits": (9, 18),
    "hangar rack critical hits": (6, 18),
    "hangar, launch tube": (9, 27),
    "hangar critical hits, launch tube catapult": (9, 22),
    "gunboat rack": (18, 0),
}
WEAPONS = {
    "beam 2 broadside": (1, 3),
    "beam 2 arcs 2 from FS": (1, 3),
    "beam 2 arcs 2": (2, 6),
    "emp 1": (1, 3),
    "transporter 2 arcs 6": (3, 9),
    "gravitic gun 3 arcs 4": (7, 21),
    "emp 4 arcs 2": (10, 30),
    "plasma cannon 1 arcs 6": (2, 6),
    "plasma cannon 2": (4, 12),
    "phaser 3 arcs 2": (10, 32),
    "graser 4 arcs 3": (24, 72),
    "high intensity graser 2 arcs 6": (6, 24),
    "heavy graser 1 arcs 3": (3, 9),
    "heavy graser 2 arcs 2": (12, 36),
    "heavy graser 3": (24, 72),
    "needle beam 1 arcs 3": (3, 9),
    "needle beam 2 arcs 2": (6, 18),
    "needle beam 3": (8, 24),
    "needle beam 4 arcs 3": (32, 96),
    "gatling broadside": (Fraction(5, 2), 10),
    "twin particle array arcs 6": (4, 16),
    "meson arcs 3": (3, 12),
    "pulser short range": (2, 10),
    "fusion array flare arcs 2": (4, 12),
    "long range pulse torpedo arcs 2": (10, 30),
    "short range pulse torpedo": (2, 6),
    "short range pulse torpedo arcs 3": (3, 9),
    "k-gun 1": (2, 8),
    "k-gun 2 arcs 2": (4, 16),
    "k-gun 6": (14, 56),
    "k-gun 3 long": (10, 40),
    "k-gun 3 short": (3, 12),
    "k-gun 1 short": (Fraction(3, 2), 6),
    "plasma bolt launcher 3 arcs 2": (12, 36),
    "mkp arc FS": (1, 4),
    "boarding torpedo launcher unfed": (2, 6),
    "ads": (2, 6),
    "area defence system arcs 6": (3, 9),
    "2 grapeshot": (2, 8),
    "3 scatterguns": (3, 15),
    "spinal beam": (8, 32),
    "spinal plasma medium": (16, 64),
    "spinal singularity long": (32, 160),
    "nova cannon": (20, 60),
    "wave gun": (12, 36),
    "heavy missile": (2, 6),
    "two-stage heavy missile": (4, 12),
    "salvo rack extended range": (5, 15),
    "salvo launcher no magazine": (3, 9),
    "antimatter missile": (2, 10),
    "rocket pod": (1, 3),
}
# Points and CPV.
SMALL_CRAFT = {
    "fighters": (18, 48),
    "assault fighters": (6, 36),
    "interceptor wing": (18, 48),
    "missile fighters": (24, 54),
    "multi-role fighters": (30, 126),
    "torpedo fighters": (36, 66),
    "mkp fighters ace": (36, 66),
    "plasma fighters strength 3": (42, 72),
    "robot fighters": (12, 42),
    "fast ftl attack fighters": (36, 66),
    "heavy long range graser fighters": (66, 108),
    "heavy long range ftl fast light attack fighters": (30, 60),
    "gunboats ftl [2 beam, 3 k-gun, plasma bomber]": (75, 0),
    "screened gunboats rack 1 ecm 2 [point defence]": (27, 0),
}
HULLS = [
    ({"hull_rows": 3}, (0, 20)),
    ({"rows": 5, "hull": 21}, (1, -8)),
    ({"rows": 6}, (0, -20)),
    ({"armour": 3, "regenerating armour": 2}, (5, 14)),
    ({"armour": 1, "outer armour": [2, "1 regenerating 3"]}, (7, 40)),
    ({"stealth": 2, "armour": 5}, (5, 110)),
    ({"streamlining": "partial"}, (5, 0)),
    ({"streamlining": "full"}, (10, 0)),
    ({"thrust": 0}, (0, 0)),
    ({"thrust": 3, "advanced drive": True}, (15, 45)),
    ({"ftl": True, "advanced ftl": True, "tow": 25}, (15, 45)),
    ({"flawed": True, "armour": 1}, (1, -26)),
    ({"systems": "advanced fire control", "weapons": "phaser 2"}, (5, 29)),
    ({"systems": "turret arcs 5", "weapons": "beam 3 turret 1, rocket pod turret 1, beam 1"}, (8, 24)),
    ({"systems": "turret arcs 6", "weapons": "pds turret 1, mkp turret 1"}, (3, 10)),
]


@pytest.mark.parametrize(("key", "table"), [("systems", SYSTEMS), ("weapons", WEAPONS)])
def test_each_part_has_its_mass_and_points(key, table):
    ships = scopes({words: {key: words} for words in table})
    assert {words: added(ship) for words, ship in ships.items()} == table
    assert not any(ship["notices"] for ship in ships.values())


def test_small_craft_have_points_and_cpv():
    ships = scopes({words: {"weapons": words} for words in SMALL_CRAFT})
    assert {words: (each["points"] - 140, each["cpv"] - 140) for words, each in ships.items()} == SMALL_CRAFT


def test_hulls_drives_and_parts_that_depend_on_others():
    ships = scopes({index: stats for index, (stats, _) in enumerate(HULLS)})
    assert [added(ship) for ship in ships.values()] == [figures for _, figures in HULLS]


def test_cpv_leaves_out_what_carries_and_counts_hangars_by_mass():
    ships = scopes(
        {
            "bay": {"systems": "cargo bay 25"},
            "carrier": {"systems": "hangar, launch tube catapult"},
            "tiny": {"mass": 5, "hull": 1},
            "flawed": {"flawed": True, "systems": "hangar", "weapons": "fighters"},
        }
    )
    assert [ship["cpv"] for ship in ships.values()] == [56 + 40, 83 + 40 + 9, 1 + 2, 144]


def test_every_kind_of_part_has_a_price_here():
    fleet = checked(*({"systems": words} for words in SYSTEMS), *({"weapons": each} for each in WEAPONS))
    tried = {kind for ship in fleet.ships for kind in ship.scope["aboard"]}
    catalogues = fleet.rules.game.parts
    untried = {*catalogues["system"].types, *catalogues["weapon"].types} - tried
    assert untried == {"turret", "fighters", "gunboats", "point_defence", "submunition"}  # Priced elsewhere.


def test_rows_and_layers_have_their_boxes():
    ships = scopes({rows: {"hull": 22, "rows": rows, "armour": 1, "outer_armour": [2, 3]} for rows in (3, 6)})
    assert [row.boxes for row in ships[3]["tracks"]["hull"].levels] == [8, 7, 7, 0, 0, 0]
    assert [row.boxes for row in ships[6]["tracks"]["hull"].levels] == [4, 4, 4, 4, 3, 3]
    assert [row["lost_on"] for row in ships[6]["tracks"]["hull"].levels] == [6, 5, 4, 3, 2, 0]
    assert [ships[3]["tracks"][key].boxes for key in ("armour", "layer_2", "layer_3")] == [1, 2, 3]


def test_a_turret_turns_its_weapons_and_a_broadside_lies_abeam():
    words = {"systems": "turret arcs 3 facing FS", "weapons": "beam 3 turret 1, gatling broadside"}
    (ship,) = scopes({"": words}).values()
    assert ship["turret_turns"] == (0, 2) and ship["systems"][0]["covered"] == (1, 2, 3)
    assert ship["weapons"][1]["covered"] == (4, 5)


RACK = {"systems": "gunboat rack"}
# For each check: a ship that just fails it, and what makes that ship legal.
BREACHES = {
    "mass-range": ({"mass": 301, "hull": 40}, {"mass": 300}),
    "hull-strength": ({"mass": 101, "hull": 10}, {"mass": 100}),
    "overweight": ({"armour": 78, "weapons": "gatling broadside"}, {"armour": 77}),
    "flawed-mass": ({"flawed": True, "mass": 59}, {"mass": 60}),
    "ftl-drive": ({"tow": 5}, {"ftl": True}),
    "tow-steps": ({"ftl": True, "tow": 7}, {"tow": 10}),
    "hired-parties": ({"systems": "6 dcp, 6 marines"}, {"systems": "6 dcp, passenger bay 1"}),
    "hired-marines": ({"systems": "6 marines, passenger bay 9"}, {"systems": "6 marines, troop bay 1"}),
    "hired-crew": ({"systems": "3 dcp, 3 marines"}, {"mass": 101}),
    "spinal-mass": ({"weapons": "nova cannon, spinal beam medium"}, {"mass": 101}),
    "turret-count": ({"systems": "turret x3"}, {"mass": 101}),
    "plasma-bolt-count": ({"weapons": "pbl 1 x3"}, {"mass": 101}),
    "weapon-turret": ({"weapons": "beam 3 turret 1"}, {"systems": "turret"}),
    "beam-arcs": ({"weapons": "beam 2 arcs 2 from F"}, {"weapons": "beam 2 arcs 2 from AP"}),
    "weapon-arcs": ({"weapons": "pulser arcs 2"}, {"weapons": "pulser arcs 3"}),
    "broadside": ({"weapons": "beam 2 broadside", "orientation": "beta"}, {"orientation": "alpha"}),
    "launcher-magazine": (
        {"weapons": "boarding torpedo launcher", "systems": "magazine"},
        {"systems": "boarding torpedo magazine"},
    ),
    "fighter-hangar": ({"weapons": "fighters x2", "systems": "hangar"}, {"systems": "hangar, hangar rack"}),
    "shared-hangar": (
        {"systems": "2 hangars", "weapons": "fighters hangar 2 x2"},
        {"weapons": "fighters x2"},
    ),
    "squadron-size": ({"weapons": "gunboats ftl [7 beam]"}, {"weapons": "gunboats ftl [6 beam]"}),
    "ftl-on-rack": (RACK | {"weapons": "gunboats ftl rack 1 [beam]"}, {"weapons": "gunboats ftl [beam]"}),
    "squadron-rack": (RACK | {"weapons": "gunboats [beam]"}, {"weapons": "gunboats rack 1 [beam]"}),
    "unknown-rack": (RACK | {"weapons": "gunboats rack 2 [beam]"}, {"systems": "2 gunboat racks"}),
    "shared-rack": (
        {"systems": "2 gunboat racks", "weapons": "gunboats rack 1 [beam] x2"},
        {"weapons": "gunboats rack 1 [beam], gunboats rack 2 [beam]"},
    ),
    "stated-points": ({"systems": "hangar", "weapons": "fighters", "points": 170}, {"points": 167}),
    "stated-cpv": ({"systems": "hangar", "weapons": "fighters", "cpv": 133}, {"cpv": 132}),
}


def test_each_check_fails_alone_and_passes_at_its_edge():
    failing = checked(*(ship for ship, _ in BREACHES.values()))
    assert [problem.code for problem in failing.problems] == list(BREACHES)
    assert set(failing.rules.game.checks) == set(BREACHES)
    assert checked(*(ship | mend for ship, mend in BREACHES.values())).problems == []


def test_every_part_survives_conversion(run, write):
    ships = [{"systems": each} for each in SYSTEMS] + [{"weapons": each} for each in WEAPONS | SMALL_CRAFT]
    ships += [stats for stats, _ in HULLS]
    entries = [{"name": f"P{index}", "mass": 100, "hull": 20} | ship for index, ship in enumerate(ships)]
    write("a.json", json.dumps({"game": "full-thrust", "ships": entries}))
    assert run("convert", "a.json", "-o", "b.yaml").exit_code == 0
    before, after = (
        json.loads(run("check", name, "--json").stdout)["ships"] for name in ("a.json", "b.yaml")
    )
    assert len(before) == len(ships) and before == after
