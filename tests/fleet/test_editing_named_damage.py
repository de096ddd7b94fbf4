"""Damage that names a part stays with that part when its list is edited."""

import pytest

from aidgen.files.editing import FileEditor
from aidgen.fleet.writers.editing import ShipEditor
from tests.fleet.ticking import RESOLUTE, fleet_of

FILE = b"""game: delta-vector
ships:
  - name: Resolute
    defence: 6
    thrust: 2
    stores: [{name: Fighters, count: 8}, {name: Mines, count: 2}]
    damage: {stores: {Fighters: {spent: 3}, 2: {spent: 1}}}
"""


@pytest.mark.parametrize(
    ("edit", "spent"),
    [
        (lambda ship: ship.move_part("stores", 0, 1), {"Fighters": "3", "1": "1"}),
        (lambda ship: ship.remove_part("stores", 0), {"1": "1"}),
        (lambda ship: ship.change_part("stores", 0, {"name": "Drones"}), {"Drones": "3", "2": "1"}),
        (lambda ship: ship.add_part("stores", {"name": "Fighters", "count": 4}, 0), {"2": "3", "3": "1"}),
    ],
    ids=["moved", "removed", "renamed", "given a namesake"],
)
def test_damage_follows_a_part_that_it_names(edit, spent):
    ship = ShipEditor(FileEditor(FILE, "fleet.yaml"), fleet_of(RESOLUTE).rules, 0)
    edit(ship)
    assert {name: state["spent"] for name, state in ship.get("damage")["stores"].items()} == spent
