"""Checking the keys whose value names another entry, and that no entries lead round in a loop."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from graphlib import CycleError, TopologicalSorter
from typing import Any, NamedTuple

from aidgen import limits
from aidgen.files.located_data import Map, place_of
from aidgen.files.validation import Model
from aidgen.problems import Place, Problem, unknown
from aidgen.rules.references import KeyPath, models
from aidgen.rules.schema.blocks import BlockSpec
from aidgen.rules.schema.common import RefersTo
from aidgen.rules.schema.damage import Calling
from aidgen.rules.schema.game import Game
from aidgen.rules.schema.questions import Attempt, MeanQuestion
from aidgen.rules.schema.ships import GridStat, ListStat
from aidgen.rules.schema.tables import NEXT, PREVIOUS, REROLL
from aidgen.rules.visible_names import ship_names

_Entries = Sequence[tuple[KeyPath, Model]]


class _Link(NamedTuple):
    path: KeyPath
    name: str | None
    what: str
    known: Collection[str]


class _TableCall(NamedTuple):
    """A track, level, row or step that calls for a table."""

    path: KeyPath
    key: str  # The one that names the table.
    table: str
    given: Collection[str]  # The names in its `with`.
    takes: Collection[str]


def likeliest_place(data: Map, owner: KeyPath, paths: Sequence[KeyPath]) -> Place:
    """Of entries that clash, one that a variant wrote is likelier at fault than the game's own."""
    home = place_of(data, owner).file
    return max((place_of(data, path) for path in paths), key=lambda place: place.file != home)


def link_problems(game: Game, data: Map) -> list[Problem]:
    """Each key that names an entry which is not there, and each roll that lacks what its table takes."""
    entries = models(game)
    calls = list(_table_calls(game, entries))
    return [*_broken_links(game, entries, calls, data), *_missing_inputs(game, calls, data)]


def _broken_links(game: Game, entries: _Entries, calls: list[_TableCall], data: Map) -> Iterator[Problem]:
    for link in (
        *_stat_links(game),
        *_label_links(game),
        *_marked_links(game, entries),
        *_default_links(game),
        *_otherwise_links(game),
        *_input_links(calls),
        *_setting_links(game),
    ):
        if link.name is not None and link.name not in link.known:
            yield unknown(place_of(data, link.path), "unknown-name", link.what, link.name, link.known)
    for path, blocks in _pieces(game):
        holders = [key for key, block in blocks.items() if block.HOLDS_BLOCKS]
        for key, block in blocks.items():
            if block.parent not in (None, *holders):
                place = place_of(data, (*path, key, "in"))
                yield unknown(place, "unknown-name", "row, column or diagram", str(block.parent), holders)
        yield from _loop({key: [block.parent] for key, block in blocks.items()}, "blocks hold", path, data)


def _pieces(game: Game) -> Iterator[tuple[KeyPath, Mapping[str, BlockSpec]]]:
    for key, card in game.cards.items():
        yield ("cards", key, "blocks"), card.blocks
    for key, piece in (("sheet", game.sheet), ("strip", game.strip)):
        if piece:
            yield (key, "blocks"), piece.blocks


@cache
def _marked_keys(model: type[Model]) -> list[tuple[str, str]]:
    fields = model.model_fields.items()
    return [
        (key, mark.kind) for key, field in fields for mark in field.metadata if isinstance(mark, RefersTo)
    ]


def _entries_by_kind(game: Game) -> dict[str, Collection[str]]:
    return {
        "track": game.tracks,
        "table": game.tables,
        "table with a die": [key for key, table in game.tables.items() if table.die],
        "roll": game.rolls,
        "grid stat": [key for key, stat in game.stats.items() if isinstance(stat, GridStat)],
        "modifier": game.modifiers,
    }


def _marked_links(game: Game, entries: _Entries) -> Iterator[_Link]:
    """The keys that the schema marks with `RefersTo`."""
    known = _entries_by_kind(game)
    for path, model in entries:
        for key, kind in _marked_keys(type(model)):
            value = getattr(model, key)
            if value is None:
                continue
            if key == "roll" and isinstance(model, Attempt):
                value = model.roll_key
            for name in value if isinstance(value, dict | tuple) else [value]:
                yield _Link((*path, key, name), getattr(name, "track", name), kind, known[kind])


def _stat_links(game: Game) -> Iterator[_Link]:
    plain = [key for key, track in game.tracks.items() if track.all_levels and not (track.each or track.when)]
    for key, stat in game.stats.items():
        if isinstance(stat, ListStat | GridStat):
            yield _Link(("stats", key, "of"), stat.of, "catalogue", game.parts)
            yield _Link(
                ("stats", key, "track"), stat.track, "track of levels with no `each` or `when`", plain
            )
    for key, check in game.checks.items():
        yield _Link(("checks", key, "at"), check.at, "stat", game.stats)


