"""The guides' steps in the studio, by the names that they print in bold."""

import re

from tests.manual.following import DOCS, listings
from tests.studio.printouts import pdf_words, unzipped

CLUB_NIGHT = next(text for language, text in listings("club-night.md") if language == "yaml")
FLEET = {"fleet.yaml": CLUB_NIGHT.replace("vetran", "veteran")}


class Reader:
    """Uses a studio, and notes which of a guide's bold names it has not yet met on the screen."""

    def __init__(self, studio, guide):
        steps = re.search(r"(?s)## In the studio\n(.*?)\n## ", (DOCS / guide).read_text("utf-8"))[1]
        self.studio, self.unseen = studio, set(re.findall(r"\*\*(.*?)\*\*", " ".join(steps.split())))
        assert len(self.unseen) > 3

    def look(self):
        self.studio.settle()
        shown = self.studio.page.locator("body").text_content()
        self.unseen = {name for name in self.unseen if name not in " ".join(shown.split())}

    def click(self, *names, **options):
        for name in names:
            self.look()
            self.studio.click(name, **options)
        self.look()

    def fill(self, **fields):
        for label, text in fields.items():
            self.studio.fill(label, text)


def test_a_club_night(browsing, folder):
    reader = Reader(studio := browsing(), "club-night.md")
    reader.click("New fleet for Delta Vector", "Add a ship", "A blank ship")
    reader.fill(Name="Lantern", Defence=4, Thrust=3)
    reader.click("Add a side", "New ship")
    reader.fill(Name="Magpie", Defence=2, Thrust=5)
    studio.page.get_by_text("More:").click()
    reader.fill(**{"How many": 3})
    reader.click("Print", exact=True)
    words = pdf_words(studio.download("Download ship sheets as PDF"))
    assert "Lantern" in words and "Magpie 3" in words and (folder / "delta-vector-fleet.yaml").exists()
    assert reader.unseen == set()


def test_a_house_rule(browsing, folder):
    reader = Reader(studio := browsing(FLEET), "house-rules.md")
    reader.click("House rules")
    reader.fill(Title="Last stands", Why="Ships should limp.")
    reader.click("Options")
    reader.fill(**{"Multiple of Defence that destroys a ship": 4})
    reader.click("Rules in plain words")
    reader.fill(**{"Name of a new rule": "Ramming", "What it says": "A crippled ship may ram."})
    reader.click("Add the rule")
    reader.click("Print", exact=True)
    words = pdf_words(studio.download("Download ship sheets as PDF"))
    assert "16+" in words and "Last stands" in words
    assert "may ram" in (folder / "house-rules.yaml").read_text("utf-8") and reader.unseen == set()


def test_a_convention(browsing, folder):
    reader = Reader(studio := browsing(FLEET), "conventions.md")
    reader.click("Scenario")
    reader.fill(Briefing="Three raiders have been sighted.")
    reader.click("Add a seat", "Add the seat")
    reader.fill(Objective="Hold the docks.", Secret="You have sold the timetable.")
    reader.click("Download", exact=True)
    stems = {name.partition(".")[0] for name in unzipped(studio.download("Every pack"))}
    assert stems == {"handout", "pack-seat-1", "pack-salvors"}
    assert "timetable" in (folder / "fleet.yaml").read_text("utf-8") and reader.unseen == set()


def test_a_campaign(browsing, folder):
    reader = Reader(browsing(FLEET), "campaigns.md")
    reader.click("After the game")
    reader.click("Hull: heavy", role="checkbox")
    reader.click("On to the next game", "Make the next game's fleet")
    reader.click("Print", exact=True)
    assert "hull: heavy" in (folder / "fleet-2.yaml").read_text("utf-8") and reader.unseen == set()


def test_your_own_sheet(browsing, folder):
    reader = Reader(browsing(FLEET), "custom-sheets.md")
    reader.click("Files", "Start your own", "A sheet, from the game's blocks")
    assert "my-sheet.yaml" in (folder / "fleet.yaml").read_text("utf-8") and reader.unseen == set()
