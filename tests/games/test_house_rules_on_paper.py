"""A house rule reaches the players, and the mark goes on what changes play and on nothing else."""

import pytest

import aidgen
from aidgen.explain.changes import describe
from aidgen.odds.compare import compare
from tests.handout import pdfs
from tests.rules.helpers import refused, rules, variant

AIDS = ("sheets", "tracks", "cards", "tokens")
FLEETS = {
    "dv": "game: delta-vector\n"
    "ships: [{name: Ark, defence: 4, thrust: 5, size: large, cq_range: 9, weapons: beam 3}]",
    "ft": "game: full-thrust\nships: [{name: Ark, mass: 50, hull: 15, thrust: 5, weapons: beam 1}]",
    "bs": "game: battlestations\nships: [{name: Ark, layout: MB HE CA / HY LS SC / EN TE EN}]",
}
NEW_ROW = 'tables: {critical: {rows: {mobility: {faces: "2, 4, 6, 8"}, new: {add: true, faces: 10, %s}}}}'
REACTOR = NEW_ROW % "text: Reactor hit, step: {hull: 1}"
REACTOR += "\ntracks: {hull: {levels: {crippled: {modifiers: {enemy_range: -3}}}}}"
RENAMES = """
why: In our own words.
name: Our Vector
labels: {defence_cost: Points}
stats:
  defence: {name: Shield}
  crew: {choices: {regular: {name: Line}}}
  captain: {add: true, type: text, optional: true}
parts: {weapon: {types: {beam: {name: Laser, icon: lance}}}}
modifiers: {enemy_range: {name: To hit}}
tracks:
  hull: {name: Keel, start: Whole, unit: [plate, plates], verb: strike, repair: {word: mended},
         levels: {light: {name: Scratched, colour: sky}}}
  mobility: {before: systems, levels: {slowed: {brief: Slow}}}
tables: {salvo: {name: Broadside, rows: {heavy: {name: Hard}}}}
sheet: {blocks: {log: null, motto: {add: true, type: text, text: Onward}, hull: {title: Keel}}}
cards: {hit: {title: Shooting}}
"""


@pytest.fixture
def paper(printed, write):
    return lambda fleet, body: printed(write("f.yaml", FLEETS[fleet]), variants=[variant(body)])


@pytest.mark.parametrize(
    ("fleet", "body", "says", "never"),
    [
        ("dv", "values: {halved_thrust: floor(thrust / 2)}", "Thrust ÷ 2, rounded down Δ", "Half thrust"),
        (
            "dv",
            "parts: {weapon: {values: {halved: floor(dice / 2)}}}",
            "dice ÷ 2, rounded down Δ",
            "Half the weapon",
        ),
        ("ft", "values: {halved_thrust: ceil(thrust / 2)}", "Thrust ÷ 2, rounded up", "Half thrust"),
        ("ft", "rolls: {repair: {dice: 2, target: 9}}", "roll 2d6 for it. Δ", "one d6"),
        ("ft", "rolls: {threshold: {target: 1}}", "Lost on 7+ Δ", "Lost on 4"),
        ("ft", "rolls: {threshold: {dice: 2}}\noptions: {first_threshold: 11}", "Lost on 11+ Δ", "Roll d6"),
        ("bs", "rolls: {repair: {die: 8, target: 9}}", "2d8 + Engineering against 9", "2d6 + Eng"),
        ("bs", "rolls: {repair: {always_fails: 3}}", "A natural 3 or less fails. Δ", "natural 1"),
        (
            "dv",
            "stats: {size: {choices: {large: {values: {enemy_range: -2}}}}}",
            "Large: range −2",
            "Large: range −1",
        ),
    ],
)
def test_a_sentence_gives_way_to_the_rule(paper, fleet, body, says, never):
    pack = paper(fleet, body)
    text = " ".join(pack(aid).text for aid in AIDS)
    assert says in text and never not in text


def test_a_variant_that_rewrites_the_sentence_too_keeps_its_own_words():
    slowed = "tracks: {mobility: {levels: {slowed: {text: 'A third {{ describes values.halved_thrust }}'}}}}"
    ours = variant(f"values: {{halved_thrust: thrust // 3}}\n{slowed}", "ours")
    later = variant("builds_on: ours.yaml\nvalues: {halved_thrust: 1}", "later")
    for file, words in ((ours, "A third"), (later, "Thrust when slowed: 1")):
        fleet = aidgen.load(file, game="delta-vector", needs_ships=False)
        assert fleet.rules.game.tracks["mobility"].levels["slowed"].text.source == words


