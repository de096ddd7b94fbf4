"""What each game's steps do to a ship."""

import pytest

import aidgen
from aidgen.explain.digest import digest
from aidgen.fleet.damage_state import ShipTallies
from tests.campaign.playing import CREW, LEAGUE, PATROL, Club, codes

CRUISER = "name: A, mass: 60, hull: 12, armour: 2, thrust: 2, weapons: [beam 2, beam 1]"
CARTS = """
name: Carts
stats:
  wheels: {type: list, of: wheel, track: wear}
  spares: {type: words}
parts: {wheel: {fields: {size: {type: number}}}}
tracks:
  body: {levels: {dented: {boxes: 3}, wrecked: {final: true}}}
  wear: {levels: {worn: {}, gone: {}}}
checks:
  rolling: {require: len(wheels) >= 3, message: it cannot roll}
  convoy: {over: fleet, require: len(ships) >= 2, message: a convoy needs two}
"""
SCRAP = "campaign: {scrap: {tracks: wear, levels: gone, becomes: removed, unless_in: spares}}"


def marks(ship):
    tallies = ShipTallies(ship.scope)
    return tallies.as_damage(tallies.state)


def modules(ship):
    return {(part["row"], part["column"]): part["type"] for part in ship.scope["layout"]}


def patrol(damage, more=""):
    return Club(PATROL[: PATROL.index("    damage:")] + f"    damage: {damage}\n    {more}\n")


def carts(steps, *ships):
    return Club(f"game: .\nships: [{', '.join(ships)}]", {"game.yaml": CARTS + steps})


def test_delta_vector_keeps_damage_and_loses_a_destroyed_ship():
    club = Club(LEAGUE.replace("hull: heavy", "hull: {worst: heavy, patched: true}"))
    before, result = marks(club["Bastion"]), club.next()
    assert marks(club["Bastion"]) == before and before["stores"] == {"Drones": {"spent": 2}}
    assert [ship.status for ship in club.fleet.roster[:4]] == ["active", "lost", "active", "laid-up"]
    assert [ship.fate for ship in result.ships[:3]] == ["damaged", "lost", "unchanged"]
    assert result.ships[0].lines[0].startswith("Still marked: Hull (heavy, patched); Mobility")
    assert club.next().ships[1].fate == "lost-earlier"


@pytest.mark.parametrize(("hull", "status"), [(11, "active"), (12, "lost")])
def test_full_thrust_keeps_damage_and_loses_a_ship_with_no_hull(hull, status):
    club = Club(f"game: full-thrust\nships: [{{{CRUISER}, damage: {{hull: {hull}, weapons: {{2: lost}}}}}}]")
    result = club.next()
    assert (club["A"].status, marks(club["A"])) == (status, {"hull": hull, "weapons": {"2": "lost"}})
    assert any("No ship is left" in note for note in result.notes) == (status == "lost")


def test_fighters_regain_their_endurance_and_not_their_losses():
    carrier = "name: A, mass: 60, hull: 12, systems: hangar, weapons: fighters"
    club = Club(
        f"game: full-thrust\nships: [{{{carrier}, damage: {{weapons: {{1: {{spent: 2, endurance: 3}}}}}}}}]"
    )
    club.next()
    assert marks(club["A"]) == {"weapons": {"1": {"spent": 2}}}


def test_a_mission_clears_hull_modules_power_and_speed():
    club = patrol("hull 30; helm 2; guns 1; shields 3; speed 4; ooc 1; 6,6 broken; 6,7 slagged; 6,8 breached")
    before = modules(club["Slow Otter"])
    assert club.next().ships[0].fate == "mended" and "damage:" not in club.text
    assert modules(club["Slow Otter"]) == before and club["Slow Otter"].scope["dry_dock"] == ()


def test_a_mission_clears_wounds_and_luck():
    club = Club(CREW)
    assert marks(club["Slow Otter"]).keys() == {"wounds", "luck"}
    club.next()
    assert marks(club["Slow Otter"]) == {} and club["Slow Otter"].players == ["Seat 1", "Seat 2"]


def test_a_ship_past_its_hull_track_is_lost():
    assert [patrol(f"hull {hull}").next().ships[0].fate for hull in (144, "lost")] == ["mended", "lost"]


def test_a_destroyed_module_works_again_and_is_in_dry_dock_for_one_mission():
    club = patrol("6,8 destroyed")
    club.next()
    ship = club["Slow Otter"]
    assert (marks(ship), ship.scope["dry_dock"]) == ({}, ("Missile bay at 6,8",))
    sheet = b"".join(aidgen.render(club.fleet, only="sheets", format="svg").values())
    assert b"Missile bay at 6,8" in sheet
    club.next()
    assert "dry_dock" not in club.text


@pytest.mark.parametrize("stated", ["", "size: 6", "hull_size: 6"])
def test_an_eliminated_module_leaves_and_the_ship_takes_the_size_that_it_fills(stated):
    club = patrol("7,5 eliminated", stated)
    before, result = modules(club["Slow Otter"]), club.next()
    ship = club["Slow Otter"]
    assert modules(ship) == before and (7, 5) not in before and not ship.scope["layout"].lost
    assert (ship.values["size"], ship.values["hull_size"]) == (5, 5) and not club.fleet.problems
    assert "      .   SC  TE  HY  .\n" in club.text and "Size is now 5, and was 6." in result.ships[0].lines
    assert result.not_requisitioned == result.offers.requisitions != []


