"""However little is checked after an edit, the studio must come to what a whole check gives."""

import gc
import random

import pytest

from aidgen.api.loading import examined
from aidgen.files import builtin
from aidgen.files.workspace import DiskWorkspace
from aidgen.problems import InputError
from aidgen.studio import open_fleet
from aidgen.studio.editor import Studio
from aidgen.studio.reparsing import Reparser
from aidgen.studio.ships.sides import set_at
from aidgen.studio.visit import Visit
from tests.studio.driving import Asking
from tests.studio.fleets import PATROL

TYPED = ["", "1", "3", "7", "12", "40", "x"]
KEYS = {
    "name": ["", "Kite", "Lantern"],
    "side": ["", "Red", "red", "Blue Fleet", "Concord", "Concorde"],
    "player": ["", "Ann", "ann", "Bo"],
    "count": ["", "2", "5", "0"],
    "tag": ["", "C1", "R2", "A, B"],
    "squadron": ["", "Outriders"],
    "notes": ["", "One.\nTwo.", "R&D, *very* &old"],
}
CLICKS = [
    *(("ships.entries." + name, {}) for name in ("add", "copy", "delete")),
    *(("ships.entries.move", {"by": by}) for by in (-1, 1)),
    ("ships.entries.drop", {"source": 0, "position": 2}),
    ("ships.classes.from_ship", {}),
    ("undoing.undo", {}),
    ("undoing.undo", {}),
    ("undoing.redo", {}),
    *(("ships.sides.set_fleet_key", {"key": "limit", "value": value}) for value in ("", "30", "900")),
    ("ships.sides.set_fleet_key", {"key": "title", "value": "Convoy"}),
]
OF_A_SIDE = [
    *(("ships.sides." + name, {}) for name in ("add", "copy", "delete")),
    ("ships.sides.move", {"by": 1}),
    ("ships.sides.rename", {"value": "Green Star"}),
    ("ships.sides.set_key", {"key": "colour", "value": "pink"}),
    ("ships.sides.set_key", {"key": "limit", "value": "20"}),
]
OF_A_CLASS = [("ships.classes.rename", {"value": "Picket"}), ("ships.classes.delete", {})]
MUSTER = """\
game: delta-vector
variants: [house.yaml]
ships:
  # The van.
  - {name: Kite, class: Cutter, side: Red, record: {Kills: 1}}

  # She limps.
  - name: Wren
    class: Cutter
    side: Red
    player: Ann
    thrust: x
    record: {kills: 2}
  - {name: Tern, class: Cuter, side: Blue, defence: 3, thrust: 1, status: laid up}
  - {name: Skua, class: Cutter, side: Blue, count: 3, waive: [too-many]}
  - {name: Auk, class: Barge, side: Blue, thrust: 2, Thrust: 3}
  - {name: Gull, class: Barge, side: Red, tag: B1}
  - {name: Rook, class: Cutter, side: Blue}
classes:
  Cutter: {defence: 3, thrust: 4}
  Barge:
    defence: 7
    thrust: 1
scenario: {players: {Ann: {secret: Run.}}}
"""
SHARING = MUSTER.replace("record: {Kills: 1}", "weapons: &guns [beam 2]").replace(
    "name: Rook,", "name: Rook, weapons: *guns,"
)
HOUSE = """\
variant: House
values: {called: {add: true, value: tag}, share: {add: true, value: 12 // (defence - 1)}}
checks:
  unlucky: {add: true, require: tag != 'R2', message: "{{ called }} is unlucky", severity: warning}
  too-many: {add: true, over: fleet, require: len(ships) < 9, message: "there are {{ len(ships) }} ships"}
"""


def opened_in(page):
    return Visit(page.studio.session, page.view).opened


def account(fleet):
    """All that a whole check and a quick one must agree on."""
    ships = [
        (
            (ship.name, ship.tag, ship.side, ship.players, ship.position, ship.squadron, ship.status),
            (ship.cost, repr(ship.budgets), ship.record, ship.destroyed, ship.data, ship.data.place.path),
            [ship.scope[name] for name in ("name", "tag", "notices", "side_colour", "side family")],
            [value for value in ship.values.values() if isinstance(value, int | str)],
        )
        for ship in fleet.roster
    ]
    entries = [(entry, entry.data.place, entry.data.places) for entry in fleet.entries]
    return fleet.title, ships, entries, sorted(f"{each} {each.path} {each.span}" for each in fleet.problems)


