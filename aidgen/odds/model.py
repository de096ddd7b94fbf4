"""Answers as plain data, for the terminal, JSON and charts alike."""

import math
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from aidgen.files.scalars import Number
from aidgen.formulas.functions import percent, round_

QuestionKind = Literal["chance", "levels", "mean"]
CORE = "Core rules"
NEVER = "never"
STAR = "*"  # Follows a simulated figure.
_UNSEEN = Fraction(1, 10**6)


class AnswerColumn(NamedTuple):
    """One column of an answer, such as a level."""

    key: str
    name: str
    colour: str = ""


class Line(NamedTuple):
    """One line of an answer."""

    label: str
    values: tuple[Fraction | None, ...]  # One for each column. A mean of None is "never".
    simulated: bool = False


class Answer(NamedTuple):
    """One table. A chance or a mean has one column; levels have one each, and a line for each step."""

    columns: tuple[AnswerColumn, ...]
    lines: tuple[Line, ...]
    start: str = ""  # The damage that the ship starts with, in words.
    trials: int = 0  # How many trials a simulation made. 0 if every line is exact.
    margin: Fraction = Fraction(0)  # Nineteen times in twenty, a simulated figure is this near the truth.


@dataclass(frozen=True)
class Case:
    """Ships that have the same answers."""

    ships: tuple[str, ...]  # Empty if the answer holds for any ship.
    answers: tuple[Answer | None, ...]  # One for each rule set; None where it lacks the question or the ship.

    @property
    def title(self) -> str:
        """Whom it is for, with any damage that they start with. Empty if it is for any ship."""
        shown = self.ships if len(self.ships) <= 6 else (*self.ships[:5], f"and {len(self.ships) - 5:,} more")
        start = next((answer.start for answer in reversed(self.answers) if answer), "")
        return ", ".join(shown) + (f" (starting at {start})" if start else "")

    def method(self, kind: QuestionKind) -> str:
        """A sentence that says so if any answer was simulated, and otherwise nothing."""
        simulated = [answer for answer in self.answers if answer and answer.trials]
        if not simulated:
            return ""
        margin = max(answer.margin for answer in simulated) * (1 if kind == "mean" else 100)
        within = f"±{math.ceil(margin * 10) / 10:g}{'' if kind == 'mean' else ' points'}"
        trials = simulated[0].trials
        return f"{STAR} Simulated from {trials:,} trials, with a margin of {within} (19 times in 20)."

    @property
    def unchanged(self) -> bool:
        """Whether every rule set gives the same answer."""
        return len(set(self.answers)) == 1


@dataclass(frozen=True)
class Topic:
    """One of the rule file's questions."""

    key: str
    kind: QuestionKind
    title: str
    heading: str
    leaves_out: str
    settings: dict[str, Number | str]
    cases: tuple[Case, ...]  # Empty if it is about ships and there are none.
    note: str = ""


@dataclass(frozen=True)
class Odds:
    """Every question's answers for one fleet."""

    game: str
    title: str
    rule_sets: tuple[str, ...]  # The core rules, then the variants together if there are any.
    topics: tuple[Topic, ...]
    attacker: str = ""  # The ship that fires, if the questions are attacks.
    has_attacks: bool = False  # Whether the rules have any, asked or not.


def figure(kind: QuestionKind, value: Fraction | None, simulated: bool = False) -> str:
    """A chance as a percentage, or a mean to one decimal place. A simulation proves nothing certain."""
    if value is None:
        return NEVER
    if simulated:
        return figure(kind, value if kind == "mean" else min(max(value, _UNSEEN), 1 - _UNSEEN)) + STAR
    if kind != "mean":
        return percent(value)
    if value >= 10**9:
        return "over a billion"
    whole, tenths = divmod(round_(value * 10), 10)
    return f"{whole:,}.{tenths}"
