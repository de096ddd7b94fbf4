"""A ship's `status`, `record` and `gm_notes`."""

import io
import json

import pdfplumber
import pytest

import aidgen
from aidgen.files.builtin import TEMPLATES
from aidgen.fleet.writers.convert import as_fleet_file
from aidgen.fleet.writers.spreadsheet import as_spreadsheet
from tests.campaign.playing import LEAGUE, Club

OWN = "name: Own\nstats: {size: {type: number}%s}\nsheet: {blocks: {words: {type: text, text: %s}}}\n"


def problems(ship, head="game: delta-vector", **files):
    text = f"{head}\nships: [{{name: A, {ship}}}]"
    return aidgen.check("f.yaml", workspace=aidgen.MemoryWorkspace({"f.yaml": text, **files})).problems


def words(pdf):
    return " ".join(" ".join(page.extract_text() for page in pdfplumber.open(io.BytesIO(pdf)).pages).split())


def states(fleet):
    return [(ship.tag, ship.status, dict(ship.record), ship.gm_notes) for ship in fleet.roster]


def sheet_of(text, game="delta-vector"):
    return Club(files={"a.csv": text}, names=["a.csv"], game=game).fleet


def test_a_ship_that_is_not_active_keeps_its_tag_and_counts_for_nothing():
    fleet = Club(LEAGUE).fleet
    assert [ship.tag for ship in fleet.roster] == ["W1", "W2", "W3", "W4", "R1", "R2", "R3", "R4"]
    assert [ship.name for ship in fleet.inactive] == ["Grandam"]
    assert len(fleet.scope["ships"]) == 7 and "Wardens" not in fleet.seats
    assert [(total.ships, total.cost) for total in fleet.totals] == [(2, 36 + 16), (4, 49 + 12)]
    printed = " ".join(map(words, aidgen.render(fleet, only=["sheets", "tokens"]).values()))
    assert "Tabard" in printed and "Grandam" not in printed and "W4" not in printed


def test_check_gives_every_ship_with_its_status(write, run):
    output = run("check", write("a.yaml", LEAGUE), "--json").stdout
    ships = {ship["name"]: ship for ship in json.loads(output)["ships"]}
    assert (ships["Grandam"]["status"], ships["Needle"]["status"]) == ("laid-up", "active")
    assert [name for name, ship in ships.items() if ship["destroyed"]] == ["Needle"]
    assert ships["Bastion"]["record"] == {"Kills": "2"} and "Xyzzy" not in output
    assert "Laid up, and not counted: W4 Grandam" in run("check", "a.yaml").stdout


@pytest.mark.parametrize(
    ("status", "severities"), [("active", {"error"}), ("Laid up", {"warning"}), ("lost", set())]
)
def test_only_an_active_ship_must_be_legal(status, severities):
    found = problems(f"layout: HE, status: {status}", "game: battlestations")
    assert {problem.severity for problem in found} == severities


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ("status: sunk", "unknown-choice"),
        ("record: 3", "wrong-type"),
        ("record: {Kills: [1]}", "wrong-type"),
        ("record: {Kills: 1, kills: 2}", "repeated-key"),
        (f"record: {{Story: {'x' * 81}}}", "too-large"),
        ("record: {" + ", ".join(f"c{number}: 1" for number in range(13)) + "}", "too-large"),
        ("gm_notes: [a]", "wrong-type"),
        ("silhouette: wedge 1 2", "wrong-value"),
        ("silhouette: nonesuch", "unknown-family"),
        ("tag: [A, B]", "out-of-range"),
        ("tag: [A, a], count: 2", "repeated-tag"),
    ],
)
def test_a_wrong_value_is_an_error_at_its_line(keys, code):
    assert [(each.code, each.place.line) for each in problems(f"defence: 2, thrust: 2, {keys}")] == [
        (code, 2)
    ]


def test_a_list_of_tags_leaves_further_copies_to_the_fleet():
    fleet = Club(
        "game: delta-vector\nships: [{name: A, defence: 2, thrust: 2, count: 3, tag: [S2, X]}]"
    ).fleet
    assert [ship.tag for ship in fleet.ships] == ["S2", "X", "S1"]


