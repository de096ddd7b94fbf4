"""From the start screen, through the forms, to a PDF with the right numbers and the bytes of `build`."""

import re

import pytest

from tests.studio.printouts import pdf_pages, pdf_words, unzipped, written_by


@pytest.fixture
def printed(tmp_path):
    """Gives the downloaded sheets, once they and the zip have been compared with a build."""

    def printed(studio):
        studio.click("Print", exact=True)
        studio.choose("Paper size", "Letter")
        sheets = studio.download("Download ship sheets as PDF")
        files, saved = studio.files(), tmp_path / "saved"
        for name, content in files.items():
            (saved / name).parent.mkdir(parents=True, exist_ok=True)
            (saved / name).write_bytes(content)
        (fleet,) = (name for name in files if name.endswith("fleet.yaml"))
        built = written_by("build", saved / fleet, tmp_path / "built")
        assert sheets == built["sheets.pdf"] and unzipped(studio.download("Everything as one zip")) == built
        assert 612 in map(round, pdf_pages(sheets)[0].mediabox)
        return pdf_words(sheets)

    return printed


def with_a_ship(studio, game, design, **fields):
    studio.click(f"New fleet for {game}")
    studio.click("Add a ship")
    studio.click(design)
    for label, value in fields.items():
        studio.fill(label, value)
    return studio


def add_part(studio, kind, name):
    studio.click(f"Add {kind}")
    studio.page.get_by_label("Search the catalogue").fill(name)
    studio.settle()
    studio.page.locator("#offers button").first.click()
    studio.settle()


def test_delta_vector(browsing, printed):
    studio = with_a_ship(browsing(), "Delta Vector", "A blank ship", Name="Kestrel", Defence=5, Thrust=3)
    words = printed(studio)
    assert "Kestrel" in words and re.search(r"DEFENCE 5 .*THRUST 3", words)
    assert "15+" in words  # Three times its defence destroys it.


def test_full_thrust(browsing, printed):
    studio = with_a_ship(
        browsing(), "Full Thrust", "A blank ship", Name="Lantern", Mass=60, Hull=18, Thrust=4
    )
    add_part(studio, "system", "fire control")
    add_part(studio, "weapon", "beam 3")
    words = printed(studio)
    # 60 for the mass, 36 for the hull, 24 for the drive, 4 for the fire control and 12 for the beam.
    assert "Lantern" in words and "POINTS 136" in words and "Beam 3 3 2 1" in words


def test_battlestations(browsing, printed):
    studio = with_a_ship(browsing(), "Battlestations", "Cutter", Name="Heron")
    for cell, code in (("7,5", "sb"), ("7,9", "cb"), ("6,9", "ls")):
        studio.click(f"{cell}: empty", role="gridcell")
        studio.page.keyboard.type(code)
        studio.settle()
    words = printed(studio)
    # Twelve modules make size 6, and two life supports keep eight alive.
    assert "Heron" in words and "SIZE 6 MODULES 12 LIFE SUPPORT 8" in words and "Sick bay" in words


def test_a_game_of_ones_own(browsing, printed):
    studio = browsing()
    studio.page.get_by_text("Make a game of your own").click()
    studio.click("Steam Fair")
    studio.fill("Name", "Iron Duchess")
    studio.fill("Tons", 17)
    studio.fill("Speed", 7)
    words = printed(studio)
    assert re.search(r'Iron Duchess.* TONS 17 SPEED 7"', words) and "Little Nell" in words
