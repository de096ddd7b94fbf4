"""A track as a solid block of rows, each ending in a badge of its level's colour."""

from typing_extensions import override

from aidgen.aids.blocks.box_faces import Boxes
from aidgen.aids.blocks.boxes import box_grid, box_pitch
from aidgen.aids.blocks.track_looks import Look
from aidgen.aids.blocks.track_parts import Stage
from aidgen.drawing.arranging import even_row, stacked
from aidgen.drawing.caches import drawing_cache
from aidgen.drawing.items import EMPTY, DrawnPath, Group, Item, NoRoom, Placed
from aidgen.drawing.shapes import rectangle
from aidgen.drawing.style import Style
from aidgen.drawing.typeset import longest_word, measure, paragraph

GAP = 0.7
BETWEEN_WRAPPED = 1.1  # Parts the levels where any takes several lines.
PADDING = 0.9
WIDEST_WORDS = 0.3  # A badge's or caption's words wrap at this share of the width.


class Badges(Look):
    """A row of boxes for each level, then its label on its colour, and then its caption."""

    @override
    def stages(self, width: float, style: Style) -> Group:
        stages = self.strip.stages
        badge = _badge_width([stage.title for stage in stages], width, style)
        caption = _room([stage.caption for stage in stages], width, style)
        grids = self._grids(width - sum(each + GAP for each in (badge, caption) if each), style)
        left = max(grid.width for grid in grids) + GAP
        rows = [_row(*pair, left, badge, caption, style) for pair in zip(stages, grids, strict=True)]
        wraps = max(grid.height for grid in grids) > 1.5 * style.box()
        return self.named(stacked(rows, width, BETWEEN_WRAPPED if wraps else 0), style)

    def _grids(self, room: float, style: Style) -> list[Group]:
        """Each level's boxes, left white, with as many to a line as the others have."""
        runs = [_left_white(stage.boxes) for stage in self.strip.stages]
        across = min(_across(run, max(map(len, runs)), room, style) for run in runs)
        if across < 1:
            raise NoRoom(self.strip.name)
        return [box_grid(run, style.box(), min(across, len(run)), style) for run in runs]


@drawing_cache(4096)
def _left_white(boxes: Boxes) -> Boxes:
    return tuple(box._replace(colour="", wash="") for box in boxes)


def _badge_width(labels: list[str], width: float, style: Style) -> float:
    words = _room(labels, width, style)
    return max(words + 2 * PADDING, style.box(1.1)) if words else 0


def _room(texts: list[str], width: float, style: Style) -> float:
    pen = style.pen(7, "bold", label=True)
    most = min(max(measure(text, pen) for text in texts), width * WIDEST_WORDS)
    return max(most, *(longest_word(text, pen) for text in texts))


def _across(boxes: Boxes, longest: int, room: float, style: Style) -> int:
    """How many boxes make a line, so that the longest level's lines are even."""
    most = min(int(room / box_pitch(boxes, style.box(), style) + 0.001), boxes[0].across or longest)
    return even_row(longest, most) if most > 0 else 0


@drawing_cache(4096)
def _row(stage: Stage, grid: Group, left: float, badge: float, caption: float, style: Style) -> Group:
    """The badge stands beside the level's last line, which is where the level ends."""
    mark = (
        _badge(stage.title, stage.boxes[0].colour or stage.boxes[0].wash, badge, style)
        if stage.title
        else EMPTY
    )
    words = paragraph(stage.caption, style.label.inked(style.theme.ink), caption)
    beside = max(style.box(), mark.height, words.height)
    height, after = max(grid.height, beside), left + (badge and badge + GAP)
    items = [
        Placed(grid),
        Placed(mark, left, height - (beside + mark.height) / 2),
        Placed(words, after, height - (beside + words.height) / 2),
    ]
    return Group(after + caption, height, items)


@drawing_cache(1024)
def _badge(title: str, colour: str, width: float, style: Style) -> Group:
    theme = style.theme
    is_filled = colour and not theme.line_only
    pen = style.pen(7, "bold", theme.text_on(colour) if is_filled else theme.ink, label=True)
    words = paragraph(title, pen, width - 2 * PADDING + 0.01, "centre")
    height = max(style.box() - 0.6, words.height)
    shape = rectangle(0, 0, width, height, 1.1)
    ground = DrawnPath(shape, theme.colour(colour)) if is_filled else DrawnPath(shape, None, theme.ink, 0.15)
    items: list[Item] = [ground, words.centred(width / 2, height / 2)]
    return Group(width, height, items)
