"""Spreadsheets as people keep them give the ships of a clean one, or a message that names the cause."""

import pytest

import aidgen
from aidgen import limits

GAME = "delta-vector"
HEAD = ["Name", "Defence", "Thrust", "Weapons"]
TWO = "Name,Defence,Thrust,Weapons\nLantern,4,3,\nMagpie,2,5,\n"
BOTH = ["Lantern 4/3", "Magpie 2/5"]
ARMED = ["Lantern 4/3 beam3 kinetic1", "Magpie 2/5"]


def summary(result):
    """Each ship as "Name defence/thrust weapons (side)"."""
    lines = []
    for ship in result.ships:
        weapons = [f"{weapon['type']}{weapon['dice']}" for weapon in ship.scope["weapons"]]
        side = [f"({ship.side})"] if ship.side else []
        lines.append(
            " ".join([ship.name, f"{ship.scope['defence']}/{ship.scope['thrust']}", *weapons, *side])
        )
    return lines


def checked_text(text, game=GAME):
    return aidgen.check("a.csv", game=game, workspace=aidgen.MemoryWorkspace({"a.csv": text}))


def merging(*areas):
    def edit(book):
        for area in areas:
            book.worksheets[0].merge_cells(area)

    return edit


SAME_AS_CLEAN = {
    "spare rows": (TWO + ",0,,\n,,FALSE,\n0,0,0,0\n,#N/A,#N/A,#N/A\n", BOTH),
    "spare rows of defaults": ("Name,Defence,Thrust,Crew,Count\nA,1,2,,\n,,,Regular,1\n", ["A 1/2"]),
    "more weapons below": ("Name,Defence,Thrust,Weapon\nLantern,4,3,beam 3\n,,,kinetic 1\nMagpie,2,5", ARMED),
    "the name again": (
        "Name,Defence,Thrust,Weapon\nLantern,4,3,beam 3\nLantern,,,kinetic 1\nMagpie,2,5",
        ARMED,
    ),
    "twins": ("Name,Defence,Thrust,Weapon\nA,1,1,beam 1\nA,1,1,beam 2", ["A 1/1 beam1", "A 1/1 beam2"]),
    "ditto marks": ('Name,Side,Defence,Thrust\nA,Red,1,2\nB,"""",3,ditto', ["A 1/2 (Red)", "B 3/2 (Red)"]),
    "lower headings": ("Name,Stats,\n,Defence,Thrust\nLantern,4,3\nMagpie,2,5", BOTH),
    "Name in both rows": ("Ship,Damage,Weapons\nName,Defence,Thrust\nLantern,4,3\nMagpie,2,5", BOTH),
    "upper headings": (",Stats,,Side\nName,Defence,Thrust,\nA,1,2,Red", ["A 1/2 (Red)"]),
    "three rows of headings": ("Name,Stats,\n,Defence,Thrust\n,(max),(in)\nLantern,4,3\nMagpie,2,5", BOTH),
    "numbered weapons": (
        "Name,Defence,Thrust,Weapons,\n,,,1,2\nLantern,4,3,beam 3,kinetic 1\nMagpie,2,5",
        ARMED,
    ),
    "a weapon's fields": (
        "Name,Defence,Thrust,Weapon,,\n,,,Type,Dice,Qty\nA,1,2,beam,3,2\nB,1,2,,,",
        ["A 1/2 beam3 beam3", "B 1/2"],
    ),
    "a second table": ("Name,Defence,Thrust\nLantern,4,3\n\nThrust,Name,Defence\n5,Magpie,2", BOTH),
    "in columns": ("Name,Lantern,Magpie\nDefence,4,2\nThrust,3,5", BOTH),
    "in columns, one ship": ("Name;Lantern\nDefence;4\nThrust;3", BOTH[:1]),
    "in columns, with a title": (
        ",Club night\n\n,Name,Lantern,Magpie\n,Stats\n,Defence,4,2\n,Thrust,3,5\n"
        ",Weapon 1,beam 3\n,Weapon 2,kinetic 1",
        ARMED,
    ),
    "a ship named like a heading": ("Name,Defence,Thrust\nOwner,1,2", ["Owner 1/2"]),
    "sections": (
        "Side: Red\nName,Defence,Thrust\nA,1,2\nB,1,2\n\nSide:,Blue\nC,1,2",
        ["A 1/2 (Red)", "B 1/2 (Red)", "C 1/2 (Blue)"],
    ),
    "sections in their column": (
        "Side,Name,Defence,Thrust\nRed\n,A,1,2\nBlue\n,B,1,2\nGrey,C,1,2",
        ["A 1/2 (Red)", "B 1/2 (Blue)", "C 1/2 (Grey)"],
    ),
    "a heading that repeats the side": ("Name,Side,Defence,Thrust\nRed\nA,Red,1,2", ["A 1/2 (Red)"]),
    "numbered ships": (
        "Name,Defence,Thrust\nShip 1,1,1\nShip 2,1,1\nShip 3,2,2\nShip 4,1,1",
        ["Ship 1 1/1", "Ship 2 1/1", "Ship 3 2/2", "Ship 4 1/1"],
    ),
}


