import csv
import io
import shutil

import pytest
from PIL import Image

from aidgen.api import loading
from aidgen.files import builtin
from aidgen.fleet.writers.spreadsheet import as_spreadsheet

SAMPLES = ["delta-vector.yaml", "campaign.yaml", "convention.yaml", "full-thrust.yaml"]
SAMPLES += ["ship-creator.xml", "ftlibship.json", "delta-vector.csv"]


def game_of(name):
    return "delta-vector" if name.endswith(".csv") else None


@pytest.fixture
def converted(run, write):
    """The file that `convert` makes of this one."""

    def convert(path):
        game = game_of(path.name)
        text = run("convert", path, *(["--game", game] if game else [])).stdout
        return write(f"from-{path.stem}.yaml", text)

    return convert


@pytest.fixture
def meaning(facts, converted):
    """All that a file says, and what it converts to."""

    def of(path):
        fleet = loading.load(path, game=game_of(path.name))
        variants, story = (
            [each.file for each in fleet.rules.variants],
            fleet.scenario and fleet.scenario.story,
        )
        return facts(fleet), fleet.title, fleet.print, variants, story, converted(path).read_bytes()

    return of


@pytest.mark.parametrize("name", SAMPLES)
def test_a_converted_file_gives_the_same_fleet(converted, meaning, data, name):
    assert meaning(converted(data / name)) == meaning(data / name)


@pytest.mark.parametrize("name", ["ship-creator.xml", "ftlibship.json"])
def test_public_files_convert(converted, meaning, public, name):
    assert meaning(converted(public / name)) == meaning(public / name)


@pytest.mark.parametrize("name", ["delta-vector.csv", "ship-creator.xml"])
def test_a_converted_file_builds_the_same_pdfs(run, data, tmp_path, name):
    game = ["--game", game_of(name)] if game_of(name) else []
    run("convert", data / name, *game, "-o", "renamed.yaml")
    run("build", data / name, *game, "-o", "before")
    run("build", "renamed.yaml", "-o", "after")
    before, after = (
        {f.name: f.read_bytes() for f in (tmp_path / each).glob("*.pdf")} for each in ("before", "after")
    )
    assert len(before) == 4
    assert before == after


def test_awkward_text_survives(converted, meaning, tmp_path):
    names = ["null", "Hull #7", "010", "*Star", "a: b", "[x]", "~", "'Tis", '"Q"', "🚀", "!", "<<", "1.0"]
    rows = [[name, 1, 1, f"{name}\n  {name} \nend"] for name in names]
    with (path := tmp_path / "a.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([["Name", "Defence", "Thrust", "Notes"], *rows])
    assert meaning(converted(path)) == meaning(path)


def test_a_ship_that_clears_its_classs_keys_still_does(converted, meaning, write):
    text = """
        game: delta-vector
        classes: {Tug: {defence: 2, thrust: 1, crew: elite, count: 2, weapons: beam 1}, Unused: {thrust: far}}
        ships: [{name: A, class: Tug, crew: null, count: 1, weapons: []}, {name: B, class: Tug}]
    """
    path = write("a.yaml", text)
    assert meaning(converted(path)) == meaning(path)


def test_paths_follow_the_file(run, write, data, tmp_path):
    shutil.copytree(builtin.games()["delta-vector"], tmp_path / "in" / "mine")
    write("in/rules.yaml", "variant: Mine\noptions: {destroyed_multiple: 5}\n")
    Image.new("RGB", (4, 4)).save(tmp_path / "in" / "a.png")
    write(
        "in/a.yaml",
        "{game: mine, variants: [rules.yaml], ships: [{name: A, defence: 1, thrust: 1, image: a.png}]}",
    )
    assert run("convert", "in/a.yaml", "-o", "b.yaml").exit_code == 0
    (ship,) = loading.load("b.yaml").ships
    assert (ship.scope["destroyed_multiple"], ship.scope["image"].width) == (5, 4)


def test_nothing_is_overwritten_unless_forced(run, write, data):
    target = write("fleet.yaml", "mine")
    assert run("convert", data / "ftlibship.json", "-o", target).exit_code == 1
    assert run("convert", write("bad.json", "{"), "-o", target, "--force").exit_code == 1
    assert target.read_text() == "mine"
    assert run("convert", data / "ftlibship.json", "-o", target, "--force").exit_code == 0
    assert len(loading.load(target).ships) == 2


@pytest.mark.parametrize("name", SAMPLES)
def test_a_starter_spreadsheet_gives_the_same_ships(data, name, facts, tmp_path):
    before = loading.load(data / name, game=game_of(name))
    (path := tmp_path / "a.csv").write_bytes(as_spreadsheet(before))
    after = loading.load(path, game=before.rules.key, variants=[each.key for each in before.rules.variants])
    assert facts(after) == facts(before)


def test_a_starter_spreadsheet_holds_no_formula(write):
    fleet = loading.load(
        write("a.yaml", "{game: delta-vector, ships: [{name: =1+1, defence: 1, thrust: 1}]}")
    )
    data = as_spreadsheet(fleet)
    assert data.startswith(b"\xef\xbb\xbfName,")
    assert list(csv.reader(io.StringIO(data.decode())))[1][0] == " =1+1"
