"""Laying out the sheets that a squadron's ships share."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from aidgen.aids.blocks.base import Block
from aidgen.aids.blocks.column import BlockColumn
from aidgen.aids.blocks.header import Header
from aidgen.aids.flow import attempts, fits
from aidgen.aids.sheet_frames import GUTTER, Frame
from aidgen.aids.squadrons import SharedSheet, SheetSplitter
from aidgen.drawing.arranging import equal_share
from aidgen.drawing.items import DrawnPath, Group, Item, NoRoom, Placed
from aidgen.drawing.shapes import rectangle
from aidgen.drawing.style import Style
from aidgen.fleet.model import Ship

MOST_SHIPS = 24  # On one sheet.
NARROWEST = 85  # A ship's panel, in millimetres, unless the game's own sheets are narrower.
PANEL_RIM = 1.8
PANEL_GAP = 2
MOST_AIR = 5  # What spare height may add to a panel.


class _Layout(NamedTuple):
    """One way to set some ships on a sheet, which leaves this much height to spare."""

    frame: Frame
    style: Style
    title: Block
    above: list[BlockColumn]  # Side by side.
    rows: list[list[BlockColumn]]
    below: list[BlockColumn]
    across: int
    spare: float
    in_the_gap: BlockColumn | None = None  # What was `below`, where the last row of ships has room for it.


class SquadronSheets:
    """Fits a squadron's ships on as few sheets as will do, each of the first size that holds them."""

    def __init__(self, splitter: SheetSplitter, frames: Sequence[Frame], column_width: float | None) -> None:
        self.splitter, self.frames, self.column_width = splitter, frames, column_width
        self.styles = attempts(splitter.style, 0)
        usual = NARROWEST * splitter.style.theme.sizes.type_scale
        self.narrowest = min(column_width or usual, usual, *(frame.room[0] for frame in frames))

    def shares(self, ships: Sequence[Ship]) -> Iterator[Sequence[Ship]]:
        """The ships of each sheet. The last two sheets are evened out, so that no ship is left alone."""
        start = 0
        while start < len(ships):
            left = len(ships) - start
            count = self._most(ships[start : start + MOST_SHIPS])
            half = math.ceil(left / 2)
            if half < count < left and self._most(ships[start + half :]) == left - half:
                count = half
            yield ships[start : start + count]
            start += count

    def _most(self, ships: Sequence[Ship]) -> int:
        largest = max(self.frames, key=lambda frame: frame.room[0] * frame.room[1])
        count = 1
        while count < len(ships) and self._layout(ships[: count + 1], [largest]):
            count += 1
        return count

    def face(self, ships: Sequence[Ship]) -> Group:
        """The sheet of one of `shares` that has several ships."""
        layout = self._layout(ships, self.frames)
        if layout is None:
            raise NoRoom(ships[0].squadron)
        return _drawn(layout)

    def _layout(self, ships: Sequence[Ship], frames: Sequence[Frame]) -> _Layout | None:
        sheet, first = self.splitter.split(ships), ships[0]
        subtitle = "  ·  ".join(
            filter(None, (", ".join(ship.tag for ship in ships), first.side, first.player))
        )
        title = Header(f"×{len(ships)}", first.scope["side_colour"], first.squadron, subtitle, "normal")
        for frame in frames:
            most_across = int((frame.room[0] + GUTTER) / (self.narrowest + GUTTER))
            for style in self.styles:
                tried = (
                    self._tried(sheet, title, frame, style, across)
                    for across in range(1, max(1, min(most_across, len(ships))) + 1)
                )
                best = max(filter(None, tried), key=lambda layout: layout.spare, default=None)
                if best:
                    return best
        return None

    def _tried(
        self, sheet: SharedSheet, title: Block, frame: Frame, style: Style, across: int
    ) -> _Layout | None:
        width, height = frame.room
        own = list(map(BlockColumn, sheet.own))
        rows = [own[start : start + across] for start in range(0, len(own), across)]
        try:
            used = title.least(width, style) + sum(
                _row_height(row, width, across, style) + PANEL_GAP for row in rows
            )
            if used > height:
                return None
            above, below = (self._in_columns(blocks, width, style) for blocks in (sheet.above, sheet.below))
            used += sum(_band_height(band, width, style) + style.gap for band in (above, below) if band)
        except NoRoom:
            return None
        layout = _using_the_gap(_Layout(frame, style, title, above, rows, below, across, height - used))
        return layout if layout.spare >= 0 else None

    def _in_columns(self, blocks: list[Block], width: float, style: Style) -> list[BlockColumn]:
        """What is common flows into two even columns, in a game whose sheets have columns."""
        if not self.column_width or len(blocks) < 2 or width < 2 * self.column_width + GUTTER:
            return [BlockColumn(blocks)] if blocks else []
        half = (width - GUTTER) / 2
        cuts = ([BlockColumn(blocks[:cut]), BlockColumn(blocks[cut:])] for cut in range(1, len(blocks)))
        return min(cuts, key=lambda pair: max(column.least(half, style) for column in pair))


