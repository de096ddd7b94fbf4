"""The ways of drawing a track of levels."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from aidgen import markup
from aidgen.aids.blocks.base import Block
from aidgen.aids.blocks.boxes import CALLS_A_TABLE, Boxes, box_grid, box_run, patches, run_width
from aidgen.drawing.items import EMPTY, Group, Item, NoRoom, Place, flowed, stacked
from aidgen.drawing.paint import tinted
from aidgen.drawing.shapes import rectangle
from aidgen.drawing.style import Style
from aidgen.drawing.typeset import baseline, longest_word, measure, paragraph, phrase
from aidgen.rules.functions import sentences

GAP = 1.5
LARGE = 1.22  # A box that stands alone is this much larger than one in a run.


class Stage(NamedTuple):
    boxes: Boxes
    label: str
    caption: str
    effects: str
    rolls: str  # The icon of a level that calls for a roll, or nothing.
    changed: bool


class Strip(NamedTuple):
    name: str
    caption: str
    stages: tuple[Stage, ...]
    patches: tuple[int, int, str]  # How many circles, how many filled, and their label.


@dataclass(eq=False)
class _Look(Block):
    strip: Strip
    beside: tuple[tuple[str, ...], tuple[str, ...]]  # The names and captions of the block's tracks.

    @property
    def length(self) -> int:
        return len(self.strip.stages)

    def part(self, start: int, stop: int) -> Block:
        circles = self.strip.patches if stop == self.length else (0, 0, "")
        return replace(self, strip=self.strip._replace(stages=self.strip.stages[start:stop], patches=circles))

    def draw(self, width: float, style: Style, height: float | None) -> Group:
        circles = patches(*self.strip.patches, style)
        body = self.stages(width - (circles.width and circles.width + 1), style)
        items = [Place(body), Place(circles, width - circles.width, 0.3)]
        return Group(width, max(body.height, circles.height + 0.3), items)

    def stages(self, width: float, style: Style) -> Group:
        raise NotImplementedError

    def named(self, body: Group, style: Style) -> Group:
        """Tracks that share a block each have their name over them."""
        name = (
            paragraph(self.strip.name.upper(), style.caption, body.width)
            if len(self.beside[0]) > 1
            else EMPTY
        )
        return stacked([name, body], body.width, 0.4)


def _across(count: int, least: float, width: float) -> tuple[int, float]:
    """How many equal cells make a row, with the rows as even as can be, and each one's width."""
    across = math.ceil(count / math.ceil(count / max(1, int((width + GAP + 0.001) / (least + GAP)))))
    return across, (width + GAP) / across - GAP


def _side_by_side(left: Group, right: Group, width: float) -> Group:
    lower = max(0, (left.height - right.height) / 2 - 0.4)
    return Group(
        width, max(left.height, right.height), [Place(left), Place(right, width - right.width, lower)]
    )


class Levels(_Look):
    """Side by side: a level's boxes and name, over its effects."""

    def stages(self, width: float, style: Style) -> Group:
        stages, side = self.strip.stages, style.box(LARGE)
        labels = [f"{stage.label} {stage.rolls}".strip() for stage in stages]
        words = [longest_word(label, style.strong) for label in labels]
        heads = (
            run_width(len(stage.boxes), side) + 1 + word for stage, word in zip(stages, words, strict=True)
        )
        least = max(*heads, *(longest_word(stage.effects, style.small) for stage in stages))
        _, own = _across(len(stages), least, width)
        cells = []
        for stage, label, word in zip(stages, labels, words, strict=True):
            boxes = box_run(stage.boxes, side, own - 1 - word, style)
            name = paragraph(label, style.strong, own - boxes.width - 1)
            effects = paragraph("\n".join(filter(None, (stage.caption, stage.effects))), style.small, own)
            cells.append(stacked([_side_by_side(boxes, name, own), effects], own, 0.4))
        return self.named(flowed(cells, width, GAP, GAP), style)


class Lines(_Look):
    """The track's name, then each level's boxes beside its effects."""

    def stages(self, width: float, style: Style) -> Group:
        names, captions = self.beside
        lead = max(
            *(longest_word(n, style.strong) for n in names), *(longest_word(c, style.note) for c in captions)
        )
        if width - lead - GAP < 11 * style.small.em + style.box(LARGE):
            name = paragraph(f"{markup.bold(self.strip.name)} {self.strip.caption}", style.body, width)
            return stacked([name, self._cells(width, style)], width, 0.4)
        lines = (
            paragraph(self.strip.name, style.strong, lead),
            paragraph(self.strip.caption, style.note, lead),
        )
        name, cells = stacked(lines, lead), self._cells(width - lead - GAP, style)
        return Group(width, max(name.height, cells.height), [Place(name), Place(cells, lead + GAP)])

    def _cells(self, width: float, style: Style) -> Group:
        stages, side = self.strip.stages, style.box(LARGE)
        most = max(run_width(len(stage.boxes), side) for stage in stages)
        _, own = _across(len(stages), most + 1 + 9 * style.small.em, width)
        cells = []
        for number, stage in enumerate(stages, 1):
            numbered = (
                (stage.boxes[0]._replace(number=str(number)),) if len(stage.boxes) == 1 else stage.boxes
            )
            boxes = box_run(numbered, side, max(side, own / 2), style)
            words = markup.marked(
                f"{sentences(stage.effects) or stage.label} {stage.rolls}".strip(), stage.changed
            )
            cells.append(_side_by_side(boxes, paragraph(words, style.small, own - boxes.width - 1), own))
        return flowed(cells, width, GAP, 1)


