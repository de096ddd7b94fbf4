"""Odds as bar charts, with a panel for each set of rules side by side."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from aidgen.drawing.arranging import flowed, stacked
from aidgen.drawing.colours import WHITE
from aidgen.drawing.items import DrawnPath, Group, Item, Placed
from aidgen.drawing.paint import ground, rule, swatch, tinted
from aidgen.drawing.shapes import polyline, rectangle
from aidgen.drawing.style import Style
from aidgen.drawing.typeset import measure, paragraph, phrase
from aidgen.odds.document import ABSENT, SAME, Compared, compared
from aidgen.odds.model import CORE, AnswerColumn, Case, Odds, Topic, figure

GUTTER = 8
_SPACE = 1.1  # Between one bar and the next.
_NARROWEST = 28  # A panel's least width, in ems.
_RAMP = ("yellow", "orange", "red", "pink", "blue", "sky", "green")  # For levels with no colour of their own.

Values = Mapping[str, Fraction | None]


def chart_parts(
    odds: Odds, topic: Topic, case: Case, style: Style, width: float, height: float = 1e6
) -> Iterator[Group]:
    """One case of a question, in parts no taller than `height`. A lone panel takes half the width."""
    both, half = compared(odds, case), (width - GUTTER) / 2
    across = half >= _NARROWEST * style.body.em
    panels = [_Panel(topic, both, name, style, half if across else width) for name in both.answers]
    for row in [panels] if across else [[panel] for panel in panels]:
        across_row = width if len(row) > 1 else row[0].width
        lines = [paragraph(case.title, style.pen(9, "bold").breaking(), across_row)]
        if case.method(topic.kind):
            pen = style.pen(8, colour=style.theme.muted).breaking()
            lines.append(paragraph(case.method(topic.kind), pen, across_row))
        yield from _parts_of_row(row, both, stacked(lines, across_row, 0.3), height)


def _parts_of_row(row: Sequence["_Panel"], both: Compared, title: Group, height: float) -> Iterator[Group]:
    width = title.width
    head = stacked([title, _beside([panel.head() for panel in row], width)], width, 0.8)
    lines, used = [head], head.height
    for label in both.labels:
        line = _beside([panel.line(label) for panel in row], width)
        if used + _SPACE + line.height > height and len(lines) > 1:
            yield stacked(lines, width, _SPACE)
            lines, used = [head], head.height
        lines.append(line)
        used += _SPACE + line.height
    yield stacked(lines, width, _SPACE)


def _beside(groups: Sequence[Group], width: float) -> Group:
    places = [Placed(group, index * (group.width + GUTTER)) for index, group in enumerate(groups)]
    return Group(width, max(group.height for group in groups), places)


class _Panel:
    def __init__(self, topic: Topic, both: Compared, rules: str, style: Style, width: float) -> None:
        self.topic, self.rules, self.style, self.width = topic, rules, style, width
        self.values, self.height = both.values(rules), style.body.line + 1.4
        own, self.simulated = both.answers[rules].columns, both.simulated(rules)
        self.columns = [column._replace(colour=_colour(column, both.columns)) for column in own]
        words = [measure(label, style.body) for label, _ in both.labels]
        self.left = min(max([measure(topic.heading, style.label), *words]) + 0.1, width / 3)
        self.start = self.left + 2
        every = [n for name in both.answers for line in both.values(name).values() for n in line.values()]
        self.longest = max(filter(None, every), default=Fraction(1)) if topic.kind == "mean" else Fraction(1)
        widest = every if topic.kind == "mean" else [Fraction(999, 1000), Fraction(1)]
        figures = [figure(topic.kind, n, bool(self.simulated)) for n in widest]
        self.right = max((measure(each, style.strong) for each in figures), default=0) + 0.1
        self.length = width - self.start - self.right - 2

    def head(self) -> Group:
        """The rules' name and the figures' over a line, then the first column's heading and any key."""
        style = self.style
        last, pen = self.columns[-1].name if self.topic.kind == "levels" else "", style.label.breaking()
        figures = paragraph(last, pen, min(measure(last, pen) + 0.1, self.width / 3), "right")
        name = paragraph(self.rules.upper(), style.caption.breaking(), self.width - figures.width - 2)
        under = max(name.height, figures.height) + 0.4
        top = under + 1.1
        heading = paragraph(self.topic.heading, style.label.breaking(), self.left)
        entries = [self.key(column) for column in self.columns] if self.topic.kind == "levels" else []
        key = flowed(entries, self.width - self.start, 2.2, 0.4)
        items: list[Item] = [
            Placed(name),
            Placed(figures, self.width - figures.width),
            rule(0, under, self.width, style.theme.rule),
            Placed(heading, 0, top),
            Placed(key, self.start, top),
        ]
        return Group(self.width, top + max(heading.height, key.height), items)

    def key(self, column: AnswerColumn) -> Group:
        pen = self.style.label.breaking()
        side = pen.line * 0.85
        room = min(measure(column.name, pen) + 0.1, self.width - self.start - side - 1)
        words = paragraph(column.name, pen, room)
        box = swatch(rectangle(0, (pen.line - side) / 2, side, side), column.colour, self.style.theme)
        return Group(side + 0.8 + room, words.height, [*box, Placed(words, side + 0.8)])

    def line(self, label: tuple[str, int]) -> Group:
        style, values, simulated = self.style, self.values.get(label), label in self.simulated
        words = paragraph(label[0], style.body.breaking(), self.left)
        items: list[Item] = [Placed(words, 0, 0.7)]
        if values is not None:
            items += (
                self.stack(values, simulated) if self.topic.kind == "levels" else self.bar(*values.values())
            )
        # A stack's figure is that of its last level, which is what players most want to know.
        last = ABSENT if values is None else figure(self.topic.kind, list(values.values())[-1], simulated)
        shown = phrase(last, style.strong)
        items.append(Placed(shown, self.width - shown.width, 0.7))
        return Group(self.width, max(self.height, words.height + 0.7), items)

    def bar(self, value: Fraction | None) -> list[Item]:
        theme = self.style.theme
        if value is None:
            middle = self.height / 2
            endless = polyline((self.start, middle), (self.start + self.length, middle))
            return [DrawnPath(endless, None, theme.muted, 0.3, dash=(0.8, 0.8))]
        items: list[Item] = [tinted(rectangle(self.start, 0.4, self.length, self.height - 0.8), theme)]
        if (length := self.length * float(value / self.longest)) > 0.05:
            colour = "sky" if self.rules in (CORE, SAME) else "blue"
            items += swatch(rectangle(self.start, 0.4, length, self.height - 0.8), colour, theme)
        return items

    def stack(self, values: Values, simulated: bool) -> list[Item]:
        theme, x = self.style.theme, self.start
        items: list[Item] = []
        for column in self.columns:
            if (length := self.length * float(values[column.key] or 0)) < 0.05:
                continue
            shape = rectangle(x, 0, length, self.height)
            words = phrase(
                figure("levels", values[column.key], simulated),
                self.style.small.inked(theme.text_on(column.colour)),
            )
            if words.width + 1.2 <= length:
                at = words.centred(x + length / 2, self.height / 2)
                clear = rectangle(at.x - 0.4, at.y, words.width + 0.8, words.height)
                items += [*ground(shape, clear, column.colour, theme), at]
            else:
                items += swatch(shape, column.colour, theme)
            if x > self.start and not theme.line_only:
                items.append(DrawnPath(polyline((x, 0), (x, self.height)), None, WHITE, 0.2))
            x += length
        return items


def _colour(column: AnswerColumn, columns: Sequence[AnswerColumn]) -> str:
    if column.colour or column.key == "start":
        return column.colour or "grey"
    return _RAMP[([each.key for each in columns].index(column.key) - 1) % len(_RAMP)]
