"""Choices from data, a track for each part, and the messages that a game with both may meet."""

import pypdfium2 as pdfium
import pytest

import aidgen
from aidgen.formulas.formula import Formula, Text
from aidgen.problems import InputError
from tests.odds.playing import answer, chances, files, loaded

GAME = """
data:
  spots: {left_arm: {slots: 2, rolls: [5, 6]}, core: {name: Torso, slots: 6, rolls: [1, 4]},
          leg: {slots: 1, rolls: [2, 3]}}
  bands: {6: 2}
stats:
  gear: {type: list, of: item, track: ammo}
  spares: {type: list, of: item}
  weak: {type: choice, from: spots, default: core, choices: {leg: {aliases: [shin]}}}
parts:
  item:
    fields: {place: {type: choice, from: spots, default: core}}
    values: {shots: 0}
    types: {laser: {}, cannon: {values: {shots: 7}}, rocket: {values: {shots: 2}}}
tracks:
  armour: {each: spot in spots, key: spot, boxes: spot.slots}
  ammo: {boxes: part.shots, figures: "{{ part.code[0] }}{{ box }}"}
tables:
  where: {die: 6, rows: {hit: {each: spot in spots, faces: spot.rolls, step: {"armour[spot]": 1}}}}
sheet:
  blocks:
    armour: {type: track, track: armour}
    gear: {type: table, rows: g in gear, columns: {name: {text: "{{ g }}"}, ammo: {track: ammo}}}
"""
SHIP = "{name: A, gear: [cannon left arm, laser, rocket x2], damage: {gear: {1: 5, 4: 1}}}"


def value(formula, ship=SHIP):
    return Formula(formula)(loaded(GAME, ship).ships[0].scope)


def problems(game, ship=SHIP, variant=None):
    return aidgen.check("fleet.yaml", workspace=files(game, [ship], variant)).problems


@pytest.mark.parametrize(
    ("formula", "wanted"),
    [
        ("gear[0].place.slots", 2),
        ("text(weak)", "Torso"),
        ("[len([g for g in gear if g.place == spot]) for spot in spots]", (1, 3, 0)),
        ("[spot != weak for spot in spots]", (True, False, True)),
        ("[tracks.ammo[g].boxes for g in gear]", (7, 0, 2, 2)),
        ("[g.damage for g in gear]", (5, 0, 0, 1)),
        ("[len([c for c in tracks.ammo[g].cells if c.crossed]) for g in gear]", (5, 0, 0, 1)),
        ("[row.first for row in tables.where.rows]", (1, 2, 5)),
        ("sorted([3, 10, 1])", (1, 3, 10)),
        ("[g.shots for g in reversed(sorted(gear, 'shots'))]", (7, 2, 2, 0)),
        ("join(sorted(spots))", "Left arm, Leg, Torso"),
    ],
)
def test_what_formulas_see(formula, wanted):
    assert value(formula) == wanted


def test_choices_beside_from_add_aliases_and_a_variant_adds_a_choice():
    assert value("weak.slots", "{name: A, weak: shin}") == 1
    fleet = loaded(
        GAME,
        "{name: A, weak: tail}",
        variant="data: {spots: {leg: {rolls: [2]}, tail: {add: true, slots: 3, rolls: [3]}}}",
    )
    assert fleet.ships[0].scope["weak"]["slots"] == 3


@pytest.mark.parametrize("cell", ["ammo", '"ammo[g]"'])
def test_each_row_draws_its_own_parts_boxes_and_a_blank_sheet_prints(cell):
    game = GAME.replace("{track: ammo}", f"{{track: {cell}}}")
    assert problems(game) == []
    document = pdfium.PdfDocument(aidgen.render(loaded(game, SHIP), blank=1)["sheets.pdf"])
    words = " ".join(page.get_textpage().get_text_range() for page in document)
    assert (words.count("c7"), words.count("r2"), words.count("r3")) == (1, 2, 0)


def test_two_like_parts_take_damage_apart():
    odds = """odds: {q: {type: levels, each: g in gear if g.shots == 2, track: "ammo[g]", full: Empty,
      attempt: {}}}"""
    assert chances(answer(GAME + odds, SHIP)) == [{"damaged": 1}, {"full": 1}]


