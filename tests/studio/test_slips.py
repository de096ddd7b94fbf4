"""The slips that people make. Each is told at its field, and other tabs lead there and never to the YAML."""

import json
import re
from html import unescape

import pytest

import aidgen
from tests.studio.driving import upload, words_in
from tests.studio.fleets import CRUISER, FRIGATE, PATROL
from tests.studio.printouts import needs_pango

SET_RULE = "house_rules.edits.set_value"
TWO_SIDES = CRUISER.replace("    mass: 60", "    side: Red Two\n    mass: 60") + (
    "  - {name: Gnat, side: Red, mass: 10, hull: 3}\n"
)


def at_field(page, field):
    """The problems that stand at a field of the form."""
    found = re.search(
        rf'<ul class="problems" id="{field}-problems">.*?</ul>', page.regions["form"], re.DOTALL
    )
    return words_in(found[0]) if found else ""


def follow(page, region, words):
    """Presses the button with these words."""
    changes = re.search(rf'data-go="([^"]*)">{words}</button>', page.regions[region])[1]
    page.go(**json.loads(unescape(changes)))


@pytest.mark.parametrize(
    ("tab", "region", "link"),
    [(tab, "form", "Go there") for tab in ("ships", "scenario", "after")]
    + [("print", "paper", "House rules")],
)
def test_a_wrong_house_rule_leads_from_every_tab_to_its_field(asking, tab, region, link):
    page = asking({"fleet.yaml": PATROL})
    page.edit(SET_RULE, path=["options", "crew_target"], kind="number", value="lots")
    page.go(tab=tab)
    told = page.words(region)
    assert "Roll that a CQ die passes on must be a number." in told
    assert not re.search(r"crew_target|yaml|files", told)
    follow(page, region, link)
    assert "must be a number" in at_field(page, "number-options-crew_target")


def test_a_file_that_no_form_can_mend_leads_to_the_files_without_its_folder(asking, folder):
    page = asking({"fleet.yaml": "game: delta-vector\nships: [\n"})
    assert "Open the files" in page.words("form") and "fleet.yaml:" in page.words("form")
    assert str(folder) not in page.words("form")
    page.go(tab="print")
    assert "Open the files" in page.words("paper")


def test_a_fault_that_is_found_in_the_games_own_file_stands_at_the_field_that_caused_it(asking):
    page = asking({"fleet.yaml": PATROL})
    page.go(tab="rules", topic="values", entry="entry-values-defence_cost")
    page.edit(SET_RULE, path=["values", "defence_cost"], kind="formula", value="'two'")
    assert "must be a number" in at_field(page, "formula-values-defence_cost")
    assert "Open the files" not in page.words("form")


def test_a_problem_calls_its_field_by_its_label(asking):
    page = asking({"fleet.yaml": CRUISER})
    page.go(part="weapons/0")
    page.edit("ships.parts.set_field", address="weapons/0", key="rating", value="big")
    assert "Class must be a whole number" in at_field(page, "part-weapons/0-rating")


@pytest.mark.parametrize(
    ("tab", "region", "link"), [("ships", "form", "Go there"), ("print", "paper", "Ann")]
)
def test_orders_for_a_player_with_no_ship_lead_to_the_scenario(asking, tab, region, link):
    page = asking({"fleet.yaml": PATROL + "scenario: {players: {Ann: {secret: Hush.}}}\n"})
    page.go(tab=tab, on="fleet")
    assert "These orders are for nobody who has a ship." in page.words(region)
    follow(page, region, link)
    assert page.view["tab"] == "scenario" and "Hush." in page.words("form")


def test_a_limit_that_is_no_number_stays_in_its_field(asking, folder):
    page = asking({"fleet.yaml": CRUISER})
    page.go(on="fleet")
    page.edit("ships.sides.set_fleet_key", key="limit", value="500 pts")
    assert 'value="500 pts"' in page.regions["form"] and "must be a number" in at_field(page, "fleet-limit")
    assert page.words("form").count("must be a number") == 1
    page.edit("ships.sides.set_fleet_key", key="limit", value="")
    assert (folder / "fleet.yaml").read_text() == CRUISER


def test_a_side_that_is_over_the_limit_is_told_so_and_no_other_is(asking):
    page = asking({"fleet.yaml": TWO_SIDES + "limit: 100\n"})
    page.go(on="side", which="Red Two")
    assert "Red Two is over its limit" in at_field(page, "side-limit")
    page.go(which="Red")
    assert at_field(page, "side-limit") == ""


def test_each_colour_is_offered_once_and_in_order(asking):
    page = asking({"fleet.yaml": PATROL})
    page.go(on="side", which="League")
    menu = re.search(r'<select id="side-colour".*?</select>', page.regions["form"], re.DOTALL)[0]
    colours = re.findall(r'value="(\w+)"', menu)
    assert colours == sorted(colours) and "grey" in colours and "gray" not in colours


def test_a_new_sides_first_ship_takes_the_place_of_the_blank_one(asking, folder):
    page = asking({"fleet.yaml": PATROL})
    page.edit("ships.sides.add")
    assert "Choose its first ship" in page.words("form")
    page.edit("ships.entries.add", of_class="Cutter")
    assert [ship.name for ship in aidgen.load(folder / "fleet.yaml").sides["New side"]] == ["New ship"]
    page.edit("ships.entries.add", design=0)
    assert len(aidgen.load(folder / "fleet.yaml").sides["New side"]) == 2


