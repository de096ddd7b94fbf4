import io
from html import unescape

from PIL import Image

import aidgen
from aidgen.api.packs import render_pack, render_packs
from tests.studio.driving import upload, words_in
from tests.studio.fleets import FRIGATE, PATROL
from tests.studio.printouts import DOWNLOAD, needs_pango, unzipped

DUEL = """\
game: delta-vector
scenario:
  Set-up: Two feet apart.
  sides:
    League: {secret: The docks are mined.}
  players:
    Ann: {secret: You sold the plans.}  # She must not tell.
    Ben: {objective: Get away.}
ships:
  - {name: Kite, side: League, player: Ann, defence: 4, thrust: 3}
  - {name: Gull, side: Corsairs, player: Ben, defence: 2, thrust: 5, count: 2}
"""
CREW = FRIGATE + (
    "    characters:\n"
    "      - {name: Wren, species: human, profession: pilot, athletics: 1, piloting: 4}\n"
    "      - {name: Basalt, species: silicoid, profession: engineer, athletics: 2, engineering: 4}\n"
)


def opened(asking, text, **view):
    page = asking({"fleet.yaml": text})
    page.go(tab="scenario", **view)
    return page


def saved(folder):
    return aidgen.load(folder / "fleet.yaml")


def seats(folder):
    return {seat: [ship.name for ship in ships] for seat, ships in saved(folder).seats.items()}


def pack(page, reader):
    return words_in(unescape(page.picture("scenario.packs.look", reader=reader, in_pages=False)))


def test_each_text_reaches_only_those_who_are_said_to_read_it(asking):
    page = opened(asking, PATROL)
    page.edit("scenario.orders.set_text", key="briefing", value="For all.\n\n- One: 2")
    page.go(on="side", which="League")
    page.edit("scenario.orders.set_text", key="objective", value="For the side.", party="side")
    page.go(on="seat", which="Seat 1")
    page.edit("scenario.orders.set_text", key="secret", value="For the seat.", party="seat")
    page.edit("scenario.fields.set_notes", position=0, value="For the master.")
    read = {}
    for reader in ("master", "seat:Seat 1", "seat:League", "seat:Corsairs"):
        words = pack(page, reader)
        read[reader] = [
            who for who in ("all", "the side", "the seat", "the master") if f"For {who}." in words
        ]
    assert read == {
        "master": ["all", "the side", "the seat", "the master"],
        "seat:Seat 1": ["all", "the side", "the seat"],
        "seat:League": ["all", "the side"],
        "seat:Corsairs": ["all"],
    }
    page.go(on="side", which="League")
    assert "those who play League read this: Seat 1, League." in page.words("form")


def test_a_text_that_is_emptied_leaves_the_file_as_it_was(asking, folder):
    page = opened(asking, PATROL, on="seat", which="Seat 1")
    for value in ("Run", "Run\nfast", ""):
        page.edit("scenario.orders.set_text", key="secret", value=value, party="seat")
    assert (folder / "fleet.yaml").read_text().split() == PATROL.split()


def test_a_text_is_changed_under_the_key_as_it_is_spelt(asking, folder):
    page = opened(asking, DUEL)
    assert "Two feet apart." in page.words("form")
    page.edit("scenario.orders.set_text", key="setup", value="Close.")
    assert (folder / "fleet.yaml").read_text() == DUEL.replace("Two feet apart.", "Close.")


def test_a_picture_is_kept_in_the_folder_and_taken_away(asking, folder):
    page = opened(asking, DUEL)
    assert page.do("scenario.orders.set_picture", value=upload("map.png", "no picture"))["refusal"]
    Image.new("RGB", (40, 30), "red").save(png := io.BytesIO(), "PNG")
    page.edit("scenario.orders.set_picture", value=upload("map.png", png.getvalue()))
    assert saved(folder).scenario.story.picture == "pictures/map.png"
    page.edit("scenario.orders.set_picture")
    assert (folder / "fleet.yaml").read_text() == DUEL


def test_a_seat_is_renamed_with_its_orders_but_never_to_anothers_name(asking, folder):
    page = opened(asking, DUEL, on="seat", which="Ann")
    assert "no other has" in page.do("scenario.seating.rename", name="Ann", value="ben")["refusal"]
    page.edit("scenario.seating.rename", name="Ann", value="Anna")
    assert (folder / "fleet.yaml").read_text() == DUEL.replace("Ann", "Anna")
    assert "You sold the plans." in page.words("form")


