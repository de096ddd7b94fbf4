"""What a form says in place of words that are meant for the terminal."""

from aidgen.api.printed_pieces import PrintedPieces
from aidgen.api.reprint_summary import Reprint, causes
from tests.studio.fleets import FRIGATE, PATROL

CHOOSE = "printing.choices.choose"
OVERLAPPING = """
variant: Plan
tracks: {plates: {add: true, boxes: 4}}
sheet:
  blocks:
    plan: {add: true, type: diagram, height: 40}
    bow: {add: true, type: track, in: plan, track: plates, at: [0, 0, 50, 50]}
    stern: {add: true, type: track, in: plan, track: plates, at: [0, 0, 50, 50]}
"""


def test_a_reprint_lists_a_ship_with_dashes_in_its_name(asking):
    first = PATROL.replace("name: Kite", "name: Kite --the old one")
    later = first.replace("thrust: 3", "thrust: 4") + "follows: first.yaml\n"
    page = asking({"fleet.yaml": later, "first.yaml": first})
    page.go(tab="print")
    page.edit(CHOOSE, key="pieces", value="changed")
    assert "Kite --the old one" in page.words("list")


def test_a_form_gets_no_remark_on_the_commands_options():
    earlier = PrintedPieces({})
    reprint = Reprint([], earlier, remarks=list(causes(earlier, [], None)))
    assert "--since" in reprint.summary()[-1]
    assert reprint.summary(for_a_form=True) == reprint.summary()[:-1]


def test_a_layout_that_is_too_large_has_a_hint(asking):
    page = asking({"fleet.yaml": FRIGATE.replace("layout: |\n", "layout: |\n" + "      . . .\n" * 9)})
    assert "Make it smaller." in page.words("form")


def test_two_blocks_at_one_place_have_a_hint(asking):
    page = asking({"fleet.yaml": PATROL + "variants: [plan.yaml]\n", "plan.yaml": OVERLAPPING})
    page.go(tab="print")
    assert "Move one of them." in page.words("paper")
