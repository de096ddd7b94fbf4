"""Parts in words: a number never fills the wrong field, and a name prints as it was typed."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import aidgen
from aidgen.fleet.writers.convert import as_fleet_file
from aidgen.fleet.writers.spreadsheet import as_spreadsheet

SHIPS = {
    "delta-vector": {"name": "A", "defence": 3, "thrust": 4},
    "full-thrust": {"name": "A", "mass": 200, "hull": 40, "systems": "magazine 1 x2, 2 hangars"},
}
OWN_GAME = """
name: Barges
stats:
  gear: {type: list, of: gear}
  cargo: {type: list, of: crate}
parts:
  gear:
    fields:
      power: {type: number, default: 1}
      arcs: {type: number, default: 1%s}
    types: {ram: {}}
  crate:
    fields:
      name: {type: text, optional: true}
      owner: {type: text, optional: true}
      weight: {type: number, optional: true}
"""


def check(game, **keys):
    files = {"f.json": json.dumps({"game": game, "ships": [SHIPS[game] | keys]})}
    return aidgen.check("f.json", workspace=aidgen.MemoryWorkspace(files))


def own(needs_name, **keys):
    files = {
        "game.yaml": OWN_GAME % (", needs_name: true" if needs_name else ""),
        "f.json": json.dumps({"game": "game.yaml", "ships": [{"name": "A", **keys}]}),
    }
    return aidgen.load("f.json", workspace=aidgen.MemoryWorkspace(files))


def stores(result):
    return [(part["name"], part["count"]) for part in result.ships[0].scope["stores"]]


def offered(result):
    (problem,) = result.problems
    assert problem.severity == "error"
    return re.findall("`(.*?)`", problem.hint)


@pytest.mark.parametrize(
    ("text", "ways"),
    [
        ("salvo rack 2", ["salvo rack x2", "salvo rack arcs 2"]),
        ("submunition packs (3)", ["submunition packs x3", "submunition packs arcs 3"]),
        ("2 torpedoes", ["torpedoes x2", "torpedoes arcs 2"]),
        ("fighters: 2", ["fighters x2", "fighters hangar 2", "fighters strength 2"]),
        ("sml arcs 3 2", ["sml arcs 3 x2", "sml arcs 3 magazine 2"]),
        ("beam 3 2", ["beam 3 x2", "beam 3 arcs 2"]),
        ("2 class 3 beams", ["class 3 beams x2", "class 3 beams arcs 2"]),
        ("beam 3 x 2", ["beam 3 x2", "beam 2 x3"]),
        ("2x salvo rack 3", ["2x salvo rack arcs 3"]),
    ],
)
def test_a_number_that_may_be_a_count_is_an_error_whose_spellings_all_work(text, ways):
    assert offered(check("full-thrust", weapons=text)) == ways
    results = [check("full-thrust", weapons=way) for way in ways]
    assert all(result.ok for result in results)
    assert len({result.ships[0].scope["weapons"] for result in results}) == len(ways)


def test_a_count_before_a_choice_is_not_a_capacity():
    assert offered(check("full-thrust", systems="2 cargo bays")) == ["cargo bays capacity 2"]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Mk 2 torpedoes", "Mk 2 torpedoes"),
        ("Type 45 decoy", "Type 45 decoy"),
        ("Torpedoes Mk. 2", "Torpedoes Mk. 2"),
        ("88 mm shells", "88 mm shells"),
        ("Decoy (size 3)", "Decoy (size 3)"),
        ("Apollo 13 probes 4", "Apollo 13 probes"),
        ("Drones 6 Probes 2", "Drones 6 Probes"),
        ("Project X 4", "Project X"),
    ],
)
def test_a_number_never_comes_out_of_a_name(text, name, checked):
    whole, other = offered(check("delta-vector", stores=text))
    in_yaml = checked("delta-vector", f"name: A, defence: 1, thrust: 1, stores: [{whole}]")
    assert stores(in_yaml)[0][0] == name
    assert stores(check("delta-vector", stores=other))[0][0] != name


@pytest.mark.parametrize(
    "name",
    [
        "B-52",
        "Mk.2",
        '3" shells',
        "Probe: deep space",
        "Decoy (heavy)",
        "Sled [old]",
        "E=mc2 bombs",
        "Mk 2 torpedoes",
        "Decoy (Type 45)",
        "88 mm shells",
        'The "Big" One',
        "Count Zero",
        "Nets - light",
    ],
)
@pytest.mark.parametrize("form", ["{} 6", "{} x6", "6x {}", "{}: 6", "{} (6)", "{} - 6", "{} (count 6)"])
def test_a_name_is_kept_as_typed(name, form):
    text = form.format(name)
    assert stores(check("delta-vector", stores=f"{text}, {text}")) == [(name, 6)] * 2


def test_a_colon_that_yaml_took_is_still_in_the_name(checked):
    result = checked("delta-vector", "name: A, defence: 1, thrust: 1, stores: [Probe: deep 2, Drones: 6]")
    assert stores(result) == [("Probe: deep", 2), ("Drones", 6)]


def test_an_own_game_fills_its_fields_in_order_unless_one_needs_its_name():
    (ram,) = own(False, gear="ram 3 2").ships[0].scope["gear"]
    assert (ram["power"], ram["arcs"]) == (3, 2)
    with pytest.raises(aidgen.InputError, match="`ram 3 x2` or `ram 3 arcs 2`"):
        own(True, gear="ram 3 2")


def test_a_spreadsheet_keeps_each_field_of_an_own_game_in_its_place(facts):
    cargo = [{"owner": "Ann", "weight": 2}, {"name": "Tea", "owner": "Bo", "count": 2}, {"name": "Mark"}]
    before = own(True, gear=[{"type": "ram", "arcs": 2}], cargo=cargo)
    workspace = before.rules.workspace
    workspace.write("a.csv", as_spreadsheet(before))
    assert facts(aidgen.load("a.csv", game="game.yaml", workspace=workspace)) == facts(before)


PIECES = [*" ,;:()\"'“”=-x×2", "Mk", "none", "count", "mm", "Drones", "X"]
NAMES = st.lists(st.sampled_from(PIECES), min_size=1, max_size=6).map("".join).filter(str.strip)


@given(st.lists(NAMES, min_size=1, max_size=3))
def test_any_name_is_written_so_that_it_reads_back(names):
    weapons = [{"type": "beam", "dice": 2, "name": name} for name in names]
    ship = SHIPS["delta-vector"] | {"weapons": weapons, "stores": [{"name": n, "count": 3} for n in names]}
    workspace = aidgen.MemoryWorkspace({"f.json": json.dumps({"game": "delta-vector", "ships": [ship]})})
    before = aidgen.load("f.json", workspace=workspace)
    workspace.write("a.csv", as_spreadsheet(before))
    workspace.write("a.yaml", as_fleet_file(before))
    for file in ("a.csv", "a.yaml"):
        after = aidgen.load(file, game="delta-vector", workspace=workspace)
        assert after.ships[0].values == before.ships[0].values


@pytest.mark.parametrize(
    ("text", "meanings"),
    [
        ("beam 3 2", [[(3, None)] * 2, [(3, 2)]]),
        ("2 beam 3", [[(3, None)] * 2, [(3, 2)]]),
        ("kinetic (2) 4", [[(2, None)] * 4, [(2, 4)]]),
        ("2x kinetic 2 4", [[(2, 4)] * 2]),
        ("2 beam", [[(2, None)]]),
        ("Mk 2 beam 3", []),
        ("2 beam 3 4", [[(3, 4)] * 2]),
    ],
)
def test_only_the_defining_number_may_be_bare(text, meanings):
    ways = offered(check("delta-vector", weapons=text))
    weapons = [check("delta-vector", weapons=way).ships[0].scope["weapons"] for way in ways]
    assert [[(each["dice"], each["ammo"]) for each in way] for way in weapons] == meanings


@pytest.mark.parametrize(
    ("game", "key", "part"),
    [
        ("delta-vector", "weapons", "beam"),
        ("delta-vector", "stores", "Drones"),
        ("full-thrust", "weapons", "beam"),
        ("full-thrust", "weapons", "salvo rack"),
        ("full-thrust", "systems", "cargo bay"),
    ],
)
@pytest.mark.parametrize(
    "form",
    ["2 {}", "2 {} 3", "{} 3 2", "{} 3 9", "Mk 2 {} 3", "{} 2 x 9", "2 {} 3 4", "{} 1 2 3", "2x {} 3 4"],
)
def test_every_spelling_that_a_hint_offers_can_be_read(game, key, part, form):
    for problem in check(game, **{key: form.format(part)}).problems:
        for way in re.findall("`(.*?)`", problem.hint or ""):
            assert check(game, **{key: way}).ok, way


def test_a_second_number_on_missiles_is_their_ammunition():
    (weapon,) = check("delta-vector", weapons="missiles 2 4").ships[0].scope["weapons"]
    assert (weapon["dice"], weapon["ammo"]) == (2, 4)
