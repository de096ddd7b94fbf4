"""What a form is made of: a group of fields for each entry of the rules, and the fields that many share."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from aidgen.files.scalars import number
from aidgen.files.validation import is_model, shape_of
from aidgen.formulas.formula import Text
from aidgen.formulas.sentences import HOLE, without_tags
from aidgen.rules.references import KeyPath
from aidgen.rules.schema.common import name_of
from aidgen.studio.controls import Control
from aidgen.studio.house_rules.figures import Figures
from aidgen.studio.house_rules.rule_fields import RuleField, ValueKind, element_id
from aidgen.studio.house_rules.rulebook import Rulebook

# The keys whose texts are words for players. Others name a colour, an icon or a place.
_WORDING = {
    "name": "Name",
    "title": "Title",
    "kicker": "Small heading",
    "corner": "In the corner",
    "label": "Label",
    "heading": "Heading",
    "text": "Words",
    "note": "Note",
    "caption": "Caption",
    "foot": "At the foot",
    "message": "What is wrong",
    "hint": "How to mend it",
}
_LONG = ("text", "foot", "message", "hint")
_NAME = re.compile(r"[^\W\d]\w*")


@dataclass
class EntryForm:
    """One entry of the rules, or some loose values, as a group of fields."""

    path: KeyPath
    title: str
    fields: list[RuleField]
    gist: str = ""  # Enough to know it by while it is folded.
    folds: bool = False
    moves: bool = False
    removable: bool = False
    is_removed: bool = False
    extras: Sequence[tuple[str, Control]] = ()  # Each with the id of the field that it follows.

    @property
    def id(self) -> str:
        """Its element's id."""
        return element_id("entry", self.path)


def called(book: Rulebook, path: KeyPath) -> str:
    """An entry's name, which may be half typed or have figures in it."""
    given = book.value((*path, "name")) or (None if book.value(path) else book.was((*path, "name")))
    return Figures(book.rules).shown_wording(given) if isinstance(given, str) else name_of(path[-1])


def name_field(path: KeyPath, kind: ValueKind = "wording", label: str = "Name") -> RuleField:
    """What players call an entry."""
    return RuleField((*path, "name"), label, kind, placeholder=name_of(path[-1]))


def plain_kind(book: Rulebook, path: KeyPath) -> ValueKind:
    """The control for an option or a piece of data, by what it held first."""
    value = str(book.was(path) or book.value(path))
    if value.lower() in ("true", "false"):
        return "switch"
    return "word" if number(value) is None else "number"


def plain_fields(book: Rulebook, path: KeyPath, label: str = "") -> Iterator[RuleField]:
    """Each number, switch and word at or under a path of `options` or `data`."""
    value = book.value(path)
    if len(path) > 2 and path[-1] in ("icon", "colour", "at"):  # They say only how a thing is drawn.
        return
    if isinstance(value, dict | list):
        for at, key in enumerate(value, 1):
            step, name = (key, name_of(key)) if isinstance(value, dict) else (str(at - 1), f"No. {at}")
            yield from plain_fields(book, (*path, step), f"{label}: {name}" if label else name)
    elif value is not None:
        yield RuleField(path, label or book.rules.label(path[-1]), plain_kind(book, path), optional=False)


def own_values(book: Rulebook, path: KeyPath, defaults: KeyPath | None = None) -> Iterator[RuleField]:
    """An entry's own values and words. One that it leaves to its owner shows the owner's."""
    figures = Figures(book.rules)
    for section in ("values", "words"):
        usual = book.entries(*defaults, section) if defaults else {}
        for key in usual | (book.was((*path, section)) or {}) | book.entries(*path, section):
            at, label, default = (*path, section, key), book.rules.label(key), str(usual.get(key, ""))
            if section == "words":
                if _has_words(book.was(at) or book.value(at) or default):
                    yield RuleField(at, label, "wording", key in usual, figures.shown_wording(default))
            elif {default, str(book.was(at))} & {"true", "false"}:
                yield _yes_or_no(at, label, default)
            else:
                yield RuleField(at, label, "formula", key in usual, figures.shown_formula(default))


def _yes_or_no(path: KeyPath, label: str, default: str) -> RuleField:
    options = {"true": "Yes", "false": "No"}
    usual = {"": f"As usual ({options.get(default, 'it depends').lower()})"} if default else {}
    return RuleField(path, label, "choice", options=usual | options)


def _has_words(text: object) -> bool:
    return isinstance(text, str) and bool(re.search(r"[^\W\d]", HOLE.sub("", without_tags(text)[0])))


def wording_fields(book: Rulebook, path: KeyPath, shape: Any, within: str = "") -> Iterator[RuleField]:
    """Each text at any depth under a path that has words of its own, and is not all worked out."""
    for key, value in ((book.was(path) or {}) | book.entries(*path)).items():
        inner, at = shape_of(shape, key, value), (*path, key)
        if isinstance(value, dict) and book.entries(*at):
            name = within if is_model(shape) else f"{within}{name_of(key)}: "
            yield from wording_fields(book, at, inner, name)
        elif inner is Text and key in _WORDING and (_has_words(value) or book.is_written(at)):
            yield _wording_field(at, within)


def _wording_field(path: KeyPath, within: str) -> RuleField:
    label = f"{within}{_WORDING[path[-1]].lower()}" if within else _WORDING[path[-1]]
    return RuleField(path, label, "lines" if path[-1] in _LONG else "wording", optional=False)


def options_used(book: Rulebook, path: KeyPath) -> list[EntryForm]:
    """The options that an entry reads, which are the first things to change about it."""
    named = set(_NAME.findall(str(book.entries(*path))))
    used = [key for key in book.entries("options") if key in named]
    fields = [each for key in used for each in plain_fields(book, ("options", key))]
    return [EntryForm(("options",), "Options that it uses", fields)] if fields else []


def removed_entries(book: Rulebook, path: KeyPath) -> list[EntryForm]:
    """Those that the user has taken out, which can be put back."""
    lost = [(*path, key) for key in book.was(path) or () if key not in book.entries(*path)]
    return [EntryForm(each, called(book, each), [], is_removed=True) for each in lost]
