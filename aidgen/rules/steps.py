"""One step on a track, in words."""

from typing import NamedTuple

from aidgen.rules.schema.damage import TrackSpec
from aidgen.rules.schema.tables import NEXT, PREVIOUS, REROLL


class Amount(NamedTuple):
    """A number of boxes that is not known until play, in words."""

    words: str
    is_a_name: bool = False  # It is one of the names that a table takes, such as "the damage".


def step_in_words(track: TrackSpec, step: int | Amount | str, where: str, level: str) -> str:
    """Such as "cross 2 boxes on Hull". `where` names the track, and `level` the level stepped to."""
    if isinstance(step, str):
        words = f"go to {level}"
    elif track.to and "verb" not in track.model_fields_set:
        words = _moved(step, track.unit if "unit" in track.model_fields_set else None)
    else:
        words = _crossed(track, step)
    return f"{words} on {where}" if words and where else words


def otherwise_in_words(way: str, row: str) -> str:
    """What an `otherwise` says to do. `row` is what to call the row, if it names one."""
    return {NEXT: "take the next", PREVIOUS: "take the one before", REROLL: "roll again"}.get(
        way, f"use the result for {row}"
    )


def _moved(step: int | Amount, unit: tuple[str, str] | None) -> str:
    if isinstance(step, Amount):
        return f"move {step.words} {unit[1]}" if unit and not step.is_a_name else f"move {step.words}"
    if not step:
        return ""
    distance = f"{abs(step)} {unit[abs(step) != 1]}" if unit else abs(step)
    return f"move {distance}" if step > 0 else f"move {distance} back"


def _crossed(track: TrackSpec, step: int | Amount) -> str:
    if isinstance(step, int):
        verb = track.verb if step > 0 else "clear"
        return f"{verb} {abs(step)} {track.unit[abs(step) != 1]}" if step else ""
    if step.is_a_name:
        return f"{track.verb} {step.words}"
    return f"{track.verb} {f'({step.words})' if ' ' in step.words else step.words} {track.unit[1]}"
