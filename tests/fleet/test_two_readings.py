"""A spreadsheet that could mean two things is an error, and each spelling that its hint offers loads."""

import pytest

import aidgen
from tests.fleet.test_sheet_layouts import BOTH, GAME, HEAD, TWO, checked_text, fleet_of, summary


def owned(key, owners):
    rows = (f"S{number},{owner},1,{number},beam 1" for number, owner in enumerate(owners.split(",")))
    return checked_text("\n".join([f"Name,{key},Defence,Thrust,Weapons", *rows]))


@pytest.mark.parametrize("key", ["side", "player"])
@pytest.mark.parametrize("owners", ["R,,B,", "R,B,", "R,,", ",R,,B", "R,,B,,R,", "R,R,,B,"])
def test_an_owner_written_once_for_a_group(key, owners, codes):
    assert set(codes(owned(key, owners))) == {f"error no-{key}"}
    result = owned(key, ",".join(owner or "-" for owner in owners.split(",")))
    assert ([getattr(ship, key) for ship in result.ships], result.problems) == (owners.split(","), [])


@pytest.mark.parametrize("owners", ["R,R,B,B,", ",R,B", "R,R,,B,B"])
def test_an_empty_side_that_can_only_mean_none(owners):
    assert owned("side", owners).problems == []


def test_a_side_may_have_no_player():
    assert checked_text("Name,Side,Player,Defence,Thrust\nA,Red,Ann,1,1\nB,Blue,,1,1").problems == []


@pytest.mark.parametrize("tabs", [("Red", "Blue"), ("NAC fleet", "ESU fleet"), ("Player 1", "Player 2")])
def test_tabs_named_like_sides(workbook, codes, tabs):
    sheets = dict(zip(tabs, (fleet_of("AB"), fleet_of("CD")), strict=True))
    assert codes(aidgen.check(workbook(**sheets), game=GAME)) == ["error sheets-or-sides"]


@pytest.mark.parametrize("sides", [("Red", "Blue"), ("Ours", "Ours")])
def test_a_row_above_the_headings_gives_a_tab_its_side(workbook, sides):
    red, blue = ([[f"Side: {side}"], HEAD, [name, 1, 1]] for side, name in zip(sides, "AB", strict=True))
    result = aidgen.check(workbook(Red=red, Blue=blue), game=GAME)
    assert (tuple(ship.side for ship in result.ships), result.problems) == (sides, [])


def test_other_tabs_load_but_share_no_pack(workbook):
    fleet = aidgen.load(workbook(Concord=fleet_of("AB"), Raiders=fleet_of("CD")), game=GAME)
    with pytest.raises(aidgen.InputError, match="two fleets or parts of one"):
        aidgen.write_pack(fleet, "out")


def test_a_tab_of_ships_with_no_name_heading_is_not_left_out(workbook, codes):
    path = workbook(One=fleet_of("AB"), Two=[["Vessel", "Defence", "Thrust"], ["C", 1, 1]])
    assert codes(aidgen.check(path, game=GAME)) == ["error unread-sheet"]


@pytest.mark.parametrize("name", ["2 ships", "Home Fleet", "First Squadron"])
def test_totals_named_for_the_group(name, codes):
    result = checked_text(f"{TWO}Tug,1,1\n{name},7,9")
    assert (summary(result)[:2], len(result.ships), codes(result)) == (BOTH, 3, ["warning unread-row"])
    assert len(checked_text(f"{TWO}{name},5,1").ships) == 3


def test_a_subtotal_named_for_its_side():
    result = checked_text("Name,Side,Defence,Thrust\nA,Red,4,3\nB,Red,2,3\nRed,,6,6\nC,Blue,3,3")
    assert [ship.name for ship in result.ships] == ["A", "B", "C"]


@pytest.mark.parametrize(
    "rows",
    [
        "A,4,3\nB,2,5\nOdd,6,8",
        "A,4,3\nB,2,5\nOdd Fleet,6,8",
        "A,4,3\nB,2,5\nOdd Fleet,6,8\nTug,1,1",
        "A,4,3\nB,2,5\nOdd,6,8\n\nTug,1,1",
        "A,4,3,beam 1\nB,2,5,beam 2\nOdd,6,8\nTug,1,1,beam 1",
    ],
)
def test_the_sum_of_two_ships_is_asked_about_and_can_be_spelt_either_way(rows, codes):
    head = "Name,Defence,Thrust,Weapons"
    asked = checked_text(f"{head}\n{rows}")
    assert (codes(asked), asked.problems[0].place.line) == (["error maybe-totals"], 4)
    assert "Total" in asked.problems[0].hint and "1 under Count" in asked.problems[0].hint
    as_ship = checked_text(f"{head},Count\n{rows.replace('6,8', '6,8,,1')}")
    assert (as_ship.problems, as_ship.ships[2].name[:3]) == ([], "Odd")
    as_totals = checked_text(f"{head}\n{rows.replace('Odd Fleet', 'Odd').replace('Odd', 'Total')}")
    assert (codes(as_totals), len(as_totals.ships)) == (["warning unread-row"], len(as_ship.ships) - 1)


