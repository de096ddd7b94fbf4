"""ftLibShip's files load as that library reads them."""

import json
from pathlib import Path

import pytest

from aidgen import MemoryWorkspace
from aidgen.fleet.loading import load_fleet


def loaded(saved):
    return load_fleet(MemoryWorkspace({"f.json": json.dumps(saved)}), [Path("f.json")])


def ship(name="Probe", **keys):
    hull = {"points": 40, "rows": 4, "stealth": "0", "streamlining": "none"}
    return {"name": name, "mass": 200, "hull": hull} | keys


def scope(**keys):
    fleet = loaded(ship(**keys))
    assert fleet.problems == []
    return fleet.ships[0].scope


def codes(**keys):
    return [problem.code for problem in loaded(ship(**keys)).problems]


# A weapon as saved, and the arcs that it then has.
ARCS = [
    ("beam", {"class": 1, "numArcs": 2}, 6),
    ("beam", {"class": 2, "numArcs": 1}, 2),
    ("beam", {"class": 2, "numArcs": 5}, 3),
    ("emp", {"class": 2, "numArcs": 2}, 3),
    ("phaser", {"class": 1, "numArcs": 4}, 3),
    ("graser", {"class": 1, "numArcs": 4}, 6),
    ("graser", {"class": 2, "numArcs": 4, "heavy": False}, 3),
    ("graser", {"class": 1, "numArcs": 2, "heavy": True}, 3),
    ("graser", {"class": 2, "numArcs": 4, "heavy": True}, 4),
    ("needle", {"class": 1, "numArcs": 1}, 2),
    ("needle", {"class": 3, "numArcs": 6}, 3),
    ("gatling", {"numArcs": 5}, 3),
    ("meson", {"numArcs": 2}, 1),
    ("pulser", {"numArcs": 2, "range": "undefined"}, 3),
    ("ads", {"numArcs": 4}, 6),
    ("kgun", {"class": 2, "numArcs": 6}, 2),
    ("kgun", {"class": 8, "numArcs": 3}, 1),
    ("torpedoPulse", {"numArcs": 6}, 3),
    ("rocketPod", {"numArcs": 6, "class": 1}, 3),
    ("salvo", {}, 3),
]


def test_an_unlisted_count_of_arcs_moves_to_a_listed_one():
    weapons = scope(weapons=[{"name": name} | keys for name, keys, _ in ARCS])["weapons"]
    assert [weapon["arcs"] for weapon in weapons] == [arcs for *_, arcs in ARCS]


@pytest.mark.parametrize(
    ("orientation", "covered", "masses"),
    [("alpha", [(1, 2), (4, 5)], [1, 2.5]), ("beta", [(1, 2, 3), (0, 1, 2)], [2, 3])],
)
def test_a_broadside_lies_abeam_unless_the_arcs_are_turned(orientation, covered, masses):
    saved = [
        {"name": "beam", "class": 2, "numArcs": 2, "leftArc": "FS"},
        {"name": "particle", "numArcs": 2, "leftArc": "F"},
    ]
    weapons = scope(weapons=saved, orientation=orientation)["weapons"]
    assert [each["covered"] for each in weapons] == covered and [each["mass"] for each in weapons] == masses


def test_a_heavy_graser_of_class_4_is_class_3():
    assert scope(weapons=[{"name": "graser", "class": 4, "heavy": True}])["weapons"][0]["rating"] == 3


def test_armour_is_layers_of_pairs_or_of_bare_numbers():
    found = scope(armour=[3, [2, 1], 0, [0, 4], [1, 0], [2, 0]])
    assert found["layer_boxes"] == (3, 3, 0, 4, 1, 2) and found["regenerating_boxes"] == (0, 1, 0, 4, 0, 0)
    assert found["points"] == 280 + 6 + 14 + 40 + 10 + 24
    assert codes(armour=[[1, 0], [1, 2, 3]]) == ["wrong-type"]


def test_a_launcher_has_only_the_magazine_that_it_names():
    stores = [{"name": "magazine", "id": key} for key in "ab"]
    launchers = [{"name": "salvoLauncher"}, {"name": "salvoLauncher", "magazine": "b"}]
    assert [each["magazine"] for each in scope(systems=stores, ordnance=launchers)["weapons"]] == [0, 2]


def test_turrets_house_the_ids_that_they_list():
    guns = [{"name": "pds", "id": "a"}, {"name": "beam", "class": 3, "id": "b"}, {"name": "pds", "id": "c"}]
    turrets = [{"name": "turret", "numArcs": 6, "weapons": ids} for ids in (["c"], ["b", "d"])]
    found = scope(systems=turrets, weapons=guns, ordnance=[{"name": "amt", "id": "d"}])
    assert [each["turret"] for each in found["weapons"]] == [None, 2, 1, 2]
    assert found["turret_masses"] == (1, 3)
    assert codes(systems=turrets, weapons=guns) == ["unknown-id"]
    assert codes(systems=[turrets[0]] * 2, weapons=guns) == ["repeated-key"]


