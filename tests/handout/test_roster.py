"""A game says what its roster shows and which cards the reference page carries."""

import aidgen
from aidgen.drawing.items import TextRun, leaves
from aidgen.handout.reference import reference
from aidgen.handout.roster_table import roster_table
from aidgen.paper.documents import job_for
from aidgen.print_options import PrintOptions
from tests.rules.helpers import refused, variant

FLEET = "game: delta-vector\nships: [{name: A, side: X, count: 2, defence: 4, thrust: 3, crew: elite}]"


def job(write, body):
    return job_for(aidgen.load(write("f.yaml", FLEET), variants=[variant(body)]), PrintOptions.of())


def test_a_declared_roster_has_those_columns_and_totals(write):
    body = """roster: {defence: null, thrust: null, cq_range: null, defence_cost: null, crew: {add: true},
      worth: {add: true, heading: Pts, value: 10 * defence, total: true}}"""
    table = roster_table(job(write, body))
    assert [cell.text for cell in table.heads[2:4]] == ["Crew", "Pts"]
    assert [[cell.text for cell in row[2:4]] for row in table.rows] == [["Elite", "40"]] * 2 + [["", "80"]]


def test_a_column_that_names_nothing_is_an_error(write):
    (problem,) = refused(job, write, "roster: {defense_cost: {add: true}}")
    assert (problem.place.line, problem.hint) == (2, "did you mean 'defence_cost'?")


def test_a_card_can_stay_off_the_reference_page(write):
    def words(body):
        pages = reference(job(write, body), (180, 250))
        return " ".join(item.text for page in pages for item, _ in leaves(page) if isinstance(item, TextRun))

    assert "Weapons silenced" in words("name: Ours")
    assert "Weapons silenced" not in words("cards: {critical: {in_reference: false}}")
