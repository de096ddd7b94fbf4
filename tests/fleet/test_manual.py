"""The examples and figures in the pages on fleets, spreadsheets and limits are true."""

import re
from pathlib import Path

from aidgen import limits
from aidgen.api import loading

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def blocks(name, language):
    return re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)


def test_the_example_files_have_no_problems(write):
    write("ships.csv", *blocks("spreadsheets.md", "csv"))
    fleets = [
        loading.check(write("a.yaml", text))
        for text in blocks("fleets.md", "yaml") + blocks("spreadsheets.md", "yaml")
    ]
    assert [(len(fleet.ships), fleet.problems) for fleet in fleets] == [(4, []), (5, []), (1, []), (5, [])]


def test_parts_in_words_are_the_parts_with_keys(checked):
    rows = re.findall(r"^\| `(\{(?:type|name).*?\})` \| (.*) \|$", page("fleets.md"), re.MULTILINE)
    homes = [("delta-vector", "defence: 1, thrust: 1", key) for key in ("weapons", "stores")]
    homes += [("full-thrust", "mass: 50, hull: 9", key) for key in ("weapons", "systems")]
    assert len(rows) > 5
    for keys, phrases in rows:
        forms = [f"[{keys}]", *(f"'{words}'" for words in re.findall("`(.*?)`", phrases))]
        for game, stats, key in homes:
            if (result := checked(game, *(f"name: A, {stats}, {key}: {form}" for form in forms))).ok:
                assert len({ship.scope[key] for ship in result.ships}) == 1
                break
        assert result.ok, keys


def test_every_limit_is_stated():
    units = {"FILE_BYTES": 2**20, "TICKED_PDF_BYTES": 2**20, "WORKBOOK_MEMORY": 2**30, "IMAGE_PIXELS": 10**6}
    stated = set(re.findall(r"\d[\d,]*", page("limits.md")))
    figures = {name: value for name, value in vars(limits).items() if name.isupper() and name != "FORMAT"}
    assert [name for name, value in figures.items() if f"{value // units.get(name, 1):,}" not in stated] == []
