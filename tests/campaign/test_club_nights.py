"""What an organiser meets between games: new names, forgotten files, and ships that are not playing."""

import pytest

import aidgen
from aidgen.aids.portrait import portrait
from aidgen.campaign.next_game import next_game
from aidgen.fleet.picking import ship_in_play
from aidgen.fleet.ticks import damage_after_click
from aidgen.handout.after_action_entries import report_entries
from aidgen.paper.documents import job_for
from aidgen.print_options import PrintOptions
from aidgen.problems import InputError
from tests.campaign.playing import CREW, LEAGUE, Club, codes
from tests.fleet.ticking import RESOLUTE, boxes_on, damage_read, fleet_of, printed, ticked

CARRIER = {
    "name": "Ark",
    "mass": 60,
    "hull": 12,
    "thrust": 2,
    "systems": ["hangar"],
    "weapons": ["fighters"],
    "damage": {"weapons": {"1": "lost"}},
}


def pictures(club):
    evaluator = job_for(club.fleet, PrintOptions.of(None, {})).evaluator
    return {ship.tag: portrait(ship.scope, evaluator).shown for ship in club.fleet.roster}


def test_a_new_name_keeps_the_picture():
    club = Club(LEAGUE)
    before = pictures(club)
    club.next()
    club.edit("name: Tabard", "name: Prize 2")
    club.edit("name: Skua", "name: Great Skua")
    assert pictures(club) == before
    club.next()
    assert pictures(club) == before


def test_copies_keep_their_pictures_when_next_splits_them():
    club = Club(LEAGUE.replace("count: 3", "count: 3, damage: light"))
    before = pictures(club)
    club.next()
    club.next(refits="Skua 2")
    club.edit("name: Skua 2", "name: Prize")
    assert pictures(club) == before


def test_a_copy_that_is_taken_out_by_hand_keeps_its_picture():
    club = Club(LEAGUE)
    before = pictures(club)
    club.next()
    entry = club.text.splitlines()[-1]
    prize = entry.replace("Skua, tag: [R2, R3, R4], side: Reavers", "Skua 3, tag: R4, side: Reavers")
    rest = entry.replace(", R4", "").replace("count: 3", "count: 2")
    club.edit(entry, f"{rest}\n{prize.replace('count: 3, ', '')}")
    assert pictures(club) == before


def test_a_ship_that_is_laid_up_cannot_attack(write, run):
    with pytest.raises(InputError) as error:
        ship_in_play(Club(LEAGUE).fleet, "Grandam")
    assert codes(error) == ["not-active"]
    assert "not-active" in run("odds", write("fleet.yaml", LEAGUE), "--attacker", "Grandam").stderr


def test_the_summary_names_the_ships_of_a_forgotten_file():
    other = {"name": "Dart", "side": "League", "defence": 2, "thrust": 5}
    both = fleet_of(RESOLUTE, other)
    (note,) = next_game(both, pdfs={"one.pdf": printed(fleet_of(RESOLUTE))}).notes
    assert note.endswith(": L2 Dart.")
    assert next_game(both, pdfs={"both.pdf": printed(both)}).notes == []


def test_a_ticked_pdf_may_be_larger_than_a_fleet_file():
    fleet = fleet_of(RESOLUTE)
    pdf = ticked(printed(fleet), "Hull: light")
    end = pdf.rindex(b"startxref")
    fleet.rules.workspace.write("big.pdf", pdf[:end] + b" " * aidgen.limits.FILE_BYTES + b"\n" + pdf[end:])
    assert "Hull (light)" in aidgen.next_game(fleet, ticked="big.pdf", write=False).ships[0].lines[0]


@pytest.mark.parametrize(("cleared", "left"), [((6,), {"weapons": {"1": {"spent": 5}}}), (range(1, 7), {})])
def test_clearing_a_lost_groups_boxes_brings_it_back(cleared, left):
    fleet = fleet_of(CARRIER, game="full-thrust")
    pdf = ticked(printed(fleet), clear=[f"spent, box {number}" for number in cleared])
    assert damage_read(fleet, pdf) == {"Ark": left}


def test_clicking_a_lost_groups_last_box_brings_one_fighter_back():
    fleet = fleet_of(CARRIER, game="full-thrust")
    box = next(box for box in boxes_on(fleet) if box.label.endswith("spent, box 6"))
    assert damage_after_click(fleet.ships[0], box.address) == {"weapons": {"1": {"spent": 5}}}


def asked(fleet):
    state, damage = report_entries(fleet.ships[0], [])
    return {entry.key: entry for entry in (*state, *damage)}


def test_the_report_asks_only_for_what_outlasts_the_game():
    crew = asked(Club(CREW).fleet)
    assert list(crew) == ["status", "record", "requisitioned", "layout"]
    assert crew["layout"].note == "4 destroyed, 5 eliminated"
    assert list(asked(Club(CREW.replace("variants: [expanded-damage]\n", "")).fleet)) == ["status", "record"]
    weapons = asked(fleet_of(CARRIER, game="full-thrust"))["weapons"]
    assert not any("endurance" in blank.label for blank in weapons.blanks)


@pytest.mark.parametrize(
    ("step", "is_asked"), [("", False), (", boxes: 1", True), (", when: thrust > 1", True)]
)
def test_the_report_follows_a_house_rules_steps(step, is_asked):
    variant = f"variant: Yard\ngame: delta-vector\ncampaign:\n  yard: {{add: true, tracks: hull{step}}}"
    assert (
        "hull" in asked(fleet_of(RESOLUTE, files={"yard.yaml": variant}, variants=["yard.yaml"]))
    ) == is_asked
