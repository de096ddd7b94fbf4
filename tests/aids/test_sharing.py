"""A block is worked out once for all the ships that agree on it, and never shared by ships that do not."""

import pytest

import aidgen
from aidgen.aids.binding import Binder
from aidgen.aids.sheets import sheets
from aidgen.drawing.items import leaves
from aidgen.files import builtin
from aidgen.paper.documents import job_for
from aidgen.print_options import PrintOptions


def test_ships_share_the_blocks_that_they_agree_on(data):
    fleet = aidgen.load(data / "delta-vector.yaml")
    binder = Binder(
        fleet.rules.game.sheet.blocks, ("sheet", "blocks"), job_for(fleet, PrintOptions.of()).evaluator
    )
    resolute, harrier, twin = (binder.named("salvo", ship.scope)[0] for ship in fleet.ships[:3])
    assert harrier is twin and harrier is not resolute


@pytest.mark.parametrize("game", builtin.games())
def test_a_sheet_is_the_same_alone_as_in_its_fleet(game):
    fleet = aidgen.load(builtin.games()[game] / "example.yaml")

    def drawn(job, ship):
        return [(item, at[1:]) for piece in sheets(job, [ship]) for item, at in leaves(piece.front)]

    shared = job_for(fleet, PrintOptions.of())
    for ship in fleet.ships:
        assert drawn(shared, ship) == drawn(job_for(fleet, PrintOptions.of()), ship)
