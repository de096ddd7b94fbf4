"""Each recipe in the manual checks cleanly, prints, and gives the odds that plain counting does."""

import re
from fractions import Fraction
from itertools import product

import pypdfium2 as pdfium
import pytest

import aidgen
from aidgen.odds.compare import compare
from tests.conftest import ROOT

SECTIONS = (ROOT / "docs/recipes.md").read_text("utf-8").split("\n## ")[1:]
RECIPES = {section.partition("\n")[0]: section for section in SECTIONS}


def chance(dice, happens):
    rolls = list(product(range(1, 7), repeat=dice))
    return Fraction(sum(bool(happens(*roll)) for roll in rolls), len(rolls))


def drive_is_hit(first, second):
    return first in (4, 5) or second in (4, 5) or (first <= 3 and second <= 3)


# What the sheet says, and the chance in the answer's last column.
EXPECTED = {
    "Rows of boxes behind armour": ("One gun fewer", chance(2, lambda a, b: a + b - 2 > 6)),
    "Hit locations that pass damage inwards": ("Left arm", chance(2, lambda a, b: a + b in (2, 6, 7, 8, 12))),
    "Equipment slots by location": ("1 Laser", chance(3, lambda *roll: len({die % 2 for die in roll}) == 2)),
    "Ammunition for each weapon": ("Cannon", chance(3, lambda *roll: min(roll) >= 4)),
    "Hits, less shields, and then saves": ("3 guns", Fraction(3, 4) ** 3 * Fraction(2, 3) ** 2),
    "An armour grid, damaged by column": ("Core", chance(2, lambda a, b: a == b)),
    "Numbered boxes, hit by position": ("6 Bridge", chance(6, lambda *roll: len(set(roll)) == 6)),
    "A heat scale with effects": ("The engine stalls", chance(2, lambda a, b: a + b >= 10)),
    "Critical hits that take the next result": ("d3", chance(2, drive_is_hit)),
    "Structure by tonnage": ("Frame turret", chance(1, lambda a: a >= 3)),
}


def loaded(title, ship=""):
    game = re.search(r"```yaml\n(.*?)```", RECIPES[title], re.DOTALL)[1]
    files = {"game.yaml": f"name: Recipe\n{game}", "f.yaml": f"game: game.yaml\nships: [{{name: A, {ship}}}]"}
    workspace = aidgen.MemoryWorkspace(files)
    assert aidgen.check("game.yaml", workspace=workspace).problems == []
    return aidgen.load("f.yaml", workspace=workspace)


@pytest.mark.parametrize("title", RECIPES)
def test_a_recipe_prints_and_answers(title):
    fleet, (words, wanted) = loaded(title), EXPECTED[title]
    page = pdfium.PdfDocument(aidgen.render(fleet)["sheets.pdf"])[0]
    assert words in page.get_textpage().get_text_range()
    (topic,) = (*compare(fleet).topics, *compare(fleet, attacker=fleet.ships[0]).topics)
    assert topic.cases[0].answers[0].lines[-1].values[-1] == wanted


@pytest.mark.parametrize("title", [title for title, section in RECIPES.items() if "`damage: " in section])
def test_the_damage_that_a_recipe_shows_is_taken(title):
    (ship,) = loaded(title, re.search(r"`(damage: .*?)`", RECIPES[title])[1]).ships
    assert sum(track.starting(ship.scope["damage"]).now for track in ship.scope["tracks"]) in (2, 3)
