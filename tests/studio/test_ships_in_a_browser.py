import pytest

from tests.studio.driving import PHONE
from tests.studio.fleets import CRUISER, FRIGATE, PATROL

expect = pytest.importorskip("playwright.sync_api").expect


def test_fast_typing_loses_no_letter_and_is_one_step_to_undo(browsing):
    studio = browsing({"fleet.yaml": PATROL})
    name, words = studio.page.get_by_label("Name", exact=True), " of the <b>Long</b> March: 2"
    name.focus()
    studio.page.keyboard.press("End")
    studio.page.keyboard.type(words, delay=3)
    assert f"Kite{words}" in studio.sheet
    expect(name).to_have_value(f"Kite{words}")
    expect(name).to_be_focused()
    studio.page.keyboard.press("Control+z")
    expect(name).to_have_value("Kite")
    assert studio.read("fleet.yaml") == PATROL


def test_a_weapon_is_found_added_and_aimed_by_keyboard_alone(browsing):
    studio = browsing({"fleet.yaml": CRUISER})

    def tab_to(role, name):
        wanted = studio.page.get_by_role(role, name=name, exact=True)
        for _ in range(60):
            studio.page.keyboard.press("Tab")
            if wanted.evaluate("element => element === document.activeElement"):
                return
        pytest.fail(f"the keyboard cannot reach {name}")

    tab_to("button", "Add weapon")
    studio.page.keyboard.press("Enter")
    expect(studio.page.get_by_label("Search the catalogue")).to_be_focused()
    studio.page.keyboard.type("beam 4\n")
    expect(studio.page.get_by_role("button", name="Beam 4 F")).to_be_focused()
    tab_to("checkbox", "Arc FS")
    studio.page.keyboard.press("Space")
    expect(studio.page.get_by_role("checkbox", name="Arc FS")).to_be_checked()
    assert "beam 4 arcs 2 left arc F" in studio.read("fleet.yaml")


def test_modules_are_dragged_and_keyed_onto_the_grid(browsing):
    studio = browsing({"fleet.yaml": FRIGATE}, screen={"viewport": {"width": 1440, "height": 1400}})

    def cell(name):
        return studio.page.get_by_role("gridcell", name=name)

    studio.page.get_by_role("button", name="Sick bay SB").drag_to(cell("7,5: empty"))
    cell("7,5: Sick bay").drag_to(cell("7,9: empty"))
    cell("7,9: Sick bay").click()
    studio.settle()
    studio.page.keyboard.press("ArrowRight")
    studio.page.keyboard.type("cb")
    studio.page.keyboard.press("Shift+ArrowUp")
    expect(cell("6,10: Cargo bay")).to_be_focused()
    assert "Cargo bay" in studio.sheet and "SC TE HY SB ." in studio.read("fleet.yaml")
    studio.page.keyboard.press("Delete")
    expect(cell("6,10: empty")).to_be_visible()


def test_a_phone_shows_one_pane_at_a_time_and_back_goes_back(browsing):
    studio = browsing({"fleet.yaml": PATROL}, screen=PHONE)
    studio.page.get_by_role("button", name="Crow").tap()
    studio.fill("Thrust", 6)
    studio.page.get_by_role("button", name="Paper").tap()
    expect(studio.page.get_by_role("img", name="Crow")).to_be_in_viewport(ratio=1)
    assert studio.page.evaluate("document.documentElement.scrollWidth") == 390
    studio.page.go_back()
    expect(studio.page.get_by_label("Thrust")).to_have_value("6")
    expect(studio.page.get_by_label("Thrust")).to_be_visible()


def test_a_sheet_that_is_changed_in_place_is_the_one_that_a_reload_draws(browsing):
    studio = browsing({"fleet.yaml": PATROL})
    for name in ("Cards", "Crow", "Sheet", "Kite"):
        studio.click(name)
    studio.fill("Defence", 7)
    changed, pieces = studio.page.locator("#pieces").inner_html(), studio.page.locator("#pieces")
    studio.page.reload()
    assert "21+" in studio.sheet
    is_the_same = "(now, html) => now.isEqualNode(Object.assign(now.cloneNode(), {innerHTML: html}))"
    assert pieces.evaluate(is_the_same, changed)
