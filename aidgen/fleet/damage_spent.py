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
SPENT_FROM = "spent_from"  # On a part that `damage` says has spent some: how many, by each `source`.
SPENT_BEFORE = "spent_before"  # What such a part's own entry gave as spent, if anything.


class Supply(NamedTuple):
    """One run of boxes that a part spends."""

    key: str  # In `damage`. A part's first is `spent`, and any other has the key of its tile or column.
    size: int
    source: str  # What counts them, such as `ammo`. It tells them from any other boxes of the part.
    listed: int  # How many are spent by the part's own field, in a game that has one.
    by_damage: int = 0  # How many print crossed because the part is damaged, as a lost fighter group's do.


class _PlainCell(NamedTuple):
    blocks: tuple[AnyBlock, ...]  # Those that hold it, from the outermost in.
    key: str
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
        _PlainCell(_with_holders(key, piece.blocks), name, cell, cell.boxes)
        for piece in pieces
        for key, block in piece.blocks.items()
        for name, cell in _cells(block)
        if cell.boxes and not cell.track
    ]


def _cells(block: AnyBlock) -> Iterator[tuple[str, CellSpec]]:
    if isinstance(block, TableBlock):
        yield from block.columns.items()
    elif isinstance(block, TilesBlock):
        yield from block.tiles.items()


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


def supply_keys(rules: Rules) -> list[str]:
    """Every key but `spent` by which `damage` may name some boxes of a part."""
    return list(dict.fromkeys(plain.key for plain in _plain_cells(rules)))


def supplies_of(ship: RuleScope) -> dict[Record, list[Supply]]:
    """What each part can spend."""
    found: dict[Record, list[Supply]] = {}
    with allowance():
        for plain in _plain_cells(ship.rules):
            for scope in plain.scopes(ship):
                part = innermost_part(scope)
                size = plain.boxes.count(scope, "boxes", limits.BOXES) if part else 0
                if part and size:
                    _add(found.setdefault(part, []), part, plain, size, _by_damage(part, plain, scope))
    return found


def _by_damage(part: Record, plain: _PlainCell, scope: Names) -> int:
    crossed = plain.cell.crossed
    if part.get("damage") and crossed and any(read[1:] == ("damage",) for read in crossed.references):
        return crossed.count(scope, "boxes", limits.BOXES)
    return 0


def _add(supplies: list[Supply], part: Record, plain: _PlainCell, size: int, by_damage: int) -> None:
    source = source_of(plain.boxes)
    if not supplies:
        supplies.append(Supply(SPENT, size, source, _listed(part, plain), by_damage))
    elif not any(each.source == source or each.key == plain.key for each in supplies):
        supplies.append(Supply(plain.key, size, source, 0, by_damage))


def innermost_part(scope: Names) -> Record | None:
    """The part that the innermost loop over parts is at."""
    variables = reversed(outer_scope(scope)[1].values())
    return next((each for each in variables if isinstance(each, Record) and "type" in each), None)


def source_of(boxes: Formula) -> str:
    """The same for `gun.shots` on the sheet as for `weapon.shots` on the strip."""
    return ", ".join(sorted({read[-1] for read in boxes.references})) or boxes.source


def _listed(part: Record, plain: _PlainCell) -> int:
    if source_of(plain.boxes) in part.get(SPENT_FROM, ()):
        return int(part.get(SPENT_BEFORE, 0))
    cell = plain.cell
    is_shown = cell.crossed and any(read[1:] == (SPENT,) for read in cell.crossed.references)
    return int(part.get(SPENT) or 0) if is_shown else 0


def with_spent(part: Record, count: int, supply: Supply) -> Record:
    """The same part, having spent this many in all."""
    marks = {SPENT_FROM: Record({**part.get(SPENT_FROM, {}), supply.source: count})}
    own = {SPENT: count} if supply.key == SPENT else {}
    return Record({**part, **marks, **own, **({SPENT_BEFORE: supply.listed} if supply.listed else {})})


def spent_of(part: Record, supply: Supply) -> int:
    """How many of these boxes a part has spent."""
    return int(part.get(SPENT_FROM, {}).get(supply.source, supply.listed))


def spent_from(part: Record | None, boxes: Formula) -> int:
    """How many of these boxes of a part the ship's `damage` crosses."""
    return part[SPENT_FROM].get(source_of(boxes), 0) if part and SPENT_FROM in part else 0
