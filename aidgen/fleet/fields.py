"""Typing the plain stats of a ship or a part: numbers, text, switches and choices."""

from collections.abc import Mapping
from operator import gt, lt
from typing import Any, NamedTuple

from aidgen import limits, markup
from aidgen.files.located_data import Map, Seq
from aidgen.files.pictures import Picture, read_picture
from aidgen.files.scalars import Number, fold, number, switch, typed_number
from aidgen.files.workspace import Workspace
from aidgen.fleet.phrase_words import words_of
from aidgen.fleet.report import Report, spellings
from aidgen.formulas.formula import Names
from aidgen.formulas.values import Choice, show
from aidgen.problems import InputError, Place
from aidgen.rules.choices import choices_of
from aidgen.rules.rules import Rules, RuleScope
from aidgen.rules.schema.ships import ChoiceStat, NumberStat, PlainStat, SwitchStat, WordsStat
from aidgen.rules.scope import Scope


def text_of(given: object, place: Place, what: str, report: Report) -> str:
    """A value that should be text, cleaned. It is empty if there is none, or if it is reported as wrong."""
    if given is not None and not isinstance(given, str):
        report.wrong_type(place, what, "text", given, "put it in quotes if it holds a colon or brackets")
    elif given and len(given) > limits.TEXT_LENGTH:
        report.error(place, "too-large", f"{what} is over the limit of {limits.TEXT_LENGTH:,} characters")
    elif given:
        return markup.clean(given)
    return ""


def text_at(data: Map, key: str, report: Report) -> str:
    """`text_of` the value under a key."""
    return text_of(data[key], data.at(key), key, report) if key in data else ""


def line_of(data: Map, key: str, report: Report) -> str:
    """The text under a key as one line, with single spaces."""
    return " ".join(text_at(data, key, report).split())


def picture_named(name: str, place: Place, workspace: Workspace, report: Report) -> Picture | None:
    """The picture that a file names at this place, or None if it is reported as one that cannot be had."""
    try:
        return read_picture(workspace, workspace.locate(name, place), place)
    except InputError as error:
        report.add(*error.problems)
        return None


def how_to_add(key: str, place: Place) -> str:
    """The hint for a missing key, in a spreadsheet or a fleet file."""
    return f"give it in a column headed {key!r}" if place.within else f"add `{key}: ...`"


def whole_number(given: object, place: Place, what: str, report: Report, least: int, most: int) -> int | None:
    """A whole number from `least` to `most`, or None if it is reported as anything else."""
    value = typed_number(given)
    if isinstance(value, int) and least <= value <= most:
        return value
    hint = f"write a number from {least} to {most:,}"
    if isinstance(value, int):
        report.error(place, "out-of-range", f"{what} cannot be {value:,}", hint)
    else:
        report.wrong_type(place, what, "a whole number", given, hint)
    return None


FieldValue = Number | str | bool | tuple[str, ...] | None


class ChoiceTable(NamedTuple):
    """What a choice stat may be."""

    spellings: dict[str, str]
    by_key: dict[str, Choice]