def test_an_attack_reads_what_a_part_has_spent():
    odds = """odds: {q: {type: attack, track: "armour['core']", full: Gone,
      attempt: {amount: "sum(attacker.now.ammo[g] for g in attacker.gear)"}}}"""
    assert chances(answer(GAME + odds, SHIP, "{name: B}", attacks=True)) == [{"full": 1}]


@pytest.mark.parametrize(
    ("ship", "words"),
    [
        ("{name: A, gear: [cannon, rocket], damage: {gear: {2: 3}}}", "cannot be 3"),
        ("{name: A, spares: [cannon], damage: {spares: {1: 1}}}", "the parts of spares take no damage"),
        ("{name: A, spares: [cannon], damage: spares 1}", "the parts of spares take no damage"),
        ("{name: A, damage: {weak: 1}}", "unknown track"),
        ("{name: A, damage: {ammo: 1}}", "ammo"),
    ],
)
def test_damage_that_has_nowhere_to_go(ship, words):
    (problem,) = problems(GAME, ship)
    assert words in problem.message


@pytest.mark.parametrize(
    ("written", "words"),
    [
        ("from: spot, default: core}}", "spots"),
        ("choices: spots}}", "`from: NAME`"),
        ("default: core}}", "name a map"),
        ("from: spots, default: cor}}", "core"),
        ("from: spots, choices: {cor: {}}}}", "core"),
    ],
)
def test_a_faulty_choice_is_located(written, words):
    (problem,) = problems(GAME.replace("from: spots, default: core}}", written))
    assert words in problem.hint
    assert problem.place.line == 12


@pytest.mark.parametrize(
    ("test", "severity"),
    [
        ("g.place == 'left_amr'", "error"),
        ("'Left arm' != g.place", "error"),
        ("g.type in ['laser', 'canon']", "error"),
        ("weak not in ['cor']", "error"),
        ("g.place == 'zzz'", "warning"),
    ],
)
def test_a_word_that_a_choice_can_never_be(test, severity):
    (problem,) = problems(GAME + f'values: {{n: "len([g for g in gear if {test}])"}}')
    assert (problem.code, problem.severity) == ("unknown-choice", severity)


def test_a_type_that_a_variant_removes_may_still_be_compared():
    game = GAME + "values: {n: \"len([g for g in gear if g.type == 'laser'])\"}"
    assert problems(game, "{name: A}", "parts: {item: {types: {laser: null}}}") == []


@pytest.mark.parametrize(
    ("run", "part"),
    [
        (Formula("sum(g.shots + up_to(bands, g.shots) for g in gear)"), "up_to(bands, g.shots)"),
        (Formula("(1 if up_to(bands, 8) else 0) + up_to(bands, 9).dice"), "up_to(bands, 9)"),
        (Text("{{ max(1, up_to(bands, 9)) }}"), "up_to(bands, 9)"),
        (Formula("up_to(bands, 9)").number, "up_to(bands, 9)"),
    ],
)
def test_the_part_that_is_null_is_named(run, part):
    with pytest.raises(InputError) as raised:
        run(loaded(GAME, SHIP).ships[0].scope)
    assert raised.value.problems[0].message.endswith(f"{part} is null here")


def test_results_name_their_track_and_read_alike():
    game = """
    tracks: {hull: {boxes: 3}, rigging: {boxes: 3}}
    tables:
      high: {die: 6, rows: {miss: {faces: 1-3, text: No effect}, hit: {faces: 4-6, step: {rigging: 1}}}}
      low: {die: 6, rows: {a: {faces: 1-5, step: {rigging: 1}, otherwise: b}, b: {faces: 6, step: {hull: 1}}}}
    """
    high, low = loaded(game).ships[0].scope["tables"]
    assert [row.result for row in high.rows] == ["No effect.", "Cross 1 box on Rigging."]
    assert low.rows[0].result == "cross 1 box on Rigging; if it cannot apply, use the result for 6"
