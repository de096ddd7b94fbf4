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
