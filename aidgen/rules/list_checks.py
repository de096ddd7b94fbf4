"""Checking what a game says of its cost, its budgets, its roster and the lists within its parts."""

from collections.abc import Collection, Iterator

from aidgen.files.located_data import Map, place_of
from aidgen.problems import Problem, unknown
from aidgen.rules.references import KeyPath
from aidgen.rules.schema.game import Game
from aidgen.rules.schema.ships import NumberStat


def list_problems(game: Game, data: Map, base: Map) -> Iterator[Problem]:
    """Each of those keys that names nothing. One whose entry a variant has removed simply lapses."""
    for path, name, what, known in _links(game):
        if name is not None and name not in known and not _was_removed(name, path, data, base):
            yield unknown(place_of(data, path), "unknown-name", what, name, known)


def _links(game: Game) -> Iterator[tuple[KeyPath, str | None, str, Collection[str]]]:
    numbers = [*(key for key, stat in game.stats.items() if isinstance(stat, NumberStat)), *game.values]
    yield ("cost",), game.cost, "number", numbers
    of_ships = [code for code, check in game.checks.items() if check.over == "ship"]
    for key, budget in game.budgets.items():
        yield ("budgets", key, "check"), budget.check, "check on a ship", of_ships
        yield ("budgets", key, "at"), budget.at, "stat", game.stats
    for key, column in game.roster.items():
        if column.value is None and column.total:
            yield ("roster", key), key, "number", numbers
        elif column.value is None:
            yield ("roster", key), key, "stat or value", [*game.stats, *game.values]


def _was_removed(name: str, path: KeyPath, data: Map, base: Map) -> bool:
    sections = ("checks",) if path[-1] == "check" and len(path) == 3 else ("stats", "values")
    had, has = (any(name in (rules.get(key) or ()) for key in sections) for rules in (base, data))
    return had and not has