def test_a_ship_that_joins_a_new_side_takes_the_place_of_the_blank_one(asking, folder):
    page = asking({"fleet.yaml": PATROL})
    page.edit("ships.sides.add")
    page.edit("ships.sides.set_key", key="colour", value="teal")
    page.go(on=None, which=None, ship=1, name="Rook")
    page.edit("ships.fields.set_field", key="side", value="New side")
    fleet = aidgen.load(folder / "fleet.yaml")
    assert [ship.name for ship in fleet.sides["New side"]] == ["Rook"] and page.view["name"] == "Rook"
    assert "New side" in fleet.side_settings.colours


@pytest.mark.parametrize("entered", ["gm_notes: A spy", "player: Ann", "status: lost", "count: 2"])
def test_a_new_ship_with_anything_entered_is_not_taken_for_the_blank_one(asking, folder, entered):
    page = asking({"fleet.yaml": PATROL + f"  - {{name: New ship, side: Hive, {entered}}}\n"})
    page.edit("ships.fields.set_field", key="side", value="Hive")
    assert entered in (folder / "fleet.yaml").read_text()


def test_an_empty_grid_has_no_scrap_of_a_hint_about_yaml(asking):
    page = asking({"fleet.yaml": "game: battlestations\nships: [{name: Heron}]\n"})
    assert "Layout is missing or empty." in page.words("form")
    assert "gap" not in page.words("form") and "Centre them" not in page.words("form")


def test_a_checks_hint_names_fields_and_leaves_out_what_is_typed_in_a_file(asking):
    page = asking({"fleet.yaml": FRIGATE + "    characters: [{name: Wren}]\n"})
    assert "Give hit points, or a species from " in page.words("form") and "silicoid" in page.words("form")
    assert "`" not in page.words("form") and "waive" not in page.words("form")


@needs_pango
def test_the_game_masters_quick_look_lists_the_files_that_are_downloaded(asking):
    page = asking({"fleet.yaml": PATROL})
    look = page.picture("scenario.packs.look", reader="master", in_pages=False)
    assert "pack-seat-1.pdf" in look and "pack-seat-1.html" not in look


def test_a_long_sum_is_told_in_words_and_shown_whole_once_it_is_opened(asking):
    page = asking({"fleet.yaml": CRUISER})
    page.go(tab="rules", topic="values")
    assert "Armour boxes The total of Layer boxes" in page.words("form") and "sum(" not in page.words("form")
    page.go(entry="entry-values-hull_points")
    assert '<textarea id="formula-values-hull_points"' in page.regions["form"]
    page.edit(SET_RULE, path=["values", "hull_points"], kind="formula", value="2 +\n3")
    assert "problems" not in page.regions["form"]


def test_a_briefings_missing_picture_is_told_at_its_field_by_its_name(asking, folder):
    page = asking({"fleet.yaml": PATROL})
    page.go(tab="scenario")
    page.edit("scenario.orders.set_text", party=None, key="briefing", value="See ![](map.png)")
    assert "Cannot find map.png." in at_field(page, "story-briefing")
    assert page.words("form").index("Cannot find") < page.words("form").index("Set-up")
    assert str(folder) not in page.picture("scenario.packs.look", reader="master", in_pages=False)


def test_a_spreadsheets_remark_names_its_cell_once(asking):
    page = asking({"fleet.yaml": PATROL})
    page.edit("start.importing.dropped", value=upload("a.csv", "Name,Defence,Thrust,Paint\nAjax,4,3,red\n"))
    assert "Row 1, column D." in page.words("dialog") and "row 1" not in page.words("dialog")


@pytest.mark.parametrize(("ours", "label"), [("Barge", "cutter"), ("Cutter", "Cutter 2")])
def test_ships_that_are_brought_in_keep_their_own_class_and_take_nothing_from_ours(
    asking, folder, ours, label
):
    classes = f"game: delta-vector\nclasses: {{{ours}: {{defence: 9, thrust: 1, weapons: [beam 3]}}}}\n"
    page = asking({"fleet.yaml": classes + "ships: []\n"})
    theirs = (
        "game: delta-vector\nclasses: {Cutter: {defence: 2, thrust: 5}}\nships: [{name: T, class: cutter}]"
    )
    page.edit("start.importing.dropped", value=upload("theirs.yaml", theirs))
    (ship,) = aidgen.load(folder / "fleet.yaml").ships
    assert (ship.scope["defence"], len(ship.scope["weapons"])) == (2, 0)
    assert ship.data["class"].casefold() == label.casefold()


def test_undoing_a_copy_of_the_game_leaves_no_folder_behind(asking, folder):
    page = asking({"fleet.yaml": PATROL})
    page.go(tab="files")
    page.edit("texts.starting.game")
    assert any(path.is_dir() for path in folder.iterdir())
    page.edit("undoing.undo")
    assert [path.name for path in folder.iterdir()] == ["fleet.yaml"]


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        (["values", "defence_cost"], "12 / (Defence - Defence)", "worked out: it divides by zero"),
        (["tables", "salvo", "rows", "heavy", "from"], "99", "Each band starts at or above the one before."),
    ],
)
def test_a_fault_of_a_house_rule_is_told_without_formula_file_or_yaml(asking, path, value, words):
    page = asking({"fleet.yaml": PATROL})
    page.edit(SET_RULE, path=path, kind="formula", value=value)
    page.go(tab="rules")
    assert words in page.words("form") and not re.search(r"\.yaml|`|defence -", page.words("form"))


def test_a_side_that_is_over_the_limit_is_told_its_costliest_ships_and_no_yaml(asking):
    page = asking({"fleet.yaml": TWO_SIDES + "limit: 100\n"})
    page.go(on="side", which="Red Two")
    assert at_field(page, "side-limit").endswith("The costliest: Lantern (142).")
