"""The problems of the files, each at the stretch of text to mend."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from aidgen.api.file_roles import sort_files
from aidgen.api.loading import check
from aidgen.api.print_checks import theme_problems
from aidgen.files.yaml_text import read_yaml
from aidgen.problems import InputError, Problem, TextSpan
from aidgen.studio.problem_words import sentence
from aidgen.studio.texts.listing import ListedFile
from aidgen.studio.visit import Visit

MOST_MARKED = 50


class MarkedProblem(NamedTuple):
    """A problem as the editor lists it."""

    message: str
    hint: str
    severity: str
    span: TextSpan | None


def fleet_problems(visit: Visit) -> Sequence[Problem]:
    """Those of every file in use. The theme's are among them even while the ships are sound."""
    opened = visit.opened
    if opened.failure:
        return opened.failure

    def of_the_theme() -> list[Problem]:
        fleet = opened.fleet
        return theme_problems(
            fleet.rules.workspace, fleet.print, opened.launch.printing, fleet.rules, fleet.families
        )

    return list(dict.fromkeys([*opened.problems, *opened.once("theme's problems", of_the_theme)]))


def by_file(visit: Visit, problems: Sequence[Problem]) -> dict[Path, list[Problem]]:
    """Under each file's real path."""
    real = {name: visit.session.workspace.real(Path(name)) for name in {each.place.file for each in problems}}
    found: dict[Path, list[Problem]] = {}
    for problem in problems:
        found.setdefault(real[problem.place.file], []).append(problem)
    return found


def unused_files_problems(visit: Visit, file: ListedFile) -> Sequence[Problem]:
    """A variant or a game is checked by itself. Any other file is only read."""
    workspace = visit.folder.workspace()
    try:
        read_yaml(workspace, file.path, blanks=True)
    except InputError as error:
        return error.problems
    if sort_files(workspace, [file.path])["fleet"]:
        return []
    return [each for each in check(file.path, workspace=workspace).problems if each.code != "no-game"]


def marked(problems: Sequence[Problem], lines: list[str]) -> list[MarkedProblem]:
    """The errors first, and each kind in the order of the file."""
    first = sorted(problems, key=lambda each: (each.severity != "error", each.place.line or 0))[:MOST_MARKED]
    return [
        MarkedProblem(
            f"{each.ship}: {each.message}." if each.ship else sentence(each.message),
            sentence(each.hint),
            each.severity,
            each.span or _whole_line(each.place.line, lines),
        )
        for each in first
    ]


def _whole_line(line: int | None, lines: list[str]) -> TextSpan | None:
    if not line:
        return None
    line = min(line, len(lines))
    text = lines[line - 1]
    return TextSpan(line, len(text) - len(text.lstrip()) + 1, line, len(text.rstrip()) + 1)