@pytest.mark.parametrize("how", SAME_AS_CLEAN)
def test_a_layout_makes_no_difference(how):
    text, ships = SAME_AS_CLEAN[how]
    result = checked_text(text)
    assert (summary(result), result.problems) == (ships, [])


def test_spare_rows_with_a_switch_or_worked_out_points():
    text = "Name,Mass,Hull,Thrust,FTL,Points\nPike,20,6,4,TRUE,\n,,,,FALSE,\n,,,,,0\n,,,,FALSE,12"
    result = checked_text(text, "full-thrust")
    assert (result.ok, [ship.name for ship in result.ships]) == (True, ["Pike"])


@pytest.mark.parametrize(
    "row",
    [
        "Total points,6,8",
        ",6,8",
        ",6,",
        ",6,4",
        "2,6,8",
        "TOTAL:,9,9",
        "Grand total (2 ships),6,8",
        "Total thrust,,8",
        "All ships,6,8",
        "Summe,6,8",
        "Average,3,4",
        ",,,Total",
        "\nPrices are from the second edition.",
        "* both are on loan",
        "\nUpdated:,3 May",
    ],
)
def test_totals_and_notes_are_left_out(row, codes):
    result = checked_text(TWO + row)
    assert (summary(result), codes(result)) == (BOTH, ["warning unread-row"])


@pytest.mark.parametrize(
    "row",
    [
        "Total Eclipse,3,3",
        "Total Defence,7,1",
        "Zero Sum,1,1",
        "Sum 41,1,1",
        "Sum Total,6,8,beam 2",
        "Fleet,1,1",
    ],
)
def test_a_ship_may_be_named_like_totals(row):
    result = checked_text(TWO + row)
    assert (result.ships[-1].name, result.problems) == (row.split(",")[0], [])


def test_such_a_ship_is_asked_about_if_its_figures_add_up(codes):
    assert codes(checked_text(TWO + "Total Eclipse,6,8")) == ["error maybe-totals"]


