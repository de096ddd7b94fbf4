"""The game master's after-action report: a place to pencil in all that a ship's entry may say next time.

Its words are the keys and levels of the fleet file, so that what is written down can be typed as it stands.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from typing_extensions import override

from aidgen.aids.blocks.base import Block
from aidgen.aids.blocks.column import BlockColumn
from aidgen.aids.blocks.header import badge
from aidgen.aids.piece import Job
from aidgen.drawing.arranging import flowed, stacked
from aidgen.drawing.caches import drawing_cache
from aidgen.drawing.items import DrawnPath, Group, Item, Placed
from aidgen.drawing.paint import rule
from aidgen.drawing.shapes import rectangle
from aidgen.drawing.style import Pen, Style
from aidgen.drawing.typeset import measure, paragraph
from aidgen.files.sizes import Size
from aidgen.fleet.model import Ship
from aidgen.handout.after_action_entries import Blank, ReportEntry, report_entries
from aidgen.handout.columns import in_columns

BLANKS_A_BLOCK = 24  # A longer entry is cut into several, between which a page may end.
FEW_SHIPS = 16  # With more, the tightest style is sure to save pages, and the others are not tried.
BETWEEN_BLANKS, BETWEEN_ENTRIES = 3.5, 7


def after_action(job: Job, area: Size) -> list[Group]:
    """Its pages, with a panel for each ship in the game."""
    columns = job.fleet.record_columns
    panels = [_panel(ship, columns) for ship in job.ships]
    style, sizes = job.style, job.style.theme.sizes
    tightest = style.tighter(0.9, 0, max(sizes.least_box, sizes.box * 0.85))
    styles = [tightest] if len(panels) > FEW_SHIPS else [style.tighter(1.12, 0), style, tightest]
    return in_columns(panels, area, [(1, each) for each in styles], air=3)


def _panel(ship: Ship, record_columns: Sequence[str]) -> Block:
    state, damage = report_entries(ship, record_columns)
    short = [entry for entry in damage if len(entry.blanks) <= BLANKS_A_BLOCK]
    cut = (
        entry._replace(blanks=entry.blanks[start : start + BLANKS_A_BLOCK])
        for entry in damage
        if entry not in short
        for start in range(0, len(entry.blanks), BLANKS_A_BLOCK)
    )
    head = _Head(ship.tag, ship.scope["side_colour"], ship.name, ", ".join(ship.players) or ship.side)
    rows = [_Entries(entries) for entries in (state, short, *([entry] for entry in cut)) if entries]
    return BlockColumn([head, *rows], closer=True)


def _words(text: str, pen: Pen, most: float) -> Group:
    """No wider than it needs."""
    return paragraph(text, pen.breaking(), min(most, measure(text, pen) + 0.01))


def _on_a_line(groups: Sequence[Group], gap: float, least_height: float) -> Group:
    """Side by side, about one middle line."""
    shown = [group for group in groups if group.width]
    height, x = max([least_height, *(group.height for group in shown)]), 0.0
    items: list[Item] = []
    for group in shown:
        items.append(Placed(group, x, (height - group.height) / 2))
        x += group.width + gap
    return Group(max(0, x - gap), height, items)


@dataclass(eq=False)
class _Head(Block):
    tag: str
    colour: str
    name: str
    players: str

    @override
    def draw(self, width: float, style: Style, height: float | None) -> Group:
        mark = badge(self.tag, self.colour, 5.6, style.pen(7.5, "heavy", label=True))
        name = _words(self.name, style.pen(10.5, "heavy"), width * 0.55)
        players = _words(self.players, style.label, width - mark.width - name.width - 5)
        line = _on_a_line([mark, name, players], 2, 0)
        return Group(
            width, line.height + 1.2, [Placed(line), rule(0, line.height + 0.8, width, style.theme.ink, 0.25)]
        )


@dataclass(eq=False)
class _Entries(Block):
    """Short entries share a line. A long one has lines of its own, with its blanks in columns."""

    entries: Sequence[ReportEntry]

    @property
    @override
    def length(self) -> int:
        return len(self.entries)

    @override
    def part(self, start: int, stop: int) -> Block:
        return _Entries(self.entries[start:stop])

    @override
    def draw(self, width: float, style: Style, height: float | None) -> Group:
        lines = flowed((_entry(entry, width, style) for entry in self.entries), width, BETWEEN_ENTRIES, 0.6)
        return Group(width, lines.height, [Placed(lines)])


@drawing_cache(4096)
def _entry(entry: ReportEntry, width: float, style: Style) -> Group:
    key = _on_a_line([_words(entry.key, style.strong, width / 5)], 0, _line_height(style))
    left = key.width + 2.5
    room = width - left
    blanks = [_blank(blank, room, style) for blank in entry.blanks]
    note = _words(entry.note, style.label, room)
    body = _on_a_line([*blanks, note], BETWEEN_BLANKS, 0)
    if body.width > room:
        body = stacked([_in_columns(blanks, room), note], room, 0.4)
    return Group(left + body.width, max(key.height, body.height), [Placed(key), Placed(body, left)])


def _in_columns(blanks: Sequence[Group], room: float) -> Group:
    """As wide as the usual blank. One with a long name takes several."""
    widths = [blank.width + BETWEEN_BLANKS for blank in blanks]
    pitch = max((each for each in widths if each <= room / 3), default=min(widths))
    spans = (min(room, math.ceil(each / pitch - 0.001) * pitch - BETWEEN_BLANKS) for each in widths)
    cells = (Group(span, blank.height, blank.items) for span, blank in zip(spans, blanks, strict=True))
    return flowed(cells, room, BETWEEN_BLANKS, 0.4)


def _line_height(style: Style) -> float:
    return style.box() + 1.2


@drawing_cache(4096)
def _blank(blank: Blank, room: float, style: Style) -> Group:
    """A box to tick before its words, or a line to write on after them."""
    side, tall = style.box(0.9), _line_height(style)
    label, after = _words(blank.label, style.body, room * 0.45), _words(blank.after, style.label, room * 0.25)
    if not blank.letters:
        box = Group(side, side, [DrawnPath(rectangle(0, 0, side, side, 0.5), None, style.theme.ink, 0.25)])
        return _on_a_line([box, label, after], 1.1, tall)
    length = min(room * 0.25, blank.letters * style.body.em * 0.75)
    line = Group(length, tall, [rule(0, tall - 1.2, length, style.theme.muted)])
    return _on_a_line([label, line, after], 1.1, tall)
