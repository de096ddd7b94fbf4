"""One question put to each ship, and the ships gathered by their answers."""

from collections.abc import Sequence
from dataclasses import replace

from aidgen.fleet.model import Ship
from aidgen.odds.model import Answer, Case
from aidgen.odds.ship_scopes import NeedsShip, Shipless, ShipScopes
from aidgen.problems import InputError
from aidgen.rules.rules import Rules, RuleScope
from aidgen.rules.sharing import Shared

Answers = tuple[Answer | None, ...]  # One for each rule set.
Answering = Shared[Answer | None]


def cases_of(
    answering: Sequence[Answering | None], sets: Sequence[Rules], scopes: ShipScopes, by_ship: bool
) -> tuple[Case, ...]:
    """A case for each different answer. With `by_ship`, ships are named even if any would do."""
    general = None if by_ship else _for_any_ship(answering, sets, scopes.ships)
    if general is not None:
        return (Case((), general),) if any(general) else ()
    groups: dict[tuple[int, ...], tuple[list[str], Answers]] = {}
    for ship in scopes.ships:
        try:
            found = _answers(answering, scopes[ship])
        except InputError as error:
            raise InputError(*(replace(problem, ship=ship.name) for problem in error.problems)) from error
        groups.setdefault(tuple(map(id, found)), ([], found))[0].append(ship.name)
    return _merged(list(groups.values()))


def _answers(answering: Sequence[Answering | None], scopes: Sequence[RuleScope | None]) -> Answers:
    pairs = zip(answering, scopes, strict=True)
    return tuple(work(scope) if work and scope is not None else None for work, scope in pairs)


def _for_any_ship(
    answering: Sequence[Answering | None], sets: Sequence[Rules], ships: Sequence[Ship]
) -> Answers | None:
    """The answers, if they are the same for every one of these ships."""
    shipless = [Shipless(rules) for rules in sets]
    try:
        found = _answers(answering, shipless)
    except NeedsShip:
        return None
    damage_matters = any(scope.read for scope in shipless) and any(ship.scope["damage"] for ship in ships)
    return None if damage_matters else found


def _merged(groups: list[tuple[list[str], Answers]]) -> tuple[Case, ...]:
    """Ships that differ may still have equal answers."""
    ships: dict[Answers, list[str]] = {}
    for names, answers in groups:
        ships.setdefault(answers, []).extend(names)
    return tuple(Case(tuple(names), answers) for answers, names in ships.items() if any(answers))
