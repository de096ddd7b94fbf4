"""Each kind of question, answered for one ship under one set of rules: exactly if it can be."""

from collections.abc import Callable, Mapping
from fractions import Fraction

from aidgen import markup
from aidgen.files.scalars import Number
from aidgen.formulas.formula import Names
from aidgen.formulas.values import FormulaError, show
from aidgen.odds.chains import TooMuchWork
from aidgen.odds.exact import Exact
from aidgen.odds.level_odds import levels
from aidgen.odds.mean_odds import means
from aidgen.odds.methods import Method
from aidgen.odds.model import Answer, AnswerColumn, Line
from aidgen.odds.simulated import Simulated
from aidgen.problems import refusal
from aidgen.rules.rules import Rules, RuleScope, outer_scope
from aidgen.rules.schema.questions import ChanceQuestion, Listed, MeanQuestion, Question
from aidgen.rules.scope import Scope, said, turns

LINES = 200
Settings = Mapping[str, Number | str]


def settings_of(rules: Rules, question: Question, given: Settings) -> dict[str, Number | str]:
    """The question's settings: as given, or else its defaults."""
    scope = RuleScope(rules)
    return {name: given.get(name, default(scope)) for name, default in question.settings.items()}


def answer(key: str, ship: Names, given: Settings, trials: int = 0) -> Answer | None:
    """None if the question is not asked of this ship. `trials` asks for a simulation straight away."""
    outer = outer_scope(ship)[0]
    question = outer.rules.game.odds[key]
    scope = Scope(settings_of(outer.rules, question, given), ship)
    try:
        if question.when and not question.when(scope):
            return None
        lines = _lines(question, scope)
        if isinstance(question, ChanceQuestion):
            return _chances(question, outer, lines)
        if isinstance(question, MeanQuestion):
            return _by_best_method(lambda method: means(question, outer, lines, method), trials)
        return _by_best_method(lambda method: levels(question, outer, lines, method), trials)
    except FormulaError as error:
        raise refusal(outer.rules.place("odds", key), error.code, f"{key}: {error}", error.hint) from error


def _by_best_method(work: Callable[[Method], Answer | None], trials: int) -> Answer | None:
    methods: list[Method] = [Simulated(trials)] if trials else [Exact(), Simulated()]
    for method in methods:
        try:
            return work(method)
        except TooMuchWork:
            continue
    hint = "ask for fewer dice or steps, or about a shorter track"
    raise FormulaError("this question is too long even to simulate", hint, "too-large")


def _lines(question: Listed, scope: Names) -> list[tuple[str, Names]]:
    found = turns(question.each, scope)
    if len(found) > LINES:
        raise FormulaError(f"an answer has at most {LINES} lines, not {len(found):,}", code="too-large")
    variables = question.each.variables if question.each else ()
    return [
        (markup.plain(said(question.label, turn)) or show(tuple(turn[name] for name in variables)), turn)
        for turn in found
    ]


def _chances(question: ChanceQuestion, outer: RuleScope, lines: list[tuple[str, Names]]) -> Answer:
    test, modifier = outer["rolls"][question.roll].test, question.modifier

    def chance(turn: Names) -> Fraction:
        return Fraction(test.chance(modifier.number(turn) if modifier else 0))

    return Answer(
        (AnswerColumn("chance", "Chance"),), tuple(Line(label, (chance(turn),)) for label, turn in lines)
    )
