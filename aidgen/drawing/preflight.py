"""The check before printing. It reads only the display list, and each shared group only once."""

import math
from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple

from aidgen.drawing.colours import LEAST_CONTRAST, WHITE, contrast
from aidgen.drawing.items import POINT, DrawnPath, Field, Group, Image, Item, Placed, TextRun, leaves
from aidgen.drawing.shapes import Bounds, Outline, union

LEAST_BOX = 3
_SLACK = 0.02


class Fault(NamedTuple):
    """Something that would print badly."""

    code: str
    message: str


# What is known of a group: the box round its ink, the box round its text, its faults, and an example of each
# colour of text that stands on no fill in it. A plain tuple, since one is made for every group.
_Extent = tuple[Bounds, Bounds | None, Sequence[Fault], dict[str, str]]
_Lettering = tuple[float, Bounds, Item]  # The top of some text, the box round it, and the item that holds it.
_TOP, _BOX = itemgetter(0), itemgetter(1)
_NOTHING = (math.inf, math.inf, -math.inf, -math.inf)


def text_bounds(text: TextRun) -> Bounds:
    """The box from the top of the capitals to the foot of the descenders."""
    em = text.size * POINT
    return text.x, text.y - 0.72 * em, text.x + text.width, text.y + 0.18 * em


def _meet(a: Bounds, b: Bounds) -> bool:
    return a[0] < b[2] - _SLACK and b[0] < a[2] - _SLACK and a[1] < b[3] - _SLACK and b[1] < a[3] - _SLACK


def _texts(item: Item) -> Iterator[tuple[TextRun, Bounds]]:
    for leaf, at in leaves(Group(0, 0, [item])):
        if isinstance(leaf, TextRun):
            left, top, right, bottom = box = text_bounds(leaf)
            if at.turn % 90:  # A slanted letter's upright box is too big, so only its core counts.
                x, y, reach = (left + right) / 2, (top + bottom) / 2, min(right - left, bottom - top) / 6
                box = x - reach, y - reach, x + reach, y + reach
            yield leaf, at.bounds(box)


class Preflight:
    """Checks pieces, and remembers what it found in each group."""

    def __init__(self) -> None:
        self._extents: dict[Group, _Extent] = {}

    def forget(self) -> None:
        """Frees what it has noted of groups that will not be placed again."""
        self._extents.clear()

    def faults(self, group: Group, within: Bounds, edge: Outline | None = None) -> list[Fault]:
        """Ink must stay `within`, and text inside the `edge` of a piece that is not a rectangle."""
        ink, text, found, ungrounded = self._extents.get(group) or self._extent(group)
        faults = [*found, *_too_faint(ungrounded, WHITE)]
        over = max(within[0] - ink[0], within[1] - ink[1], ink[2] - within[2], ink[3] - within[3])
        if over > _SLACK:
            faults.append(Fault("outside-piece", f"something lies {over:.1f} mm outside its edge"))
        if edge and text and not _inside(text, edge):
            crossing = (run for run, box in _texts(Placed(group)) if not _inside(box, edge))
            faults += (Fault("outside-piece", f"{run.text!r} crosses its edge") for run in crossing)
        return faults

    def _extent(self, group: Group) -> _Extent:
        items = group.items
        if len(items) == 1 and type(items[0]) is TextRun and not group.clip:  # As most texts are.
            extent = _extent_of_text(items[0])
        else:
            extent = self._summed_up(group)
        self._extents[group] = extent
        return extent

    def _summed_up(self, group: Group) -> _Extent:
        """This runs for every group of every piece, so it is one pass."""
        inks: list[Bounds] = []
        texts: list[_Lettering] = []
        faults: list[Fault] = []
        fills: list[DrawnPath] = []
        ungrounded: dict[str, str] = {}
        for item in group.items:
            if type(item) is Placed:
                ink, text, found, colours = self._of_placed(item)
            elif type(item) is TextRun:
                ink, text, found, colours = _extent_of_text(item)
            else:
                _note_other(item, inks, fills, faults)
                continue
            inks.append(ink)
            faults += found
            if text:
                texts.append((text[1], text, item))
                if fills and colours and (ground := _ground(fills, text)):
                    faults += _too_faint(colours, ground)
                else:
                    ungrounded |= colours
        return _joined(group, inks, texts, faults, ungrounded)

    def _of_placed(self, placed: Placed) -> _Extent:
        """What is known of a group, with its boxes moved to where it lies."""
        group, x, y, turn, scale = placed
        extent = ink, text, faults, colours = self._extents.get(group) or self._extent(group)
        if turn or scale != 1:
            return (
                extent
                if ink == _NOTHING
                else (placed.bounds(ink), text and placed.bounds(text), faults, colours)
            )
        if not (x or y):
            return extent
        moved = x + ink[0], y + ink[1], x + ink[2], y + ink[3]
        if text:
            text = moved if text is ink else (x + text[0], y + text[1], x + text[2], y + text[3])
        return moved, text, faults, colours