@pytest.mark.parametrize("game", ["delta-vector", "full-thrust", "battlestations"])
def test_a_record_prints_on_the_sheet(game):
    folder = TEMPLATES / "games" / game / "starter"
    text = (folder / "fleet.yaml").read_text("utf-8").replace("# record: {Kills: 1}", "record: {Kills: 17}")
    fleet = Club(text, {"house-rules.yaml": (folder / "house-rules.yaml").read_bytes()}).fleet
    assert "Kills 17" in words(aidgen.render(fleet, only="sheets")["sheets.pdf"])


def test_a_games_own_stats_win_and_a_record_still_prints():
    game = OWN % (", status: {type: text}, record: {type: number}", '"{{ status }} {{ record }}"')
    ship = "name: A, size: 1, status: shiny, record: 9"
    club = Club(f"game: .\nships: [{{{ship}, ship_record: {{Wins: '**4**'}}}}]", {"game.yaml": game})
    assert "shiny 9 Wins **4**" in words(aidgen.render(club.fleet, only="sheets")["sheets.pdf"])
    assert Club(f"game: .\nships: [{{{ship}, ship_status: lost}}]", {"game.yaml": game})["A"].status == "lost"


def test_no_formula_can_read_gm_notes():
    found = problems("size: 1, gm_notes: Xyzzy", "game: .", **{"game.yaml": OWN % ("", '"{{ gm_notes }}"')})
    assert [problem.code for problem in found] == ["unknown-name"]


def test_gm_notes_changes_nothing_that_build_writes():
    club, without = Club(LEAGUE), Club(LEAGUE.replace(", gm_notes: Xyzzy will defect.", ""))
    ship = club["Low Tide"]
    assert (
        ship.gm_notes == "Xyzzy will defect." and "Xyzzy" not in f"{ship!r} {ship.data} {ship.scope['given']}"
    )
    assert ship.scope.keys() == without["Low Tide"].scope.keys()
    for options in ({"fillable": True}, {"format": "svg", "only": "sheets"}):
        assert aidgen.render(club.fleet, **options) == aidgen.render(without.fleet, **options)


def test_converting_keeps_them():
    fleet = Club(LEAGUE).fleet
    assert (
        states(Club(as_fleet_file(fleet)).fleet) == states(fleet) == states(sheet_of(as_spreadsheet(fleet)))
    )


def test_they_are_columns_of_a_spreadsheet():
    fleet = sheet_of(
        "Name,Defence,Thrust,Status,Record: Kills,record:Last fight,Notes (GM),Notes\n"
        "A,2,2,,0,Vesper,Xyzzy,Fast\nB,2,2,Laid Up,3,,,\n"
    )
    assert states(fleet) == [
        ("S1", "active", {"Kills": "0", "Last fight": "Vesper"}, "Xyzzy"),
        ("S2", "laid-up", {"Kills": "3"}, ""),
    ]
    assert fleet.ships[0].scope["notes"] == "Fast" and not fleet.problems


@pytest.mark.parametrize("heading", ["GM notes", "Notes (GM)", "Notes [GM only]", "Game master's notes"])
def test_a_column_for_the_game_master_is_never_taken_for_notes(heading):
    (ship,) = sheet_of(f"Name,Defence,Thrust,{heading}\nA,2,2,Xyzzy\n").ships
    assert (ship.scope["notes"], ship.gm_notes) == ("", "Xyzzy")


def test_columns_that_mean_something_else_stay_warnings():
    fleet = sheet_of("Name,Defence,Thrust,Status,Record,Stats\nA,2,2,lost,3-1,x\nB,2,2,painted,0-2,y\n")
    assert [(each.code, each.severity) for each in fleet.problems] == [("unknown-column", "warning")] * 3
    assert "'painted'" in fleet.problems[0].hint and len(fleet.ships) == 2


@pytest.mark.parametrize("game", ["delta-vector", "full-thrust", "battlestations"])
def test_a_starter_spreadsheet_has_the_columns_of_a_campaign(game, run, tmp_path):
    run("new", game, "mine", "--spreadsheet")
    headings = (tmp_path / "mine/ships.csv").read_text("utf-8-sig").splitlines()[0].split(",")
    assert {"Player", "Tag", "Damage", "Status"} <= set(headings)
    assert aidgen.check("mine/fleet.yaml").problems == []
