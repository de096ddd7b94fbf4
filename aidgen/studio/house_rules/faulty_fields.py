"""The field of the House rules tab that can mend a fault in the rules, for other tabs to lead to."""

from typing import NamedTuple

from aidgen.problems import InputError, Problem
from aidgen.studio.house_rules.rule_fields import control_for
from aidgen.studio.house_rules.rule_problems import RuleProblem, at_field, problems_of_rules, rule_problem
from aidgen.studio.house_rules.rulebook import Rulebook, rulebook
from aidgen.studio.house_rules.topics import RuleTopic, forms_of, topics
from aidgen.studio.problem_words import ShownProblem
from aidgen.studio.visit import Visit


class FaultyField(NamedTuple):
    """A fault in the words that its form has for it, and the view's `topic` and `entry` for that form."""

    words: ShownProblem
    topic: str
    entry: str | None


def faulty_field(visit: Visit, problem: Problem) -> FaultyField | None:
    """None unless the user's own house rules cause this problem, at something that a form can change."""
    if problem not in problems_of_rules(visit.opened):
        return None
    try:
        book = rulebook(visit)
    except InputError:
        return None
    path, words = rule_problem(book, problem)
    topic = next((each for each in topics(book) if each.holds(path)), None)
    return _in_topic(visit, book, topic, RuleProblem(path, words)) if topic else None


def _in_topic(visit: Visit, book: Rulebook, topic: RuleTopic, problem: RuleProblem) -> FaultyField:
    (path, words), forms = problem, forms_of(book, topic)
    for form in forms:
        for field in form.fields:
            if path[: len(field.path)] == field.path:
                told = at_field(field, control_for(visit, book, field).problems, [words])
                return FaultyField(min(told, key=lambda each: each.severity), topic.key, form.id)
    return FaultyField(words, topic.key, next((each.id for each in forms if each.path == path), None))
