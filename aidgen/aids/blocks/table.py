"""A table: a row for each item of a list."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from typing_extensions import override

from aidgen import markup
from aidgen.aids.blocks.arcs import read_arcs, with_arc_names
from aidgen.aids.blocks.base import Block, alike
from aidgen.aids.blocks.column import BlockColumn
from aidgen.aids.blocks.legend import with_legend
from aidgen.aids.blocks.table_cells import Cell, Cells, cell_needs, row_of_cells
from aidgen.aids.blocks.text import Paragraphs
from aidgen.aids.blocks.tile_looks import Tile
from aidgen.aids.blocks.tiles import Tiles
from aidgen.aids.blocks.track_boxes import cell_boxes
from aidgen.aids.evaluator import Evaluator
from aidgen.drawing.items import EMPTY, Group, Item, NoRoom, Placed
from aidgen.drawing.paint import rule
from aidgen.drawing.style import Style
from aidgen.formulas.formula import Names
from aidgen.formulas.values import Unknown
from aidgen.rules.schema import blocks as schema
from aidgen.rules.schema.cells import ColumnSpec
from aidgen.rules.scope import Scope, turns

GUTTER = 2.0
MOST_STRETCH = 60  # What one column may gain, to push the others to the right edge.
MOST_SPREAD = 20  # What each gains where that would be passed.
MOST_APART = 7  # What each gains where all read from the left.
MOST_BLANK_ROWS = 8
SHORT_WORDS = (
    14  # Columns no wider than this hold figures or single words, and none stands out from the rest.
)


def bind(spec: schema.TableBlock, scope: Names, evaluator: Evaluator) -> Block | None:
    """The table of the ship's items, without the columns that have nothing in them."""
    columns = [(column, turn) for column in spec.columns.values() for turn in turns(column.each, scope)]
    rows = turns(spec.rows, scope)
    is_unknown = evaluator.blank and _has_unknown_rows(spec, scope)
    heads, filled = [], []
    for column, turn in columns:
        cells = [_in_column(column, turn, row, evaluator) for row in rows]
        if any(cell.is_filled for cell in cells):
            heads.append(Cell(evaluator.say(column.heading, turn), "head", column.align))
            filled.append(cells)
    return (
        alike(CellTable, tuple(heads), tuple(zip(*filled, strict=True)), spec.ruled, is_unknown)
        if filled
        else None
    )


def _has_unknown_rows(spec: schema.TableBlock, scope: Names) -> bool:
    try:
        list(spec.rows(scope))
    except Unknown:
        return True
    return False


def _in_column(column: ColumnSpec, turn: Names, row: Names, evaluator: Evaluator) -> Cell:
    scope = Scope(turn, row) if column.each else row
    return evaluator.once(id(column), scope, partial(_cell, column, evaluator))


def _cell(spec: ColumnSpec, evaluator: Evaluator, scope: Names) -> Cell:
    """A column's `when` is asked for each cell, so that it can read the row."""
    if spec.when and not evaluator.blank and not spec.when(scope):
        return Cell()
    text, icon = evaluator.say(spec.text, scope), evaluator.icon(spec.icon, scope)
    text = f"{markup.icon(icon)} {text}".strip() if icon else text
    boxes, arcs = cell_boxes(spec, scope, evaluator), read_arcs(spec.arcs, scope)
    text, colour = with_arc_names(text, arcs), evaluator.colour(spec.colour, scope)
    if colour and not text:
        boxes, colour = tuple(box._replace(wash=colour) for box in boxes), ""
    return Cell(text, spec.style, spec.align, colour, boxes, arcs)


def _narrowed(leasts: list[float], mosts: list[float], room: float) -> tuple[float, ...]:
    """Shares out the room past each column's least, to those that want little first."""
    widths = list(leasts)
    for done, n in enumerate(sorted(range(len(leasts)), key=lambda n: mosts[n] - leasts[n])):
        given = min(mosts[n] - leasts[n], room / (len(leasts) - done))
        widths[n] += given
        room -= given
    return tuple(widths)