class Fields:
    """Reads the plain stats of ships and parts under one set of rules."""

    def __init__(self, rules: Rules) -> None:
        self.options = RuleScope(rules)
        # By the stat's id. The stat is kept too, so that no other can come to have that id.
        self._choices: dict[int, tuple[ChoiceStat, ChoiceTable]] = {}

    def read(self, stats: Mapping[str, PlainStat], data: Map, report: Report) -> Scope:
        """Each stat's value in order, so that a default or a bound can use those before it."""
        values, errors = Scope((), self.options), report.errors
        for key, stat in stats.items():
            given = data.get(key)
            earlier = values if report.errors == errors else None
            value = None if given is None else self.typed(key, stat, given, data.at(key), earlier, report)
            if given is None or (value == "" and isinstance(given, str)):
                value = self._absent(key, stat, data, earlier, report)
            values[key] = value
        return values

    def _absent(self, key: str, stat: PlainStat, data: Map, earlier: Names | None, report: Report) -> Any:
        """The value of a stat that is left out, or None. One that must be given is reported."""
        if isinstance(stat, ChoiceStat) and stat.default:
            return self.choices(stat).by_key[stat.default]
        if isinstance(stat, WordsStat):
            return _as_words(stat.default(earlier)) if stat.default and earlier is not None else ()
        if callable(stat.default):
            return None if earlier is None else stat.default(earlier)
        if isinstance(stat, SwitchStat):
            return False
        if not stat.optional:
            place = data.at(key)
            report.error(place, "missing-key", f"{key} is missing", self._how_to_give(key, stat, place))
        return None

    def _how_to_give(self, key: str, stat: PlainStat, place: Place) -> str:
        in_a_cell = place.within and stat not in self.options.rules.game.stats.values()
        return f"write it after the part's type, as in `{key} 2`" if in_a_cell else how_to_add(key, place)

    def typed(
        self, key: str, stat: PlainStat, given: object, place: Place, earlier: Names | None, report: Report
    ) -> FieldValue:
        """A stat's value as its type. `earlier` is the stats above it, or None if one of them is wrong."""
        if isinstance(stat, NumberStat):
            value = _number(key, stat, given, place, report)
            if value is not None:
                _check_bounds(key, stat, value, place, earlier, report)
            return value
        if isinstance(stat, ChoiceStat):
            known, choices = self.choices(stat)
            return choices.get(report.pick(given, known, place, key, "unknown-choice") or "")
        if isinstance(stat, SwitchStat):
            return _switch(key, given, place, report)
        if isinstance(stat, WordsStat):
            return _words(key, given, place, report)
        return text_of(given, place, key, report)

    def choices(self, stat: ChoiceStat) -> ChoiceTable:
        """A stat's choices, with the values and words that these rules give them."""
        if id(stat) not in self._choices:
            by_key = choices_of(stat, self.options)
            self._choices[id(stat)] = stat, ChoiceTable(spellings(stat.choices), by_key)
        return self._choices[id(stat)][1]


def _as_words(value: object) -> tuple[str, ...]:
    return tuple(map(show, value)) if isinstance(value, tuple) else tuple(words_of(show(value)))


def _words(key: str, given: object, place: Place, report: Report) -> tuple[str, ...]:
    """A list, or one text with commas between its words."""
    if isinstance(given, Map):
        report.wrong_type(place, key, "a list of words", given, "write it as [one, another]")
        return ()
    if isinstance(given, Seq):
        words = [text_of(item, at, f"each of {key}", report) for item, at in given.placed()]
    else:
        words = words_of(text_of(given, place, key, report))
    if len(words) > limits.PARTS:
        report.error(
            place, "too-large", f"{key} has more than the limit of {limits.PARTS:,} words", "list fewer"
        )
    return tuple(filter(None, words))


def _switch(key: str, given: object, place: Place, report: Report) -> bool | None:
    on = _ticked(given) if isinstance(given, str) else None
    if on is None:
        report.wrong_type(place, key, "true or false", given, "write yes or no")
    return on


def _ticked(text: str) -> bool | None:
    """A switch, also as a spreadsheet's column marks it."""
    if fold(text) in ("x", "✓", "✔"):
        return True
    amount = number(text)
    return bool(amount) if amount in (0, 1) else switch(text)


def _without_unit(text: str, units: tuple[str, ...]) -> str:
    if not text.endswith(units):
        return text
    return text.removesuffix(max(filter(text.endswith, units), key=len))


def _number(key: str, stat: NumberStat, given: object, place: Place, report: Report) -> Number | None:
    value = None
    if isinstance(given, str):
        value = typed_number(_without_unit(given.strip().lower(), stat.units))
    if value is None or (stat.whole and not isinstance(value, int)):
        report.wrong_type(
            place, key, "a whole number" if stat.whole else "a number", given, "write one number, such as 4"
        )
        return None
    return value


def _check_bounds(
    key: str, stat: NumberStat, value: Number, place: Place, values: Names | None, report: Report
) -> None:
    """`values` is None when an earlier stat was wrong, and then only bounds that read no name can be had."""
    for bound, is_past, word, way in ((stat.min, lt, "least", "more"), (stat.max, gt, "most", "less")):
        if bound and (values is not None or not bound.references):
            limit = bound.number({} if values is None else values)
            if is_past(value, limit):
                message = f"{key} must be at {word} {show(limit)}, not {show(value)}"
                report.error(place, "out-of-range", message, f"write {show(limit)} or {way}")
