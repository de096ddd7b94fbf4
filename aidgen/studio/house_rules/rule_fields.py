"""One value of the rules as a control: what it holds, what it was, and what is wrong with it."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, Literal, NamedTuple

from aidgen.files.mismatch_words import Mismatch
from aidgen.files.scalars import number, switch
from aidgen.formulas.formula import Formula
from aidgen.formulas.sentences import HOLE, without_tags
from aidgen.rules.overlay import is_same
from aidgen.rules.references import KeyPath, overlap
from aidgen.studio.controls import Control, ControlKind, as_text
from aidgen.studio.house_rules.figures import (
    CLOSE,
    FIGURE,
    OPEN,
    Figures,
    described,
    formula_in_words,
    with_tags_of,
)
from aidgen.studio.house_rules.rulebook import Rulebook
from aidgen.studio.problem_words import ShownProblem
from aidgen.studio.rendering import calling
from aidgen.studio.visit import Visit

ValueKind = Literal["switch", "number", "word", "choice", "formula", "wording", "lines"]
_WORDINGS = ("wording", "lines")
_CONTROLS: dict[ValueKind, ControlKind] = {
    "switch": "switch",
    "number": "number",
    "choice": "choice",
    "lines": "lines",
}
_LONGEST_IN_A_LINE = 45
_LONGEST_QUOTED = 30


class RuleField(NamedTuple):
    """A value that a form offers."""

    path: KeyPath
    label: str
    kind: ValueKind
    optional: bool = True  # Emptying it takes the key out of the rules.
    placeholder: str = ""
    options: Mapping[str, str] = {}

    @property
    def id(self) -> str:
        """Its element's id."""
        return element_id(self.kind, self.path)


def element_id(kind: str, path: KeyPath) -> str:
    """An id that no other path has."""
    return "-".join([kind, *(re.sub(r"\W", lambda sign: f".{ord(sign[0]):x}.", key) for key in path)])


class _NamesGiven(dict[tuple[str, KeyPath], dict[str, str]]):
    """The figures that each field has shown, so that one which is cut out can be pasted back."""


class FieldText:
    """Turns one field's value into what is typed, and back."""

    def __init__(self, visit: Visit, book: Rulebook, path: KeyPath, kind: ValueKind) -> None:
        self.book, self.path, self.kind = book, path, kind
        given = visit.session.kept(_NamesGiven).setdefault((str(book.force.game), path), {})
        self.figures = Figures(book.rules, given)
        self.was, self.now = self.shown(book.was(path)), self.shown(self._printed())

    def _printed(self) -> Any:
        is_restated = self.path in self.book.restated and not self.book.is_written(self.path)
        return self.book.restated[self.path] if is_restated else self.book.value(self.path)

    def shown(self, value: Any) -> str:
        """A value of the file as the field shows it."""
        text = as_text(value)
        if self.kind == "formula":
            return self.figures.shown_formula(text)
        return self.figures.shown_wording(text) if self.kind in _WORDINGS else text

    def meant(self, typed: str) -> str:
        """What the file should hold for what was typed."""
        if typed.strip() == self.was and self.path not in self.book.restated:
            return str(self.book.was(self.path) or "")
        if self.kind == "formula":
            source = self.figures.formula(typed)
            is_as_it_was = self.shown(source).replace(" ", "") == self.was.replace(" ", "")
            return str(self.book.was(self.path) or "") if is_as_it_was else source
        if self.kind not in _WORDINGS:
            return typed.strip()
        own = self.book.value(self.path) if self.book.is_written(self.path) else ""
        return with_tags_of(str(own or ""), self.figures.wording(typed))


