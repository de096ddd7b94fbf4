"""Ships that share a sheet, and blank sheets that assume defaults."""

from collections import Counter
from io import BytesIO

import pytest
from pypdf import PdfReader

import aidgen
from aidgen.aids.sheets import sheets
from aidgen.handout.seats import seats
from tests.fleet.ticking import fleet_of
from tests.pieces import job_of
from tests.reading_back import text_in

GULL = {"name": "Gull", "squadron": "Van", "defence": 2, "thrust": 5, "weapons": "missiles 2 ammo 3"}
BOATS = {
    "delta-vector": GULL,
    "full-thrust": {"name": "Gull", "squadron": "Van", "mass": 12, "hull": 3, "thrust": 6},
    "battlestations": {"name": "Gull", "squadron": "Van", "layout": "HE . / LS SC / HY . / EN ."},
}


def names(fleet, **options):
    return [piece.name for piece in sheets(job_of(fleet, **options))]


def text(fleet, **options):
    return text_in(aidgen.render(fleet, only="sheets", **options)["sheets.pdf"])


@pytest.mark.parametrize("game", BOATS)
@pytest.mark.parametrize("theme", ["default", "ink-saver"])
def test_two_small_ships_share_a_sheet_in_every_game(game, theme):
    (name,) = names(fleet_of(BOATS[game] | {"count": 2}, game=game), theme=theme)
    assert name.startswith("Van: ") and "Gull 1" in name and "Gull 2" in name


def test_what_is_common_prints_once_and_what_is_marked_for_each():
    alike = text(fleet_of(GULL | {"count": 3}))
    assert [alike.count(word) for word in ("DEFENCE", "Repair:", "Patched:")] == [1, 1, 1]
    assert [alike.count(word) for word in ("HULL", "Missiles")] == [3, 3]
    mixed = text(fleet_of(GULL, GULL | {"name": "Skua", "defence": 4, "squadron": "van"}))
    assert [mixed.count(word) for word in ("DEFENCE", "Patched:", "HULL")] == [2, 1, 2]


def test_each_ship_keeps_its_boxes_and_its_damage():
    def boxes(*ships):
        pdf = aidgen.render(fleet_of(*ships), only="sheets", fillable=True)["sheets.pdf"]
        return Counter(field["/V"] for field in PdfReader(BytesIO(pdf)).get_fields().values())

    ships = [GULL | {"damage": {"hull": 2}}, GULL]
    shared = boxes(*ships)
    assert shared == boxes(*(ship | {"squadron": None} for ship in ships))
    assert shared["/Yes"] == 2 and shared["/Off"] > 10


@pytest.mark.parametrize("options", [{}, {"theme": "large-print"}, {"paper": "a5"}, {"paper": "letter"}])
def test_a_long_squadron_runs_on_with_every_ship_once(options):
    made = names(fleet_of(GULL | {"count": 13}), **options)
    listed = [ship for name in dict.fromkeys(made) for ship in name.removeprefix("Van: ").split(", ")]
    assert len(made) > 1 and [ship.split()[-1] for ship in listed] == [str(n) for n in range(1, 14)]


def test_a_chosen_size_that_holds_one_ship_gives_each_its_usual_sheet():
    fleet = fleet_of(GULL | {"count": 2})
    assert names(fleet, sheet_size="quarter") == [f"{ship.tag} {ship.name}" for ship in fleet.ships]


def test_no_sheet_serves_two_seats():
    who = [("Red", "Ann"), ("Red", "Bob"), ("Blue", None), ("Green", None)]
    fleet = fleet_of(
        *(
            GULL | {"name": f"{side}{player}", "side": side, "player": player, "count": 2}
            for side, player in who
        )
    )
    assert names(fleet) == [name for seat in seats(fleet) for name in names(seat.fleet)]
    assert len(names(fleet)) == 4


def test_a_notice_stays_with_its_ship_and_other_formats_work():
    fleet = fleet_of(GULL, GULL | {"waive": "defence-priced"})
    assert text(fleet).count("May break") == 1
    assert text(fleet_of(GULL | {"waive": "defence-priced", "count": 2})).count("May break") == 1
    files = aidgen.render(fleet, only="sheets", format=["svg", "png"], backs="long-edge")
    assert sorted(files) == ["sheets-1.png", "sheets-1.svg"]


PLATES = """
name: T
stats: {rear: {type: number%s}}
values: {plates: rear + 1}
tracks: {stern: {each: "c in range(1, 3)", name: "{{ c }}", boxes: plates, figures: "p{{ box }}"}}
sheet: {blocks: {s: {type: track, track: stern}}}
"""


def test_a_blank_sheet_assumes_a_default_or_names_the_stat_that_it_needs():
    def blank(default):
        return text(
            fleet_of({"name": "A", "rear": 1}, game="g.yaml", files={"g.yaml": PLATES % default}), blank=1
        )

    assert (blank(", default: 4").count("p5"), blank(", default: 4").count("p6")) == (2, 0)
    with pytest.raises(aidgen.InputError) as error:
        blank("")
    assert "without a ship's rear" in str(error.value.problems[0])
