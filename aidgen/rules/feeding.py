"""Which tracks and tables can pass damage on to a track."""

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