def assert_as_if_just_opened(page):
    fresh = Asking(Studio(page.studio.session.folder, page.studio.session.launch), **page.view)
    try:
        whole = examined(DiskWorkspace(), opened_in(page).launch.files, None, (), False, None)
    except InputError as error:
        assert opened_in(page).failure == error.problems
    else:
        assert account(opened_in(page).fleet) == account(whole)
    assert page.sheet == fresh.sheet


def numbers_of(opened):
    return [key for key, stat in opened.checker.plain.items() if stat.type == "number"][:2]


def edit_at_random(page, chance):
    opened = opened_in(page)
    entries, classes = opened.fleet.entries, list(opened.fleet.classes)
    kind = chance.choice(["stat", "key", "key", "click", "click", "side", "class"]) if entries else "click"
    view = {"ship": chance.randrange(len(entries) or 1), "name": None, "on": None, "which": None}
    key = chance.choice(list(KEYS) if kind == "key" else numbers_of(opened))
    choices = [("ships.fields.set_field", {"key": key, "value": each}) for each in KEYS.get(key, TYPED)]
    if kind == "click":
        choices = CLICKS
    elif kind == "side":
        view, choices = view | {"on": "side", "which": chance.choice(entries).side}, OF_A_SIDE
    elif kind == "class" and classes:
        view, choices = view | {"on": "class", "which": chance.choice(classes)}, choices + OF_A_CLASS
    name, args = chance.choice(choices)
    page.go(**view)
    page.do(name, **args)


@pytest.fixture
def impatient(monkeypatch):
    """So that a small fleet falls behind as a large one does."""
    monkeypatch.setattr(open_fleet, "SHIPS_AT_ONCE", 1)
    monkeypatch.setattr(open_fleet, "SHIPS_IN_A_PAUSE", 2)
    monkeypatch.setattr(open_fleet, "SAVES_REMEMBERED", 15)


@pytest.mark.parametrize("game", builtin.games())
def test_any_edits_of_an_example_give_what_a_whole_check_does(asking, impatient, game):
    chance, page = random.Random(game), asking({})
    page.edit("start.games.open_example", game=game)
    for _ in range(4):
        for _ in range(4):
            edit_at_random(page, chance)
        assert_as_if_just_opened(page)


@pytest.mark.parametrize(
    "text", [MUSTER, SHARING, MUSTER.replace("\n", "\r\n")], ids=["plain", "aliases", "crlf"]
)
def test_so_do_edits_under_rules_that_read_tags_and_the_whole_fleet(asking, impatient, text):
    chance, page = (
        random.Random(len(text)),
        asking({"fleet.yaml": text.encode(), "house.yaml": HOUSE}),
    )
    assert len(opened_in(page).fleet.ships) == 7
    for _ in range(14):
        page.pauses = False
        edit_at_random(page, chance)
        edit_at_random(page, chance)
        page.pauses = True
        page.go()
        assert_as_if_just_opened(page)


@pytest.mark.parametrize(("name", "args"), CLICKS[:7] + OF_A_SIDE)
def test_editing_a_few_lines_writes_what_editing_the_whole_file_does(asking, folder, monkeypatch, name, args):
    def written():
        for ship, side in [(0, "Red"), (1, "Red"), (6, "Blue")]:
            page = asking({"fleet.yaml": MUSTER, "house.yaml": HOUSE})
            page.go(ship=ship, name=None, **{"on": "side", "which": side} if "sides" in name else {})
            page.edit(name, **args)
            yield (folder / "fleet.yaml").read_text()

    in_pieces = list(written())
    monkeypatch.setattr(Reparser, "is_in_pieces", False)
    assert in_pieces == list(written()) != [MUSTER] * 3


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("  # The van.\n", ""),
        ("player: Ann", "player: [Ann"),
        ("player: Ann", 'notes: "one\n  - two"'),
        ("player: Ann", "notes: |\n      one\n      - two"),
        ("  - {name: Rook", "  -\n  - Gone\n  - {name: Rook"),
        ("  - {name: Rook", "  - from: none.csv\n  - {name: Rook"),
        ("classes:", "ships: []\nclasses:"),
        ("variants: [house.yaml]", "variants: [tough-hulls]"),
        ("  - {name: Auk", "\r  - {name: Auk"),
    ],
)
def test_a_save_in_another_editor_gives_what_a_whole_check_does(asking, folder, old, new):
    page = asking({"fleet.yaml": MUSTER, "house.yaml": HOUSE})
    for text in (MUSTER.replace(old, new), "# Again.\n" + MUSTER):
        (folder / "fleet.yaml").write_bytes(text.encode())
        page.go()
        assert_as_if_just_opened(page)


