"""A problem is a value with a place, a message and a hint. Only the CLI prints one."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

Severity = Literal["error", "warning"]


class Place(NamedTuple):
    file: str
    line: int | None = None
    within: str = ""  # A spreadsheet's sheet and column.

    def __str__(self) -> str:
        line = f":{self.line}" if self.line else ""
        return f"{self.file}{line}" + (f" ({self.within})" if self.within else "")


COMMAND_LINE = Place("aidgen")


@dataclass(frozen=True)
class Problem:
    place: Place
    code: str
    message: str
    hint: str = ""
    severity: Severity = "error"
    ship: str | None = None

    def __str__(self) -> str:
        ship = f"{self.ship}: " if self.ship else ""
        hint = f"\n  hint: {self.hint}" if self.hint else ""
        return f"{self.place}: {self.severity}: {ship}{self.message} [{self.code}]{hint}"


class InputError(Exception):
    """The input or the machine has problems, and nothing was written."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = list(dict.fromkeys(problems))

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def refusal(place: Place, code: str, message: str, hint: str = "") -> InputError:
    return InputError(Problem(place, code, message, hint))


def errors(problems: Iterable[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.severity == "error"]


def stop_on_errors(problems: Collection[Problem]) -> None:
    if errors(problems):
        raise InputError(*problems)


def nearest(given: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    from difflib import get_close_matches

    by_lower = {name.lower(): name for name in known}
    near = get_close_matches(given[:100].lower(), by_lower, n=1, cutoff=cutoff)
    return by_lower[near[0]] if near else None


def suggestion(given: str, known: Collection[str]) -> str:
    if near := nearest(given, known):
        return f"did you mean {near!r}?"
    return f"choose from {', '.join(known)}" if known else "there are none to choose from"


def quoted(value: object) -> str:
    """A user's value as a message shows it: quoted, and cut short if it is long."""
    if isinstance(value, dict | list):
        return "a list" if isinstance(value, list) else "a set of keys"
    text = str(value)
    return repr(text if len(text) <= 60 else text[:57] + "...")


def unknown(place: Place, code: str, what: str, given: str, known: Collection[str]) -> Problem:
    hint = suggestion(given, known)
    if given.count("(") != given.count(")"):
        hint = "inside { } a comma ends a value: put the whole formula in quotes"
    return Problem(place, code, f"unknown {what} {quoted(given)}", hint)
