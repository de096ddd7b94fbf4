"""The two-sided test page. The front has two scales of numbered dashes, and the back a line behind each.

A scale's dashes step sideways, half a millimetre at a time. If the printer misplaces the back, each line
runs through another dash, whose number is the offset that corrects it. Each scale is halfway along its
edge of the page, so that a slight skew averages out.
"""

from collections.abc import Iterator, Sequence

from aidgen import markup
from aidgen.drawing.arranging import stacked
from aidgen.drawing.items import DrawnPath, Group, Item, NoRoom, Placed
from aidgen.drawing.shapes import Outline, circle, joined, polyline, rectangle
from aidgen.drawing.style import Style
from aidgen.drawing.typeset import paragraph, phrase
from aidgen.files.sizes import Size
from aidgen.paper.footer import Footer
from aidgen.paper.pages import Page, behind
from aidgen.paper.plan import MARGIN

OFFSETS = [half / 2 for half in range(-12, 13)]  # The dashes' numbers, in millimetres.
MOST_PITCH = 7  # From the start of one dash to the start of the next.
BAND = 21  # A scale's width, with its numbers.
LINE = 0.35  # The weight of the dashes and lines.


def calibration_pages(paper: Size, flip: str, saved: Size | None, style: Style) -> list[Page]:
    """The front and the back. A `saved` offset adds a ring and a cross that test it, and moves no scale."""
    width, height = page = (min(paper), max(paper))
    footer = Footer(f"Test page: flip on the {flip.replace('-', ' ')}", style)
    foot = footer.drawn(width - 2 * MARGIN, "1/2")
    inset = MARGIN + min(8, (width - 100) / 10)
    right, bottom = width - inset, height - inset - foot.height - 1
    # Seen through the sheet, the back is reversed across the edge that it was flipped on.
    sign = 1 if flip == "long-edge" else -1
    across, across_line = _scale("RIGHT", bottom - BAND - 6 - inset, style, sign=sign, upright=True)
    down, down_line = _scale("DOWN", right - inset, style, sign=-sign, upright=False)
    scales = (
        Placed(across, right - across.width, (inset + bottom - down.height - across.height) / 2),
        Placed(down, (width - down.width) / 2, bottom - down.height),
    )
    lines = [
        Placed(line.group, *scale.point(line.x, line.y))
        for scale, line in zip(scales, (across_line, down_line), strict=True)
    ]
    room = scales[0].x - inset - min(12, width / 30), scales[1].y - inset - 2
    words = _instructions(flip, saved, room, style)
    front, back = [Placed(words, inset, inset), *scales], [Placed(behind(lines, page, flip))]
    if saved is not None:
        ring, cross = (group.centred(inset + 5, inset + words.height - 5) for group in _ring_and_cross(style))
        front.append(ring)
        back.append(Placed(behind([cross], page, flip), *saved))
    example = _example(style)
    if words.height + 12 + example.height <= room[1] and example.width <= room[0]:
        front.append(Placed(example, inset, inset + words.height + 8))
    front.append(Placed(foot, MARGIN, height - MARGIN - foot.height))
    back.append(Placed(footer.drawn(foot.width, "2/2"), MARGIN, height - MARGIN - foot.height))
    return [Page(Group(*page, front), (), ["Front"]), Page(Group(*page, back), (), ["Back"])]


def _ink(outline: Outline, style: Style, weight: float = LINE) -> DrawnPath:
    return DrawnPath(outline, None, style.theme.ink, weight)


