"""Limits, sides, budgets and the roster."""

import json

import jsonschema
import pytest
import yaml

import aidgen
from aidgen.authoring.fleet_schema import fleet_schema
from aidgen.fleet.writers.convert import as_fleet_file
from aidgen.handout.roster_table import roster_table
from aidgen.paper.documents import job_for
from aidgen.print_options import PrintOptions

GAME = """
name: Boats
stats:
  points: {type: number, default: 10, optional: true}
  turns: {type: number, default: 45}
  hold: {type: number, default: 6}
  crates: {type: list, of: crate}
parts: {crate: {fields: {name: {type: text}, size: {type: number}}}}
cost: points
budgets:
  space:
    limit: hold
    at: hold
    items: {crew: {amount: 1}, crates: {each: c in crates, label: "{{ c.name }}", amount: c.size}}
checks:
  pair: {over: fleet, each: side in sides, require: len(side.ships) < 4, message: crowded, at: turns}
sheet:
  blocks:
    h: {type: header, subtitle: "{{ points }} pts"}
    t: {type: tiles, tiles: {turns: {label: Turns, value: "{{ turns }}"}}}
"""
SHIPS = """
ships:
  - {name: A, side: Home, points: 40}
  - {name: B, side: Home, points: 25, crates: "Tea 2"}
  - {name: C, side: Away, points: 70}
"""


def workspace(*texts, game=GAME, **others):
    files = {f"{n}.yaml": f"game: game.yaml\n{text}" for n, text in enumerate(texts)}
    return files, aidgen.MemoryWorkspace(files | {"game.yaml": game} | others)


def check(*texts, game=GAME, **options):
    files, where = workspace(*texts, game=game)
    return aidgen.check(*files, workspace=where, **options)


def load(*texts, game=GAME, **options):
    files, where = workspace(*texts, game=game)
    return aidgen.load(*files, workspace=where, **options)


def notices(fleet):
    return {ship.name: " ".join(ship.scope["notices"]) for ship in fleet.ships if ship.scope["notices"]}


def roster(fleet):
    table = roster_table(job_for(fleet, PrintOptions.of()))
    heads = [cell.text for cell in table.heads]
    return [dict(zip(heads, (cell.text for cell in row), strict=True)) for row in table.rows]


def test_each_side_is_held_to_its_own_limit_or_the_fleets():
    fleet = load("limit: 65\nsides: {away: {Limit: 75}}" + SHIPS)
    assert [(each.name, each.ships, each.cost, each.spare) for each in fleet.totals] == [
        ("Home", 2, 65, 0),
        ("Away", 1, 70, 5),
    ]
    (problem,) = check("title: T\nlimit: 65" + SHIPS).problems
    assert (problem.code, problem.place.line, problem.path) == ("over-limit", 3, ("limit",))
    assert problem.message == "Away is over its limit: Points 70 of 65, 5 over"


def test_a_side_over_its_limit_says_so_on_its_own_sheets_alone():
    assert list(notices(load("limit: 65" + SHIPS, allow_illegal=True))) == ["C"]


def test_only_a_ship_of_that_side_waives_its_limit():
    waived = load("limit: 65" + SHIPS.replace("name: C", "name: C, waive: over-limit"))
    assert notices(waived)["C"].startswith("Waived: Away is over") and not waived.problems
    assert not check("limit: 65" + SHIPS.replace("name: A,", "name: A, waive: over-limit,")).ok


def test_a_fleet_check_can_be_waived_and_points_to_its_stat():
    crowd = SHIPS + "  - {name: D, side: Away, count: 3%s}\n"
    (problem,) = check(crowd % "").problems
    assert (problem.code, problem.place.line) == ("pair", 6)
    assert set(notices(load(crowd % ", waive: [pair]"))) == {"C", "D 1", "D 2", "D 3"}
    assert notices(load(SHIPS.replace("name: C", "name: C, waive: pair"))) == {"C": "May break: pair"}


