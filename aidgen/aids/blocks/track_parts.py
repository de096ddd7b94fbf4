"""A track and its levels, ready to draw in any style."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from aidgen import markup
from aidgen.aids.blocks.base import Block
from aidgen.aids.blocks.box_faces import Boxes
from aidgen.aids.blocks.boxes import CALLS_A_TABLE, RUN, Circles
from aidgen.aids.blocks.long_tracks import in_rows


class Stage(NamedTuple):
    """One level of a track, ready to draw."""

    boxes: Boxes
    label: str
    caption: str
    effects: str
    rolls: str  # The name of the table that it calls for, if any.
    changed: bool

    @property
    def title(self) -> str:
        """Its label, with the burst if it calls for a roll."""
        return f"{self.label} {self.burst}".strip()

    @property
    def burst(self) -> str:
        """The icon of a level that calls for a roll, or nothing."""
        return markup.icon(CALLS_A_TABLE) if self.rolls else ""


class Strip(NamedTuple):
    """One track, ready to draw."""

    name: str
    caption: str
    stages: tuple[Stage, ...]
    patches: Circles
    shows_levels: bool = False  # In a list of tracks, each level's words follow its boxes.

    @property
    def boxes(self) -> Boxes:
        """All of its boxes in one run, with the burst in the first of each level that calls for a roll."""
        return tuple(
            box._replace(icon=CALLS_A_TABLE) if stage.rolls and not index else box
            for stage in self.stages
            for index, box in enumerate(stage.boxes)
        )

    def cut(self, start: int, stop: int) -> "Strip":
        """Only these of its boxes. The repair circles stay with the last."""
        stages, first = [], 0
        for stage in self.stages:
            boxes = stage.boxes[max(0, start - first) : max(0, stop - first)]
            if boxes:
                stages.append(stage._replace(boxes=boxes, rolls=stage.rolls if first >= start else ""))
            first += len(stage.boxes)
        return self._replace(stages=tuple(stages), patches=self.patches if stop >= first else Circles())

    def running_on(self, block_of: Callable[["Strip"], Block]) -> Sequence[Block]:
        """Its block, as one that may go on in another column after any row of boxes."""
        boxes = self.boxes
        return in_rows(
            lambda start, stop: block_of(self.cut(start, stop)), len(boxes), boxes[0].across or RUN
        )
