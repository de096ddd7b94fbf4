"""Comparisons that can never hold, since the word is not one that the choice or the part's type can be."""

from collections.abc import Iterator
from dataclasses import replace

from aidgen.formulas.data import keys_within
from aidgen.formulas.formula import Written
from aidgen.lint.tables_and_tracks import Finding
from aidgen.problems import Problem, nearest, suggestion
from aidgen.rules.data_choices import choice_stats
from aidgen.rules.references import KeyPath, formulas, models
from aidgen.rules.rules import Rules
from aidgen.rules.schema.game import Game
from aidgen.rules.schema.ships import ChoiceStat, Stat


def impossible_words(rules: Rules) -> Iterator[Finding]:
    """A near miss is an error. Any other word is a warning, since a variant may yet add that choice."""
    known = _words_by_name(rules.game)
    for written, name, word in _comparisons(rules.game):
        if name in known and word not in known[name] and not _was(rules, name, word):
            problem = Problem(
                written.place, "unknown-choice", f"{name} is never {word!r}", suggestion(word, known[name])
            )
            yield Finding(problem if nearest(word, known[name]) else replace(problem, severity="warning"))


def _comparisons(game: Game) -> Iterator[tuple[Written, str, str]]:
    """Each name that may be a choice, with a word that it is compared with."""
    for path, written, variables in formulas(game):
        for formula in written.formulas:
            for name, is_attribute, word in formula.translation.compared:
                if is_attribute or _is_a_choice(game, name, path, variables):
                    yield written, name, word


def _was(rules: Rules, name: str, word: str) -> bool:
    """Whether it is a choice that a variant has removed."""
    return bool(rules.variants) and word in _words_by_name(rules.core.game).get(name, ())


def _is_a_choice(game: Game, name: str, path: KeyPath, variables: KeyPath) -> bool:
    """Whether a bare name stands for the choice here."""
    return name not in variables and path[0] != "imports" and (name in game.stats or path[0] == "parts")


def _words_by_name(game: Game) -> dict[str, list[str]]:
    """What each name may be, if it only ever stands for a choice or a part's type."""
    words = {"type": [key for catalogue in game.parts.values() for key in catalogue.types]}
    for path, stat in choice_stats(game):
        words.setdefault(path[-1], []).extend(stat.choices)
    others = _other_names(game)
    return {name: list(dict.fromkeys(each)) for name, each in words.items() if each and name not in others}


def _other_names(game: Game) -> set[str]:
    names = {"key", "name", "colour", "icon", "shape", "code", *keys_within(game.data.values())}
    for path, model in models(game):
        if isinstance(model, Stat) and not isinstance(model, ChoiceStat):
            names.add(path[-1])
        for key in ("values", "words", "settings", "takes", "steps"):
            held = getattr(model, key, None)
            names.update(held if isinstance(held, dict) else ())
    return names
