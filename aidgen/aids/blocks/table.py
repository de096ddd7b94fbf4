"""A table: a row for each item of a list."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import NamedTuple

from aidgen import markup
from aidgen.aids.blocks.arcs import Arcs, diagram, read_arcs
from aidgen.aids.blocks.base import Block
from aidgen.aids.blocks.boxes import RUN, Boxes, box_run, cell_boxes, run_width
from aidgen.aids.blocks.column import BlockColumn
from aidgen.aids.blocks.text import Paragraphs
from aidgen.aids.blocks.tiles import Tile, Tiles
from aidgen.aids.evaluator import Evaluator
from aidgen.drawing.items import EMPTY, Group, Item, NoRoom, Placed, flowed
from aidgen.drawing.paint import rule, swatch
from aidgen.drawing.shapes import rectangle
from aidgen.drawing.style import Pen, Style
from aidgen.drawing.typeset import longest_word, measure, paragraph
from aidgen.formulas.formula import Names
from aidgen.rules.schema import blocks as schema
from aidgen.rules.scope import Scope, turns

GUTTER = 2.0
BADGE_PADDING = 1.1
PATTERN_WIDTH = 2.6  # In a theme of lines alone, a badge is a patch of pattern before its text.


class Cell(NamedTuple):
    text: str = ""
    look: str = "body"
    align: str = "left"
    colour: str = ""
    boxes: Boxes = ()
    arcs: Arcs | None = None


Cells = tuple[Cell, ...]


def bind(spec: schema.TableBlock, scope: Names, evaluator: Evaluator) -> Block | None:
    columns = [(column, turn) for column in spec.columns.values() for turn in turns(column.each, scope)]
    rows = [
        [_in_column(column, turn, row, evaluator) for column, turn in columns]
        for row in turns(spec.rows, scope)
    ]
    used = [n for n in range(len(columns)) if any(row[n].text or row[n].boxes or row[n].arcs for row in rows)]
    if not used:
        return None
    heads = tuple(
        Cell(evaluator.say(columns[n][0].heading, columns[n][1]), "head", columns[n][0].align) for n in used
    )
    return CellTable(heads, [tuple(row[n] for n in used) for row in rows], spec.ruled)


def _in_column(column: schema.ColumnSpec, turn: Names, row: Names, evaluator: Evaluator) -> Cell:
    scope = Scope(turn, row) if column.each else row
    return evaluator.once(id(column), scope, partial(_cell, column, evaluator))


def _cell(spec: schema.ColumnSpec, evaluator: Evaluator, scope: Names) -> Cell:
    if (
        spec.when and not evaluator.blank and not spec.when(scope)
    ):  # Asked for each cell, so it can read the row.
        return Cell()
    text, icon = evaluator.say(spec.text, scope), evaluator.icon(spec.icon, scope)
    text = f"{markup.icon(icon)} {text}".strip() if icon else text
    boxes, arcs = cell_boxes(spec, scope, evaluator), read_arcs(spec.arcs, scope)
    return Cell(text, spec.style, spec.align, evaluator.colour(spec.colour, scope), boxes, arcs)


def _pen(cell: Cell, style: Style) -> Pen:
    if cell.colour:
        return style.strong.inked(style.theme.text_on(cell.colour))
    pen = {"head": style.label, "strong": style.strong}.get(cell.look, style.body)
    if cell.text and not markup.plain(cell.text):
        return (
            style.pen(11.3, colour=pen.colour) if cell.look != "head" else style.pen(9.2)
        )  # Icons that stand alone, such as dice, are larger.
    return pen.inked(style.theme.muted) if cell.look == "muted" else pen


def _inset(cell: Cell, style: Style) -> tuple[float, float]:
    if not cell.colour:
        return 0, 0
    return (PATTERN_WIDTH + 0.7, 0) if style.theme.line_only else (BADGE_PADDING, BADGE_PADDING)


@lru_cache(maxsize=8192)
def _needs(cell: Cell, style: Style) -> tuple[float, float]:
    """The least width of a cell, and the width at which it does not wrap."""
    pen, side, inset = _pen(cell, style), style.box(), sum(_inset(cell, style))
    arcs = side * 1.15 if cell.arcs else 0
    least = max(longest_word(cell.text, pen) + inset, min(len(cell.boxes), RUN) * side, arcs)
    widths = [
        width for width in (measure(cell.text, pen) + inset, run_width(len(cell.boxes), side), arcs) if width
    ]
    return least, sum(widths) + max(0, len(widths) - 1)


def _drawn(cell: Cell, width: float, style: Style) -> Group:
    pen, (before, after) = _pen(cell, style), _inset(cell, style)
    if markup.WRITE_IN in cell.text and not cell.text.strip(f"{markup.WRITE_IN} "):
        return Group(width, style.box(), [rule(0, style.box() - 0.3, width, style.theme.rule)])
    marks = [box_run(cell.boxes, style.box(), width, style)] if cell.boxes else []
    marks += [diagram(cell.arcs, style.box() * 1.15, style)] if cell.arcs else []
    room = min(width - before - after, measure(cell.text, pen)) if marks else width - before - after
    words = paragraph(cell.text, pen, room, cell.align)
    if cell.colour:
        height = words.height + 0.6
        shape = rectangle(
            0, 0, PATTERN_WIDTH if style.theme.line_only else room + before + after, height, 0.7
        )
        badge = [*swatch(shape, cell.colour, style.theme), Placed(words, before, 0.3)]
        words = Group(room + before + after, height, badge)
    return flowed([words, *marks] if words.height else marks, width, 1, 0.4) if marks else words


@lru_cache(maxsize=8192)
def _row(cells: Cells, widths: tuple[float, ...], gutter: float, style: Style) -> Group:
    """Cells share the middle of their first lines. Headings share their last line."""
    groups = [_drawn(cell, width, style) for cell, width in zip(cells, widths, strict=True)]
    firsts = [_first_line(cell, group, style) for cell, group in zip(cells, groups, strict=True)]
    items, x = [], 0.0
    for group, first, width in zip(groups, firsts, widths, strict=True):
        items.append(Placed(group, x, (max(firsts) - first) / (1 if cells[0].look == "head" else 2)))
        x += width + gutter
    return Group(x - gutter, max(item.y + item.group.height for item in items), items)


def _first_line(cell: Cell, group: Group, style: Style) -> float:
    if cell.look == "head":
        return group.height
    return min(
        group.height,
        style.box() if cell.boxes or cell.arcs else _pen(cell, style).line + 0.6 * bool(cell.colour),
    )


@dataclass(eq=False)
class CellTable(Block):
    heads: Cells
    rows: Sequence[Cells]
    ruled: bool = False

    @classmethod
    def of(cls, heads: Sequence[str], rows: Sequence[Sequence[str]]) -> "CellTable":
        """A ruled table of plain words, whose first column is bold."""
        cells = [tuple(Cell(text, "body" if n else "strong") for n, text in enumerate(row)) for row in rows]
        return cls(tuple(Cell(head, "head") for head in heads), cells, ruled=True)

    @property
    def length(self) -> int:
        return len(self.rows)

    def part(self, start: int, stop: int) -> Block:
        return replace(self, rows=self.rows[start:stop])

    def unwrapped(self) -> Sequence[Block]:
        """Each row as a paragraph that names its columns, for a width that no columns fit."""
        blocks: list[Block] = []
        for row in self.rows:
            pairs = list(zip(self.heads, row, strict=True))
            first, *rest = [f"{head.text} {cell.text}".strip() for head, cell in pairs if cell.text] or [""]
            lead = markup.bold(first.replace(markup.BOLD, "") + ":" * bool(rest))
            blocks.append(Paragraphs([f"{lead} {'; '.join(rest)}".strip()]))
            marks = [Tile(head.text, "", "", "", cell.boxes, cell.arcs) for head, cell in pairs]
            blocks += [Tiles([tile], "parts", 1000) for tile in marks if tile.boxes or tile.arcs]
        return blocks

    def _widths(self, width: float, style: Style) -> tuple[tuple[float, ...], float]:
        """The columns' widths and the gutter. Spare width goes to the widest column of plain words."""
        columns = [
            [_needs(cell, style) for cell in column] for column in zip(self.heads, *self.rows, strict=True)
        ]
        leasts, mosts = ([max(need[end] for need in column) for column in columns] for end in (0, 1))
        gutters = len(columns) - 1
        spare = width - GUTTER * gutters - sum(mosts)
        if spare >= 0:
            wordy = [
                n
                for n, cell in enumerate(self.rows[0])
                if cell.align == "left" and cell.text and not cell.colour
            ]
            air = min(2, spare / 2 / gutters) if gutters else 0
            takers = [max(wordy, key=mosts.__getitem__)] if wordy else []
            takers += [n for n, head in enumerate(self.heads) if head.align == "centre" and head.text]
            takers = takers or list(range(len(columns)))
            share = (spare - air * gutters) / len(takers)
            return tuple(most + share * (n in takers) for n, most in enumerate(mosts)), GUTTER + air
        if (room := width - GUTTER * gutters - sum(leasts)) < 0:
            raise NoRoom(markup.plain(" ".join(cell.text for cell in self.rows[0])))
        widths = list(leasts)
        for done, n in enumerate(sorted(range(len(columns)), key=lambda n: mosts[n] - leasts[n])):
            given = min(mosts[n] - leasts[n], room / (len(columns) - done))
            widths[n], room = widths[n] + given, room - given
        return tuple(widths), GUTTER

    def beside_title(self, width: float, style: Style, taken: float) -> tuple[Group, Group] | None:
        if self.heads[0].text or not any(head.text for head in self.heads):
            return None
        try:
            widths, gutter = self._widths(width, style)
        except NoRoom:
            return None
        heads = _row(self.heads, widths, gutter, style)
        if taken > widths[0] or heads.height > style.label.line + 0.01:
            return None
        return heads, self._body(EMPTY, widths, gutter, width, style)

    def draw(self, width: float, style: Style, height: float | None) -> Group:
        try:
            widths, gutter = self._widths(width, style)
        except NoRoom:
            if not style.breaks:
                raise
            return BlockColumn(self.unwrapped()).laid(width, style)
        return self._body(_row(self.heads, widths, gutter, style), widths, gutter, width, style)

    def _body(
        self, heads: Group, widths: tuple[float, ...], gutter: float, width: float, style: Style
    ) -> Group:
        gap = (1.3 if self.ruled else 0.6) * style.scale**2
        items: list[Item] = [Placed(heads)]
        y = heads.height + gap * 0.7 if heads.height else 0
        for index, cells in enumerate(self.rows):
            if self.ruled and index:
                items.append(rule(0, y - gap / 2, width, style.theme.rule, 0.15))
            items.append(Placed(row := _row(cells, widths, gutter, style), 0, y))
            y += row.height + gap
        return Group(width, y - gap, items)
