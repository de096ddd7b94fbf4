"""Faults in how the rules fit together: what never happens, what never ends, and what is never printed."""

from collections.abc import Iterable, Iterator, Mapping

from aidgen.formulas.formula import Each, Formula
from aidgen.lint.tables_and_tracks import Finding, Workings, combined
from aidgen.problems import Problem, Severity
from aidgen.rules.references import KeyPath, entries, formulas
from aidgen.rules.rules import Rules
from aidgen.rules.schema.common import name_of
from aidgen.rules.schema.game import Game
from aidgen.rules.schema.tables import TableSpec
from aidgen.rules.schema.track_names import TrackName
from aidgen.rules.variant import MOVED


def endless_tables(rules: Rules) -> Iterator[Finding]:
    """A table may call itself, as a reroll does, so long as some result leads out."""
    tables = rules.game.tables
    ring = _endless_ring(tables)
    if ring:
        paths = [("tables", key, "rows", row, "roll") for key in ring for row in tables[key].rows]
        who = f"tables {' and '.join(ring)} call each other" if ring[1:] else f"table {ring[0]} calls itself"
        problem = Problem(
            rules.place(*paths[-1]), "loop", f"{who} for ever", "leave one row without a `roll`"
        )
        yield Finding(problem, (*paths, *_removals(rules, *(("tables", key) for key in ring))))


def _endless_ring(tables: Mapping[str, TableSpec]) -> list[str]:
    calls = {key: {row.roll for row in table.rows.values()} for key, table in tables.items()}
    while any(not called <= calls.keys() for called in calls.values()):
        calls = {key: called for key, called in calls.items() if called <= calls.keys()}
    return [key for key in calls if any(key in called for called in calls.values())]


def _removals(rules: Rules, *owners: KeyPath) -> list[KeyPath]:
    return [change.path for change in rules.changes if change.new is None and change.path[:2] in owners]


def unreached(rules: Rules, ships: Iterable[Workings]) -> Iterator[Finding]:
    """The levels and bands that come about for none of these ships."""
    _, present, met, mended = combined(ships)
    for path in sorted(present - met):
        if path[0] == "tables":
            yield _empty_band(rules, path)
        elif finding := _unreached_level(rules, path, path in mended):
            yield finding


def _empty_band(rules: Rules, path: KeyPath) -> Finding:
    message = f"no number picks {path[-1]} in {name_of(path[1], rules.game.tables[path[1]].name)}"
    hint = "the next band starts at the same number; move one, or remove this row with `null`"
    rows = list(rules.game.tables[path[1]].rows)
    starts = [(*path[:-1], row, key) for row in rows[rows.index(path[-1]) :] for key in ("from", "above")]
    return Finding(Problem(rules.place(*path), "unreachable-row", message, hint, "warning"), tuple(starts))


def _unreached_level(rules: Rules, path: KeyPath, by_repair: bool) -> Finding | None:
    _, key, _, level = path
    levels, place = rules.game.tracks[key].all_levels, rules.place(*path)
    message, order, boxes = f"nothing reaches level {level} of track {key}", list(levels), levels[level].boxes
    finals = [name for name in order[: order.index(level)] if levels[name].final and not levels[name].when]
    if finals:
        final = finals[0]
        hint = f"it comes after {final}, which is final; put it `before: {final}`"
        paths = ((*path, MOVED), (*path[:-1], final, "final"), (*path[:-1], final, MOVED), (*path, "final"))
        return Finding(Problem(place, "unreachable-level", message, hint), paths)
    if boxes and boxes.source == "0" and level != order[-1]:
        problem = Problem(place, "unreachable-level", message, "it has no boxes; remove it with `null`")
        return Finding(problem, ((*path, "boxes"),))
    return _stepped_over(rules, path, by_repair)


