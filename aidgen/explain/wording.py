"""Texts as a player would read them, where there is no ship to work them out for."""

from collections.abc import Iterable

from aidgen import markup
from aidgen.formulas.formula import Names, Text
from aidgen.formulas.in_words import Vocabulary, in_words
from aidgen.formulas.values import show
from aidgen.problems import InputError


def text_in_words(text: Text, vocabulary: Vocabulary, scope: Names) -> str:
    """The text, with each hole filled if `scope` allows and otherwise put into words."""
    words = text.literals[0]
    for hole, literal in zip(text.holes, text.literals[1:], strict=True):
        try:
            words += show(hole(scope)) + literal
        except (InputError, TypeError):
            words += f"[{in_words(hole, vocabulary)}]{literal}"
    return markup.plain(words)


def joined(phrases: Iterable[str]) -> str:
    """Several phrases as one line."""
    kept = [phrase for phrase in phrases if phrase]
    return "; ".join([phrase.removesuffix(".") for phrase in kept[:-1]] + kept[-1:])
