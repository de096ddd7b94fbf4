"""The questions' settings: their defaults, and checking those that `--set` gives."""

from collections.abc import Mapping, Sequence

from aidgen.files.scalars import Number, fold, switch
from aidgen.formulas.values import FormulaError, show
from aidgen.problems import COMMAND_LINE, InputError, Problem, quoted, stop_on_errors, unknown
from aidgen.rules.rules import Rules, RuleScope
from aidgen.rules.schema.questions import Question

Setting = Number | str
Settings = Mapping[str, Setting]


def settings_of(rules: Rules, question: Question, given: Settings) -> dict[str, Setting]:
    """The question's settings: as given, or else its defaults. Raises `InputError` if one is not allowed."""
    scope, found = RuleScope(rules), {}
    for name, default in question.settings.items():
        found[name] = _like(default(scope), name, given[name]) if name in given else default(scope)
        if name in given and name in question.choices:
            choices = question.choices[name](scope)
            if not isinstance(choices, tuple):
                raise question.choices[name].failure(FormulaError("this must give a list"))
            found[name] = _chosen(name, found[name], choices)
    return found


def _like(default: object, name: str, value: Setting) -> Setting:
    """The value, if it is of the default's kind."""
    if isinstance(default, bool) and switch(str(value)) is not None:
        return bool(switch(str(value)))
    if isinstance(value, str) != isinstance(default, str):
        message = f"{name} must be like {show(default)}, and not {quoted(value)}"
        raise InputError(Problem(COMMAND_LINE, "wrong-type", message))
    return value


def _chosen(name: str, value: Setting, choices: tuple[Setting, ...]) -> Setting:
    for choice in choices:
        if choice == value or (isinstance(value, str) and fold(str(choice)) == fold(value)):
            return choice
    raise InputError(unknown(COMMAND_LINE, "unknown-choice", name, show(value), list(map(show, choices))))


def check_settings(given: Settings, sets: Sequence[Rules], attacks: bool) -> None:
    """Raises `InputError` for each setting that none of the questions being asked would take."""
    questions = [(rules, question) for rules in sets for question in rules.game.odds.values()]
    asked = [(rules, question) for rules, question in questions if (question.type == "attack") == attacks]
    known = _names(asked)
    problems = []
    for name, value in given.items():
        if name in known:
            problems += _wrong_value(name, value, asked)
        elif any(name in question.settings for _, question in questions):
            problems.append(_of_other_questions(name, attacks, known))
        else:
            problems.append(unknown(COMMAND_LINE, "unknown-name", "setting", name, known))
    stop_on_errors(problems)


def _names(asked: Sequence[tuple[Rules, Question]]) -> list[str]:
    return list(dict.fromkeys(name for _, question in asked for name in question.settings))


def _of_other_questions(name: str, attacks: bool, known: list[str]) -> Problem:
    message = f"{name} is a setting only {'without' if attacks else 'with'} --attacker"
    return Problem(
        COMMAND_LINE, "unknown-name", message, f"the settings here are {', '.join(known) or 'none'}"
    )


def _wrong_value(name: str, value: Setting, asked: Sequence[tuple[Rules, Question]]) -> list[Problem]:
    try:
        for rules, question in asked:
            settings_of(rules, question, {name: value})
    except InputError as error:
        return error.problems
    return []