def test_a_misspelt_describes_is_an_error():
    body = "rulings: {ours: {add: true, text: 'Half. {{ describes values.halved_thrusts }}'}}"
    (problem,) = refused(rules, "delta-vector", variant(body))
    assert (problem.place.line, problem.hint) == (2, "did you mean 'halved_thrust'?")


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("text: The ship misses its next turn", "The ship misses its next turn. Δ"),
        ("name: Bridge hit", "Bridge hit Δ"),
        ("modifiers: {own_rolls: -1}", "Own rolls −1. Δ"),
        ("step: {systems: 2}", "cross 2 boxes on Systems Δ"),
        ("text: Reactor hit, step: {hull: 1}", "Reactor hit. Cross 1 box on Hull. Δ"),
    ],
)
def test_every_row_of_a_table_prints_its_result(paper, row, words):
    pack = paper("dv", NEW_ROW % row)
    assert f"Critical 10: {words}" in pack("sheets").text
    assert f"10 {words}" in pack("cards").text_of("Critical hits")


def test_a_rows_text_prints_in_other_games_too(paper):
    pack = paper("bs", "tables: {damage: {rows: {graze: {text: Lights flicker}}}}")
    assert all("Lights flicker" in pack(aid).text for aid in ("sheets", "cards"))


@pytest.mark.parametrize(
    "body",
    [
        "why: A crippled ship may ram.",
        "why: A crippled ship may ram.\noptions: {destroyed_multiple: 4}",
        "rulings: {ramming: {add: true, text: A crippled ship may ram.}}",
        "rulings: {salvo: {text: A crippled ship may ram.}}",
    ],
)
def test_a_house_rule_in_plain_words_reaches_every_player(paper, body):
    pack = paper("dv", body)
    assert "A crippled ship may ram" in pack("cards").text_of("House rules in force")
    assert "Δ House" in pack("sheets").text and "core rules" not in pack("sheets").text
    seat = aidgen.write_pack(aidgen.load("f.yaml", variants=["house.yaml"]), "packs").files[1]
    words = " ".join(pdfs.pages(seat)) if seat.suffix == ".pdf" else seat.read_text("utf-8")
    assert "may ram" in " ".join(words.split())


def test_only_what_changed_carries_the_mark(paper):
    sheet = paper("dv", REACTOR)("sheets").text
    assert "HULL Δ" in sheet and "Crippled Δ" in sheet
    assert "SALVO Δ" not in sheet and "Heavy Δ" not in sheet


def test_a_new_limit_on_a_stat_marks_nothing_that_reads_it(paper):
    sheet = paper("dv", "stats: {defence: {max: 12}}")("sheets").text
    assert sheet.count("Δ") == sheet.count("Δ House") == 2


def test_the_odds_say_what_they_count(write):
    def caption(*variants):
        return compare(aidgen.load(write("f.yaml", FLEETS["dv"]), variants=variants)).topics[0].leaves_out

    assert "critical hits" in caption()
    assert "critical hits" not in caption(variant(REACTOR))
    assert caption(variant(REACTOR)).endswith("So do criticals that damage the hull.")


def test_wording_and_layout_are_not_house_rules(paper):
    pack = paper("dv", RENAMES)
    assert "Scratched" in pack("sheets").text and "2 × Shield" in pack("cards").text
    assert [aid for aid in AIDS if "Δ" in pack(aid).text or "House rules" in pack(aid).text] == []
    assert {each.kind for each in describe(rules("delta-vector", "house.yaml"))} == {"paper"}


def test_a_rule_among_renames_is_the_only_one_listed():
    found = describe(rules("delta-vector", variant(RENAMES + "options: {destroyed_multiple: 4}")))
    listed = [(each.subject, each.old, each.new) for each in found if each.kind == "rule"]
    assert listed == [("Broadside: Destroyed", "3 × Shield or more", "4 × Shield or more")]


def test_shaken_markers_and_size_are_stated_with_their_signs(printed, write):
    pack = printed(write("f.yaml", FLEETS["dv"]))
    assert "Each shaken marker on the arc fired through is −1." in pack("cards").text_of("Resolving")
    assert "Small: range +1 Large: range −1" in pack("tokens").text_of("Heavy")


def test_a_parts_values_are_told_by_their_names(run):
    told = " ".join(run("rules", "full-thrust").stdout.split())
    assert "Mass: 3 + arcs" in told and "Points: 3 × mass" in told
    assert "3 + 0" not in told and "3 × 1" not in told


def test_the_summary_says_what_was_capped(run, write):
    write("f.yaml", "game: full-thrust\nships: [{name: A, mass: 20, hull: 6, thrust: 2, count: 30}]")
    said = run("build", "f.yaml", "--only", "tokens").output
    assert "enough for 12 of these 30 ships" in said and "--only tokens --copies 3" in said
    assert "capped" not in run("build", "f.yaml", "--only", "tokens", "--copies", "3").output
