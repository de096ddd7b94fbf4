import re

import pytest

import aidgen
from aidgen import markup
from aidgen.authoring.descriptions import descriptions
from aidgen.fleet.scenario import Story
from aidgen.formulas.formula import Text
from aidgen.formulas.functions import FUNCTIONS
from aidgen.rules import visible_names as names
from tests.authoring.generate import DOCS, ROOTS, fields, generated, held


def reachable(*models):
    found = list(models)
    for model in found:
        found += {m for field in fields(model).values() for m in held(field.annotation)[0]} - set(found)
    return found


def test_the_generated_files_are_fresh():
    wanted = generated()
    stale = [
        path.name for path, text in wanted.items() if not path.exists() or path.read_text("utf-8") != text
    ]
    assert stale == [], "run: python -m tests.authoring.generate"
    assert set((DOCS / "schemas").iterdir()) <= set(wanted)


def test_every_key_and_function_has_a_description():
    models = reachable(*ROOTS.values(), Story)
    assert len(models) > 40
    assert [(m.__name__, key) for m in models for key in fields(m) if not descriptions(m).get(key)] == []
    assert [name for name, body in FUNCTIONS.items() if not body.__doc__] == []


def test_the_reference_has_a_row_for_every_key():
    rows = re.findall(
        r"^\| \**`(\w+)`\** \| .*? \| (.*) \|$", (DOCS / "reference.md").read_text("utf-8"), re.M
    )
    missing = [
        (model.__name__, key)
        for model in reachable(*ROOTS.values())
        for key, text in descriptions(model).items()
        if not any(key == name and told.startswith(text.replace("|", "\\|")) for name, told in rows)
    ]
    assert missing == []


def test_the_formulas_page_tells_of_every_name():
    page = (DOCS / "formulas.md").read_text("utf-8").partition("## Names")[2].partition("## Functions")[0]
    provided = (
        *names.SHIP_NAMES,
        *names.FLEET_NAMES,
        *names.RULE_NAMES,
        *names.PLAY_NAMES,
        *names.PART_NAMES,
    )
    assert [name for name in provided if not re.search(rf"`{name}[`.]", page)] == []


@pytest.fixture
def ship(write):
    write(
        "game.yaml",
        """
        name: Examples
        stats: {tons: {type: number}, fittings: {type: list, of: fitting}}
        parts: {fitting: {fields: {dice: {type: number}}, types: {ram: {}, hose: {}}}}
        """,
    )
    fleet = write("fleet.yaml", "{game: ., ships: [{name: A, tons: 10, fittings: [ram 4, hose 2]}]}")
    return aidgen.load(fleet).ships[0]


def test_the_formulas_give_what_the_page_says(ship):
    language = (DOCS / "formulas.md").read_text("utf-8").partition("## Repeating")[0]
    examples = dict(re.findall(r"\| `([^`]+)` \| ([^|]+) \|$", language, re.M))
    assert len(examples) > 15
    assert {each: markup.plain(Text(f"{{{{ {each} }}}}")(ship.scope)) for each in examples} == examples
