"""The legend under a track: what happens at each marked box."""

from collections.abc import Iterable
from itertools import groupby

from aidgen.aids.blocks.box_faces import Box, Boxes, contents, edge, ground, rim_room, width_for
from aidgen.drawing.arranging import flowed
from aidgen.drawing.caches import drawing_cache
from aidgen.drawing.items import DrawnPath, Group, Item, Placed
from aidgen.drawing.style import Style
from aidgen.drawing.typeset import snug_paragraph

ABOVE = 1.0
_MOST_FIGURES = 3  # On one sample. Further ones get another.


def with_legend(body: Group, boxes: Iterable[Box], width: float, style: Style) -> Group:
    """A drawing, over the words of the marks on these boxes if any has words."""
    noted = tuple(box for box in boxes if box.note)
    if not noted:
        return body
    words = _legend(noted, width, style)
    items = [Placed(body), Placed(words, 0, body.height + ABOVE)]
    return Group(max(body.width, words.width), body.height + ABOVE + words.height, items)


@drawing_cache(1024)
def _legend(boxes: Boxes, width: float, style: Style) -> Group:
    figures: dict[Box, list[str]] = {}
    for box in boxes:
        alike = Box(icon=box.icon, fill=box.fill, note=box.note, is_round=box.is_round)
        figures.setdefault(alike, []).append(box.figure)
    entries = []
    for box, own in figures.items():
        spans = _spans([figure for figure in dict.fromkeys(own) if figure]) or [""]
        for start in range(0, len(spans), _MOST_FIGURES):
            sample = box._replace(figure=", ".join(spans[start : start + _MOST_FIGURES]))
            entries.append(_entry(sample, width, style))
    return flowed(entries, width, 3, 0.7)


def _spans(figures: list[str]) -> list[str]:
    """Numbers that follow one another, as "4–7"."""
    if not all(figure.isdecimal() for figure in figures):
        return figures
    numbers = enumerate(sorted(map(int, figures)))
    runs = ([number for _, number in run] for _, run in groupby(numbers, lambda pair: pair[1] - pair[0]))
    return [f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs]


def _entry(box: Box, width: float, style: Style) -> Group:
    """A small likeness of the box, too faint to be taken for one to cross, and its words."""
    side = style.small.line + 0.6 + rim_room(box, style) / 2
    wide = max(side, width_for(box, style))
    lower = (side - style.small.line) / 2
    text = box.note.replace("\n", "; ")
    words = snug_paragraph(text, style.small, width - wide - 1)
    items: list[Item] = [
        *ground(box, 0, 0, wide, side, style),
        DrawnPath(edge(box, 0, 0, wide, side), None, style.theme.rule, 0.15),
        Placed(contents(box, wide, side, style)),
        Placed(words, wide + 1, lower),
    ]
    return Group(wide + 1 + words.width, max(side, words.height + lower), items)
