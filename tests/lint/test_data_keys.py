"""Made-up ships take their figures from the data that is looked up by them."""

import pytest

import aidgen
from tests.odds.playing import files

GAME = """
    data: {frames: {25: {torso: 6}, 135: {torso: 11}}, makes: {acme: 1}, racks: {small: {44: 2}}}
    stats:
      tons: {type: number}
      make: {type: text, default: "'acme'"}
      guns: {type: list, of: gun}
    parts: {gun: {fields: {bore: {type: number}}, values: {shots: "racks.small[bore]"}}}
    tracks: {torso: {boxes: "BOXES + makes[make]"}}
    odds: {q: {type: levels, track: torso, attempt: {}}}
"""


def problems(boxes, file, tons=135):
    workspace = files(GAME.replace("BOXES", boxes), [f"{{name: A, tons: {tons}}}"])
    return aidgen.check(file, workspace=workspace).problems


@pytest.mark.parametrize(
    "boxes", ["frames[tons].torso", "look_up(frames, tons).torso", "frames[tons + 0].torso"]
)
@pytest.mark.parametrize("file", ["game.yaml", "fleet.yaml"])
def test_data_need_list_only_the_figures_of_real_ships(boxes, file):
    assert problems(boxes, file) == []


@pytest.mark.parametrize("boxes", ["frames[tons].torso", "look_up(frames, tons).torso"])
def test_a_real_ship_that_the_data_lacks_is_named(boxes):
    (problem,) = problems(boxes, "fleet.yaml", tons=20)
    assert (problem.ship, problem.code, problem.place.line) == ("A", "no-entry", 8)
    assert "frames has no entry for 20" in problem.message


def test_a_misspelt_key_past_the_look_up_is_found_with_no_fleet():
    (problem,) = problems("frames[tons].torsp", "game.yaml")
    assert (problem.place.line, problem.hint) == (8, "did you mean 'torso'?")
