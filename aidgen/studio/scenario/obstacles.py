"""The errors that stand in the way of a pack or of the next game, each with the place to mend it."""

from collections.abc import Sequence
from typing import NamedTuple

from aidgen.files.scalars import fold
from aidgen.problems import Problem, errors
from aidgen.studio.problem_words import ShownProblem, shown
from aidgen.studio.scenario.orders import stray_orders
from aidgen.studio.ships.problems_by_ship import problems_by_ship
from aidgen.studio.visit import Visit

MOST_OBSTACLES = 8


class Obstacle(NamedTuple):
    """A problem, and the changes of view that lead to it."""

    about: str
    problem: ShownProblem
    view: dict[str, str | int | None]


def obstacles(visit: Visit, problems: Sequence[Problem]) -> list[Obstacle]:
    """The first few errors among these."""
    return [_obstacle(visit, problem) for problem in errors(problems)[:MOST_OBSTACLES]]


def _obstacle(visit: Visit, problem: Problem) -> Obstacle:
    path, words = [str(step) for step in problem.path], shown(problem)
    view: dict[str, str | int | None] = {"on": None, "which": None, "dialog": None, "pane": "form"}
    if problem.code == "player-on-two-sides":
        return Obstacle("", words, view | {"tab": "scenario", "on": "seating"})
    if path and fold(path[0]) == "scenario":
        return _in_the_scenario(visit, path, words, view | {"tab": "scenario"})
    by_ship = problems_by_ship(visit.opened)
    for position, entry in enumerate(visit.fleet.entries):
        if problem in by_ship.of(entry):
            return Obstacle(entry.name, words, view | {"tab": "ships", "ship": position, "name": entry.name})
    return Obstacle(
        "", words, view | {"tab": "ships", "on": "fleet"} if problem in by_ship.of_the_fleet else {}
    )


def _in_the_scenario(
    visit: Visit, path: list[str], words: ShownProblem, view: dict[str, str | int | None]
) -> Obstacle:
    if len(path) < 3 or fold(path[1]) not in ("sides", "players"):
        return Obstacle("The scenario", words, view)
    on, name = "side" if fold(path[1]) == "sides" else "seat", path[2]
    if (on, name) in stray_orders(visit):
        words = ShownProblem("These orders are for nobody who has a ship.", "Move or remove them.", "error")
    return Obstacle(name, words, view | {"on": on, "which": name})
