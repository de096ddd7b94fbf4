"""A value that fails its schema is told in our own words."""

from typing import Annotated, Literal, get_args

import pytest
from pydantic import AfterValidator, Field
from pydantic_core.core_schema import ErrorType

import aidgen
from aidgen.files.mismatch_words import described
from aidgen.files.validation import Model, validated
from aidgen.files.yaml_text import parse_yaml
from aidgen.problems import InputError


class Sample(Model):
    count: int = Field(1, ge=1, le=9)
    width: float = Field(1, gt=0)
    names: tuple[str, ...] = Field(("a",), min_length=1)
    pair: tuple[int, int] = (1, 1)
    word: str = Field("a", pattern="^a$", max_length=3)
    either: int | bool = 1
    parsed: Annotated[str, AfterValidator(int)] = "1"
    by_side: dict[Literal["fore", "aft"], int] = {}


@pytest.mark.parametrize(
    ("text", "messages"),
    [
        ("count: 0", ["count: it must be at least 1, not '0'"]),
        ("count: 10", ["count: it must be at most 9, not '10'"]),
        ("count: 1.5", ["count must be a whole number, not '1.5'"]),
        ("count: null", ["count must be a whole number, but it is blank"]),
        ("width: 0", ["width: it must be more than 0, not '0'"]),
        ("width: inf", ["width must be a number, not 'inf'"]),
        ("names: []", ["names: it must have at least 1 item"]),
        ("names: [[]]", ["names must be text, not a list"]),
        ("pair: [1, 2, 3]", ["pair: it must have at most 2 items"]),
        ("pair: [1]", ["pair: it has too few items"]),
        ("word: b", ["word: 'b' cannot be used here"]),
        ("word: aaaa", ["word: it must have at most 3 characters"]),
        ("either: x", ["either must be a whole number, not 'x'", "either must be true or false, not 'x'"]),
        ("parsed: x", ["parsed: 'x' cannot be used here"]),
        ("by_side: {port: 1}", ["port: 'port' is unknown"]),
    ],
)
def test_each_kind_of_mismatch(text, messages):
    with pytest.raises(InputError) as refused:
        validated(Sample, parse_yaml(text, "f.yaml"))
    assert [problem.message for problem in refused.value.problems] == messages


def test_none_of_pydantics_errors_is_passed_on():
    figures = dict.fromkeys(("gt", "ge", "lt", "le", "multiple_of", "min_length", "max_length"), 1)
    for kind in get_args(ErrorType):
        detail = {"type": kind, "input": "x", "msg": "THEIRS", "ctx": figures | {"expected": "'a'"}}
        assert "THEIRS" not in "".join(described("key", detail))


def test_a_sheet_size_that_is_too_small_has_one_problem_and_its_true_cause(write):
    variant = write("v.yaml", "variant: V\ngame: delta-vector\nsheet: {sizes: [10x10mm]}")
    (problem,) = aidgen.check(variant).problems
    assert "'10x10mm' is out of range" in problem.message
    assert problem.path == ("sheet", "sizes", 0)
