import csv
import datetime
import io

import pytest

from aidgen.api import loading

GAME = "delta-vector"
HEAD = ["Name", "Side", "Defence", "Thrust"]


@pytest.fixture
def text(data):
    return (data / "delta-vector.csv").read_text(encoding="utf-8")


@pytest.fixture
def clean(data, facts):
    return facts(loading.load(data / "delta-vector.csv", game=GAME))


def separated(text, separator):
    csv.writer(out := io.StringIO(), delimiter=separator).writerows(csv.reader(io.StringIO(text)))
    return out.getvalue()


def test_the_sample(data):
    ships = loading.load(data / "delta-vector.csv", game=GAME).ships
    assert [ship.name for ship in ships] == [
        "Resolute",
        "Harrier 1",
        "Harrier 2",
        "Long Winter",
        "Marée Noire",
    ]
    assert [(w["type"], w["dice"]) for w in ships[3].scope["weapons"]] == [("kinetic", 5), ("missiles", 3)]
    assert ships[3].scope["notes"] == "Slow, and proud of it"


SAVED = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "windows": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "unicode text": lambda text: separated(text, "\t").encode("utf-16"),
    "semicolons": lambda text: separated(text, ";").encode(),
    "named separator": lambda text: f"sep=;\n{separated(text, ';')}".encode(),
    "title": lambda text: f"Name,My fleet\nSaturday; table 4; late\n,,,\n{text}".encode(),
    "empty rows": lambda text: text.replace("\n", "\n,,,\n  \n---,---\n").encode(),
    "headings again": lambda text: (text + text.splitlines()[0]).encode(),
    "totals": lambda text: f"{text}Total,,,16,14,,,,5,\n".encode(),
    "other headings": lambda text: (
        text.replace("Name,", "SHIP ,").replace("Defence,Thrust", "defense:,Thrust (in)").encode()
    ),
    "stray spaces": lambda text: text.replace('",', '" ,').replace(",4,3,", ", 4\xa0, 3 ,").encode(),
    "points and units": lambda text: text.replace(",4,3,", ',4.0,3",').encode(),
    "quoted units": lambda text: text.replace(",4,3,", ',4,"3""" ,').encode(),
    "decimal commas": lambda text: separated(text, ";").replace(";4;3;", ";4,0;3,00;").encode(),
    "dashes": lambda text: text.replace(",\n", ",-\n").encode(),
}


@pytest.mark.parametrize("how", SAVED)
def test_text_as_people_save_it(how, text, clean, facts, tmp_path):
    (path := tmp_path / "FLEET.CSV").write_bytes(SAVED[how](text))
    assert facts(loading.load(path, game=GAME)) == clean


@pytest.mark.parametrize("suffix", ["xls", "ods"])
def test_other_workbooks(suffix, data, clean, facts):
    assert facts(loading.load(data / f"delta-vector.{suffix}", game=GAME)) == clean


def test_xlsx_with_a_title_and_another_sheet(workbook, text, clean, facts, codes):
    rows = [[None, *(float(c) if c.isdigit() else c for c in row)] for row in csv.reader(io.StringIO(text))]
    fleet = loading.load(workbook(About=[["Read me"]], Fleet=[["My fleet"], [], *rows]), game=GAME)
    assert (facts(fleet), codes(fleet)) == (clean, ["warning unread-sheet"])


def test_each_sheet_on_show_is_read_and_a_merged_cell_belongs_to_each_row(workbook):
    def edit(scope):
        scope["One"].merge_cells("B2:B3")
        scope["Old"].sheet_state = "hidden"

    one = [HEAD, ["A", "Red", 1, 1], ["B", None, 1, 1]]
    path = workbook(edit, One=one, Old=[HEAD, ["C", "", 1, 1]], Two=[HEAD, [1701, "Blue", 1, 1]])
    ships = loading.load(path, game=GAME).ships
    assert [(ship.name, ship.side) for ship in ships] == [("A", "Red"), ("B", "Red"), ("1701", "Blue")]


@pytest.mark.parametrize(
    ("cell", "message"),
    [
        ("four", "count must be a whole number, not 'four'"),
        (datetime.date(2026, 2, 1), "count holds a date or a time, '2026-02-01'"),
        ("#REF!", "count holds a formula's error, '#REF!'"),
        ("=1+1", "count holds a formula that was never worked out"),
    ],
)
def test_a_problem_names_the_sheet_row_and_column(workbook, cell, message):
    path = workbook(Fleet=[[], [*HEAD, "Count"], ["A", "Red", 1, 1, cell]])
    (problem,) = loading.check(path, game=GAME).problems
    assert (problem.place.within, problem.message) == ("sheet 'Fleet', row 3, column E", message)


@pytest.mark.parametrize(
    ("heading", "expected"),
    [
        ("Weapns", "error unknown-key"),
        ("Szie", "error unknown-key"),
        ("Defense", "error repeated-key"),
        ("Painted", "warning unknown-column"),
        ("Ship", "warning unknown-column"),
        ("Game", "warning unknown-column"),
        ("Defence cost", "warning unknown-column"),
    ],
)
def test_unknown_columns(write, codes, heading, expected):
    path = write("a.csv", f"Name,Defence,Thrust,{heading}\nA,1,1,\n")
    assert codes(loading.check(path, game=GAME)) == [expected]


def test_a_list_may_have_several_columns(write):
    path = write("a.csv", "Name,Defence,Thrust,Weapon 1,Weapon 2\nA,1,1,beam 2,mines 1\n")
    assert [w["type"] for w in loading.load(path, game=GAME).ships[0].scope["weapons"]] == ["beam", "mines"]


def test_a_layout_and_its_damage_fit_in_cells(write, data, facts):
    (expected,) = loading.load(data / "campaign.yaml").ships
    row = ["Patient Heron", "Frigate", "Human", 6, expected.scope["notes"], expected.data["layout"]]
    csv.writer(out := io.StringIO()).writerows(
        [
            ["Name", "Class", "Species", "Crew", "Notes", "Layout", "Damage"],
            [*row, "hull 17; 7,5 eliminated; 6,8 destroyed; 9,7 1"],
        ]
    )
    fleet = loading.load(write("a.csv", out.getvalue()), game="battlestations", variants=["expanded-damage"])
    assert facts(fleet) == facts(loading.load(data / "campaign.yaml"))


def test_a_fleet_file_takes_its_ships_from_a_spreadsheet(write, text, clean, facts):
    table = write("in/ships.csv", text)
    fleet = loading.load(write("in/fleet.yaml", f"game: {GAME}\nships: ships.csv\n"))
    assert (facts(fleet), fleet.files[-1]) == (clean, table)


def test_a_from_entry_picks_a_sheet_and_fills_in_keys(write, workbook):
    workbook(One=[HEAD, ["A", "", 1, 1]], Two=[[*HEAD, "Class"], ["B", "", "", 1, "Tug"], ["C", "Red", 1, 1]])
    text = f"""
        game: {GAME}
        classes: {{Tug: {{defence: 2}}}}
        ships:
          - {{name: First, defence: 3, thrust: 1}}
          - {{from: fleet.xlsx, sheet: two, side: Blue}}
    """
    ships = loading.load(write("fleet.yaml", text)).ships
    assert [(s.name, s.side, s.scope["defence"]) for s in ships] == [
        ("First", "", 3),
        ("B", "Blue", 2),
        ("C", "Red", 1),
    ]
