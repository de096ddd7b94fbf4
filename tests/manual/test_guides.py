"""Each guide's commands say what its page shows, and the paper is what the page promises."""

from pathlib import Path

import pdfplumber
import pytest

import aidgen
from tests.authoring.validating import faults, schema_named_in
from tests.handout import pdfs
from tests.handout.conftest import pango  # noqa: F401
from tests.manual.following import DOCS, follow, listings
from tests.reading_back import MM

FOLLOWED = {
    *("club-night.md", "house-rules.md", "conventions.md", "campaigns.md", "custom-sheets.md", "own-game.md"),
    *("variants.md", "odds.md", "crews.md"),
}
needs_pango = pytest.mark.usefixtures("pango")


def squeezed(text):
    return " ".join(text.split())


def works_as_written(page):
    """Each command fails or warns only if the page says so, and prints the quoted lines in their order."""
    assert page in FOLLOWED
    steps = list(follow(page))
    assert len(steps) == sum(text.count("$ aidgen") for _, text in listings(page)) > 0
    for command, shown, result in steps:
        assert result.exit_code == any("error: " in line for line in shown), (command, result.output)
        assert result.output.count("warning: ") == sum("warning: " in line for line in shown), result.output
        rest = squeezed(result.output.replace("\\", "/"))
        for line in filter(None, map(squeezed, shown)):
            _, found, rest = rest.partition(line)
            assert found, f"{command} does not say {line!r}:\n{result.output}"


def words_of(file):
    return pdfs.text(Path(file))


def test_every_page_with_commands_to_run_is_followed():
    pages = {page.name for page in DOCS.rglob("*.md") if "```console" in page.read_text("utf-8")}
    assert pages == FOLLOWED


def test_a_club_night():
    works_as_written("club-night.md")
    assert all(words in words_of("output/fleet/sheets.pdf") for words in ("W1", "Lantern", "Magpie 3"))


def test_a_house_rule():
    works_as_written("house-rules.md")
    assert "16+" in words_of("output/fleet/sheets.pdf") and Path("output/fleet/odds.pdf").is_file()
    with pdfplumber.open("output/fleet/cards.pdf") as cards:
        text = " ".join(page.extract_text(use_text_flow=True) for page in cards.pages)
    assert "Last stands" in text and "may ram" in text


def test_a_new_level(printed, write):
    works_as_written("variants.md")
    fleet = write("fleet.yaml", "game: delta-vector\nships: [{name: Ash, defence: 2, thrust: 5}]")
    aid = printed(fleet, variants=["battered.yaml"])
    assert "Trails debris" in aid("cards").text
    assert all("battered" in aid(name).text.lower() for name in ("sheets", "tokens"))


@needs_pango
def test_a_convention():
    works_as_written("conventions.md")
    first, second = (words_of(f"output/ore-docks/pack-seat-{number}.pdf") for number in (1, 2))
    assert "timetable" in first and "charges" not in first
    assert "charges" in second and "timetable" not in second
    assert all(secret in words_of("output/ore-docks/event.pdf") for secret in ("timetable", "charges"))


@needs_pango
def test_a_campaign():
    works_as_written("campaigns.md")
    fleet = aidgen.load("league-3.yaml")
    assert [ship.tag for ship in fleet.sides["League"]] == ["L1", "C3"]
    assert Path("output/league-3/reprint/sheets.pdf").exists()


@needs_pango
def test_your_own_sheet():
    works_as_written("custom-sheets.md")
    assert "Third Squadron" in words_of("index-cards/sheets.pdf")
    for folder, width in (("small", 105), ("a5", 210)):
        with pdfplumber.open(f"{folder}/sheets.pdf") as sheets:
            assert [round(page.width / MM) for page in sheets.pages] == [width] * 4


def test_your_own_game(printed):
    works_as_written("own-game.md")
    sections = aidgen.load("fleet.yaml").rules.game.model_fields_set
    assert {"parts", "checks", "tables", "rolls", "odds", "examples", "strip", "cards", "tokens"} <= sections
    core, grudge = printed("fleet.yaml"), printed("fleet.yaml", variants=["grudge-match"])
    thunder = core("sheets").text_of("Old Thunder")
    assert all(words in thunder for words in ("4–6", "7+", "4+ (70%)", "Turnip mortar", 'Speed 2"'))
    assert "8+ with 2d6 (42%)" in core("cards").text and "Soaked" in core("tokens").text
    assert "Burst" in grudge("cards").text and "Burst" not in core("cards").text

    for file in map(Path, ("game.yaml", "fleet.yaml", "rivals/fleet.yaml", "rivals/house-rules.yaml")):
        assert faults(schema_named_in(file), file.read_text("utf-8")) == []


def test_odds():
    works_as_written("odds.md")
    assert Path("output/siege/odds.pdf").is_file()


@needs_pango
def test_crews():
    works_as_written("crews.md")
    assert "Wren" in words_of("output/crew/pack-ann.pdf")
