"""Sides' titles, letters and colours, who sits at a seat, and what a pack may hold."""

import json

import pytest

import aidgen
from aidgen.handout.seats import seats

SECRETS = {"Red": {"secret": "REDSECRET"}, "Blue": {"secret": "BLUESECRET"}}


def document(*ships, **keys):
    """Each ship is a side, or a side and a player."""
    pairs = [(ship, "") if isinstance(ship, str) else ship for ship in ships]
    listed = [{"name": "A", "defence": 2, "thrust": 3, "side": side, "player": who} for side, who in pairs]
    return {"game": "delta-vector", "ships": listed, **keys}


def load(*documents):
    files = {f"{number}.json": json.dumps(each) for number, each in enumerate(documents)}
    return aidgen.load(*files, workspace=aidgen.MemoryWorkspace(files))


def refused(work):
    with pytest.raises(aidgen.InputError) as error:
        work()
    return [problem.code for problem in error.value.problems]


def secrets(fleet):
    return {
        seat.name: [orders.secret for orders in seat.fleet.scenario.story.sides.values()]
        for seat in seats(fleet)
    }


def test_a_player_on_two_sides_stops_the_handout_and_not_the_build(run, write, tmp_path):
    write("f.json", json.dumps(document(("Red", "TBD"), ("Blue", "TBD"), scenario={"sides": SECRETS})))
    result = run("handout", "f.json", "-o", "packs")
    assert result.exit_code == 1 and not list(tmp_path.glob("packs/*"))
    assert 'add `sides: ["Red", "Blue"]` under scenario > players > TBD' in result.stderr
    built = run("build", "f.json", "--only", "tracks")
    assert (built.exit_code, built.stderr) == (0, "")


@pytest.mark.parametrize(
    "documents",
    [
        [document(("Red", "Sam"), ("Blue", "Sam"))],
        [document(("Red", "Red"), ("Blue", "Red"), scenario={"sides": SECRETS})],
        [document(("Red", "Sam")), document(("Blue", "Sam"), scenario={"sides": {"Red": SECRETS["Red"]}})],
        [
            document(
                ("Red", "Sam"), ("", "Sam"), ("Blue", "Sam"), scenario={"players": {"Sam": {"secret": "x"}}}
            )
        ],
        [document(*((side, "Sam") for side in "ABC"), scenario={"players": {"Sam": {"sides": ["A", "B"]}}})],
        [
            document(
                *[("A", "Sam"), ("B", "Sam"), ("A", "Al"), ("B", "Al")],
                scenario={"players": {"Al": {"sides": ["A", "B"]}}},
            )
        ],
    ],
)
def test_no_seat_has_two_sides_unasked(documents):
    fleet = load(*documents)
    assert refused(lambda: seats(fleet)) == ["player-on-two-sides"]


def test_the_scenario_may_give_a_player_both_sides():
    scenario = {"sides": SECRETS, "players": {"sam": {"Sides": ["red", "BLUE."]}}}
    fleet = load(document(("Red", "Sam"), ("Blue", "Sam"), ("Blue", "Al"), scenario=scenario))
    assert secrets(fleet) == {"Sam": ["REDSECRET", "BLUESECRET"], "Al": ["BLUESECRET"]}


@pytest.mark.parametrize("sides", [["Red", "Blue"], ["Red", "Gren"], "Blue", [""]])
def test_a_player_has_only_sides_that_they_have_ships_on(sides):
    fleet = document(("Red", "Sam"), "Blue", scenario={"players": {"Sam": {"sides": sides}}})
    assert refused(lambda: load(fleet)) == ["unknown-choice"]


def test_a_ship_with_no_side_or_a_side_spelt_twice_is_no_second_side():
    fleet = load(document(("Red", "Sam"), ("", "Sam"), ("red.", "Sam"), "Blue", scenario={"sides": SECRETS}))
    assert secrets(fleet) == {"Sam": ["REDSECRET"], "Blue": ["BLUESECRET"]}


def test_players_named_like_a_side_do_not_share_its_seat():
    fleet = load(document(("Blue", "red"), "Red", ("Blue", "Red side"), scenario={"sides": SECRETS}))
    assert secrets(fleet) == {
        "red": ["BLUESECRET"],
        "Red side side": ["REDSECRET"],
        "Red side": ["BLUESECRET"],
    }


def test_there_is_a_set_of_cards_for_each_pack(printed, write):
    file = write("f.json", json.dumps(document(("Red", "Red"), "Red")))
    assert [seat.name for seat in seats(aidgen.load(file))] == ["Red", "Red side"]
    alone = write("g.json", json.dumps(document(("Red", "Al"), ("Red", "Bo"))))
    cards, expected = (printed(each, only="cards")("cards").pieces for each in (file, alone))
    assert [name for name, _ in cards] == [name for name, _ in expected]


