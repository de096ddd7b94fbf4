"""Characters' cards and standees with long names, in large print and in line only."""

import pytest

from aidgen.aids.standees import standees
from tests.fleet.ticking import HERON, fleet_of
from tests.pieces import job_of, pieces_of, texts_in


def fronts(aid, name, **options):
    crew = [{"name": name, "species": "human", "profession": "pilot", "piloting": 4}]
    fleet = fleet_of(HERON | {"characters": crew}, game="battlestations", variants=["expanded-damage"])
    return [piece.front for piece in pieces_of(fleet, aid, **options) if name in piece.name]


@pytest.mark.parametrize("aid", ["cards", "tokens"])
@pytest.mark.parametrize(
    "lines", [["Wolfeschlegelsteinhausen"], ["Montgomery-", "Featherstonehaugh"]], ids=["word", "hyphen"]
)
def test_a_long_name_breaks_only_at_a_hyphen(aid, lines):
    (face,) = fronts(aid, "".join(lines))
    assert set(lines) <= set(texts_in(face)) or "".join(lines) in texts_in(face)


def test_a_short_names_standee_keeps_its_width():
    assert fronts("tokens", "Wren")[0].width == 18


def test_in_large_print_a_character_has_one_larger_card():
    (face,) = fronts("cards", "Wren", theme="large-print")
    assert face.width > 63.5


@pytest.mark.parametrize("options", [{"card_size": "poker"}, {"format": "tts"}, {"format": "shop"}])
def test_a_deck_of_one_size_keeps_it(options):
    assert {face.width for face in fronts("cards", "Wren", theme="large-print", **options)} == {63.5}


def test_a_ships_long_name_goes_under_its_tag():
    name = "Wolfeschlegelsteinhausen"
    fleet = fleet_of(HERON | {"name": name}, game="battlestations")
    job = job_of(fleet, theme="large-print")
    assert name in texts_in(next(standees(job)).front)