def test_subtotals_and_totals_that_allow_for_counts(codes):
    rows = "A,Red,1,2,2\nB,Red,3,1,\nTotal Red,,4,3,2\nC,Blue,2,2,\nD,Blue,1,4,\n,Blue,3,6,\n,,8,11,5"
    result = checked_text(f"Name,Side,Defence,Thrust,Count\n{rows}")
    assert (len(result.ships), codes(result)) == (5, ["warning unread-row"] * 3)


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        (TWO + ",5,1", "missing-key", "no name, and its figures are not the sums"),
        (TWO + ",3,4", "missing-key", "no name"),
        (TWO + ",6,8,beam 1", "missing-key", "no name"),
        (TWO + "\n,,,beam 1", "missing-key", "no name"),
        (TWO + "Unfinished", "missing-key", "defence is missing"),
        ("Name,Defence,Thrust\nRed fleet\nA,1,1", "unclear-row", "write 'Side: Red fleet'"),
        ("Name;Klasse;Schub\nMöwe;Fregatte;5", "unknown-key", "not 'Klasse', 'Schub'"),
        ("Vessel,Defence,Thrust\nA,1,1", "no-ships", "none of these headings is Name"),
        (",A,B\nDefence,1,2\nThrust,1,2", "no-ships", "write Name beside the row"),
        ("Name,Defence,Thrust,Weapons\n,,,beam 2\nA,1,1", "missing-key", "no name"),
        ("Name\nA\nB", "no-ships", "Name is the only heading"),
        ("Name,A,B\nDefence,1,1\nThrust,1,fast", "wrong-type", "a.csv:3 (row 3, column C)"),
        ("Name,A\nDefence,1\nThrust,1\nDefense,2", "repeated-key", "it is also row 2"),
        (
            "Name,Side,Defence,Thrust\nA,Red,1,1\nB,,1,1\nC,Blue,1,1",
            "no-side",
            "could mean 'Red', as above, or no side",
        ),
    ],
)
def test_what_is_unclear_is_named(text, code, words):
    problem = checked_text(text).problems[0]
    assert problem.code == code
    assert words in str(problem)


def test_a_new_side_ends_the_player_named_within_the_last():
    result = checked_text("Name,Defence,Thrust\nSide: Red\nPlayer: Ann\nA,1,1\nSide: Blue\nB,1,1")
    assert [(ship.side, ship.player) for ship in result.ships] == [("Red", "Ann"), ("Blue", "")]


def test_a_name_alone_is_a_ship_if_its_stats_come_from_the_fleet_file():
    files = {
        "a.csv": "Name,Notes\nA\n\nB\n",
        "fleet.yaml": f"game: {GAME}\nships: [{{from: a.csv, defence: 1, thrust: 2}}]",
    }
    assert summary(aidgen.load("fleet.yaml", workspace=aidgen.MemoryWorkspace(files))) == ["A 1/2", "B 1/2"]


def test_a_layout_and_notes_may_run_down_several_rows(data):
    (heron,) = aidgen.load(data / "campaign.yaml").ships
    first, *others = heron.data["layout"].strip().splitlines()
    rows = [f"Heron,Human,{first},One", f",,{others[0]},Two", *(f",,{line}" for line in others[1:])]
    (ship,) = checked_text("\n".join(["Name,Species,Layout,Notes", *rows]), "battlestations").ships
    assert (ship.data["layout"].split(), ship.scope["notes"]) == (heron.data["layout"].split(), "One\nTwo")


def test_a_merged_name_is_one_ship(workbook):
    rows = [HEAD, ["Lantern", 4, 3, "beam 3"], [None, None, 3, "kinetic 1"], [], ["Magpie", 2, 5]]
    result = aidgen.check(workbook(merging("A2:A4", "B2:B4"), Fleet=rows), game=GAME)
    assert (summary(result), result.problems) == (ARMED, [])


def test_a_merged_weapon_counts_once_for_each_ship(workbook):
    rows = [[*HEAD, "Notes"], ["A", 1, 1, "beam 2", "x"], [None] * 4 + ["y"], ["B", 1, 1]]
    result = aidgen.load(workbook(merging("A2:A3", "D2:D4"), Fleet=rows), game=GAME)
    assert summary(result) == ["A 1/1 beam2", "B 1/1 beam2"]


def test_a_merged_name_cannot_have_two_values_of_a_stat(workbook):
    rows = [HEAD, ["A", 4, 3], [None, 2, 3]]
    (problem,) = aidgen.check(workbook(merging("A2:A3"), Fleet=rows), game=GAME).problems
    assert problem.message == "defence is given twice for one ship, as '4' and '2'"


def test_a_quantity_beside_each_weapon_is_not_taken_for_the_ships(workbook, codes):
    rows = [[*HEAD, "Qty"], ["A", 4, 3, "beam 1", 2], [None, None, None, "mines 1", 2]]
    assert codes(aidgen.check(workbook(merging("A2:A3"), Fleet=rows), game=GAME)) == ["error repeated-key"]


