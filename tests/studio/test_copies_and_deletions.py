"""What goes with a copy, and what outlasts a deletion."""

import aidgen

HEAD = "game: delta-vector\n"


def test_a_deleted_class_leaves_its_notes_with_its_ships(asking, folder):
    classes = "classes:\n  Cutter: {defence: 2, thrust: 5, gm_notes: A spy}\n"
    ships = "ships:\n  - {name: Kite, class: Cutter}\n  - {name: Rook, class: Cutter, GM notes: Loyal}\n"
    page = asking({"fleet.yaml": HEAD + classes + ships})
    page.go(on="class", which="Cutter")
    page.edit("ships.classes.delete")
    assert [entry.gm_notes for entry in aidgen.load(folder / "fleet.yaml").entries] == ["A spy", "Loyal"]


def test_a_copied_side_seats_nobody_aboard_however_they_were_written(asking, folder):
    weapons = "[beam 3 (player Gunner), {type: kinetic, dice: 2, Player: Mate}]"
    ships = f"ships:\n  - {{name: Kite, side: League, defence: 2, thrust: 1, weapons: {weapons}}}\n"
    page = asking({"fleet.yaml": HEAD + ships})
    page.go(on="side", which="League")
    page.edit("ships.sides.copy")
    first, copy = aidgen.load(folder / "fleet.yaml").ships
    assert (first.aboard, copy.aboard) == (("Gunner", "Mate"), ())
    assert [(each["type"], each["dice"]) for each in copy.scope["weapons"]] == [("beam", 3), ("kinetic", 2)]
