"""Small games in memory, and their sheets read back from the display list."""

from itertools import combinations
from textwrap import dedent
from typing import NamedTuple

import aidgen
from aidgen.aids.blocks.box_faces import EDGE
from aidgen.drawing.items import DrawnPath, Field, TextRun, leaves
from aidgen.drawing.preflight import text_bounds
from tests.pieces import pieces_of

TRACK_STYLES = ("levels", "lines", "groups", "rows", "compact", "columns")


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def middle(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def width(self):
        return self.right - self.left

    def holds(self, x, y):
        return self.left - 0.01 <= x <= self.right + 0.01 and self.top - 0.01 <= y <= self.bottom + 0.01

    def covers(self, other):
        return self.holds(other.left, other.top) and self.holds(other.right, other.bottom)

    def overlaps(self, other):
        across = min(self.right, other.right) - max(self.left, other.left)
        down = min(self.bottom, other.bottom) - max(self.top, other.top)
        return min(across, down) > 0.01


def area_of(path, at):
    return Area(*at.bounds(path.outline.bounds))


def are_apart(areas):
    return not any(one.overlaps(other) for one, other in combinations(areas, 2))


class Face:
    """One piece's front. Its `fields` are the boxes that can still be ticked."""

    def __init__(self, group):
        self.group, self.leaves = group, list(leaves(group))
        self.texts = [
            (item.text, Area(*at.bounds(text_bounds(item)))) for item, at in self.of(TextRun) if item.text
        ]
        self.fields = [
            Area(*at.bounds((x, y, x + side, y + side))) for (x, y, side, *_), at in self.of(Field)
        ]
        paths = self.of(DrawnPath)
        self.crosses = [
            area_of(path, at)
            for path, at in paths
            if path.rounded and at.scale == 1 and [each[0] for each in path.outline.segments] == list("MLML")
        ]
        self.edges = [(path, at) for path, at in paths if path.weight == EDGE]
        self.fills = {path.fill for path, _ in paths}

    def of(self, kind):
        return [(item, at) for item, at in self.leaves if type(item) is kind]

    @property
    def words(self):
        return [text.strip() for text, _ in self.texts]

    @property
    def text(self):
        return " ".join(" ".join(self.words).split())

    def at(self, words):
        return next(area for text, area in self.texts if text.strip() == words)

    @property
    def boxes(self):
        """Each box as "x" or "o", a string for each row."""
        marks = [(area, "o") for area in self.fields] + [(area, "x") for area in self.crosses]
        rows = {}
        for area, mark in sorted(marks, key=lambda each: each[0].middle[0]):
            y = round(area.middle[1] + 0.0003, 2)  # Nudged, or a row at 1.005 could round both ways.
            rows.setdefault(y, []).append(mark)
        return ["".join(rows[y]) for y in sorted(rows)]


def load(game, ship="{name: A}", files=None):
    texts = {"game.yaml": "name: T\n" + dedent(game), "fleet.yaml": f"game: .\nships: [{ship}]\n"}
    return aidgen.load("fleet.yaml", workspace=aidgen.MemoryWorkspace(texts | (files or {})))


def faces(fleet, aid="sheets", **options):
    return [Face(piece.front) for piece in pieces_of(fleet, aid, **options)]


def sheet(game, ship="{name: A}", files=None, **options):
    (face,) = faces(load(game, ship, files), **options)
    return face


def with_blocks(rules, *blocks, sheet_keys="sizes: [page]"):
    listed = "".join(f"    {block}\n" for block in blocks)
    return f"{dedent(rules)}\nsheet:\n  {sheet_keys}\n  blocks:\n{listed}"
