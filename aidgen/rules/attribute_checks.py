"""Checking at load what follows the dot in `frames.light`, `now.hull` and `attacker.weapons`."""

from collections.abc import Iterator
from typing import Any

from aidgen.formulas.data import Data
from aidgen.problems import Place, Problem, unknown
from aidgen.rules.references import KeyPath
from aidgen.rules.schema.game import Game
from aidgen.rules.schema.questions import ATTACKER, TARGET
from aidgen.rules.visible_names import ship_names


def unknown_attribute(game: Game, reference: KeyPath, place: Place, in_question: bool) -> Iterator[Problem]:
    """A problem if the reference names something that cannot be there."""
    name, *attributes = reference
    if name in game.data:
        yield from _in_data(game.data[name], attributes, place)
    elif in_question and name in (ATTACKER, TARGET) and name not in ship_names(game):
        known = [*ship_names(game), "now", "modifiers"]
        if attributes[0] not in known:
            yield unknown(place, "unknown-name", "name", attributes[0], known)
        else:
            yield from _in_play(game, attributes, place)
    elif in_question:
        yield from _in_play(game, [name, *attributes], place)


def _in_data(value: Any, keys: list[str], place: Place) -> Iterator[Problem]:
    for key in keys:
        if not isinstance(value, Data):
            return
        if key not in (*value.entries, "key", "name"):
            yield unknown(place, "unknown-name", f"key in {value.key}:", key, value.entries)
            return
        value = value[key]


def _in_play(game: Game, reference: list[str], place: Place) -> Iterator[Problem]:
    name, key = (*reference, "")[:2]
    if not key or name in ship_names(game):
        return
    if name == "modifiers" and key not in game.modifiers:
        yield unknown(place, "unknown-name", "modifier", key, game.modifiers)
    repeats = tuple(f"{track}_" for track, spec in game.tracks.items() if spec.each)
    if name == "now" and key not in game.tracks and not key.startswith(repeats):
        yield unknown(place, "unknown-name", "track", key, game.tracks)
