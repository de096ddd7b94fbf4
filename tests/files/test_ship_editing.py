"""A ship is edited as the rules see it, and its file stays as it was typed."""

import os
from random import Random

import pytest

import aidgen
from aidgen.files.editing import FileEditor
from aidgen.fleet.writers.editing import ShipEditor
from aidgen.problems import InputError

HEAD = """\
game: delta-vector
Classes:
  Picket: {defence: 2, Thrust: 5, armament: [Beam 3]}
SHIPS:
  - name: A
    class: picket
"""
THRUST = "game: full-thrust\nships:\n  - name: A\n    mass: 100\n    hull: 30\n    thrust: 4\n"


def loaded(content):
    return aidgen.load("f.yaml", workspace=aidgen.MemoryWorkspace({"f.yaml": content}), allow_illegal=True)


def editor_of(text, which=0):
    return ShipEditor(FileEditor(text, "f.yaml"), loaded(text).rules, which)


def beam(dice, **more):
    return {"type": "beam", "dice": dice, **more}


EXAMPLES = [
    ("", ("set", "THRUST", 3), "thrust: 3"),
    ("CQ Range: 2 # c", ("set", "cq_range", 3), "CQ Range: 3 # c"),
    ("Thrust: 1", ("remove", "thrust"), ""),
    ("", ("add_part", "weapons", beam(1)), "weapons: [Beam 3, beam 1]"),
    ("", ("remove_part", "weapons", 0), "weapons: []"),
    ("", ("add_part", "stores", {"name": "Mines", "count": 2}), "stores:\n      - {name: Mines, count: 2}"),
    (
        "Armament: BEAMS  3; kinetic (1)",
        ("change_part", "weapons", 1, {"dice": 2}),
        "Armament: BEAMS  3; kinetic (2)",
    ),
    (
        "weapons: BEAMS  3; kinetic 1",
        ("add_part", "weapons", beam(2), 1),
        "weapons: BEAMS  3; beam 2; kinetic 1",
    ),
    ("weapons: beam 3, Kinetic 1, beam 3", ("remove_part", "weapons", 2), "weapons: beam 3, Kinetic 1"),
    ("weapons: Beam 3, Kinetic 1", ("move_part", "weapons", 0, 1), "weapons: Kinetic 1, Beam 3"),
    ("weapons: [Beam 2 x2]", ("change_part", "weapons", 0, {"count": 3}), "weapons: [Beam 2 x3]"),
    ("weapons: [Beam 2 x2]", ("change_part", "weapons", 0, {"dice": 3, "count": None}), "weapons: [Beam 3]"),
    ("weapons: [Beam 2]", ("change_part", "weapons", 0, {"Ammo": 4}), "weapons: [Beam 2 ammo 4]"),
    ("weapons: Beam 2", ("change_part", "weapons", 0, {"name": "Old, Tom"}), 'weapons: Beam 2 "Old, Tom"'),
    ("weapons: [Beam: 2]", ("change_part", "weapons", 0, {"dice": 3}), "weapons: [Beam: 3]"),
    (
        "weapons: Beam 2, Beam 1",
        ("change_part", "weapons", 1, {"dice": "x"}),
        "weapons: [Beam 2, {type: beam, dice: x}]",
    ),
    (
        "weapons: [{Type: Beams, DICE: 2}]",
        ("change_part", "weapons", 0, {"dice": 3}),
        "weapons: [{Type: Beams, DICE: 3}]",
    ),
    (
        "weapons: |\n      Beam 2\n      Beam 1",
        ("add_part", "weapons", beam(3)),
        "weapons: |\n      Beam 2\n      Beam 1\n      beam 3",
    ),
]


@pytest.mark.parametrize(("before", "edit", "after"), EXAMPLES, ids=range(len(EXAMPLES)))
def test_only_the_words_that_must_change_do(before, edit, after):
    ship = editor_of(HEAD + (before and f"    {before}\n"))
    getattr(ship, edit[0])(*edit[1:])
    assert ship.file.content.decode() == HEAD + (after and f"    {after}\n")


