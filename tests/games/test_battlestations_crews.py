"""Battlestations' characters: their figures, their cards and standees, and their lines on the sheet."""

import re
from fractions import Fraction

import pytest

import aidgen
from aidgen import markup
from aidgen.aids.cards import cards
from aidgen.aids.sheets import sheets
from aidgen.aids.tokens import tokens
from aidgen.drawing.items import Field, TextRun
from aidgen.export.tick_boxes import tick_boxes_on
from aidgen.formulas.formula import Formula
from aidgen.odds.compare import compare
from aidgen.rules.scope import Scope
from tests.pieces import THEMES, drawn_in, job_of, texts_in

SPANNER = (
    "{name: Spanner, player: Seat 1, species: silicoid, profession: engineer, rank: 2, "
    "athletics: 2, combat: 1, engineering: 3, piloting: 0, science: 1}"
)
BOLT = "{name: Bolt, player: Seat 2, species: Clockwork, profession: marine, hit_points: 11, luck: 0}"
LAYOUT = "MB HE CA / HY LS SC / EN TE EN"
EXPANDED = "expanded-damage"


def loaded(*characters, variants=(), more="", variant=None, read=aidgen.load):
    ship = f"{{name: Heron, layout: {LAYOUT}, characters: [{', '.join(characters)}]{more}}}"
    files = {"f.yaml": f"game: battlestations\nships: [{ship}]", "v.yaml": f"variant: V\n{variant}"}
    names = [*variants, *(["v.yaml"] if variant else [])]
    return read("f.yaml", variants=names, workspace=aidgen.MemoryWorkspace(files))


def pieces(make, fleet, name, **options):
    return [piece for piece in make(job_of(fleet, **options)) if name in piece.name]


def words(piece):
    return " ".join(markup.plain(" ".join(texts_in(piece.front))).replace("Δ", "").split())


def card_of(fleet, name="Spanner"):
    (card,) = pieces(cards, fleet, name)
    return words(card)


def test_spanners_known_answers():
    scope = loaded(SPANNER, variants=[EXPANDED]).ships[0].scope
    (spanner,) = scope["characters"]
    assert (spanner["hit_points"], spanner["luck"], spanner["target"]) == (12, 7, 7)
    turn = Scope({"character": spanner}, scope)
    tiles = scope.rules.game.cards["character"].blocks["chances"].tiles

    def printed_chance(tile, **names):
        (inside,) = re.findall(r"percent\((.*)\)", tiles[tile].value.source)
        return Formula(inside)(Scope(names, turn))

    broken, slagged, *_ = scope["tracks"]["module"].levels
    assert printed_chance("repair", level=broken) == Fraction(5, 12)
    assert printed_chance("repair", level=slagged) == Fraction(1, 12)
    assert printed_chance("breach") == Fraction(13, 18)


def test_the_card_follows_the_rules_in_force():
    core, expanded = card_of(loaded(SPANNER)), card_of(loaded(SPANNER, variants=[EXPANDED]))
    assert "Broken 42% 8+ Slagged 8% 11+ No air 28% 9+" in core and "Hold on" not in core
    assert "Slagged 8% 11+ Breached 8% 11+ Hold on 72% 6+" in expanded and "Destroyed" not in expanded
    assert all(
        each in core for each in ("HIT POINTS 12", "LUCK 7", "Seat 1", "Rerolls one die in Engineering")
    )
    options = (
        "options: {repair_difficulty: 9, breach_difficulty: 10, luck_above_rank: 3, dying_below_zero: 4}"
    )
    changed = card_of(loaded(SPANNER, variant=f"builds_on: {EXPANDED}\n{options}"))
    assert all(each in changed for each in ("Broken 72% 6+", "Hold on 42% 8+", "LUCK 5", "dying at −4"))


@pytest.mark.parametrize(
    ("species", "base", "target"),
    [
        ("Human", 4, 8),
        ("canosian", 6, 7),
        ("SILICOID", 8, 7),
        ("tentac", 5, 9),
        ("xeloxian", 4, 8),
        ("zoallan", 3, 9),
        ("whistler", 7, 6),
        ("fungaloid", 9, 9),
    ],
)
def test_each_species(species, base, target):
    (who,) = loaded(f"{{name: A, species: {species}, athletics: 2}}").ships[0].values["characters"]
    assert (who["hit_points"], who["luck"], who["target"]) == (base + 2 + 1, 6, target)


def test_stated_figures_win_and_another_species_is_a_label():
    card = card_of(loaded(BOLT), "Bolt")
    assert "CLOCKWORK MARINE" in card and "HIT POINTS 11" in card
    assert "LUCK" not in card and "Target" not in card