class Groups(_Look):
    """A block of boxes for each level, over its label."""

    def stages(self, width: float, style: Style) -> Group:
        side, stages = style.box(), self.strip.stages
        labels = [
            measure(s.label, style.strong) + (s.caption != "") * 1.5 + measure(s.caption, style.label) + 2
            for s in stages
        ]
        smallest = min(len(stage.boxes) for stage in stages)
        plans = [self._plan(rows, labels, side, width) for rows in range(1, max(smallest, 2) + 1)[:40]]
        _, lines = min(plans, key=lambda plan: plan[0])
        slack = min((width - sum(own for *_, own in line)) / max(1, len(line) - 1) for line in lines)
        drawn = [
            flowed((self._group(*each, style) for each in line), width, min(slack, 5), 0) for line in lines
        ]
        return self.named(stacked(drawn, width, GAP), style)

    def _plan(
        self, rows: int, labels: list[float], side: float, width: float
    ) -> tuple[float, list[list[tuple[Stage, int, float]]]]:
        """What groups this many boxes tall would cost in height, and their lines."""
        if side > width:
            raise NoRoom("a box")
        lines: list[list[tuple[Stage, int, float]]] = [[]]
        used = 0.0
        for stage, label in zip(self.strip.stages, labels, strict=True):
            across = min(math.ceil(len(stage.boxes) / rows), int(width / side))
            own = min(width, max(across * side, label))
            if used and used + own > width:
                lines.append([])
                used = 0
            lines[-1].append((stage, across, own))
            used += own + GAP
        height = sum(
            max(math.ceil(len(stage.boxes) / across) for stage, across, _ in line) * side + 6
            for line in lines
        )
        ragged = any(len(stage.boxes) % across for line in lines for stage, across, _ in line)
        return height * (1.12 if ragged else 1), lines

    def _group(self, stage: Stage, across: int, width: float, style: Style) -> Group:
        boxes = box_grid(stage.boxes, style.box(), across, style)
        label, aside = (
            paragraph(f"{stage.label} {stage.rolls}".strip(), style.strong, width - 2),
            phrase(stage.caption, style.label),
        )
        top = boxes.height + 0.4
        items: list[Item] = [Place(label, 1, top + 0.3)]
        if measure(stage.label, style.strong) + aside.width + 3.4 <= width or not stage.caption:
            items.append(
                Place(
                    aside, width - 1 - aside.width, top + 0.3 + baseline(style.strong) - baseline(style.label)
                )
            )
            tall = label.height + 0.6
        else:
            items.append(
                Place(under := paragraph(stage.caption, style.label, width - 2), 1, top + 0.3 + label.height)
            )
            tall = label.height + under.height + 0.6
        return Group(
            width,
            top + tall,
            [Place(boxes), tinted(rectangle(0, top, width, tall, 0.8), style.theme), *items],
        )


class Rows(_Look):
    """A row of boxes for each level, with its label at the end."""

    def stages(self, width: float, style: Style) -> Group:
        stages, side = self.strip.stages, style.box()
        labels = [" ".join(filter(None, (markup.bold(s.label), s.rolls, s.caption))) for s in stages]
        lead = min(max(measure(label, style.small) for label in labels), width / 3)
        lead = max(lead, *(longest_word(label, style.small) for label in labels))
        runs = [box_run(stage.boxes, side, width - lead - GAP, style) for stage in stages]
        left = max(run.width for run in runs) + GAP
        rows = []
        for run, label in zip(runs, labels, strict=True):
            words = paragraph(label, style.small, width - left)
            y = max(0, run.height - side / 2 - words.height / 2)
            rows.append(Group(width, max(run.height, y + words.height), [Place(run), Place(words, left, y)]))
        return self.named(
            stacked(rows, width, 1.2 if any(run.height > 1.5 * side for run in runs) else 0.5), style
        )


@dataclass(eq=False)
class Compact(Block):
    """Each track's name over its boxes, and several tracks to a line."""

    strips: Sequence[Strip]

    @property
    def length(self) -> int:
        return len(self.strips)

    def part(self, start: int, stop: int) -> Block:
        return Compact(self.strips[start:stop])

    def draw(self, width: float, style: Style, height: float | None) -> Group:
        groups = [self._strip(strip, width, style) for strip in self.strips]
        spread = (width - sum(group.width for group in groups)) / max(1, len(groups) - 1)
        return flowed(groups, width, min(10, max(2, spread)), GAP)

    def _strip(self, strip: Strip, width: float, style: Style) -> Group:
        boxes = tuple(
            box._replace(icon=CALLS_A_TABLE) if stage.rolls and not index else box
            for stage in strip.stages
            for index, box in enumerate(stage.boxes)
        )
        circles = patches(*strip.patches, style)
        run = box_run(boxes, style.box(LARGE if len(boxes) <= 6 else 1), width - circles.width - 0.6, style)
        line = flowed((group for group in (run, circles) if group.width), width, 0.6, 0)
        name = paragraph(
            strip.name.upper(), style.caption, min(width, measure(strip.name.upper(), style.caption))
        )
        return stacked([name, line], max(line.width, name.width), 0.3)


LOOKS = {"levels": Levels, "lines": Lines, "groups": Groups, "rows": Rows}
