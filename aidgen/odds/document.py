"""Odds as JSON holds them, and as rows of figures for a table."""

from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from itertools import count
from typing import Any, NamedTuple

from aidgen.formulas.values import plain_data
from aidgen.odds.model import CORE, NEVER, Answer, AnswerColumn, Case, Odds, Topic, figure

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
            "attacker": topic.attacker or None,
            "settings": plain_data(topic.settings),
            "leaves_out": topic.leaves_out,
            "cases": [_case(odds, topic, case) for case in topic.cases],
        }
        for topic in odds.topics
    ]
    return {"game": odds.game, "rules": list(odds.rule_sets), "questions": questions}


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
    return {"trials": answer.trials, "margin": round(float(answer.margin), 4)} if answer.trials else None


def _lines(topic: Topic, answer: Answer) -> list[dict[str, Any]]:
    if topic.kind != "levels":
        return [{"label": line.label, topic.kind: exactly(line.values[0])} for line in answer.lines]
    keys = [column.key for column in answer.columns]
    return [
        {"step": step, "label": line.label, "levels": dict(zip(keys, map(exactly, line.values), strict=True))}
        for step, line in enumerate(answer.lines, 1)
    ]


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


def _labels(answer: Answer) -> list[tuple[str, int]]:
    seen: dict[str, Iterator[int]] = defaultdict(count)
    return [(line.label, next(seen[line.label])) for line in answer.lines]


def compared(odds: Odds, case: Case) -> Compared:
    """Lines up a case's answers, so that they can be read side by side."""
    names = [SAME] if case.unchanged and len(odds.rule_sets) > 1 else odds.rule_sets
    answers = {name: answer for name, answer in zip(names, case.answers, strict=False) if answer}
    latest_first = list(answers.values())[::-1]
    columns: dict[str, AnswerColumn] = {}
    for answer in latest_first:
        columns |= {column.key: column for column in answer.columns if column.key not in columns}
    labels = dict.fromkeys(label for answer in latest_first for label in _labels(answer))
    return Compared(answers, list(columns.values()), list(labels))


def tabulated(odds: Odds, topic: Topic, case: Case) -> tuple[list[str], list[list[str]]]:
    """Headings and rows. Short fractions stand beside single figures."""
    both = compared(odds, case)
    values = {name: both.values(name) for name in both.answers}
    if topic.kind != "levels":
        return [topic.heading, *values], [_single_figures(topic, label, both) for label in both.labels]
    rules_heading = ["Rules"] if len(odds.rule_sets) > 1 else []
    rows = [
        [
            label[0],
            *(_SHORT.get(name, "Variant") for _ in rules_heading),
            *_percentages(both, name, each[label]),
        ]
        for label in both.labels
        for name, each in values.items()
        if label in each
    ]
    return [topic.heading, *rules_heading, *(column.name for column in both.columns)], rows


def _single_figures(topic: Topic, label: tuple[str, int], both: Compared) -> list[str]:
    return [
        label[0],
        *(_with_fraction(topic, both.values(name).get(label), each) for name, each in both.answers.items()),
    ]


def _percentages(both: Compared, rules: str, line: dict[str, Fraction | None]) -> list[str]:
    simulated = bool(both.answers[rules].trials)
    return [
        figure("levels", line[column.key], simulated) if column.key in line else ABSENT
        for column in both.columns
    ]


def _with_fraction(topic: Topic, line: dict[str, Fraction | None] | None, answer: Answer) -> str:
    if line is None:
        return ABSENT
    (value,) = line.values()
    short = value and not answer.trials and 1 < value.denominator <= 10**4 and value < 10**4
    return f"({value}) {figure(topic.kind, value):>4}" if short else figure(topic.kind, value)
