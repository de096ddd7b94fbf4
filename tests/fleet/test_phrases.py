import pytest

SHIP = "name: A, defence: 3, thrust: 4"


def fields(parts, *keys):
    return [tuple(part[key] for key in keys) for part in parts]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("beam 3, kinetic 1", [("Beam", 3, None), ("Kinetic", 1, None)]),
        ("Beams: 3.0; KINETIC-1,", [("Beam", 3, None), ("Kinetic", 1, None)]),
        ("missiles 3 ammo 4", [("Missiles", 3, 4)]),
        ("missiles (3 dice, 4 ammo)", [("Missiles", 3, 4)]),
        ("missiles ammo=4 dice=3", [("Missiles", 3, 4)]),
        ("2x beam 3", [("Beam", 3, None)] * 2),
        ("beam3 ×2", [("Beam", 3, None)] * 2),
        ('beam 3 "Lance, Mk 2 x2"', [("Lance, Mk 2 x2", 3, None)]),
        ("none", []),
    ],
)
def test_parts_in_words(checked, text, expected):
    result = checked("delta-vector", f"{SHIP}, weapons: '{text}'")
    assert fields(result.ships[0].scope["weapons"], "name", "dice", "ammo") == expected


@pytest.mark.parametrize(
    "text",
    ["beam 3 kinetic 1", "2 beam", "beam 3 4 5", "beam 3d6", "beam -1", "beam 2.5", "beam x3", "laser 3"],
)
def test_words_that_could_mean_something_else_are_refused(checked, text):
    result = checked("delta-vector", f"{SHIP}, weapons: {text}")
    assert not result.ok
    assert not result.ships


def test_parts_without_types_are_named_by_their_words(checked):
    text = """Drones 6, 2 Captain's gigs, Mk2 probes x3, "Type 9" 4"""
    (ship,) = checked("delta-vector", f"{SHIP}, stores: {text!r}".replace("\\'", "''")).ships
    expected = [("Drones", 6), ("Captain's gigs", 2), ("Mk2 probes", 3), ("Type 9", 4)]
    assert fields(ship.scope["stores"], "name", "count") == expected


@pytest.mark.parametrize(
    ("text", "covered"),
    [
        ("beam 3", (0,)),
        ("beam 2", (5, 0, 1)),
        ("class 3 beam 2 arcs from AP", (4, 5)),
        ("beam 3 arcs 3 A", (3, 4, 5)),
        ("[beam: 2]", (5, 0, 1)),
    ],
)
def test_choices_and_field_names_in_any_order(checked, text, covered):
    (ship,) = checked("full-thrust", f"name: A, mass: 30, hull: 9, weapons: {text}").ships
    assert fields(ship.scope["weapons"], "covered") == [(covered,)]


@pytest.mark.parametrize("text", ["pds 3", "3 pds", "point defence x3", "[{type: pds, count: 3}]"])
def test_a_number_counts_a_part_that_has_no_numbers(checked, text):
    (ship,) = checked("full-thrust", f"name: A, mass: 30, hull: 9, weapons: {text}").ships
    assert fields(ship.scope["weapons"], "type") == [("point_defence",)] * 3