@dataclass(eq=False)
class CellTable(Block):
    """Rows of cells under their headings."""

    heads: Cells
    rows: Sequence[Cells]
    ruled: bool = False
    is_blank: bool = False  # Its rows are lines to write on, of which it has more in spare room.

    @classmethod
    def of(cls, heads: Sequence[str], rows: Sequence[Sequence[str]]) -> "CellTable":
        """A ruled table of plain words, whose first column is bold."""
        cells = [tuple(Cell(text, "body" if n else "strong") for n, text in enumerate(row)) for row in rows]
        return cls(tuple(Cell(head, "head") for head in heads), cells, ruled=True)

    @property
    @override
    def length(self) -> int:
        return len(self.rows)

    @property
    @override
    def grows(self) -> bool:
        return self.is_blank

    @property
    @override
    def has_headings(self) -> bool:
        return any(head.text for head in self.heads)

    def _filling(self, width: float, style: Style, height: float | None) -> "CellTable":
        """The table with as many rows to write on as this height holds."""
        for count in range(MOST_BLANK_ROWS, self.length, -1) if height and self.is_blank else ():
            longer = CellTable(self.heads, [self.rows[0]] * count, self.ruled)
            if longer.least(width, style) <= (height or 0):
                return longer
        return self

    @override
    def part(self, start: int, stop: int) -> Block:
        return replace(self, rows=self.rows[start:stop])

    def unwrapped(self) -> Sequence[Block]:
        """Each row as a paragraph that names its columns, for a width that no columns fit."""
        blocks: list[Block] = []
        for row in self.rows:
            pairs = list(zip(self.heads, row, strict=True))
            blocks.append(Paragraphs([self._in_words(pairs)]))
            marks = [Tile(head.text, "", "", "", cell.boxes, cell.arcs) for head, cell in pairs]
            blocks += [Tiles([tile], "parts", 1000) for tile in marks if tile.boxes or tile.arcs]
        return blocks

    def _in_words(self, pairs: Sequence[tuple[Cell, Cell]]) -> str:
        """One row's cells after their headings, led by the first in bold."""
        first, *rest = [f"{head.text} {cell.text}".strip() for head, cell in pairs if cell.text] or [""]
        if len(self.rows) == 1 and all(head.text for head in self.heads):  # Its first cell names no row.
            return "; ".join([first, *rest])
        lead = markup.bold(first.replace(markup.BOLD, "") + ":" * bool(rest))
        return f"{lead} {'; '.join(rest)}".strip()

    def _widths(self, width: float, style: Style) -> tuple[tuple[float, ...], float]:
        """The columns' widths and the gutter."""
        columns = [
            [cell_needs(cell, style) for cell in column]
            for column in zip(self.heads, *self.rows, strict=True)
        ]
        leasts = [max(least for least, _ in column) for column in columns]
        mosts = [max(most for _, most in column) for column in columns]
        room = width - GUTTER * (len(columns) - 1)
        if room >= sum(mosts):
            return self._widened(mosts, room - sum(mosts))
        if room < sum(leasts):
            raise NoRoom(markup.plain(" ".join(cell.text for cell in self.rows[0])))
        return _narrowed(leasts, mosts, room - sum(leasts)), GUTTER

    def _widened(self, mosts: list[float], spare: float) -> tuple[tuple[float, ...], float]:
        """Spare width airs the gutters a little, and goes to the columns that can use it, up to a point."""
        gutters, takers = len(mosts) - 1, self._stretching(mosts)
        air = min(2, spare / 2 / gutters) if gutters else 0
        spare -= air * gutters
        share = spare / len(takers)
        is_far = share > MOST_APART if len(takers) > 1 else share > MOST_STRETCH and takers[0] < gutters
        if is_far and self._is_a_plain_list:
            *firsts, last = mosts
            widths = [most + min(MOST_APART, spare / len(mosts)) for most in firsts]
            return (*widths, last + spare - (sum(widths) - sum(firsts))), GUTTER + air
        if share > MOST_STRETCH and takers[0] < gutters:
            return self._spread(mosts, spare), GUTTER + air
        return tuple(most + share * (n in takers) for n, most in enumerate(mosts)), GUTTER + air

    @property
    def _is_a_plain_list(self) -> bool:
        """Whether its columns all read from the left, with nothing to write in."""
        is_written_in = any(markup.WRITE_IN in cell.text for cell in self.rows[0])
        has_words = any(cell.is_plain_words for cell in self.rows[0])
        return has_words and all(head.align == "left" for head in self.heads) and not is_written_in

    def _spread(self, mosts: list[float], spare: float) -> tuple[float, ...]:
        """In far too great a width, no column stands so far off that the eye loses its row."""
        share = min(spare / len(mosts), MOST_SPREAD)
        return tuple(most + share for most in mosts)

    def _stretching(self, mosts: list[float]) -> list[int]:
        """The widest column of plain words, or all if they are short, and the centred ones; or else all."""
        wordy = [n for n, cell in enumerate(self.rows[0]) if cell.is_plain_words]
        centred = [n for n, head in enumerate(self.heads) if head.align == "centre" and head.text]
        if wordy and max(map(mosts.__getitem__, wordy)) >= SHORT_WORDS:
            wordy = [max(wordy, key=mosts.__getitem__)]
        return wordy + centred or list(range(len(mosts)))

    @override
    def beside_title(
        self, width: float, style: Style, taken: float, height: float | None
    ) -> tuple[Group, Group] | None:
        if self.heads[0].text or not self.has_headings:
            return None
        try:
            widths, gutter = self._widths(width, style)
        except NoRoom:
            return None
        heads = row_of_cells(self.heads, widths, gutter, style)
        if taken > widths[0] or heads.height > style.label.line + 0.01:
            return None
        return heads, self._filling(width, style, height)._body(EMPTY, widths, gutter, width, style)

    @override
    def draw(self, width: float, style: Style, height: float | None) -> Group:
        try:
            widths, gutter = self._widths(width, style)
        except NoRoom:
            if not style.breaks:
                raise
            return BlockColumn(self.unwrapped()).laid(width, style)
        heads = row_of_cells(self.heads, widths, gutter, style)
        return self._filling(width, style, height)._body(heads, widths, gutter, width, style)

    def _body(
        self, heads: Group, widths: tuple[float, ...], gutter: float, width: float, style: Style
    ) -> Group:
        gap = (1.3 if self.ruled else 0.6) * style.scale**2
        items: list[Item] = [Placed(heads)]
        y = heads.height + gap * 0.7 if heads.height else 0
        for index, cells in enumerate(self.rows):
            if self.ruled and index:
                items.append(rule(0, y - gap / 2, width, style.theme.rule, 0.15))
            items.append(Placed(row := row_of_cells(cells, widths, gutter, style), 0, y))
            y += row.height + gap
        boxes = (box for cells in self.rows for cell in cells for box in cell.boxes)
        return with_legend(Group(width, y - gap, items), boxes, width, style)
