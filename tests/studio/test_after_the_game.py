import json
import re
from html import unescape

import pytest

import aidgen
from aidgen.files.yaml_text import parse_yaml
from tests.studio.driving import upload
from tests.studio.fleets import CRUISER, FRIGATE, PATROL
from tests.studio.ticking import ticked

FLOCK = """\
game: delta-vector
ships:
  - {name: Kite, side: League, player: Ann, defence: 4, thrust: 3}
  # The pack.
  - {name: Gull, side: Corsairs, player: Ben, defence: 2, thrust: 5, count: 3}
  - {name: Crow, side: Corsairs, player: Ben, defence: 3, thrust: 4}
"""
BATTERED = FRIGATE.replace("ships:", "variants: [expanded-damage]\nships:").replace(
    '\n      layout: {"6,6": 1}', " hull 17; 6,6 eliminated; 7,6 eliminated"
)


def boxes(page):
    """Each box on the paper by its label, with its address and whether it is marked."""
    found = re.findall(
        r'aria-checked="(\w+)" aria-label="([^"]*)"[^>]*data-do="([^"]*)"', page.regions["paper"]
    )
    return {
        unescape(label): (json.loads(unescape(call))["args"]["address"], marked == "true")
        for marked, label, call in found
    }


def click(page, words):
    label = next(label for label in boxes(page) if words in label)
    page.edit("after.marking.click", address=boxes(page)[label][0])
    return label


def marked(page):
    return [label for label, (_, is_marked) in boxes(page).items() if is_marked]


def opened(asking, text, name="fleet.yaml", **view):
    page = asking({name: text})
    page.go(tab="after", **view)
    return page


def roster(folder, name="fleet.yaml"):
    return {ship.tag: ship for ship in aidgen.load(folder / name).roster}


@pytest.mark.parametrize("text", [PATROL, CRUISER, FRIGATE.partition("    damage")[0]])
def test_a_click_marks_a_box_and_another_leaves_the_file_as_it_was(asking, folder, text):
    page = opened(asking, text)
    before = marked(page)
    label = click(page, "Hull")
    assert label in marked(page) and "Hull" in page.words("list")
    click(page, label)
    assert marked(page) == before and (folder / "fleet.yaml").read_text() == text


@pytest.mark.parametrize("name", ["fleet.yaml", "fleet.json"])
def test_marking_one_copy_splits_its_entry_and_keeps_every_tag_and_picture(asking, folder, name):
    text = FLOCK if name.endswith("yaml") else json.dumps(parse_yaml(FLOCK, name))
    page = opened(asking, text, name)
    page.go(ship=1, name="Gull", copy=1)
    sheets = aidgen.render(aidgen.load(folder / name))
    label = click(page, "Hull")
    assert (page.view["name"], marked(page)) == ("Gull 2", [label])
    ships = roster(folder, name)
    assert {tag: (ship.name, bool(ship.data.get("damage"))) for tag, ship in ships.items()} == {
        "L1": ("Kite", False),
        "C1": ("Gull 1", False),
        "C2": ("Gull 2", True),
        "C3": ("Gull 3", False),
        "C4": ("Crow", False),
    }
    page.edit("after.marking.clear")
    assert aidgen.render(aidgen.load(folder / name)) == sheets
    assert name.endswith("json") or (folder / name).read_text().count("# The pack.") == 1


def test_a_shared_sheet_marks_the_ship_whose_box_it_is(asking, folder):
    page = opened(asking, FLOCK.replace("count: 3", "count: 3, squadron: Wing"))
    page.go(ship=1, name="Gull")
    label = click(page, "Gull 3: Hull")
    assert [ship.name for ship in roster(folder).values() if ship.data.get("damage")] == ["Gull 3"]
    assert (page.view["name"], marked(page)) == ("Gull 1", [label])


def test_a_characters_card_is_marked(asking, folder):
    crew = "    characters: [{name: Wren, species: human, profession: pilot, athletics: 1, piloting: 4}]\n"
    page = opened(asking, FRIGATE.partition("    damage")[0] + crew, show="cards")
    assert "Wounds (Wren)" in page.words("form")
    label = click(page, "Wren")
    assert label in marked(page) and "Wren" in str(roster(folder)["S1"].data["damage"])


