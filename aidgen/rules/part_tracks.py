"""A list's track that reads `part`. It is a repeated track, with one repeat for each part of the list."""

from aidgen.formulas.formula import Each
from aidgen.rules.references import formulas
from aidgen.rules.schema.damage import TrackSpec
from aidgen.rules.schema.game import Game

PART = "part"


def lists_with(game: Game, track: str) -> list[str]:
    """The lists whose parts the track may read as `part`. There are none if a grid has it too."""
    holders = [key for key, its_track in game.part_track_by_stat().items() if its_track == track]
    spec = game.tracks[track]
    sections = (game.options, game.data, game.stats, game.values, spec.values, spec.words)
    is_taken = any(PART in names for names in sections)
    return [] if is_taken or any(game.stats[key].type == "grid" for key in holders) else holders


def repeated_by_part(game: Game) -> dict[str, TrackSpec]:
    """The tracks that read `part`, each with the loop that this stands for."""
    found = {}
    for key, spec in game.tracks.items():
        lists = lists_with(game, key)
        for _, written, variables in formulas(spec) if lists else ():
            if PART not in variables and any(read[0] == PART for read in written.references):
                each = Each(f"{PART} in {' + '.join(lists)}")
                each.place = written.place
                found[key] = spec.model_copy(update={"each": each})
    return found
