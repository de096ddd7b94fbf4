"""Checking the colours and icons that a rule file names outright against a theme."""

from collections.abc import Iterator

from aidgen import markup
from aidgen.drawing.items import Undrawable
from aidgen.drawing.theme import Theme
from aidgen.formulas.formula import Text
from aidgen.problems import Problem
from aidgen.rules.references import formulas
from aidgen.rules.rules import Rules


def missing_names(rules: Rules, theme: Theme) -> Iterator[Problem]:
    """Names that a formula makes are met only when a piece is drawn."""
    for path, text, _ in formulas(rules.game):
        if not isinstance(text, Text):
            continue
        own = path[-1] if text.source and not text.holes and path[-2] != "words" else ""
        inline = [name for literal in text.literals for name in markup.ICON.findall(literal)]
        try:
            if own == "colour":
                theme.colour(text.source)
            for name in [text.source] if own == "icon" else inline:
                theme.check_icon(name)
        except Undrawable as error:
            yield Problem(text.place, error.code, str(error), error.hint)
