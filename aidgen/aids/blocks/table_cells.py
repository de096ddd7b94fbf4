"""A table's cells, and one row of them."""

from typing import NamedTuple

from aidgen import markup
from aidgen.aids.blocks.arcs import Arcs, diagram
from aidgen.aids.blocks.box_faces import Boxes
from aidgen.aids.blocks.boxes import box_run, run_needs
from aidgen.drawing.arranging import flowed
from aidgen.drawing.caches import drawing_cache
from aidgen.drawing.items import Group, Placed
from aidgen.drawing.paint import rule, swatch
from aidgen.drawing.shapes import rectangle
from aidgen.drawing.style import Pen, Style
from aidgen.drawing.typeset import longest_word, measure, paragraph

BADGE_PADDING = 1.1
PATTERN_WIDTH = 2.6  # In a theme of lines alone, a badge is a patch of pattern before its text.
PATTERN_STRIP = 1.0


class Cell(NamedTuple):
    """What one cell of a table shows, and how."""

    text: str = ""
    look: str = "body"
    align: str = "left"
    colour: str = ""
    boxes: Boxes = ()
    arcs: Arcs | None = None
    drawing: Group | None = None  # It stands alone in its cell.

    @property
    def is_filled(self) -> bool:
        """Whether there is anything in it to print."""
        return bool(self.text or self.boxes or self.arcs or self.drawing)

    @property
    def is_plain_words(self) -> bool:
        """Whether it is text from the left, with no badge."""
        return self.align == "left" and bool(self.text) and not self.colour


Cells = tuple[Cell, ...]


def _pen(cell: Cell, style: Style) -> Pen:
    if cell.colour:
        return style.strong.inked(style.theme.text_on(cell.colour))
    pen = {"head": style.label, "strong": style.strong}.get(cell.look, style.body)
    if cell.text and not markup.plain(cell.text):  # Icons that stand alone, such as dice, are larger.
        return style.pen(11.3, colour=pen.colour) if cell.look != "head" else style.pen(9.2)
    return pen.inked(style.theme.muted) if cell.look == "muted" else pen


def _inset(cell: Cell, style: Style) -> tuple[float, float]:
    if not cell.colour:
        return 0, 0
    return (PATTERN_WIDTH + 0.7, 0) if style.theme.line_only else (BADGE_PADDING, BADGE_PADDING)


@drawing_cache(8192)
def cell_needs(cell: Cell, style: Style) -> tuple[float, float]:
    """The least width of a cell, and the width at which it does not wrap."""
    if cell.drawing:
        return cell.drawing.width, cell.drawing.width
    pen, side, inset = _pen(cell, style), style.box(), sum(_inset(cell, style))
    arcs = side * 1.15 if cell.arcs else 0
    fewest, run = run_needs(cell.boxes, side, style)
    least = max(longest_word(cell.text, pen) + inset, fewest, arcs)
    widths = [width for width in (measure(cell.text, pen) + inset, run, arcs) if width]
    return least, sum(widths) + max(0, len(widths) - 1)


def _drawn(cell: Cell, width: float, style: Style) -> Group:
    if cell.drawing:
        return cell.drawing
    pen, (before, after) = _pen(cell, style), _inset(cell, style)
    if markup.WRITE_IN in cell.text and not cell.text.strip(f"{markup.WRITE_IN} "):
        return Group(width, style.box(), [rule(0, style.box() - 0.3, width, style.theme.rule)])
    marks = [box_run(cell.boxes, style.box(), width, style, fills=not cell.text)] if cell.boxes else []
    marks += [diagram(cell.arcs, style.box() * 1.15, style)] if cell.arcs else []
    room = min(width - before - after, measure(cell.text, pen)) if marks else width - before - after
    words = paragraph(cell.text, pen, room, cell.align)
    if cell.colour:
        words = _badge(Group(room, words.height, words.items), cell, style)
    return _aligned([words, *marks], cell.align, width) if marks else words


def _badge(words: Group, cell: Cell, style: Style) -> Group:
    """In line only, a patch far from its centred figure would pass for a box to tick, so it lies under it."""
    before, after = _inset(cell, style)
    width, height = words.width + before + after, words.height + 0.6
    if style.theme.line_only and cell.align == "centre" and width > 2.5 * PATTERN_WIDTH:
        strip = swatch(rectangle(0, words.height, width, PATTERN_STRIP), cell.colour, style.theme)
        return Group(width, words.height + PATTERN_STRIP, [Placed(words, before / 2), *strip])
    shape = rectangle(0, 0, PATTERN_WIDTH if style.theme.line_only else width, height, 0.7)
    return Group(width, height, [*swatch(shape, cell.colour, style.theme), Placed(words, before, 0.3)])


def _aligned(parts: list[Group], align: str, width: float) -> Group:
    line = flowed((part for part in parts if part.height), width, 1, 0.4)
    if align == "left":
        return line
    spare = width - line.width
    return Group(width, line.height, [Placed(line, spare / 2 if align == "centre" else spare)])


@drawing_cache(8192)
def row_of_cells(cells: Cells, widths: tuple[float, ...], gutter: float, style: Style) -> Group:
    """Cells share the middle of their first lines. Headings share their last line."""
    groups = [_drawn(cell, width, style) for cell, width in zip(cells, widths, strict=True)]
    firsts = [_first_line(cell, group, style) for cell, group in zip(cells, groups, strict=True)]
    items, x = [], 0.0
    for group, first, width in zip(groups, firsts, widths, strict=True):
        items.append(Placed(group, x, (max(firsts) - first) / (1 if cells[0].look == "head" else 2)))
        x += width + gutter
    return Group(x - gutter, max(item.y + item.group.height for item in items), items)


def _first_line(cell: Cell, group: Group, style: Style) -> float:
    if cell.look == "head" or cell.drawing:
        return group.height
    return min(
        group.height,
        style.box() if cell.boxes or cell.arcs else _pen(cell, style).line + 0.6 * bool(cell.colour),
    )
