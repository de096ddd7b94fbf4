from collections import Counter
from itertools import pairwise

import pytest
import svgelements
from hypothesis import given
from hypothesis import strategies as st

import aidgen
from aidgen.drawing.cuts import cuts_round
from tests.export.looking import outlines


def steps(points):
    """A path on whole numbers, as its steps of one unit, whichever way each is taken."""
    for (x, y), (to_x, to_y) in pairwise(points):
        if y == to_y:
            yield from (("level", each, y) for each in range(min(x, to_x), max(x, to_x)))
        else:
            assert x == to_x
            yield from (("upright", x, each) for each in range(min(y, to_y), max(y, to_y)))


def points_of(cut):
    points = [(round(segment[1]), round(segment[2])) for segment in cut.segments if segment != ("Z",)]
    return [*points, points[0]] if is_closed(cut) else points


def is_closed(cut):
    return cut.segments[-1] == ("Z",)


@given(st.lists(st.tuples(*[st.integers(0, 5)] * 2, *[st.integers(1, 3)] * 2), min_size=1, max_size=25))
def test_every_edge_is_cut_once_and_the_inner_ones_first(tried):
    rectangles, taken = [], set()
    for x, y, width, height in tried:
        cells = {(x + across, y + down) for across in range(width) for down in range(height)}
        if taken.isdisjoint(cells):
            taken |= cells
            rectangles.append((x, y, x + width, y + height))
    edges = Counter(
        step for a, b, c, d in rectangles for step in steps([(a, b), (c, b), (c, d), (a, d), (a, b)])
    )
    cuts = cuts_round([(a + 1e-9, b, c, d - 1e-9) for a, b, c, d in rectangles])
    assert Counter(step for cut in cuts for step in steps(points_of(cut))) == dict.fromkeys(edges, 1)
    outer = {step for cut in cuts if is_closed(cut) for step in steps(points_of(cut))}
    assert outer == {step for step, times in edges.items() if times == 1}
    assert list(map(is_closed, cuts)) == sorted(map(is_closed, cuts))


@pytest.mark.parametrize("bleed", [False, True])
def test_a_page_of_cards_has_hairlines_and_no_cut_twice(data, bleed):
    fleet = aidgen.load(data / "delta-vector.yaml")
    file = aidgen.build(fleet, "out", only="cards", format="cut", bleed=bleed, paper="a4").files[0]
    assert 'stroke-width="0.025"' in file.read_text()
    cuts = outlines(file.read_bytes())
    closed = [isinstance(cut[-1], svgelements.Close) for cut in cuts]
    assert closed == ([True] * 8 if bleed else [False] * 4 + [True])
    assert sum(cut.length() for cut in cuts) == pytest.approx((16 if bleed else 12) * (63.5 + 88.9), abs=0.1)
