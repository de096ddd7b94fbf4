"""Problems as one tab tells them when they are mended in another, each with the way there."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from aidgen.files.scalars import fold
from aidgen.problems import InputError, Problem, errors
from aidgen.studio.problem_words import ShownProblem, shown, without_folder
from aidgen.studio.rendering import rendered
from aidgen.studio.scenario.orders import stray_orders
from aidgen.studio.ships.problems_by_ship import problems_by_ship
from aidgen.studio.visit import Visit

MOST_OBSTACLES = 8
MOST_LISTED = 20
ViewChanges = dict[str, str | int | None]
_FORM: ViewChanges = {"on": None, "which": None, "dialog": None, "pane": "form"}


class Obstacle(NamedTuple):
    """A problem, and the changes of view that lead to it."""

    about: str
    problem: ShownProblem
    view: ViewChanges


def obstacles(visit: Visit, problems: Sequence[Problem]) -> list[Obstacle]:
    """The first few errors among these."""
    return [obstacle(visit, problem) for problem in errors(problems)[:MOST_OBSTACLES]]


def obstacle(visit: Visit, problem: Problem) -> Obstacle:
    """Its view is empty if no form can mend it."""
    words = shown(problem)
    found = in_another_tab(visit, problem)
    if found or visit.opened.failure:
        return found or Obstacle("", words, {})
    by_ship = problems_by_ship(visit.opened)
    for position, entry in enumerate(visit.fleet.entries):
        if problem in by_ship.of(entry):
            return Obstacle(entry.name, words, _FORM | {"tab": "ships", "ship": position, "name": entry.name})
    return Obstacle(
        "", words, _FORM | {"tab": "ships", "on": "fleet"} if problem in by_ship.of_the_fleet else {}
    )


def unreadable(visit: Visit, problems: Sequence[Problem]) -> str:
    """What stands in for a form. Each problem leads to a form that can mend it, or else to the files."""
    first, found = list(map(visit.told, problems[:MOST_LISTED])), {}
    with suppress(InputError):
        found = {each: way for each in first if (way := in_another_tab(visit, each))}
    listed = [
        (each, shown(each), without_folder(str(each.place), each)) for each in first if each not in found
    ]
    return rendered("unreadable", visit, obstacles=list(found.values()), problems=listed)


def in_another_tab(visit: Visit, problem: Problem) -> Obstacle | None:
    """The way to a problem of the house rules, the scenario or the print options. Any other gives None."""
    from aidgen.studio.house_rules.faulty_fields import faulty_field

    if not visit.editable or "fleet" not in visit.view:
        return None
    if field := faulty_field(visit, problem):
        there: ViewChanges = {"tab": "rules", "topic": field.topic, "entry": field.entry, "search": None}
        return Obstacle("House rules", field.words, _FORM | there)
    return None if visit.opened.failure else _in_the_fleets_head(visit, problem)


def _in_the_fleets_head(visit: Visit, problem: Problem) -> Obstacle | None:
    path, words = [str(step) for step in problem.path], shown(problem)
    if problem.code == "player-on-two-sides":
        return Obstacle("", words, _FORM | {"tab": "scenario", "on": "seating"})
    if path and fold(path[0]) == "scenario":
        return _in_the_scenario(visit, path, words, _FORM | {"tab": "scenario"})
    if path and fold(path[0]) == "print" and visit.view.get("tab") != "print":
        return Obstacle("Print", words, _FORM | {"tab": "print"})
    return None


def _in_the_scenario(visit: Visit, path: list[str], words: ShownProblem, view: ViewChanges) -> Obstacle:
    if len(path) < 3 or fold(path[1]) not in ("sides", "players"):
        return Obstacle("The scenario", words, view)
    on, name = "side" if fold(path[1]) == "sides" else "seat", path[2]
    if (on, name) in stray_orders(visit):
        words = ShownProblem("These orders are for nobody who has a ship.", "Move or remove them.", "error")
    return Obstacle(name, words, view | {"on": on, "which": name})
