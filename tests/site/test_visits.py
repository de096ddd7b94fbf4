"""Whole visits to the site: it keeps fleets, whatever becomes of the tab, the network or the site."""

import re
import sys
from pathlib import Path
from shutil import copytree

import brotli
import pytest

import aidgen
from aidgen.files.builtin import TEMPLATES
from aidgen.site.packing import lay_out
from aidgen.studio.sharing.zips import unzipped
from tests.site.making import made
from tests.site.visiting import Visiting, hosting, visit_with, watched_context
from tests.studio.fleets import PATROL

expect = pytest.importorskip("playwright.sync_api").expect
STORED = {"fleet.yaml": PATROL}


def test_the_start_screen_shows_before_python_and_a_failed_download_is_said(browser, site):
    pack = next(name for name in site if name.endswith("libraries.pack"))
    with (
        hosting({name: site[name] for name in site if name != pack}) as host,
        watched_context(browser) as context,
    ):
        visit = Visiting(context.new_page(), host)
        visit.page.goto(host.address)
        expect(visit.page.get_by_text("Your fleets are kept in this browser")).to_be_visible()
        expect(visit.page.get_by_text("aidgen could not start")).to_be_visible()
        host.files = site
        visit.click("Reload")
        visit.click("New fleet for Delta Vector")
        assert list(visit.files()) == ["delta-vector-fleet.yaml"]


def test_a_first_visit_is_small_and_then_all_works_offline_after_a_reload(visiting):
    visit = visiting()
    visit.click("Open the example of Delta Vector")
    visit.fill("Name", "Kept")
    visit.until_kept_for_offline()
    assert visit.host.size_fetched() <= 14_000_000
    visit.host.is_online = False
    visit.page.reload()
    assert "Kept" in visit.sheet
    visit.click("Print")
    assert visit.download("Download ship sheets as PDF").startswith(b"%PDF")


def test_two_tabs_follow_each_other_and_neither_writes_over_the_other(visiting):
    one = visiting(STORED, fleet="fleet.yaml")
    two = visit_with(one.page.context, one.host, {}, fleet="fleet.yaml")
    one.fill("Thrust", 6)
    expect(two.page.get_by_label("Thrust")).to_have_value("6")
    seen = two.ask(view={"fleet": "fleet.yaml"})

    def start_edit(visit, field, value):
        call = visit.page.get_by_label(field, exact=True).evaluate("field => JSON.parse(field.dataset.do)")
        action = {"name": call["name"], "args": call["args"] | {"value": value}}
        visit.start_asking(view=seen["view"], revision=seen["revision"], action=action)

    start_edit(one, "Defence", "7")
    start_edit(two, "Thrust", "8")
    unsaved = [visit.answer().get("unsaved", {}).get("why") for visit in (one, two)]
    stored = one.read("fleet.yaml")
    assert sorted(map(str, unsaved)) == ["None", "conflict"]
    assert ["defence: 7" in stored, "thrust: 8" in stored] == [why is None for why in unsaved]


def test_a_full_store_keeps_the_edit_on_the_page_until_there_is_room(visiting):
    visit = visiting()
    browser, origin = visit.page.context.new_cdp_session(visit.page), visit.page.evaluate("origin")
    browser.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    visit.click("Open the example of Delta Vector")
    expect(visit.page.get_by_role("alert")).to_contain_text("no room left")
    expect(visit.page.locator("#status")).to_have_text("Not saved")
    assert visit.files() == {}
    browser.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    expect(visit.page.locator("#status")).to_have_text("Saved")
    assert sorted(visit.files()) == ["delta-vector-example.yaml", "example-table.png"]


def test_a_file_that_runs_away_is_stopped_and_can_be_removed(visiting):
    endless = "game: delta-vector\nships:\n" + f"  - {{name: A, tags: [{'a, ' * 200}a]}}\n" * 9000
    visit = visiting({**STORED, "endless.yaml": endless})
    visit.page.get_by_role("button", name="endless.yaml Delta Vector").click()
    visit.click("Stop", exact=True)
    expect(visit.page.locator("#notice")).to_contain_text("was stopped")
    visit.click("Download or remove endless.yaml")
    visit.page.get_by_text("Remove it from this browser").click()
    visit.click("Remove it for good")
    visit.click("Patrol Delta Vector")
    assert "Kite" in visit.sheet and list(visit.files()) == ["fleet.yaml"]


def test_a_link_reaches_another_browser_without_its_notes(visiting):
    sender = visiting({"fleet.yaml": PATROL + "    gm_notes: HUSH\n"}, fleet="fleet.yaml")
    sender.click("Share")
    link = sender.page.get_by_role("textbox", name="Link").input_value()
    sender.page.close()
    mine = PATROL.replace("Kite", "Mine")
    reader = visiting({"fleet.yaml": mine}, **dict(re.findall(r"[#&](\w+)=([^&]*)", link)))
    assert link.startswith(sender.address) and list(reader.files()) == ["fleet.yaml"]
    reader.click("Keep and open it")
    assert "Kite" in reader.sheet and reader.read("fleet.yaml") == mine
    assert "HUSH" not in reader.read("fleet/fleet.yaml")


def test_a_designers_new_site_keeps_stored_fleets_and_its_downloads_open_on_the_desktop(
    visiting, request, write
):
    copytree(TEMPLATES / "example-games" / "tanks", "steel")
    write("club.yaml", "variant: Club night\ngame: ./steel\noptions: {columns: 9}\n")
    own = made(request.config, Path("own").absolute(), "--game", "steel", "--variant", "club.yaml")
    visit = visiting(STORED)
    visit.until_kept_for_offline()
    visit.host.files = own
    visit.page.reload()
    visit.settle()
    expect(visit.page.get_by_role("button", name="New fleet")).to_have_count(1)
    assert visit.read("fleet.yaml") == PATROL
    visit.click("New fleet")
    expect(visit.page.get_by_role("heading", level=1)).to_contain_text("Club night")
    name, ships = "iron-fen-fleet.yaml", Path("steel/fleet.yaml").read_text().partition("\nships:")[2]
    visit.put({name: visit.read(name).replace("ships: []", f"ships:{ships}")})
    visit.click("Share")
    lay_out(unzipped(visit.download("Download the fleet"), ""), Path("desktop"))
    fleet = aidgen.load(Path("desktop", name))
    assert [variant.head.name for variant in fleet.rules.variants] == ["Club night"]


def test_the_site_carries_licences_and_names_no_path_of_this_machine(site):
    licences = site["licences.txt"].decode()
    pins = (TEMPLATES / "site" / "build").glob("*wheels.txt")
    names = [name for file in pins for name in re.findall(r"^([\w-]+)==", file.read_text(), re.MULTILINE)]
    titles = {re.sub(r"[\W_]", "-", title).lower() for title in re.findall(r"={78}\n(\S+)", licences)}
    assert len(names) > 20 and set(names) <= titles
    for words in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "OPEN FONT LICENSE", "LESSER"):
        assert words in licences
    packs = [brotli.decompress(site[name]) for name in site if name.endswith(".pack")]
    for path in (TEMPLATES.parent, sys.prefix):
        assert not any(str(path).encode() in content for content in (*site.values(), *packs))
