"""A problem is a value with a place, a message and a hint. Only the CLI prints one."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol

Severity = Literal["error", "warning"]
DataPath = tuple[str | int, ...]
"""The keys and list positions that lead to a value in its file, such as `("ships", 0, "crew")`."""

_ABOUT_THE_KEY = frozenset({"unknown-key", "repeated-key", "already-there"})


class TextSpan(NamedTuple):
    """A stretch of a file. Lines and columns count characters from 1, and the end is just past the last."""

    line: int
    column: int
    end_line: int
    end_column: int


class SpanFinder(Protocol):
    """A file's text, which works out spans only when asked, since few are ever needed."""

    def span(self, path: DataPath, of_key: bool) -> TextSpan | None:
        """Where a value or its key is written. For one that is missing, where its holder is."""

    def line_span(self, line: int) -> TextSpan | None:
        """What is written on a line, without the space around it."""


class _OneLine(NamedTuple):
    """Finds one line of a file, whatever it is asked for."""

    finder: SpanFinder
    line: int

    def span(self, path: DataPath, of_key: bool) -> TextSpan | None:
        return self.finder.line_span(self.line)

    def line_span(self, line: int) -> TextSpan | None:
        return self.finder.line_span(line)


class Place:
    """Where something is written. Places are equal if they read the same, as `file:line (within)`."""

    __slots__ = ("file", "finder", "line", "path", "within")

    def __init__(
        self,
        file: str,
        line: int | None = None,
        within: str = "",
        path: DataPath = (),
        finder: SpanFinder | TextSpan | None = None,
    ) -> None:
        self.file = file
        self.line = line
        self.within = within  # A spreadsheet's sheet and column.
        self.path = path
        self.finder = finder  # Or the span itself, if that is known already.

    @property
    def span(self) -> TextSpan | None:
        """The text of the value. None in a spreadsheet, on the command line, and for a whole file."""
        return self._span(of_key=False)

    @property
    def key_span(self) -> TextSpan | None:
        """The text of the value's key, or of the value if it has none."""
        return self._span(of_key=True)

    def _span(self, of_key: bool) -> TextSpan | None:
        if self.finder is None or isinstance(self.finder, TextSpan):
            return self.finder
        return self.finder.span(self.path, of_key)

    @property
    def is_command_line(self) -> bool:
        """Whether the user typed it. A value in a file that has the command's name has a line."""
        return self.file == COMMAND_LINE.file and self.line is None

    def of_missing(self, key: str) -> "Place":
        """Where a key that is missing here belongs. Only a `KeysPlace` has room for one."""
        return self

    def at_key(self) -> "Place":
        """The same place, with its key as its span."""
        return Place(self.file, self.line, self.within, self.path, self.key_span)

    def on_line(self, line: int) -> "Place":
        """One line of a value that takes several."""
        if self.finder is None or isinstance(self.finder, TextSpan):
            return Place(self.file, line, self.within, self.path)
        return Place(self.file, line, self.within, self.path, _OneLine(self.finder, line))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Place):
            return NotImplemented
        return self.line == other.line and self.file == other.file and self.within == other.within

    def __hash__(self) -> int:
        return hash((self.file, self.line, self.within))

    def __repr__(self) -> str:
        return f"Place({self.file!r}, {self.line!r}, {self.within!r}, {self.path!r})"

    def __str__(self) -> str:
        line = f":{self.line}" if self.line else ""
        return f"{self.file}{line}" + (f" ({self.within})" if self.within else "")


class KeysPlace(Place):
    """Where a set of keys is written."""

    __slots__ = ()

    def of_missing(self, key: str) -> Place:
        """The path that the key would have, on the line of its holder."""
        return Place(self.file, self.line, self.within, (*self.path, key), self.finder)


COMMAND_LINE = Place("aidgen")


