"""Checking what a game says of its cost, its budgets, its roster, its blank sheet and its parts' fields."""

from collections.abc import Collection, Iterator
from graphlib import CycleError, TopologicalSorter

from aidgen.files.located_data import Map, place_of
from aidgen.problems import Problem, unknown
from aidgen.rules.references import KeyPath
from aidgen.rules.schema.game import Game
from aidgen.rules.schema.ships import GridStat, ListStat, NumberStat, PartField
from aidgen.rules.visible_names import SHIP_NAMES

DEEPEST_LISTS = 3  # Within one part.
_Link = tuple[KeyPath, str | None, str, Collection[str]]  # A key, the name it gives, its kind, those known.


def list_problems(game: Game, data: Map, base: Map) -> Iterator[Problem]:
    """Each of those keys that names nothing. One whose entry a variant has removed simply lapses."""
    for path, name, what, known in _links(game):
        if name is not None and name not in known and not _was_removed(name, path, data, base):
            yield unknown(place_of(data, path), "unknown-name", what, name, known)
    yield from _catalogue_loops(game, data)
    for path, needs in _misplaced(game, base):
        message = f"`{path[-1]}` has no effect here: it works only {needs}"
        yield Problem(place_of(data, path).at_key(), "idle-key", message, "remove it")


def _fields(game: Game) -> Iterator[tuple[KeyPath, PartField]]:
    for name, catalogue in game.parts.items():
        for key, field in catalogue.fields.items():
            yield ("parts", name, "fields", key), field
        for kind, part in catalogue.types.items():
            for key, field in part.fields.items():
                yield ("parts", name, "types", kind, "fields", key), field


def _catalogue_loops(game: Game, data: Map) -> Iterator[Problem]:
    """Parts may hold parts, but never in the end their own kind, and only so deep."""
    holds: dict[str, list[str]] = {}
    for path, field in _fields(game):
        if isinstance(field, ListStat):
            holds.setdefault(path[1], []).append(field.of)
            if field.of not in game.parts:
                yield unknown(
                    place_of(data, (*path, "of")), "unknown-name", "catalogue", field.of, game.parts
                )
    depths: dict[str, int] = {}
    try:
        for name in TopologicalSorter(holds).static_order():
            depths[name] = max((depths[inner] + 1 for inner in holds.get(name, ())), default=0)
    except CycleError as error:
        ring = error.args[1][::-1]
        message = f"these parts hold each other: {' > '.join(ring)}"
        yield Problem(
            place_of(data, ("parts", ring[0])), "loop", message, "give the inner list its own catalogue"
        )
    yield from _too_deep(depths, data)


def _too_deep(depths: dict[str, int], data: Map) -> Iterator[Problem]:
    for name, depth in depths.items():
        if depth == DEEPEST_LISTS + 1:
            message = f"lists lie within these parts past the limit of {DEEPEST_LISTS} deep"
            yield Problem(place_of(data, ("parts", name)), "too-deep", message, "use fewer levels")


def _misplaced(game: Game, base: Map) -> Iterator[tuple[KeyPath, str]]:
    """The keys that are for a part's field and stand on a ship's stat, or the other way round."""
    for key, stat in game.stats.items():
        for name in ("needs_name", "bare_on", "incidental", "mark"):
            if getattr(stat, name, None):
                yield ("stats", key, name), "on a part's field"
    on_grids = _on_grids(game, base)
    for path, field in _fields(game):
        if getattr(field, "track", None):
            yield (*path, "track"), "on a ship's own list; give these a track with `each`"
        if getattr(field, "mark", None) and path[1] not in on_grids:
            yield (*path, "mark"), "on the parts of a grid"


def _on_grids(game: Game, base: Map) -> set[str]:
    """The catalogues that a grid draws on, or did until a variant changed it."""
    before = [stat for stat in (base.get("stats") or {}).values() if stat and stat.get("type") == "grid"]
    return {stat.of for stat in game.stats.values() if isinstance(stat, GridStat)} | {
        stat["of"] for stat in before
    }


def _links(game: Game) -> Iterator[_Link]:
    numbers = [*(key for key, stat in game.stats.items() if isinstance(stat, NumberStat)), *game.values]
    yield ("cost",), game.cost, "number", numbers
    for key in game.sheet.blank if game.sheet else ():
        yield ("sheet", "blank", key), key, "stat or value", [*game.stats, *game.values, *SHIP_NAMES]
    yield from _budget_links(game)
    yield from _roster_links(game, numbers)


def _budget_links(game: Game) -> Iterator[_Link]:
    of_ships = [code for code, check in game.checks.items() if check.over == "ship"]
    for key, budget in game.budgets.items():
        yield ("budgets", key, "check"), budget.check, "check on a ship", of_ships
        yield ("budgets", key, "at"), budget.at, "stat", game.stats


def _roster_links(game: Game, numbers: list[str]) -> Iterator[_Link]:
    for key, column in game.roster.items():
        if column.value is None and column.total:
            yield ("roster", key), key, "number", numbers
        elif column.value is None:
            yield ("roster", key), key, "stat or value", [*game.stats, *game.values]


def _was_removed(name: str, path: KeyPath, data: Map, base: Map) -> bool:
    sections = ("checks",) if path[0] == "budgets" and path[-1] == "check" else ("stats", "values")
    had, has = (any(name in (rules.get(key) or ()) for key in sections) for rules in (base, data))
    return had and not has
