import openpyxl
import pytest

from aidgen.api import loading
from aidgen.formulas.values import plain_data


@pytest.fixture
def checked(write):
    """Checks a fleet file of these ships, each given as the inside of a YAML map."""

    def check(game, *ships, top="", **options):
        lines = "".join(f"  - {{{ship}}}\n" for ship in ships)
        return loading.check(write("fleet.yaml", f"game: {game}\n{top}\nships:\n{lines}"), **options)

    return check


@pytest.fixture
def codes():
    return lambda result: [f"{problem.severity} {problem.code}" for problem in result.problems]


@pytest.fixture
def facts():
    """All that the paper can show of some ships."""

    def of(ship):
        own = {key: ship.scope[key] for key in ("ship_class", "notes", "damage", "notices", "side_colour")}
        lost = [getattr(value, "lost", ()) for value in ship.values.values()]
        return ship.name, ship.tag, ship.side, ship.player, plain_data(ship.values | own), lost

    return lambda result: [of(ship) for ship in result.ships]


@pytest.fixture
def workbook(tmp_path):
    """Saves an xlsx file with a sheet for each keyword. `edit` may change it first."""

    def save(edit=None, **sheets):
        scope = openpyxl.Workbook()
        scope.remove(scope.active)
        for name, rows in sheets.items():
            sheet = scope.create_sheet(name)
            for row in rows:
                sheet.append(row)
        if edit:
            edit(scope)
        scope.save(path := tmp_path / "fleet.xlsx")
        return path

    return save
