"""Which damage tracks need boxes on a sheet, and which of them a block gives boxes to."""

from collections.abc import Iterator

from aidgen.formulas.formula import Each, Formula
from aidgen.rules.references import entries, formulas
from aidgen.rules.schema.game import Game
from aidgen.rules.schema.track_names import TrackName


def tracks_for_the_sheet(game: Game) -> list[str]:
    """The tracks of levels, less those that a ship's own cards have boxes for."""
    own_cards = {key: card for key, card in game.cards.items() if card.over == "ship"}
    on_cards = set(tracks_in(own_cards, game))
    return [key for key, track in game.tracks.items() if track.all_levels and key not in on_cards]


def tracks_in(node: object, game: Game) -> Iterator[str]:
    """The tracks to which a sheet, a card or one of their blocks gives boxes."""
    yield from _tracks_looped(node, game)
    for key, value in entries(node):
        if key == "track" and isinstance(value, TrackName | tuple):
            yield from (name.track for name in ([value] if isinstance(value, TrackName) else value))
        elif key in ("boxes", "crossed") and isinstance(value, Formula):
            yield from _tracks_read(value, game)
        elif key == "grid" and isinstance(value, str):
            yield game.part_track_by_stat().get(value, "")
        else:
            yield from tracks_in(value, game)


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
            yield from game.part_track_by_stat().values()


def _written_as(key: str, game: Game) -> list[str]:
    """The track that a key names, which may be that of one repeat, such as `armour_head`."""
    repeated = [name for name, track in game.tracks.items() if track.each and key.startswith(f"{name}_")]
    return [key] if key in game.tracks else repeated
