"""What makes the built-in games' paper easy to play from."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aidgen.aids.blocks.grid_hull import BOW, hull_round, row_spans
from aidgen.aids.registry import AIDS
from aidgen.drawing.colours import contrast
from aidgen.drawing.items import TextRun
from aidgen.drawing.style import style_of
from aidgen.files import builtin
from aidgen.handout.enlarging import enlarged
from aidgen.handout.print_list import aids_to_print
from aidgen.paper.documents import document, footer_for
from aidgen.paper.pages import impose
from tests.drawing.making import theme_of
from tests.pieces import drawn_in, example_fleet, job_of, texts_in

PLAIN = style_of(theme_of("name: Plain"))


def job(game, **options):
    return job_of(example_fleet(game), **options)


def words(piece):
    return " ".join(texts_in(piece.front))


@pytest.mark.parametrize("game", builtin.games())
def test_no_sides_colour_means_damage(game):
    made = job(game)
    theme, scope = made.style.theme, made.ships[0].scope
    damage = {level["colour"] for track in scope["tracks"] for level in track.levels}
    damage |= {row["colour"] for table in scope["tables"] for row in table["rows"]}
    damage |= {spec.colour.source for spec in made.fleet.rules.game.tokens.values() if spec.colour}
    sides = {theme.named(f"side-{number}") for number in range(1, 9)}
    assert "yellow" in damage and not damage & sides


def test_each_level_of_module_damage_is_darker_than_the_last():
    made = job("battlestations")
    colours = [
        made.style.theme.colour(level["colour"]) for level in made.ships[0].scope["tracks"]["module"].levels
    ]
    darkness = [contrast(colour, "#FFFFFF") for colour in colours]
    assert len(darkness) == 5 and darkness == sorted(darkness)


@pytest.mark.parametrize("track", ["systems", "mobility"])
def test_a_second_critical_hit_differs_in_title_icon_and_shade(track):
    made = job("delta-vector")
    first, second = made.ships[0].scope["tracks"][track].levels
    assert first["icon"] != second["icon"]
    assert contrast(*(made.style.theme.colour(level["colour"]) for level in (first, second))) > 2.5
    names = {piece.name for piece in AIDS["cards"].make(made)}
    assert {f"{first.name} 1", f"{second.name} 2"} <= names


def test_a_card_with_one_line_sets_it_large():
    slowed = next(piece for piece in AIDS["cards"].make(job("delta-vector")) if piece.name == "Slowed 1")
    assert next(run.size for run, _ in drawn_in(slowed.front, TextRun) if "Half thrust" in run.text) > 12


def test_delta_vectors_arcs_are_labelled_and_its_repair_roll_leads():
    sheet = next(iter(AIDS["sheets"].make(job("delta-vector"))))
    sizes = {run.text: run.size for run, _ in drawn_in(sheet.front, TextRun)}
    assert {"F", "FS", "AS", "A", "AP", "FP"} <= set(sizes)
    assert sizes["Repair: 5d10, need 3 at 4+"] > sizes["84%"] + 2


def test_delta_vectors_blocks_are_level_on_neighbouring_sheets():
    sheets = list(AIDS["sheets"].make(job("delta-vector")))[:4]
    runs = (each for sheet in sheets for each in drawn_in(sheet.front, TextRun))
    tops = [at.point(run.x, run.y)[1] for run, at in runs if run.text == "WEAPONS"]
    assert tops == pytest.approx([tops[0]] * 4, abs=0.1)


def test_battlestations_paper_explains_itself():
    made = job("battlestations")
    sheet, strip = (words(next(iter(AIDS[aid].make(made)))) for aid in ("sheets", "tracks"))
    assert "is out of control" in sheet and "marks a module" in sheet
    assert "Cannon" in strip and "row,column" in strip and "HULL" in strip


@given(st.lists(st.sets(st.integers(0, 6)), min_size=1, max_size=7).filter(any), st.integers(12, 38))
def test_every_module_lies_inside_its_hull(rows, pitch):
    hull = hull_round(row_spans([sorted(row) for row in rows]), pitch, pitch, BOW, "blue", PLAIN)
    outline = hull.items[-1].outline
    for row, columns in enumerate(rows):
        for column in columns:
            corners = [(column + x, row + y) for x in (0.02, 0.98) for y in (0.02, 0.98)]
            assert all(outline.contains(x * pitch, y * pitch) for x, y in corners)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("count", [1, 2, 4])
def test_a_seats_small_sheets_fill_their_page(paper, count):
    made = job("delta-vector", paper=paper)
    footer = footer_for(made.fleet, made.style)
    sheets = enlarged(document("sheets", made).pieces[:count], made.settings.paper, footer)
    assert len(impose(sheets, made.settings, footer)) == 1
    assert sum(sheet.front.width * sheet.front.height for sheet in sheets) > 0.7 * made.area[0] * made.area[1]


@pytest.mark.parametrize("backs", ["none", "long-edge"])
def test_the_print_list_leaves_out_the_cards_that_packs_repeat(backs):
    (row,) = (row for row in aids_to_print(job("delta-vector", backs=backs)) if "cards" in row[0])
    assert row[0] == "cards.pdf, pages 1–2 only" and "the packs repeat the rest" in row[1]


@pytest.mark.parametrize(
    ("change", "gone"),
    [("tokens: {used: null}", "marks a module"), ("tracks: {ooc: {name: Spin}}", "out of control")],
)
def test_an_explanation_goes_when_a_variant_changes_what_it_explains(write, change, gone):
    variant = write("v.yaml", f"variant: Ours\n{change}")
    fleet = example_fleet("battlestations", variants=[variant])
    sheet = words(next(iter(AIDS["sheets"].make(job_of(fleet)))))
    assert gone not in sheet and ("marks a module" in sheet or "out of control" in sheet)
