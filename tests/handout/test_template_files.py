"""Which files a template may be, and which it may name."""

from pathlib import Path

import fontpkg_fira_sans_condensed as fira
import pytest
from PIL import Image

import aidgen
from aidgen.files import machine

FLEET = """
game: delta-vector
scenario: {players: {Ann: {secret: Annsecret}, Bob: {secret: "Bobsecret {{ 1 }}"}}}
ships:
  - {name: Ash, side: Red, player: Ann, defence: 4, thrust: 3}
  - {name: Birch, side: Blue, player: Bob, defence: 2, thrust: 3}
"""
SHEET = "Sheet of {{ ship.name }}"


@pytest.fixture(autouse=True)
def files(write, no_pango):
    write("private/diary.txt", "MY DIARY")
    write("private/sheet.j2", SHEET)
    write("own/diary.txt", "MY DIARY {{ 1 }}")
    write("own/bank.html", "<p>MY BALANCE")
    Path("own/far.j2").symlink_to(Path("private/sheet.j2").resolve())
    Path("own/door").symlink_to(Path("private").resolve())
    for name in ("alias.j2", "alias.css", "alias.svg", "alias.ttf"):
        Path("own", name).symlink_to("fleet.yaml")


@pytest.fixture
def refusal(write, run):
    """What a command says of a fleet whose `print: template` is this."""

    def refusal(template, command="build"):
        result = run(
            command, write("own/fleet.yaml", f"{FLEET}print: {{template: '{template}'}}"), "-o", "out"
        )
        assert result.exit_code == 1 and not Path("out").exists()
        return result.stderr

    return refusal


@pytest.mark.parametrize("command", ["build", "handout"])
@pytest.mark.parametrize(
    "name",
    ["../private/diary.txt", "..\\private\\sheet.j2", "HERE/private/sheet.j2", "far.j2", "door/sheet.j2"],
)
def test_a_fleet_cannot_name_a_template_elsewhere(refusal, name, command):
    report = refusal(name.replace("HERE", str(Path.cwd())), command)
    assert "fleet.yaml:6" in report and "outside-folder" in report


@pytest.mark.parametrize("command", ["build", "handout"])
@pytest.mark.parametrize("name", ["diary.txt", "bank.html", "fleet.yaml", "alias.j2"])
def test_a_fleet_cannot_name_some_other_file_as_its_template(refusal, name, command):
    report = refusal(name, command)
    assert "fleet.yaml:6" in report and "is not a template" in report


def test_an_earlier_handout_is_no_template_under_any_name(refusal, write, run):
    run("handout", write("own/fleet.yaml", FLEET), "-o", "own/old")
    assert "is not a template" in refusal("old/handout.html", "handout")
    Path("own/old/handout.html").rename("own/saturday.html")
    assert "is not a template" in refusal("saturday.html", "handout")
    write("own/t.j2", "{% include 'saturday.html' %}")
    assert "t.j2:1: error: 'saturday.html' is not a template" in refusal("t.j2", "handout")


@pytest.mark.parametrize("line", ["<img src=old/sheets-1.png>", "{% include 'old/sheets-1.svg' %}"])
def test_a_page_of_every_seats_sheets_cannot_come_into_a_pack(refusal, write, run, line):
    options = ("--only", "sheets", "--format", "svg,png", "--dpi", "36")
    run("build", write("own/fleet.yaml", FLEET), *options, "-o", "own/old")
    write("own/t.j2", "{{ title }}" + line)
    assert "is a page that aidgen printed" in refusal("t.j2", "handout")


