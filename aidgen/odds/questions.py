"""Each kind of question, answered for one ship under one set of rules: exactly if it can be."""

from fractions import Fraction

from aidgen import markup
from aidgen.formulas.formula import Names
from aidgen.formulas.values import FormulaError, show
from aidgen.odds.budget import TooMuchWork
from aidgen.odds.effort import BRIEF, Effort
from aidgen.odds.following import subjects
from aidgen.odds.level_odds import levels
from aidgen.odds.mean_odds import means
from aidgen.odds.model import Answer, AnswerColumn, Line
from aidgen.odds.settings import Settings, settings_of
from aidgen.problems import refusal
from aidgen.rules.rules import RuleScope, outer_scope
from aidgen.rules.schema.questions import ChanceQuestion, Listed, MeanQuestion, Question
from aidgen.rules.scope import Scope, said, turns

LINES = 200


def answer(key: str, ship: Names, given: Settings, effort: Effort) -> Answer | None:
    """None if the question is not asked of this ship."""
    outer = outer_scope(ship)[0]
    question, place = outer.rules.game.odds[key], outer.rules.place("odds", key)
    scope = Scope(settings_of(outer.rules, question, given), ship, question.values)
    try:
        return _answer(question, outer, scope, effort)
    except FormulaError as error:
        raise refusal(place, error.code, f"{key}: {error}", error.hint) from error
    except TooMuchWork as error:
        if effort is BRIEF:
            return None
        hint = "ask for fewer dice or steps, or about a shorter track"
        raise refusal(place, "too-large", f"{key}: this is too long even to simulate", hint) from error


def _answer(question: Question, outer: RuleScope, scope: Names, effort: Effort) -> Answer | None:
    if question.when and not question.when(scope):
        return None
    lines = _lines(question, scope)
    if isinstance(question, ChanceQuestion):
        return _chances(question, outer, lines)
    asked = subjects(question.track, outer, lines)
    if isinstance(question, MeanQuestion):
        return means(question, outer, asked, effort) if asked or not lines else None
    return levels(question, outer, asked, effort) if asked else None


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
