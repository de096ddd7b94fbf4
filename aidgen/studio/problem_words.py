"""Problems as a form shows them, to someone who has never seen the file."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from aidgen.problems import Problem

_BETWEEN_CLAUSES = re.compile(r"(?<=\S[;.]) (?=(?:[^`]*`[^`]*`)*[^`]*$)")
_A_KEY = re.compile(r"`(\w+)`")
_ABOUT_TYPING = re.compile(r"`|(^| )--[a-z]")  # Something to write in a file, or an option of the command.


class ShownProblem(NamedTuple):
    """A problem in sentences."""

    message: str
    hint: str
    severity: str
    waives: str = ""  # The code of a check that the ship could be allowed to break.


def shown(problem: Problem, waives: str = "") -> ShownProblem:
    """The problem, without the parts of its hint that are about editing a file, or the fleet's own folder."""
    # A game's own check names only stats and parts' fields, which the form has too.
    whole = _A_KEY.sub(lambda found: found[1].replace("_", " "), problem.hint) if waives else problem.hint
    clauses = [each for each in _BETWEEN_CLAUSES.split(whole) if not _ABOUT_TYPING.search(each)]
    message, hint = (without_folder(each, problem) for each in (problem.message, " ".join(clauses)))
    return ShownProblem(sentence(message), sentence(hint), problem.severity, waives)


def without_folder(words: str, problem: Problem) -> str:
    """Some words, in which a file beside the problem's own goes by its name alone."""
    folder = Path(problem.place.file).parent
    return words.replace(f"{folder}{os.sep}", "") if folder.is_absolute() and folder.name else words


def relabelled(problem: ShownProblem, key: str, label: str) -> ShownProblem:
    """A problem that begins with a key of the file, with the label of that key's field in its place."""
    begins = re.compile(re.escape(key).replace("_", "[_ ]") + r"\b", re.IGNORECASE)
    found = begins.match(problem.message)
    if not found or problem.message.casefold().startswith(label.casefold()):
        return problem
    return problem._replace(message=label + problem.message[found.end() :])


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
