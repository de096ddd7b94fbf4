"""A file of some other kind is called that, and a faulty fleet file is not."""

import io
import zipfile

import pytest

import aidgen

SHIPS = '[{"name": "A", "defence": 1, "thrust": 1}]'


def zipped(name, text="x"):
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr(name, text)
    return content.getvalue()


OTHERS = {
    "designs.json": '{"schema_version": 1, "designs": []}',
    "squad.json": '{"game": "Star Duel", "faction": "x", "pilots": [], "points": 9}',
    "navy.json": '{"vendor": "x", "version": 2, "ships": [{"id": 7}]}',
    "list.rosz": zipped("list.ros"),
    "list.ros": "<roster/>",
    "fleet.zip": zipped("fleet.yaml"),
    "fleet.docx": zipped("word/document.xml"),
    "letter.xlsx": zipped("word/document.xml"),
    "fleet.odt": zipped("mimetype", "application/vnd.oasis.opendocument.text"),
    "fleet.numbers": zipped("Index/Document.iwa"),
    "sheets.pdf": b"%PDF-1.4\n1 0 obj",
    "ship.png": b"\x89PNG\r\n\x1a\n\0\0",
    "ship.jpg": b"\xff\xd8\xff\xe0\0\x10JFIF",
    "ship.svg": '<svg xmlns="http://www.w3.org/2000/svg"/>',
    "export.xls": "<html><table><tr><td>Name<br></table>",
    "fleet.rtf": r"{\rtf1 game: delta-vector}",
    "notes.md": "# My fleet\n\nThree cruisers.",
    "fleet.toml": '[fleet]\nname = "A"',
    "save.dat": b"\1\0\0\xfe\x99\0\0",
}


def problems(files, name, **options):
    return aidgen.check(name, workspace=aidgen.MemoryWorkspace(files), **options).problems


@pytest.mark.parametrize("game", [None, "delta-vector"])
@pytest.mark.parametrize("name", OTHERS)
def test_another_kind_of_file(name, game):
    (problem,) = problems(OTHERS, name, game=game)
    assert (problem.place.file, problem.message) == (name, "this is not a format that aidgen reads")
    assert all(known in problem.hint for known in ("YAML", "CSV", "xlsx", "ods", "Ship Creator", "ftLibShip"))


@pytest.mark.parametrize("name", ["designs.json", "fleet.docx"])
def test_such_a_file_named_in_a_fleet_file(name):
    (problem,) = problems(OTHERS | {"fleet.yaml": f"game: delta-vector\nships: {name}"}, "fleet.yaml")
    assert (problem.place.file, problem.message) == (name, "this is not a format that aidgen reads")


@pytest.mark.parametrize(
    ("name", "text", "meant"),
    [
        ("a.json", f'{{"game": "delta-vector", "shps": {SHIPS}}}', "ships"),
        ("a.json", f'{{"gmae": "delta-vector", "ships": {SHIPS}}}', "game"),
        ("a.json", f'{{"shisp": {SHIPS}}}', "ships"),
        ("a.json", f'{{"titel": "x", "ships": {SHIPS}}}', "title"),
        ("a.fleet", f"game: delta-vector\nshps: {SHIPS}", "ships"),
    ],
)
def test_a_fleet_file_with_a_misspelt_key(name, text, meant):
    assert problems({name: text}, name, game="delta-vector")[0].hint == f"did you mean {meant!r}?"


def test_a_fleet_file_of_any_name_has_its_faults_reported():
    assert [problem.code for problem in problems({"a.fleet": "ships: [{"}, "a.fleet")] == ["syntax"]


def test_another_games_file_names_its_game(data):
    (problem,) = aidgen.check(data / "ship-creator.xml", game="delta-vector").problems
    assert problem.hint == "use it with --game battlestations"