@pytest.mark.parametrize(
    ("head", "code"),
    [
        ("limit: lots", "wrong-type"),
        ("limit: -1", "out-of-range"),
        ("sides: {Hom: {limit: 99}}", "unknown-key"),
        ("sides: {Home: {limt: 99}}", "unknown-key"),
        ("sides: {Home: green}", "wrong-type"),
        ("sides: [Home]", "wrong-type"),
        ("sides: {Home: {colour: gren}}", "unknown-colour"),
        ("sides: {Home: {colour: grey}, Away: {color: Gray}}", "repeated-colour"),
    ],
)
def test_a_wrong_limit_or_side_is_an_error_on_its_line(head, code):
    assert [(each.code, each.place.line) for each in check(head + SHIPS).problems] == [(code, 2)]


def test_a_limit_needs_a_cost_in_the_game_and_on_every_ship():
    (problem,) = check("limit: 5" + SHIPS, game=GAME.replace("cost: points", "")).problems
    assert (problem.code, problem.place.line) == ("no-cost", 2)
    (problem,) = check("limit: 5\nships: [{name: A}]", game=GAME.replace("default: 10, ", "")).problems
    assert (problem.code, problem.ship) == ("missing-key", "A")


def test_several_files_share_a_limit_and_their_sides():
    home, away = "limit: 50\nships: [{name: A, side: Home}]", "ships: [{name: C, side: Away}]\n"
    fleet = load(home, away + "sides: {Away: {limit: 20}}")
    assert [each.limit for each in fleet.totals] == [50, 20]
    assert [each.code for each in check(home, away + "limit: 20").problems] == ["repeated-key"]


def test_convert_and_the_schema_keep_the_new_keys():
    text = 'limit: 70.5\nsides: {Home: {colour: "#123", limit: 65}}' + SHIPS.replace(
        "A,", "A, squadron: Van,"
    )
    fleet = load(text)
    jsonschema.validate(yaml.safe_load(text), fleet_schema(fleet.rules))
    again = load(as_fleet_file(fleet).partition("\n")[2])
    assert again.totals == fleet.totals
    assert (again.ships[0].squadron, again.ships[0].scope["side_colour"]) == ("Van", "#112233")


@pytest.mark.parametrize("theme", ["default", "own.yaml"])
def test_no_two_sides_have_one_colour(theme):
    sides = ["Home", "Red Fleet", "Blue", *(f"Guild {n}" for n in range(20))]
    ships = json.dumps([{"name": "A", "side": side} for side in sides])
    text = f'sides: {{Home: {{colour: blue}}, Guild 1: {{colour: "#CD78A8"}}}}\nships: {ships}'
    files, where = workspace(text, **{"own.yaml": "sides: ['#0072B2', yellow]"})
    fleet = aidgen.load(*files, workspace=where)
    drawn = job_for(fleet, PrintOptions.of(None, {"theme": theme})).style.theme
    colours = [drawn.colour(ship.scope["side_colour"]) for ship in fleet.ships]
    assert len(set(colours)) == len(sides) and drawn.colour("pink") not in colours
    assert colours[:3] == [
        drawn.colour(name) for name in ("blue", "cherry", "green" if theme == "default" else "yellow")
    ]


def test_a_budget_is_its_own_check_and_says_where_it_went():
    heavy = "ships:\n  - name: A\n    hold: 5\n    crates: Tea 2 x2, Rum 3\n"
    (problem,) = check(heavy).problems
    assert (problem.code, problem.place.line, problem.message) == ("space", 4, "Space is 8 of 5, 3 over")
    assert "Tea 4, Rum 3, Crew 1" in problem.hint
    assert load(heavy + "    waive: [space]").ships[0].budgets[0].spare == -3


def test_a_budget_can_repeat():
    game = GAME.replace(
        "budgets:", 'budgets:\n  lid: {each: c in crates, name: "{{ c.name }}", limit: 2, used: c.size}'
    )
    (problem,) = check("ships: [{name: A, crates: 'Tea 2, Rum 3'}]", game=game).problems
    assert problem.message == "Rum is 3 of 2, 1 over"