def test_a_variant_adds_a_species():
    krell = "data: {peoples: {krell: {add: true, hit_points: 5, target: 8, icon: figure-insect}}}"
    assert "HIT POINTS 6" in card_of(loaded("{name: Spanner, species: Krell}", variant=krell))


@pytest.mark.parametrize(
    ("characters", "more", "code"),
    [
        (["{name: A, species: Clockwork}"], "", "hit-points"),
        (["{name: A}"], "", "hit-points"),
        (["{name: A, species: human, count: 2}"], ", damage: {hull: 1}", "character-names"),
        (["{name: A, species: human}", "{name: a, species: human}"], "", "character-names"),
        ([SPANNER, BOLT], ", crew: 1", "crew-count"),
        ([f"{{name: A{n}, species: human}}" for n in range(5)], "", "life-support"),
        (["{name: A, species: human, profession: cook}"], "", "unknown-choice"),
    ],
)
def test_what_is_wrong_with_a_crew(characters, more, code):
    assert {problem.code for problem in loaded(*characters, more=more, read=aidgen.check).problems} == {code}


def test_crew_defaults_to_the_characters():
    crews = [
        loaded(*some, more=more) for some, more in (([SPANNER, BOLT], ""), ([BOLT], ", crew: 3"), ([], ""))
    ]
    assert [fleet.ships[0].values["crew"] for fleet in crews] == [2, 3, None]


def test_wounds_and_spent_luck_are_marked_on_the_right_card():
    fleet = loaded(SPANNER, BOLT, more=", damage: {wounds: {Spanner: 3}, luck: {Spanner: 2}}")
    (spanner,), (bolt,) = (pieces(cards, fleet, name, fillable=True) for name in ("Spanner", "Bolt"))
    marked = [
        (box.address.tally.key, box.address.number) for box in tick_boxes_on(spanner.front) if box.marked
    ]
    assert marked == [*(("wounds_Spanner", n) for n in (1, 2, 3)), ("luck_Spanner", 1), ("luck_Spanner", 2)]
    assert [box.marked for box in tick_boxes_on(bolt.front)] == [False] * (11 + 6)
    assert len(drawn_in(spanner.front, Field)) == 12 + 6 + 7


def test_a_standee_has_the_name_on_both_sides_and_no_back():
    (standee,) = pieces(tokens, loaded(SPANNER), "Spanner", backs="long-edge", token_shape="round")
    turns = [at.turn for run, at in drawn_in(standee.front, TextRun) if run.text == "Spanner"]
    assert (sorted(turns), standee.back, standee.shape, standee.front.width) == ([0, 180], None, "square", 18)


def test_the_sheet_lists_the_crew_dry_dock_and_requisitions():
    more = ', dry_dock: ["Cannon at 6,8"], damage: {layout: {"6,6": eliminated}}'
    (sheet,) = pieces(sheets, loaded(SPANNER, BOLT, variants=[EXPANDED], more=more), "Heron")
    said = words(sheet)
    assert "CREW Spanner engineer · Seat 1 Bolt marine · Seat 2" in said
    assert "IN DRY DOCK no upgrade Cannon at 6,8 TO REQUISITION Missile bay at 6,6" in said


@pytest.mark.parametrize("theme", THEMES)
def test_eight_with_long_names_print(theme):
    crew = [
        f"{{name: Bartholomew Featherstonehaugh-Cholmondeley {n}, player: Alexandria Montgomery-Smith {n}, "
        "species: fungaloid, profession: scientist, rank: 9, athletics: 6}"
        for n in range(8)
    ]
    fleet = loaded(*crew, variants=[EXPANDED])
    files = aidgen.render(fleet, theme=theme, paper="letter", only="sheets,tracks,tokens")
    assert set(files) == {"sheets.pdf", "tracks.pdf", "tokens.pdf"}
    assert len({piece.name for piece in pieces(cards, fleet, "Bartholomew", theme=theme)}) == 8


def test_characters_leave_the_odds_the_same_for_every_ship():
    module, *_ = compare(loaded(SPANNER)).topics
    assert [case.ships for case in module.cases] == [()]


def test_odds_on_a_characters_track_still_go_by_the_ship():
    question = (
        "odds: {count: {add: true, type: chance, roll: skill_check, modifier: 'len(tracks.wounds) - 9'}}"
    )
    *_, count = compare(loaded(SPANNER, BOLT, variant=question)).topics
    (case,) = count.cases
    assert case.ships == ("Heron",) and case.answers[-1].lines[0].values == (Fraction(7, 12),)
