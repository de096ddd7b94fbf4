"""What the page does about another editor, another tab, a failed save and a stopped server."""

import errno
from contextlib import ExitStack

import pytest

from aidgen.studio.desktop import disk_folder
from aidgen.studio.launch import Launch
from tests.studio.driving import Browsing, running
from tests.studio.fleets import PATROL

expect = pytest.importorskip("playwright.sync_api").expect


@pytest.fixture
def on_disk(browser, folder):
    """A page whose server the test can stop."""
    (folder / "fleet.yaml").write_text(PATROL)
    expect.set_options(timeout=30_000)
    with ExitStack() as server, browser.new_context() as context:
        address = server.enter_context(running(folder, Launch([folder / "fleet.yaml"])))
        studio = Browsing(context.new_page(), address, folder)
        studio.stop = server.close
        studio.page.goto(address)
        studio.settle()
        yield studio


def test_a_save_in_another_editor_shows_at_once_and_the_view_keeps_its_ship(on_disk, folder):
    on_disk.click("Crow")
    on_disk.page.get_by_label("Thrust").focus()
    start, end = PATROL.index("  # The flagship"), PATROL.index("  - {name: Rook")
    (folder / "fleet.yaml").write_text(
        PATROL[:start] + PATROL[end:].replace("Corsairs", "Corsairs\n    thrust: 8")
    )
    expect(on_disk.page.get_by_label("Thrust")).to_have_value("8")
    expect(on_disk.page.get_by_label("Name", exact=True)).to_have_value("Crow")
    expect(on_disk.page.get_by_label("Thrust")).to_be_focused()


def test_another_tab_sees_each_edit(on_disk):
    other = Browsing(on_disk.page.context.new_page(), on_disk.address, on_disk.folder)
    other.page.goto(on_disk.address)
    other.fill("Name", "Kestrel")
    expect(on_disk.page.get_by_label("Name", exact=True)).to_have_value("Kestrel")
    on_disk.fill("Thrust", 7)
    expect(other.page.get_by_label("Thrust")).to_have_value("7")
    assert on_disk.read("fleet.yaml") == PATROL.replace("Kite", "Kestrel").replace("thrust: 3", "thrust: 7")


@pytest.mark.parametrize(("button", "thrust"), [("Make my change too", "9"), ("Drop my change", "1")])
def test_an_edit_that_crosses_anothers_waits_for_the_users_word(on_disk, folder, button, thrust):
    theirs = PATROL.replace("thrust: 3", "thrust: 1").replace("Patrol", "Theirs")

    def save_first(route):
        (folder / "fleet.yaml").write_text(theirs)
        route.continue_()

    on_disk.page.route(
        "**/ask",
        lambda route: (
            save_first(route)
            if "action" in route.request.post_data_json and not route.request.post_data_json.get("insists")
            else route.continue_()
        ),
    )
    on_disk.fill("Thrust", 9)
    expect(on_disk.page.get_by_role("alert")).to_contain_text("Thrust “9”")
    assert on_disk.read("fleet.yaml") == theirs
    on_disk.click(button)
    expect(on_disk.page.get_by_label("Thrust")).to_have_value(thrust)
    assert on_disk.read("fleet.yaml") == theirs.replace("thrust: 1", f"thrust: {thrust}")


def test_a_failed_save_says_so_and_is_made_once_it_can_be(on_disk, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(disk_folder.os, "fsync", full)
        on_disk.fill("Name", "Kestrel")
        on_disk.fill("Thrust", 9)
        expect(on_disk.page.get_by_role("alert")).to_contain_text("No space left on device")
        expect(on_disk.page.get_by_role("status")).to_have_text("Not saved")
        expect(on_disk.page.get_by_label("Thrust")).to_have_value("9")
        assert on_disk.read("fleet.yaml") == PATROL
    expect(on_disk.page.get_by_role("status")).to_have_text("Saved")
    assert on_disk.read("fleet.yaml") == PATROL.replace("Kite", "Kestrel").replace("thrust: 3", "thrust: 9")


def test_edits_made_while_the_server_is_stopped_go_on_to_the_next_one(on_disk, folder):
    on_disk.stop()
    expect(on_disk.page.get_by_role("status")).to_have_text("Stopped")
    on_disk.fill("Name", "Kestrel")
    on_disk.fill("Thrust", 9)
    expect(on_disk.page.get_by_role("alert")).to_contain_text("Name “Kestrel”; Thrust “9”")
    with running(folder, Launch()) as address:
        on_disk.page.get_by_label("paste its new address").fill(address)
        on_disk.page.get_by_role("button", name="Carry on there").click()
        on_disk.page.wait_for_url(f"{address}**")
        expect(on_disk.page.get_by_role("img", name="Kestrel")).to_be_visible()
        expect(on_disk.page.get_by_role("status")).to_have_text("Saved")
        on_disk.settle()
    assert on_disk.read("fleet.yaml") == PATROL.replace("Kite", "Kestrel").replace("thrust: 3", "thrust: 9")


def test_a_fault_of_our_own_is_told_in_plain_words(on_disk, monkeypatch, caplog):
    monkeypatch.setattr("aidgen.studio.ships.entries.remove_entries", None)
    on_disk.click("Delete ship")
    expect(on_disk.page.locator("#notice")).to_contain_text("It is aidgen's fault")
    assert on_disk.read("fleet.yaml") == PATROL
    caplog.clear()
