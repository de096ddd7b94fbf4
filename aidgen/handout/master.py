"""What only the game master's handout has: roster, tracker, changes, rulings and things to print."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import product
from typing import Any

from markupsafe import Markup

from aidgen import markup
from aidgen.aids.blocks.base import Block
from aidgen.aids.blocks.table import CellTable
from aidgen.aids.odds_report import topic_blocks
from aidgen.aids.piece import drawing
from aidgen.explain.changes import house_rule_differences
from aidgen.files.sizes import Size
from aidgen.fleet.model import Fleet
from aidgen.handout.columns import parts
from aidgen.handout.damage_tracker import damage_tracker
from aidgen.handout.print_list import aids_to_print
from aidgen.handout.roster_table import roster_table
from aidgen.html.context import TemplateContext
from aidgen.odds.compare import compare
from aidgen.odds.model import Odds
from aidgen.problems import InputError, Place

MOST_CHARTS = 4  # For each question. `aidgen odds` has the rest.
TABLE_SCALE = 1.2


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


class Master:
    """Draws the sections that only the game master's template is given."""

    def __init__(self, context: TemplateContext, area: Size) -> None:
        self.context, self.job, self.area, self.rules = context, context.job, area, context.job.fleet.rules
        self.style = context.style.tighter(TABLE_SCALE, 0, breaks=True)

    def names(self, packs: Sequence[Sequence[str]]) -> dict[str, Any]:
        """`packs` are the rows that the seats add to the list of things to print."""
        job = self.job
        with drawing("the game master's handout", Place(job.fleet.ships[0].data.place.file)):
            return {
                "roster": self._drawn(roster_table(job)),
                "tracker": [self.context.slot(page) for page in damage_tracker(job, self.area)],
                "changes": list(self._changes()),
                "odds": list(self._odds()),
                "rulings": self._rulings(),
                "to_print": self._drawn(
                    CellTable.of(
                        ("File", "Holds", "Pages", "Print on", "Then"), [*packs, *aids_to_print(job)]
                    )
                ),
            }

    def _drawn(self, block: Block) -> list[Markup]:
        return [
            self.context.slot(part) for part in parts(block, (self.area[0], self.area[1] * 0.8), self.style)
        ]

    def _changes(self) -> Iterator[dict[str, Any]]:
        differences = house_rule_differences(self.rules)
        for variant in self.rules.house_rules:
            head = variant.head
            rows = [(each.subject, each.old, each.new) for each in differences if each.variant == head.name]
            table = self._drawn(CellTable.of(("Rule", "Core rules", "In this game"), rows)) if rows else []
            yield {"name": head.name, "why": self.rules.why(variant), "credits": head.credits, "table": table}

    def _odds(self) -> Iterator[dict[str, Any]]:
        if not self.rules.house_rules:
            return
        odds, style = _telling_odds(self.job.fleet), self.context.style.tighter(1, 0, breaks=True)
        for topic in odds.topics:
            if changed := tuple(case for case in topic.cases if not case.unchanged):
                blocks = topic_blocks(odds, replace(topic, cases=changed[:MOST_CHARTS]), style, self.area)
                yield {
                    "charts": [self.context.slot(block) for block in blocks],
                    "more": len(changed[MOST_CHARTS:]),
                }

    def _rulings(self) -> list[dict[str, str]]:
        """One that a house rule has overturned has no words left, and is left out."""
        found = []
        for key, ruling in self.rules.game.rulings.items():
            words = self.job.evaluator.say(ruling.text, self.job.fleet.scope, mark=True)
            text = markup.marked(words, ("rulings", key) in self.rules.changed)
            found += [{"text": text, "standing": ruling.standing}] if text else []
        return found
