"""Several whole tracks together: side by side, as a labelled list, or as the columns of a grid."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from typing_extensions import override

from aidgen import markup
from aidgen.aids.blocks.base import Block, capitals
from aidgen.aids.blocks.boxes import (
    box_grid,
    box_pitch,
    box_run,
    box_width,
    least_box_width,
    patches,
    run_needs,
)
from aidgen.aids.blocks.legend import with_legend
from aidgen.aids.blocks.long_tracks import in_rows
from aidgen.aids.blocks.slots import USUAL_WIDTH
from aidgen.aids.blocks.track_looks import LARGE, in_a_breath
from aidgen.aids.blocks.track_parts import Stage, Strip
from aidgen.drawing.arranging import centred_stack, even_row, flowed, stacked
from aidgen.drawing.items import Group, NoRoom, Placed
from aidgen.drawing.paint import rule
from aidgen.drawing.style import Style
from aidgen.drawing.typeset import longest_word, measure, paragraph, snug_paragraph

GAP = 1.8
LEADING = 1.0
BETWEEN_LINES = 1.5  # Of compact tracks.
KEPT_WHOLE = 20  # A grid of no more columns takes a larger sheet before it is cut in two.


@dataclass(eq=False)
class _SeveralTracks(Block):
    """Tracks in one block, which can continue elsewhere between any two."""

    strips: Sequence[Strip]

    @property
    @override
    def first_words(self) -> str:
        return self.strips[0].name

    @property
    @override
    def length(self) -> int:
        return len(self.strips)

    @override
    def part(self, start: int, stop: int) -> Block:
        return replace(self, strips=self.strips[start:stop])


@dataclass(eq=False)
class _RunningTracks(_SeveralTracks):
    """Tracks that can also continue elsewhere in the middle of a long one."""

    @override
    def unwrapped(self) -> Sequence[Block]:
        if self.length > 1:
            return [self.part(0, 1), self.part(1, self.length)]
        return self.strips[0].running_on(lambda strip: replace(self, strips=[strip]))


@dataclass(eq=False)
class Compact(_RunningTracks):
    """Each track's name over its boxes, and several tracks to a line."""

    @override
    def draw(self, width: float, style: Style, height: float | None) -> Group:
        groups = [self._strip(strip, width, style) for strip in self.strips]
        spread = (width - sum(group.width for group in groups)) / max(1, len(groups) - 1)
        boxes = (box for strip in self.strips for stage in strip.stages for box in stage.boxes)
        return with_legend(flowed(groups, width, min(10, max(2, spread)), BETWEEN_LINES), boxes, width, style)

    def _strip(self, strip: Strip, width: float, style: Style) -> Group:
        boxes, circles = strip.boxes, patches(strip.patches, style)
        run = box_run(boxes, style.box(LARGE if len(boxes) <= 6 else 1), width - circles.width - 1.6, style)
        line = flowed((group for group in (run, circles) if group.width), width, 1.6, 0)
        name = snug_paragraph(capitals(strip.name), style.caption, width)
        caption = snug_paragraph(strip.caption, style.label, width)
        return stacked([name, line, caption], max(line.width, name.width, caption.width), 0.3)


@dataclass(eq=False)
class ListOfTracks(_RunningTracks):
    """Each track's name beside its boxes or, where that is too narrow or on a diagram, over them."""

    is_centred: bool = False

    @override
    def narrowest(self, style: Style) -> float:
        if self.is_centred or not any(strip.stages[0].boxes[0].is_slot for strip in self.strips):
            return super().narrowest(style)
        return USUAL_WIDTH * min(1, style.scale) ** 2

    @override
    def draw(self, width: float, style: Style, height: float | None) -> Group:
        lead = self._lead(width, style)
        if self.is_centred:
            rows = _parted([_centred(strip, width, style) for strip in self.strips], self.strips, style)
        elif lead is None:
            rows = [_under_name(strip, width, style) for strip in self.strips]
        else:
            rows = [_after_name(strip, lead, width, style) for strip in self.strips]
        boxes = (box for strip in self.strips for box in strip.boxes)
        return with_legend(stacked(rows, width, 0.6 if self.is_centred else LEADING), boxes, width, style)

    def _lead(self, width: float, style: Style) -> float | None:
        """The width of the names and their gap, or None if they would crowd the boxes."""
        names = [strip.name for strip in self.strips]
        lead = min(width / 3, max(measure(name, style.strong) for name in names))
        lead = max(lead, *(longest_word(name, style.strong) for name in names))
        lead += GAP if lead else 0
        boxes = max(run_needs(strip.boxes, style.box(), style)[0] for strip in self.strips)
        circles = max(patches(strip.patches, style).width for strip in self.strips)
        return lead if lead + boxes + circles <= width else None


def _line(strip: Strip, width: float, style: Style) -> Group:
    """A track's boxes, then its repair circles and its caption."""
    words = snug_paragraph(strip.caption, style.note, width)
    lower = max(0, (style.box() - words.height) / 2)
    caption = Group(words.width, words.height + lower, [Placed(words, 0, lower)])
    parts = [*_runs(strip, width, style), patches(strip.patches, style), caption]
    return flowed((part for part in parts if part.width), width, GAP, 0.6 if strip.shows_levels else 0.2)


