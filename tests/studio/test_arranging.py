import pytest

import aidgen
from tests.studio.fleets import PATROL

ORDERS = """
sides:
  Corsairs: {colour: purple}
scenario:
  sides:
    Corsairs: {objective: Get away.}
  players:
    Seat 1: {secret: You know the way.}
"""


@pytest.fixture
def page(asking):
    return asking({"fleet.yaml": PATROL + ORDERS})


@pytest.fixture
def fleet(folder):
    return lambda: aidgen.load(folder / "fleet.yaml")


@pytest.fixture
def text(folder):
    return lambda: (folder / "fleet.yaml").read_text()


def names(fleet):
    return [ship.name for ship in fleet().ships]


def test_a_new_ship_joins_the_side_in_view_and_is_shown(page, fleet):
    page.go(ship=2, name="Crow")
    for _ in range(2):
        page.edit("ships.entries.add", of_class="Cutter")
    assert [(ship.name, ship.side) for ship in fleet().ships[3:]] == [
        ("New ship", "Corsairs"),
        ("New ship 2", "Corsairs"),
    ]
    assert "New ship 2" in page.sheet


def test_every_ready_made_design_is_legal(page, fleet):
    page.go(dialog="ship")
    count = page.regions["dialog"].count("&#34;design&#34;")
    for design in range(count):
        page.edit("ships.entries.add", design=design)
    assert count > 2 and len(fleet().ships) == 3 + count


def test_a_copy_follows_its_ship_without_its_tag_or_damage(asking, fleet):
    page = asking(
        {"fleet.yaml": PATROL.replace("    player:", "    tag: K1\n    damage: {hull: light}\n    player:")}
    )
    page.edit("ships.entries.copy")
    kite, copy, *_ = fleet().ships
    assert (copy.name, copy.values, "damage" in copy.data) == ("Kite 2", kite.values, False)


def test_a_moved_ship_takes_its_comment_and_stays_in_view(page, fleet, text):
    page.edit("ships.entries.move", by=1)
    assert names(fleet) == ["Rook", "Kite", "Crow"] and "# The flagship.\n  - name: Kite" in text()
    assert (page.view["ship"], page.view["name"]) == ("1", "Kite")
    page.edit("ships.entries.move", by=1)
    assert names(fleet) == ["Rook", "Kite", "Crow"]


def test_a_ship_dropped_on_another_side_joins_it(page, fleet):
    page.edit("ships.entries.drop", source=1, position=2)
    assert [(ship.name, ship.side) for ship in fleet().ships][1:] == [
        ("Crow", "Corsairs"),
        ("Rook", "Corsairs"),
    ]


def test_a_side_is_renamed_wherever_it_is_named(page, fleet, text):
    page.go(on="side", which="Corsairs")
    page.edit("ships.sides.rename", value="Free Traders")
    assert text() == (PATROL + ORDERS).replace("Corsairs", "Free Traders")
    assert page.do("ships.sides.rename", value="league")["refusal"]


def test_sides_are_added_copied_set_moved_and_deleted(page, fleet):
    page.go(on="side", which="League")
    page.edit("ships.sides.copy")
    page.edit("ships.sides.set_key", key="limit", value="40")
    page.edit("ships.sides.set_key", key="colour", value="teal")
    page.edit("ships.sides.move", by=-1)
    assert [(side.name, side.limit) for side in fleet().totals] == [
        ("League", None),
        ("League 2", 40),
        ("Corsairs", None),
    ]
    page.go(which="Corsairs")
    page.edit("ships.sides.delete")
    assert list(fleet().sides) == ["League", "League 2"]
    page.edit("ships.sides.add")
    assert page.view["which"] == "New side" and "New side" in page.words("list")


def test_a_renamed_player_keeps_their_secret(page, fleet):
    page.edit("ships.fields.set_field", key="player", value="Captain")
    assert fleet().scenario.story.players["Captain"].secret == "You know the way."


def test_a_class_is_edited_renamed_and_deleted_and_its_ships_keep_their_stats(page, fleet, text):
    page.go(on="class", which="Cutter")
    page.edit("ships.fields.set_field", key="thrust", value="7")
    page.edit("ships.classes.rename", value="Sloop")
    assert "Sloop" in page.sheet and "Cutter" not in text()
    before = [ship.values for ship in fleet().ships]
    page.edit("ships.classes.delete")
    assert [ship.values for ship in fleet().ships] == before and before[2]["thrust"] == 7
    assert "classes" not in text()


def test_a_ship_becomes_a_class_which_is_copied_and_moved(page, fleet):
    before = fleet().ships[0].values
    page.edit("ships.classes.from_ship")
    page.edit("ships.classes.copy")
    page.edit("ships.classes.move", by=-1)
    page.edit("ships.classes.add")
    assert list(fleet().classes) == ["Cutter", "Kite 2", "Kite", "New class"]
    assert fleet().ships[0].values == before


def test_the_last_ship_can_go_and_another_can_come(asking, fleet):
    page = asking({"fleet.yaml": "game: delta-vector\nships:\n  - {name: Kite, defence: 2, thrust: 3}\n"})
    page.edit("ships.entries.delete")
    assert "No ships yet" in page.words("form")
    page.edit("ships.entries.add", design=0)
    assert names(fleet) == ["New ship"]


def test_a_long_list_shows_the_stretch_with_the_ship_and_finds_without_accents(asking):
    ships = "".join(f"  - {{name: Gull {number}, defence: 2, thrust: 3}}\n" for number in range(100))
    page = asking(
        {"fleet.yaml": f"game: delta-vector\nships:\n{ships}  - {{name: Éclair, defence: 2, thrust: 3}}\n"}
    )
    page.go(ship=50, name="Gull 50")
    assert "41 to 80 of 101" in page.words("list")
    page.go(search="eclair")
    assert "Éclair" in page.words("list") and "Gull" not in page.words("list")
