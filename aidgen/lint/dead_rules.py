"""Faults in how the rules fit together: what never happens, what never ends, and what is never printed."""

from collections.abc import Iterable, Iterator, Mapping

from aidgen.lint.printed_tracks import tracks_for_the_sheet, tracks_in
from aidgen.lint.tables_and_tracks import Finding, Workings, combined
from aidgen.problems import Problem, Severity
from aidgen.rules.references import KeyPath
from aidgen.rules.rules import Rules
from aidgen.rules.schema.common import name_of
from aidgen.rules.schema.game import Game
from aidgen.rules.schema.tables import TableSpec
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
    why = "the next band starts at the same number"
    hint = f"{why}; move one, or remove this row with `null`"
    rows = list(rules.game.tables[path[1]].rows)
    starts = [(*path[:-1], row, key) for row in rows[rows.index(path[-1]) :] for key in ("from", "above")]
    problem = Problem(rules.place(*path), "unreachable-row", message, hint, "warning", form_hint=why)
    return Finding(problem, tuple(starts))


def _unreached_level(rules: Rules, path: KeyPath, by_repair: bool) -> Finding | None:
    _, key, _, level = path
    levels, place = rules.game.tracks[key].all_levels, rules.place(*path)
    message, order, boxes = f"nothing reaches level {level} of track {key}", list(levels), levels[level].boxes
    finals = [name for name in order[: order.index(level)] if levels[name].final and not levels[name].when]
    if finals:
        final = finals[0]
        why = f"it comes after {final}, which is final"
        hint = f"{why}; put it `before: {final}`"
        paths = ((*path, MOVED), (*path[:-1], final, "final"), (*path[:-1], final, MOVED), (*path, "final"))
        return Finding(Problem(place, "unreachable-level", message, hint, form_hint=why), paths)
    if boxes and boxes.source == "0" and level != order[-1]:
        why = "it has no boxes"
        problem = Problem(place, "unreachable-level", message, f"{why}; remove it with `null`", form_hint=why)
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
    """A warning for each damage track that has boxes neither on the sheet nor on a ship's own cards."""
    game = rules.game
    if game.sheet is None:
        return
    printed = set(tracks_in(game.sheet, game))
    for key in tracks_for_the_sheet(game):
        if key not in printed:
            message = f"the sheet has no boxes for the {key} track"
            adds = "add: true, " if rules.variants else ""
            hint = f"add a block to the sheet: `{key}: {{{adds}type: track, track: {key}}}`"
            problem = Problem(rules.place("sheet"), "track-not-on-sheet", message, hint, "warning")
            yield Finding(problem, _why_unprinted(rules, key))


def _why_unprinted(rules: Rules, key: str) -> tuple[KeyPath, ...]:
    """The blocks that showed it under the core rules, or else the track and whatever changed on the sheet."""
    sheet = rules.core.game.sheet
    blocks = sheet.blocks if sheet else {}
    had = [("sheet", "blocks", name) for name in blocks if key in tracks_in(blocks[name], rules.game)]
    altered = [change.path for change in rules.changes if change.path[0] == "sheet" and change.old]
    return tuple(had or [("tracks", key), *altered])
