"""Damage strips: a ship's boxes alone, to lie beside its model."""

import math
from collections.abc import Iterator

from aidgen.aids.binding import Binder
from aidgen.aids.blocks.base import Block
from aidgen.aids.blocks.column import BlockColumn
from aidgen.aids.blocks.header import continued
from aidgen.aids.flow import attempts, fits, last_resorts, run_on
from aidgen.aids.piece import Job, Piece, drawing
from aidgen.aids.sheet_frames import FULL_PAGE, GAP, PADDING, frame, page_size
from aidgen.drawing.arranging import equal_share
from aidgen.drawing.items import Group, Placed
from aidgen.drawing.style import Style

TALLEST_NARROW = 0.65  # A strip that would be taller than this share of its width takes the whole width.


def strips(job: Job) -> Iterator[Piece]:
    """Each ship's strip, side by side with others where it is short enough."""
    spec = job.fleet.rules.game.strip
    if spec is None:
        return
    binder = Binder(spec.blocks, ("strip", "blocks"), job.evaluator)
    for ship in job.ships:
        place = ship.data.at("name")
        with drawing("its strip", place, ship):
            whole = BlockColumn(binder.blocks(ship.scope))
            face = _on_one(whole, spec.across, job)
            for each in [face] if face else _on_several(whole, continued(ship), len(binder.ranks), job):
                piece = Piece(f"{ship.tag} {ship.name}", each, gap=GAP, cut=False, ships=[ship])
                yield job.checked(piece, place)
        job.progress(1)


def _tallest(job: Job) -> float:
    """The room inside a strip that is as tall as a page."""
    return frame(page_size(job.area), job.in_force, job.style).room[1]


def _on_one(whole: Block, across: int, job: Job) -> Group | None:
    """A strip of which so many stand across a page, or else one as wide as the page, if either will do."""
    wide, tallest, style = page_size(job.area)[0], _tallest(job), attempts(job.style, 0)[0]
    narrow = min(wide, equal_share(max(wide, FULL_PAGE[0]), across, GAP))
    for width, height in ((narrow, min(tallest, narrow * TALLEST_NARROW)), (wide, tallest)):
        if fits(whole, width - 2 * PADDING, height, style):
            return _face(whole, width, style, job)
    return None


def _on_several(whole: BlockColumn, head: Block, optional: int, job: Job) -> list[Group]:
    """Strips of the page's width, in a tight style. Each but the first has the `head`."""
    width, style = page_size(job.area)[0], last_resorts(job.style, optional)[0]
    room = width - 2 * PADDING
    first, *rest = run_on(whole.blocks, room, [_tallest(job) - head.least(room, style) - style.gap], style)
    columns = [first, *(BlockColumn([head, column]) for column in rest)]
    return [_face(column, width, style, job) for column in columns]


def _face(block: Block, width: float, style: Style, job: Job) -> Group:
    body = block.laid(width - 2 * PADDING, style)
    around = FULL_PAGE[1] - frame((width, FULL_PAGE[1]), job.in_force, job.style).room[1]
    height = min(math.ceil(body.height + around), job.area[1])
    border = frame((width, height), job.in_force, job.style).border
    assert border
    return Group(width, height, [Placed(border), Placed(body, PADDING, PADDING)])