OVERWEIGHT = "game: full-thrust\nships: [{name: A, mass: 10, hull: 4, thrust: 4, weapons: beam 3 x2}]"


def test_an_overweight_ship_shows_its_mass_and_a_variant_may_still_drop_the_check(write):
    (problem,) = aidgen.check(write("f.yaml", OVERWEIGHT)).problems
    assert problem.code == "overweight" and "Mass goes on: " in problem.hint
    assert " 8, Hull 4, Drive 2" in problem.hint
    write("v.yaml", "variant: Loose\nchecks: {overweight: null}")
    assert aidgen.check("f.yaml", variants=["v.yaml"]).problems == []


def test_the_commands_show_totals_and_what_is_spare(write, run):
    write("game.yaml", GAME)
    write("f.yaml", "game: game.yaml\nlimit: 70" + SHIPS)
    for command in ("check", "build"):
        said = " ".join(run(command, "f.yaml").stdout.split())
        assert "Home 2 ships Points 65 of 70, 5 to spare" in said and "B Space 3 of 6, 3 to spare" in said
    document = json.loads(run("check", "f.yaml", "--json").stdout)
    assert document["sides"][0] == {"name": "Home", "ships": 2, "cost": 65, "limit": 70, "spare": 5}
    assert document["ships"][1]["budgets"][0]["items"] == {"Tea": 2, "Crew": 1}


def test_a_large_fleet_takes_few_lines_and_an_unread_ship_gives_no_total(write, run):
    write("game.yaml", GAME.replace("< 4", "< 999"))
    write("f.yaml", "game: game.yaml\nships: [{name: A, count: 300, hold: 1}, {name: B, count: 50}]")
    lines = run("check", "f.yaml").stdout.splitlines()
    assert len(lines) == 16 and "38 more" in lines[-3] and "300 ships" in lines[-2]
    write("f.yaml", "game: game.yaml\nships: [{name: A}, {name: B, hold: big}]")
    assert json.loads(run("check", "f.yaml", "--json").stdout)["sides"] == []


def test_the_roster_has_the_limit_and_what_is_spare():
    rows = roster(load("limit: 70" + SHIPS))
    assert (rows[1]["Space to spare"], rows[2]["Points"]) == ("3", "65 of 70\n5 to spare")


def test_a_guessed_roster_totals_the_points_and_not_the_stats():
    total = roster(load(SHIPS, game=GAME.replace("cost: points", "")))[2]
    assert (total["Points"], total["Turns"]) == ("65", "")


def test_squadron_is_a_column_unless_the_game_has_its_own(write):
    write("game.yaml", GAME)
    fleet = aidgen.load(write("f.csv", "Name,Squadron,Squad\nA,Van,x\n"), game="game.yaml")
    assert fleet.ships[0].squadron == "Van"
    game = GAME.replace("stats:", "stats:\n  squadron: {type: number}")
    (ship,) = load("ships: [{name: A, squadron: 3}]", game=game).ships
    assert (ship.squadron, ship.values["squadron"]) == ("", 3)


def test_from_and_sheet_take_any_letter_case(write):
    write("game.yaml", GAME)
    write("s.csv", "Name,Hold\nA,3\n")
    fleet = aidgen.load(write("f.yaml", "game: game.yaml\nships: [{From: s.csv, Sheet: null, Side: X}]"))
    assert (fleet.ships[0].name, fleet.ships[0].side) == ("A", "X")


def test_a_choice_or_a_part_with_an_empty_name_prints_nothing():
    game = """
name: T
stats: {mount: {type: choice, default: none, choices: {none: {name: ""}}}, guns: {type: list, of: gun}}
parts: {gun: {types: {plain: {name: ""}}}}
"""
    values = load("ships: [{name: A, guns: plain}]", game=game).ships[0].values
    assert values["mount"]["name"] == values["guns"][0]["name"] == ""
