import re
from html import unescape
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aidgen.html.markdown import markdown_html
from tests.handout import pdfs

AS_TYPED = [
    "Mines do 2*3 damage, or 4*5 at close range.",
    "2**3 or 4**5, (a+b)*(c+d)*(e), damage *2 or range* 3",
    "Turns:\n\n2. Two pickets\n5. The cruiser\n5. Its escort\n007) A spy",
    "[Password]: swordfish",
    "Sign _here_ or __there__: ____",
    "#1 goes first\n# 2 goes next\n# of ships: 3",
    "> 5 hits: flee",
    "- 2 to hit\n- d6 to damage",
    "+ 1 to hit\n+1 to dodge\n+ shields",
    r"C:\maps\_old\\new, \# and \.",
    "&amp; &#65; &copy; <b>tags</b> <https://example.invalid/> <!-- this -->",
    "~~3~~ or ~4 turns",
    "`code`\n\n```fleet\nfenced\n```",
    "Orders\n---\nMore\n===",
    "* * *",
    "[Alpha](3) and [Beta][4]",
    "**Unclosed* and - " + "- " * 60 + "deep",
]
FLEET = """game: delta-vector
ships: [{name: A, player: Ann, defence: 4, thrust: 3}]
scenario:
  briefing: |
"""


def html(text):
    return markdown_html(text, lambda name: f"<img {name}>")


def printed(source):
    return " ".join(unescape(re.sub(r"<[^>]*>", "", source)).split())


@pytest.mark.parametrize("text", AS_TYPED)
def test_what_is_not_clear_markup_prints_as_typed(text):
    assert printed(html(text)) == " ".join(text.split())


@pytest.mark.parametrize(
    "text, expected",
    [
        ("In **six turns**, (*not* seven).", "In <strong>six turns</strong>, (<em>not</em> seven)."),
        ("**2*3** and ***all***", "<strong>2*3</strong> and <em><strong>all</strong></em>"),
        ("**Aim:** a *b **c** d*", "<strong>Aim:</strong> a <em>b <strong>c</strong> d</em>"),
        ("这是**重点**内容", "这是<strong>重点</strong>内容"),
        (r"2\*3 and \*this\*", "2*3 and *this*"),
        ("# Orders for C #", "<h1>Orders for C #</h1>"),
        ("a\n\n---\n\nb", "<hr"),
        ("long " * 15 + "line\nwrapped", "line wrapped"),
        ("long " * 15 + "line.\nNext", "line.<br>"),
        ("one\ntwo", "one<br>\ntwo"),
        ("a\n\n    b  c\n     d", "\xa0\xa0\xa0\xa0b \xa0c<br>\n\xa0\xa0\xa0\xa0\xa0d"),
        ("[the **map**](https://a.invalid/b_c)", "the <strong>map</strong> (https://a.invalid/b_c)"),
        ("![](<a map.png>)", "<p><img a map.png></p>"),
        ("![North is up](map.png)", "<img map.png><br>North is up"),
        ("| a | b |\n|---|--:|\n| 1 | 2 |", '<td style="text-align:right">2</td>'),
    ],
)
def test_clear_markup_is_followed(text, expected):
    assert expected in html(text)


def test_a_list_of_words_has_bullets_unless_a_dash_may_be_a_minus():
    assert printed(html("- Ash\n  * Birch\n- Cedar")) == "• Ash • Birch • Cedar"
    assert printed(html("- Ash\n- 2 to hit")) == "- Ash - 2 to hit"


def test_a_table_keeps_extra_cells_and_what_follows_it():
    source = html("| a | b |\n|---|---|\n| 1 | 2 | 3 |\n| 4 \\| 5 |\nThen this")
    assert printed(source) == "a b 1 2 3 4 | 5 Then this" and "<p>Then this" in source


PIECES = [
    *"*_#>-+\\&;~`=|[]()!<:.\"' \n",
    "\n\n",
    "    ",
    "**",
    "1. ",
    "7) ",
    "- ",
    "# ",
    "---",
    "amp",
    "A",
    "b",
    "2",
]
PIECES += ["\n|-|-|\n", "a|b", "](https://c)"]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=30).map("".join)
# The characters that each element may use up. Nothing else may go.
MARKUP = {"<em>": "*", "<strong>": "*", "•": "-*•", "<hr": "-", "<table>": "|-:\\", "<h": "#"}


@settings(max_examples=1500)
@given(TEXTS.filter(lambda text: "![" not in text))
def test_every_character_is_printed_in_order_bar_the_markup_that_shows(text):
    source = html(text)
    used = "".join(characters for element, characters in MARKUP.items() if element in source)
    used += "[]" if "](https://c" in text else ""
    used += "\\" if "\\*" in text else ""
    dropped = str.maketrans("", "", used + " \n")
    assert printed(source).translate(dropped) == text.translate(dropped)


@settings(max_examples=500)
@given(st.lists(st.sampled_from(["*", "**", " ", "a", "2", ".", "("]), max_size=20).map("".join))
def test_an_asterisk_goes_only_into_a_pair_of_tags(text):
    source = html(f"x {text}")
    assert source.count("*") + 2 * source.count("<em>") + 4 * source.count("<strong>") == text.count("*")
    assert not re.search(r"\w(<em>|<strong>)|(</em>|</strong>)\w", source)


@pytest.fixture
def fleet(write):
    lines = "\n\nAnd\n\n".join(AS_TYPED[:-1]).splitlines()
    return write("fleet.yaml", FLEET + "".join(f"    {line}\n" for line in lines))


def test_the_pdf_has_it_all(pango, fleet, run):
    run("handout", fleet, "-o", "out")
    for name in ("pack-ann.pdf", "handout.pdf"):
        found = pdfs.text(Path("out", name))
        assert [text for text in AS_TYPED[:-1] if " ".join(text.split()) not in found] == []


def test_the_html_has_it_all(no_pango, fleet, run):
    run("handout", fleet, "-o", "out")
    found = printed(Path("out/pack-ann.html").read_text(encoding="utf-8"))
    assert [text for text in AS_TYPED[:-1] if " ".join(text.split()) not in found] == []
