import io
import re

import pytest
from PIL import Image

import aidgen
from aidgen.authoring.starters import OWN_GAME, example_games
from aidgen.files import builtin
from aidgen.studio.ships.catalogue import offers
from aidgen.studio.ships.design import Design
from aidgen.studio.visit import Visit
from tests.studio.driving import upload
from tests.studio.fleets import CRUISER, FRIGATE, PATROL


@pytest.fixture
def text(folder):
    return lambda: (folder / "fleet.yaml").read_text()


@pytest.fixture
def first_ship(folder):
    return lambda: aidgen.check(folder / "fleet.yaml").ships[0]


def test_a_stat_changes_only_its_own_bytes_and_the_sheet_follows(asking, text):
    page = asking({"fleet.yaml": PATROL})
    assert "12+" in page.sheet
    page.edit("ships.fields.set_field", key="defence", value="5")
    assert text() == PATROL.replace("defence: 4 ", "defence: 5 ")
    assert "15+" in page.sheet and "12+" not in page.sheet


def test_a_half_made_ship_is_saved_and_its_problem_stands_at_its_field(asking, text):
    page = asking({"fleet.yaml": PATROL})
    page.edit("ships.fields.set_field", key="defence", value="fo")
    assert "defence: fo " in text() and "1 problem" in page.words("list")
    assert re.search(r'id="stat-defence"[^>]*aria-invalid', page.regions["form"])
    assert "must be a whole number" in page.words("form") and "blank sheet" in page.words("paper")


def test_an_emptied_field_keeps_its_comment(asking, text):
    page = asking({"fleet.yaml": PATROL})
    for value in ("", "6"):
        page.edit("ships.fields.set_field", key="thrust", value=value)
    assert text() == PATROL.replace("thrust: 3 ", "thrust: 6 ")
    page.edit("ships.fields.set_field", key="player", value="")
    assert "player" not in text()


def test_no_hint_speaks_of_the_file(asking):
    page = asking({"fleet.yaml": CRUISER})
    page.edit("ships.fields.set_field", key="mass", value="30")
    assert "Allow it" in page.words("form") and "`" not in page.words("form")
    assert "Lantern" in page.sheet and "Not legal yet" in page.words("paper")
    page.edit("ships.fields.waive", code="overweight", allowed=True)
    assert "Waived" in page.sheet and "Not legal" not in page.words("paper")


def test_a_ship_replaces_its_classs_stat_and_takes_it_back(asking, text):
    page = asking({"fleet.yaml": PATROL})
    page.go(ship=1, name="Rook")
    page.edit("ships.fields.set_field", key="thrust", value="6")
    assert "class: Cutter, thrust: 6}" in text() and "Use the class's: 5" in page.words("form")
    page.edit("ships.fields.inherit", key="thrust")
    assert text() == PATROL


def test_budgets_and_the_sides_limit_move_with_each_edit(asking):
    page = asking({"fleet.yaml": CRUISER.replace("ships:", "limit: 200\nships:")})
    assert "37 of 60 used" in page.words("form") and "142 of 200 points" in page.words("list")
    page.edit("ships.parts.add", address="systems", part={"type": "screen"})
    assert "40 of 60 used" in page.words("form") and "151 of 200 points" in page.words("list")


def test_parts_in_words_stay_in_words(asking, text):
    page = asking({"fleet.yaml": PATROL})
    page.edit("ships.parts.set_field", address="weapons/1", key="dice", value="4")
    page.edit("ships.parts.add_copies", address="weapons/0", by=1)
    page.edit("ships.parts.add", address="weapons", part={"type": "mines", "dice": 1})
    assert "weapons: [beam 3 x2, kinetic 4, mines 1]" in text()
    page.edit("ships.parts.move", address="weapons/2", by=-1)
    page.edit("ships.parts.remove", address="weapons/0")
    assert "weapons: [mines 1, kinetic 4]" in text()


@pytest.mark.parametrize(
    ("clicks", "covered"), [([1], {0, 1}), ([1, 5], {5, 0, 1}), ([3], {3}), ([1, 0], {1})]
)
def test_a_click_on_the_ring_finds_the_fields_that_give_those_arcs(asking, first_ship, text, clicks, covered):
    page = asking({"fleet.yaml": CRUISER})
    for arc in clicks:
        page.edit("ships.parts.click_arc", address="weapons/0", arc=arc)
    assert set(first_ship().values["weapons"][0]["covered"]) == covered
    assert "# The big gun." in text()


def test_a_list_within_a_part_has_rows_of_its_own(asking, first_ship):
    page = asking({"fleet.yaml": CRUISER})
    page.edit("ships.parts.add", address="weapons", part={"type": "gunboats"})
    for _ in range(2):
        page.edit("ships.parts.add", address="weapons/2/boats", part={"type": "beam"})
    assert len(first_ship().values["weapons"][-1]["boats"]) == 2
    assert 'id="part-weapons/2/boats/0"' in page.regions["form"]
    page.edit("ships.parts.remove", address="weapons/2/boats/0")
    assert first_ship().values["weapons"][-1]["boats"] == ()


