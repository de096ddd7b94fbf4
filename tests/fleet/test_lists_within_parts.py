"""A part's field that is itself a list, of parts or of words."""

import jsonschema
import pytest
import yaml

import aidgen
from aidgen.authoring.fleet_schema import fleet_schema
from aidgen.files.editing import FileEditor
from aidgen.fleet.writers.convert import as_fleet_file
from aidgen.fleet.writers.editing import ShipEditor
from aidgen.fleet.writers.spreadsheet import as_spreadsheet
from aidgen.formulas.values import plain_data

GAME = """
name: Walkers
stats:
  tons: {type: number, default: 20}
  limbs: {type: list, of: limb}
  quirks: {type: words}
parts:
  limb:
    fields:
      armour: {type: number, default: 1}
      slots: {type: list, of: gear}
      marks: {type: words}
    values: {load: sum(item.bulk for item in slots)}
    types: {arm: {}, leg: {fields: {slots: {type: list, of: gear, default: "'jet'"}}}}
  gear:
    fields: {ammo: {type: number, optional: true}}
    values: {bulk: 1}
    types: {laser: {}, heat_sink: {}, jet: {values: {bulk: ship.tons // 10}}}
checks:
  full: {each: limb in limbs, require: limb.load <= 4 or 'roomy' in limb.marks, message: "{{ limb }} is full"}
sheet:
  blocks:
    slots:
      each: limb in limbs
      type: table
      title: "{{ limb.name }} {{ limb.marks }}"
      rows: item in limb.slots
      columns: {name: {text: "{{ item.name }}"}, ammo: {boxes: item.ammo}}
"""
WITH_KEYS = """
      - type: arm
        armour: 4
        slots: [{type: laser, ammo: 2}, heat sink x2]
        marks: ["old, bent", "[A]", red]
      - {type: leg}
      - {type: leg, slots: []}"""
IN_WORDS = """'arm 4 marks ["old, bent", "[A]", red] [laser 2, heat sink x2], leg, leg slots []'"""


def fleet_text(limbs, more=""):
    return f"game: game.yaml\nships:\n  - name: A\n    quirks: [loud, slow]\n    limbs: {limbs}\n{more}"


def where(text, game=GAME, name="f.yaml"):
    return aidgen.MemoryWorkspace({name: text, "game.yaml": game})


def load(text, name="f.yaml"):
    return aidgen.load(name, game="game.yaml", workspace=where(text, name=name))


def values(fleet):
    return plain_data(fleet.ships[0].values)


def test_keys_and_words_give_the_same_parts():
    found = values(load(fleet_text(WITH_KEYS)))
    slots = [[item["type"] for item in limb["slots"]] for limb in found["limbs"]]
    assert slots == [["laser", "heat_sink", "heat_sink"], ["jet"], []]
    assert (found["limbs"][0]["marks"], found["quirks"]) == (["old, bent", "[A]", "red"], ["loud", "slow"])
    assert values(load(fleet_text(IN_WORDS))) == found


@pytest.mark.parametrize("limbs", [WITH_KEYS, IN_WORDS])
def test_convert_a_spreadsheet_and_the_schema_keep_them(limbs):
    fleet = load(fleet_text(limbs))
    jsonschema.validate(yaml.safe_load(fleet_text(limbs)), fleet_schema(fleet.rules))
    assert values(load(as_fleet_file(fleet))) == values(fleet)
    assert values(load(as_spreadsheet(fleet), "f.csv")) == values(fleet)


def test_an_inner_part_may_depend_on_its_ship():
    ships = load(fleet_text("leg", "  - {name: B, tons: 40, limbs: leg}")).ships
    assert [ship.values["limbs"][0]["load"] for ship in ships] == [2, 4]


def test_they_print(write, printed):
    write("game.yaml", GAME)
    words = printed(write("f.yaml", fleet_text(WITH_KEYS)), only="sheets")("sheets").text_of("A")
    assert words.count("Heat sink") == 2 and "Jet" in words


@pytest.mark.parametrize(
    ("limbs", "codes"),
    [
        ("'arm [laser x5]'", ["full"]),
        ("'arm [laser x5] [roomy]'", []),
        ("'arm [lazer]'", ["unknown-part"]),
        ("'arm [] [] []'", ["wrong-value"]),
        ("'arm slots laser'", ["wrong-value"]),
        ("'arm [laser x999] [roomy] x2'", ["too-large"]),
        ("[{type: arm, marks: {a: b}}]", ["wrong-type"]),
    ],
)
def test_checks_and_slips(limbs, codes):
    assert [
        each.code for each in aidgen.check("f.yaml", workspace=where(fleet_text(limbs))).problems
    ] == codes


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("of: gear}", "of: gaer}", "unknown-name"),
        ("of: gear}", "of: limb}", "loop"),
        ("sheet:", "sheet:\n  blank: {tonns: 3}", "unknown-name"),
        ("of: gear}", "of: gear, track: hull}", "idle-key"),
        ("default: 20", "default: 20, needs_name: true", "idle-key"),
        ("quirks: {type: words}", "quirks: {type: switch, mark: +}", "idle-key"),
        ("marks: {type: words}", "marks: {type: switch, mark: +}", "idle-key"),
    ],
)
def test_wrong_rules_are_refused(old, new, code):
    problems = aidgen.check("game.yaml", workspace=where("", GAME.replace(old, new))).problems
    assert [each.code for each in problems] == [code]


def test_the_editor_loses_no_inner_list():
    text = fleet_text("'arm 4 [laser], leg'")
    file = FileEditor(text.encode(), "f.yaml")
    ship = ShipEditor(file, load(text).rules, 0)
    ship.change_part("limbs", 0, {"armour": 5})
    ship.change_part("limbs", 1, {"slots": ["laser", "laser"]})
    limbs = values(load(file.content))["limbs"]
    assert [(limb["armour"], len(limb["slots"])) for limb in limbs] == [(5, 1), (1, 2)]