@dataclass(frozen=True)
class Problem:
    """One thing that is wrong, or likely to be. `code` is for programs, and `hint` says how to mend it."""

    place: Place
    code: str
    message: str
    hint: str = ""
    severity: Severity = "error"
    ship: str | None = None
    missing: str = field(default="", repr=False, compare=False)
    """The name that nothing has, if that is the problem."""
    side: str | None = field(default=None, repr=False, compare=False)
    """The side that it is about, if it is no one ship's."""
    form_message: str = field(default="", repr=False, compare=False)
    """For a message that quotes a formula or names another line: what a form of the rules says instead."""
    form_hint: str | None = field(default=None, repr=False, compare=False)
    """For a hint with something to type, which forms leave out: what they say instead."""
    moved_from: Place | None = field(default=None, repr=False, compare=False)
    """Where the text that it quotes is written, if it is reported at the variant that caused it."""
    path: DataPath = field(init=False, repr=False)
    """The place's key path. The same mistake at two paths is two problems, even on one line."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "path", self.place.path)

    @property
    def span(self) -> TextSpan | None:
        """The text to mend: the key if that is what is wrong, and otherwise the value."""
        return self.place.key_span if self.code in _ABOUT_THE_KEY else self.place.span

    def __str__(self) -> str:
        ship = f"{self.ship}: " if self.ship else ""
        hint = f"\n  hint: {self.hint}" if self.hint else ""
        return f"{self.place}: {self.severity}: {ship}{self.message} [{self.code}]{hint}"


class UnplacedError(Exception):
    """A problem that is found by code which does not know its place. Whoever does know it reports it."""

    code: str  # Each kind has its usual one.

    def __init__(self, message: str, hint: str = "", code: str | None = None) -> None:
        super().__init__(message)
        self.hint, self.code = hint, code or self.code


class InputError(Exception):
    """The input or the machine has problems, and nothing was written."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = list(dict.fromkeys(problems))

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def refusal(place: Place, code: str, message: str, hint: str = "") -> InputError:
    """An error to raise for a single problem."""
    return InputError(Problem(place, code, message, hint))


def errors(problems: Iterable[Problem]) -> list[Problem]:
    """The problems that are not mere warnings."""
    return [problem for problem in problems if problem.severity == "error"]


def stop_on_errors(problems: Collection[Problem]) -> None:
    """Raises `InputError` with all these problems, if any is an error."""
    if errors(problems):
        raise InputError(*problems)


def nearest(given: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known name that `given` is most likely a misspelling of, if any is close."""
    from difflib import get_close_matches

    by_lower = {name.lower(): name for name in known}
    near = get_close_matches(given[:100].lower(), by_lower, n=1, cutoff=cutoff)
    return by_lower[near[0]] if near else None


def suggestion(given: str, known: Collection[str]) -> str:
    """A hint for an unknown name: the nearest known one, or else all of them."""
    if near := nearest(given, known):
        return f"did you mean {near!r}?"
    return f"choose from {', '.join(known)}" if known else "there are none to choose from"


def quoted(value: object) -> str:
    """A user's value as a message shows it: quoted, and cut short if it is long."""
    if isinstance(value, dict | list):
        return "a list" if isinstance(value, list) else "a set of keys"
    text = str(value)
    return repr(text if len(text) <= 60 else text[:57] + "...")


def counted(number: int, one: str, several: str = "") -> str:
    """The number with its noun, as in `1 ship` or `2 ships`. `several` is for an irregular plural."""
    return f"{number:,} {one if number == 1 else several or one + 's'}"


def some_of(names: Sequence[str], most: int = 12) -> str:
    """The first names, and how many more there are."""
    more = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(names[:most]) + more


def unknown(place: Place, code: str, what: str, given: str, known: Collection[str]) -> Problem:
    """The problem of a name that is none of those known."""
    hint = suggestion(given, known)
    if given.count("(") != given.count(")"):
        hint = "inside { } a comma ends a value: put the whole formula in quotes"
    return Problem(place, code, f"unknown {what} {quoted(given)}", hint, missing=given)
