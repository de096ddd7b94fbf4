"""A drawing's problems as the page lists them: each with its ship, and in the preview with its line."""

from dataclasses import replace
from typing import NamedTuple

from aidgen.files.scalars import fold
from aidgen.fleet.checks import OVER_LIMIT
from aidgen.fleet.model import Fleet
from aidgen.print_options import OPTIONS
from aidgen.problems import Problem, errors
from aidgen.studio.obstacles import Obstacle, in_another_tab
from aidgen.studio.printing.fleet_drawing import FleetDrawing
from aidgen.studio.problem_words import ShownProblem, relabelled, shown
from aidgen.studio.ships.problems_by_ship import ProblemsByShip
from aidgen.studio.visit import Visit
from aidgen.studio.withholding import withholding

MOST_PROBLEMS = 200
LONGEST_LINE = 200


class ListedProblem(NamedTuple):
    """One entry of the list."""

    problem: Problem
    words: ShownProblem
    source: str  # The text of its line, for the preview.
    ship: tuple[int, str] | None  # The position and name of its entry.
    elsewhere: Obstacle | None  # The way to it, if it is mended in another tab than Ships.


def listed_problems(drawing: FleetDrawing, visit: Visit) -> list[ListedProblem]:
    """Errors first."""
    first = sorted(drawing.problems, key=lambda problem: problem.severity)[:MOST_PROBLEMS]
    ships = _ships_of(first, drawing.fleet) if drawing.fleet and first else {}

    def listed(problem: Problem) -> ListedProblem:
        words = _titled(problem) if visit.editable else _in_full(visit.told(problem))
        source = "" if visit.editable else withholding(visit.opened).line_at(problem.place)[:LONGEST_LINE]
        way = in_another_tab(visit, problem)
        return ListedProblem(problem, way.problem if way else words, source, ships.get(problem), way)

    return list(map(listed, first))


def _in_full(problem: Problem) -> ShownProblem:
    """For someone who has the file open, and so wants its keys and the whole hint."""
    return ShownProblem(problem.message, problem.hint, problem.severity)


def _titled(problem: Problem) -> ShownProblem:
    """A print option goes by the title that its field has."""
    match [fold(str(step)) for step in problem.path]:
        case ["print", name, *_] if name in OPTIONS:
            return relabelled(shown(problem), name, OPTIONS[name].form.title)
    return shown(problem)


def _ships_of(problems: list[Problem], fleet: Fleet) -> dict[Problem, tuple[int, str]]:
    by_ship = ProblemsByShip(replace(fleet, problems=problems))
    entries = enumerate(fleet.entries)
    return {each: (position, entry.name) for position, entry in entries for each in by_ship.of(entry)}


def are_only_illegal(drawing: FleetDrawing) -> bool:
    """Whether every error is a broken rule of the game, so that the ships could be printed all the same."""
    wrong = errors(drawing.problems)
    if drawing.fleet is None or not wrong or drawing.choices.allows_illegal:
        return False
    game = drawing.fleet.rules.game
    return all(each.code in (*game.checks, *game.budgets, OVER_LIMIT) for each in wrong)
