"""Every question of a game for every ship of a fleet, under the core rules and under its variants."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from aidgen import markup
from aidgen.explain.wording import text_in_words
from aidgen.files.scalars import Number
from aidgen.fleet.model import Fleet, Ship
from aidgen.fleet.report import Report
from aidgen.fleet.ships import ShipChecker
from aidgen.formulas.values import Record
from aidgen.odds.model import CORE, Answer, Case, Odds, Topic
from aidgen.odds.questions import answer, settings_of
from aidgen.problems import COMMAND_LINE, InputError, stop_on_errors, unknown
from aidgen.rules.rules import Rules, RuleScope
from aidgen.rules.schema.common import name_of
from aidgen.rules.scope import Scope
from aidgen.rules.sharing import Shared

_IDENTITY = ("name", "tag", "side", "player", "side_colour")
Answers = tuple[Answer | None, ...]  # One for each rule set.
Answering = Shared[Answer | None]
_NOTHING_NOTED = "Anything that the question does not name."


def compare(fleet: Fleet, settings: Mapping[str, Number] | None = None) -> Odds:
    """The core rules beside the fleet's variants. `settings` replace the questions' defaults."""
    rules, given = fleet.rules, settings or {}
    sets = [rules.core, rules] if rules.variants else [rules]
    _check_settings(given, sets)
    scopes = _ShipScopes(fleet.ships, sets)
    keys = dict.fromkeys(key for each in reversed(sets) for key in each.game.odds)
    names = (CORE, " + ".join(variant.head.name for variant in rules.variants))[: len(sets)]
    return Odds(rules.game.name, fleet.title, names, tuple(_topic(key, sets, scopes, given) for key in keys))


def _check_settings(given: Mapping[str, Number], sets: Sequence[Rules]) -> None:
    questions = (question for rules in sets for question in rules.game.odds.values())
    known = dict.fromkeys(name for question in questions for name in question.settings)
    stop_on_errors(
        [unknown(COMMAND_LINE, "unknown-name", "setting", name, known) for name in given if name not in known]
    )


class _ShipScopes(dict[Ship, tuple[RuleScope | None, ...]]):
    """Each ship under each set of rules, made when a question first needs it."""

    def __init__(self, ships: Sequence[Ship], sets: Sequence[Rules]) -> None:
        self.ships = ships
        self.checker = ShipChecker(sets[0], allow_illegal=True) if len(sets) > 1 else None

    def __missing__(self, ship: Ship) -> tuple[RuleScope | None, ...]:
        self[ship] = (self.under_core(ship, self.checker), ship.scope) if self.checker else (ship.scope,)
        return self[ship]

    @staticmethod
    def under_core(ship: Ship, checker: ShipChecker) -> RuleScope | None:
        """Undamaged if its damage is of a kind that only a variant has; None if the ship itself is."""
        identity = {key: ship.scope[key] for key in _IDENTITY}
        data = ship.data.without("image", "waive")
        for attempt in (data, data.without("damage")):
            report = Report([])
            try:
                if (scope := checker.scope_of(attempt, identity, report)) is not None and not report.errors:
                    return scope
            except InputError:
                continue
        return None


def _topic(key: str, sets: Sequence[Rules], scopes: _ShipScopes, given: Mapping[str, Number]) -> Topic:
    rules = next(each for each in reversed(sets) if key in each.game.odds)
    question = rules.game.odds[key]
    settings = settings_of(rules, question, given)
    asked = [getattr(each.game.odds.get(key), "type", None) == question.type for each in sets]
    # A variant may change a default, and both sides must be asked the same thing.
    cases = _cases(key, sets, asked, scopes, settings)
    scope = Scope(settings, RuleScope(rules))
    title = text_in_words(question.name, rules.vocabulary, scope) if question.name else name_of(key)
    left_out = (
        text_in_words(question.leaves_out, rules.vocabulary, scope) if question.leaves_out else _NOTHING_NOTED
    )
    heading = markup.plain(question.heading) or ("Step" if question.type == "levels" else "")
    return Topic(key, question.type, title, heading, left_out, settings, cases)


def _cases(
    key: str,
    sets: Sequence[Rules],
    asked: Sequence[bool],
    scopes: _ShipScopes,
    settings: Mapping[str, Number],
) -> tuple[Case, ...]:
    """`asked` says which of the rule sets have this question."""
    answering = [Shared(partial(answer, key, given=settings)) if ask else None for ask in asked]
    general = _for_any_ship(answering, sets, scopes.ships)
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
    shipless = [_Shipless(rules) for rules in sets]
    try:
        found = _answers(answering, shipless)
    except _NeedsShip:
        return None
    damage_matters = any(scope.read for scope in shipless) and any(ship.scope["damage"] for ship in ships)
    return None if damage_matters else found


def _merged(groups: list[tuple[list[str], Answers]]) -> tuple[Case, ...]:
    """Ships that differ may still have equal answers."""
    ships: dict[Answers, list[str]] = {}
    for names, answers in groups:
        ships.setdefault(answers, []).extend(names)
    return tuple(Case(tuple(names), answers) for answers, names in ships.items() if any(answers))


class _NeedsShip(Exception):
    pass


class _Shipless(RuleScope):
    """Stands for any undamaged ship, until a question reads something of it."""

    __slots__ = ("read",)

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.read = False

    def outside(self, name: str) -> Record:
        if name != "damage":
            raise _NeedsShip
        self.read = True
        return Record()
