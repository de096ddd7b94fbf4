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
from aidgen.drawing.items import Group, Placed
from aidgen.drawing.style import Style

TALLEST_NARROW = 0.65  # A strip that would be taller than this share of its width takes the whole width.


def strips(job: Job) -> Iterator[Piece]:
    """Each ship's strip, side by side with others where it is short enough."""
    if (spec := job.fleet.rules.game.strip) is None:
        return
    binder = Binder(spec.blocks, ("strip", "blocks"), job.evaluator)
    page = page_size(job.area)
    narrow = min(page[0], (max(page[0], FULL_PAGE[0]) + GAP) / spec.across - GAP)
    style, tight = attempts(job.style, 0)[0], last_resorts(job.style, len(binder.ranks))[0]
    for ship in job.ships:
        place = ship.data.at("name")
        with drawing("its strip", place, ship):
            whole = BlockColumn(binder.blocks(ship.scope))
            tallest = frame(page, job.in_force, job.style).room[1]
            for width, most in ((narrow, narrow * TALLEST_NARROW), (page[0], tallest)):
                if fits(whole, width - 2 * PADDING, min(most, tallest), style):
                    faces = [_face(whole, width, style, job)]
                    break
            else:
                again = continued(ship)
                room = page[0] - 2 * PADDING
                first, *rest = run_on(
                    whole.blocks, room, [tallest - again.least(room, tight) - tight.gap], tight
                )
                faces = [
                    _face(part, page[0], tight, job)
                    for part in (first, *(BlockColumn([again, c]) for c in rest))
                ]
            for face in faces:
                yield job.checked(
                    Piece(f"{ship.tag} {ship.name}", face, gap=GAP, cut=False, ships=[ship]), place
                )
        job.progress(1)


def _face(block: Block, width: float, style: Style, job: Job) -> Group:
    body = block.laid(width - 2 * PADDING, style)
    around = FULL_PAGE[1] - frame((width, FULL_PAGE[1]), job.in_force, job.style).room[1]
    height = min(math.ceil(body.height + around), job.area[1])
    border = frame((width, height), job.in_force, job.style).border
    assert border
    return Group(width, height, [Placed(border), Placed(body, PADDING, PADDING)])