@pytest.mark.parametrize(
    ("in_file", "asked"),
    [
        *(
            (f"requisitioned: {each}", ())
            for each in ('["7,5"]', "[7,5]", "7, 5", "CA", "[cannon at 7,5]", "all")
        ),
        *(("", each) for each in ("all", "S1", "slow otter:7,5", "S1:Cannon at 7,5")),
    ],
)
def test_a_requisitioned_module_is_replaced(in_file, asked):
    club = patrol("7,5 eliminated", in_file)
    assert not club.next(requisitions=asked).not_requisitioned
    ship = club["Slow Otter"]
    assert (modules(ship)[7, 5], ship.values["size"], marks(ship)) == ("cannon", 6, {})
    assert "requisitioned" not in club.text


def test_one_requisition_replaces_one_of_two_alike():
    club = patrol("7,5 eliminated; 6,6 eliminated", "requisitioned: cannon")
    assert len(club.next().not_requisitioned) == 1 and len(modules(club["Slow Otter"])) == 11


def test_a_requisition_of_what_was_not_lost_is_an_error():
    with pytest.raises(aidgen.InputError) as error:
        patrol("7,5 eliminated", "requisitioned: [helm]").next()
    (problem,) = error.value.problems
    assert (problem.place.line, problem.hint) == (13, "choose from Cannon at 7,5")


def test_only_checks_that_fail_through_the_loss_are_waived():
    club = Club(PATROL.replace("HY  .", "HY+ .").replace('"7,5"', '"7,6"'))
    club.next()
    assert club["Slow Otter"].data["waive"] == ["required-module", "connected"]
    assert [problem.code for problem in club.fleet.problems] == ["hyperdrive-upgrade"]


def test_a_refit_mends_everything_and_salvages_only_by_name():
    club = Club(LEAGUE)
    assert [offer.value for offer in club.next(refits="all").offers.refits] == ["W1", "W2"]
    assert (marks(club["Bastion"]), club["Needle"].status) == ({}, "lost")
    with pytest.raises(aidgen.InputError) as error:
        club.next(refits="Needle")
    assert codes(error) == ["lost-ship"]
    club = Club(LEAGUE)
    club.next(refits=["w2"])
    assert club["Needle"].counts and marks(club["Bastion"])
    club = Club(PATROL)
    club.next(refits="S1")
    assert len(modules(club["Slow Otter"])) == 12 and "dry_dock" not in club.text


def test_an_entrys_name_refits_all_its_copies():
    club = Club(LEAGUE.replace("count: 3", "count: 3, damage: light"))
    assert [ship.fate for ship in club.next(refits="skua").ships[-3:]] == ["refitted"] * 3
    assert "count: 3" in club.text and marks(club["Skua 3"]) == {}


def test_a_variant_changes_the_steps_and_is_shown_as_a_change():
    steps = "{rearm: {add: true, spent: true}, patch: {add: true, tracks: hull, when: defence > 5, boxes: 1}}"
    club = Club(LEAGUE, {"yard.yaml": f"variant: Yard\ncampaign: {steps}"}, variants="yard.yaml")
    told = digest(club.fleet.rules)
    assert [(each["subject"], each["kind"]) for each in told["changes"]] == [
        ("Between games: Rearm", "rule"),
        ("Between games: Patch", "rule"),
    ]
    assert [each["changed"] for each in told["rules"] if each["path"][0] == "campaign"] == [False, True, True]
    club.next()
    assert marks(club["Bastion"]) == {"hull": "light", "mobility": "slowed"}
    assert [variant.key for variant in club.fleet.rules.variants] == ["yard"]


def test_a_game_with_no_steps_keeps_damage_and_waives_what_a_lost_ship_breaks():
    club = carts("", "{name: A, wheels: 1 x3, damage: {body: 3}}", "{name: B, wheels: 1 x3, damage: wrecked}")
    club.next()
    assert (marks(club["A"]), club["B"].status, club["A"].data["waive"]) == ({"body": 3}, "lost", ["convoy"])


def test_a_part_leaves_a_list_and_the_others_keep_their_damage():
    damage = "{body: 1, wheels: {1: gone, 3: gone, 4: worn}}"
    club = carts(SCRAP, f"{{name: A, wheels: [5 x3, 9], damage: {damage}, count: 2}}")
    club.next(requisitions="S2:3")
    sizes = [[wheel["size"] for wheel in ship.scope["wheels"]] for ship in club.fleet.ships]
    assert sizes == [[5, 9], [5, 5, 9]]
    assert [marks(ship)["wheels"] for ship in club.fleet.ships] == [{"2": "worn"}, {"3": "worn"}]
    assert [ship.data.get("waive") for ship in club.fleet.ships] == [["rolling"], None]


@pytest.mark.parametrize(
    "step", ["levels: gome", "tracks: bodie", "noted_in: wheels", "becomes: removed, resets: x"]
)
def test_a_step_that_names_nothing_is_an_error(step):
    with pytest.raises(aidgen.InputError) as error:
        carts(f"campaign: {{odd: {{{step}}}}}", "{name: A, wheels: 1 x3, count: 2}")
    assert codes(error) == ["unknown-name"]


def test_a_variant_may_remove_what_a_built_in_step_names():
    variant = "variant: Mild\nbuilds_on: expanded-damage\ntracks: {module: {levels: {eliminated: null}}}"
    club = Club(PATROL.replace('"7,5": eliminated, ', ""), {"mild.yaml": variant}, variants="mild.yaml")
    club.next()
    assert club["Slow Otter"].scope["dry_dock"] == ("Missile bay at 6,8",)
