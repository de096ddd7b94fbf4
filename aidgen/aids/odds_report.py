"""The odds report: a title, then each question's charts, flowed down pages."""

from collections.abc import Iterator
from typing import NamedTuple

from aidgen.aids.charts import GUTTER, chart_parts
from aidgen.drawing.arranging import flowed, in_lines, stacked
from aidgen.drawing.items import Group, Placed
from aidgen.drawing.paint import rule
from aidgen.drawing.style import Style
from aidgen.drawing.typeset import paragraph
from aidgen.files.sizes import Size
from aidgen.formulas.values import show
from aidgen.markup import bold
from aidgen.odds.model import Odds, Topic

GAP = 4


class _ReportPage(NamedTuple):
    blocks: list[Group]
    titles: list[str]


def report_pages(odds: Odds, style: Style, area: Size) -> list[tuple[Group, list[str]]]:
    """What each page holds, and the titles of the questions that start on it."""
    width, height = area
    style = style.tighter(1, 0, breaks=True)
    pages = [_ReportPage([_title(odds, style, width)], [])]
    for topic in odds.topics:
        for index, block in enumerate(topic_blocks(odds, topic, style, area)):
            if sum(group.height + GAP for group in pages[-1].blocks) + block.height > height:
                pages.append(_ReportPage([], []))
            pages[-1].blocks.append(block)
            if not index:
                pages[-1].titles.append(topic.title)
    return [(stacked(groups, width, GAP), titles) for groups, titles in pages]


def _title(odds: Odds, style: Style, width: float) -> Group:
    about = " · ".join(filter(None, (odds.title, " beside ".join(odds.rule_sets))))
    subject = f"attacks by {odds.attacker}" if odds.attacker else "the odds"
    lines = [
        paragraph(f"{odds.game}: {subject}", style.pen(22, "heavy"), width),
        paragraph(about, style.pen(10, colour=style.theme.muted), width),
    ]
    return stacked(lines, width, 0.5)


def topic_blocks(odds: Odds, topic: Topic, style: Style, area: Size) -> Iterator[Group]:
    """A question's rows of charts, each small enough for a page. The first carries its heading."""
    width, height = area
    head = _heading(topic, style, width, bool(odds.attacker))
    parts = (
        part
        for case in sorted(topic.cases, key=lambda case: case.unchanged)
        for part in chart_parts(odds, topic, case, style, width, height - head.height - GAP)
    )
    blocks = [flowed(row, width, GUTTER, GAP) for row in in_lines(parts, width + 0.01, GUTTER)]
    first = blocks[0] if blocks else paragraph("It needs ships that it applies to.", style.body, width)
    yield stacked([head, first], width, 2.5)
    yield from blocks[1:]


def _heading(topic: Topic, style: Style, width: float, is_attack: bool) -> Group:
    title = paragraph(topic.title, style.pen(12, "heavy"), width)
    settings = ", ".join(f"{name.replace('_', ' ')} {show(value)}" for name, value in topic.settings.items())
    asked = f"{bold('Asked with:')} {settings}" if settings and is_attack else ""
    words = "\n".join(filter(None, (topic.note, asked, f"{bold('Leaves out:')} {topic.leaves_out}")))
    note = paragraph(words, style.pen(8, colour=style.theme.muted), width)
    top = 4.5
    items = [Placed(title, 0, top), Placed(note, 0, top + title.height + 0.5)]
    return Group(
        width, top + title.height + 0.5 + note.height, [rule(0, 2.5, width, style.theme.ink, 0.4), *items]
    )