def test_small_craft_need_no_name_and_count_each_modification_once():
    wing = {"type": "lightAttack", "mods": ["fast", "fast", "longRange"], "number": 0, "skill": "turkey"}
    boats = {
        "mods": ["ftl"],
        "boats": [{"type": "kGun", "endurance": 2}, {"type": "pointDefense", "id": "x"}],
    }
    found = scope(systems=[{"name": "hangar", "id": "h"}], fighters=[wing], gunboatSquadrons=[boats])
    assert [(each["points"], each["boxes"]) for each in found["weapons"]] == [(30, 0), (27, 2)]


def test_what_only_draws_a_ship_is_passed_over():
    drawn = {"name": "pds", "x": 3, "y": 4, "glyph": {"id": "g"}, "leftArc": "F", "numArcs": 3}
    found = scope(weapons=[drawn], layout={"freeform": {"width": 800}}, extras=[{"name": "flag"}])
    assert found["points"] == 283
    assert codes(weapons=[{"name": "pds", "overcharged": True}]) == ["unknown-key"]


def test_an_id_is_unique_across_the_three_lists_only():
    hangar = {"name": "hangar", "id": "a"}
    assert codes(systems=[hangar], ordnance=[{"name": "amt", "id": "a"}]) == ["repeated-id"]
    assert codes(systems=[hangar], fighters=[{"type": "standard", "id": "a"}]) == []


def test_a_variant_can_refuse_what_the_library_allows():
    files = {
        "f.yaml": "game: full-thrust\nvariants: [v.yaml]\nships: s.json",
        "v.yaml": "variant: V\nimports: {ftlibship: {keys: {hull.rows: {only: 3, means: a weak hull}}}}",
        "s.json": json.dumps(ship()),
    }
    (problem,) = load_fleet(MemoryWorkspace(files), [Path("f.yaml")]).problems
    assert problem.message == "these rules do not cover a weak hull (hull.rows is '4')"


def shared(public, name):
    path = public.parent / name
    if not path.is_file():
        pytest.skip(f"needs {name} beside the public samples, which are not part of the repository")
    return json.loads(path.read_text("utf-8"))


def test_the_sample_designs_are_legal_and_match_before_and_after_conversion(public, run, write):
    saved = shared(public, "full-thrust-designs.json")
    assert run("convert", write("a.json", json.dumps(saved)), "-o", "b.yaml").exit_code == 0
    before, after = (json.loads(run("check", name, "--json").stdout) for name in ("a.json", "b.yaml"))
    totals = [(each["values"]["points"], each["values"]["cpv"]) for each in before["ships"]]
    assert totals == [(each["points"], each["cpv"]) for each in saved["ships"]]
    assert before["ships"] == after["ships"] and loaded(saved).problems == []


OUR_CODES = {
    "NOMASS": "missing-key",
    "BADMASS": "mass-range",
    "LOWHULL": "hull-strength",
    "OVERMASS": "overweight",
    "FlawedUnderMass": "flawed-mass",
    "UNKNOWNSYSTEM": "unknown-part",
    "DblUID": "repeated-id",
    "OVERDCP": "hired-parties",
    "OVERMARINE": "hired-marines",
    "OVERCREW": "hired-crew",
    "OVERSPINAL": "spinal-mass",
    "OVERTURRET": "turret-count",
    "OVERPBL": "plasma-bolt-count",
    "BADMAGAZINEPAIRING": "launcher-magazine",
    "OVERFIGHTERS": "fighter-hangar",
    "UNKNOWNFIGHTERHANGAR": "fighter-hangar",
    "DUPLICATEFIGHTERHANGAR": "shared-hangar",
    "OVERGUNBOATS": "squadron-size",
    "FTLONRACK": "ftl-on-rack",
    "GUNBOATSQUADRONNORACK": "squadron-rack",
    "UNKNOWNGUNBOATRACK": "unknown-rack",
    "DUPLICATEGUNBOATRACK": "shared-rack",
}


def test_each_illegal_sample_fails_for_its_own_reason(public):
    cases = shared(public, "full-thrust-illegal.json")
    found = [(each.ship, each.code) for each in loaded([case["ship"] for case in cases]).problems]
    assert sorted(found) == sorted(
        (each["ship"]["name"], OUR_CODES[each["why"].split(":")[0]]) for each in cases
    )