def test_the_plain_list_marks_and_patches_the_same_tracks(asking, folder):
    page = opened(asking, PATROL)
    page.edit("after.marking.mark_up_to", address="L1/hull///box/0", value=2)
    assert roster(folder)["L1"].data["damage"] == {"hull": "heavy"} and len(marked(page)) == 2
    page.edit("after.marking.mark_up_to", address="L1/hull///box/0", value=99)
    assert roster(folder)["L1"].data["damage"] == {"hull": "heavy"}
    assert (
        "no longer here" in page.do("after.marking.mark_up_to", address="L1/keel///box/0", value=1)["refusal"]
    )
    assert "no longer here" in page.do("after.marking.click", address="nonsense")["refusal"]


def test_damage_that_cannot_be_read_can_be_cleared(asking, folder):
    page = opened(asking, PATROL.replace("player: Seat 1", "player: Seat 1\n    damage: {keel: 3}"))
    assert "Clear its damage" in page.words("form")
    page.edit("after.marking.clear")
    assert (folder / "fleet.yaml").read_text() == PATROL


def test_a_ship_that_is_laid_up_keeps_its_sheet_here_and_comes_back(asking, folder):
    page = opened(asking, PATROL)
    page.edit("after.fates.set_status", tag="L1", value="laid-up")
    assert roster(folder)["L1"].status == "laid-up" and "Kite" in page.sheet
    page.edit("after.fates.set_status", tag="L1", value="active")
    assert (folder / "fleet.yaml").read_text() == PATROL


@pytest.mark.parametrize(("tag", "side"), [("C1", "League"), ("L1", "Corsairs")])
def test_a_capture_changes_no_tag_or_colour_and_leaves_the_player_behind(asking, folder, tag, side):
    page = opened(asking, FLOCK)
    before = roster(folder)
    colours = {ship.side: ship.scope["side_colour"] for ship in before.values()}
    page.edit("after.fates.capture", tag=tag, value=side)
    after = roster(folder)
    assert {tag: ship.name for tag, ship in after.items()} == {tag: ship.name for tag, ship in before.items()}
    assert (after[tag].side, after[tag].player, after["C2"].player) == (side, "", "Ben")
    theme = page.studio.session.opened("fleet.yaml").theme
    assert all(
        theme.colour(each.scope["side_colour"]) == theme.colour(colours[each.side]) for each in after.values()
    )


def test_a_column_is_added_to_every_ship_filled_for_one_and_removed(asking, folder):
    page = opened(asking, FLOCK)
    page.edit("after.fates.add_column", name="Kills")
    assert [dict(ship.record) for ship in roster(folder).values()] == [{"Kills": ""}] * 5
    assert "no other has" in page.do("after.fates.add_column", name="kills")["refusal"]
    assert (
        "80 characters"
        in page.do("after.fates.set_record", tag="L1", column="Kills", value="x" * 81)["refusal"]
    )
    page.edit("after.fates.remove_column", column="Kills")
    assert (folder / "fleet.yaml").read_text() == FLOCK
    page.edit("undoing.undo")
    for tag in ("L1", "C3"):
        page.edit("after.fates.set_record", tag=tag, column="Kills", value="2: <b>")
    assert [ship.record["Kills"] for ship in roster(folder).values()] == ["2: <b>", "", "", "2: <b>", ""]


def test_a_file_with_no_ticks_to_take_changes_nothing_and_is_named(asking, folder):
    page = opened(asking, FLOCK)
    plain = aidgen.render(aidgen.load(folder / "fleet.yaml"))["sheets.pdf"]
    page.edit("after.ticked_pdfs.take", value=[upload("plain.pdf", plain), upload("junk.pdf", "junk")])
    said = page.words("dialog")
    assert "could not be taken" in said and "plain.pdf" in said and "junk.pdf" in said and "--" not in said
    assert (folder / "fleet.yaml").read_text() == FLOCK