def test_a_class_is_edited_by_its_name():
    picket = editor_of(HEAD, "PICKET")
    picket.set("thrust", 4)
    assert picket.file.content.decode() == HEAD.replace("Thrust: 5", "Thrust: 4")


def test_a_class_may_be_in_another_file():
    fleet = loaded(HEAD)
    ship = ShipEditor(
        FileEditor("ships: [{name: B, class: Picket}]", "g.yaml"), fleet.rules, 0, fleet.classes
    )
    ship.change_part("weapons", 0, {"dice": 1})
    assert ship.file.content == b"ships: [{name: B, class: Picket, weapons: [Beam 1]}]"


@pytest.mark.parametrize("damage", ["{weapons: {1: 1, 3: 0}}", "weapons 1 1; weapons 3 0"])
def test_damage_stays_on_the_part_that_has_it(damage):
    ship = editor_of(f"{THRUST}    weapons: beam 1 x2, beam 2\n    damage: {damage}\n")
    ship.move_part("weapons", 1, 0)
    assert ship.get("damage") == {"weapons": {"1": "0", "2": "1"}}
    ship.remove_part("weapons", 0)
    assert [part["damage"] for part in loaded(ship.file.content).ships[0].values["weapons"]] == [1, 0]
    ship.remove_part("weapons", 0)
    assert b"damage" not in ship.file.content


@pytest.mark.parametrize(
    "edit",
    [("set", "thrsut", 1), ("remove_part", "weapons", 1), ("add_part", "thrust", {}), ("set_damage", "x", 1)],
)
def test_an_edit_that_fails_leaves_no_copy_of_the_class_behind(edit):
    ship = editor_of(HEAD)
    with pytest.raises(InputError):
        getattr(ship, edit[0])(*edit[1:])
    assert ship.file.content.decode() == HEAD


def random_part(rng):
    more = {
        "ammo": str(rng.randint(1, 9)),
        "count": "2",
        "name": rng.choice(["Tom", "Mk 2, 'b'", '6" (x2)', "é"]),
    }
    part = {"type": rng.choice(["beam", "kinetic", "missiles"]), "dice": str(rng.randint(1, 4))}
    return part | {key: value for key, value in more.items() if rng.random() < 0.3}


@pytest.mark.parametrize("seed", range(int(os.environ.get("AIDGEN_EDITS", 12))))
def test_random_part_edits_give_the_ship_that_was_meant(seed):
    rng = Random(seed)
    lists = ["", "Beam 3, 2x kinetic (1); none", "[beam 3 x2, Kinetic: 1, {Type: beam, dice: 2}]"]
    lists += ['\n      - beam 1, missiles 2 dice 3 ammo "A, b" # c\n      - type: beam\n        dice: 1']
    written = rng.choice(lists)
    ship = editor_of(HEAD + (written and f"    Weapons: {written}\n"))
    parts = ship.parts("weapons")
    for _ in range(6):
        index, other, part = rng.randrange(len(parts) or 1), rng.randrange(len(parts) or 1), random_part(rng)
        action = rng.choice(["add", "change", "remove", "move"]) if parts else "add"
        if action == "add":
            index = rng.randint(0, len(parts))
            ship.add_part("weapons", part, index)
            parts.insert(index, part)
        elif action == "change":
            ship.change_part("weapons", index, part)
            parts[index] |= part
        elif action == "remove":
            ship.remove_part("weapons", index)
            del parts[index]
        else:
            ship.move_part("weapons", index, other)
            parts.insert(other, parts.pop(index))
        assert ship.parts("weapons") == parts
    assert ship.file.content.decode().startswith(HEAD)
    weapons = loaded(ship.file.content).ships[0].values["weapons"]
    meant = [(part["type"], int(part["dice"])) for part in parts for _ in range(int(part.get("count", 1)))]
    assert [(weapon["type"], weapon["dice"]) for weapon in weapons] == meant
