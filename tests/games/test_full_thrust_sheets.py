"""Full Thrust's system display, read back from the display list."""

import json
import random
from collections import Counter
from functools import cache

import pytest

import aidgen
from aidgen.aids.blocks.box_faces import EDGE
from aidgen.aids.blocks.hull import LINE
from aidgen.drawing.items import DrawnPath, Placed
from aidgen.paper.documents import document
from tests.aids.sheet_reading import Area, Face, are_apart, faces
from tests.pieces import example_fleet, job_of, pieces_of, texts_in

ARCS = ["F", "FS", "AS", "A", "AP", "FP"]


def fleet_of(*ships):
    named = [{"name": f"Probe {number}", "mass": 50, "hull": 15} | ship for number, ship in enumerate(ships)]
    text = json.dumps({"game": "full-thrust", "ships": named})
    return aidgen.load("fleet.json", workspace=aidgen.MemoryWorkspace({"fleet.json": text}))


@cache
def game():
    return fleet_of({}).rules.game


def waiving():
    return {"waive": list(game().checks)}


def placings(at):
    """A placed group, and every group within it, in the outermost coordinates."""
    yield at
    for item in at.group.items:
        if isinstance(item, Placed):
            yield from placings(Placed(item.group, *at.point(item.x, item.y), 0, at.scale * item.scale))


def is_symbol(group):
    return any(isinstance(i, DrawnPath) and (i.fill, i.weight) == ("#FFFFFF", EDGE) for i in group.items)


class Display(Face):
    """A sheet, with its hull's outline and the symbols on it."""

    def __init__(self, group):
        super().__init__(group)
        self.hulls = [(p.outline, at) for p, at in self.of(DrawnPath) if p.weight == LINE and p.rounded]
        self.symbols = [
            (at.group, Area(*at.bounds((0, 0, at.group.width, at.group.height))))
            for at in placings(Placed(group))
            if is_symbol(at.group)
        ]

    def in_hull(self, area):
        return any(
            all(
                outline.contains((x - at.x) / at.scale, (y - at.y) / at.scale)
                for x in area[::2]
                for y in area[1::2]
            )
            for outline, at in self.hulls
        )

    def plain_boxes(self):
        """The boxes within the hull that are not a symbol's."""
        inside = filter(self.in_hull, self.fields)
        return [box for box in inside if not any(area.holds(*box.middle) for _, area in self.symbols)]

    def symbol(self, figure):
        (found,) = [each for each in self.symbols if figure_in(each[0]) == figure]
        return found


def figure_in(group):
    return "".join(texts_in(group))


def display(**stats):
    (face,) = faces(fleet_of(stats))
    return Display(face.group)


def any_part(chance, catalogue):
    kind = chance.choice(list(catalogue.types))
    fields = catalogue.types[kind].fields
    part = {"type": kind}
    if "rating" in fields:
        part["rating"] = chance.randint(1, 3)
    if "capacity" in fields:
        part["capacity"] = chance.randint(1, 9)
    if "left_arc" in fields:
        part["left_arc"] = chance.choice(ARCS)
    if "boats" in fields:
        part["boats"] = ["beam"] * chance.randint(1, 6)
    return part


