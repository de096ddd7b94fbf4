"""The subjects in the tab's list, made from the rule file, and the forms of each."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from aidgen.files.validation import shape_of
from aidgen.rules.references import KeyPath, overlap
from aidgen.rules.schema.common import name_of
from aidgen.rules.schema.game import Game
from aidgen.studio.controls import Control
from aidgen.studio.house_rules.damage_forms import table_forms, track_forms
from aidgen.studio.house_rules.entry_forms import (
    EntryForm,
    called,
    name_field,
    options_used,
    own_values,
    plain_fields,
    removed_entries,
    wording_fields,
)
from aidgen.studio.house_rules.figures import Figures, formula_in_words
from aidgen.studio.house_rules.rule_fields import RuleField, element_id
from aidgen.studio.house_rules.rulebook import Rulebook, rule_at
from aidgen.studio.rendering import calling

_ROLL = {
    "dice": ("Dice", "1"),
    "die": ("Sides", ""),
    "target": ("Target", ""),
    "need": ("Dice that must reach it", "Their sum"),
    "always_fails": ("Always fails on up to", "Never"),
    "rerolls": ("Rerolls of a failure", "0"),
}


class RuleTopic(NamedTuple):
    """One line of the list."""

    path: KeyPath
    title: str
    heading: str
    about: str
    make: Callable[[Rulebook, KeyPath], list[EntryForm]]
    aid: str = "sheets"  # Where its changes mostly show.

    @property
    def key(self) -> str:
        """What the view calls it."""
        return element_id("topic", self.path).removeprefix("topic-")

    def holds(self, path: KeyPath) -> bool:
        """Whether a key of the rule file is changed here."""
        sections = {"stats": ("stats", "labels", "modifiers"), "sheet": ("sheet", "strip")}
        return bool(path) and (overlap(self.path, path) or path[0] in sections.get(self.path[0], ()))


def _options(book: Rulebook, path: KeyPath) -> list[EntryForm]:
    fields = [each for key in book.entries(*path) for each in plain_fields(book, (*path, key))]
    return [EntryForm(path, "", fields)]


def _data(book: Rulebook, path: KeyPath) -> list[EntryForm]:
    forms = [EntryForm(path, "", [])]
    for key, value in book.entries(*path).items():
        fields = list(plain_fields(book, (*path, key)))
        if isinstance(value, dict | list):
            gist = ", ".join(str(book.value(each.path)) for each in fields[:12])
            forms.append(EntryForm((*path, key), book.rules.label(key), fields, gist, folds=True))
        else:
            forms[0].fields += fields
    return forms


def _values(book: Rulebook, path: KeyPath) -> list[EntryForm]:
    """Each is told in words, and shows its formula only once it is opened."""
    forms = []
    for at in ((*path, key) for key in book.entries(*path)):
        label, words = book.rules.label(at[-1]), formula_in_words(book.rules, str(book.value(at)))
        field = RuleField(at, label, "formula", optional=False)
        forms.append(EntryForm(at, label, [field], words[:1].upper() + words[1:], folds=True))
    return forms


def _rulings(book: Rulebook, path: KeyPath) -> list[EntryForm]:
    """The user's own come first, and then the game's."""
    paths = sorted(((*path, key) for key in book.entries(*path)), key=lambda at: book.was(at) is not None)
    return [*(_ruling(book, at) for at in paths), *removed_entries(book, path)]


def _ruling(book: Rulebook, path: KeyPath) -> EntryForm:
    text, name = RuleField((*path, "text"), "The rule", "lines", optional=False), name_of(path[-1])
    gist = Figures(book.rules).shown_wording(str(book.value(text.path) or ""))
    form = EntryForm(path, name, [text], gist, folds=True, removable=True)
    if book.was(path) is None:
        readers = {"": "Every player", "false": "The game master only"}
        form.fields.append(RuleField((*path, "for_players"), "It is for", "choice", options=readers))
        calls = calling("house_rules.edits.rename_ruling", key=path[-1])
        form.extras = [(text.id, Control(element_id("name", path), "Name", "name", calls, name))]
        form.folds = False
    return form


def _rolls(book: Rulebook, path: KeyPath) -> list[EntryForm]:
    forms = []
    for at in ((*path, key) for key in book.entries(*path)):
        fields = [
            RuleField((*at, key), label, "formula", bool(usual), usual)
            for key, (label, usual) in _ROLL.items()
        ]
        forms.append(EntryForm(at, called(book, at), [name_field(at, "word"), *fields]))
    return options_used(book, path) + forms


def _parts(book: Rulebook, path: KeyPath) -> list[EntryForm]:
    shared = list(own_values(book, path))
    forms = [EntryForm(path, "Unless a kind says otherwise", shared, "What they all share")]
    for at in ((*path, "types", key) for key in book.entries(*path, "types")):
        fields = [name_field(at), *own_values(book, at, path)]
        figures = ((book.rules.label(key), str(each)) for key, each in book.entries(*at, "values").items())
        gist = ", ".join(f"{label} {figure}" for label, figure in figures if figure.isdecimal())
        forms.append(EntryForm(at, called(book, at), fields, gist, folds=True))
    forms[0].folds = len(forms) > 1
    return options_used(book, path) + forms


def _stats(book: Rulebook, path: KeyPath) -> list[EntryForm]:
    forms = []
    for at in ((*path, key) for key in book.entries(*path)):
        label = ("labels", at[-1])
        fields = [RuleField(label, "Name", "word") if book.value(label) else name_field(at, "word")]
        if book.value((*at, "type")) == "number":
            fields += [
                RuleField((*at, "min"), "Least", "formula"),
                RuleField((*at, "max"), "Most", "formula"),
            ]
        for choice in ((*at, "choices", key) for key in book.entries(*at, "choices")):
            own = own_values(book, choice)
            fields += [each._replace(label=f"{called(book, choice)}: {each.label.lower()}") for each in own]
        forms.append(EntryForm(at, book.rules.label(at[-1]), fields, folds=True))
    names = [name_field(("modifiers", key), "word", name_of(key)) for key in book.entries("modifiers")]
    return [*forms, EntryForm(("modifiers",), "Names of modifiers", names, folds=True)]


def _wording(book: Rulebook, path: KeyPath) -> list[EntryForm]:
    """Each card, token, check or block of a sheet that has words of its own."""
    holders = [("sheet", "blocks"), ("strip", "blocks")] if path == ("sheet",) else [path]
    forms = []
    for at in ((*holder, key) for holder in holders for key in book.entries(*holder)):
        shape: object = Game
        for length, key in enumerate(at, 1):
            shape = shape_of(shape, key, rule_at(book.now, at[:length]))
        fields = list(wording_fields(book, at, shape))
        gist = " · ".join(
            Figures(book.rules).shown_wording(str(book.value(each.path))) for each in fields[:2]
        )
        title = name_of(at[-1]) + (" (damage strip)" if at[0] == "strip" else "")
        forms.append(EntryForm(at, title, fields, gist, folds=True))
    return forms


_FIGURES, _WORDS = "Figures", "Wording"
_TOPICS = (
    RuleTopic(
        ("rulings",),
        "Rules in plain words",
        "",
        "A rule that changes no number needs only a sentence.",
        _rulings,
        "cards",
    ),
    RuleTopic(("options",), "Options", _FIGURES, "The game's main numbers and switches.", _options),
    RuleTopic(("data",), "Charts and ranges", _FIGURES, "The numbers that the rules look up.", _data),
    RuleTopic(("rolls",), "Dice rolls", _FIGURES, "What is rolled, and what it must reach.", _rolls),
    RuleTopic(("stats",), "Ships' stats", _FIGURES, "What each is called, and its limits.", _stats),
    RuleTopic(
        ("values",),
        "Worked-out figures",
        _FIGURES,
        "How costs and the like follow from a ship's stats. Open one to change it.",
        _values,
    ),
    RuleTopic(("tables",), "", "Tables", "Each row is one result.", table_forms),
    RuleTopic(("tracks",), "", "Tracks", "Levels run from the least damage to the most.", track_forms),
    RuleTopic(("parts",), "", "Parts", "The name and the figures of each kind.", _parts),
    RuleTopic(("sheet",), "Sheet", _WORDS, "Headings and notes on the record sheet.", _wording),
    RuleTopic(
        ("cards",), "Cards", _WORDS, "A level's effects are changed under its track.", _wording, "cards"
    ),
    RuleTopic(("tokens",), "Tokens", _WORDS, "The words on the tokens.", _wording, "tokens"),
    RuleTopic(("checks",), "Illegal ships", _WORDS, "What is said of a ship that breaks a rule.", _wording),
)


def topics(book: Rulebook) -> Iterator[RuleTopic]:
    """Those that this game has. Each table, track and catalogue is one of its own."""
    for topic in _TOPICS:
        entries = book.entries(*topic.path)
        if not topic.title:
            paths = ((*topic.path, key) for key in entries)
            yield from (topic._replace(path=path, title=called(book, path)) for path in paths)
        elif entries or topic.path == ("rulings",):
            yield topic


def forms_of(book: Rulebook, topic: RuleTopic) -> list[EntryForm]:
    """A topic's groups, without any that would be empty."""
    return [form for form in topic.make(book, topic.path) if form.fields or form.is_removed]
