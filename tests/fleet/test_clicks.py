"""Marking a ship by clicking the boxes of its sheet."""

import json

import pytest

import aidgen
from aidgen.files.builtin import TEMPLATES
from aidgen.files.editing import FileEditor
from aidgen.fleet.ticks import damage_after_click
from aidgen.fleet.writers.editing import ShipEditor
from aidgen.problems import InputError
from aidgen.rules.box_address import BoxAddress, TallyKey
from tests.fleet.ticking import HERON, RESOLUTE, boxes_on, faces, fleet_of


def after_click(fleet, label):
    (box,) = (box for box in boxes_on(fleet) if box.label == label)
    return damage_after_click(fleet.ships[0], BoxAddress.parse(box.address.text))


@pytest.mark.parametrize(
    ("before", "label", "after"),
    [
        ({}, "Hull, box 5", {"hull": 5}),
        ({"hull": 5}, "Hull, box 5", {"hull": 4}),
        ({"hull": 5}, "Hull, box 2", {"hull": 2}),
        ({"hull": 1, "speed": 2}, "Hull, box 1", {"speed": 2}),
        ({"hull": {"boxes": [2, 5]}}, "Hull, box 2", {"hull": {"boxes": [5]}}),
        ({"speed": 2}, "Speed: 3", {"speed": 3}),
        ({"speed": 2}, "Speed: 2", {}),
        ({}, "Cannon at 7,5: slagged", {"layout": {"7,5": "slagged"}}),
        ("7,5 slagged", "Cannon at 7,5: slagged", {"layout": {"7,5": "broken"}}),
    ],
)
def test_a_click_marks_up_to_a_box_or_clears_the_last(before, label, after):
    assert after_click(fleet_of(HERON | {"damage": before}, game="battlestations"), label) == after


@pytest.mark.parametrize(
    ("before", "label", "after"),
    [
        ("heavy", "Hull: patched", {"hull": {"worst": "heavy", "patched": True}}),
        ("heavy patched", "Hull: patched", {"hull": "heavy"}),
        ("heavy patched", "Hull: crippled", {"hull": "crippled"}),
        ({}, "Hull: patched", {}),
        ({}, "Missiles (2 of 2), spent, box 3", {"weapons": {"2": {"spent": 3}}}),
    ],
)
def test_clicks_on_circles_and_ammunition(before, label, after):
    assert after_click(fleet_of(RESOLUTE | {"damage": before}), label) == after


def test_named_slots_are_marked_one_by_one():
    folder = TEMPLATES / "example-games" / "cruisers"
    files = {file.name: file.read_bytes() for file in folder.iterdir() if file.name != "fleet.yaml"}
    fleet = fleet_of({"name": "Star"}, game=".", files=files)
    assert after_click(fleet, "Stern, box 2 (Reactor)") == {"compartment": {"stern": {"boxes": [2]}}}


def test_a_click_on_a_gap_brings_its_part_back():
    fleet = fleet_of(
        HERON | {"damage": "7,5 eliminated"}, game="battlestations", variants=["expanded-damage"]
    )
    assert after_click(fleet, "Cannon at 7,5: eliminated") == {"layout": {"7,5": "destroyed"}}


def test_boxes_are_listed_with_their_places_and_marks():
    fleet = fleet_of(RESOLUTE | {"damage": "heavy"})
    (face,), boxes = faces(fleet), boxes_on(fleet)
    assert [box.label for box in boxes if box.marked] == ["Hull: light", "Hull: heavy"]
    assert len({box.bounds for box in boxes}) == len({box.label for box in boxes}) == 4 + 2 + 2 + 3 + 16
    for left, top, right, bottom in (box.bounds for box in boxes):
        assert 0 < left < right - 3 < face.width and 0 < top < bottom - 3 < face.height


def test_the_editor_writes_a_click_on_a_grid():
    text = (
        f"game: battlestations\nships:\n  - name: Heron  # Ours.\n    layout: {json.dumps(HERON['layout'])}\n"
    )
    fleet, file = fleet_of(HERON, game="battlestations"), FileEditor(text.encode(), "fleet.yaml")
    ShipEditor(file, fleet.rules, 0).replace_damage(after_click(fleet, "Cannon at 7,5: broken"))
    edited = aidgen.load(
        "f.yaml", workspace=aidgen.MemoryWorkspace({"f.yaml": file.content}), allow_illegal=True
    )
    assert [box.label for box in boxes_on(edited) if box.marked] == ["Cannon at 7,5: broken"]
    assert file.content.decode().startswith(text)


def test_a_click_on_a_box_that_has_gone_is_refused():
    with pytest.raises(InputError, match="Resolute has no such box"):
        damage_after_click(fleet_of(RESOLUTE).ships[0], BoxAddress("L1", TallyKey("hull"), 9))
