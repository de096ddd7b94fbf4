from dataclasses import replace

import pytest

from aidgen.paper.printer import FLIPS
from tests.paper.measuring import BACK, CORNER, FRONT, Printer, cards, found, pages_of, size_of, strokes

UPRIGHT, TOO_WIDE_FOR_UPRIGHT = (63.5, 88.9), (220, 40)


def turn_of(page, side, number):
    corner, body = found(page, side, CORNER)[number].middle, found(page, side)[number].middle
    return {(True, True): 0, (False, False): 180}[corner[0] < body[0], corner[1] < body[1]]


@pytest.mark.parametrize("count", [1, 4, 9, 10])
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("size", "flip", "turn"),
    [
        (UPRIGHT, "long-edge", 0),
        (UPRIGHT, "short-edge", 180),
        (TOO_WIDE_FOR_UPRIGHT, "long-edge", 180),
        (TOO_WIDE_FOR_UPRIGHT, "short-edge", 0),
    ],
)
def test_each_back_lies_behind_its_front(size, flip, turn, paper, count):
    pages = pages_of(cards(count, size), backs=flip, paper=paper)
    assert {page.width > page.height for page in pages} == {size != UPRIGHT}
    assert Printer(flip).worst_miss(pages) < 0.05
    assert Printer(flip, clockwise=True).worst_miss(pages) < 0.05
    assert [turn_of(page, BACK, n) for page in pages[1::2] for n in found(page, BACK)] == [turn] * count


@pytest.mark.parametrize("count", [1, 4, 9, 10])
@pytest.mark.parametrize(
    ("size", "bleed", "paper"),
    [
        (UPRIGHT, 0, "a4"),
        (UPRIGHT, 3, "letter"),
        (UPRIGHT, 0, "a5"),
        ((150, 60), 0, "a4"),
        ((60, 200), 0, "a4"),
    ],
)
def test_each_back_folds_onto_its_front(size, bleed, paper, count):
    seen = []
    for page in pages_of(cards(count, size, bleed=bleed), backs="fold", paper=paper):
        (fold,) = (line for line in strokes(page, 0.15) if max(line.size) > 51)
        upright, (at_x, at_y) = fold.size[0] < 0.01, fold.middle
        backs = found(page, BACK)
        for number, front in found(page, FRONT).items():
            left, top, right, bottom = backs[number]
            folded = (
                (2 * at_x - right, top, 2 * at_x - left, bottom)
                if upright
                else (left, 2 * at_y - bottom, right, 2 * at_y - top)
            )
            assert folded == pytest.approx(front, abs=0.05)
            assert (front.right < at_x - bleed) if upright else (front.bottom < at_y - bleed)
            assert turn_of(page, BACK, number) == (0 if upright else 180)
            seen.append(number)
    assert seen == list(range(count))


@pytest.mark.parametrize("flip", FLIPS)
def test_a_piece_with_no_back_leaves_a_gap(flip):
    one, two, three = cards(3)
    front, back = pages_of([one, replace(two, back=None), three], backs=flip)
    printer, fronts = Printer(flip), found(front, FRONT)
    behind = {number: box.moved(printer.lands(back, True)) for number, box in found(back, BACK).items()}
    assert behind == {0: pytest.approx(fronts[0], abs=0.05), 2: pytest.approx(fronts[2], abs=0.05)}


def test_pieces_without_backs_get_no_page_of_backs():
    assert len(pages_of([replace(card, back=None) for card in cards(10)], backs="long-edge")) == 2


def test_an_offset_moves_only_the_backs():
    plain, moved = (pages_of(cards(1), backs="long-edge", offset=offset) for offset in ("0,0", "1.5,-2"))
    assert found(moved[0], FRONT) == found(plain[0], FRONT)
    x, y = found(plain[1], BACK)[0].middle
    assert found(moved[1], BACK)[0].middle == pytest.approx((x + 1.5, y - 2), abs=0.01)


def test_with_an_offset_no_page_is_left_for_the_printer_to_turn():
    pages = pages_of(cards(8, bleed=3), backs="long-edge", offset="1,0")
    assert [size_of(page) for page in pages] == [pytest.approx((210, 297), abs=0.01)] * 2


@pytest.mark.parametrize("aid", ["tokens", "cards"])
def test_flipping_needs_fewer_pieces(printed, data, aid):
    one, two = (printed(data / "delta-vector.yaml", only=aid, backs=b)(aid) for b in ("none", "long-edge"))
    assert 0 < len(two.pieces) < len(one.pieces)


def test_a_levels_token_has_the_next_level_behind_it(printed, data):
    tokens = printed(data / "delta-vector.yaml", only="tokens", backs="long-edge")("tokens")
    back = tokens.pdf.pages[1]
    for front in tokens.named("Light"):
        left, top, right, bottom = front.bbox
        assert "Heavy" in back.crop((back.width - right, top, back.width - left, bottom)).extract_text()
