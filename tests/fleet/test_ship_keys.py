import json

import pytest
from PIL import Image

from aidgen.api import loading

GAME, STATS = "delta-vector", "defence: 3, thrust: 4"


def test_copies_are_numbered_and_tags_step_round_those_given(checked):
    ships = checked(
        GAME,
        f"name: Wren, side: Concord, count: 2, {STATS}",
        f"name: Wren, side: concord, tag: C2, player: Seat 1, {STATS}",
        f"name: Rook, side: Outer League, {STATS}",
    ).ships
    assert [(ship.name, ship.tag, ship.player or ship.side) for ship in ships] == [
        ("Wren 1", "C1", "Concord"),
        ("Wren 2", "C3", "Concord"),
        ("Wren", "C2", "Seat 1"),
        ("Rook", "L1", "Outer League"),
    ]


def test_each_key_of_a_ship_replaces_its_classs(checked):
    top = f"classes: {{Picket: {{{STATS}, crew: elite, weapons: [beam 2, mines 1]}}}}"
    (ship,) = checked(
        GAME, "name: A, class: picket, thrust: 1, crew: null, weapons: kinetic 3", top=top
    ).ships
    assert [ship.scope[key] for key in ("defence", "thrust", "crew")] == [3, 1, "regular"]
    assert [weapon["type"] for weapon in ship.scope["weapons"]] == ["kinetic"]


@pytest.mark.parametrize("name", ["No", "010", "1e3", "true", "大和"])
def test_names_stay_text(checked, name):
    assert checked(GAME, f"name: {name}, {STATS}").ships[0].name == name


def test_keys_and_values_may_be_spelt_loosely(checked):
    (ship,) = checked(GAME, """Name: A, DEFENSE: 4.0, thrust: '3"', CQ Range: ９ in, Crew: Elite""").ships
    assert [ship.scope[key] for key in ("defence", "thrust", "cq_range", "crew")] == [4, 3, 9, "elite"]


@pytest.mark.parametrize(
    "damage",
    [
        "{hull: {worst: heavy, patched: true}, mobility: 1}",
        "'hull heavy patched, mobility 1'",
        "'Hull: 2 (patched); mobility: 1'",
    ],
)
def test_damage_to_tracks(checked, damage):
    (ship,) = checked(GAME, f"name: A, {STATS}, damage: {damage}").ships
    assert ship.scope["damage"] == {
        "hull": {"worst": 2, "patched": 1, "now": 1},
        "mobility": {"worst": 1, "patched": 0, "now": 1},
    }


@pytest.mark.parametrize(
    "damage",
    [
        "{hull: 7, layout: {'6,8': slagged, '8,6': 1}}",
        "'hull 7; layout 6,8 slagged; 8,6 1'",
        "'hull 7, 6,8: 2, 8, 6: broken'",
        "'8,6 1, 6,8 2, hull 7'",
    ],
)
def test_damage_to_parts(checked, damage):
    (ship,) = checked(
        "battlestations", f"name: A, layout: CA HE CB / SC LS HY / EN EN EN, damage: {damage}"
    ).ships
    assert [part["damage"] for part in ship.scope["layout"]] == [0, 0, 2, 0, 0, 0, 1, 0, 0]
    assert ship.scope["damage"]["hull"]["now"] == 7


@pytest.mark.parametrize(("origin", "corner"), [("", (6, 6)), (", origin: [4, 9]", (4, 9))])
def test_a_layout_is_centred_unless_it_has_an_origin(checked, origin, corner):
    (ship,) = checked("battlestations", f"name: A, hull: auxiliary, layout: he ca+> / EN<+ LSv{origin}").ships
    parts = ship.scope["layout"]
    assert (parts[0]["row"], parts[0]["column"]) == corner
    assert [(p["rotation"], p["upgraded"]) for p in parts] == [
        (0, False),
        (90, True),
        (270, True),
        (180, False),
    ]


def test_notes_and_image(checked, tmp_path):
    Image.new("RGB", (30, 20)).save(tmp_path / "a.png")
    (ship,) = checked(GAME, f"name: A, {STATS}, notes: '**Old**', image: a.png").ships
    assert (ship.scope["notes"], ship.scope["image"].width) == ("**Old**", 30)


def test_an_image_must_be_in_the_fleets_folder(write, codes, tmp_path):
    Image.new("RGB", (3, 2)).save(tmp_path / "a.png")
    fleet = write("in/fleet.yaml", f"{{game: {GAME}, ships: [{{name: A, {STATS}, image: ../a.png}}]}}")
    assert codes(loading.check(fleet)) == ["error outside-folder"]


def test_several_files_make_one_fleet_of_one_game(data, codes):
    assert len(loading.load(data / "delta-vector.yaml", data / "delta-vector.csv").ships) == 10
    assert codes(loading.check(data / "delta-vector.yaml", data / "campaign.yaml")) == ["error wrong-game"]


def test_a_scenario_names_sides_and_players_as_the_ships_do(checked, codes):
    ship = f"name: A, side: Concord, {STATS}"
    assert codes(checked(GAME, ship, top="scenario: {sides: {concord: {secret: x}}}")) == []
    assert codes(checked(GAME, ship, top="scenario: {sides: {Concorde: {secret: x}}}")) == [
        "error unknown-key"
    ]


def test_check_json(run, data):
    document = json.loads(run("check", "--json", data / "ship-creator.xml").stdout)
    assert [(ship["name"], ship["values"]["size"]) for ship in document["ships"]] == [
        ("Tin Kettle", 5),
        ("Buoy Tender", 3),
    ]
    problem = document["problems"][0]
    assert [problem[key] for key in ("severity", "line", "ship")] == ["warning", 22, "Buoy Tender"]
