"""Which tracks and tables can pass damage on to a track."""

from aidgen.rules.schema.damage import Calling
from aidgen.rules.schema.game import Game


def feeding(game: Game, track: str) -> tuple[list[str], set[str]]:
    """The tracks and tables whose results can reach this track, by overflow or by calling for rolls."""
    tracks, tables = {track}, set[str]()
    found = 0
    while found < len(tracks) + len(tables):
        found = len(tracks) + len(tables)
        tables |= _tables_into(game, tracks, tables)
        tracks |= _tracks_into(game, tracks, tables)
    return [key for key in game.tracks if key in tracks], tables


def steps_only_the_main_track(game: Game, table: str) -> bool:
    """Whether it steps one track, the first or a part's, and so does each table that nothing else calls."""
    called = _called_tables(game)
    tables = [spec for key, spec in game.tables.items() if key == table or key not in called]
    stepped = {name for spec in tables for row in spec.rows.values() for name in row.step}
    return len(stepped) <= 1 and all(_may_be_main(game, name.track) for name in stepped)


def _called_tables(game: Game) -> set[str | None]:
    levels = [level for track in game.tracks.values() for level in track.levels.values()]
    rows = [row for table in game.tables.values() for row in table.rows.values()]
    callers: list[Calling] = [*game.tracks.values(), *levels, *rows]
    return {caller.roll for caller in callers}


def _may_be_main(game: Game, track: str) -> bool:
    return track == next(iter(game.tracks)) or track in game.part_track_by_stat().values()


def _tables_into(game: Game, tracks: set[str], tables: set[str]) -> set[str]:
    rows = ((key, row) for key, table in game.tables.items() for row in table.rows.values())
    return {key for key, row in rows if row.roll in tables or not tracks.isdisjoint(row.stepped)}


def _tracks_into(game: Game, tracks: set[str], tables: set[str]) -> set[str]:
    return {
        key
        for key, spec in game.tracks.items()
        if (spec.overflow and spec.overflow.track in tracks)
        or any(each.roll in tables for each in (spec, *spec.levels.values()))
    }
