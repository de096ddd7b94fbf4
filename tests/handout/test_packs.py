import os
import re
import subprocess
import sys
from pathlib import Path

import pdfplumber
import pypdfium2
import pytest
from PIL import ImageChops
from pypdf import PdfReader

import aidgen
from aidgen.api.packs import write_pack
from aidgen.drawing.fonts import face_for
from aidgen.drawing.theme import load_theme
from aidgen.files import builtin
from aidgen.files.workspace import DiskWorkspace
from aidgen.handout.pack_names import stems
from aidgen.rules.loading import Named
from tests.handout import pdfs

ROOT = Path(__file__).parents[2]
FLEET = """
game: delta-vector
title: Three seats
variants: [tough-hulls]
scenario:
  briefing: Everyone **knows** <script>alert(1)</script> [this](https://example.invalid/).
  sides:
    Red: {objective: Redgoal, secret: Redsecret, briefing: Redstory, setup: Redsetup}
    Blue: {objective: Bluegoal, secret: Bluesecret}
  players:
    Ann: {objective: Anngoal, secret: Annsecret}
    Bob: {secret: Bobsecret}
ships:
  - {name: Annship, side: Red, player: Ann, defence: 4, thrust: 3, notes: Annnote}
  - {name: Bobship, side: Red, player: Bob, defence: 2, thrust: 3}
  - {name: Blueship, side: Blue, defence: 3, thrust: 3, notes: Bluenote}
"""
RED = {"Redgoal", "Redsecret", "Redstory", "Redsetup"}
KNOWN = {
    "ann": RED | {"Anngoal", "Annsecret", "Annship", "Annnote"},
    "bob": RED | {"Bobsecret", "Bobship"},
    "blue": {"Bluegoal", "Bluesecret", "Blueship", "Bluenote"},
}
ALL = set().union(*KNOWN.values())
LONE = "game: delta-vector\nships: [{name: Ash, defence: 4, thrust: 3, player: '%s'}]"


