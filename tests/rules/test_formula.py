from fractions import Fraction

import pytest

from aidgen.files.mismatch_words import Mismatch
from aidgen.formulas.formula import Each, Formula, Text
from aidgen.formulas.in_words import in_words
from aidgen.formulas.values import Record
from aidgen.rules.scope import Scope
from tests.rules.helpers import DV, refused, rules

NAMES = Scope({"mass": 30, "guns": (Record(dice=2), Record(dice=3)), "nothing": None})


@pytest.mark.parametrize(
    ("source", "value"),
    [
        ("0.1 + 0.2 == 0.3", True),
        ("mass / 4", Fraction(15, 2)),
        ("mass * 0.05", Fraction(3, 2)),
        ("round(2.5) + round(0.5)", 4),
        ("ceil(mass / 20) * 10 + floor(mass / 20)", 21),
        ("mass // 7 + mass % 7", 6),
        ("2 ** -2", Fraction(1, 4)),
        ("−3 + 1", -2),
        ("sum(gun.dice for gun in guns if gun.dice > 2)", 3),
        ("[a * b for a in [1, 2] for b in [10]]", (10, 20)),
        ("'big' if 10 < mass <= 30 else 'small'", "big"),
        ("nothing is null and not false", True),
        ("percent(999 / 1000) + percent(1) + percent(1 / 1000)", ">99%100%<1%"),
        ("plural(2, 'box', 'boxes')", "2 boxes"),
    ],
)
def test_formulas_are_exact(source, value):
    assert Formula(source)(NAMES) == value


@pytest.mark.parametrize(
    "source",
    [
        "__import__('os')",
        "lambda: 1",
        "guns[0:1]",
        "{1: 2}",
        "f'{mass}'",
        "(x := 1)",
        "1e400",
        "1 +",
        "1 << 9",
        "max(*guns)",
        "'a'.upper()",
        "(" * 500 + "1" + ")" * 500,
        "1+" * 2000 + "1",
        "-" * 1500 + "1",
    ],
    ids=lambda source: source[:20],
)
def test_what_is_not_a_formula_is_refused_when_read(source):
    with pytest.raises(Mismatch):
        Formula(source)


@pytest.mark.parametrize(
    "source",
    [
        "9**9**9",
        '"x" * 10**10',
        "10**10 * [0]",
        "range(10**10)",
        "(10**1000) * (10**1000)",
        "sum(1 for a in range(10000) for b in range(10000))",
        "[len(range(90000)) for a in range(90000)]",
        "[a in range(90000) for a in range(90000)]",
        "join(['x' * 90000 for a in range(5)])",
    ],
)
def test_costly_formulas_are_refused(source):
    assert [problem.code for problem in refused(Formula(source), NAMES)] == ["too-large"]


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("mass / 0", "divides by zero"),
        ("nothing + 1", "nothing is null"),
        ("guns[5]", "no such item"),
        ("guns[0].dise", "nothing is called 'dise'"),
        ("mass.__class__", "mixes kinds"),
        ("'%s' % mass", "mixes kinds"),
        ("2 ** 0.5", "whole number"),
    ],
)
def test_a_failure_says_why(source, words):
    assert words in refused(Formula(source), NAMES)[0].message


def test_text_fills_its_holes_as_paper_prints_them():
    assert Text("{{ -mass / 4 }} and {{ mass / 9 }}{{ nothing }}")(NAMES) == "−7.5 and 3.33"


def test_each_gives_every_turns_variables():
    assert Each("gun in guns for n in range(gun.dice) if n")(NAMES) == [
        {"gun": {"dice": dice}, "n": n} for dice, n in ((2, 1), (3, 1), (3, 2))
    ]


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("heavy_multiple * defence", "2 × Defence"),
        ("1 * defence", "Defence"),
        ("(defence + 1) * 1.5", "(Defence + 1) × 1.5"),
        ("defence - (thrust - 1)", "Defence − (Thrust − 1)"),
        ("defence ** 2", "Defence squared"),
        ("ceil(defence / 2)", "Defence ÷ 2, rounded up"),
        ("max(1, thrust) + min(2, thrust)", "(the greater of 1 and Thrust) + (the lesser of 2 and Thrust)"),
        ("1 if repair_ties_succeed else 2", "2"),
        ("len(weapons) <= defence", "the number of Weapons is at most Defence"),
    ],
)
def test_formulas_in_words(source, words):
    assert in_words(Formula(source), rules(DV).vocabulary) == words
