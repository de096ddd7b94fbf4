"""Every question of a game for every ship of a fleet, under the core rules and under its variants."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from aidgen import markup
from aidgen.explain.wording import text_in_words
from aidgen.files.scalars import Number
from aidgen.fleet.model import Fleet, Ship
from aidgen.fleet.report import Report
from aidgen.fleet.ships import ShipChecker
from aidgen.formulas.values import Record
from aidgen.odds.model import CORE, Answer, Case, Odds, QuestionKind, Topic
from aidgen.odds.names_in_play import as_attacker
from aidgen.odds.questions import Settings, answer, settings_of
from aidgen.problems import COMMAND_LINE, InputError, Problem, quoted, stop_on_errors, unknown
from aidgen.rules.rules import Rules, RuleScope
from aidgen.rules.schema.common import name_of
from aidgen.rules.schema.questions import Stepped
from aidgen.rules.scope import Scope
from aidgen.rules.sharing import Shared

_IDENTITY = ("name", "tag", "side", "player", "side_colour")
Answers = tuple[Answer | None, ...]  # One for each rule set.
Answering = Shared[Answer | None]
_TRIAL_RUN = 20
_NOTHING_NOTED = "Anything that the question does not name."


def compare(
    fleet: Fleet, settings: Settings | None = None, attacker: Ship | None = None, trials: int = 0
) -> Odds:
    """The core rules beside the fleet's variants. `settings` replace the questions' defaults.

    With an `attacker`, the questions are the game's attacks, made on each of its enemies. `trials` asks for a
    simulation of that many, even where the answer could be exact.
    """
    rules, given = fleet.rules, settings or {}
    sets = [rules.core, rules] if rules.variants else [rules]
    questions = _questions(sets, attacks=attacker is not None)
    _check_settings(given, sets)
    asking = _Asking(
        _ShipScopes(enemies(fleet, attacker) if attacker else fleet.ships, sets), attacker, trials
    )
    names = (CORE, " + ".join(variant.head.name for variant in rules.variants))[: len(sets)]
    return Odds(
        rules.game.name, fleet.title, names, tuple(_topic(key, sets, asking, given) for key in questions)
    )


def _questions(sets: Sequence[Rules], attacks: bool) -> list[str]:
    questions = sets[-1].game.odds | sets[0].game.odds | sets[-1].game.odds
    return [key for key, question in questions.items() if (question.type == "attack") == attacks]


def enemies(fleet: Fleet, attacker: Ship) -> list[Ship]:
    """The ships of the other sides; or, in a fleet of one side, the other ships; or else its own twin."""
    others = [ship for ship in fleet.ships if ship is not attacker]
    return [ship for ship in others if ship.side != attacker.side] or others or [attacker]


def try_questions(fleet: Fleet) -> None:
    """Runs every question briefly, so that a faulty formula raises `InputError` without a long wait."""
    compare(fleet, trials=_TRIAL_RUN)
    if fleet.ships:
        compare(fleet, attacker=fleet.ships[-1], trials=_TRIAL_RUN)


def _check_settings(given: Settings, sets: Sequence[Rules]) -> None:
    known: dict[str, Number | str] = {}
    for rules in sets:
        for question in rules.game.odds.values():
            known |= settings_of(rules, question, {})
    problems = [
        unknown(COMMAND_LINE, "unknown-name", "setting", name, known) for name in given if name not in known
    ]
    for name in given.keys() & known.keys():
        if isinstance(given[name], str) != isinstance(known[name], str):
            message = f"{name} must be like {known[name]}, and not {quoted(given[name])}"
            problems.append(Problem(COMMAND_LINE, "wrong-type", message))
    stop_on_errors(problems)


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


class _Asking(NamedTuple):
    scopes: _ShipScopes
    attacker: Ship | None
    trials: int

    def answering(self, key: str, settings: Settings, index: int) -> Answering | None:
        """What answers a question under one of the rule sets. None if the attacker cannot be had under it."""
        names = {}
        if self.attacker:
            ship = self.scopes[self.attacker][index]
            if ship is None:
                return None
            names["attacker"] = as_attacker(ship)
        return Shared(lambda scope: answer(key, Scope(names, scope), settings, self.trials))


def _topic(key: str, sets: Sequence[Rules], asking: _Asking, given: Settings) -> Topic:
    rules = next(each for each in reversed(sets) if key in each.game.odds)
    question = rules.game.odds[key]
    # A variant may change a default, and both sides must be asked the same thing.
    settings = settings_of(rules, question, given)
    asked = [getattr(each.game.odds.get(key), "type", None) == question.type for each in sets]
    answering = [asking.answering(key, settings, index) if ask else None for index, ask in enumerate(asked)]
    cases = _cases(answering, sets, asking.scopes, by_ship=asking.attacker is not None)
    kind: QuestionKind = "levels" if question.type == "attack" else question.type
    title, heading, left_out = _captions(key, rules, settings, asking.attacker)
    return Topic(
        key, kind, title, heading, left_out, settings, cases, asking.attacker.name if asking.attacker else ""
    )


def _captions(key: str, rules: Rules, settings: Settings, attacker: Ship | None) -> tuple[str, str, str]:
    """A question's title, the words over its first column, and what it leaves out."""
    question = rules.game.odds[key]
    scope = Scope({**settings, "attacker": attacker.scope} if attacker else settings, RuleScope(rules))
    title = text_in_words(question.name, rules.vocabulary, scope) if question.name else name_of(key)
    left_out = (
        text_in_words(question.leaves_out, rules.vocabulary, scope) if question.leaves_out else _NOTHING_NOTED
    )
    counts_steps = isinstance(question, Stepped) and not question.each
    return title, markup.plain(question.heading) or ("Step" if counts_steps else ""), left_out


def _cases(
    answering: Sequence[Answering | None], sets: Sequence[Rules], scopes: _ShipScopes, by_ship: bool
) -> tuple[Case, ...]:
    """With `by_ship`, the ships are named even if the answer would be the same for any."""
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
