"""Formulas, text with holes, and `each:` loops: parsed once, and run against any scope."""

import ast
import warnings
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any, Self

from aidgen import limits, markup
from aidgen.files.mismatch_words import Mismatch
from aidgen.files.scalars import Number
from aidgen.formulas.arithmetic import bounded, spend, too_costly
from aidgen.formulas.compiler import LoopTranslation, Reference, Translation
from aidgen.formulas.nulls import null_part
from aidgen.formulas.parsed_text import ParsedText
from aidgen.formulas.sentences import HOLE, Sentence, replaced, without_tags
from aidgen.formulas.values import FormulaError, Unknown, show, whole
from aidgen.problems import COMMAND_LINE, InputError, Place, Problem, quoted

Names = Mapping[str, Any]
_STEPS_A_TURN = 50
_GUARD_IT = "guard the case with `... if ... else ...` or `when:`"
_FAILURES = (
    FormulaError,
    ArithmeticError,
    AttributeError,
    LookupError,
    RecursionError,
    TypeError,
    ValueError,
)
_REASONS = {
    ZeroDivisionError: "it divides by zero",
    RecursionError: "it depends on itself",
    IndexError: "the list has no such item",
    TypeError: "it mixes kinds of value, or uses one that is not given",
    AttributeError: "a function was given the wrong kind of value",
}


class Written(ParsedText):
    """Something in a rule file that reads names. Loading tells it where it stands."""

    references: tuple[Reference, ...] = ()
    inner_attributes: frozenset[str] = frozenset()
    rolls_dice = False
    place: Place = COMMAND_LINE

    def __init__(self, source: str) -> None:
        self.source = source

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.source!r})"

    @classmethod
    def _validated(cls, value: Any) -> Self:
        if not isinstance(value, str):
            hint = "put it in quotes if it starts with [ or {"
            raise Mismatch(f"this must be text or a formula, not {quoted(value)}", hint, "wrong-type")
        return cls(markup.clean(value))

    def __call__(self, scope: Names) -> Any:
        """What it gives in this scope. Raises `InputError` at its own place if it cannot."""
        raise NotImplementedError

    @property
    def formulas(self) -> Sequence["Formula"]:
        """A text's holes, or a formula alone."""
        raise NotImplementedError

    def failure(self, error: Exception) -> InputError:
        """An error met while running it, as a problem at its own line."""
        if isinstance(error, FormulaError):
            code, hint, missing = error.code, error.hint, error.missing
            message, in_form = f"in {quoted(self.source)}: {error}", str(error)
        else:
            code, hint, missing = "formula-failed", _GUARD_IT, ""
            reason = _REASONS.get(type(error), str(error))
            message = f"{quoted(self.source)} failed: {reason}"
            in_form = f"this could not be worked out: {reason}"
        return InputError(Problem(self.place, code, message, hint, missing=missing, form_message=in_form))


@lru_cache(maxsize=4096)
def _translated(source: str, loop: bool) -> Translation:
    kind = LoopTranslation if loop else Translation
    if len(source) > limits.FORMULA_LENGTH:
        raise Mismatch(f"a formula may have at most {limits.FORMULA_LENGTH:,} characters", code="too-large")
    line = source.replace("\n", " ").replace("−", "-").strip()
    if loop:
        line = f"[0 for {line}]"
    try:
        with warnings.catch_warnings(action="ignore"):
            translation = kind(line, ast.parse(line, mode="eval").body)
        if translation.python.count("(") > limits.NESTING:
            _function(translation)  # Python bounds the nesting of brackets; meet that now, with a place.
    except (SyntaxError, RecursionError, MemoryError) as error:
        hint = "write `each: item in list`" if loop else "compare with ==; quote words as 'word'"
        raise Mismatch(f"{quoted(source)} is not a formula", hint, "bad-formula") from error
    return translation


@lru_cache(maxsize=4096)
def _function(translation: Translation) -> Callable[[Any], Any]:
    with warnings.catch_warnings(action="ignore"):
        return translation.function()


def _gives_null(part: str) -> FormulaError:
    hint = f"say what it is then, as in `({part} or 0)`, or guard the case with `if` or `when:`"
    return FormulaError(f"{part} is null here", hint)


