import pytest

import aidgen
from aidgen.authoring.starters import OWN_GAME
from aidgen.files import builtin
from tests.studio.driving import upload
from tests.studio.fleets import PATROL

SHIPS = "Name,Side,Defence,Thrust,Weapons\nKite,League,4,3,beam 3\nRook,League,2,5,\n"


def test_it_lists_the_fleets_and_spreadsheets_in_the_folder(asking):
    files = {"a/patrol.yaml": PATROL, "ships.csv": SHIPS, "house.yaml": "variant: Ours\ngame: delta-vector\n"}
    words = asking(files, opens=[]).words("form")
    assert (
        "Patrol Delta Vector · a/patrol.yaml" in words and "ships.csv" in words and "house.yaml" not in words
    )


@pytest.mark.parametrize("game", builtin.games())
def test_an_example_is_a_copy_that_builds_and_never_replaces_another(asking, folder, game):
    page = asking({})
    names = []
    for _ in range(2):
        page.view = {"tab": "start"}
        page.go()
        page.edit("start.games.open_example", game=game)
        names.append(page.view["fleet"])
    fleet = aidgen.load(folder / names[1])
    assert names[0] != names[1] and fleet.ships[0].name in page.sheet


def test_a_designers_example_keeps_its_pictures_and_its_one_house_rule(asking, folder):
    example = """
        game: game.yaml
        variants: muddy.yaml
        ships:
          - {name: Nell, class: Tractor, tons: 6, image: art/nell.svg}
          - {name: Tom, class: Tractor, tons: 6, image: nell.svg}
    """
    drawing = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="{}"/></svg>'
    files = {
        "fair/game.yaml": (OWN_GAME / "game.yaml").read_bytes(),
        "fair/example.yaml": example,
        "fair/muddy.yaml": "variant: Muddy",
        "fair/art/nell.svg": drawing.format(1),
        "fair/nell.svg": drawing.format(2),
        "nell.svg": drawing.format(3),
        "club.yaml": "variant: Club",
    }
    page = asking(files, opens=[], house_rules=["club.yaml"])
    page.edit("start.games.open_example", game="./fair")
    fleet = aidgen.load(folder / page.view["fleet"])
    assert [variant.file.name for variant in fleet.rules.variants] == ["muddy.yaml", "club.yaml"]
    pictures = [(folder / ship.data["image"]).read_text() for ship in fleet.ships]
    assert pictures == [drawing.format(1), drawing.format(2)]
    assert not (folder / "game.yaml").exists()


def test_a_game_of_ones_own_is_then_on_offer(asking, folder):
    page = asking({})
    page.edit("start.games.new_game", game="tanks")
    home = page.view["fleet"].partition("/")[0]
    page.go(fleet=None)
    page.edit("start.games.new_fleet", game=f"./{home}")
    assert aidgen.check(folder / page.view["fleet"]).problems[0].code == "no-ships"


def test_a_dropped_spreadsheet_becomes_a_fleet_of_the_game_that_it_fits(asking, folder):
    page = asking({})
    page.edit("start.importing.dropped", value=upload("Club ships.csv", SHIPS))
    fleet = aidgen.load(folder / "club-ships.yaml")
    assert (fleet.rules.key, fleet.title, len(fleet.ships)) == ("delta-vector", "Club ships", 2)
    assert [file.name for file in folder.iterdir()] == ["club-ships.yaml"]


def test_a_row_with_a_wrong_stat_comes_too_and_can_be_mended(asking, folder):
    page = asking({})
    page.edit("start.importing.dropped", value=upload("ships.csv", SHIPS.replace("League,4", "League,four")))
    assert "1 problem" in page.words("list")
    page.edit("ships.fields.set_field", key="defence", value="4")
    assert [ship.name for ship in aidgen.load(folder / "ships.yaml").ships] == ["Kite", "Rook"]


def test_what_would_be_left_out_is_said_first(asking, folder):
    page = asking({})
    page.edit("start.importing.dropped", value=upload("ships.csv", SHIPS.replace("Weapons", "Paint")))
    assert "Paint" in page.words("dialog") and list(folder.iterdir()) == []


@pytest.mark.parametrize("content", [b"%PDF-1.4", b"", b"\xff\xfe\0", b"PK\x03\x04 broken"])
def test_a_file_with_no_ships_says_so(asking, folder, content):
    page = asking({})
    page.do("start.importing.dropped", value=upload("ships.xlsx", content))
    assert "No ships can be read" in page.words("dialog") and list(folder.iterdir()) == []


def test_a_spreadsheet_is_never_written(asking, folder):
    page = asking({"fleet.yaml": "game: delta-vector\ntitle: Club\nships: ships.csv\n", "ships.csv": SHIPS})
    assert "never changes" in page.words("form")
    assert page.do("ships.fields.set_field", key="thrust", value="9")["refusal"]
    assert page.do("ships.entries.delete")["refusal"]
    page.edit("start.importing.as_own_fleet")
    page.edit("ships.fields.set_field", key="thrust", value="9")
    assert (folder / "ships.csv").read_text() == SHIPS
    assert aidgen.load(folder / "fleet (2).yaml").ships[0].values["thrust"] == 9


def test_started_on_a_spreadsheet_it_offers_to_take_its_ships(asking):
    page = asking({"ships.csv": SHIPS})
    assert "2 ships can be read as Delta Vector" in page.words("dialog")


def test_ships_are_imported_into_the_open_fleet(asking, folder):
    page = asking({"fleet.yaml": PATROL})
    page.edit(
        "start.importing.dropped",
        value=upload("more.csv", SHIPS.replace("Kite", "Tern").replace("Rook", "Gull")),
    )
    assert (folder / "fleet.yaml").read_text().startswith(PATROL) and "Tern" in page.sheet
    assert len(aidgen.load(folder / "fleet.yaml").ships) == 5
