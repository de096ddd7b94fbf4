"""Ships that share a sheet, and blank sheets that assume defaults."""

import json
from io import BytesIO

import pytest
from pypdf import PdfReader
from pypdfium2 import PdfDocument

import aidgen
from aidgen.aids.sheets import sheets
from aidgen.handout.seats import seats
from aidgen.paper.documents import job_for
from aidgen.print_options import PrintOptions

GULL = {"name": "Gull", "squadron": "Van", "defence": 2, "thrust": 5, "weapons": "missiles 2 ammo 3"}
BOATS = {
    "delta-vector": GULL,
    "full-thrust": {"name": "Gull", "squadron": "Van", "mass": 12, "hull": 3, "thrust": 6},
    "battlestations": {"name": "Gull", "squadron": "Van", "layout": "HE . / LS SC / HY . / EN ."},
}


def load(*ships, game="delta-vector", **files):
    files["f.json"] = json.dumps({"game": game, "ships": ships})
    return aidgen.load("f.json", workspace=aidgen.MemoryWorkspace(files), allow_illegal=True)


def names(fleet, **options):
    return [piece.name for piece in sheets(job_for(fleet, PrintOptions.of(None, options)))]


def text(fleet, **options):
    pdf = PdfDocument(aidgen.render(fleet, only="sheets", **options)["sheets.pdf"])
    return " ".join(page.get_textpage().get_text_range() for page in pdf)


@pytest.mark.parametrize("game", BOATS)
@pytest.mark.parametrize("theme", ["default", "ink-saver"])
def test_two_small_ships_share_a_sheet_in_every_game(game, theme):
    (name,) = names(load(BOATS[game] | {"count": 2}, game=game), theme=theme)
    assert name.startswith("Van: ") and "Gull 1" in name and "Gull 2" in name


def test_what_is_common_prints_once_and_what_is_marked_for_each():
    alike = text(load(GULL | {"count": 3}))
    assert [alike.count(word) for word in ("DEFENCE", "Repair:", "Patched:", "HULL", "Missiles")] == [
        1,
        1,
        1,
        3,
        3,
    ]
    mixed = text(load(GULL, GULL | {"name": "Skua", "defence": 4, "squadron": "van"}))
    assert [mixed.count(word) for word in ("DEFENCE", "Patched:", "HULL")] == [2, 1, 2]


def test_each_ship_keeps_its_boxes_and_its_damage():
    def fields(*ships):
        pdf = aidgen.render(load(*ships), only="sheets", fillable=True)["sheets.pdf"]
        return len(PdfReader(BytesIO(pdf)).get_fields())

    ships = [GULL | {"damage": {"hull": 2}}, GULL]
    assert fields(*ships) == fields(*(ship | {"squadron": None} for ship in ships)) > 10


@pytest.mark.parametrize("options", [{}, {"theme": "large-print"}, {"paper": "a5"}, {"paper": "letter"}])
def test_a_long_squadron_runs_on_with_every_ship_once(options):
    made = names(load(GULL | {"count": 13}), **options)
    listed = [ship for name in dict.fromkeys(made) for ship in name.removeprefix("Van: ").split(", ")]
    assert len(made) > 1 and [ship.split()[-1] for ship in listed] == [str(n) for n in range(1, 14)]


def test_a_chosen_size_that_holds_one_ship_gives_each_its_usual_sheet():
    fleet = load(GULL | {"count": 2})
    assert names(fleet, sheet_size="quarter") == [f"{ship.tag} {ship.name}" for ship in fleet.ships]


def test_no_sheet_serves_two_seats():
    who = [("Red", "Ann"), ("Red", "Bob"), ("Blue", None), ("Green", None)]
    fleet = load(
        *(
            GULL | {"name": f"{side}{player}", "side": side, "player": player, "count": 2}
            for side, player in who
        )
    )
    assert names(fleet) == [name for seat in seats(fleet) for name in names(seat.fleet)]
    assert len(names(fleet)) == 4


def test_a_notice_stays_with_its_ship_and_other_formats_work():
    fleet = load(GULL, GULL | {"waive": "defence-priced"})
    assert text(fleet).count("May break") == 1
    assert text(load(GULL | {"waive": "defence-priced", "count": 2})).count("May break") == 1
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
        return text(load({"name": "A", "rear": 1}, game="g.yaml", **{"g.yaml": PLATES % default}), blank=1)

    assert (blank(", default: 4").count("p5"), blank(", default: 4").count("p6")) == (2, 0)
    with pytest.raises(aidgen.InputError) as error:
        blank("")
    assert "without a ship's rear" in str(error.value.problems[0])