class Formula(Written):
    """An expression that gives one value."""

    def __init__(self, source: str) -> None:
        super().__init__(source)
        self.translation = _translated(source, isinstance(self, Each))
        self.references = tuple(self.translation.references)
        self.inner_attributes = frozenset(self.translation.inner_attributes)
        self.rolls_dice = self.translation.rolls_dice

    @property
    def formulas(self) -> Sequence["Formula"]:
        """Just itself."""
        return (self,)

    @cached_property
    def run(self) -> Callable[[Any], Any]:
        """The compiled function, which raises Python's own errors."""
        return _function(self.translation)

    def __call__(self, scope: Names) -> Any:
        """Its value in this scope."""
        try:
            return self.run(scope)
        except _FAILURES as error:
            raise self.failure(self.explained(error, scope)) from error

    def explained(self, error: Exception, scope: Names) -> Exception:
        """The same error or, if some part of the formula gave `null`, one that names that part."""
        part = null_part(self.translation, scope) if isinstance(error, TypeError | AttributeError) else None
        return error if part is None else _gives_null(part)

    def count(self, scope: Names, what: str, most: int) -> int:
        """Its value as a count of `what`, from 0 to `most`."""
        try:
            return whole(self(scope) or 0, what, most)
        except FormulaError as error:
            raise self.failure(error) from error

    def charge(self, steps: int) -> None:
        """For the work that its result causes."""
        try:
            spend(steps)
        except FormulaError as error:
            raise self.failure(error) from error

    def number(self, scope: Names) -> Number:
        """Its value, which must be a number."""
        value = self(scope)
        if value is None:
            raise self.failure(_gives_null(self.source))
        if not hasattr(value, "denominator"):
            raise self.failure(FormulaError("this must give a number"))
        return value  # type: ignore[no-any-return]


class Each(Formula):
    """`weapon in weapons`, with any further `for` and `if` clauses. Gives each turn's variables."""

    def __init__(self, source: str) -> None:
        super().__init__(source)
        self.variables: tuple[str, ...] = getattr(self.translation, "variables", ())
        if not self.variables:
            raise Mismatch(f"{quoted(source)} is not a loop", "write `each: item in list`", "bad-formula")

    def __call__(self, scope: Names) -> list[dict[str, Any]]:
        """The loop's variables for each turn."""
        turns: list[dict[str, Any]] = super().__call__(scope)
        if len(turns) > limits.REPEATS:
            raise self.failure(too_costly(f"more than the limit of {limits.REPEATS:,} repeats"))
        self.charge(len(turns) * _STEPS_A_TURN)
        return turns


class Text(Written):
    """Wording with `{{ formula }}` holes, `**bold**`, `[[icon]]` and `{{ describes ... }}` tags."""

    def __init__(self, source: str) -> None:
        if len(source) > limits.TEXT_LENGTH:
            raise Mismatch(f"a text may have at most {limits.TEXT_LENGTH:,} characters", code="too-large")
        self.authored, self.sentences = without_tags(source)
        self.restated: dict[Sentence, str] = {}
        self._read(self.authored)

    def _read(self, source: str) -> None:
        pieces = HOLE.split(source)
        if any("{{" in piece for piece in pieces[::2]):
            raise Mismatch("a {{ is never closed", "close it with }}", "bad-formula")
        self.source = source
        self.literals = [markup.encode(piece) for piece in pieces[::2]]
        self.holes = [Formula(piece.strip()) for piece in pieces[1::2]]
        self.references = tuple(reference for hole in self.holes for reference in hole.references)
        self.inner_attributes = frozenset().union(*(hole.inner_attributes for hole in self.holes))
        self.rolls_dice = any(hole.rolls_dice for hole in self.holes)

    @property
    def formulas(self) -> Sequence[Formula]:
        """Its holes."""
        return self.holes

    def restate(self, wording: Mapping[Sentence, str]) -> None:
        """Puts other words in the place of sentences that a variant has made untrue. Only loading does."""
        self.restated |= wording
        self._read(replaced(self.authored, self.restated))

    def lines(self) -> list["Text"]:
        """Each line as a text of its own. A line break inside a hole ends no line."""
        flat = HOLE.sub(lambda hole: hole[0].replace("\n", " "), self.source)
        return [Text(line) for line in flat.split("\n")]

    def as_authored(self) -> "Text":
        """The text before any sentence was restated."""
        return Text(self.authored) if self.restated else self

    def __call__(self, scope: Names) -> str:
        """The wording with its holes filled."""
        text = self.literals[0]
        for index, hole in enumerate(self.holes, 1):
            try:
                text = bounded(text + show(hole.run(scope)) + self.literals[index])
            except Unknown:
                text += markup.WRITE_IN + self.literals[index]
            except _FAILURES as error:
                raise self.failure(hole.explained(error, scope)) from error
        return text.strip()
