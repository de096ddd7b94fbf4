"""The regions of the House rules tab."""

from typing import NamedTuple

from aidgen.problems import InputError, errors
from aidgen.rules.variant import MOVED
from aidgen.studio.controls import Control, ControlKind
from aidgen.studio.house_rules.beside import may_work, ship_beside
from aidgen.studio.house_rules.effects import Effects
from aidgen.studio.house_rules.entry_forms import EntryForm
from aidgen.studio.house_rules.figures import Figures
from aidgen.studio.house_rules.in_force import in_force
from aidgen.studio.house_rules.own_variant import TITLE
from aidgen.studio.house_rules.rule_fields import RuleField, control_for, is_changed
from aidgen.studio.house_rules.rule_problems import Unplaced, at_field, in_players_words, rule_problems
from aidgen.studio.house_rules.rule_sets import offered_sets
from aidgen.studio.house_rules.rulebook import Rulebook, rulebook, set_name
from aidgen.studio.house_rules.searching import found_forms
from aidgen.studio.house_rules.topics import RuleTopic, forms_of, topics
from aidgen.studio.problem_words import ShownProblem
from aidgen.studio.rendering import calling, rendered
from aidgen.studio.visit import Visit

MOST_FOUND = 30
MOST_PROBLEMS = 8
_LONGEST_IN_HALF = 20


class ShownEntry(NamedTuple):
    """A group of fields as the page has it. One that is folded has no controls."""

    form: EntryForm
    controls: list[Control]
    problems: list[ShownProblem]
    mark: str  # Says if it is new or changed.
    wide: set[str]
    """The fields that take a whole line. It goes by the old value, so none moves during typing."""


def regions(visit: Visit) -> dict[str, str]:
    """The subjects, the form of the chosen one, and what the changes come to."""
    is_paused = may_work(visit)
    in_force(visit)  # Without even a game, there is nothing that this tab could mend.
    try:
        book = rulebook(visit)
    except InputError as error:  # The fault is in other rules than the user's, which can be turned off.
        problems = [in_players_words(each) for each in errors(error.problems)[:MOST_PROBLEMS]]
        sets = offered_sets(visit)
        return {"form": rendered("house_rules/sets", visit, sets=sets, about=[], mine="", faults=problems)}
    listed = list(topics(book))
    topic = next((each for each in listed if each.key == visit.view.get("topic")), None)
    basis = (_form, visit.session.news, *map(visit.view.get, ("mine", "topic", "entry", "search")))
    form = visit.opened.once(basis, lambda: _form(visit, book, listed, topic))
    return {"list": _list(visit, book, listed, topic), "form": form, "paper": _paper(visit, topic, is_paused)}


def _list(visit: Visit, book: Rulebook, listed: list[RuleTopic], topic: RuleTopic | None) -> str:
    problems = [each for each in rule_problems(book) if each.words.severity == "error"]
    rows = [
        (
            each,
            any(each.holds(change.path) for change in book.changes),
            sum(each.holds(problem.path) for problem in problems),
        )
        for each in listed
    ]
    return rendered("house_rules/list", visit, rows=rows, topic=topic, sets=list(book.force.sets.values()))


def _form(visit: Visit, book: Rulebook, listed: list[RuleTopic], topic: RuleTopic | None) -> str:
    unplaced = Unplaced(rule_problems(book))
    if wanted := visit.view.get("search", "").casefold().split():
        found = list(found_forms(book, wanted))
        topic, forms, more = None, found[:MOST_FOUND], len(found[MOST_FOUND:])
    elif topic:
        forms, more = forms_of(book, topic), 0
    else:
        mine = set_name(visit, book.own.file) if book.own else ""
        names = {"sets": offered_sets(visit), "about": _about(book), "mine": mine, "faults": []}
        return rendered("house_rules/sets", visit, elsewhere=_elsewhere(unplaced, listed), **names)
    entries = [_shown(visit, book, form, unplaced) for form in forms]
    for entry in reversed(entries):  # So that a table's own group takes only what none of its rows has.
        entry.problems.extend(unplaced.take(entry.form.path))
    return rendered(
        "house_rules/form",
        visit,
        topic=topic,
        entries=entries,
        more=more,
        elsewhere=_elsewhere(unplaced, listed),
        figures=Figures(book.rules).on_offer(),
        may_edit=bool(book.own or book.force.heads),
    )


def _elsewhere(unplaced: Unplaced, listed: list[RuleTopic]) -> list[tuple[ShownProblem, RuleTopic | None]]:
    """The problems that nothing in view has taken, errors first, each with the topic that can mend it."""
    left = sorted(unplaced.left, key=lambda each: each.words.severity)[:MOST_PROBLEMS]
    return [(each.words, next((one for one in listed if one.holds(each.path)), None)) for each in left]


def _about(book: Rulebook) -> list[Control]:
    if not (book.own or book.force.heads):
        return []
    given = book.own.data if book.own else {}

    def control(key: str, label: str, kind: ControlKind, placeholder: str = "", help: str = "") -> Control:
        calls = calling("house_rules.edits.set_about", key=key)
        return Control(f"about-{key}", label, kind, calls, str(given.get(key) or ""), placeholder, help=help)

    return [
        control("variant", "Title", "text", placeholder=TITLE),
        control("credits", "Made by", "text"),
        control("why", "Why", "lines", help="Every player reads this, on a card of the house rules."),
    ]


def _shown(visit: Visit, book: Rulebook, form: EntryForm, unplaced: Unplaced) -> ShownEntry:
    is_open = not form.folds or visit.view.get("entry") == form.id
    controls = [
        each for field in form.fields if is_open for each in _controls(visit, book, form, field, unplaced)
    ]
    wide = {
        field.id
        for field in form.fields
        if len(str(book.was(field.path) or field.placeholder)) > _LONGEST_IN_HALF
    }
    return ShownEntry(form, controls, [], _mark(book, form), wide)


def _controls(
    visit: Visit, book: Rulebook, form: EntryForm, field: RuleField, unplaced: Unplaced
) -> list[Control]:
    """A field's control, and any that follow it."""
    control = control_for(visit, book, field)
    control.problems = at_field(field, control.problems, unplaced.take(field.path))
    return [control, *(extra for after, extra in form.extras if after == field.id)]


def _mark(book: Rulebook, form: EntryForm) -> str:
    if book.was(form.path) is None:
        return "new"
    is_moved = any(change.path == (*form.path, MOVED) for change in book.changes)
    return "changed" if is_moved or any(is_changed(book, each.path) for each in form.fields) else ""


def _paper(visit: Visit, topic: RuleTopic | None, is_paused: bool) -> str:
    if visit.opened.failure:
        return rendered("house_rules/waiting", visit)
    beside = ship_beside(visit)
    key = ("effects", visit.view.get("ship"))
    effects = visit.opened.once(key, lambda: Effects(visit, beside.ships, list(beside.aids)))
    if is_paused:
        effects.step()
    aid = _aid_to_show(visit, effects, topic.aid if topic else "sheets")
    paper = effects.paper(aid) if aid else None
    illegal = {each.ship for each in errors(visit.opened.problems) if each.ship}
    return rendered(
        "house_rules/effects",
        visit,
        effects=effects,
        beside=beside,
        aid=aid,
        paper=paper,
        illegal=len(illegal),
    )


def _aid_to_show(visit: Visit, effects: Effects, usual: str) -> str:
    """The one that the user chose, or else one on which their last edit shows."""
    if visit.view.get("piece") in effects.aids:
        return visit.view["piece"]
    changed = effects.changed_aids()
    return usual if usual in (changed or effects.aids) else next(iter(changed or effects.aids), "")
