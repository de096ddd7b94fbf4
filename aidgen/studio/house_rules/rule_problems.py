"""What is wrong with the rules, sorted to the field or the entry that can mend it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from aidgen.problems import Problem
from aidgen.rules.references import KeyPath, overlap
from aidgen.rules.schema.common import name_of
from aidgen.studio.house_rules.figures import CLOSE, OPEN, Figures
from aidgen.studio.house_rules.rule_fields import RuleField
from aidgen.studio.house_rules.rulebook import Rulebook, rule_at
from aidgen.studio.open_fleet import OpenFleet
from aidgen.studio.problem_words import ShownProblem, relabelled, shown


class RuleProblem(NamedTuple):
    """A problem, and the key of the rules at which the user's variant causes it, if it does."""

    path: KeyPath
    words: ShownProblem


def in_players_words(problem: Problem) -> ShownProblem:
    """Without the files, lines and formulas that it quotes."""
    return shown(replace(problem, message=problem.form_message or problem.message))


def _of_a_field(book: Rulebook, problem: Problem) -> ShownProblem:
    """A figure that the field cannot know of is called by its name."""
    is_removed = any(change.new is None and change.path[-1] == problem.missing for change in book.changes)
    if problem.code != "unknown-name" or not problem.missing or is_removed:
        return in_players_words(problem)
    if problem.missing not in Figures(book.rules).known:
        message = f"The rules have nothing called {OPEN}{name_of(problem.missing)}{CLOSE}."
        return ShownProblem(message, "Give a number, or add a figure from the menu.", problem.severity)
    hint = "These words are also printed where there is no ship, such as on cards."
    message = f"{OPEN}{book.rules.label(problem.missing)}{CLOSE} cannot be used here."
    return ShownProblem(message, hint if problem.path[-1:] == ("text",) else "", problem.severity)


def problems_of_rules(opened: OpenFleet) -> Sequence[Problem]:
    """All that is not a ship's or the fleet's own."""
    if opened.failure:
        return opened.failure
    fleets = set(map(str, opened.fleet.files))
    return [each for each in opened.problems if each.place.file not in fleets and each.code != "no-ships"]


def rule_problems(book: Rulebook) -> list[RuleProblem]:
    """Each one once, however many ships meet it."""
    found: dict[tuple[KeyPath, str], RuleProblem] = {}
    for problem in problems_of_rules(book.opened):
        placed = rule_problem(book, problem)
        found.setdefault((placed.path, problem.code if problem.ship else problem.message), placed)
    return list(found.values())


def rule_problem(book: Rulebook, problem: Problem) -> RuleProblem:
    """One of `problems_of_rules`, with the key of the user's variant that causes it."""
    path = tuple(map(str, problem.path))
    is_own = book.own and book.force.workspace.real(Path(problem.place.file)) == book.own.file
    return RuleProblem(path if is_own else _cause(book, path), _of_a_field(book, problem))


def _cause(book: Rulebook, path: KeyPath) -> KeyPath:
    """The user's change behind a fault at another file's key: one to that entry, or to a name in it."""
    used = set(re.findall(r"\w+", str(rule_at(book.now, path) or ""))) if path else set()

    def nearness(changed: KeyPath) -> tuple[bool, bool, bool]:
        is_same_entry = changed[:2] == path[:2]
        return is_same_entry and overlap(changed, path), not used.isdisjoint(changed[1:2]), is_same_entry

    suspects = [change.path for change in book.changes if any(nearness(change.path))]
    return max(suspects, key=nearness, default=())


def at_field(
    field: RuleField, own: Sequence[ShownProblem], loading: Sequence[ShownProblem]
) -> list[ShownProblem]:
    """A field's own doubts, and what loading the rules found there. An error is not told twice."""
    if any(each.severity == "error" for each in own):
        return list(own)
    return [*own, *(relabelled(each, field.path[-1], field.label) for each in loading)]


class Unplaced:
    """The problems that nothing on the page has shown yet."""

    def __init__(self, problems: Sequence[RuleProblem]) -> None:
        self.left = list(problems)

    def take(self, path: KeyPath) -> list[ShownProblem]:
        """Those at or within a path."""
        found = [each for each in self.left if each.path[: len(path)] == path]
        self.left = [each for each in self.left if each not in found]
        return [each.words for each in found]
