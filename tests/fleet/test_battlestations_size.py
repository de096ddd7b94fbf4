"""A Battlestations ship's size, pods and losses, and the files that Ship Creator saves."""

import pytest

import aidgen

NINE = "MB HE CA / HY LS SC / EN TE EN"
NAMES = ["missile_bay", "helm", "cannon", "hyperdrive", "life_support", "science", "engine", "teleporter"]
DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'


def top_of(ship, track):
    return max(ship.scope["tracks"][track].numbers)


def saved(attributes, notes="", more=()):
    """A legal ship of nine modules, with `more` in the row below the middle of it."""
    cells = zip([*NAMES, "engine", *more], [9, 10, 11, 16, 17, 18, 23, 24, 25, 31, 38, 45], strict=False)
    modules = "".join(f'<Module name="{name}" rotation="0" location="{cell}"/>' for name, cell in cells)
    return f'{DECLARATION}<Ship name="A" {attributes}>{notes}<Modules>{modules}</Modules></Ship>'


@pytest.mark.parametrize("more", ["hull: 100", "shields: 5", "helm: 5"])
def test_an_eliminated_module_leaves_size_hull_and_power(checked, more):
    ship = f"name: A, size: 5, layout: {NINE}, damage: {{{more}, layout: {{'6,6': eliminated}}}}"
    result = checked("battlestations", ship, ship.replace("size: 5, ", ""), variants=["expanded-damage"])
    assert result.problems == []
    for ship in result.ships:
        assert [ship.scope[key] for key in ("size", "hull_size", "modules")] == [5, 5, 8]
        assert (ship.scope["tracks"]["hull"].boxes, top_of(ship, "guns")) == (120, 5)


def test_life_support_and_the_checks_feel_a_loss(checked, codes):
    ship = f"name: A, crew: 4, layout: {NINE}, damage: '7,7 eliminated'"
    result = checked("battlestations", ship, variants=["expanded-damage"])
    assert codes(result) == ["warning required-module", "warning life-support"]
    assert (result.ships[0].scope["life_support"], len(result.ships[0].scope["notices"])) == (0, 2)


def test_an_eliminated_pod_leaves_the_size(checked):
    ship = f"name: A, layout: {NINE} / . CP ., damage: '8,7 eliminated'"
    (ship,) = checked("battlestations", ship, variants=["expanded-damage"]).ships
    assert (ship.scope["size"], ship.scope["hull_size"], len(ship.scope["layout"])) == (6, 5, 9)


@pytest.mark.parametrize(("stated", "top"), [("", 5), ("hull_size: 7,", 7), ("hull_size: 12,", 10)])
def test_power_runs_to_the_hull_size_and_stops_at_ten(checked, stated, top):
    (ship,) = checked("battlestations", f"name: A, {stated} layout: {NINE}").ships
    assert [top_of(ship, track) for track in ("helm", "guns", "shields")] == [top] * 3


@pytest.mark.parametrize(("pods", "size"), [("CP", 6), ("CP MP", 6), ("MP MP CP", 7)])
def test_half_the_pods_add_to_size_and_not_to_the_hull(checked, pods, size):
    rows = "".join(f" / . {pod} ." for pod in pods.split())
    result = checked("battlestations", f"name: A, layout: {NINE}{rows}")
    assert result.problems == []
    assert [result.ships[0].scope[key] for key in ("modules", "size", "hull_size")] == [9, size, 5]


@pytest.mark.parametrize(
    ("more", "quiet"), [("", [5]), ("/ . CB .", [5, 6]), ("/ . CP .", [6]), ("/ . CB . / . CP .", [6, 7])]
)
def test_a_stated_size_may_round_the_modules_either_way(checked, more, quiet):
    ships = {size: f"name: A, size: {size}, layout: {NINE} {more}" for size in range(4, 9)}
    assert [size for size in ships if not checked("battlestations", ships[size]).problems] == quiet


@pytest.mark.parametrize("more", [["cargo_pod"], ["missile_pod", "cargo_pod"], ["cargo_bay"]])
def test_a_size_that_ship_creator_worked_out_draws_no_warning(write, more):
    fleet = aidgen.load(write("a.ship", saved('species="Human" size="6" damageSize="5"', more=more)))
    assert fleet.problems == []
    assert (fleet.ships[0].scope["size"], top_of(fleet.ships[0], "helm")) == (6, 5)


@pytest.mark.parametrize("species", ['species="Generic"', 'species=" generic "', 'species=""', ""])
def test_a_generic_species_is_an_auxiliary_of_no_registry(write, species):
    fleet = aidgen.load(write("a.ship", saved(species).replace("helm", "cargo_bay")))
    assert (fleet.ships[0].scope["hull"], fleet.ships[0].scope["registry"]) == ("auxiliary", None)


def test_notes_follow_their_numbers(write):
    notes = '<Note ndx="10">Last</Note><Note ndx="1"/><Note ndx="2">Next</Note><Note ndx="0">First</Note>'
    fleet = aidgen.load(write("a.ship", saved('species="Human"', f"<Notes>{notes}</Notes>")))
    assert (fleet.problems, fleet.ships[0].scope["notes"]) == ([], "First\nNext\nLast")


@pytest.mark.parametrize("start", ["", "\ufeff", "\r\n<!-- Mine -->\r\n"])
def test_a_ship_file_needs_no_declaration(write, facts, start):
    text = saved('species="Human"')
    bare = aidgen.load(write("a.ship", start + text.removeprefix(DECLARATION)))
    assert facts(bare) == facts(aidgen.load(write("b.SHIP", text)))
