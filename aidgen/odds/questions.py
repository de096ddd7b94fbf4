"""Each kind of question, answered for one ship under one set of rules: exactly if it can be."""

from fractions import Fraction

from aidgen import markup
from aidgen.formulas.formula import Names
from aidgen.formulas.values import FormulaError, show
from aidgen.odds.budget import TooMuchWork
from aidgen.odds.effort import BRIEF, Effort
from aidgen.odds.following import subjects
from aidgen.odds.level_odds import LevelOdds
from aidgen.odds.mean_odds import means
from aidgen.odds.model import Answer, AnswerColumn, Line
from aidgen.odds.settings import Settings, settings_of
from aidgen.problems import InputError, refusal
from aidgen.rules.rules import Rules, RuleScope, outer_scope
from aidgen.rules.schema.questions import ChanceQuestion, Listed, MeanQuestion, Stepped
from aidgen.rules.scope import Scope, said, turns

LINES = 200


class Answerer:
    """Answers one question of one set of rules."""

    def __init__(self, rules: Rules, key: str, given: Settings, effort: Effort) -> None:
        self.rules, self.key, self.question, self.effort = rules, key, rules.game.odds[key], effort
        self.settings = settings_of(rules, self.question, given)
        self.levels = LevelOdds(self.question, effort) if isinstance(self.question, Stepped) else None

    def answer(self, ship: Names) -> Answer | None:
        """None if the question is not asked of this ship."""
        try:
            return self._answer(Scope(self.settings, ship, self.question.values))
        except FormulaError as error:
            raise self._refusal(error.code, str(error), error.hint) from error
        except TooMuchWork as error:
            if self.effort is BRIEF:
                return None
            hint = "ask for fewer dice or steps, or about a shorter track"
            raise self._refusal("too-large", "this is too long even to simulate", hint) from error

    def _refusal(self, code: str, message: str, hint: str) -> InputError:
        return refusal(self.rules.place("odds", self.key), code, f"{self.key}: {message}", hint)

    def _answer(self, scope: Names) -> Answer | None:
        question, outer = self.question, outer_scope(scope)[0]
        if question.when and not question.when(scope):
            return None
        lines = _lines(question, scope)
        if isinstance(question, ChanceQuestion):
            return _chances(question, outer, lines)
        asked = subjects(question.track, outer, lines)
        if isinstance(question, MeanQuestion):
            return means(question, outer, asked, self.effort) if asked or not lines else None
        return self.levels.answer(asked) if self.levels and asked else None


def _lines(question: Listed, scope: Names) -> list[tuple[str, Names]]:
    """Each line's label and scope. The question's `values` are worked out afresh for each."""
    found = [Scope((), turn, question.values) for turn in turns(question.each, scope)]
    if len(found) > LINES:
        raise FormulaError(f"an answer has at most {LINES} lines, not {len(found):,}", code="too-large")
    variables = question.each.variables if question.each else ()
    return [
        (markup.plain(said(question.label, turn) or show(tuple(turn[name] for name in variables))), turn)
        for turn in found
    ]


def _chances(question: ChanceQuestion, outer: RuleScope, lines: list[tuple[str, Names]]) -> Answer:
    test, modifier = outer["rolls"][question.roll].test, question.modifier

    def chance(turn: Names) -> Fraction:
        return Fraction(test.chance(modifier.number(turn) if modifier else 0))

    return Answer(
        (AnswerColumn("chance", "Chance"),), tuple(Line(label, (chance(turn),)) for label, turn in lines)
    )
