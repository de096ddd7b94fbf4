"""Every question of a game for every ship of a fleet, under the core rules and under its variants."""

from collections.abc import Iterator
from dataclasses import replace

from aidgen import markup
from aidgen.explain.wording import text_in_words
from aidgen.fleet.model import Fleet, Ship
from aidgen.formulas.data import NO_ENTRY
from aidgen.formulas.formula import Text
from aidgen.odds.cases import Answering, cases_of
from aidgen.odds.effort import BRIEF, Effort
from aidgen.odds.model import CORE, Odds, Topic
from aidgen.odds.names_in_play import as_attacker
from aidgen.odds.questions import Answerer
from aidgen.odds.settings import Settings, check_settings, settings_of
from aidgen.odds.ship_scopes import ShipScopes
from aidgen.problems import InputError, stop_on_errors
from aidgen.rules.name_checks import inherited_attack_problems, inherited_attacks
from aidgen.rules.rules import Rules, RuleScope
from aidgen.rules.schema.common import name_of
from aidgen.rules.schema.questions import ATTACKER, Question, Stepped
from aidgen.rules.scope import Scope
from aidgen.rules.sharing import Shared

_NOTHING_NOTED = "Anything that the question does not name."


def compare(
    fleet: Fleet, settings: Settings | None = None, attacker: Ship | None = None, effort: Effort | None = None
) -> Odds:
    """The core rules beside the fleet's variants. `settings` replace the questions' defaults.

    With an `attacker`, the questions are the game's attacks, made on each of its enemies.
    """
    asking = _Asking(fleet, attacker, effort or Effort())
    asking.check_attacks()
    return asking.odds(asking.topics(settings or {}))


def topics_in_turn(fleet: Fleet, attacker: Ship | None, effort: Effort) -> Iterator[Odds]:
    """As `compare`, but a question at a time, for a caller that has other work to do in between."""
    if attacker and not _has_attacks(fleet.rules):
        return
    asking = _Asking(fleet, attacker, effort)
    asking.check_attacks()
    for key in asking.questions():
        yield asking.odds((asking.topic(key, {}),))


def _has_attacks(rules: Rules) -> bool:
    return any(question.type == "attack" for question in rules.game.odds.values())


def enemies(fleet: Fleet, attacker: Ship) -> list[Ship]:
    """The ships of the other sides; or, in a fleet of one side, the other ships; or else its own twin."""
    others = [ship for ship in fleet.ships if ship is not attacker]
    return [ship for ship in others if ship.side != attacker.side] or others or [attacker]


def try_questions(fleet: Fleet) -> None:
    """Runs every question briefly, so that a faulty formula raises `InputError` without a long wait."""
    try:
        compare(fleet, effort=BRIEF)
        if fleet.ships:
            _try_attacks(replace(fleet, ships=fleet.ships[-1:]))
    except InputError as error:
        # These are made-up ships, and data need list only the figures that real ones have.
        stop_on_errors([problem for problem in error.problems if problem.code != NO_ENTRY])


def _try_attacks(fleet: Fleet) -> None:
    rules, asking = fleet.rules, _Asking(fleet, fleet.ships[0], BRIEF)
    put_off = inherited_attacks(rules.game, rules.data, rules.base)
    for key in asking.questions():
        if key in rules.game.odds and key not in put_off:
            asking.topic(key, {})


class _Asking:
    """What all the questions of one report share."""

    def __init__(self, fleet: Fleet, attacker: Ship | None, effort: Effort) -> None:
        self.fleet, self.attacker, self.effort = fleet, attacker, effort
        self.sets = [fleet.rules.core, fleet.rules] if fleet.rules.variants else [fleet.rules]
        self.scopes = ShipScopes(enemies(fleet, attacker) if attacker else fleet.ships, self.sets)

    def check_attacks(self) -> None:
        """With an attacker, raises `InputError` if a variant took away something that an attack reads."""
        rules = self.fleet.rules
        if self.attacker:
            stop_on_errors(inherited_attack_problems(rules.game, rules.data, rules.base))

    def odds(self, topics: tuple[Topic, ...]) -> Odds:
        """The report that holds these topics."""
        rules, attacker = self.fleet.rules, self.attacker.name if self.attacker else ""
        variants = " + ".join(variant.head.name for variant in rules.variants)
        names = (CORE, variants) if rules.variants else (CORE,)
        return Odds(rules.game.name, self.fleet.title, names, topics, attacker, _has_attacks(rules))

    def questions(self) -> list[str]:
        """The keys of the attacks if there is an attacker, and otherwise of the other questions."""
        in_force, core = self.sets[-1].game.odds, self.sets[0].game.odds
        questions = in_force | {key: each for key, each in core.items() if key not in in_force}
        return [key for key, each in questions.items() if (each.type == "attack") == bool(self.attacker)]

    def topics(self, given: Settings) -> tuple[Topic, ...]:
        """Every question. An attack with a kind of weapon that the attacker lacks is left out."""
        check_settings(given, self.sets, attacks=self.attacker is not None)
        topics = tuple(self.topic(key, given) for key in self.questions())
        if self.attacker:
            return tuple(topic for topic in topics if topic.cases) or topics
        return topics

    def topic(self, key: str, given: Settings) -> Topic:
        """One question, for every ship and under each set of rules."""
        latest = max(index for index, rules in enumerate(self.sets) if key in rules.game.odds)
        rules = self.sets[latest]
        question = rules.game.odds[key]
        # A variant may change a default, and both sides must be asked the same thing.
        settings = settings_of(rules, question, given)
        answering = [self._answering(key, question.type, settings, index) for index in range(len(self.sets))]
        cases = cases_of(answering, self.sets, self.scopes, by_ship=self.attacker is not None)
        scope = Scope({**settings, **(self._attacker_names(latest) or {})}, RuleScope(rules), question.values)

        def words(text: Text | None) -> str:
            return text_in_words(text, rules.vocabulary, scope).strip() if text else ""

        return Topic(
            key,
            "levels" if question.type == "attack" else question.type,
            words(question.name) or name_of(key),
            _heading(question),
            words(question.leaves_out) or _NOTHING_NOTED,
            settings,
            cases,
            words(question.note),
        )

    def _attacker_names(self, index: int) -> dict[str, Scope] | None:
        """The `attacker`, if there is one. None if it cannot be had under this set of rules."""
        if self.attacker is None:
            return {}
        ship = self.scopes[self.attacker][index]
        return None if ship is None else {ATTACKER: as_attacker(ship)}

    def _answering(self, key: str, kind: str, settings: Settings, index: int) -> Answering | None:
        """What answers a question under one of the rule sets. None if that cannot ask it."""
        question, names = self.sets[index].game.odds.get(key), self._attacker_names(index)
        if question is None or question.type != kind or names is None:
            return None
        answerer = Answerer(self.sets[index], key, settings, self.effort)
        return Shared(lambda scope: answerer.answer(Scope(names, scope)))


def _heading(question: Question) -> str:
    counts_steps = isinstance(question, Stepped) and not question.each
    return markup.plain(question.heading) or ("Step" if counts_steps else "")
