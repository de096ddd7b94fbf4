"""A diagram: blocks at places on a picture, or in rows inside a hull."""

from collections.abc import Sequence
from itertools import combinations

from aidgen.aids.blocks.base import Block, Titled
from aidgen.aids.blocks.clusters import for_diagram
from aidgen.aids.blocks.diagram_places import PlacedBlock, PlacesDiagram, overlap_error
from aidgen.aids.blocks.hull import Hull
from aidgen.aids.blocks.image import picture_named
from aidgen.aids.evaluator import Evaluator
from aidgen.formulas.formula import Names
from aidgen.problems import refusal
from aidgen.rules.schema.blocks import DiagramBlock

MOST_ENGINES = 12
MOST_PLACES = 200


def hold(blocks: Sequence[Block], spec: DiagramBlock, scope: Names, evaluator: Evaluator) -> Block | None:
    """The diagram that holds these blocks."""
    if not spec.has_places:
        return _hull(blocks, spec, scope, evaluator) if blocks else None
    placed, others = [], []
    for block in blocks:
        if isinstance(block, Titled) and block.spot:
            placed.append(PlacedBlock(for_diagram(block), block.spot))
        else:
            others.append(for_diagram(block))
    _check_places(placed)
    picture = picture_named(spec.picture, scope, evaluator)
    return PlacesDiagram(picture, spec.height, placed, others) if picture or blocks else None


def _hull(blocks: Sequence[Block], spec: DiagramBlock, scope: Names, evaluator: Evaluator) -> Hull:
    side_colour = scope["side_colour"] if evaluator.has_ship else ""
    colour = evaluator.colour(spec.colour, scope) if spec.colour else side_colour
    engines = min(MOST_ENGINES, evaluator.count(spec.engines, scope, 2)) if spec.engines else 2
    rows = [for_diagram(block) for block in blocks]
    return Hull(rows, spec.bow, engines, colour, is_boat=not engines, takes_spare=spec.grows)


def _check_places(placed: Sequence[PlacedBlock]) -> None:
    """Places may overlap at their edges, but a block stands in the middle of its own."""
    if len(placed) > MOST_PLACES:
        message = f"this diagram has more than the limit of {MOST_PLACES} places"
        raise refusal(placed[-1].spot.written_at, "too-large", message, "share them among several diagrams")
    for (_, earlier), (_, later) in combinations(placed, 2):
        if earlier.covers_middle_of(later) or later.covers_middle_of(earlier):
            raise overlap_error(earlier, later)
