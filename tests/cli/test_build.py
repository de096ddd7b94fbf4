import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

import aidgen
from aidgen.files import builtin

AIDS = ["cards.pdf", "sheets.pdf", "tokens.pdf", "tracks.pdf"]
SHIP = "game: delta-vector\nships: [{name: Kite, defence: 2, thrust: 3}]\n"


def contents(folder):
    return {file.name: file.read_bytes() for file in sorted(Path(folder).glob("[!.]*.*"))}


@pytest.mark.parametrize("sample", ["delta-vector", "battlestations", "campaign", "convention"])
def test_one_command_makes_four_pdfs(run, data, sample):
    result = run("build", data / f"{sample}.yaml")
    assert (result.exit_code, result.stderr) == (0, "")
    assert list(contents(f"output/{sample}")) == AIDS
    assert "card stock" in result.stdout and "100%" in result.stdout


def test_the_command_line_wins_over_the_file(run, write):
    fleet = write("f.yaml", SHIP + "print: {paper: letter, only: cards, backs: short-edge}")
    assert "Letter paper" in run("build", fleet).stdout
    summary = run("build", fleet, "--paper", "A5", "-o", "here").stdout
    assert "A5 paper" in summary and "flipping on the short edge" in summary
    assert list(contents("here")) == ["cards.pdf"]


@pytest.mark.parametrize(
    "words", [["--paper", "a44"], ["--only", "shets"], ["--copies", "0"], ["--offset", "1"]]
)
def test_a_bad_option_is_wrong_usage(run, write, words):
    result = run("build", write("f.yaml", SHIP), *words)
    assert result.exit_code == 2 and words[0] in result.stderr


@pytest.mark.parametrize(
    "text", [None, "", "ships: [", "- a list", SHIP.replace("2", "two"), SHIP + "print: {papr: a4}"]
)
def test_bad_input_leaves_earlier_output(run, write, text):
    fleet = write("f.yaml", SHIP)
    run("build", fleet)
    before = contents("output/f")
    fleet.unlink() if text is None else fleet.write_text(text)
    result = run("build", fleet)
    assert result.exit_code == 1 and "f.yaml" in result.stderr and len(result.stderr.splitlines()) <= 3
    assert contents("output/f") == before


def test_too_many_pieces_are_refused(run, write):
    result = run("build", write("f.yaml", SHIP.replace("3}", "3, count: 200}")), "--copies", 1000)
    assert result.exit_code == 1 and "100,000 pieces" in result.stderr


def test_a_shorter_build_leaves_no_stale_page(run, write):
    for count in (5, 1):
        fleet = write("f.yaml", SHIP.replace("3}", f"3, count: {count}}}"))
        run("build", fleet, "--format", "svg", "--only", "sheets", "-o", "out")
        write("out/sheets-mine.svg", "")
    assert list(contents("out")) == ["sheets-1.svg", "sheets-mine.svg"]


def test_a_ships_picture_is_on_its_sheet(printed, write, tmp_path):
    Image.new("RGBA", (300, 100), "navy").save(tmp_path / "kite.png")
    (sheet,) = printed(write("f.yaml", SHIP.replace("3}", "3, image: kite.png}")), only="sheets")(
        "sheets"
    ).named("Kite")
    assert {round(image["width"] / image["height"], 2) for image in sheet.images} == {3}


def test_a_blank_sheet_has_boxes_and_no_ships_numbers(printed, write):
    text = printed(write("f.yaml", SHIP), only="sheets", blank=1)("sheets").text_of("Blank")
    assert "Crippled" in text and "Kite" not in text and "6+" not in text and "%" not in text


def test_builds_are_the_same_bytes_and_never_import_weasyprint(data):
    script = (
        "import sys, aidgen; aidgen.build(aidgen.load(sys.argv[1]), sys.argv[2]);"
        "assert 'weasyprint' not in sys.modules"
    )
    for seed in "12":
        command = [sys.executable, "-c", script, data / "campaign.yaml", seed]
        subprocess.run(command, check=True, env=os.environ | {"PYTHONHASHSEED": seed})
    assert contents("1") == contents("2")


def test_help_imports_no_stage():
    script = (
        "import sys, aidgen.cli; aidgen.cli.main(['build', '--help'], standalone_mode=False);"
        "assert not {'pydantic', 'pydantic_core', 'yaml', 'reportlab', 'rich', 'PIL'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)


def test_demo_builds_every_game_without_a_warning(run):
    result = run("demo")
    assert result.exit_code == 0 and "warning" not in result.stderr
    for game in builtin.games():
        names = {Path(name).stem for name in contents(f"output/{game}")}
        assert {"sheets", "tracks", "cards", "tokens", "handout"} <= names


def test_the_api_loads_checks_and_builds(write):
    bad = write("bad.yaml", SHIP.replace("defence", "defnce"))
    assert [problem.code for problem in aidgen.check(bad).problems] == ["unknown-key", "missing-key"]
    with pytest.raises(aidgen.InputError):
        aidgen.load(bad)
    fleet = aidgen.load(write("f.yaml", SHIP), variants=["linear-cost"])
    assert fleet.ships[0].values["defence_cost"] == 8
    assert aidgen.build(fleet, "out", only=["cards"], paper="letter").files == [Path("out/cards.pdf")]
