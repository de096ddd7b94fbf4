"""The ways of drawing a track of levels."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from typing_extensions import override

from aidgen import markup
from aidgen.aids.blocks.base import Block
from aidgen.aids.blocks.boxes import Circles, box_run, patches, run_needs, run_width
from aidgen.aids.blocks.legend import with_legend
from aidgen.aids.blocks.track_parts import Strip
from aidgen.drawing.arranging import equal_share, even_row, flowed, stacked
from aidgen.drawing.items import EMPTY, Group, Placed
from aidgen.drawing.style import Style
from aidgen.drawing.typeset import longest_word, measure, paragraph
from aidgen.formulas.functions import sentences

GAP = 1.5
LARGE = 1.22  # A box that stands alone is this much larger than one in a run.


@dataclass(eq=False)
class Look(Block):
    """One track in one style. A subclass draws its levels, and this adds the repair circles."""

    strip: Strip
    beside: tuple[tuple[str, ...], tuple[str, ...]]  # The names and captions of the block's tracks.

    @property
    @override
    def length(self) -> int:
        return len(self.strip.stages)

    @property
    @override
    def first_words(self) -> str:
        return self.strip.name

    @override
    def part(self, start: int, stop: int) -> Block:
        circles = self.strip.patches if stop == self.length else Circles()
        return replace(self, strip=self.strip._replace(stages=self.strip.stages[start:stop], patches=circles))

    @override
    def unwrapped(self) -> Sequence[Block]:
        return self.strip.running_on(lambda strip: replace(self, strip=strip))

    @override
    def draw(self, width: float, style: Style, height: float | None) -> Group:
        circles = patches(self.strip.patches, style)
        body = self.stages(width - (circles.width and circles.width + 1), style)
        items = [Placed(body), Placed(circles, width - circles.width, 0.3)]
        whole = Group(width, max(body.height, circles.height + 0.3), items)
        return with_legend(whole, (box for stage in self.strip.stages for box in stage.boxes), width, style)

    def stages(self, width: float, style: Style) -> Group:
        """The levels, without the repair circles."""
        raise NotImplementedError

    def named(self, body: Group, style: Style) -> Group:
        """Tracks that share a block each have their name over them."""
        name = (
            paragraph(self.strip.name.upper(), style.caption, body.width)
            if len(self.beside[0]) > 1
            else EMPTY
        )
        return stacked([name, body], body.width, 0.4)


def _cell_width(count: int, least: float, width: float) -> float:
    """For this many equal cells, in rows that are as even as can be."""
    across = even_row(count, max(1, int((width + GAP + 0.001) / (least + GAP))))
    return equal_share(width, across, GAP)


def _side_by_side(left: Group, right: Group, width: float) -> Group:
    lower = max(0, (left.height - right.height) / 2 - 0.4)
    return Group(
        width, max(left.height, right.height), [Placed(left), Placed(right, width - right.width, lower)]
    )


class Levels(Look):
    """Side by side: a level's boxes and name, over its effects."""

    @override
    def stages(self, width: float, style: Style) -> Group:
        stages, side = self.strip.stages, style.box(LARGE)
        words = [longest_word(stage.label, style.strong) for stage in stages]
        heads = (
            run_width(stage.boxes, side, style) + 1 + word for stage, word in zip(stages, words, strict=True)
        )
        least = max(*heads, *(longest_word(stage.effects, style.body) for stage in stages))
        own = _cell_width(len(stages), least, width)
        cells = []
        for stage, word in zip(stages, words, strict=True):
            boxes = box_run(stage.boxes, side, own - 1 - word, style)
            room, pen = own - boxes.width - 1, style.label.inked(style.theme.ink)
            call = f"{stage.burst} {stage.rolls.lower()}".strip()
            call = call if measure(call, pen) <= room else stage.burst
            name = stacked(
                [paragraph(stage.label, style.strong, room), paragraph(call, pen, room)], room, -0.2
            )
            effects = paragraph("\n".join(filter(None, (stage.caption, stage.effects))), style.body, own)
            cells.append(stacked([_side_by_side(boxes, name, own), effects], own, 0.4))
        return self.named(flowed(cells, width, GAP, GAP), style)


def in_a_breath(effects: str) -> str:
    """As sentences, with each short one kept on one line."""
    return sentences(
        "\n".join(line.replace(" ", "\xa0") if len(line) < 16 else line for line in effects.splitlines())
    )


class Lines(Look):
    """The track's name, then each level's boxes beside its effects."""

    @override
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
        return Group(width, max(name.height, cells.height), [Placed(name), Placed(cells, lead + GAP)])

    def _cells(self, width: float, style: Style) -> Group:
        stages, side = self.strip.stages, style.box(LARGE)
        most = max(run_width(stage.boxes, side, style) for stage in stages)
        own = _cell_width(len(stages), most + 1 + 9 * style.small.em, width)
        cells = []
        for number, stage in zip(accumulate(len(stage.boxes) for stage in stages), stages, strict=True):
            numbered = (
                (stage.boxes[0]._replace(number=str(number)),) if len(stage.boxes) == 1 else stage.boxes
            )
            boxes = box_run(numbered, side, max(run_needs(numbered, side, style, 1)[0], own / 2), style)
            words = markup.marked(
                f"{in_a_breath(stage.effects) or stage.label} {stage.burst}".strip(), stage.changed
            )
            cells.append(_side_by_side(boxes, paragraph(words, style.body, own - boxes.width - 1), own))
        return flowed(cells, width, GAP, 1)


class Rows(Look):
    """A row of boxes for each level, with its label at the end."""

    @override
    def stages(self, width: float, style: Style) -> Group:
        stages, side = self.strip.stages, style.box()
        labels = [" ".join(filter(None, (markup.bold(s.label), s.burst, s.caption))) for s in stages]
        lead = min(max(measure(label, style.small) for label in labels), width / 3)
        lead = max(lead, *(longest_word(label, style.small) for label in labels))
        runs = [box_run(stage.boxes, side, width - lead - GAP, style) for stage in stages]
        left = max(run.width for run in runs) + GAP
        rows = []
        for run, label in zip(runs, labels, strict=True):
            words = paragraph(label, style.small, width - left)
            y = max(0, run.height - side / 2 - words.height / 2)
            rows.append(
                Group(width, max(run.height, y + words.height), [Placed(run), Placed(words, left, y)])
            )
        return self.named(
            stacked(rows, width, 1.2 if any(run.height > 1.5 * side for run in runs) else 0.5), style
        )
