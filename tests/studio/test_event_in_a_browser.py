import pytest

import aidgen
from tests.studio.driving import PHONE
from tests.studio.fleets import CRUISER, PATROL
from tests.studio.printouts import unzipped
from tests.studio.ticking import ticked

expect = pytest.importorskip("playwright.sync_api").expect


def pack(studio):
    return studio.page.frame_locator("#pack > :first-child iframe").locator("body")


def test_a_scenario_is_written_seated_and_downloaded(browsing):
    studio = browsing({"fleet.yaml": PATROL})
    studio.click("Scenario")
    hostile = '<script>parent.hit = 1</script> <img src="x.png" onerror="parent.hit = 1">'
    studio.page.get_by_label("Briefing").focus()
    studio.page.keyboard.type("Six **turns**.\n\nThen go.", delay=3)
    studio.fill("Set-up", hostile)
    expect(pack(studio)).to_contain_text(hostile)
    expect(pack(studio).locator("strong", has_text="turns")).to_be_visible()
    expect(studio.page.get_by_label("Briefing")).to_have_value("Six **turns**.\n\nThen go.")
    assert studio.page.evaluate("window.hit") is None
    assert "allow-scripts" not in studio.page.locator("#pack iframe").first.get_attribute("sandbox")

    studio.click("Add a seat")
    studio.choose("Plays", "Crow, Corsairs")
    studio.click("Add the seat")
    studio.page.get_by_label("Name", exact=True).fill("Ben")
    studio.page.get_by_label("Secret").click()
    studio.page.keyboard.type("You are out of fuel.", delay=3)
    expect(pack(studio)).to_contain_text("You are out of fuel.")
    assert "Seat 2" not in studio.read("fleet.yaml")
    studio.choose("Whose pages to show", "Seat 1")
    expect(pack(studio)).not_to_contain_text("fuel")

    studio.click("Download", exact=True)
    stems = {name.partition(".")[0] for name in unzipped(studio.download("Every pack"))}
    assert stems == {"handout", "pack-seat-1", "pack-league", "pack-ben"}


def test_boxes_are_marked_by_mouse_and_keys_and_the_next_game_is_made(browsing):
    studio = browsing({"fleet.yaml": CRUISER})
    studio.click("After the game")

    def box(number):
        return studio.page.get_by_role("checkbox", name=f"Hull, box {number}", exact=True)

    box(2).click()
    expect(box(1)).to_be_checked()
    studio.page.keyboard.press("ArrowRight")
    expect(box(3)).to_be_focused()
    studio.page.keyboard.press("Space")
    expect(box(3)).to_be_checked()
    expect(studio.page.get_by_label("Hull", exact=True)).to_have_value("3")
    played = studio.read("fleet.yaml")

    studio.click("On to the next game")
    studio.page.get_by_label("Refit for Lantern").check()
    expect(studio.page.get_by_text("Refitted, which mends: Hull (3 of 18).")).to_be_visible()
    studio.click("Make the next game's fleet")
    assert "damage" not in studio.read("fleet-2.yaml") and studio.read("fleet.yaml") == played
    studio.click("Go back to fleet.yaml")
    expect(box(3)).to_be_checked()


def test_on_a_phone_a_ticked_pdf_is_taken_and_a_box_is_enlarged_and_tapped(browsing, tmp_path):
    studio = browsing({"fleet.yaml": CRUISER}, screen=PHONE)
    studio.click("After the game")
    (tmp_path / "printed.yaml").write_text(CRUISER)
    sheets = aidgen.render(aidgen.load(tmp_path / "printed.yaml"), fillable=True)["sheets.pdf"]
    pdf = {"name": "a.pdf", "mimeType": "application/pdf", "buffer": ticked(sheets, "/hull///box/2")}
    studio.page.get_by_label("Drop the ticked PDFs").set_input_files(pdf)
    expect(studio.page.get_by_role("dialog")).to_contain_text("Hull (2 of 18)")
    studio.click("Done")
    studio.click("Sheet", exact=True)
    studio.click("3×")
    box = studio.page.get_by_role("checkbox", name="Hull, box 4", exact=True)
    box.tap()
    expect(box).to_be_checked()
    assert box.bounding_box()["width"] >= 24
    assert studio.page.evaluate("document.documentElement.scrollWidth") == 390
