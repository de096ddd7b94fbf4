"""What a part can spend, such as ammunition: the plain `boxes` that the sheet or the strip draws for it."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from aidgen import limits
from aidgen.formulas.arithmetic import allowance
from aidgen.formulas.formula import Each, Formula, Names
from aidgen.formulas.values import Record
from aidgen.rules.rules import Rules, RuleScope, outer_scope
from aidgen.rules.schema.blocks import AnyBlock, TableBlock, TilesBlock
from aidgen.rules.schema.cells import CellSpec
from aidgen.rules.schema.ships import GridStat, ListStat
from aidgen.rules.scope import repeats, turns

SPENT = "spent"
SPENT_FROM = "spent_from"  # On a part that `damage` says has spent some: the `source` of those boxes.
SPENT_BEFORE = "spent_before"  # What such a part's own entry gave as spent, if anything.


class Supply(NamedTuple):
    """The boxes that one part spends."""

    size: int
    source: str  # What counts them, such as `ammo`. It tells them from any other boxes of the part.
    listed: int  # How many are spent by the part's own field, in a game that has one.


class _PlainCell(NamedTuple):
    blocks: tuple[AnyBlock, ...]  # Those that hold it, from the outermost in.
    cell: CellSpec
    boxes: Formula

    @property
    def loops(self) -> list[Each]:
        last = self.blocks[-1]
        rows = last.rows if isinstance(last, TableBlock) else None
        return [each for each in (*(block.each for block in self.blocks), rows, self.cell.each) if each]

    def scopes(self, ship: RuleScope) -> list[Names]:
        found: list[Names] = [ship]
        for block in self.blocks:
            found = [turn for scope in found for turn in repeats(block, scope)]
            if isinstance(block, TableBlock):
                found = [row for scope in found for row in turns(block.rows, scope)]
        return [turn for scope in found for turn in repeats(self.cell, scope)]


@lru_cache(maxsize=16)
def _plain_cells(rules: Rules) -> list[_PlainCell]:
    pieces = (piece for piece in (rules.game.sheet, rules.game.strip) if piece)
    return [
        _PlainCell(_with_holders(key, piece.blocks), cell, cell.boxes)
        for piece in pieces
        for key, block in piece.blocks.items()
        for cell in _cells(block)
        if cell.boxes and not cell.track
    ]


def _cells(block: AnyBlock) -> Iterator[CellSpec]:
    if isinstance(block, TableBlock):
        yield from block.columns.values()
    elif isinstance(block, TilesBlock):
        yield from block.tiles.values()


def _with_holders(key: str, blocks: Mapping[str, AnyBlock]) -> tuple[AnyBlock, ...]:
    block = blocks[key]
    return (*_with_holders(block.parent, blocks), block) if block.parent else (block,)


@lru_cache(maxsize=16)
def spending_stats(rules: Rules) -> tuple[str, ...]:
    """The lists and grids that the paper loops over, itself or through a value, to draw plain boxes."""
    waiting: list[Formula] = [loop for cell in _plain_cells(rules) for loop in cell.loops]
    read: set[str] = set()
    for formula in waiting:
        new = {name for name, *_ in formula.references} - read
        read |= new
        waiting += [rules.game.values[name] for name in new if name in rules.game.values]
    stats = rules.game.stats.items()
    return tuple(key for key, stat in stats if key in read and isinstance(stat, ListStat | GridStat))


def supplies_of(ship: RuleScope) -> dict[Record, Supply]:
    """What each part can spend. Of several runs of plain boxes, that is the first."""
    found: dict[Record, Supply] = {}
    with allowance():
        for plain in _plain_cells(ship.rules):
            for scope in plain.scopes(ship):
                part = innermost_part(scope)
                size = plain.boxes.count(scope, "boxes", limits.BOXES) if part else 0
                if part and size and part not in found:
                    found[part] = Supply(size, source_of(plain.boxes), _listed(part, plain.cell))
    return found


def innermost_part(scope: Names) -> Record | None:
    """The part that the innermost loop over parts is at."""
    variables = reversed(outer_scope(scope)[1].values())
    return next((each for each in variables if isinstance(each, Record) and "type" in each), None)


def source_of(boxes: Formula) -> str:
    """The same for `gun.shots` on the sheet as for `weapon.shots` on the strip."""
    return ", ".join(sorted({read[-1] for read in boxes.references})) or boxes.source


def _listed(part: Record, cell: CellSpec) -> int:
    if SPENT_FROM in part:
        return int(part.get(SPENT_BEFORE, 0))
    is_shown = cell.crossed and any(read[1:] == (SPENT,) for read in cell.crossed.references)
    return int(part.get(SPENT) or 0) if is_shown else 0


def with_spent(part: Record, count: int, supply: Supply) -> Record:
    """The same part, having spent this many in all."""
    before = {SPENT_BEFORE: supply.listed} if supply.listed else {}
    return Record({**part, SPENT: count, SPENT_FROM: supply.source, **before})


def spent_from(part: Record | None, boxes: Formula) -> int:
    """How many of these boxes of a part the ship's `damage` crosses."""
    return part[SPENT] if part and SPENT_FROM in part and part[SPENT_FROM] == source_of(boxes) else 0