def _stepped_over(rules: Rules, path: KeyPath, by_repair: bool) -> Finding | None:
    """A track that the game's own tables never step is marked by hand, and a hand can stop anywhere."""
    _, key, _, level = path
    steps = _steps_on(rules.core.game if key in rules.core.game.tracks else rules.game, key)
    if not steps:
        return None
    severity: Severity = "error" if rules.variants and not by_repair else "warning"
    hint = "no table's `step` lands on it; change one, or remove the level with `null`"
    message = f"{'only a repair' if by_repair else 'nothing'} reaches level {level} of track {key}"
    problem = Problem(rules.place(*path), "unreachable-level", message, hint, severity)
    return Finding(problem, (*steps, *_steps_on(rules.game, key), path))


def _steps_on(game: Game, track: str) -> list[KeyPath]:
    return [
        ("tables", key, "rows", name, "step")
        for key, table in game.tables.items()
        for name, row in table.rows.items()
        if track in row.stepped
    ]


def unprinted_tracks(rules: Rules) -> Iterator[Finding]:
    """A warning for each track of levels that has no boxes on the sheet, or on a ship's own cards."""
    game = rules.game
    if game.sheet is None:
        return
    own_cards = {key: card for key, card in game.cards.items() if card.over == "ship"}
    printed = {*_tracks_in(game.sheet, game), *_tracks_in(own_cards, game)}
    for key, track in game.tracks.items():
        if track.all_levels and key not in printed:
            message = f"the sheet has no boxes for the {key} track"
            adds = "add: true, " if rules.variants else ""
            hint = f"add a block to the sheet: `{key}: {{{adds}type: track, track: {key}}}`"
            problem = Problem(rules.place("sheet"), "track-not-on-sheet", message, hint, "warning")
            yield Finding(problem, _why_unprinted(rules, key))


def _why_unprinted(rules: Rules, key: str) -> tuple[KeyPath, ...]:
    """The blocks that showed it under the core rules, or else the track and whatever changed on the sheet."""
    sheet = rules.core.game.sheet
    blocks = sheet.blocks if sheet else {}
    had = [("sheet", "blocks", name) for name in blocks if key in _tracks_in(blocks[name], rules.game)]
    altered = [change.path for change in rules.changes if change.path[0] == "sheet" and change.old]
    return tuple(had or [("tracks", key), *altered])


def _tracks_in(node: object, game: Game) -> Iterator[str]:
    yield from _tracks_looped(node, game)
    for key, value in entries(node):
        if key == "track" and isinstance(value, TrackName | tuple):
            yield from (name.track for name in ([value] if isinstance(value, TrackName) else value))
        elif key in ("boxes", "crossed") and isinstance(value, Formula):
            yield from _tracks_read(value, game)
        elif key == "grid" and isinstance(value, str):
            yield _track_of(game.stats.get(value))
        else:
            yield from _tracks_in(value, game)


def _tracks_looped(node: object, game: Game) -> Iterator[str]:
    """A table or tiles that run through tracks or their levels, and give each its boxes."""
    loops = [value for _, value in entries(node) if isinstance(value, Each)]
    if loops and any(path[-1] == "boxes" for path, _, _ in formulas(node)):
        for loop in loops:
            if any(name == "tracks" for name, *_ in loop.references):
                yield from _tracks_read(loop, game)


def _tracks_read(formula: Formula, game: Game) -> Iterator[str]:
    """Plain boxes that a track counts or crosses are that track's. A loop may be at any of them."""
    for name, *keys in formula.references:
        if name in ("damage", "tracks"):
            yield from _written_as(keys[0], game) if keys else game.tracks
        elif keys[-1:] == ["damage"]:
            yield from map(_track_of, game.stats.values())


def _track_of(stat: object) -> str:
    return getattr(stat, "track", None) or ""


def _written_as(key: str, game: Game) -> list[str]:
    """The track that a key names, which may be that of one repeat, such as `armour_head`."""
    repeated = [name for name, track in game.tracks.items() if track.each and key.startswith(f"{name}_")]
    return [key] if key in game.tracks else repeated
