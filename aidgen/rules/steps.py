"""A table row's steps in words."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from aidgen.rules.schema.game import Game


class Amount(NamedTuple):
    """A number of boxes that depends on the ship, in words."""

    words: str


Step = int | Amount | str  # Boxes to cross, or the key of the level to go to.


def steps_in_words(
    game: Game, steps: Mapping[str, Step], name_tracks: bool, name: Callable[[str, str | None], str]
) -> str:
    """Such as "cross 2 boxes on Hull". `name` gives what a track, or one of its levels, is called."""
    told = []
    for key, step in steps.items():
        track = game.tracks[key]
        where = f" on {name(key, None)}" if name_tracks else ""
        if isinstance(step, str):
            told.append(f"go to {name(key, step)}{where}")
        elif isinstance(step, Amount):
            told.append(f"{track.verb} ({step.words}) {track.unit[1]}{where}")
        elif step:
            verb = track.verb if step > 0 else "clear"
            told.append(f"{verb} {abs(step)} {track.unit[abs(step) != 1]}{where}")
    return ", ".join(told)
