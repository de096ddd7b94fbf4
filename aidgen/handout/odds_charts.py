"""The game master's charts of the odds that the house rules change."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import product

from aidgen.aids.odds_report import topic_blocks
from aidgen.files.sizes import Size
from aidgen.fleet.model import Fleet
from aidgen.html.context import TemplateContext
from aidgen.odds.compare import compare
from aidgen.odds.model import Odds
from aidgen.problems import InputError

MOST_CHARTS = 4  # For each question. `aidgen odds` has the rest.


def odds_charts(context: TemplateContext, area: Size) -> Iterator[dict[str, object]]:
    """For each question whose answer is changed: its `charts`, and how many `more` there would be."""
    odds, style = _telling_odds(context.job.fleet), context.style.tighter(1, 0, breaks=True)
    for topic in odds.topics:
        if changed := tuple(case for case in topic.cases if not case.unchanged):
            blocks = topic_blocks(odds, replace(topic, cases=changed[:MOST_CHARTS]), style, area)
            yield {"charts": [context.slot(block) for block in blocks], "more": len(changed[MOST_CHARTS:])}


def _differ(odds: Odds) -> bool:
    return any(not case.unchanged for topic in odds.topics for case in topic.cases)


def _telling_odds(fleet: Fleet) -> Odds:
    """If the usual questions are too mild to show the variants at work, one of their numbers is raised."""
    if _differ(usual := compare(fleet)):
        return usual
    settings = {
        name: value
        for topic in usual.topics
        for name, value in topic.settings.items()
        if not isinstance(value, str)
    }
    for times, name in product((2, 3), settings):
        with suppress(InputError):  # The raised number may be past what the question allows.
            if _differ(odds := compare(fleet, {name: settings[name] * times})):
                return odds
    return usual