def test_two_rows_of_merged_headings(workbook):
    rows = [
        ["Name", "Side", "Stats", None, "Weapons"],
        [None, None, "Defence", "Thrust", "Main", "Second"],
        ["Lantern", "Red", 4, 3, "beam 3", "kinetic 1"],
    ]
    result = aidgen.check(workbook(merging("A1:A2", "B1:B2", "C1:D1", "E1:F1"), Fleet=rows), game=GAME)
    assert (summary(result), result.problems) == (["Lantern 4/3 beam3 kinetic1 (Red)"], [])


def test_a_lists_heading_may_be_merged_over_its_columns_or_rows(workbook):
    rows = [[*HEAD, None], ["Lantern", 4, 3, "beam 3", "kinetic 1"], ["Magpie", 2, 5, None, None]]
    assert summary(aidgen.load(workbook(merging("D1:E1"), Fleet=rows), game=GAME)) == ARMED
    turned = list(zip(*rows, strict=True))
    assert summary(aidgen.load(workbook(merging("A4:A5"), Fleet=turned), game=GAME)) == ARMED


def test_ships_in_columns_with_a_merged_side_and_totals(workbook, codes):
    rows = [["Name", "A", "B", "Total"], ["Side", "Red"], ["Defence", 1, 2, 3], ["Thrust", 3, 4, 7]]
    result = aidgen.check(workbook(merging("B2:C2"), Fleet=rows), game=GAME)
    assert (summary(result), codes(result)) == (["A 1/3 (Red)", "B 2/4 (Red)"], ["warning unread-row"])


def test_too_many_ships_in_columns():
    (problem,) = checked_text(
        "Name" + ",A" * (limits.SHIPS + 1) + "\nThrust" + ",1" * (limits.SHIPS + 1)
    ).problems
    assert "10,000 ships" in problem.message


def test_the_limit_on_columns_covers_all_the_different_tables_of_a_sheet():
    def tables(heading):
        return "".join(f"Name,Defence,Thrust,{heading.format(n)}\nShip {n},1,1\n" for n in range(300))

    assert len(checked_text(tables("Notes")).ships) == 300
    assert "limit of 1,000" in checked_text(tables("Column {}")).problems[-1].message


def fleet_of(names, side=None):
    return [["Name", "Side", "Defence", "Thrust"], *([name, side, 1, 1] for name in names)]


@pytest.mark.parametrize(
    ("sheets", "expected"),
    [
        ({"Fleet": fleet_of("AB"), "Fleet (old)": fleet_of("AB")}, ["error repeated-ships"]),
        ({"May": fleet_of("ABC"), "June": fleet_of("abd", "Red")}, ["error repeated-ships"]),
        ({"Fleet": fleet_of("ABC"), "Copy of Fleet": fleet_of("AXY")}, ["error repeated-ships"]),
        ({"First": fleet_of("ABC"), "Second": fleet_of("AXY", "Red")}, ["warning repeated-ships"]),
        ({"Red": fleet_of("AB", "Red"), "Blue": fleet_of("AB", "Blue")}, []),
    ],
)
def test_the_same_ships_on_two_sheets(workbook, codes, sheets, expected):
    assert codes(aidgen.check(workbook(**sheets), game=GAME)) == expected


def test_the_hint_for_choosing_a_sheet_works(workbook, write):
    path = workbook(**{"Fleet, new": fleet_of("AB"), "Fleet (old)": fleet_of("ABC")})
    (problem,) = aidgen.check(path, game=GAME).problems
    entry = problem.hint.split("`")[1]
    assert len(aidgen.load(write("fleet.yaml", f"game: {GAME}\nships: [{entry}]")).ships) == 2


def test_a_cell_has_a_key_path():
    problems = checked_text("Name,Defence,Thrust\nA,#REF!,1\nB,1,1\nC,1,fast\nD,,1").problems
    assert [(problem.path, problem.place.line, problem.place.within) for problem in problems] == [
        (("ships", 0, "defence"), 2, "row 2, column B"),
        (("ships", 2, "thrust"), 4, "row 4, column C"),
        (("ships", 3, "defence"), 5, "row 5, column B"),
    ]
