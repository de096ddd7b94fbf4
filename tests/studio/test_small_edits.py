import random

import pytest

import aidgen
from aidgen.files import builtin
from aidgen.studio.ships.sides import set_at
from aidgen.studio.visit import Visit
from tests.studio.driving import Asking
from tests.studio.fleets import PATROL

TYPED = ["", "1", "3", "7", "12", "40", "x"]


def account(fleet):
    """All that a whole check and a check of one ship must agree on."""
    ships = [
        (
            ship.name,
            ship.tag,
            ship.cost,
            ship.status,
            ship.scope["notices"],
            ship.scope["side_colour"],
        )
        for ship in fleet.roster
    ]
    return ships, sorted((str(each.path), each.code, each.message, each.severity) for each in fleet.problems)


@pytest.mark.parametrize("game", builtin.games())
def test_checking_one_ship_gives_what_checking_the_fleet_does(asking, folder, game):
    chance, page = random.Random(game), asking({})
    page.edit("start.games.open_example", game=game)
    opened = Visit(page.studio.session, page.view).opened
    if opened.rules.game.cost:
        page.edit("ships.sides.set_fleet_key", key="limit", value=str(opened.fleet.totals[0].cost))
    numbers = [key for key, stat in opened.checker.plain.items() if stat.type == "number"][:3]
    small = 0
    for _ in range(14):
        position = chance.choice(
            [at for at, entry in enumerate(opened.fleet.entries) if len(entry.tags) == 1]
        )
        page.go(ship=position, name=opened.fleet.entries[position].name)
        key, others = chance.choice([*numbers, "name"]), list(opened.fleet.entries)
        was = opened.fleet.entries[position].data.get(key) or ""
        for value in (chance.choice(TYPED), chance.choice([was, "9"])):
            page.edit("ships.fields.set_field", key=key, value=value)
            fresh = Asking(
                type(page.studio)(page.studio.session.folder, page.studio.session.launch), **page.view
            )
            assert account(opened.fleet) == account(Visit(fresh.studio.session, fresh.view).fleet)
            assert page.sheet == fresh.sheet
        small += opened.fleet.entries[position - 1] is others[position - 1]
    assert small >= 10
    assert account(opened.exact_fleet())[1] == sorted(
        (str(each.path), each.code, each.message, each.severity)
        for each in aidgen.check(folder / page.view["fleet"]).problems
    )


@pytest.mark.parametrize("ending", ["", "\n", "\n\n# The end.\n", "\nprint: {paper: a5}\n"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_an_edit_outside_the_ships_keeps_them_and_checks_none(asking, folder, ending, line_end):
    text = (PATROL.rstrip() + ending).replace("\n", line_end).encode()
    page = asking({"fleet.yaml": text})
    visit = Visit(page.studio.session, page.view)
    kite = visit.fleet.ships[0].data
    page.edit("ships.sides.set_fleet_key", key="title", value="Convoy")
    assert (folder / "fleet.yaml").read_bytes() == text.replace(b"Patrol", b"Convoy")
    assert visit.fleet.title == "Convoy" and visit.fleet.ships[0].data is kite

    set_at(visit, ("scenario", "players", "Nobody", "secret"), "None.")
    saved = visit.content(folder / "fleet.yaml")
    (folder / "fleet.yaml").write_bytes(saved)
    page.go()
    assert saved.startswith(text.replace(b"Patrol", b"Convoy").rstrip())
    assert account(visit.fleet) == account(visit.opened.exact_fleet()) and len(visit.fleet.problems) == 1
