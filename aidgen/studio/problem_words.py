"""Problems as a form shows them, to someone who has never seen the file."""

import re
from typing import NamedTuple

from aidgen.problems import Problem

_BETWEEN_CLAUSES = re.compile(r"(?<=[;.]) (?=(?:[^`]*`[^`]*`)*[^`]*$)")
_ABOUT_TYPING = re.compile(r"`|(^| )--[a-z]")  # Something to write in a file, or an option of the command.


class ShownProblem(NamedTuple):
    """A problem in sentences."""

    message: str
    hint: str
    severity: str
    waives: str = ""  # The code of a check that the ship could be allowed to break.


def shown(problem: Problem, waives: str = "") -> ShownProblem:
    """The problem, without the parts of its hint that are about editing a file."""
    clauses = [each for each in _BETWEEN_CLAUSES.split(problem.hint) if not _ABOUT_TYPING.search(each)]
    return ShownProblem(sentence(problem.message), sentence(" ".join(clauses)), problem.severity, waives)


def in_a_sentence(problem: Problem) -> str:
    """The message and the hint together."""
    message, hint, _, _ = shown(problem)
    return f"{message} {hint}".strip()


def sentence(words: str) -> str:
    """With a capital and a full stop. A file's name keeps its case."""
    words = words.strip().rstrip(";")
    if not words:
        return ""
    start = words if re.match(r"\S+\.\w", words) else words[0].upper() + words[1:]
    return start if start[-1] in ".?!" else f"{start}."
