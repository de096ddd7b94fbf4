"""Checking what a rule file names outright: its colours and icons against a theme, and its pictures."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from aidgen import markup
from aidgen.drawing.items import Undrawable
from aidgen.drawing.silhouettes.families import family_named
from aidgen.drawing.theme import Theme
from aidgen.files.pictures import read_picture
from aidgen.files.workspace import is_built_in
from aidgen.fleet.side_families import SideFamily
from aidgen.formulas.formula import Text
from aidgen.problems import InputError, Problem
from aidgen.rules.references import formulas, models
from aidgen.rules.rules import Rules
from aidgen.rules.schema.blocks import DiagramBlock, ImageBlock
from aidgen.rules.schema.pieces import TokenSpec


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


def picture_problems(rules: Rules) -> Iterator[Problem]:
    """The pictures that the user's own rule files name, and that are missing or cannot be read."""
    workspace = rules.workspace
    for _, model in models(rules.game):
        text = _picture_of(model)
        if text and text.source and not text.holes and not is_built_in(Path(text.place.file)):
            try:
                read_picture(workspace, workspace.locate(text.source.strip(), text.place), text.place)
            except InputError as error:
                yield from error.problems


def _picture_of(model: object) -> Text | None:
    if isinstance(model, ImageBlock):
        return model.file
    return model.picture if isinstance(model, DiagramBlock | TokenSpec) else None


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
