"""Odds as JSON holds them, and as rows of figures for a table."""

import math
from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from itertools import count
from typing import Any, NamedTuple

from aidgen.formulas.values import plain_data
from aidgen.odds.level_columns import merged_columns
from aidgen.odds.model import CORE, NEVER, Answer, AnswerColumn, Case, Odds, Topic, figure
from aidgen.odds.simulated import SEED

SAME = "Same under both"
ABSENT = "–"
LinesByLabel = dict[tuple[str, int], dict[str, Fraction | None]]
_SHORT = {CORE: "Core", SAME: "Both"}  # So that six levels fit an 80-column terminal.


def exactly(value: Fraction | None) -> str:
    """As "25/64". It goes through Decimal, since Python will not print an integer of over 4,300 digits."""
    if value is None:
        return NEVER
    return f"{Decimal(value.numerator)}/{Decimal(value.denominator)}".removesuffix("/1")


def document(odds: Odds) -> dict[str, Any]:
    """The odds in the shape that `aidgen odds --json` prints."""
    questions = [
        {
            "key": topic.key,
            "type": topic.kind,
            "title": topic.title,
            "note": topic.note or None,
            "settings": plain_data(topic.settings),
            "leaves_out": topic.leaves_out,
            "cases": [_case(odds, topic, case) for case in topic.cases],
        }
        for topic in odds.topics
    ]
    return {
        "game": odds.game,
        "rules": list(odds.rule_sets),
        "attacker": odds.attacker or None,
        "questions": questions,
    }


def _case(odds: Odds, topic: Topic, case: Case) -> dict[str, Any]:
    answers = [
        {
            "rules": name,
            "start": answer.start or None,
            "simulated": _method(answer),
            "lines": _lines(topic, answer),
        }
        for name, answer in zip(odds.rule_sets, case.answers, strict=True)
        if answer
    ]
    return {"ships": list(case.ships), "answers": answers}


def _method(answer: Answer) -> dict[str, float] | None:
    if not answer.trials:
        return None
    return {"trials": answer.trials, "seed": SEED, "margin": math.ceil(answer.margin * 10**4) / 10**4}


def _lines(topic: Topic, answer: Answer) -> list[dict[str, Any]]:
    keys, found = [column.key for column in answer.columns], []
    for number, line in enumerate(answer.lines, 1):
        entry: dict[str, Any] = {"label": line.label}
        if topic.kind == "levels":
            entry |= {"step": number, "levels": dict(zip(keys, map(exactly, line.values), strict=True))}
        else:
            entry[topic.kind] = exactly(line.values[0])
        found.append(entry | {"simulated": True} if line.simulated else entry)
    return found


class Compared(NamedTuple):
    """A case's answers on common columns and lines. Rule sets that agree throughout are one."""

    answers: dict[str, Answer]
    columns: list[AnswerColumn]
    labels: list[tuple[str, int]]  # Each line's label, and which of the lines with that label it is.

    def values(self, rules: str) -> LinesByLabel:
        """One rule set's figures, by line and by column."""
        answer = self.answers[rules]
        keys = [column.key for column in answer.columns]
        values = (dict(zip(keys, line.values, strict=True)) for line in answer.lines)
        return dict(zip(_labels(answer), values, strict=True))

    def simulated(self, rules: str) -> set[tuple[str, int]]:
        """The labels of one rule set's lines that are simulated."""
        answer = self.answers[rules]
        return {label for label, line in zip(_labels(answer), answer.lines, strict=True) if line.simulated}


def _labels(answer: Answer) -> list[tuple[str, int]]:
    seen: dict[str, Iterator[int]] = defaultdict(count)
    return [(line.label, next(seen[line.label])) for line in answer.lines]


def compared(odds: Odds, case: Case) -> Compared:
    """Lines up a case's answers, so that they can be read side by side."""
    names = [SAME] if case.unchanged and len(odds.rule_sets) > 1 else odds.rule_sets
    answers = {name: answer for name, answer in zip(names, case.answers, strict=False) if answer}
    latest_first = list(answers.values())[::-1]
    columns = merged_columns(answer.columns for answer in latest_first)
    labels = dict.fromkeys(label for answer in latest_first for label in _labels(answer))
    return Compared(answers, columns, list(labels))


def tabulated(
    odds: Odds, topic: Topic, case: Case, *, fractions: bool = True
) -> tuple[list[str], list[list[str]]]:
    """Headings and rows. With `fractions`, short ones stand beside single figures."""
    both = compared(odds, case)
    if topic.kind != "levels":
        return [topic.heading, *both.answers], _single_rows(topic, both, fractions)
    names_rules = len(odds.rule_sets) > 1
    headings = [topic.heading, *(["Rules"] if names_rules else []), *(column.name for column in both.columns)]
    return headings, list(_level_rows(both, names_rules))


def _level_rows(both: Compared, names_rules: bool) -> Iterator[list[str]]:
    rule_sets = [(name, both.values(name), both.simulated(name)) for name in both.answers]
    for label in both.labels:
        for name, values, simulated in rule_sets:
            if label in values:
                rules = [_SHORT.get(name, "Variant")] if names_rules else []
                yield [label[0], *rules, *_percentages(both.columns, values[label], label in simulated)]


def _single_rows(topic: Topic, both: Compared, fractions: bool) -> list[list[str]]:
    rule_sets = [(both.values(name), bool(answer.trials)) for name, answer in both.answers.items()]
    return [
        [
            label[0],
            *(_single(topic, values.get(label), simulated, fractions) for values, simulated in rule_sets),
        ]
        for label in both.labels
    ]


def _percentages(columns: list[AnswerColumn], line: dict[str, Fraction | None], simulated: bool) -> list[str]:
    return [figure("levels", line[each.key], simulated) if each.key in line else ABSENT for each in columns]


def _single(topic: Topic, line: dict[str, Fraction | None] | None, simulated: bool, fractions: bool) -> str:
    if line is None:
        return ABSENT
    (value,) = line.values()
    short = value and not simulated and 1 < value.denominator <= 10**4 and value < 10**4
    shown = figure(topic.kind, value, simulated)
    return f"({value}) {shown:>4}" if fractions and short else shown
