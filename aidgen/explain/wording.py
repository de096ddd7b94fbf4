"""Texts as a player would read them, where there is no ship to work them out for."""

from aidgen import markup
from aidgen.formulas.formula import Names, Text
from aidgen.formulas.in_words import in_words
from aidgen.formulas.values import show
from aidgen.problems import InputError
from aidgen.rules.rules import Rules


def text_in_words(text: Text, rules: Rules, scope: Names) -> str:
    """The text, with each hole filled if `scope` allows and otherwise put into words."""
    words = text.literals[0]
    for hole, literal in zip(text.holes, text.literals[1:], strict=True):
        try:
            words += show(hole(scope)) + literal
        except (InputError, TypeError):
            words += f"[{in_words(hole, rules)}]{literal}"
    return markup.plain(words)