def test_ticks_in_two_files_of_one_name_are_both_taken(asking, folder):
    page = opened(asking, FLOCK)
    sheets = aidgen.render(aidgen.load(folder / "fleet.yaml"), fillable=True)["sheets.pdf"]
    files = [upload("sheets.pdf", ticked(sheets, f"{tag}/hull///box/1")) for tag in ("L1", "C3")]
    page.edit("after.ticked_pdfs.take", value=files)
    assert "C3 Gull 3 Hull (light)" in page.words("dialog")
    assert [tag for tag, ship in roster(folder).items() if ship.data.get("damage")] == ["L1", "C3"]


def test_the_next_fleet_is_what_the_command_writes_and_leads_back(asking, folder):
    page = opened(asking, BATTERED, on="next")
    assert "Cannon at 6,6; Science bay at 7,6: gone from the ship" in page.words("form")
    page.edit("after.next_fleet.choose", kind="requisitions", offer="S1:Cannon at 6,6", value=True)
    assert "Cannon at 6,6: replaced" in page.words("form")
    assert [file.name for file in folder.iterdir()] == ["fleet.yaml"]
    fleet = aidgen.load(folder / "fleet.yaml")
    (expected,) = aidgen.next_game(fleet, requisitions="S1:Cannon at 6,6", write=False).files
    page.edit("after.next_fleet.make")
    assert (folder / "fleet-2.yaml").read_bytes() == expected.content
    assert (folder / "fleet.yaml").read_text() == BATTERED
    assert page.view["fleet"] == "fleet-2.yaml" and "the game before: fleet.yaml" in page.words("list")
    page.go(fleet="fleet.yaml", on="next")
    assert "Open fleet-2.yaml" in page.words("form") and "goes in fleet-3.yaml" in page.words("form")
    assert str(folder) not in page.words("form")


def test_a_wreck_is_salvaged_only_by_name_and_a_choice_that_is_gone_is_forgotten(asking, folder):
    page = opened(asking, FLOCK.replace("thrust: 3}", "thrust: 3, damage: destroyed}"), on="next")
    page.edit("after.next_fleet.choose", kind="refits", offer="all", value=True)
    assert "Destroyed, and now marked as lost" in page.words("form")
    page.edit("after.next_fleet.choose", kind="refits", offer="L1", value=True)
    assert "Salvaged and refitted" in page.words("form")
    page.edit("after.fates.set_status", tag="L1", value="lost")
    assert "Lost earlier: L1 Kite" in page.words("form")


def test_a_fleet_with_an_error_does_not_go_on(asking, folder):
    page = opened(asking, PATROL.replace("defence: 4", "defence: lots"), on="next")
    assert "must be mended first. Kite:" in page.words("form")
    assert page.do("after.next_fleet.make")["refusal"] and not (folder / "fleet-2.yaml").exists()


def test_several_files_go_on_as_one(asking, folder):
    other = "game: delta-vector\nships: [{name: Wasp, side: Hive, defence: 2, thrust: 5}]\n"
    page = asking({"a.yaml": FLOCK, "b.yaml": other}, opens=["a.yaml", "b.yaml"])
    page.go(tab="after", on="next")
    page.edit("after.next_fleet.make")
    assert len(roster(folder, page.view["fleet"])) == 6


def test_a_tag_that_two_ships_have_marks_neither(asking, folder):
    text = FLOCK.replace("name: Kite", "name: Kite, tag: X").replace("name: Crow", "name: Crow, tag: X")
    page = opened(asking, text)
    assert "both have the tag X" in page.do("after.marking.click", address="X/hull///box/1")["refusal"]
    assert (folder / "fleet.yaml").read_text() == text


def test_the_plain_list_marks_a_repair(asking, folder):
    page = opened(asking, PATROL)
    page.edit("after.marking.mark_up_to", address="L1/hull///box/0", value=2)
    assert "Not patched" in page.words("form")
    page.edit("after.marking.patch", address="L1/hull///box/0", value=1)
    assert roster(folder)["L1"].data["damage"] == {"hull": {"worst": "heavy", "patched": "true"}}
