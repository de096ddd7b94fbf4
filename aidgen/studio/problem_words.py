"""Problems as a form shows them, to someone who has never seen the file."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from aidgen.problems import COMMAND_LINE, InputError, Problem

_A_KEY = re.compile(r"`(\w+)`")
_SOMETHING_TO_TYPE = re.compile(r"`|(^| )--[a-z]")  # In a file, or as an option of the command.


class ShownProblem(NamedTuple):
    """A problem in sentences."""

    message: str
    hint: str
    severity: str
    waives: str = ""  # The code of a check that the ship could be allowed to break.


def shown(problem: Problem, waives: str = "") -> ShownProblem:
    """The problem with its `form_hint`, or else with its hint unless that has something to type."""
    hint = problem.form_hint
    if hint is None:
        hint = "" if _SOMETHING_TO_TYPE.search(problem.hint) else problem.hint
    message, hint = (sentence(unquoted(without_folder(each, problem))) for each in (problem.message, hint))
    return ShownProblem(message, hint, problem.severity, waives)


def unquoted(words: str) -> str:
    """Without backquotes, so that `hit_points` reads as hit points."""
    return _A_KEY.sub(lambda found: found[1].replace("_", " "), words).replace("`", "")


def without_folder(words: str, problem: Problem) -> str:
    """Some words, in which a file beside the problem's own goes by its name alone."""
    folder = Path(problem.place.file).parent
    return words.replace(f"{folder}{os.sep}", "") if folder.is_absolute() and folder.name else words


def relabelled(problem: ShownProblem, key: str, label: str) -> ShownProblem:
    """A message about a key's value begins with that key. This puts the label of its field there instead."""
    first = problem.message.partition(" ")[0].removesuffix(":")
    if first.casefold() != key.casefold():
        return problem
    return problem._replace(message=label + problem.message.removeprefix(first))


def as_notice(error: InputError, most: int = 3) -> str:
    """The first few problems, each with its hint, as one text."""
    return " ".join(f"{each.message} {each.hint}".strip() for each in map(shown, error.problems[:most]))


def our_fault(error: Exception) -> Problem:
    """The problem of a failure that no input should be able to cause."""
    return Problem(COMMAND_LINE, "internal", f"aidgen failed: {error!r}", "this is our fault")


def sentence(words: str) -> str:
    """With a capital and a full stop. A file's name keeps its case."""
    words = words.strip()
    if not words:
        return ""
    start = words if re.match(r"\S+\.\w", words) else words[0].upper() + words[1:]
    return start if start[-1] in ".?!" else f"{start}."
