"""Problems as the page lists them."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TypedDict

from aidgen.files.workspace import Workspace
from aidgen.problems import InputError, Place, Problem

MOST_PROBLEMS = 200
LONGEST_LINE = 200


class ListedProblem(TypedDict):
    """One entry of the list."""

    severity: str
    place: str
    line: int | None
    source: str  # The text of that line.
    message: str
    hint: str
    code: str


def listed(problems: Sequence[Problem], workspace: Workspace) -> list[ListedProblem]:
    """Errors first, each with the text of its line if that is in a text file that the drawing read."""

    @cache
    def lines(file: str) -> list[str]:
        try:
            return workspace.read_text(Path(file)).split("\n") if Path(file) in workspace.reads else []
        except InputError:
            return []

    def source(place: Place) -> str:
        if not place.line or place.within:
            return ""
        return "".join(lines(place.file)[place.line - 1 : place.line]).strip()[:LONGEST_LINE]

    return [
        ListedProblem(
            severity=problem.severity,
            place=str(problem.place),
            line=problem.place.line,
            source=source(problem.place),
            message=f"{problem.ship}: {problem.message}" if problem.ship else problem.message,
            hint=problem.hint,
            code=problem.code,
        )
        for problem in sorted(problems, key=lambda problem: problem.severity)[:MOST_PROBLEMS]
    ]