@pytest.mark.parametrize(
    "line, code",
    [
        ("{% include 'alias.j2' %}", "bad-template"),
        ("{% include 'diary.txt' %}", "bad-template"),
        ("<link rel=stylesheet href=alias.css>", "bad-template"),
        ("<img src=alias.svg>", "bad-image"),
        ("<style>@font-face { src: url(alias.ttf) }</style>", "bad-image"),
        ("{% include 'HERE/private/sheet.j2' %}", "outside-folder"),
        ("{% extends 'door/sheet.j2' %}", "outside-folder"),
        ("{% include 'aidgen/../../../../../../../../..HERE/private/sheet.j2' %}", "outside-folder"),
        ("<img src='%2E%2E/private/a.png'>", "outside-folder"),
        ("<svg><image href='../private/a.png'/></svg>", "outside-folder"),
        ("<style>@font-face { src: url(../private/a.ttf) }</style>", "outside-folder"),
        ("<img src='file://HERE/private/a.png'>", "no-network"),
        ("<img src=nested.svg>", "bad-image"),
    ],
)
def test_what_a_template_names_is_confined(refusal, write, line, code):
    write("own/nested.svg", '<svg xmlns="http://www.w3.org/2000/svg"><image href="../private/a.png"/></svg>')
    write("own/t.j2", "{{ title }}\n" + line.replace("HERE", str(Path.cwd())))
    report = refusal("t.j2", "handout")
    assert "t.j2:2:" in report and f"[{code}]" in report


def test_what_a_style_sheet_names_is_confined(refusal, write):
    write("own/t.j2", "{{ title }}<link rel=stylesheet href=css/a.css>")
    write("own/css/a.css", "@import 'b.css';")
    write("own/css/b.css", "a {}\np { background: url(../../private/a.png) }")
    report = refusal("t.j2")
    assert "b.css:2:" in report and "outside-folder" in report


def test_the_user_may_name_any_file_but_the_fleet_itself(write, run):
    fleet = write("own/fleet.yaml", FLEET)
    write("private/any.txt", SHEET + "<link rel=stylesheet href=css/a.css>")
    write("private/css/a.css", "p { background: url(../dot.png) }")
    Image.new("RGB", (4, 4)).save("private/dot.png")
    assert run("handout", fleet, "--template", "private/any.txt", "-o", "out").exit_code == 0
    html = Path("out/pack-ann.sheets.html").read_text(encoding="utf-8")
    assert "Sheet of Ash" in html and "Birch" not in html and "data:image/png" in html
    assert "is not a template" in run("handout", fleet, "--template", fleet).stderr


def test_a_template_may_use_the_machines_fonts(write, run, monkeypatch):
    monkeypatch.setattr(machine, "font_folders", lambda: [fira.ROOT])
    font = (fira.ROOT / "files" / "FiraSansCondensed-Regular.ttf").as_posix().removeprefix(fira.ROOT.drive)
    template = write("own/t.j2", f"<style>@font-face {{ font-family: mine; src: url('{font}') }}</style>")
    run("build", write("own/fleet.yaml", FLEET), "--only", "sheets", "--template", template, "-o", "out")
    assert 'mine; src: url("data:font/ttf' in Path("out/sheets.html").read_text(encoding="utf-8")


def test_a_template_cannot_carry_a_secret_from_one_seat_to_the_next(write, run):
    write("mine/store.j2", "{% set kept = namespace(text='') %}")
    write(
        "mine/seat.html.j2",
        "{% from 'store.j2' import kept %}{% set kept.text = kept.text ~ players[0].secret %}{{ kept.text }}",
    )
    run("handout", write("own/fleet.yaml", FLEET), "--templates", "mine", "-o", "out")
    html = Path("out/pack-bob.html").read_text(encoding="utf-8")
    assert "Bobsecret" in html and "Annsecret" not in html


def test_a_workspace_in_memory_serves_every_file_and_notes_it():
    files = {
        "m/fleet.yaml": FLEET + "print: {template: t.j2}",
        "m/t.j2": "{% include ['later.j2', 'part.j2'] %}<link rel=stylesheet href=a.css>",
        "m/part.j2": SHEET,
        "m/a.css": "p { background: url(b.svg) }",
        "m/b.svg": '<svg xmlns="http://www.w3.org/2000/svg"><circle r="5"/></svg>',
    }
    workspace = aidgen.MemoryWorkspace(files)
    aidgen.build(aidgen.load("m/fleet.yaml", workspace=workspace), "out", only="sheets")
    assert "Sheet of Birch" in Path("out/sheets.html").read_text(encoding="utf-8")
    assert {*map(Path, files), Path("m/later.j2")} <= set(workspace.reads)
