"""What `aidgen site` publishes of a designer's folder, and what it refuses."""

import subprocess
import sys
from pathlib import Path
from shutil import copytree

import pytest

import aidgen
from aidgen.files.builtin import TEMPLATES
from aidgen.files.workspace import DiskWorkspace
from aidgen.site.offering import offering

TANKS = TEMPLATES / "example-games" / "tanks"


def test_only_what_the_game_needs_is_published(write):
    copytree(TANKS, "Steel Rain")
    write("Steel Rain/variants/mud.yaml", "variant: Mud\n")
    for private in ("notes.txt", "holiday.png", "output/sheets.svg", ".git/config"):
        write(f"Steel Rain/{private}", "mine")
    offered = offering(DiskWorkspace(), "Steel Rain", [])
    names = {name.removeprefix("games/steel-rain/") for name in offered.files}
    assert (offered.games, names) == (["steel-rain"], {"game.yaml", "tank.svg", "variants/mud.yaml"})


def test_pictures_whose_names_a_formula_makes_are_published(write):
    game = copytree(TANKS, Path("steel")) / "game.yaml"
    game.write_text(game.read_text().replace("tank.svg", '"hulls/{{ name }}.svg"'))
    write("steel/hulls/Bison.svg", (TANKS / "tank.svg").read_text())
    assert "games/steel/hulls/Bison.svg" in offering(DiskWorkspace(), "steel", []).files


def test_house_rules_from_anywhere_still_build_on_one_another_beside_a_download(write):
    write("old/base.yaml", "variant: Base\ngame: delta-vector\nbuilds_on: [tough-hulls]\n")
    write("Club Night.yaml", "variant: Club\ngame: delta-vector\nbuilds_on: [old/base.yaml]\n")
    offered = offering(DiskWorkspace(), "delta-vector", ["Club Night.yaml"])
    assert offered.house_rules == ["tough-hulls", "site-base", "site-club-night"]
    files = {name: offered.files[path] for name, path in offered.own_rules.items()}
    files["a.yaml"] = (
        "game: delta-vector\nvariants: [site-club-night]\nships: [{name: A, defence: 1, thrust: 1}]"
    )
    fleet = aidgen.load("a.yaml", workspace=aidgen.MemoryWorkspace(files))
    assert len(fleet.rules.variants) == 3


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--game", "full-thrust"], "needs npm, which is missing"),
        (["--game", "./delta-vector"], "also the name of a built-in game"),
        (["--game", "broken"], "game.yaml:"),
        (["--game", "delta-vectro"], "did you mean"),
        (["--variant", "tough-hulls"], "add --game"),
    ],
)
def test_a_refusal_is_plain_and_writes_nothing(run, write, monkeypatch, options, words):
    copytree(TANKS, "delta-vector")
    write("broken/game.yaml", "name: Broken\nstats: {speed: {type: numbre}}\n")
    monkeypatch.setenv("PATH", "")
    result = run("site", "-o", "site", *options)
    assert result.exit_code == 1 and words in result.output and not Path("site").exists()


def test_the_desktop_imports_nothing_of_the_browsers():
    script = (
        "import sys, aidgen.cli, aidgen.site.assembling, aidgen.studio.desktop.server;"
        "print([name for name in sys.modules if 'site.browser' in name])"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "[]\n"