def large(count):
    ships = "".join(f"- {{name: Ship {number}, class: Cutter, side: Red}}\n" for number in range(count))
    return f"game: delta-vector\nclasses: {{Cutter: {{defence: 3, thrust: 4}}}}\nships:\n{ships}"


@pytest.mark.parametrize(
    ("name", "args", "checked"),
    [
        ("ships.entries.add", {"of_class": "Cutter"}, 1),
        ("ships.entries.copy", {}, 1),
        ("ships.entries.delete", {}, 0),
        ("ships.entries.move", {"by": 1}, 0),
        ("ships.fields.set_field", {"key": "side", "value": "Blue"}, 1),
        ("ships.fields.set_field", {"key": "tag", "value": "R9"}, 1),
        ("ships.fields.set_field", {"key": "count", "value": "90"}, 1),
        ("ships.sides.set_fleet_key", {"key": "limit", "value": "9"}, 0),
    ],
)
def test_an_edit_checks_only_the_ships_that_it_changes(asking, name, args, checked):
    page = asking({"fleet.yaml": large(40)})
    page.edit(name, **args)
    assert len(opened_in(page).steps.newly_checked) == checked
    assert_as_if_just_opened(page)
    page.edit("undoing.undo")
    assert len(opened_in(page).steps.newly_checked) <= 1


def test_the_ship_in_view_has_its_class_s_new_stat_at_once_and_the_rest_after_a_pause(asking, folder):
    page = asking({"fleet.yaml": large(40)})
    page.go(ship=30, name=None)
    page.pauses = False
    (folder / "fleet.yaml").write_text(large(40).replace("defence: 3", "defence: 5"))
    page.go()
    defences = [ship.scope["defence"] for ship in opened_in(page).fleet.ships]
    assert (defences[30], defences[39]) == (5, 3) and "Checking…" in page.regions["bar"]
    assert {ship.scope["defence"] for ship in opened_in(page).exact_fleet().ships} == {5}


def test_a_fault_in_the_rules_is_found_in_the_pause_after_an_edit(asking, folder):
    page = asking({"fleet.yaml": PATROL + "variants: [house.yaml]", "house.yaml": "variant: House"})
    page.pauses = False
    (folder / "house.yaml").write_text(
        "variant: House\nvalues: {share: {add: true, value: 12 // (defence - 1)}}"
    )
    page.go()
    assert not opened_in(page).problems and "data-later" in page.regions["bar"]
    page.go(work="more")
    assert "a legal ship" in opened_in(page).problems[0].message and "data-later" not in page.regions["bar"]


def test_a_long_session_lets_go_of_the_ships_that_it_has_replaced(asking):
    page = asking({"fleet.yaml": large(5)})

    def held_after_edits():
        for number in range(20):
            page.edit("ships.fields.set_field", key="name", value=f"Kite {number}")
        gc.collect()
        return sum(type(each).__name__ in ("Ship", "MovingItem", "Fleet") for each in gc.get_objects())

    assert held_after_edits() >= held_after_edits()


@pytest.mark.parametrize("ending", ["", "\n", "\n\n# The end.\n", "\nprint: {paper: a5}\n"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_an_edit_outside_the_ships_keeps_them_and_checks_none(asking, folder, ending, line_end):
    text = (PATROL.rstrip() + ending).replace("\n", line_end).encode()
    page = asking({"fleet.yaml": text})
    visit = Visit(page.studio.session, page.view)
    kite = visit.fleet.ships[0].data
    page.edit("ships.sides.set_fleet_key", key="title", value="Convoy")
    assert (folder / "fleet.yaml").read_bytes() == text.replace(b"Patrol", b"Convoy")
    assert visit.fleet.title == "Convoy" and visit.fleet.ships[0].data is kite

    set_at(visit, ("scenario", "players", "Nobody", "secret"), "None.")
    saved = visit.content(folder / "fleet.yaml")
    (folder / "fleet.yaml").write_bytes(saved)
    page.go()
    assert saved.startswith(text.replace(b"Patrol", b"Convoy").rstrip())
    assert account(visit.fleet) == account(visit.opened.exact_fleet()) and len(visit.fleet.problems) == 1