def test_a_failed_check_stands_at_its_part(asking):
    page = asking({"fleet.yaml": CRUISER + "      - {type: beam, class: 2, arcs: 3, turret: 4}\n"})
    rows = re.split(r'<li id="row-', page.regions["form"])
    assert ['class="problems"' in row for row in rows if row.startswith("weapons")] == [False, False, True]


def test_the_catalogue_is_searched_by_any_spelling_and_gives_this_ships_costs(asking):
    page = asking({"fleet.yaml": CRUISER.replace("mass: 60", "mass: 100")})
    page.go(dialog="part:systems", find="scree")
    assert "Screen mass 5 · points 15" in page.words("dialog")
    page.go(find="FIRECON")
    assert "Fire control" in page.words("dialog") and "Screen" not in page.words("dialog")


GAMES = {name: home / "example.yaml" for name, home in builtin.games().items()}
GAMES |= {home.name: home / "fleet.yaml" for home in (OWN_GAME, *example_games().values())}


@pytest.mark.parametrize("game", GAMES)
def test_every_ship_of_every_game_has_a_form_and_every_part_on_offer_can_be_read(asking, game):
    page = asking({}, opens=[GAMES[game]])
    visit = Visit(page.studio.session, page.view)
    for position, entry in enumerate(visit.fleet.entries):
        page.go(ship=position, name=entry.name)
        assert entry.name in page.sheet and 'class="error"' not in page.regions["form"]
    design = Design(visit, visit.fleet.entries[0])
    for key in (*design.checker.plain, *design.checker.lists, *design.checker.grids):
        assert re.search(rf'id="(stat|list|grid)-{key}"', page.regions["form"])
    for parts in design.checker.parts.values():
        if any(kind.icon for kind in parts.catalogue.types.values()):  # An unread part has no icon or cost.
            assert [offer.name for offer in offers(design, parts) if not (offer.icon or offer.costs)] == []


def test_a_module_keeps_its_cell_when_the_picture_grows(asking, first_ship):
    page = asking({"fleet.yaml": FRIGATE})
    page.edit("ships.grids.drop", key="layout", cell=[7, 9], code="CB")
    page.edit("ships.grids.key_in", key="layout", cell=[7, 10], letters="sick")
    cells = {(part["row"], part["column"]): part["code"] for part in first_ship().values["layout"]}
    assert (cells[5, 7], cells[7, 9], cells[7, 10], len(cells)) == ("HE", "CB", "SB", 11)


def test_a_modules_damage_goes_where_it_goes(asking, first_ship, text):
    page = asking({"fleet.yaml": FRIGATE})
    page.edit("ships.grids.drop", key="layout", cell=[6, 8], source=[6, 6])
    assert [(part["code"], part["column"]) for part in first_ship().values["layout"] if part["damage"]] == [
        ("CA", 8)
    ]
    page.edit("ships.grids.drop", key="layout", cell=[6, 8])
    assert "damage" not in text()


def test_a_modules_mark_and_turn_and_a_problem_at_its_cell(asking, text):
    page = asking({"fleet.yaml": FRIGATE})
    page.edit("ships.grids.set_mark", key="layout", cell=[8, 6], switch="upgraded", value=True)
    page.edit("ships.grids.turn", key="layout", cell=[8, 6])
    assert "EN+>" in text()
    page.edit("ships.grids.drop", key="layout", cell=[9, 6], code="CB")
    assert re.findall(r'aria-label="([^"]*), with a problem', page.regions["form"]) == ["8,6: Engine"]


def test_a_picture_is_copied_beside_the_fleet_and_anything_else_is_refused(asking, folder, text):
    page, png = asking({"fleet.yaml": PATROL}), io.BytesIO()
    Image.new("RGB", (8, 8), "teal").save(png, "PNG")
    assert page.do("ships.fields.set_picture", value=upload("kite.png", "not a picture"))["refusal"]
    assert not (folder / "pictures").exists()
    page.edit("ships.fields.set_picture", value=upload("../My Kite.PNG", png.getvalue()))
    assert (folder / "pictures/my-kite.png").read_bytes() == png.getvalue()
    assert "image: pictures/my-kite.png" in text()


def test_users_words_stay_text(asking):
    words = "<i id=made>A</i> {{ 7 * 7 }} \"' #1: x"
    page = asking({"fleet.yaml": PATROL})
    for key in ("name", "class", "player", "notes"):
        page.edit("ships.fields.set_field", key=key, value=words)
    assert all("<i id" not in html for html in page.regions.values())
    assert words in page.words("list") and words in page.sheet


def test_nothing_of_a_users_svg_or_font_becomes_an_element_of_the_page(asking, monkeypatch):
    drawing = '<rect width="9" height="9" fill="teal" onclick="made()"/><script>made()</script>'
    ship = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{drawing}</svg>'
    page = asking(
        {"fleet.yaml": PATROL.replace("    player:", "    image: ship.svg\n    player:"), "ship.svg": ship}
    )
    for face in Visit(page.studio.session, page.view).opened.theme.faces.values():
        monkeypatch.setattr(face, "family", '"><script>made()</script>')
    page.go()
    assert "Kite" in page.sheet and not re.search("<script|onclick", page.regions["paper"])