@pytest.mark.parametrize("last", ["Rearguard,3,4", "Total,3,4", "Total,9,12"])
def test_later_totals_show_that_a_ship_was_a_subtotal(last):
    result = checked_text(f"{TWO}Vanguard,6,8\nC,1,1\nD,2,3\n{last}")
    assert (result.problems[0].severity, result.problems[0].message[:10]) == ("error", "'Vanguard'")


def test_a_ship_that_adds_up_by_chance_among_its_like_is_a_ship():
    assert checked_text(TWO + "Goliath,6,8\nTug,1,1").problems == []
    assert checked_text(TWO + "Goliath,6,8\nTug,1,1\nTotal,13,17").ok
    assert checked_text(TWO + "Star Fleet,6,4").problems == []
    assert checked_text("Name,Class,Defence,Thrust\nA,,4,3\nB,,2,5\nGoliath,Giant,6,8").problems == []


def test_a_row_that_adds_up_several_ships_is_asked_about(codes):
    assert codes(checked_text(TWO + "Tug,1,1\nConcord,7,9")) == ["error maybe-totals"]
    assert len(checked_text(TWO + "Tug,1,1\nTotal,7,9").ships) == 3
    moved = checked_text(TWO.replace("Lantern", "Concord,7,9\nLantern") + "Tug,1,1")
    assert (len(moved.ships), moved.problems) == (4, [])


@pytest.mark.parametrize("suffix", ["xlsx", "ods", "xls"])
def test_sum_formulas_mark_totals_whatever_their_name(data, suffix, codes):
    """LibreOffice saved these. One tab has its ships in columns, and each a ship with a sum of its own."""
    result = aidgen.check(data / f"named-totals.{suffix}", game=GAME)
    assert [ship.name for ship in result.ships] == ["A", "B", "C", "D"]
    assert codes(result) == ["warning unread-row"] * 2


def test_a_nameless_twin_is_not_totals(codes):
    assert codes(checked_text("Name,Defence,Thrust\nA,2,3\n,2,3")) == ["error missing-key"]


@pytest.mark.parametrize(
    ("title", "first", "second"),
    [
        ("Beam", "3", ""),
        ("Beams", "3", "1"),
        ("Missile dice", "", "2"),
        ("Guns", "beam 3", "2x kinetic 1"),
        ("CQ", "Veteran", ""),
        ("Fleet", "Concord", "Raiders"),
        ("Colour", "Red", "Blue"),
    ],
)
def test_a_column_that_would_change_the_ships_is_not_ignored(title, first, second, codes):
    text = f"Name,Defence,Thrust,%s\nLantern,4,3,{first}\nMagpie,2,5,{second}"
    result = checked_text(text % title)
    assert codes(result) == ["error unclear-column"]
    left_out = checked_text(text % result.problems[0].hint.split("'")[-2])
    assert (summary(left_out), left_out.problems) == (BOTH, [])


@pytest.mark.parametrize("column", [("Painted", "yes", "no"), ("Beam", "", "0"), ("Fleet", "Home", "Home")])
def test_any_other_column_is(column, codes):
    result = checked_text("Name,Defence,Thrust,{}\nLantern,4,3,{}\nMagpie,2,5,{}".format(*column))
    assert codes(result) == ["warning unknown-column"]


@pytest.mark.parametrize("row", ['"""",2,1,beam 3', "ditto,ditto,ditto,beam 3", "〃,2,〃,beam 2"])
def test_a_ditto_mark_for_a_name(row, codes):
    assert codes(checked_text(f"Name,Defence,Thrust,Weapons\nA,2,1,beam 2\n{row}")) == ["error unclear-row"]


def test_a_ditto_mark_with_other_stats_is_another_ship():
    assert len(checked_text("Name,Defence,Thrust,Weapons\nA,2,1,beam 2\nditto,3,1,beam 3").ships) == 2
