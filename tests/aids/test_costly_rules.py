"""Rules whose every formula is within its own limit, and that would still never finish."""

import json

import pytest

import aidgen
from tests.reading_back import words

MANY = "i in range(20000)"


def nested_columns(count, **more):
    return {f"b{n}": {"type": "column", **more} | ({"in": f"b{n - 1}"} if n else {}) for n in range(count)}


def fleet_of(write, blocks, **sections):
    write("game.yaml", json.dumps({"name": "G", "sheet": {"blocks": blocks}, **sections}))
    return write("f.yaml", "game: game.yaml\nships: [{name: A}]")


@pytest.mark.parametrize(
    ("blocks", "sections", "code"),
    [
        (
            nested_columns(1, each=MANY)
            | {"t": {"type": "text", "in": "b0", "each": MANY, "text": "{{ i }}"}},
            {},
            "too-large",
        ),
        (nested_columns(7, each="i in range(12)"), {}, "too-large"),
        (
            {"t": {"type": "text", "each": MANY, "text": "{{ len([j for j in range(90000)]) + i }}"}},
            {},
            "too-large",
        ),
        ({"t": {"type": "table", "rows": MANY, "columns": {"c": {"boxes": 2000}}}}, {}, "too-large"),
        (
            {},
            {"cards": {"c": {"title": "C", "each": MANY, "count": "min([j for j in range(90000)])"}}},
            "too-large",
        ),
        (nested_columns(400), {}, "too-deep"),
        ({}, {"values": {f"v{n}": f"v{n + 1} + 1" for n in range(600)} | {"v600": 1}}, "too-deep"),
    ],
)
def test_rules_that_would_never_finish_are_refused(write, blocks, sections, code):
    with pytest.raises(aidgen.InputError) as refused:
        aidgen.build(aidgen.load(fleet_of(write, blocks, **sections)), "out")
    assert {problem.code for problem in refused.value.problems} == {code}


def test_a_columns_loop_reaches_the_blocks_in_it(write, printed):
    blocks = nested_columns(1, each="i in range(3)") | {
        "t": {"type": "text", "in": "b0", "note": "n", "text": "Deck {{ i }}"}
    }
    ((_, sheet),) = printed(fleet_of(write, blocks))("sheets").pieces
    assert "n Deck 0 n Deck 1 n Deck 2" in words(sheet)