def test_each_file_may_hold_its_own_sides_orders():
    red = document("Red", scenario={"sides": {"Red": {"secret": "R"}}}, print={"paper": "a4"})
    blue = document("Blue", scenario={"Sides": {"blue": {"secret": "B"}, "RED": {"Objective": "Win"}}})
    fleet = load(red, blue)
    assert secrets(fleet) == {"Red": ["R"], "Blue": ["B"]}
    assert fleet.scenario.story.sides["Red"].objective == "Win"
    for clash in ({"scenario": {"SIDES": {"red": {"Secret": "X"}}}}, {"print": {"Paper": "letter"}}):
        assert refused(lambda clash=clash: load(red, document("Blue", **clash))) == ["repeated-key"]


def test_letter_case_and_spacing_never_matter_in_the_scenario():
    scenario = {"Event": "Noon", "Set-up": "Far", "Sides": {"red": {"SECRET": "x", "set up": "Near"}}}
    scenario["PLAYERS"] = {"seat_1": {"Objective": "Win"}}
    story = load(document(("Red", "Seat 1"), scenario=scenario)).scenario.story
    assert (story.event, story.setup, story.players["Seat 1"].objective) == ("Noon", "Far", "Win")
    assert (story.sides["Red"].secret, story.sides["Red"].setup) == ("x", "Near")


@pytest.mark.parametrize(
    "scenario", [{"event": "a", "Event": "b"}, {"sides": {"Red": {"secret": "a"}, "red.": {"setup": "b"}}}]
)
def test_a_key_in_two_spellings_is_given_twice(scenario):
    assert refused(lambda: load(document("Red", scenario=scenario))) == ["repeated-key"]


def test_one_tools_fleet_does_not_foot_anothers_pages(printed, write):
    ship = {"name": "Pike", "mass": 20, "hull": {"points": 6, "rows": 4}}
    names = ["Free Rim (FRN) Escorts", "Empire (EMP) Fleet"]
    files = [write(f"{name[0]}.json", json.dumps({"name": name, "ships": [ship]})) for name in names]
    assert aidgen.load(files[0]).title == names[0]
    assert [ship.tag for ship in aidgen.load(*files).ships] == ["F1", "E1"]
    text = printed(*files, only="sheets")("sheets").text
    assert [text.count(name) for name in names] == [1, 1]


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("red", "", ""),
        ("Red", "The last convoy", "The last convoy"),
        ("Ships of Red", "Blue's ships", ""),
        ("Red at bay", "", ""),
        ("", "Blue's ambush", ""),
        ("Red at bay", "Club night", "Club night"),
        ("Red v Blue", "Blue's ships", "Red v Blue"),
        ("Saturday", "Sunday", "Saturday"),
    ],
)
def test_the_title_is_the_first_that_is_not_one_sides_own(first, second, expected):
    assert load(document("Red", title=first), document("Blue", title=second)).title == expected


@pytest.mark.parametrize(
    ("sides", "letters"),
    [
        (["Concord", "Outer League"], "CL"),
        (["Home Fleet", "Raiders", ""], "FRS"),
        (["Concord", "Corsairs"], "CO"),
        (["Team A", "Team B"], "AB"),
        (["Pirates (NPC)", "Navy"], "PN"),
        (["Red Fleet", "Blue Fleet"], "RB"),
        (["Free Rim Escorts", "Empire Fleet"], "RE"),
        (["Home Fleet", "Federation"], "HF"),
        (["New Anglian Confederation (NAC)"], "N"),
    ],
)
def test_a_sides_letter_tells_it_from_the_others(sides, letters):
    assert "".join(ship.tag[0] for ship in load(document(*sides)).ships) == letters


@pytest.mark.parametrize(
    ("sides", "expected"),
    [
        (["Red", "Blue"], ["cherry", "blue"]),
        (["Pirates", "Blue Fleet", "Team GREEN", ""], ["pink", "blue", "green", "purple"]),
        (["Red Two", "The Greens", "Red"], ["blue", "green", "cherry"]),
        (["Gray-1", "Purple"], ["grey", "#6F3A9B"]),
        (["Redoubt", "Fred"], ["blue", "pink"]),
    ],
)
def test_a_side_named_for_a_colour_has_it_to_itself(sides, expected):
    from aidgen.drawing.theme import load_theme
    from aidgen.rules.loading import Named

    fleet = load(document(*sides))
    theme = load_theme(fleet.rules.workspace, Named("default"))
    assert [theme.colour(ship.scope["side_colour"]) for ship in fleet.ships] == list(
        map(theme.colour, expected)
    )


def test_a_title_that_names_one_sides_player_is_passed_over():
    ship = "{name: %s, side: %s, player: %s, defence: 1, thrust: 1}"
    files = {
        "a.yaml": f"game: delta-vector\ntitle: Ann's ambush\nships: [{ship % ('A', 'Red', 'Ann')}]",
        "b.yaml": f"game: delta-vector\nships: [{ship % ('B', 'Blue', 'Bob')}]",
    }
    workspace = aidgen.MemoryWorkspace(files)
    assert aidgen.load(*files, workspace=workspace).title == ""
    assert aidgen.load("a.yaml", workspace=workspace).title == "Ann's ambush"
