"""The games that `aidgen new --own-game --example` starts from."""

import json
from collections import Counter
from fractions import Fraction
from itertools import product
from math import ceil, prod

import pytest

import aidgen
from aidgen.authoring.starters import example_games
from tests.aids.sheet_reading import faces
from tests.pieces import THEMES

GAMES = example_games()
each_game = pytest.mark.parametrize("name", ["cruisers", "tanks"])


def fleet(name):
    return aidgen.load(GAMES[name] / "fleet.yaml")


@each_game
def test_it_is_short(name):
    lines = [line for file in GAMES[name].glob("*.yaml") for line in file.read_text("utf-8").splitlines()]
    assert 100 < len(lines) < 150 and max(map(len, lines)) <= 120


@each_game
def test_a_copy_checks_and_builds_without_a_warning(name, run, tmp_path):
    assert run("new", "--own-game", "mine", "--example", name).exit_code == 0
    for file in ("game", "fleet"):
        assert "0 errors, 0 warnings" in run("check", f"mine/{file}.yaml").output
    assert run("build", "mine/fleet.yaml", "-o", "out").exit_code == 0
    assert (tmp_path / "out" / "sheets.pdf").exists() and len(list((tmp_path / "mine").glob("*.svg"))) == 1


def test_a_wrong_example_is_explained(run, tmp_path):
    assert "choose from cruisers, tanks" in run("new", "--own-game", "mine", "--example", "boats").output
    assert "goes with --own-game" in run("new", "delta-vector", "--example", "tanks").output
    assert not (tmp_path / "mine").exists()


@each_game
@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_ship_takes_half_a_page_or_in_large_print_one(name, theme, paper):
    drawn = faces(fleet(name), theme=theme, paper=paper, blank=1)
    assert len(drawn) == 3
    assert theme == "large-print" or all(face.group.height < 140 for face in drawn)
    assert not any("(1)" in face.words for face in drawn)


def test_damage_is_marked_in_advance():
    whole, raider = faces(fleet("cruisers"))
    assert (len(whole.crosses), len(raider.crosses)) == (0, 5 + 2 + 1)
    box_before = [(text, (area.left - 3, area.middle[1])) for text, area in raider.texts]
    lost = [text for text, point in box_before if any(cross.holds(*point) for cross in raider.crosses)]
    assert lost == ["Beam"]
    _, hunter = faces(fleet("tanks"))
    assert len(hunter.crosses) == 11 + 9 + 2 and "oxxxooxo" in hunter.boxes


def answer(run, name, ship, step, *options):
    """The chance of each level, as `aidgen odds` gives it."""
    (question,) = json.loads(run("odds", GAMES[name] / "fleet.yaml", "--json", *options).output)["questions"]
    (only,) = next(case["answers"] for case in question["cases"] if ship in case["ships"])
    return [Fraction(chance) for chance in only["lines"][step - 1]["levels"].values()]


def keel_after(hits, port_boxes):
    """From aft a 1 strikes port, a 2 starboard and the rest the stern. Gives the chance of each overflow."""
    chances = Counter()
    for bays in product(("port", "starboard", "stern"), repeat=hits):
        room = {"port": port_boxes, "starboard": 4, "stern": 4}
        overflow = sum(max(0, bays.count(bay) - boxes) for bay, boxes in room.items())
        chances[overflow] += Fraction(4 ** bays.count("stern"), 6**hits)
    return chances


def test_a_raked_cruiser_by_enumeration(run):
    whole = keel_after(6, port_boxes=4)[0]
    assert answer(run, "cruisers", "Evening Star", 2) == [whole, 1 - whole, 0]


def test_a_broadside_by_enumeration(run):
    """Eleven dice hit on 4+. The raider has three boxes of aft shield, and has lost one box to port."""
    hits = Counter(sum(dice) for dice in product((0, 1), repeat=11))
    whole = sum(
        Fraction(ways, 2**11) * keel_after(max(0, n - 3), port_boxes=3)[0] for n, ways in hits.items()
    )
    assert answer(run, "cruisers", "Cold Comfort", 1, "--attacker", "Evening Star") == [whole, 1 - whole, 0]


def tank_levels(outcomes, plates, hull, already=0):
    """Each outcome is its chance and what lands in each column. Gives the chance of each level."""
    chances = [Fraction(0)] * 5
    for chance, columns in outcomes:
        crossed = already + sum(max(0, columns[column] - plates) for column in range(1, 9))
        chances[min(4, ceil(crossed / (hull // 3)))] += chance
    return chances


def test_a_pounded_tank_by_enumeration(run):
    outcomes = ((Fraction(1, 8**4), Counter(columns * 4)) for columns in product(range(1, 9), repeat=4))
    assert answer(run, "tanks", "Bittern", 4) == tank_levels(outcomes, plates=3, hull=18)


def test_a_volley_by_enumeration(run):
    hit = Fraction(sum(a + b >= 7 for a, b in product(range(1, 7), repeat=2)), 36)
    shots = [(1 - hit, None), *((hit / 8, column) for column in range(1, 9))]
    outcomes = []
    for volley in product(shots, repeat=3):
        columns = Counter()
        for (_, column), (depth, splash) in zip(volley, [(4, 1), (3, 3), (2, 0)], strict=True):
            columns.update({column - 1: splash, column: depth, column + 1: splash} if column else {})
        outcomes.append((prod(chance for chance, _ in volley), columns))
    expected = tank_levels(outcomes, plates=2, hull=12, already=2)
    assert answer(run, "tanks", "Marsh Harrier", 1, "--attacker", "Bittern") == expected