def _runs(strip: Strip, width: float, style: Style, centred: bool = False) -> list[Group]:
    """All of a track's boxes, or those of each level with its words."""
    if strip.shows_levels:
        return [_level(stage, width, style) for stage in strip.stages]
    return [box_run(strip.boxes, style.box(), width, style, centred, fills=not centred)]


def _level(stage: Stage, width: float, style: Style) -> Group:
    said = filter(None, (stage.label and markup.bold(stage.label), in_a_breath(stage.effects), stage.burst))
    text = markup.marked(" ".join(said), stage.changed)
    boxes = box_run(stage.boxes, style.box(), width - 1 - longest_word(text, style.small), style)
    words = snug_paragraph(text, style.small, width - 1 - boxes.width)
    lower = max(0, (style.box() - words.height) / 2)
    items = [Placed(boxes), Placed(words, boxes.width + 1, lower)]
    whole = min(width, boxes.width + 1 + words.width + GAP)
    return Group(whole, max(boxes.height, words.height), items)


def _after_name(strip: Strip, lead: float, width: float, style: Style) -> Group:
    name, line = paragraph(strip.name, style.strong, lead - GAP), _line(strip, width - lead, style)
    lower = max(0, (min(line.height, style.box()) - name.height) / 2)
    return Group(width, max(name.height, line.height), [Placed(name, 0, lower), Placed(line, lead)])


def _under_name(strip: Strip, width: float, style: Style) -> Group:
    return stacked([paragraph(strip.name, style.strong, width), _line(strip, width, style)], width, 0.3)


def _centred(strip: Strip, width: float, style: Style) -> Group:
    parts = [
        snug_paragraph(strip.name, style.pen(6.8, "bold", label=True), width, "centre"),
        *_runs(strip, width, style, centred=True),
        patches(strip.patches, style),
        snug_paragraph(strip.caption, style.label, width, "centre"),
    ]
    return centred_stack(parts, 0.4, width)


def _parted(rows: list[Group], strips: Sequence[Strip], style: Style) -> list[Group]:
    """With a short line over each further track that has no name to set it apart."""
    middle, parted = rows[0].width / 2, rows[:1]
    reach = min(middle, style.box())
    line = Group(rows[0].width, 0.01, [rule(middle - reach, 0, middle + reach, style.theme.ink, 0.25)])
    for row, strip in zip(rows[1:], strips[1:], strict=True):
        parted += [row] if strip.name else [line, row]
    return parted


@dataclass(eq=False)
class TrackColumns(_SeveralTracks):
    """A grid with a track in each column, from the top down. One that is too wide goes on below."""

    name: str

    @override
    def unwrapped(self) -> Sequence[Block]:
        return in_rows(self._cut, max(len(strip.boxes) for strip in self.strips), 1)

    def _cut(self, start: int, stop: int) -> Block:
        return replace(self, strips=[strip.cut(start, stop) for strip in self.strips])

    @override
    def draw(self, width: float, style: Style, height: float | None) -> Group:
        boxes = tuple(box for strip in self.strips for box in strip.boxes)
        parting = box_pitch(boxes, style.box(), style) - box_width(boxes, style.box(), style)
        share = width / len(self.strips) - parting  # Figures wrap, to keep the columns side by side.
        wide = max(
            least_box_width(boxes, style.box(), style), min(share, box_width(boxes, style.box(), style))
        )
        pitch = max(wide + parting, *(_words_width(strip, style) for strip in self.strips))
        most, count = int(width / pitch + 0.001), len(self.strips)
        if not most or (most < count <= KEPT_WHOLE and not style.breaks):
            raise NoRoom(f"a grid of {count} columns")
        across = even_row(count, most)
        wide = pitch - parting
        bands = [_band(self.strips[at : at + across], pitch, wide, style) for at in range(0, count, across)]
        name = paragraph(self.name.upper(), style.caption, width)
        return with_legend(stacked([name, stacked(bands, width, GAP)], width, 0.3), boxes, width, style)


def _words_width(strip: Strip, style: Style) -> float:
    words = max(longest_word(strip.name, style.label), longest_word(strip.caption, style.label)) + 0.3
    return max(words, patches(strip.patches, style).width)


def _band(strips: Sequence[Strip], pitch: float, wide: float, style: Style) -> Group:
    heads = [paragraph(strip.name, style.label, pitch, "centre") for strip in strips]
    top, items = max(head.height for head in heads), []
    for index, (strip, head) in enumerate(zip(strips, heads, strict=True)):
        parts = [
            box_grid(strip.boxes, style.box(), 1, style, wide=wide),
            patches(strip.patches, style),
            paragraph(strip.caption, style.label, pitch, "centre"),
        ]
        items.append(Placed(head, index * pitch, top - head.height))
        items.append(Placed(centred_stack(parts, 0.4, pitch), index * pitch, top))
    return Group(len(strips) * pitch, max(item.y + item.group.height for item in items), items)