def control_for(visit: Visit, book: Rulebook, field: RuleField) -> Control:
    """The control, with the way back to the rules below if it differs from them."""
    text = FieldText(visit, book, field.path, field.kind)
    calls = calling("house_rules.edits.set_value", path=field.path, kind=field.kind, optional=field.optional)
    control = Control(field.id, field.label, _CONTROLS.get(field.kind, "text"), calls, text.now)
    control.placeholder, control.options = field.placeholder, field.options
    if field.kind == "switch":
        control.value = switch(text.now) is True
    elif field.kind == "formula" and len(text.was) > _LONGEST_IN_A_LINE:
        control.kind = "lines"
    elif field.kind == "choice" and text.now not in field.options:
        control.options = {**field.options, text.now: text.figures.shown_wording(text.now)}
    control.help, control.problems = _help(book, field, text.now), _doubts(book, field, text)
    if is_changed(book, field.path):
        control.reset = calling("house_rules.edits.reset", path=field.path, focus=field.id)
        control.reset_words = _way_back(book, field, text.was)
    return control


def is_changed(book: Rulebook, path: KeyPath) -> bool:
    """Whether the user has changed this value of an entry that was there before."""
    owner = path[:4] if path[2:3] in (("levels",), ("rows",), ("types",)) else path[:2]
    if book.was(owner) is None and path[0] != "labels":
        return False
    is_dropped = path[-1] == "brief" and not book.is_written(path)
    return not is_dropped and not is_same(book.was(path), book.value(path))


def _way_back(book: Rulebook, field: RuleField, was: str) -> str:
    if field.kind == "switch":
        was = "on" if switch(was) else "off"
    was = field.options.get(was, was) or field.placeholder or "none"
    source = book.source_of(field.path)
    return f"{source}: {was}. Put back" if len(was) <= _LONGEST_QUOTED else f"Put back as in {source}"


def _help(book: Rulebook, field: RuleField, shown: str) -> str:
    """The rules that some wording describes, or a formula in words if those say more than it does."""
    source = book.value(field.path)
    if field.kind in _WORDINGS:
        names = dict.fromkeys(name for _, name in described(book.rules, f"{book.was(field.path)}\n{source}"))
        return f"It describes: {'; '.join(names)}." if names else ""
    if field.kind != "formula" or not isinstance(source, str) or number(source) is not None:
        return ""
    words = formula_in_words(book.rules, source)
    return "" if words in ("", FIGURE.sub(r"\1", shown)) else f"That is: {words}"


def _doubts(book: Rulebook, field: RuleField, text: FieldText) -> list[ShownProblem]:
    """What can be told from the field alone, in plainer words than loading the rules would give."""
    if not is_changed(book, field.path) and book.was(field.path) is not None:
        return []
    if field.kind in _WORDINGS:
        return [*_figure_doubts(book, field.path, text), *_outdated_doubts(book, field.path)]
    if field.kind == "number" and number(text.now) is None and (text.now or not field.optional):
        return [ShownProblem(f"{field.label} must be a number.", "", "error")]
    if field.kind == "formula" and not _is_formula(book.value(field.path)):
        hint = "Give a number, or a sum such as 2 × a figure."
        return [ShownProblem(f"{field.label} cannot be worked out.", hint, "error")]
    return []


def _is_formula(source: object) -> bool:
    try:
        return source is None or bool(Formula(str(source)))
    except Mismatch:
        return False


def _figure_doubts(book: Rulebook, path: KeyPath, text: FieldText) -> Iterator[ShownProblem]:
    words = HOLE.sub("", without_tags(str(book.value(path) or ""))[0])
    lost = [name for name in FIGURE.findall(text.was) if name not in FIGURE.findall(text.now)]
    if OPEN in words or CLOSE in words:
        message = "A figure's name is not whole, so it prints as it is typed."
        yield ShownProblem(message, "Delete it, or add it again.", "warning")
    elif lost and text.now:
        hint = "A number that is typed in its place will not follow the rule."
        yield ShownProblem(f"This no longer shows {OPEN}{lost[0]}{CLOSE}.", hint, "warning")


def _outdated_doubts(book: Rulebook, path: KeyPath) -> Iterator[ShownProblem]:
    """A variant's own words never give way to its own change of the rule, so its author is told."""
    changed = [change.path for change in book.changes if change.in_play and change.path != path]
    for rule, name in described(book.rules, str(book.was(path))) if book.is_written(path) else ():
        if any(overlap(each, rule) for each in changed):
            yield ShownProblem(
                f"You have also changed: {name}.", "Check that your words are still true.", "warning"
            )
