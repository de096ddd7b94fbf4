import pytest

from aidgen.api import collector
from aidgen.api.collector import uncollected
from aidgen.drawing.shapes import circle


@pytest.mark.parametrize(("objects", "kept"), [(10, True), (20_000, False)])
def test_only_large_work_empties_the_caches_of_drawings(monkeypatch, objects, kept):
    monkeypatch.setattr(collector, "_MANY", 10_000)
    with uncollected():
        first = circle(0, 0, 7)
        _still_alive = [[] for _ in range(objects)]
    assert (circle(0, 0, 7) is first) == kept