def _setting_links(game: Game) -> Iterator[_Link]:
    for key, question in game.odds.items():
        for name in question.choices:
            yield _Link(("odds", key, "choices", name), name, "setting", question.settings)


def _otherwise_links(game: Game) -> Iterator[_Link]:
    for key, table in game.tables.items():
        ways = [NEXT, PREVIOUS, *([REROLL] if table.die else []), *table.rows]
        yield _Link(("tables", key, "otherwise"), table.otherwise, "row", ways)
        for name, row in table.rows.items():
            yield _Link(("tables", key, "rows", name, "otherwise"), row.otherwise, "row", ways)


def _table_calls(game: Game, entries: _Entries) -> Iterator[_TableCall]:
    for path, model in entries:
        if path[:1] in (("tracks",), ("tables",), ("odds",)) and isinstance(model, Attempt | Calling):
            key, table = ("table", model.table) if isinstance(model, Attempt) else ("roll", model.roll)
            if table in game.tables:
                yield _TableCall(path, key, table, model.inputs, game.tables[table].takes)


def _input_links(calls: list[_TableCall]) -> Iterator[_Link]:
    for call in calls:
        for name in call.given:
            yield _Link((*call.path, "with", name), name, "name that the table takes", call.takes)


def _missing_inputs(game: Game, calls: list[_TableCall], data: Map) -> Iterator[Problem]:
    """Each roll that does not bring all that its table takes. A row passes on what its own table took."""
    yield from _given_tables_that_take(game, data)
    for path, key, table, given, takes in calls:
        passed_on = game.tables[path[1]].takes if path[0] == "tables" else {}
        for name in takes:
            if name not in given and name not in passed_on:
                message = f"table {table} takes {name!r}, which is not given"
                hint = f"add `with: {{{name}: ...}}`"
                yield Problem(place_of(data, (*path, key)), "missing-key", message, hint)


def _given_tables_that_take(game: Game, data: Map) -> Iterator[Problem]:
    for key, question in game.odds.items():
        table = game.tables.get(question.given or "") if isinstance(question, MeanQuestion) else None
        if table and table.takes:
            message = f"this table takes {', '.join(table.takes)}, which `given` cannot bring"
            hint = "name a table that has no `takes`"
            yield Problem(place_of(data, ("odds", key, "given")), "missing-key", message, hint)


def _owners(game: Game) -> Iterator[tuple[KeyPath, Any]]:
    """The entries whose members may set `values` and `words`, each at the path of those members."""
    for section, members in (("tracks", "levels"), ("tables", "rows"), ("parts", "types")):
        for key, owner in getattr(game, section).items():
            yield (section, key, members), owner


def _label_links(game: Game) -> Iterator[_Link]:
    own = [name for _, owner in _owners(game) for name in (*owner.values, *owner.words)]
    known = [*ship_names(game), *game.fleet_values, *own]
    return (_Link(("labels", key), key, "name", known) for key in game.labels)


def _default_links(game: Game) -> Iterator[_Link]:
    """A level, row or type may set only those values and words that its owner has a default for."""
    for path, owner in _owners(game):
        for key, member in getattr(owner, path[-1]).items():
            for field, noun in (("values", "value"), ("words", "wording")):
                what = f"{noun} (declare its default in {path[1]}'s own `{field}`)"
                for name in getattr(member, field):
                    yield _Link((*path, key, field, name), name, what, getattr(owner, field))


def loops(game: Game, data: Map) -> Iterator[Problem]:
    """Values that depend on each other, and tracks that overflow into each other."""
    for section in ("values", "fleet_values"):
        reads = {key: [read[0] for read in each.references] for key, each in getattr(game, section).items()}
        yield from _loop(reads, "formulas depend on", (section,), data)
    for key, question in game.odds.items():
        reads = {name: [read[0] for read in each.references] for name, each in question.values.items()}
        yield from _loop(reads, "formulas depend on", ("odds", key, "values"), data)
    # Where an overflow names one repeat, only a ship can say which. Those are checked for each ship.
    overflows = {
        key: [track.overflow.track]
        for key, track in game.tracks.items()
        if track.overflow and not track.overflow.keys
    }
    yield from _loop(overflows, "tracks overflow into", ("tracks",), data)


def _loop(graph: Mapping[str, list[Any]], how: str, path: KeyPath, data: Map) -> Iterator[Problem]:
    depths: dict[Any, int] = {}
    try:
        for key in TopologicalSorter(graph).static_order():
            depths[key] = max((depths[other] + 1 for other in graph.get(key, ())), default=0)
            if depths[key] > limits.NESTING:
                message = f"these {how} each other past the limit of {limits.NESTING} deep"
                yield Problem(place_of(data, (*path, key)), "too-deep", message, "shorten the chain")
                return
    except CycleError as error:
        ring = error.args[1][::-1]
        place = likeliest_place(data, path, [(*path, key) for key in ring])
        yield Problem(place, "loop", f"these {how} each other: {' > '.join(ring)}", "break the loop")
