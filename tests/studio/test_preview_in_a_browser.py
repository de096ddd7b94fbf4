import re
import socket
from urllib.parse import parse_qs, urlsplit

import pytest

from aidgen.studio.launch import Launch
from tests.studio.driving import running
from tests.studio.fleets import CRUISER
from tests.studio.printouts import KITE, edit, flock, pdf_pages, pdf_words

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)


@pytest.fixture
def preview(browsing):
    def preview(text=KITE, screen=None, **printing):
        return browsing({"fleet.yaml": text}, screen, editable=False, printing=printing)

    return preview


def picture(page, name):
    return page.get_by_role("img", name=re.compile(rf"{name}\b")).first


def view_of(page):
    return {key: value for key, (value,) in parse_qs(urlsplit(page.url).fragment).items()}


def test_a_save_that_breaks_the_file_and_one_that_mends_it(preview, folder):
    page, fleet, words = preview(only="sheets").page, folder / "fleet.yaml", "<i id=made>two</i>"
    expect(picture(page, "Kite")).to_be_visible()
    expect(page.get_by_role("status")).to_have_text("Up to date")
    fleet.write_text(KITE.replace("defence: 2", f"defence: {words}").replace("Kite", words))
    expect(page.get_by_role("status")).to_have_text("1 error")
    expect(page.locator(".problems .place")).to_have_text(f"{fleet}:5")
    expect(page.locator(".problems code")).to_have_text(f"defence: {words}")
    assert picture(page, "Kite").evaluate("image => image.naturalWidth") == 794
    assert page.locator("#made").count() == 0
    fleet.write_text(KITE.replace("Kite", words))
    expect(page.get_by_role("img", name=words)).to_be_visible()
    expect(page.locator(".problems")).to_have_count(0)
    assert page.locator("#made").count() == 0


def test_switches_downloads_and_keys_work_by_keyboard(preview):
    studio = preview(flock(9))
    page = studio.page

    def tab_to(control, key="Tab"):
        for _ in range(25):
            page.keyboard.press(key)
            if control.evaluate("element => element === document.activeElement"):
                return
        pytest.fail("the keyboard cannot reach it")

    tab_to(page.get_by_role("combobox", name="Paper"))
    page.keyboard.type("Let")
    tab_to(variant := page.get_by_role("checkbox", name="Tough hulls"))
    page.keyboard.press("Space")
    expect(page.locator("h1")).to_contain_text("Tough hulls")
    expect(variant).to_be_focused()
    tab_to(page.get_by_role("button", name="Download ship sheets"), "Shift+Tab")
    with page.expect_download() as download:
        page.keyboard.press("Enter")
    pdf = download.value.path().read_bytes()
    assert pdf_pages(pdf)[0].mediabox.width == pytest.approx(612) and "Tough hulls" in pdf_words(pdf)
    for key, seen in [
        ("4", "Tokens, page 1"),
        ("2", "tracks, page 1"),
        ("p", "sheets, page 3"),
        ("1", "Bird 1"),
        ("n", "sheets, page 2"),
        ("3", "Cards, page 1"),
    ]:
        page.keyboard.press(key)
        expect(picture(page, seen)).to_be_in_viewport(ratio=0.5)
    page.keyboard.press("PageDown")
    expect(picture(page, "Cards, page 2")).to_be_in_viewport()
    page.keyboard.type("/heron")
    expect(page.get_by_role("search")).to_have_text("No match")
    page.keyboard.press("Escape")
    expect(page.get_by_role("group", name="Pages")).to_be_focused()


def test_the_view_holds_on_to_a_ship_through_a_zoom_an_edit_and_a_reload(preview, folder):
    studio = preview(flock(80), only="sheets")
    page = studio.page
    page.locator("#pages").evaluate("pages => pages.scrollTop = pages.scrollHeight * 0.6")
    page.wait_for_url(re.compile("at=Bird"))
    ship = view_of(page)["at"]
    expect(picture(page, ship)).to_be_in_viewport(ratio=0.2)
    assert page.locator("#pages img").count() <= 3
    for key in "---++++":
        page.keyboard.press(key)
        expect(picture(page, ship)).to_be_in_viewport(ratio=0.1)
    expect(page.locator("#zoom")).to_have_text("125%")
    (folder / "fleet.yaml").write_text(re.sub(r".*Bird [12]\d,.*\n", "", flock(80)))
    expect(page.get_by_role("heading", name="60 ships")).to_be_visible()
    expect(picture(page, ship)).to_be_in_viewport(ratio=0.1)
    page.reload()
    expect(picture(page, ship)).to_be_in_viewport(ratio=0.1)
    expect(page.locator("#zoom")).to_have_text("125%")
    page.keyboard.type("/bird 77")
    expect(page.get_by_role("search")).to_have_text("1 of 1")
    expect(page.locator(".mark:visible")).to_be_in_viewport(ratio=0.9)
    edit(folder / "fleet.yaml", "Bird 77", "Rook")
    expect(picture(page, "Rook")).to_be_in_viewport()


@pytest.mark.parametrize("width", [390, 640])
def test_the_controls_are_in_reach_from_any_page_of_a_narrow_window(preview, width):
    studio = preview(flock(40), {"viewport": {"width": width, "height": 700}}, only="sheets")
    page = studio.page
    page.keyboard.type("/bird 30")
    expect(picture(page, "Bird 30")).to_be_in_viewport()
    for name in ("Zoom in", "Sheets", "Options", "Contents"):
        expect(page.get_by_role("button", name=name, exact=True)).to_be_in_viewport(ratio=1)
    studio.click("Options")
    studio.choose("Paper size", "A5")
    studio.click("Pages")
    expect(picture(page, "Bird 30")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == width


def test_on_a_fixed_port_the_page_reconnects_and_drops_the_dead_runs_pages(browser, folder):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    (fleet := folder / "fleet.yaml").write_text(KITE)
    launch = Launch([fleet], editable=False, printing={"only": "tracks"})
    with browser.new_page() as page:
        with running(folder, launch, port) as address:
            page.goto(address)
            expect(picture(page, "Kite")).to_be_visible()
        expect(page.get_by_role("status")).to_have_text("Stopped")
        edit(fleet, "defence: 2", "defence: two")
        with running(folder, launch, port):
            expect(page.get_by_role("status")).to_have_text("1 error")
            expect(page.get_by_role("img")).to_have_count(0)
            fleet.write_text(KITE.replace("Kite", "Rook"))
            expect(picture(page, "Rook")).to_be_visible()


def test_in_the_studio_a_problem_leads_to_its_ship(browsing):
    studio = browsing({"fleet.yaml": CRUISER + "  - {name: Wick, mass: 10, hull: 9, thrust: 8}\n"})
    studio.click("Print", exact=True)
    studio.click("Wick")
    studio.fill("Hull", 2)
    studio.click("Print", exact=True)
    expect(picture(studio.page, "Wick")).to_be_visible()
