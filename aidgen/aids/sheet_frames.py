"""The sizes of sheets, and their borders."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from aidgen.aids.piece import Job
from aidgen.drawing.caches import drawing_cache
from aidgen.drawing.items import DrawnPath, Group, Placed
from aidgen.drawing.shapes import rectangle
from aidgen.drawing.style import Style
from aidgen.drawing.typeset import paragraph
from aidgen.files import sizes
from aidgen.files.sizes import Size
from aidgen.fleet.model import Ship
from aidgen.problems import InputError, unknown
from aidgen.rules.schema.pieces import SheetSpec
from aidgen.rules.scope import said

GAP = 2.5
PADDING = 2.8
GUTTER = 5
FULL_PAGE = 197.3, 279.0  # An A4 page's room. Larger paper holds several such sheets.


class Frame(NamedTuple):
    """A sheet's size, its border and footer, and the room inside them."""

    size: Size
    border: Group | None
    inset: float
    room: Size


@drawing_cache(1024)
def frame(size: Size, footer: str, style: Style) -> Frame:
    """The border of a sheet or strip of this size, with the rules in force at its foot."""
    width, height = size
    words = paragraph(footer, style.pen(6, colour=style.theme.muted, label=True), width - 2 * PADDING)
    foot = height - 1.2 - words.height
    edge = DrawnPath(rectangle(0.15, 0.15, width - 0.3, height - 0.3, 2.2), None, style.theme.ink, 0.3)
    border = Group(width, height, [edge, Placed(words, PADDING, foot)])
    return Frame(size, border, PADDING, (width - 2 * PADDING, foot - 0.7 - PADDING))


def page_size(area: Size) -> Size:
    """A whole-page sheet fills the paper, unless that is much larger than A4."""
    return area if area[0] < 1.3 * FULL_PAGE[0] else (FULL_PAGE[0], min(area[1], FULL_PAGE[1] - 2))


def least_area(spec: SheetSpec, ship: Ship, job: Job) -> float:
    """The area of the smallest sheet that the rules give this ship. The user's choice overrules it."""
    name = said(spec.smallest, ship.scope)
    if not (spec.smallest and name) or job.settings.sheet_size:
        return 0
    if name not in sizes.SHEETS:
        raise InputError(unknown(spec.smallest.place, "unknown-choice", "size", name, sizes.SHEETS))
    return math.prod(frames_of([name], job)[0].size)


def frames_of(names: Sequence[str], job: Job) -> list[Frame]:
    """The frame of each of these sizes on this job's paper."""
    page = page_size(job.area)
    width, height = page if page[0] > 180 else FULL_PAGE  # On small paper a quarter is still a quarter of A4.
    named = {
        "sixth": ((width - GAP) / 2, (height - 2 * GAP) / 3),
        "quarter": ((width - GAP) / 2, (height - GAP) / 2),
        "half": (width, (height - GAP) / 2),
        "index": (127, 76.2),
    }
    frames = []
    for name in names:
        size = page if name == "page" else sizes.size(name, named)
        fills_the_page = size == job.area or size[0] > page[0] or size[1] > page[1]
        if fills_the_page and name in ("page", "half", "quarter", "sixth"):
            frames.append(Frame(page, None, 0, (page[0], page[1] - 1)))  # The page's footer names the rules.
        else:
            frames.append(frame(size, job.in_force, job.style))
    return frames
