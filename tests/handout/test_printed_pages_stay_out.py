"""What aidgen printed for everyone cannot come into one seat's pack, wherever a later run has moved it."""

from pathlib import Path

import pytest

FLEET = """\
game: delta-vector
ships:
  - {name: A, side: Red, player: Seat 1, defence: 4, thrust: 3}
  - {name: B, side: Blue, player: Seat 2, defence: 2, thrust: 3}
"""


@pytest.mark.parametrize("page", ["old/cards-1.svg", "old/outdated/reprint/sheets-1.svg"])
def test_a_swapped_template_cannot_include_a_printed_page(write, run, page):
    fleet = write("fleet.yaml", FLEET)
    run("build", fleet, "--ship", "B", "--only", "sheets", "--format", "svg", "-o", "old")
    write("fleet.yaml", FLEET.replace("defence: 2", "defence: 3") + "print: {template: swapped.j2}")
    run("build", fleet, "--only", "cards", "--format", "svg", "-o", "old")
    assert Path(page).is_file()
    write("swapped.j2", f"{{{{ ship.name }}}}{{% include '{page}' %}}")
    assert "is a page that aidgen printed" in run("handout", fleet).stderr
