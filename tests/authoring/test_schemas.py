import json
import re
from functools import cache
from pathlib import Path

import pytest
from jsonschema import Draft7Validator

import aidgen
from aidgen.authoring import fleet_schema, schemas
from aidgen.files import builtin
from aidgen.files.workspace import DiskWorkspace
from aidgen.fleet.sources import FLEET_KEYS
from aidgen.rules.loading import Named, load_rules
from aidgen.rules.overlay import DIRECTIVES
from aidgen.rules.visible_names import SHIP_KEYS
from tests.authoring.validating import faults
from tests.conftest import ROOT

FILES = sorted([*builtin.TEMPLATES.rglob("*.yaml"), *(ROOT / "tests" / "data").glob("*.yaml")])
FILES.remove(builtin.TEMPLATES / "silhouettes.yaml")  # It is only the `families` of a theme.
FILES.remove(builtin.TEMPLATES / "format-1-names.yaml")  # Users write nothing of its kind.


@cache
def schemas_of(game):
    return fleet_schema.schema_files(load_rules(DiskWorkspace(), Named(game)))


def schema_for(file):
    text = file.read_text("utf-8")
    game = (re.findall(r"^game: ([\w-]+)", text, re.M) or [str(file.parent)])[0]
    if file.parent.name == "themes":
        return schemas.theme_schema()
    if re.search(r"^variant:", text, re.M):
        return schemas_of(game)["variant.json"]
    return schemas_of(game)["fleet.json"] if re.search(r"^ships:", text, re.M) else schemas.game_schema()


@pytest.mark.parametrize("file", FILES, ids=lambda file: "/".join(file.parts[-3:]))
def test_our_own_files_are_valid(file):
    assert faults(schema_for(file), file.read_text("utf-8")) == []


def test_there_are_files_to_validate():
    assert len(FILES) > 30


@pytest.mark.parametrize("game", builtin.games())
def test_the_schemas_are_sound(game):
    for schema in schemas_of(game).values():
        Draft7Validator.check_schema(schema)
        models = [schema, *schema["definitions"].values()]
        assert [key for m in models for key, v in m["properties"].items() if not v.get("description")] == []


def test_the_keys_that_no_model_holds_are_the_engines():
    assert set(fleet_schema.FLEET) == set(FLEET_KEYS)
    assert set(fleet_schema.SHIP) == {*SHIP_KEYS, "squadron", "status", "record", "gm_notes", "silhouette"}
    assert set(schemas.DIRECTIVES) == set(DIRECTIVES)


@pytest.mark.parametrize(
    ("kind", "text", "right", "wrong"),
    [
        ("game", "%s: {a: 1}", "options", "optoins"),
        ("game", "stats: {a: {type: %s}}", "number", "numbr"),
        ("game", "stats: {a: {type: number, %s: 1}}", "min", "choices"),
        ("game", "tracks: {a: {levels: {b: {%s: true}}}}", "final", "add"),
        ("game", "tables: {a: {die: 6, rows: {b: {faces: %s}}}}", "[1, 2]", "{a: 1}"),
        ("game", "checks: {a: {require: b, %s: c}}", "message", "hint"),
        ("game", "sheet: {blocks: {a: {type: track, track: b, style: %s}}}", "compact", "bands"),
        ("variant", "%s: A", "variant", "why"),
        ("variant", "{variant: A, %s: B}", "why", "include"),
        ("variant", "{variant: A, options: {%s: 4}}", "destroyed_multiple", "destroyed_multipel"),
        ("variant", "{variant: A, options: {repair_ties_succeed: %s}}", "true", "3"),
        ("variant", "{variant: A, options: {new: {%svalue: 1}}}", "add: true, ", ""),
        ("variant", "{variant: A, %s: B, options: {theirs: 1}}", "builds_on", "why"),
        ("variant", "{variant: A, values: {a: {add: true, %s: 1}}}", "value", "vaule"),
        ("variant", "{variant: A, tracks: {hull: {levels: {a: {add: true, %s: b}}}}}", "after", "afte"),
        ("variant", "{variant: A, sheet: {blocks: {log: null, hull: {%s: null}}}}", "title", "titel"),
        ("variant", "{variant: A, sheet: {%s: 3}}", "column_width", "before"),
        ("theme", "sizes: {%s: 5}", "box", "boxx"),
        ("theme", "patterns: {red: %s}", "dots", "spots"),
        ("fleet", "ships: [{name: A, %s: 3}]", "defense", "defnce"),
        ("fleet", "ships: [{%s: A}]", "name", "class"),
        ("fleet", "ships: [{name: A, defence: %s}]", "1", "0"),
        ("fleet", "ships: [{name: A, thrust: %s}]", "'3\"'", "fast"),
        ("fleet", "classes: {A: {crew: %s}}", "veteran", "vetran"),
        ("fleet", "classes: {A: {crew: %s}}", "VETERAN", "veterans"),
        ("fleet", "ships: [{name: A, weapons: [beam 2, {type: %s, dice: 1}]}]", "beam", "bean"),
        ("fleet", "ships: [{name: A, weapons: [{type: beam, %s: 1}]}]", "dice", "dise"),
        ("fleet", "ships: [{name: A, damage: {%s: {worst: heavy, patched: true}}}]", "hull", "hul"),
        ("fleet", "ships: [{name: A, waive: [%s]}]", "defence-priced", "priced"),
        ("fleet", "print: {%s: letter}", "paper", "papr"),
        ("fleet", "scenario: {sides: {A: {%s: B}}}", "secret", "secert"),
    ],
)
def test_a_slip_is_caught(kind, text, right, wrong):
    schema = schemas_of("delta-vector")[f"{kind}.json"]
    assert faults(schema, text % right) == []
    assert faults(schema, text % wrong) != []


def test_the_command_takes_a_fleets_variants_into_account(run, write):
    write("v.yaml", "{variant: V, stats: {morale: {add: true, type: number, default: 2}}}")
    text = "{game: delta-vector, variants: [v.yaml], ships: [{name: A, defence: 1, thrust: 1, morale: 3}]}"
    fleet = write("fleet.yaml", text)
    assert aidgen.check(fleet).ok
    for named, valid in (("delta-vector", False), (fleet, True)):
        assert run("schema", named).exit_code == 0
        assert (faults(json.loads(Path("schemas/fleet.json").read_bytes()), text) == []) is valid


def test_an_unknown_game_gets_no_files(run):
    result = run("schema", "no-such-game")
    assert result.exit_code == 1 and not Path("schemas").exists()