def _joined(
    group: Group, inks: list[Bounds], texts: list[_Lettering], faults: list[Fault], ungrounded: dict[str, str]
) -> _Extent:
    text = None
    if len(texts) > 1:
        faults += _overlaps(texts)
        text = union(map(_BOX, texts))
    elif texts:
        text = texts[0][1]
    ink = group.clip.bounds if group.clip else inks[0] if len(inks) == 1 else union(inks)
    # Where the two boxes are equal they are one object, which whoever places the group moves only once.
    return ink, ink if text == ink else text, faults or (), ungrounded


def _extent_of_text(run: TextRun) -> _Extent:
    box = text_bounds(run)
    faults = (
        [Fault("type-too-small", f"{run.text!r} is under {run.floor:g} pt")] if run.size < run.floor else ()
    )
    return box, box, faults, {run.colour: run.text}


def _note_other(item: Item, inks: list[Bounds], fills: list[DrawnPath], faults: list[Fault]) -> None:
    if type(item) is DrawnPath:
        inks.append(item.outline.bounds)
        if item.fill:
            fills.append(item)
    elif type(item) is Image:
        inks.append((item.x, item.y, item.x + item.width, item.y + item.height))
    elif type(item) is Field and item.side < LEAST_BOX - _SLACK:
        faults.append(Fault("box-too-small", f"a box is under {LEAST_BOX} mm"))


def _inside(box: Bounds, edge: Outline) -> bool:
    return all(edge.contains(x, y) for x in box[::2] for y in box[1::2])


def _ground(fills: list[DrawnPath], box: Bounds) -> str | None:
    """Text stands on the last filled path under its middle, or else on whatever its group stands on."""
    x, y = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
    for path in reversed(fills):
        if path.outline.contains(x, y):
            return path.fill
    return None


def _too_faint(texts: dict[str, str], ground: str) -> list[Fault]:
    faint = (colour for colour in texts if contrast(colour, ground) < LEAST_CONTRAST)
    return [Fault("text-too-faint", f"{texts[colour]!r} is {colour} on {ground}") for colour in faint]


def _overlaps(texts: list[_Lettering]) -> list[Fault]:
    """Sweeps down the items, and looks inside two only when their texts' extents meet."""
    faults: list[Fault] = []
    texts.sort(key=_TOP)
    for index, (_, box, item) in enumerate(texts, 1):
        left, _, right, bottom = box
        for later in range(index, len(texts)):
            top, other_box, other = texts[later]
            if top >= bottom:
                break
            if other_box[0] < right and left < other_box[2] and _meet(box, other_box):
                faults += _collisions(item, box, other)
    return faults


def _collisions(item: Item, box: Bounds, other: Item) -> Iterator[Fault]:
    """Each run of one item, whose text lies in this box, that meets a run of the other."""
    theirs = [(run, at) for run, at in _texts(other) if _meet(at, box)]
    if not theirs:
        return
    for run, at in _texts(item):
        for their_run, there in theirs:
            if _meet(at, there):
                yield Fault("text-overlaps", f"{run.text!r} overlaps {their_run.text!r}")
