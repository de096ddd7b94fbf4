import re
import sys
from pathlib import Path

import pytest

import aidgen
from aidgen.authoring import region
from aidgen.files import builtin
from tests.authoring.validating import faults, schema_named_in

AIDS = ["cards.pdf", "sheets.pdf", "tokens.pdf", "tracks.pdf"]
FLEET, HOUSE_RULES = Path("fleet.yaml"), Path("house-rules.yaml")
# A starter's prose is in sentences. A comment that starts with a key is an example, with what is under it.
EXAMPLE = re.compile(r"^( *)# +(?:- )?[a-z_]+:(?: .*)?\n(?:\1#  .*\n)*", re.MULTILINE)


@pytest.fixture(autouse=True)
def nowhere(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")


def uncommented(example):
    return re.sub(r"(?m)^( *)# ", r"\1", example[0])


def builds_cleanly(run, *words):
    result = run("build", *words, "-o", "out")
    assert (result.exit_code, result.stderr) == (0, "")
    assert sorted(file.name for file in Path("out").glob("*.pdf")) == AIDS
    return result.stdout


def everything():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.mark.parametrize("game", builtin.games())
def test_a_starter_builds_under_the_core_rules(run, printed, game):
    assert "aidgen build fleet.yaml" in run("new", game).stdout
    assert "core rules" in builds_cleanly(run, FLEET)
    assert "core rules" in printed(FLEET, only="tracks")("tracks").text
    assert [variant.file.name for variant in aidgen.load(FLEET).rules.variants] == [HOUSE_RULES.name]


@pytest.mark.parametrize("game", builtin.games())
def test_every_example_works_alone_and_with_the_rest(run, game):
    run("new", game)
    core = aidgen.load(FLEET).rules.data
    for file in (FLEET, HOUSE_RULES):
        text = file.read_text("utf-8")
        assert EXAMPLE.search(text)
        for each in EXAMPLE.finditer(text):
            file.write_text(text[: each.start()] + uncommented(each) + text[each.end() :], "utf-8")
            assert aidgen.check(FLEET).problems == [], each[0]
        file.write_text(text := EXAMPLE.sub(uncommented, text), "utf-8")
        assert faults(schema_named_in(file), text) == []
    assert aidgen.load(FLEET).rules.data != core
    assert "core rules" not in builds_cleanly(run, FLEET)


@pytest.mark.parametrize("game", builtin.games())
def test_the_spreadsheet_holds_the_starters_ships(run, game):
    run("new", game)
    assert "ships.csv" in run("new", game, "sheet", "--spreadsheet").stdout
    fleets = aidgen.load(FLEET), aidgen.load("sheet/fleet.yaml"), aidgen.load("sheet/ships.csv", game=game)
    assert [fleet.problems for fleet in fleets] == [[], [], []]
    first, *others = ([(ship.name, ship.values) for ship in fleet.ships] for fleet in fleets)
    assert others == [first, first]


@pytest.mark.parametrize(
    ("words", "there"),
    [
        (["delta-vector"], "house-rules.yaml"),
        (["delta-vector", "--spreadsheet"], "ships.csv"),
        (["--own-game", "."], "game.yaml"),
        (["--own-game", "."], "fleet.yaml"),
    ],
)
def test_nothing_is_written_if_one_file_is_there(run, write, words, there):
    write(there, "mine")
    result = run("new", *words)
    assert result.exit_code == 1 and f"{there}: error" in result.stderr and "[file-exists]" in result.stderr
    assert everything() == {Path(there): b"mine"}


def test_a_schema_that_is_there_is_kept(run, write):
    mine = write("schemas/fleet.json", "mine")
    assert run("new", "delta-vector").exit_code == 0 and mine.read_text() == "mine"


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        ([], 2, "delta-vector"),
        (["delta-vector", "--own-game", "mine"], 2, "a folder and nothing else"),
        (["delta-vectr"], 1, "did you mean 'delta-vector'"),
        (["delta-vector", "file"], 1, "cannot-write"),
    ],
)
def test_wrong_use_is_explained(run, write, words, status, said):
    write("file", "mine")
    result = run("new", *words)
    assert result.exit_code == status and said in result.stderr
    assert everything() == {Path("file"): b"mine"}


