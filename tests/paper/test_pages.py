from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aidgen.aids.piece import Piece
from aidgen.drawing.items import HAIRLINE, Group
from aidgen.drawing.shapes import cut_line
from aidgen.files.sizes import CARDS, PAPERS
from aidgen.paper.packing import pack
from aidgen.problems import InputError
from tests.paper.measuring import FRONT, Box, cards, face, found, pages_of, size_of, strokes


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("card", CARDS)
def test_paper_and_cards_are_true_to_size(paper, card):
    (page,) = pages_of(cards(1, CARDS[card]), paper=paper)
    assert sorted(size_of(page)) == pytest.approx(PAPERS[paper], abs=0.01)
    assert found(page, FRONT)[0].size == pytest.approx(CARDS[card], abs=0.05)


@pytest.mark.parametrize(
    ("paper", "bleed", "each"), [("a4", 0, 9), ("letter", 0, 9), ("a4", 3, 8), ("letter", 3, 6)]
)
def test_poker_cards_to_a_page(paper, bleed, each):
    pages = pages_of(cards(each * 3, bleed=bleed), paper=paper)
    assert [len(found(page, FRONT)) for page in pages] == [each] * 3


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_two_dozen_chips_fit_a_page(paper):
    chips = [Piece("Chip", face(n, FRONT, (39, 39), "round"), shape="round", gap=2) for n in range(24)]
    (page,) = pages_of(chips, paper=paper)
    assert [box.size for box in found(page, FRONT).values()] == [pytest.approx((39, 39), abs=0.05)] * 24


def test_cards_without_bleed_share_their_cuts():
    boxes = found(pages_of(cards(9))[0], FRONT)
    assert (boxes[0].right, boxes[0].bottom) == pytest.approx((boxes[1].left, boxes[3].top), abs=0.01)


def test_a_piece_too_large_for_the_paper_is_named():
    with pytest.raises(InputError, match=r"Card 0 is 120 × 150 mm.*\n.*without the fold"):
        pages_of(cards(1, (120, 150)), paper="a5", backs="fold")


@pytest.mark.parametrize("paper", [*PAPERS, "100x100mm"])
@pytest.mark.parametrize("backs", ["none", "short-edge", "fold"])
def test_every_page_has_a_true_ruler_and_names_the_rules(paper, backs):
    for page in pages_of(cards(10, (30, 40) if "x" in paper else CARDS["poker"]), paper=paper, backs=backs):
        assert [round(max(line.size), 2) for line in strokes(page, 0.15) if 2 < max(line.size) < 60] == [50]
        assert "core rules" in "".join(letter["text"] for letter in page.chars)


def marks_on(page):
    return [line for line in strokes(page, HAIRLINE) if max(line.size) < 5]


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("backs", ["none", "fold"])
@pytest.mark.parametrize("count", [1, 7, 17])
def test_with_bleed_every_cut_has_a_mark_at_both_ends_or_else_a_line(paper, backs, count):
    for page in pages_of(cards(count, bleed=3), paper=paper, backs=backs):
        marks, outlined = marks_on(page), [Box.of(each) for each in page.rects if each["stroke"]]
        for box in found(page, FRONT).values():
            for side, at in enumerate(box):
                way = side % 2  # 0 for a left or right edge, which lies at an x, and 1 for the others.
                ends = sorted(m.middle[1 - way] for m in marks if abs(m[way] - at) + m.size[way] < 0.02)
                marked = len(ends) == 2 and ends[0] < box[1 - way] - 3 and ends[1] > box[3 - way] + 3
                assert marked or pytest.approx(box, abs=0.02) in outlined
                assert marked or backs == "fold"
            bled = Box(box.left - 3, box.top - 3, box.right + 3, box.bottom + 3)
            assert not any(overlap(mark, bled) for mark in marks)
        assert backs == "fold" or (min(max(mark.size) for mark in marks) >= 1.5 and not outlined)


def test_marks_are_on_fronts_only_and_can_be_left_out():
    front, back = pages_of(cards(4), backs="long-edge")
    assert marks_on(front) and not marks_on(back) and not [each for each in back.rects if each["stroke"]]
    assert not marks_on(pages_of(cards(4), crop_marks=False)[0])


def test_no_mark_leads_a_cut_through_another_piece():
    sizes = [(60, 60)] * 3 + [(25, 25)] * 9
    (page,) = pages_of([Piece("Piece", face(n, FRONT, size)) for n, size in enumerate(sizes)])
    assert marks_on(page)
    for mark in marks_on(page):
        way = mark.size[0] > 0.01
        assert not any(b[way] + 0.02 < mark[way] < b[way + 2] - 0.02 for b in found(page, FRONT).values())


def overlap(one, other, gap=0):
    return all(one[n] < other[n + 2] + gap - 0.002 and other[n] < one[n + 2] + gap - 0.002 for n in (0, 1))


@st.composite
def equal_pieces(draw):
    shape, width = draw(st.sampled_from(["square", "round", "hex"])), draw(st.integers(10, 90))
    height = {"square": draw(st.integers(10, 90)), "round": width, "hex": width / 0.75**0.5}[shape]
    bleed, gap = draw(st.sampled_from([0, 1, 3])), draw(st.sampled_from([0, 2]))
    return [Piece("", Group(width, height), None, shape, bleed, gap) for _ in range(draw(st.integers(1, 20)))]


def inked(spot):
    piece, x, y = spot
    left, top, right, bottom = cut_line(
        piece.shape, piece.front.width, piece.front.height, piece.bleed
    ).bounds
    return Box(x + left, y + top, x + right, y + bottom)


@given(st.lists(equal_pieces(), min_size=1, max_size=6))
def test_packing_loses_nothing_and_overlaps_nothing(batches):
    pieces = [piece for batch in batches for piece in batch]
    pages = pack(pieces, (197, 280))
    assert sorted(id(spot.piece) for page in pages for spot in page) == sorted(map(id, pieces))
    for page in pages:
        boxes = [(inked(spot), spot.piece.gap) for spot in page]
        assert boxes and all(min(b) > -0.002 and b.right < 197.002 and b.bottom < 280.002 for b, _ in boxes)
        assert not any(overlap(a, b, max(one, two)) for (a, one), (b, two) in combinations(boxes, 2))


@given(st.lists(equal_pieces(), min_size=1, max_size=6))
def test_no_piece_waits_for_a_later_page_while_an_earlier_has_room_below(batches):
    pages = pack([piece for batch in batches for piece in batch], (197, 280))
    for number, page in enumerate(pages[:-1], 1):
        free = 280 - max(inked(spot).bottom for spot in page)
        assert all(inked(spot).size[1] + 2 > free for later in pages[number:] for spot in later)


def test_small_pieces_fill_the_space_beside_large_ones():
    pieces = [Piece("", Group(*size)) for size in [(150, 100)] * 2 + [(25, 25)] * 16]
    assert [len(page) for page in pack(pieces, (200, 200))] == [18]


def test_copies_are_whole_sets(printed, data):
    one, three = (printed(data / "delta-vector.yaml", only="cards", copies=n)("cards") for n in (1, 3))
    assert [name for name, _ in three.pieces] == [name for name, _ in one.pieces] * 3
    assert three.text.count("Slowed") == 3 * one.text.count("Slowed") > 0