def _gap_in_last_row(layout: _Layout) -> tuple[float, float]:
    """Where the room beside the last ships starts, and its width."""
    width = layout.frame.room[0]
    left = len(layout.rows[-1]) * (equal_share(width, layout.across, PANEL_GAP) + PANEL_GAP) + PANEL_RIM
    return left, width - left


def _using_the_gap(layout: _Layout) -> _Layout:
    if len(layout.rows[-1]) == layout.across or not layout.below:
        return layout
    width, style = layout.frame.room[0], layout.style
    common = BlockColumn([block for column in layout.below for block in column.blocks])
    room = _row_height(layout.rows[-1], width, layout.across, style) - PANEL_RIM
    if not fits(common, _gap_in_last_row(layout)[1], room, style):
        return layout
    freed = _band_height(layout.below, width, style) + style.gap
    return layout._replace(below=[], in_the_gap=common, spare=layout.spare + freed)


def _row_height(row: Sequence[Block], width: float, across: int, style: Style) -> float:
    inner = equal_share(width, across, PANEL_GAP) - 2 * PANEL_RIM
    return max(block.least(inner, style) for block in row) + 2 * PANEL_RIM


def _band_height(band: Sequence[Block], width: float, style: Style) -> float:
    return max((block.least(equal_share(width, len(band), GUTTER), style) for block in band), default=0)


def _drawn(layout: _Layout) -> Group:
    frame, style, (width, _) = layout.frame, layout.style, layout.frame.room
    title = layout.title.laid(width, style)
    items: list[Item] = [Placed(title)]
    y = title.height
    if layout.above:
        items += _band(layout.above, y + style.gap, width, 0, style)
        y += style.gap + _band_height(layout.above, width, style)
    for_each_row = _spare_for_rows(layout) / len(layout.rows)
    panel_width = equal_share(width, layout.across, PANEL_GAP)
    for row in layout.rows:
        height = _row_height(row, width, layout.across, style) + for_each_row
        for index, block in enumerate(row):
            panel = _panel(block, panel_width, height, style)
            items.append(Placed(panel, index * (panel_width + PANEL_GAP), y + PANEL_GAP))
        if layout.in_the_gap and row is layout.rows[-1]:
            left, room = _gap_in_last_row(layout)
            common = layout.in_the_gap.laid(room, style, frame.room[1] - y - PANEL_GAP - PANEL_RIM)
            items.append(Placed(common, left, y + PANEL_GAP + PANEL_RIM))
        y += height + PANEL_GAP
    items += _band(layout.below, y + style.gap, width, frame.room[1] - y - style.gap, style)
    border: list[Item] = [Placed(frame.border)] if frame.border else []
    return Group(*frame.size, [*border, Placed(Group(*frame.room, items), frame.inset, frame.inset)])


def _spare_for_rows(layout: _Layout) -> float:
    """Ships that can use spare height have it. Otherwise they get a little air, and the foot the rest."""
    if any(block.grows for block in layout.rows[0]):
        return layout.spare
    return min(layout.spare / 2, MOST_AIR * len(layout.rows))


def _band(band: Sequence[Block], y: float, width: float, height: float, style: Style) -> Iterator[Item]:
    for index, block in enumerate(band):
        each = equal_share(width, len(band), GUTTER)
        yield Placed(block.laid(each, style, height or None), index * (each + GUTTER), y)


def _panel(block: Block, width: float, height: float, style: Style) -> Group:
    edge = DrawnPath(rectangle(0.1, 0.1, width - 0.2, height - 0.2, 1.5), None, style.theme.muted, 0.2)
    inside = block.draw(width - 2 * PANEL_RIM, style, height - 2 * PANEL_RIM)
    return Group(width, height, [edge, Placed(inside, PANEL_RIM, PANEL_RIM)])