@pytest.mark.parametrize(
    ("settings", "paper"),
    [
        ({"LANG": "en_US.UTF-8"}, "letter"),
        ({"LANG": "fr_CA"}, "letter"),
        ({"LANG": "en_GB.UTF-8"}, "a4"),
        ({"LANG": "ca_ES@valencia"}, "a4"),
        ({"LANG": "en_US.UTF-8", "LC_PAPER": "de_DE.UTF-8"}, "a4"),
        ({"LC_PAPER": "de_DE", "LC_ALL": "es_MX"}, "letter"),
        ({"LANG": "C.UTF-8"}, "a4"),
        ({}, "a4"),
    ],
)
def test_the_paper_is_the_regions(run, monkeypatch, settings, paper):
    monkeypatch.setattr(region, "_system_locale", str)
    for name in ("LC_ALL", "LC_PAPER", "LANG"):
        monkeypatch.setenv(name, settings.get(name, ""))
    run("new", "--own-game", ".")
    run("new", ".", "derived")
    assert [aidgen.load(file).print["paper"] for file in (FLEET, "derived/fleet.yaml")] == [paper, paper]


@pytest.mark.parametrize(
    ("locale", "territory"), [("en-US", "US"), ("zh-Hans-CN", "CN"), ("en_US@rg=gbzzzz", "GB"), ("en", "")]
)
def test_the_locale_names_of_windows_and_macos(locale, territory):
    assert region.territory(locale) == territory


def test_on_macos_the_systems_region_comes_before_lang(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(region.subprocess, "run", lambda *_, **__: type("Done", (), {"stdout": "en_GB\n"}))
    for name, value in {"LC_ALL": "", "LC_PAPER": "", "LANG": "en_US.UTF-8"}.items():
        monkeypatch.setenv(name, value)
    assert region.usual_paper() == "a4"


def test_an_own_game_prints_all_four_aids(run):
    assert "aidgen build 'my game/fleet.yaml'" in run("new", "--own-game", "my game").stdout.replace('"', "'")
    builds_cleanly(run, "my game/fleet.yaml")
    assert aidgen.check("my game").problems == []


@pytest.mark.parametrize("game", builtin.games())
def test_a_starter_is_made_up_for_a_game_without_one(run, game):
    """The copy has a built-in game's name, and must not be taken for it."""
    for file in builtin.games()[game].glob("*.*"):
        (Path(game) / file.name).parent.mkdir(exist_ok=True)
        (Path(game) / file.name).write_bytes(file.read_bytes())
    assert run("new", f"./{game}").exit_code == 0
    builds_cleanly(run, FLEET)
    assert aidgen.load(FLEET).rules.file.resolve() == Path(game, "game.yaml").resolve()
    for file in (FLEET, HOUSE_RULES):
        file.write_text(text := EXAMPLE.sub(uncommented, file.read_text("utf-8")), "utf-8")
        assert faults(schema_named_in(file), text) == []
    fleet = aidgen.load(FLEET)
    assert (fleet.problems, fleet.rules.changes, len(fleet.ships)) == ([], (), 2)


def test_a_made_up_ship_is_legal_where_one_can_be(run, write):
    check = "{require: oars >= 9, message: too few}"
    write(
        "boats.yaml", f"{{name: 'Row: boats', stats: {{oars: {{type: number}}}}, checks: {{oars: {check}}}}}"
    )
    run("new", "boats.yaml", "a #1")
    (ship,) = aidgen.load("a #1/fleet.yaml").ships
    assert ship.values["oars"] >= 9 and "waive" not in ship.data


def test_a_games_own_starter_is_copied_and_pointed_at_it(run, write):
    run("new", "--own-game", "mine")
    write("mine/starter/fleet.yaml", "game: ..\nships: [{name: Copied, tons: 5}]")
    for folder, *more in (["far/away"], ["sheet", "--spreadsheet"]):
        assert run("new", "mine", folder, *more).exit_code == 0
        assert [ship.name for ship in aidgen.load(f"{folder}/fleet.yaml").ships] == ["Copied"]
