"""A ship's `damage`, for repeated tracks and particular boxes."""

import jsonschema
import pytest
import yaml

import aidgen
from aidgen.authoring.fleet_schema import fleet_schema
from aidgen.files.editing import FileEditor
from aidgen.files.located_data import located
from aidgen.fleet.writers.editing import ShipEditor
from aidgen.fleet.writers.spreadsheet import as_spreadsheet

GAME = """
name: Walkers
data:
  spots: {head: {name: Cockpit, pips: 4}, left_arm: {name: Left arm, pips: 6}}
stats: {size: {type: number, default: 25}}
values: {dents: damage.armour_left_arm.now + damage.plate_front_3.now}
tracks:
  hull: {boxes: 8}
  heat: {to: 9}
  armour: {each: s in spots, key: s.key, name: "{{ s.name }}", boxes: s.pips}
  frame:
    each: s in spots
    key: s.key
    name: "{{ 'Cockpit' if s.key == 'head' else 'Arm frame' }}"
    levels: {bent: {name: Badly bent}, gone: {}}
  plate: {each: "face in ['front', 'rear'] for column in range(1, 4)", key: "[face, column]", boxes: 5}
  decks: {each: n in range(size), boxes: 3}
sheet: {blocks: {all: {type: track, track: [hull, heat, armour, frame, plate, decks]}}}
"""


def fleet_text(damage):
    return f"game: game.yaml\nships:\n  - name: A\n    damage: {damage}\n"


def load(text):
    return aidgen.load("f.yaml", workspace=aidgen.MemoryWorkspace({"f.yaml": text, "game.yaml": GAME}))


def taken(fleet):
    damage = fleet.ships[0].scope["damage"]
    return {key: each.get("boxes") or each["now"] for key, each in damage.items() if each["now"]}


WRITTEN = [
    ("{armour: {head: 3}}", {"armour_head": 3}),
    ("{Armour-Head: 3, hull: 2}", {"armour_head": 3, "hull": 2}),
    ("{Left arm: 2}", {"armour_left_arm": 2}),
    ("{armour: {cockpit: 1}}", {"armour_head": 1}),
    ("{plate: {front: {3: 2}, rear: [0, 1]}}", {"plate_front_3": 2, "plate_rear_2": 1}),
    ("{armour: [1, 2]}", {"armour_head": 1, "armour_left_arm": 2}),
    ("{decks: 4}", {"decks_1": 3, "decks_2": 1}),
    ("{decks_23: 2}", {"decks_23": 2}),
    ("{hull: {boxes: [5, 2]}}", {"hull": (2, 5)}),
    ("{armour: {head: {boxes: 3}}}", {"armour_head": (3,)}),
    ("{frame: {head: Badly bent}}", {"frame_head": 1}),
    ("hull boxes 2, 5, armour head 3", {"hull": (2, 5), "armour_head": 3}),
    ("left arm 2; plate front 3 2; heat 4", {"armour_left_arm": 2, "plate_front_3": 2, "heat": 4}),
    ("arm frame badly bent; decks 4", {"frame_left_arm": 1, "decks_1": 3, "decks_2": 1}),
]


@pytest.mark.parametrize(("written", "expected"), WRITTEN)
def test_each_spelling_marks_its_track_and_survives_convert(written, expected, write, run):
    write("game.yaml", GAME)
    fleet = aidgen.load(write("f.yaml", fleet_text(written)))
    assert taken(fleet) == expected
    as_json = yaml.safe_load(fleet_text(written).replace("{3:", '{"3":'))
    jsonschema.validate(as_json, fleet_schema(fleet.rules))
    assert run("convert", "f.yaml", "-o", "again.yaml").exit_code == 0
    write("again.csv", as_spreadsheet(fleet).decode())
    for name in ("again.yaml", "again.csv"):
        assert taken(aidgen.load(name, game="game.yaml")) == expected


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("{Cockpit: 1}", "armour_head or frame_head"),
        ("{armour: 3}", "does not say which"),
        ("{armour: {haed: 3}}", "armour_head"),
        ("{armour: {head: 1}, armour_head: 2}", "given twice"),
        ("{armour: [1, 1, 1]}", "the ship has 2"),
        ("{decks_26: 1}", "unknown track"),
        ("{decks: 76}", "cannot be 76"),
        ("{hull: {boxes: [9]}}", "cannot be 9"),
        ("{hull: {boxes: [2, 2]}}", "given twice"),
        ("{hull: {boxes: [2], worst: 3}}", "cannot go with"),
        ("{hull: heavy}", "whole number"),
        ("{heat: {boxes: [2]}}", "number track"),
    ],
)
def test_damage_that_cannot_be_placed_is_refused_on_its_line(written, said):
    with pytest.raises(aidgen.InputError) as error:
        load(fleet_text(written))
    (problem,) = error.value.problems
    assert said in problem.message + problem.hint and problem.place.line == 4


def test_formulas_and_odds_read_the_damage():
    ship = load(fleet_text("{Left arm: 2, plate_front_3: 1, hull: {boxes: [2, 5]}}")).ships[0]
    assert ship.values["dents"] == 3
    assert list(ship.scope["tracks"]["hull"].starting(ship.scope["damage"]).boxes) == [2, 5]
    assert load(fleet_text("{}")).ships[0].values["dents"] == 0


@pytest.mark.parametrize(
    ("before", "track", "value", "after"),
    [
        ("{armour: {head: 1, left_arm: 2}}", "armour_head", 3, {"armour": {"head": 3, "left_arm": 2}}),
        ("{Left arm: 2}", "armour_left_arm", 1, {"Left arm": 1}),
        ("{armour: {head: 1}, hull: 1}", "armour head", None, {"hull": 1}),
        ("{armour_head: 1, Left arm: 2, hull: 1}", "armour", None, {"hull": 1}),
        ("{armour: [1, 2]}", "Left arm", 5, {"armour_head": 1, "armour_left_arm": 5}),
        ("{decks: 4}", "decks_1", 1, {"decks": {"1": 1, "2": 1}}),
        ("{hull: 1}", "Left arm", {"boxes": [2]}, {"hull": 1, "armour_left_arm": {"boxes": [2]}}),
    ],
)
def test_the_editor_changes_a_repeat_where_it_is_written(before, track, value, after):
    file = FileEditor(fleet_text(before).encode(), "f.yaml")
    ShipEditor(file, load(fleet_text(before)).rules, 0).set_damage(track, value)
    assert file.data["ships"][0]["damage"] == located(after, file.data.place)
