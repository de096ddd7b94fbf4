import json
import shutil

import pytest

from aidgen.api import loading
from aidgen.files import builtin


@pytest.fixture
def edited(data, write):
    """Checks one of the samples with its first `old` replaced."""

    def check(name, old, new):
        text = (data / name).read_text(encoding="utf-8")
        assert old in text
        return loading.check(write(name, text.replace(old, new, 1)))

    return check


def test_ship_creator(data):
    kettle, tender = loading.load(data / "ship-creator.xml").ships
    assert [kettle.scope[key] for key in ("registry", "hull", "size", "hull_size")] == [
        "Human",
        "standard",
        5,
        6,
    ]
    assert kettle.scope["notes"] == "Bought at auction.\nThe cannon & its mount are new."
    keys = ("type", "row", "column", "rotation", "upgraded")
    assert [tuple(part[key] for key in keys) for part in kettle.scope["layout"][:3]] == [
        ("cannon", 5, 6, 270, True),
        ("helm", 5, 7, 0, False),
        ("life_support_cargo_bay", 5, 8, 90, False),
    ]
    assert (tender.scope["hull"], tender.scope["layout"].cells) == ("auxiliary", {(7, 6), (7, 7), (7, 8)})


def test_a_single_ship_may_be_the_root(write):
    path = write("a.xml", '<Ship name="Dot"><Modules><Module name="helm" location="48"/></Modules></Ship>')
    (ship,) = loading.load(path).ships
    assert (ship.name, ship.scope["layout"].cells) == ("Dot", {(10, 10)})


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ('upgraded="T"', 'upgarded="T"', ("warning", "unknown-key", 9)),
        ('damageSize="6"', 'damageSize="6" colour="0"', ("warning", "unknown-key", 3)),
        ('upgraded="T"', 'upgraded="maybe"', ("error", "wrong-type", 9)),
        ('"sick_bay"', '"brig"', ("error", "unknown-part", 16)),
        ('location="10"', 'location="9"', ("error", "repeated-key", 10)),
        ('location="10"', 'location="49"', ("error", "out-of-range", 10)),
        ('location="10"', "", ("error", "wrong-type", 10)),
        ('location="10"', 'location="10" row="4" col="4"', ("error", "repeated-key", 10)),
        ('rotation="270"', 'rotation="45"', ("error", "out-of-range", 9)),
        ('size="5"', 'size="five"', ("error", "wrong-type", 3)),
    ],
)
def test_ship_creator_problems_have_their_lines(edited, old, new, expected):
    problem = edited("ship-creator.xml", old, new).problems[0]
    assert (problem.severity, problem.code, problem.place.line, problem.ship) == (*expected, "Tin Kettle")


def test_ftlibship_gives_the_ships_that_are_written_by_hand(data):
    read, written = loading.load(data / "ftlibship.json"), loading.load(data / "full-thrust.yaml")
    assert (read.title, read.ships[0].side, read.problems) == ("Marrow Pickets", "Marrow Pickets", [])
    for one, other in zip(read.ships, written.ships, strict=True):
        for key in ("name", "mass", "hull", "armour", "thrust", "ftl", "civilian", "points", "systems"):
            assert one.scope[key] == other.scope[key]
        assert [set(w["covered"]) for w in one.scope["weapons"]] == [
            set(w["covered"]) for w in other.scope["weapons"]
        ]


def test_ftlibship_holds_a_ship_a_fleet_or_fleets(data, write):
    fleet = json.loads((data / "ftlibship.json").read_text())
    one = loading.load(write("one.json", json.dumps(fleet["ships"][1])))
    assert [(ship.name, ship.side) for ship in one.ships] == [("Slow Tuesday", "")]
    many = loading.load(write("many.json", json.dumps([fleet, fleet | {"name": "Raiders"}])))
    assert (many.title, list(many.sides)) == ("", ["Marrow Pickets", "Raiders"])


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ('"pds"', '"deathRay"', "deathRay"),
        ('"rows": 4', '"rows": 2', "rows"),
        ('"stealth": "0"', '"stealth": "3"', "stealth"),
        ('"none"', '"sleek"', "sleek"),
        ('"standard"', '"kamikaze"', "kamikaze"),
        ('"mods": []', '"mods": ["shiny"]', "shiny"),
        ('"cargo"', '"wine"', "wine"),
        ('"orientation"', '"sails": 2, "orientation"', "sails"),
        ('"magazine": "m"', '"magazine": "gone"', "magazine"),
        ('"hangar": "h"', '"hangar": "gone"', "hangar"),
        ('"ftl", "advanced": false', '"drive", "thrust": 2', "thrust is given twice"),
    ],
)
def test_what_the_rules_do_not_cover_is_an_error_that_names_it(edited, old, new, named):
    (problem,) = edited("ftlibship.json", old, new).problems
    assert problem.severity == "error"
    assert named in problem.message


def test_points_are_compared_with_the_files(edited):
    (problem,) = edited("ftlibship.json", '"points": 249', '"points": 250').problems
    assert problem.message == "its points are given as 250, but its parts make 249"


def test_a_copy_of_a_game_brings_its_own_table_of_parts(data, write, tmp_path):
    game = shutil.copytree(builtin.games()["battlestations"], tmp_path / "mine")
    (game / "imports.yaml").write_text((game / "imports.yaml").read_text().replace("sick_bay: {", "brig: {"))
    ships = write("a.xml", (data / "ship-creator.xml").read_text().replace("sick_bay", "brig"))
    assert loading.check(ships, game=game).ok


def test_another_games_file_is_refused(data, codes):
    assert codes(loading.check(data / "ship-creator.xml", game="delta-vector")) == ["error unknown-format"]


def test_all_public_ship_creator_ships_are_legal(public):
    assert len(loading.load(public / "ship-creator.xml").ships) == 53


def test_all_public_ftlibship_ships_are_legal_and_cost_what_the_file_says(public):
    fleets = json.loads((public / "ftlibship.json").read_text(encoding="utf-8"))
    expected = [(ship["mass"], ship["points"]) for fleet in fleets for ship in fleet["ships"]]
    fleet = loading.load(public / "ftlibship.json")
    assert (len(expected), fleet.problems) == (21, [])
    assert [(ship.scope["mass"], ship.scope["points"]) for ship in fleet.ships] == expected
