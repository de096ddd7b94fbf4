"""What only a browser can tell: where things lie on the page, and how long they stay."""

import pytest

from tests.studio.fleets import FRIGATE, PATROL

expect = pytest.importorskip("playwright.sync_api").expect


def test_each_field_of_a_part_has_room_under_its_label(browsing):
    studio = browsing({"fleet.yaml": FRIGATE})
    studio.click("Add character")
    field = studio.page.get_by_label("Engineering").bounding_box()
    label = studio.page.get_by_text("Engineering", exact=True).bounding_box()
    assert field["width"] > 80 and field["y"] >= label["y"] + label["height"]


def test_no_field_moves_sideways_when_a_stat_of_the_class_is_replaced(browsing):
    studio = browsing({"fleet.yaml": PATROL})
    studio.click("Rook")
    before = studio.page.get_by_label("Thrust").bounding_box()
    studio.fill("Defence", 3)
    expect(studio.page.get_by_text("Use the class's: 2")).to_be_visible()
    assert studio.page.get_by_label("Thrust").bounding_box() == before


def test_a_notice_goes_soon_after_the_next_edit(browsing):
    studio = browsing({"fleet.yaml": PATROL})
    studio.page.clock.install()
    studio.click("Delete ship")
    notice = studio.page.locator("#notice")
    expect(notice).to_contain_text("Undo brings it back")
    studio.fill("Thrust", 6)
    studio.page.clock.fast_forward(3000)
    assert not notice.is_visible()