def any_ship(chance):
    """It need not be legal: a ship that waives its checks is printed too."""
    parts = game().parts
    mass = chance.choice([12, 30, 60, 120, 300])
    return {
        "mass": mass,
        "hull": chance.randint(mass // 10 + 1, mass // 3),
        "hull_rows": chance.randint(3, 6),
        "armour": chance.randint(0, mass // 12),
        "outer_armour": [{"boxes": 2, "regenerating": 1}] * chance.choice([0, 0, 1, 4]),
        "thrust": chance.randint(0, 8),
        "ftl": chance.random() < 0.7,
        "orientation": chance.choice(["alpha", "beta"]),
        "systems": [any_part(chance, parts["system"]) for _ in range(chance.randint(0, 2 + mass // 20))],
        "weapons": [any_part(chance, parts["weapon"]) for _ in range(chance.randint(0, 2 + mass // 8))],
    }


@pytest.mark.parametrize(
    ("seed", "theme", "paper"),
    [(1, "default", "a4"), (2, "default", "letter"), (3, "ink-saver", "a4"), (4, "large-print", "letter")],
)
def test_every_system_has_one_place_inside_the_hull_and_clear_of_the_others(seed, theme, paper):
    chance = random.Random(seed)
    fleet = fleet_of(*(any_ship(chance) | waiving() for _ in range(8)))
    job = job_of(fleet, theme=theme, paper=paper)
    pieces = list(document("sheets", job).pieces)
    for ship in fleet.ships:
        sheets = [Display(piece.front) for piece in pieces if piece.name.endswith(ship.name)]
        assert_each_system_is_drawn_once(ship.scope, sheets, job.style.theme)
        assert_all_is_inside_and_apart(ship.scope, sheets)


def count_icons(groups, icons, theme):
    names = {theme.icon(name, theme.ink): name for name in icons}
    return Counter(names[at.group] for group in groups for at in placings(Placed(group)) if at.group in names)


def assert_each_system_is_drawn_once(ship, sheets, theme):
    fitted = [*ship["systems"], *(part for part in ship["weapons"] if not part["small_craft"])]
    icons = [part["symbol"] for part in fitted if part["type"] != "beam"]
    icons += ["helm", "air", "atom", *["jump"] * ship["ftl"]]
    symbols = [group for sheet in sheets for group, _ in sheet.symbols]
    assert count_icons(symbols, icons, theme) == Counter(icons)
    assert len(symbols) == len(fitted) + 3 + ship["ftl"] + ship["drive_boxes"]


def assert_all_is_inside_and_apart(ship, sheets):
    for sheet in sheets:
        places = [area for _, area in sheet.symbols]
        assert all(map(sheet.in_hull, places))
        assert are_apart(places + sheet.plain_boxes())
    stores = sum(part["stores"] for part in ship["systems"])
    craft = sum(part["boxes"] for part in ship["weapons"] if part["small_craft"])
    plain = sum(len(sheet.plain_boxes()) for sheet in sheets)
    assert plain == ship["hull"] + ship["armour_boxes"] + stores + craft


def test_weapons_stand_where_they_bear():
    mounts = {1: ("FP", 3), 2: ("FS", 2), 3: ("AS", 3), 4: ("AP", 2)}
    weapons = [{"type": "beam", "class": c, "left_arc": arc, "arcs": n} for c, (arc, n) in mounts.items()]
    sheet = display(mass=90, weapons=weapons[::-1])
    fore, starboard, aft, port = (sheet.symbol(str(rating))[1].middle for rating in mounts)
    assert fore[1] < port[1] == starboard[1] < sheet.at("HULL").top < aft[1]
    assert port[0] < fore[0] == pytest.approx(aft[0])
    assert fore[0] < starboard[0]


@pytest.mark.parametrize(("facing", "side"), [("FS", 1), ("AP", -1)])
def test_a_weapon_turns_with_its_turret(facing, side):
    beam = {"type": "beam", "class": 3, "arcs": 1, "left_arc": "F", "turret": 1}
    sheet = display(mass=90, weapons=[beam], systems=[{"type": "turret", "arcs": 1, "facing": facing}])
    assert (sheet.symbol("3")[1].middle[0] - sheet.at("HULL").middle[0]) * side > 5


@pytest.mark.parametrize(
    ("stats", "rows", "badges"),
    [
        ({"hull": 15}, [4, 4, 4, 3], "HULL 6 5+ 4+ CORE"),
        ({"hull": 7, "hull_rows": 3}, [3, 2, 2], "HULL 6 5+ CORE"),
        ({"hull": 13, "hull_rows": 6}, [3, 2, 2, 2, 2, 2], "HULL 6 5+ 4+ 3+ 2+ CORE"),
        ({"hull": 9, "armour": 4}, [4, 3, 2, 2, 2], "ARMOUR, LOST FIRST HULL 6 5+ 4+ CORE"),
        ({"mass": 300, "hull": 31}, [8, 8, 8, 7], "HULL 6 5+ 4+ 5 CORE"),
    ],
)
def test_rows_and_their_thresholds(stats, rows, badges):
    sheet = display(**stats)
    assert [len(row) for row in sheet.boxes] == [*rows, 3]
    assert badges in sheet.text


@pytest.mark.parametrize(("thrust", "figures"), [(5, ["5", "2"]), (1, ["1"]), (0, [])])
def test_the_drive_shows_its_thrust_before_each_failure(thrust, figures):
    assert [figure_in(group) for group, _ in display(thrust=thrust).symbols[3:]] == figures


def test_the_dice_and_the_key_are_for_just_what_is_aboard():
    sheet = display(mass=90, weapons=["beam 3", "beam 3", "beam 1", "phaser 1"], systems=["ecm", "ecm"])
    assert '12" 24" 36" Beam 3 3 2 1 Beam 1 1 – –' in sheet.text
    assert "Dice in the rulebook: Phaser 1" in sheet.text
    assert sheet.text.count("ECM") == 1
    assert not any(absent in sheet.text.lower() for absent in ("torpedo", "fire control", "point defence"))
    assert "BEAM DICE" not in display(weapons=["pulse torpedo"]).text


@pytest.mark.parametrize(
    ("theme", "paper"), [("default", "a4"), ("ink-saver", "letter"), ("large-print", "a5")]
)
def test_damage_is_marked_and_every_other_box_can_be_ticked(theme, paper):
    pieces = pieces_of(example_fleet("full-thrust"), "sheets", theme=theme, paper=paper)
    sheets = [Display(piece.front) for piece in pieces if "Old Grudge" in piece.name]
    boxes = 2 + 13 + 3 + 3 + 5 + 2 + 3  # Armour, hull, drives, core, weapons, systems and salvoes.
    assert sum(len(sheet.fields) for sheet in sheets) == boxes - (2 + 4 + 1 + 1)


def test_a_blank_sheet_has_room_for_any_ship():
    blank = Display(faces(fleet_of({}), blank=1)[-1].group)
    assert sum(map(blank.in_hull, blank.fields)) == 30 + 120 + 3 + 3 + 20 + 20 + 24
    assert not blank.crosses


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_escorts_go_six_to_a_page_and_capital_ships_take_half_at_least(paper):
    frigate = {"mass": 24, "hull": 7, "thrust": 6, "ftl": True, "systems": ["fire control"]}
    frigate["weapons"] = ["beam 2", "beam 1", "submunition", "point defence"]
    fleet = fleet_of(frigate, {"mass": 120, "hull": 12})
    sixth, half = (faces(fleet, paper=paper, sheet_size=size)[0].group for size in ("sixth", "half"))
    sizes = [(face.group.width, face.group.height) for face in faces(fleet, paper=paper)]
    assert sizes == [(sixth.width, sixth.height), (half.width, half.height)]


def test_forty_weapons_and_a_long_name_fit_one_sheet():
    weapons = [{"type": "beam", "class": 2, "left_arc": ARCS[number % 6]} for number in range(40)]
    name = "Her Serene Majesty's Unreasonably Persistent Argument for Peace"
    sheet = display(name=name, mass=300, hull=90, armour=20, thrust=2, weapons=weapons)
    assert len(sheet.symbols) == 40 + 3 + 2
    assert name in sheet.text


def test_each_kind_of_part_has_a_symbol_of_its_own():
    parts = game().parts
    needs = {"rating": 1, "capacity": 1, "boats": ["beam"]}
    listed = {
        f"{catalogue}s": [
            {"type": kind} | {key: value for key, value in needs.items() if key in spec.fields}
            for kind, spec in parts[catalogue].types.items()
        ]
        for catalogue in ("system", "weapon")
    }
    ship = fleet_of(listed | waiving()).ships[0].scope
    symbols = Counter(part["symbol"] for part in (*ship["systems"], *ship["weapons"]))
    assert len(symbols) > 50
    assert [symbol for symbol, count in symbols.items() if count > 1] == []
