import pytest

from aidgen.drawing.items import DrawnPath, Field, Group, Placed
from aidgen.drawing.preflight import Preflight
from aidgen.drawing.shapes import circle, rectangle
from aidgen.drawing.style import Style
from aidgen.drawing.typeset import phrase
from tests.drawing.making import default_theme

PEN = Style(default_theme()).body
WORD = phrase("Word", PEN)
BLACK = DrawnPath(rectangle(0, 0, 20, 20), "#000000")


def codes(*items, edge=None):
    return [fault.code for fault in Preflight().faults(Group(20, 20, items), (0, 0, 20, 20), edge)]


@pytest.mark.parametrize(
    ("items", "expected"),
    [
        ([Placed(WORD), Placed(WORD, 0, 4), Field(10, 10, 3)], []),
        ([Placed(WORD, 18)], ["outside-piece"]),
        ([Placed(WORD, 1, 1, 90)], ["outside-piece"]),
        ([DrawnPath(circle(19, 10, 2), "#000000")], ["outside-piece"]),
        ([Placed(WORD), Placed(Group(9, 9, [Placed(WORD, 1)]), 1, 1)], ["text-overlaps"]),
        ([Placed(phrase("Word", PEN._replace(size=6.9)))], ["type-too-small"]),
        ([Field(0, 0, 2.9)], ["box-too-small"]),
        ([Placed(phrase("Word", PEN.inked("#F0E442")))], ["text-too-faint"]),
        ([BLACK, Placed(Group(9, 9, [Placed(WORD)]), 1, 1)], ["text-too-faint"]),
        ([BLACK, Placed(phrase("Word", PEN.inked("#FFFFFF")))], []),
    ],
)
def test_each_fault_is_found(items, expected):
    assert codes(*items) == expected


def test_text_must_stay_inside_a_round_piece():
    assert codes(Placed(WORD), edge=circle(10, 10, 10)) == ["outside-piece"]
    assert codes(WORD.centred(10, 10), edge=circle(10, 10, 10)) == []