def test_characters_are_seated_and_follow_their_seats_name(asking, folder):
    page = opened(asking, CREW, on="seating")
    page.edit("scenario.seating.add", name="Ann", berth="0/characters/0")
    page.edit("scenario.seating.give", berth="0/characters/1", value="Ann")
    page.edit("scenario.seating.rename", name="Ann", value="Cy")
    assert [each["player"] for each in saved(folder).ships[0].scope["characters"]] == ["Cy", "Cy"]
    page.edit("scenario.seating.vacate", name="Cy")
    assert (folder / "fleet.yaml").read_text() == CREW


def test_copies_are_seated_apart(asking, folder):
    page = opened(asking, DUEL, on="seating")
    page.edit("scenario.seating.seat_apart", berth="1/")
    page.edit("scenario.seating.add", name="Cy", berth="2/")
    assert seats(folder) == {"Ann": ["Kite"], "Ben": ["Gull 1"], "Cy": ["Gull 2"]}


def test_a_player_on_two_sides_gets_no_pack_until_that_is_said_to_be_meant(asking, folder):
    page = opened(asking, DUEL.replace("    Ben: {objective: Get away.}\n", ""), on="seating")
    page.edit("scenario.seating.give", berth="1/", value="Ann")
    assert "secrets of each" in page.words("form") and "mined" not in pack(page, "seat:Ann")
    assert "secrets of each" in page.do(DOWNLOAD, what="seat:Ann")["refusal"]
    page.edit("scenario.seating.play_all_sides", name="Ann", value=True)
    assert "mined" in pack(page, "seat:Ann")
    page.edit("scenario.seating.give", berth="1/", value="")
    assert saved(folder).scenario.story.players["Ann"].sides == ()


def test_orders_for_someone_who_is_gone_are_added_to_anothers(asking, folder):
    page = opened(asking, DUEL.replace("Get away.", "Get away., secret: Mine."), on="seat", which="Ann")
    page.edit("scenario.seating.vacate", name="Ann")
    assert "Orders for nobody Ann" in page.words("list") and "You sold the plans." in page.words("form")
    page.edit("scenario.orders.move", party="seat", name="Ann", to="Ben")
    (orders,) = saved(folder).scenario.story.players.values()
    assert (orders.objective, orders.secret) == ("Get away.", "Mine.\n\nYou sold the plans.")


def test_orders_for_a_side_that_is_gone_are_moved_or_removed(asking, folder):
    page = opened(asking, DUEL.replace("    League:", "    Hive:"), on="side", which="Hive")
    assert "Hive: These orders are for nobody" in pack(page, "master")
    page.edit("scenario.orders.move", party="side", name="Hive", to="League")
    assert (folder / "fleet.yaml").read_text() == DUEL
    page.edit("undoing.undo")
    page.edit("scenario.orders.remove", party="side", name="Hive")
    assert saved(folder).scenario.story.sides == {}


def test_a_crews_orders_are_not_stray_while_their_ship_is_half_made(asking):
    text = CREW.replace("Wren,", "Wren, player: Ann,").replace("HE", "QQ")
    page = opened(asking, text + "scenario: {players: {Ann: {secret: Hush.}}}\n", on="seat", which="Ann")
    assert "Orders for nobody" not in page.words("list") and "Wren aboard Heron" in page.words("form")


@needs_pango
def test_downloads_are_what_handout_makes(asking, folder):
    page, fleet = opened(asking, DUEL, dialog="packs"), saved(folder)
    assert "print shop" in page.words("dialog")
    everything = render_packs(fleet)
    assert page.download(DOWNLOAD, what="seat:Ann") == everything["pack-ann.pdf"]
    assert unzipped(page.download(DOWNLOAD, what="packs")) == everything
    assert page.edit(DOWNLOAD, what="print-shop")["download"]["name"] == "event.pdf"
    assert "Page 2 for Ann" in page.picture("scenario.packs.look", reader="seat:Ann", in_pages=True)


def test_without_pango_a_pack_is_html_with_its_sheets(asking, folder, monkeypatch):
    monkeypatch.setattr("aidgen.html.layout.has_pango", lambda: False)
    page = opened(asking, DUEL, dialog="packs")
    assert "print shop" not in page.words("dialog")
    files = unzipped(page.download(DOWNLOAD, what="seat:Ann"))
    assert files == render_pack(saved(folder), "Ann", html=True) and len(files) == 2


def test_with_no_ship_in_service_there_are_no_packs(asking):
    page = opened(
        asking,
        PATROL.replace("{defence: 2", "{status: lost, defence: 2").replace("player: Seat 1", "status: lost"),
    )
    assert "Once there are ships in service" in page.words("paper")
    assert "no packs" in page.do(DOWNLOAD, what="packs")["refusal"]
