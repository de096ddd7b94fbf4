import pytest

from aidgen.drawing.items import Field, Group, Path, Place
from aidgen.drawing.preflight import Preflight
from aidgen.drawing.shapes import circle, rectangle
from aidgen.drawing.style import Style
from aidgen.drawing.theme import load_theme
from aidgen.drawing.typeset import phrase
from aidgen.rules.loading import Named

PEN = Style(load_theme(Named("default"))).body
WORD = phrase("Word", PEN)
BLACK = Path(rectangle(0, 0, 20, 20), "#000000")


def codes(*items, edge=None):
    return [fault.code for fault in Preflight().faults(Group(20, 20, items), (0, 0, 20, 20), edge)]


@pytest.mark.parametrize(
    ("items", "expected"),
    [
        ([Place(WORD), Place(WORD, 0, 4), Field(10, 10, 3)], []),
        ([Place(WORD, 18)], ["outside-piece"]),
        ([Place(WORD, 1, 1, 90)], ["outside-piece"]),
        ([Path(circle(19, 10, 2), "#000000")], ["outside-piece"]),
        ([Place(WORD), Place(Group(9, 9, [Place(WORD, 1)]), 1, 1)], ["text-overlaps"]),
        ([Place(phrase("Word", PEN._replace(size=6.9)))], ["type-too-small"]),
        ([Field(0, 0, 2.9)], ["box-too-small"]),
        ([Place(phrase("Word", PEN.inked("#F0E442")))], ["text-too-faint"]),
        ([BLACK, Place(Group(9, 9, [Place(WORD)]), 1, 1)], ["text-too-faint"]),
        ([BLACK, Place(phrase("Word", PEN.inked("#FFFFFF")))], []),
    ],
)
def test_each_fault_is_found(items, expected):
    assert codes(*items) == expected


def test_text_must_stay_inside_a_round_piece():
    assert codes(Place(WORD), edge=circle(10, 10, 10)) == ["outside-piece"]
    assert codes(WORD.centred(10, 10), edge=circle(10, 10, 10)) == []