@pytest.fixture(scope="module")
def pack(pango, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pack")
    (folder / "fleet.yaml").write_text(FLEET)
    return write_pack(aidgen.load(folder / "fleet.yaml"), folder).folder


def listed():
    return sorted(file.name for file in Path("out").glob("[!.]*"))


@pytest.mark.parametrize("seat", KNOWN)
def test_a_seat_has_its_own_secrets_and_no_others(pack, seat):
    found = pdfs.everything(pack / f"pack-{seat}.pdf")
    assert {word for word in ALL if word in found} == KNOWN[seat]


def test_a_pack_is_briefing_reference_and_sheets(pack):
    file = pack / "pack-ann.pdf"
    briefing, reference, sheets = pages = pdfs.pages(file)
    assert "<script>alert(1)</script> this (https://example.invalid/)" in briefing
    assert all(words in reference for words in ("Resolving a hit", "Weapons silenced", "House rules"))
    assert "Annship" in sheets
    for number, page in enumerate(pages, 1):
        assert all(words in page for words in (f"{number}/3", "50 mm", "Delta Vector · Δ Tough"))
    assert {"Your briefing", "Rules reference", "R1 Annship"} <= set(pdfs.bookmarks(file))
    assert PdfReader(file).viewer_preferences["/PrintScaling"] == "/None"


def test_the_game_master_has_everything_but_the_sign_shows_nothing(pack):
    sign, *rest = pdfs.pages(pack / "handout.pdf")
    assert sign.count("A game for 2 players") == 2
    assert not [word for word in ALL if word in sign]
    rest = " ".join(rest)
    assert not [word for word in ALL if word not in rest]
    assert "RED TOTAL: 2 SHIPS 20" in rest
    assert all(words in rest for words in ("pack-ann.pdf", "tokens.pdf", "Leaves out", "Half Defence"))
    assert {"Table sign", "Roster", "Damage tracker", "Rulings"} <= set(pdfs.bookmarks(pack / "handout.pdf"))


def test_another_run_gives_the_same_bytes_and_leaves_no_temporary_files(pack):
    Path("temporary").mkdir()
    command = [sys.executable, "-m", "aidgen", "handout", pack / "fleet.yaml", "-o", "out"]
    subprocess.run(command, check=True, env=os.environ | {"TMPDIR": str(Path("temporary").resolve())})
    assert list(Path("temporary").iterdir()) == []
    assert len(listed()) == 4
    assert all(Path("out", name).read_bytes() == (pack / name).read_bytes() for name in listed())


def test_without_pango_the_same_documents_are_html(no_pango, write, run):
    result = run("handout", write("fleet.yaml", FLEET), "-o", "out")
    assert (result.exit_code, "NOISE" in result.output, "install Pango" in result.stderr) == (0, False, True)
    assert len(listed()) == 7
    for seat, known in KNOWN.items():
        html = Path(f"out/pack-{seat}.html").read_text(encoding="utf-8")
        found = html + pdfs.everything(Path(f"out/pack-{seat}.sheets.pdf"))
        assert {word for word in ALL if word in found} == known
        assert "<script" not in html and "Resolving a hit" in html
        assert set(re.findall(r"""(?:src=|href=|url\()["']?(\w+)""", html)) == {"data"}


def test_only_our_own_stale_packs_are_removed(pango, write, run, request):
    write("out/pack-lunch.pdf", "mine")
    run("handout", write("fleet.yaml", LONE % "Ann"), "-o", "out")
    with Path("out/.aidgen-packs").open("a") as record:
        record.write("../fleet.yaml\n")
    request.getfixturevalue("no_pango")
    run("handout", write("fleet.yaml", LONE % "../Bob"), "-o", "out")
    assert listed() == ["handout.html", "pack-bob.html", "pack-bob.sheets.pdf", "pack-lunch.pdf"]
    assert Path("fleet.yaml").exists()
    run("handout", write("fleet.yaml", LONE % ""), "-o", "out")
    assert listed() == ["handout.html", "pack-lunch.pdf", "pack-players.html", "pack-players.sheets.pdf"]


def test_file_names_never_collide():
    assert stems(["A b", "a-B", "a b 2", "handout"]) == [
        "pack-a-b",
        "pack-a-b-2",
        "pack-a-b-2-2",
        "pack-handout",
    ]


def test_a_player_named_like_a_side_does_not_get_its_pack(no_pango, write, run):
    run(
        "handout",
        write("fleet.yaml", FLEET.replace("Bob:", "Blue:").replace("player: Bob", "player: Blue")),
        "-o",
        "out",
    )
    player, side = (
        Path(f"out/pack-{name}.html").read_text(encoding="utf-8") for name in ("blue", "blue-side")
    )
    assert "Bobsecret" in player and "Bluesecret" not in player
    assert "Bluesecret" in side and "Bobsecret" not in side


def test_an_overriding_template_sees_only_its_seat(no_pango, write, run):
    run("handout", "--copy-templates", "mine")
    write("mine/seat.html.j2", "{% for each in sides + players %}{{ each.secret }}{% endfor %}")
    run("handout", "--copy-templates", "mine")
    assert run("handout", write("mine/fleet.yaml", FLEET), "--templates", "mine", "-o", "out").exit_code == 0
    html = Path("out/pack-bob.html").read_text(encoding="utf-8")
    assert {word for word in ALL if word in html} == {"Redsecret", "Bobsecret"}
    write("mine/seat.html.j2", "{% include 'fleet.yaml' %}")
    result = run("handout", "mine/fleet.yaml", "--templates", "mine", "-o", "out")
    assert "seat.html.j2:1: error: 'fleet.yaml' is not a template" in result.stderr


@pytest.mark.parametrize(
    "name, code", [("https://example.invalid/a.png", "no-network"), ("../a.png", "outside-folder")]
)
def test_a_briefings_pictures_are_confined(no_pango, write, run, name, code):
    result = run("handout", write("own/fleet.yaml", LONE % "A" + f"\nscenario:\n  briefing: '![]({name})'"))
    assert "fleet.yaml:4:" in result.stderr and code in result.stderr


def test_large_print_keeps_its_floor(pango, write):
    files = write_pack(aidgen.load(write("fleet.yaml", LONE % "Ann")), "out", theme="large-print").files
    pages = [page for file in files for page in pdfplumber.open(file).pages]
    assert (
        min(max(char["size"], char["width"]) for page in pages for char in page.chars if char["upright"])
        > 11.95
    )


def test_ink_saver_has_no_colour(pango, write):
    files = write_pack(aidgen.load(write("fleet.yaml", FLEET)), "out", theme="ink-saver").files
    for page in (page for file in files[:2] for page in pypdfium2.PdfDocument(file)):
        red, _, blue = page.render(scale=0.5).to_pil().convert("RGB").split()
        assert ImageChops.difference(red, blue).getbbox() is None


def test_other_scripts_are_set_and_a_missing_letter_is_refused(pango, write, run):
    if not face_for("星", load_theme(DiskWorkspace(), Named("default")).faces["regular"]):
        pytest.skip("needs a Chinese font")
    assert run("handout", write("fleet.yaml", LONE % "星河 Жук"), "-o", "out").exit_code == 0
    file = Path("out/pack-星河-жук.pdf")
    letters = [char["text"] for char in pdfplumber.open(file).pages[0].chars]
    assert "星河 Жук only" in "".join(letters)
    assert "星河" in pdfs.pages(file)[0] and file.stat().st_size < 1_000_000
    result = run("handout", write("fleet.yaml", LONE % "A" + "\nscenario: {briefing: \U0010fff0}"))
    assert "fleet.yaml:3:" in result.stderr and "missing-character" in result.stderr


@pytest.mark.parametrize("game", builtin.games())
def test_each_example_has_a_one_page_reference(no_pango, run, game):
    result = run("handout", builtin.games()[game] / "example.yaml", "-o", "out", "--paper", "letter")
    assert result.exit_code == 0 and "warning" not in result.stderr
    assert Path("out/pack-seat-4.html").read_text(encoding="utf-8").count(">Rules reference") == 1


def test_the_roster_totals_points_and_not_thrust(pango):
    fleet = aidgen.load(builtin.games()["full-thrust"] / "example.yaml")
    points = sum(ship.values["points"] for ship in fleet.sides["Meridian"])
    assert f"MERIDIAN TOTAL: 4 SHIPS {points} " in pdfs.text(write_pack(fleet, "out").files[0])


def test_the_manuals_scenario(no_pango, write, run):
    source = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/conventions.md").read_text("utf-8"), re.DOTALL)[1]
    assert run("handout", write("fleet.yaml", source), "-o", "out").exit_code == 0
    assert "timetable" in Path("out/pack-seat-1.html").read_text(encoding="utf-8")
