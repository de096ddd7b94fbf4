import pypdf
import pytest

from tests.export.looking import chromium

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser):
    """Any script error, breach of the policy or request to another address fails the test."""
    page, faults = browser.new_page(viewport={"width": 1280, "height": 800}), []
    page.on("pageerror", faults.append)
    page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))

    def visit(running):
        page.on("request", lambda sent: sent.url.startswith(running.address) or faults.append(sent.url))
        page.goto(running.address)
        return page

    yield visit
    page.close()
    assert faults == []


def test_a_save_that_breaks_the_file_and_one_that_mends_it(preview, visit, fleet):
    text, page = fleet.read_text(), visit(preview(fleet))
    expect(page.get_by_role("img", name="Kite").first).to_be_visible()
    expect(page.get_by_role("status")).to_have_text("Up to date")

    fleet.write_text(text.replace("defence: 2", "defence: two").replace("Kite", "Rook"))
    expect(page.get_by_role("status")).to_have_text("1 error")
    expect(page.locator("#problems .place")).to_have_text(f"{fleet}:5")
    expect(page.locator("#problems code")).to_have_text("defence: two")
    kept = page.get_by_role("img", name="Kite").first
    assert kept.evaluate("image => image.naturalWidth") == 794

    fleet.write_text(text.replace("Kite", "Rook"))
    expect(page.get_by_role("img", name="Rook").first).to_be_visible()
    expect(page.locator("#trouble")).to_be_hidden()


def test_switches_and_downloads_work_by_keyboard(preview, visit, fleet):
    page = visit(preview(fleet))
    expect(page.get_by_role("status")).to_have_text("Up to date")

    def tab_to(control, key="Tab"):
        for _ in range(25):
            page.keyboard.press(key)
            if control.evaluate("element => element === document.activeElement"):
                return
        pytest.fail("the keyboard cannot reach it")

    tab_to(variant := page.get_by_role("checkbox", name="Tough hulls"))
    page.keyboard.press("Space")
    expect(page.locator("#summary")).to_contain_text("Tough hulls")
    expect(variant).to_be_focused()
    tab_to(page.get_by_label("Theme"))
    page.keyboard.type("Ink")
    tab_to(page.get_by_label("Paper", exact=True))
    page.keyboard.type("Let")
    expect(page.locator("#summary")).to_contain_text("Letter")
    tab_to(page.get_by_role("link", name="Download sheets.pdf"), "Shift+Tab")
    with page.expect_download() as download:
        page.keyboard.press("Enter")
    sheet = pypdf.PdfReader(download.value.path()).pages[0]
    assert sheet.mediabox.width == pytest.approx(612) and "Tough hulls" in sheet.extract_text()
    shown = page.request.get(page.locator(".paper img").first.evaluate("image => image.src")).text()
    assert "Kite" in shown and "#F0E442" not in shown
    page.keyboard.press("4")
    expect(page.get_by_role("img", name="Tokens: Page 1")).to_be_in_viewport()


def test_a_large_fleet_loads_only_the_pages_in_view(preview, visit, fleet):
    fleet.write_text(fleet.read_text() + "    count: 80\n")
    page = visit(preview(fleet, only="sheets"))
    expect(page.locator("figure")).to_have_count(20)
    page.keyboard.press("/")
    page.keyboard.type("kite 77")
    expect(page.get_by_role("img", name="Kite 77")).to_be_in_viewport()
    assert page.locator(".paper img").count() <= 3
    fleet.write_text(fleet.read_text().replace("Kite", "Rook"))
    expect(page.get_by_role("img", name="Rook 77")).to_be_in_viewport()


def test_users_words_stay_text(preview, visit, fleet):
    words = "<i id=made>A</i>"
    fleet.write_text(fleet.read_text().replace("Patrol", words).replace("Kite", words))
    page = visit(preview(fleet, only="sheets"))
    expect(page.locator("h1")).to_have_text(words)
    fleet.write_text(fleet.read_text() + f"    crew: {words}\n")
    expect(page.locator("#problems code")).to_contain_text(words)
    assert page.locator("#made").count() == 0


def test_the_page_says_when_the_preview_has_stopped(preview, visit, fleet):
    running = preview(fleet, only="tracks")
    page = visit(running)
    expect(page.get_by_role("status")).to_have_text("Up to date")
    running.previewer.stop()
    expect(page.get_by_role("status")).to_contain_text("Stopped")
