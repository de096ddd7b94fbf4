"""A part knows what its type is called, even when it has a name of its own."""

import pytest

import aidgen


def weapon(types, written, more=""):
    part = f"{{type: {written}, dice: 3, name: Bess}}"
    files = {
        "club.yaml": f"variant: Club\nparts: {{weapon: {{types: {types}{more}}}}}",
        "fleet.yaml": "game: delta-vector\nvariants: [club.yaml]\n"
        f"ships: [{{name: Kite, defence: 2, thrust: 3, weapons: [{part}]}}]",
    }
    (ship,) = aidgen.load("fleet.yaml", workspace=aidgen.MemoryWorkspace(files)).ships
    return ship.scope["weapons"][0]


@pytest.mark.parametrize(
    ("types", "written", "called"),
    [
        ("{beam: {icon: mine}}", "beam", "Beam"),
        ("{beam: {name: Laser}}", "beam", "Laser"),
        ("{plasma_lance: {add: true, icon: beam}}", "plasma_lance", "Plasma lance"),
        ("{lance: {add: true, name: 'Lance {{ dice }}'}}", "lance", "Lance"),
    ],
)
def test_a_named_part_knows_its_types_name(types, written, called):
    part = weapon(types, written)
    assert (part["name"], part["type_name"]) == ("Bess", called)


def test_a_games_own_word_of_that_name_wins():
    own = ", words: {type_name: {add: true, value: Spear}}"
    assert weapon("{beam: {name: Laser}}", "beam", own)["type_name"] == "Spear"
