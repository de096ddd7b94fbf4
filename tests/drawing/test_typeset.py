import pytest

from aidgen import markup
from aidgen.drawing import fonts
from aidgen.drawing.items import NoRoom, Placed, TextRun, Undrawable
from aidgen.drawing.shaping import runs
from aidgen.drawing.style import Style
from aidgen.drawing.typeset import fitted, measure, paragraph, wrap
from tests.drawing.making import default_theme

PEN = Style(default_theme()).body


def needs_fonts_for(text):
    if not all(fonts.face_for(letter, PEN.face) for letter in text):
        pytest.skip(f"needs a font that has {text}")


def test_lines_break_between_words_and_keep_their_bold():
    lines = wrap(markup.encode("one **two three** four"), PEN, measure("one two th", PEN))
    assert lines == [markup.encode("one **two**"), markup.encode("**three** four")]


def test_bold_and_icons_are_runs_of_their_own():
    plain, bold, icon = paragraph(markup.encode("roll **twice**[[burst]]"), PEN, 100).items
    assert (plain.face, bold.face) == (PEN.theme.faces["regular"], PEN.theme.faces["bold"])
    assert isinstance(icon, Placed) and icon.x > bold.x + bold.width


def test_a_word_is_broken_only_as_a_last_resort():
    with pytest.raises(NoRoom, match="hyperspace"):
        wrap("hyperspace", PEN, 6)
    assert "".join(wrap("hyperspace", PEN.breaking(), 6)) == "hyperspace"


def test_shrinking_stops_at_the_floor():
    texts = fitted("many small words " * 9, PEN.sized(20), 40).items
    assert {text.size for text in texts} == {7} and len(texts) > 1


def test_accents_greek_and_cyrillic_are_real_text_in_the_default_font():
    (text,) = paragraph("Żmija Αργώ Аврора", PEN, 100).items
    assert isinstance(text, TextRun) and text.glyphs is None


def test_other_scripts_come_from_the_machine_as_outlines():
    needs_fonts_for("大和✓")
    assert [(run.text, bool(run.glyphs)) for run in runs("大和 A ✓", PEN.face)] == [
        ("大和", True),
        (" A ", False),
        ("✓", True),
    ]


def test_right_to_left_words_run_leftwards():
    needs_fonts_for("אב")
    assert [run.text for run in runs("אב גד 12", PEN.face)] == ["12", " ", "גד", " ", "אב"]
    alef, bet, word = (runs(text, PEN.face)[0].glyphs.segments for text in ("א", "ב", "אב"))
    assert word[: len(bet)] == bet != alef


def test_arabic_letters_join():
    needs_fonts_for("سس")
    assert measure("سسس", PEN) < 0.9 * 3 * measure("س", PEN)


def test_a_character_that_no_font_has_is_named():
    with pytest.raises(Undrawable, match=r"U\+10FFF0"):
        measure("Ship \U0010fff0", PEN)
