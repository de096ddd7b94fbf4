"""The game master's damage tracker: every ship's boxes on as few pages as will do."""

from aidgen.aids.binding import Binder
from aidgen.aids.blocks.column import BlockColumn
from aidgen.aids.piece import Job
from aidgen.drawing.items import Group
from aidgen.files.sizes import Size
from aidgen.handout.columns import in_columns


def damage_tracker(job: Job, area: Size) -> list[Group]:
    """Each ship's strip, or in a game without strips, its sheet's header and tracks."""
    game = job.fleet.rules.game
    if (spec := game.strip or game.sheet) is None:
        return []
    binder = Binder(spec.blocks, ("strip" if game.strip else "sheet", "blocks"), job.evaluator)
    keys = binder.children.get(None, []) if game.strip else _damage_blocks(binder)
    blocks = [
        BlockColumn([block for key in keys for block in binder.named(key, ship.scope)]) for ship in job.ships
    ]
    across = game.strip.across if game.strip else 2
    sizes = job.style.theme.sizes
    tight = job.style.tighter(0.84, len(binder.ranks), sizes.least_box)
    ways = [
        (across, job.style),
        (across, job.style.tighter(0.92, 0, sizes.box)),
        (across, tight),
        (across + 1, tight),
    ]
    return in_columns(blocks, area, ways, air=3.5)


def _damage_blocks(binder: Binder) -> list[str]:
    return [key for key, block in binder.specs.items() if block.type in ("header", "track", "grid")]
