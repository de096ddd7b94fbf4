"""Choices that come from a map of `data`."""

from collections.abc import Iterator

from aidgen.files.located_data import Map, place_of
from aidgen.formulas.data import Data
from aidgen.problems import Problem, unknown
from aidgen.rules.references import KeyPath, models
from aidgen.rules.schema.game import Game
from aidgen.rules.schema.ships import ChoiceStat, Option


def choice_stats(game: Game) -> Iterator[tuple[KeyPath, ChoiceStat]]:
    """Each stat and each part's field that is a choice."""
    for path, model in models({"stats": game.stats, "parts": game.parts}):
        if isinstance(model, ChoiceStat):
            yield path, model


def fill_choices(game: Game, data: Map) -> list[Problem]:
    """Gives each choice that has `from` the keys of that map. Returns what is wrong with any choice."""
    maps = [key for key, value in game.data.items() if isinstance(value, Data) and value.entries]
    found = []
    for path, stat in choice_stats(game):
        if stat.source in maps:
            found += _fill(stat, game.data[stat.source], path, data)
        elif stat.source:
            place = place_of(data, (*path, "from"))
            found.append(unknown(place, "unknown-name", "map of `data`", stat.source, maps))
            continue
        if stat.default is not None and stat.default not in stat.choices:
            place = place_of(data, (*path, "default"))
            found.append(unknown(place, "unknown-name", "choice", stat.default, stat.choices))
    return found


def _fill(stat: ChoiceStat, source: Data, path: KeyPath, data: Map) -> list[Problem]:
    written = dict(stat.choices)
    stat.choices.clear()
    stat.choices.update({key: written.get(key) or Option.model_construct() for key in source.entries})
    what = f"key in {source.key}:"
    return [
        unknown(place_of(data, (*path, "choices", key)), "unknown-name", what, key, source.entries)
        for key in written
        if key not in source.entries
    ]
