import pytest

import aidgen
from aidgen.files import builtin


@pytest.mark.parametrize("game", builtin.games())
def test_a_built_in_game_passes_every_check_on_made_up_ships(game):
    """Checking a fleet under core rules relies on this, and leaves those checks out."""
    assert aidgen.check(builtin.games()[game] / builtin.GAME_FILE).problems == []
