"""Files that the first release saved still open, give the same values, and print."""

import json
from pathlib import Path
from shutil import copytree

import pytest

from aidgen.files.workspace import DiskWorkspace
from aidgen.paper.printer import saved_offsets
from tests.reading_back import text_in

HERE = Path(__file__).parent


def without_marks(text):
    """JSON's data. The house-rule mark is no part of a value, and a part that is only renamed has none."""
    return json.loads(text.replace("\xa0Δ", "").replace("\\u00a0\\u0394", ""))


RECORDED = without_marks((HERE / "values.json").read_text("utf-8"))


@pytest.fixture(autouse=True)
def saved_files(tmp_path, own_folders):
    copytree(HERE / "files", tmp_path, dirs_exist_ok=True)


def recorded(command):
    ships = RECORDED[command]
    return RECORDED[ships] if isinstance(ships, str) else ships


def as_far_as(now, then):
    """Today's values, without the keys that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_far_as(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_far_as, now, then))
    return now


def text_of(pdf):
    return text_in(Path(pdf).read_bytes()).casefold()


def succeeded(result):
    assert result.exit_code == 0, result.output
    return result


@pytest.mark.parametrize("command", RECORDED)
def test_it_opens_with_the_same_values(run, command):
    ships = without_marks(succeeded(run("check", *command.split(), "--json")).stdout)["ships"]
    assert as_far_as(ships, recorded(command)) == recorded(command)


@pytest.mark.parametrize("command", [command for command in RECORDED if recorded(command)])
def test_it_prints(run, command):
    has_own_rules = command.endswith(("on-this-copy.yaml", "-fair/fleet.yaml")) or "own-game" in command
    only = () if has_own_rules or command.count(".yaml") > 1 else ("--only", "sheets")
    succeeded(run("build", *command.split(), *only, "-o", "out"))
    sheets = text_of("out/sheets.pdf")
    assert [ship["name"] for ship in recorded(command) if ship["name"].casefold() not in sheets] == []


@pytest.mark.parametrize(
    ("game", "words"), [("delta-vector", "scorched"), ("battlestations", "1d4"), ("full-thrust", "limping")]
)
def test_a_variants_words_reach_the_sheet(run, game, words):
    succeeded(
        run("build", f"new/{game}/fleet.yaml", f"house-rules/{game}.yaml", "--only", "sheets", "-o", "out")
    )
    assert words in text_of("out/sheets.pdf")


@pytest.mark.parametrize(
    ("theme", "colour"),
    [
        ("manual/theme.yaml", "#7a4fa3"),
        ("themes/default.yaml", "#16181d"),
        ("themes/ink-saver.yaml", "#000000"),
        ("themes/large-print.yaml", "#30353d"),
    ],
)
def test_a_theme_prints_in_its_colours(run, theme, colour):
    succeeded(
        run("build", "manual/pair.yaml", "--theme", theme, "--only", "sheets", "--format", "svg", "-o", "out")
    )
    assert colour in min(Path("out").glob("sheets*.svg")).read_text("utf-8").lower()


def written(folder, stem):
    """What a template gave: a PDF, or HTML where there is no Pango."""
    (file,) = Path(folder).rglob(f"{stem}.*")
    return text_of(file) if file.suffix == ".pdf" else file.read_text("utf-8").casefold()


def test_the_copied_handout_templates_print(run):
    succeeded(run("handout", "manual/convention.yaml", "--templates", "templates", "-o", "out"))
    assert "sold the patrol" in written("out", "pack-seat-1")
    assert "sold the patrol" not in written("out", "pack-seat-2")


@pytest.mark.parametrize("template", ["manual/my-sheet.html", "templates/my-sheet.html.j2"])
def test_a_sheet_template_prints(run, template):
    succeeded(run("build", "manual/pair.yaml", "--template", template, "--only", "sheets", "-o", "out"))
    assert "bastion" in written("out", "sheets")


def test_the_odds_of_a_users_game_are_the_same(run):
    now = json.loads(succeeded(run("odds", "manual/siege.yaml", "--json")).stdout)
    then = json.loads((HERE / "odds.json").read_text("utf-8"))
    assert as_far_as(now, then) == then


def test_the_printers_offset_is_still_read(monkeypatch):
    monkeypatch.setenv("AIDGEN_CONFIG", str(Path("settings").resolve()))
    assert saved_offsets(DiskWorkspace()) == {"long-edge": (1.5, -0.5), "short-edge": (1.5, -0.5)}
