"""Checking the colours and icons that a rule file names outright against a theme."""

from collections.abc import Iterable, Iterator

from aidgen import markup
from aidgen.drawing.items import Undrawable
from aidgen.drawing.silhouettes.families import family_named
from aidgen.drawing.theme import Theme
from aidgen.fleet.side_families import SideFamily
from aidgen.formulas.formula import Text
from aidgen.problems import Problem
from aidgen.rules.references import formulas
from aidgen.rules.rules import Rules


def missing_names(rules: Rules, theme: Theme) -> Iterator[Problem]:
    """Names that a formula makes are met only when a piece is drawn."""
    for path, text, _ in formulas(rules.game):
        if not isinstance(text, Text):
            continue
        key = path[-1] if text.source and not text.holes and path[-2] != "words" else ""
        try:
            _check(text, key, theme)
        except Undrawable as error:
            yield Problem(text.place, error.code, str(error), error.hint)


def missing_families(named: Iterable[SideFamily], theme: Theme) -> Iterator[Problem]:
    """The families of pictures that a fleet's sides name, and the theme lacks."""
    for family in named:
        try:
            family_named(family.name, theme.spec.families)
        except Undrawable as error:
            yield Problem(family.place, error.code, str(error), error.hint)


def _check(text: Text, key: object, theme: Theme) -> None:
    """Under the key `colour` or `icon` the whole text is a name. Any other text may hold icons."""
    if key == "colour":
        theme.colour(text.source)
    if key == "icon":
        theme.check_icon(text.source)
        return
    for literal in text.literals:
        for name in markup.ICON.findall(literal):
            theme.check_icon(name)