def _scale(
    title: str, room: float, style: Style, *, sign: int, upright: bool, offsets: Sequence[float] = OFFSETS
) -> tuple[Group, Placed]:
    """A scale at most `room` long, and the line for its back, placed to run through the dash for 0.

    With a `sign` of 1 the dashes of higher numbers lie further right, or further down.
    """
    head = phrase(title, style.pen(9, "heavy"))
    start, edge = (head.height + 0.5, 0.0) if upright else (0.0, head.height)
    pitch = min(MOST_PITCH, (room - start) / len(offsets))
    length, middle = start + pitch * len(offsets), edge + 7.5

    def point(along: float, aside: float) -> Size:
        return (aside, along) if upright else (along, aside)

    items: list[Item] = [Placed(head, middle - head.width / 2 if upright else 0)]
    for index, value in enumerate(offsets):
        along, aside = start + index * pitch, middle + sign * value
        if index % 2 == 0:
            stripe = rectangle(*point(along, edge), *point(pitch, BAND))
            items.append(DrawnPath(stripe, style.theme.tint))
        dash = polyline(point(along + pitch / 8, aside), point(along + pitch * 7 / 8, aside))
        items.append(_ink(dash, style))
        pen = style.pen(min(9, pitch * 1.5), "regular" if value % 1 else "bold", label=True)
        number = phrase(f"{value:g}".replace("-", "−"), pen)
        items.append(number.centred(*point(along + pitch / 2, edge + BAND - 3.6)))
    # A back is moved and never mirrored, so the line must be the whole of its group.
    ends = point(length - start, 0)
    line = Group(*ends, [_ink(polyline((0, 0), ends), style)])
    return Group(*point(length, edge + BAND), items), Placed(line, *point(start, middle))


def _example(style: Style) -> Group:
    """A piece of a scale as it looks against the light."""
    scale, line = _scale("EXAMPLE", 100, style, sign=1, upright=True, offsets=(1, 1.5, 2, 2.5, 3))
    faint = DrawnPath(
        polyline(line.point(2, 0), line.point(2, line.group.height)), None, style.theme.muted, 0.15
    )
    words = paragraph(
        f"The faint line runs through the middle dash, so this reads {markup.bold('2')}.", style.pen(10), 45
    )
    beside = Placed(words, scale.width + 4, (scale.height - words.height) / 2 + 2)
    return Group(scale.width + 49, scale.height, [Placed(scale), faint, beside])


def _ring_and_cross(style: Style) -> tuple[Group, Group]:
    """For the front and the back. They meet if the saved offset is right."""
    cross = joined([polyline((1, 5), (9, 5)), polyline((5, 1), (5, 9))])
    rings = joined([circle(5, 5, 1), circle(5, 5, 4)])
    return Group(10, 10, [_ink(rings, style, 0.2)]), Group(10, 10, [_ink(cross, style)])


def _instructions(flip: str, saved: Size | None, room: Size, style: Style) -> Group:
    """In the largest type that fits. The last paragraph leaves room beside it for the ring."""
    for size in (12, 11, 10, 9, 8, 7):
        words = stacked(_paragraphs(flip, saved, room[0], size, style), room[0], (size - 6) * 0.7)
        if words.height <= room[1]:
            return words
    raise NoRoom("the instructions")


def _paragraphs(flip: str, saved: Size | None, width: float, size: float, style: Style) -> Iterator[Group]:
    pen, bold = style.pen(size), markup.bold
    yield paragraph("Line up both sides", style.pen(size * 3 - 11, "heavy"), width)
    steps = (
        f"Print on {bold('both sides')} at 100%, flipping on the {bold(flip.replace('-', ' '))}.",
        "Hold this side towards you, against a light. A long line shows through each scale.",
        f"On each scale, find the {bold('dash that the line runs through')}, and read its number. "
        "Between two dashes, take a number between theirs.",
        "Save them, RIGHT first. For −1.5 and 2, type:\n"
        + bold(f"aidgen calibrate --backs {flip} --offset -1.5,2"),
    )
    for number, step in enumerate(steps, 1):
        words = paragraph(step, pen, width - 1.5 * pen.em)
        yield Group(
            width, words.height, [Placed(phrase(bold(str(number)), pen)), Placed(words, 1.5 * pen.em)]
        )
    yield paragraph("No lines? The printer flipped on the other edge.", pen.inked(style.theme.muted), width)
    if saved is not None:
        text = f"With your saved offset of {saved[0]:g},{saved[1]:g}, a cross should meet in the small ring."
        words = paragraph(text, pen, width - 13)
        height = max(10, words.height)
        yield Group(width, height, [Placed(words, 13, (height - words.height) / 2)])
