"""The field of the House rules tab that can mend a fault in the rules, for other tabs to lead to."""

from typing import NamedTuple

from aidgen.problems import InputError, Problem
from aidgen.studio.house_rules.rule_fields import control_for
from aidgen.studio.house_rules.rule_problems import at_field, problems_of_rules, rule_problem
from aidgen.studio.house_rules.rulebook import rulebook
from aidgen.studio.house_rules.topics import forms_of, topics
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
    if topic is None:
        return None
    forms = forms_of(book, topic)
    for form in forms:
        for field in (each for each in form.fields if path[: len(each.path)] == each.path):
            told = at_field(field, control_for(visit, book, field).problems, [words])
            return FaultyField(
                next((each for each in told if each.severity == "error"), words), topic.key, form.id
            )
    return FaultyField(words, topic.key, next((each.id for each in forms if each.path == path), None))
