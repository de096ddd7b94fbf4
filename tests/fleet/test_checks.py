import pytest

from aidgen.api import loading
from aidgen.files import builtin
from aidgen.files.workspace import DiskWorkspace
from aidgen.rules.loading import Named, load_rules

SCOUT = "CA HE CB / SC LS HY / EN EN EN"
WREN, LARK = "{name: Wren, species: human}", "{name: Lark, species: human}"
BOAT = "mass: 20, hull: 4, thrust: 2"
FAILING = {
    "delta-vector": {"defence-priced": ("warning", "defence: 9, thrust: 3")},
    "battlestations": {
        "required-module": ("error", "layout: CA HE CB / CB LS HY / EN EN EN"),
        "helm-facing": ("error", "layout: CA CB CB / SC HE HY / EN LS EN"),
        "engine-facing": ("error", "layout: CA HE CB / SC EN HY / EN LS EN"),
        "weapon-lane": ("error", "layout: LS HE CB / SC CA HY / EN EN EN"),
        "stabilizer-surrounded": ("error", "layout: HS HE CB / SC LS HY / EN EN EN"),
        "connected": ("error", "layout: CA HE . CB / SC LS HY . / EN EN EN ."),
        "hyperdrive-upgrade": ("warning", "layout: CA HE CB / SC LS HY+ / EN EN EN"),
        "stated-size": ("warning", f"size: 6, layout: {SCOUT}"),
        "crew-count": ("warning", f"crew: 1, characters: [{WREN}, {LARK}], layout: {SCOUT}"),
        "hit-points": ("error", f"characters: [{{name: Wren}}], layout: {SCOUT}"),
        "character-names": ("error", f"characters: [{WREN}, {WREN}], layout: {SCOUT}"),
        "life-support": ("warning", f"crew: 5, layout: {SCOUT}"),
    },
    "full-thrust": {
        "mass-range": ("error", "mass: 301, hull: 40"),
        "hull-strength": ("error", "mass: 21, hull: 2"),
        "overweight": ("error", f"{BOAT}, armour: 15"),
        "beam-arcs": ("warning", f"{BOAT}, weapons: beam 2 arcs 4"),
        "launcher-magazine": ("error", f"{BOAT}, weapons: salvo launcher"),
        "fighter-hangar": ("error", f"{BOAT}, systems: hangar, weapons: fighters x2"),
        "shared-hangar": ("error", "mass: 40, hull: 9, systems: 2 hangars, weapons: fighters hangar 1 x2"),
        "stated-points": ("warning", f"{BOAT}, points: 31"),
    },
}


@pytest.mark.parametrize(("game", "code"), [(game, code) for game in FAILING for code in FAILING[game]])
def test_a_ship_fails_just_this_check_and_may_waive_it(checked, codes, game, code):
    severity, stats = FAILING[game][code]
    assert codes(checked(game, f"name: A, {stats}")) == [f"{severity} {code}"]
    waived = checked(game, f"name: A, waive: [{code}], {stats}")
    assert not waived.problems
    assert code in waived.ships[0].scope["notices"][0]


# Full Thrust's are all in tests/games/test_full_thrust_design.py.
@pytest.mark.parametrize("game", sorted(set(builtin.games()) - {"full-thrust"}))
def test_every_check_has_a_ship_that_fails_it(game):
    assert set(load_rules(DiskWorkspace(), Named(game)).game.checks) == set(FAILING[game])


def test_allow_illegal_warns_and_marks_the_sheet(checked, codes):
    stats = FAILING["battlestations"]["connected"][1]
    result = checked("battlestations", f"name: A, {stats}", allow_illegal=True)
    assert codes(result) == ["warning connected"]
    assert result.ships[0].scope["notices"] == ("Illegal: its modules are in 2 separate groups (connected)",)


@pytest.mark.parametrize(
    ("key", "expected"), [("registry: Tentac", []), ("hull: auxiliary", ["warning helm-facing"])]
)
def test_some_ships_may_ignore_facing(checked, codes, key, expected):
    stats = FAILING["battlestations"]["helm-facing"][1]
    assert codes(checked("battlestations", f"name: A, {key}, {stats}")) == expected


def test_an_eliminated_module_is_a_gap_that_keeps_the_lanes_and_the_size(data):
    (ship,) = loading.load(data / "campaign.yaml").ships
    layout = ship.scope["layout"]
    assert [(part["type"], part["row"], part["column"]) for part in layout.lost] == [("cannon", 7, 5)]
    assert (7, 5) not in layout.cells
    assert (layout[0]["row"], layout[0]["column"]) == (5, 7)
    assert (ship.scope["modules"], ship.scope["size"]) == (11, 6)


def test_a_check_that_fails_only_through_a_loss_is_a_printed_warning(checked, codes):
    ship = f"name: A, layout: {SCOUT}, damage: {{layout: {{'6,7': eliminated}}}}"
    result = checked("battlestations", ship, variants=["expanded-damage"])
    assert codes(result) == ["warning required-module"]
    assert result.ships[0].scope["notices"] == ("Warning: it has no helm module, through damage",)


def test_a_loss_does_not_excuse_what_was_wrong_before_it(checked, codes):
    ship = "name: A, layout: CA HE CB / CB LS HY / EN EN EN, damage: {layout: {'6,7': eliminated}}"
    result = checked("battlestations", ship, variants=["expanded-damage"])
    assert codes(result) == ["warning required-module", "error required-module"]


def test_full_thrust_rounds_halves_up(data):
    carrier, trader = loading.load(data / "full-thrust.yaml").ships
    assert (carrier.scope["drive_mass"], carrier.scope["points"], carrier.scope["crew"]) == (11, 249, 4)
    assert (trader.scope["drive_mass"], trader.scope["points"], trader.scope["crew"]) == (2, 51, 1)
