"""Each ship's picture and hull, which aidgen designs beforehand, so that the peers have only to draw them."""

from collections.abc import Sequence
from pathlib import Path

import aidgen
from aidgen.aids.blocks.grid_hull import hull_round, row_spans
from aidgen.aids.portrait import portrait
from aidgen.drawing.items import Placed, leaves
from aidgen.drawing.shapes import Point
from aidgen.export.svg import SvgWriter
from aidgen.paper.documents import job_for
from aidgen.print_options import PrintOptions

PICTURE = 22.4, 14  # Millimetres, like every length here.
BOW = 8


class Artwork:
    """For the ships of one fleet file. Ships that look alike share a picture's file."""

    def __init__(self, fleet_file: Path, folder: Path) -> None:
        self.fleet = aidgen.load(fleet_file)
        self._job = job_for(self.fleet, PrintOptions.of(self.fleet.print, {}))
        self._folder, self._names = folder, {}
        (folder / "pictures").mkdir()

    def colour(self, ship: aidgen.Ship) -> str:
        return self._job.style.theme.colour(ship.scope["side_colour"])

    def picture(self, ship: aidgen.Ship) -> str:
        """The name of an SVG file."""
        drawn = portrait(ship.scope, self._job.evaluator).within(*PICTURE, bow_right=True)
        svg = SvgWriter().block(drawn, overhang=0)
        name = self._names.setdefault(svg, f"pictures/{len(self._names)}.svg")
        (self._folder / name).write_text(svg, "utf-8")
        return name

    def hull(
        self, ship: aidgen.Ship, filled: Sequence[Sequence[int]], side: int, corner: Point
    ) -> list[dict]:
        """Polygons on the page, given the filled columns of each row of the map."""
        hull = hull_round(row_spans(filled), side, side, BOW, ship.scope["side_colour"], self._job.style)
        *shapes, (edge, _) = leaves(hull, Placed(hull, *corner))  # The last is the line round the first.
        return [
            {
                "points": [[round(n, 2) for n in at.point(x, y)] for _, x, y in shape.outline.segments[:-1]],
                "fill": shape.fill,
                "weight": 0 if index else edge.weight,
            }
            for index, (shape, at) in enumerate(shapes)
        ]
